"""Judges from how far away an invite's addresses work."""

from collections.abc import Sequence
from enum import Enum, auto

from eatgrow.protocol.online.addresses import Address, is_loopback, parse_ip


class Reach(Enum):
    """From how far away the best of a room's addresses works."""

    THIS_COMPUTER = auto()
    OWN_NETWORK = auto()
    IPV6 = auto()
    INTERNET = auto()


def reach_of(addresses: Sequence[Address]) -> Reach:
    ips = [parse_ip(host) for host, _ in addresses]
    if any(ip is None or (ip.is_global and ip.version == 4) for ip in ips):
        return Reach.INTERNET
    if any(ip and ip.is_global for ip in ips):
        return Reach.IPV6
    on_a_network = not all(is_loopback(host) for host, _ in addresses)
    return Reach.OWN_NETWORK if on_a_network else Reach.THIS_COMPUTER
