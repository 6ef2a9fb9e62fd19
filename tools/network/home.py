"""A home network, behind a router with NAT, an IPv6 firewall and Debian's miniupnpd."""

import re
import tempfile
from pathlib import Path

from tools.desktop.virtual import wait_until
from tools.network.lab import Lab, Lan

# Both miniupnpd and the game know that the ranges for examples are not public, so these only look
# public. They belong to the lab's own computers, and no packet can leave the lab.
INTERNET_IPV4, INTERNET_IPV6, HOME_IPV6 = "11.0.0", "3000:1", "3000:2"
CARRIER_IPV4 = "100.64.0"
INSIDE, OUTSIDE = "eth0", "eth1"
FIREWALL = f"""
table inet filter {{
    chain miniupnpd {{ }}
    chain prerouting_miniupnpd {{ }}
    chain postrouting_miniupnpd {{ }}
    chain input {{
        type filter hook input priority 0
        iifname {OUTSIDE} meta l4proto {{ tcp, udp }} drop
    }}
    chain forward {{
        type filter hook forward priority 0; policy drop
        iifname {INSIDE} accept
        ct state established,related accept
        jump miniupnpd
    }}
    chain prerouting {{
        type nat hook prerouting priority -100
        jump prerouting_miniupnpd
    }}
    chain postrouting {{
        type nat hook postrouting priority 100
        jump postrouting_miniupnpd
        oifname {OUTSIDE} meta nfproto ipv4 masquerade
    }}
}}
"""
SETTINGS = f"""
listening_ip={INSIDE}
ext_ifname={OUTSIDE}
secure_mode=yes
uuid=00000000-0000-4000-8000-000000000001
upnp_table_name=filter
upnp_nat_table_name=filter
"""


class Home:
    """`lan` is the home's own network, and `outside` is where the router's other cable leads."""

    def __init__(self, lab: Lab, outside_ipv4: str = INTERNET_IPV4, ipv6: bool = False) -> None:
        self.lan: Lan = lab.lan(ipv6=ipv6 and HOME_IPV6)
        self.outside: Lan = lab.lan(outside_ipv4, ipv6 and INTERNET_IPV6)
        self.router = self.lan.computer()
        self.public_ipv4, public_ipv6 = self.outside.plug(self.router)
        self.lan.gateways = list(filter(None, (self.router.ipv4, self.router.ipv6)))
        # As on the internet, what is sent from outside to a private address vanishes.
        self.outside.gateways = list(filter(None, (self.public_ipv4, public_ipv6)))
        self.router.set("ipv4/ip_forward", 1)
        self.router.set("ipv6/conf/all/forwarding", 1)
        self.router.run("nft", "-f", "-", text=FIREWALL)
        self._folder = Path(lab.enter_context(tempfile.TemporaryDirectory()))

    def start_upnp(self, *settings: str) -> None:
        """Each setting is a line for miniupnpd.conf."""
        conf, log = self._folder / "miniupnpd.conf", self._folder / "miniupnpd.log"
        conf.write_text(SETTINGS + "\n".join(settings) + "\n")
        command = ["miniupnpd", "-d", "-f", str(conf), "-P", str(self._folder / "pid")]
        with log.open("w") as file:
            daemon = self.router.start(command, stdout=file, stderr=file)
        wait_until(
            lambda: daemon.poll() is not None or ":1900 " in self.router.run("ss", "-uan"),
            "miniupnpd listens",
        )
        if daemon.poll() is not None:
            raise OSError(f"miniupnpd did not start: {log.read_text()}")

    def open_ports(self) -> list[int]:
        """Return the inside port of each forwarding and each pinhole."""
        rules = self.router.run("nft", "list", "chain", "inet", "filter", "miniupnpd")
        return [int(port) for port in re.findall(r"dport (\d+)", rules)]
