"""What an address may be used for."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import TypeAlias

Address: TypeAlias = tuple[str, int]  # an IP address or a host name, and a port
IP: TypeAlias = IPv4Address | IPv6Address

DEFAULT_PORT = 47800
LONGEST_HOST_NAME = 253

_LABEL = r"(?!-)[a-z0-9-]{1,63}(?<!-)"
# The system would read a name that ends in a number as an IPv4 address.
_HOST_NAME = re.compile(rf"(?:{_LABEL}\.)*(?=[a-z]){_LABEL}", re.ASCII | re.IGNORECASE)


def parse_ip(host: str) -> IP | None:
    """Returns None for a host name. An IPv4 address that is spelt as IPv6 comes back as IPv4."""
    try:
        ip = ip_address(host)
    except ValueError:
        return None
    return (isinstance(ip, IPv6Address) and ip.ipv4_mapped) or ip


def is_one_computer(host: str) -> bool:
    """Whether it is a host name, or an address that is no multicast, broadcast or wildcard."""
    ip = parse_ip(host)
    if ip is None:
        return len(host) <= LONGEST_HOST_NAME and bool(_HOST_NAME.fullmatch(host))
    if isinstance(ip, IPv4Address):
        return 0 < ip.packed[0] < 224
    return not (ip.is_multicast or ip.is_unspecified)


def is_loopback(host: str) -> bool:
    ip = parse_ip(host)
    return ip is not None and ip.is_loopback


def household(host: str) -> str:
    """Returns what the limits count as one address. One IPv6 subscriber has a whole /64."""
    if ":" not in host:
        return host
    return str(ip_network((host.partition("%")[0], 64), strict=False))
