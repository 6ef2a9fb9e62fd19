"""Notes where a computer sends TCP and UDP packets, whichever program or library sends them."""

import re

from tools.network.namespace import Namespace

RULES = """
table inet contacts {
    set ipv4 { type ipv4_addr . inet_service; flags dynamic; size 65535; }
    set ipv6 { type ipv6_addr . inet_service; flags dynamic; size 65535; }
    chain output {
        type filter hook output priority 0
        meta l4proto { tcp, udp } add @ipv4 { ip daddr . th dport }
        meta l4proto { tcp, udp } add @ipv6 { ip6 daddr . th dport }
    }
}
"""


class Contacts:
    """A packet that has no route is never made, so the computer should have a gateway."""

    def __init__(self, computer: Namespace) -> None:
        self._computer = computer
        computer.run("nft", "-f", "-", text=RULES)

    def so_far(self) -> set[tuple[str, int]]:
        table = self._computer.run("nft", "--numeric", "list", "table", "inet", "contacts")
        return {(ip, int(port)) for ip, port in re.findall(r"([0-9a-f.:]+) \. (\d+)", table)}
