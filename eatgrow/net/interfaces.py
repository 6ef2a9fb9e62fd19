"""This computer's IP addresses. They are read from the system, and no packet is sent."""

from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from pathlib import Path
from typing import NamedTuple

IN_AN_INVITE = 4
MOST_ADDRESSES = 32  # Each costs sockets, and a computer with containers may have hundreds.
# These adapters lead only to containers and virtual machines on this computer.
VIRTUAL_ADAPTERS = (
    "docker", "br-", "veth", "virbr", "lxcbr", "lxdbr", "podman", "cni", "vmnet", "vboxnet",
    "bridge1", "hyper-v", "virtualbox", "vmware",
)  # fmt: skip
LINUX_IPV6_TABLE = Path("/proc/net/if_inet6")
TEMPORARY_OR_DEPRECATED = 0x01 | 0x20  # flags in that table


class LocalAddress(NamedTuple):
    ip: IPv4Address | IPv6Address
    network: IPv4Network | IPv6Network
    interface: int  # the system's index
    is_virtual: bool = False

    def is_neighbour(self, ip: str) -> bool:
        return ip_address(ip) in self.network


def local_addresses(listen: str | None = None) -> list[LocalAddress]:
    """Returns the addresses at which a socket that is bound to `listen` can be reached.

    Of several in one network it returns the one that will last longest.
    """
    wanted = ip_address((listen or "::").partition("%")[0])
    if wanted.is_loopback:  # The system lists only the first of these.
        return [
            LocalAddress(wanted, ip_network("127.0.0.0/8" if wanted.version == 4 else "::1"), 0)
        ]
    passing = _passing_addresses()
    chosen: dict[object, LocalAddress] = {}
    for address in sorted(_all_addresses(), key=lambda a: (a.is_virtual, a.ip in passing)):
        if address.ip == wanted or (wanted.is_unspecified and address.ip.version <= wanted.version):
            chosen.setdefault((address.interface, address.network), address)
    return list(chosen.values())[:MOST_ADDRESSES]


def invite_addresses(listen: str | None = None) -> list[str]:
    """Returns the addresses that a guest should try, best first."""
    if listen and not ip_address(listen).is_unspecified:
        return [listen]
    addresses = [a for a in local_addresses(listen) if not (a.ip.is_loopback or _needs_scope(a))]
    real = [a for a in addresses if not (a.is_virtual or a.ip.is_link_local)]
    best = sorted(real or addresses, key=lambda a: (not a.ip.is_global, a.ip.version))
    # The best of each family comes first, so that many of one never crowd out the other.
    firsts = [next(a for a in best if a.ip.version == v) for v in {a.ip.version for a in best}]
    best.sort(key=lambda address: address not in firsts)
    return list(dict.fromkeys(str(a.ip) for a in best))[:IN_AN_INVITE] or ["127.0.0.1"]


def _needs_scope(address: LocalAddress) -> bool:
    """Such an address is useless without the number of the guest's own interface."""
    return address.ip.version == 6 and address.ip.is_link_local


def _all_addresses() -> list[LocalAddress]:
    import ifaddr  # Importing it runs a program on Linux, which play alone should not wait for.

    try:
        adapters = list(ifaddr.get_adapters())
    except (OSError, ValueError):  # A sandbox may forbid the question.
        return []
    found = []
    for adapter in adapters:
        is_virtual = adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS)
        for entry in adapter.ips:
            ip = ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            # DHCPv6 gives out single addresses, though their neighbours share the first 64 bits.
            prefix = min(entry.network_prefix, 32 if ip.version == 4 else 64)
            network = ip_network((ip, prefix), strict=False)
            found.append(LocalAddress(ip, network, adapter.index or 0, is_virtual))
    return found


def _passing_addresses() -> set[IPv6Address]:
    """Linux lists its short-lived privacy addresses first, where other systems list them last."""
    try:
        rows = [line.split() for line in LINUX_IPV6_TABLE.read_text().splitlines()]
    except OSError:
        return set()
    return {IPv6Address(int(r[0], 16)) for r in rows if int(r[4], 16) & TEMPORARY_OR_DEPRECATED}
