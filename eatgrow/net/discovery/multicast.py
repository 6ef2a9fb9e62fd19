"""UDP sockets that speak to the neighbours of one of this computer's addresses."""

import socket
import struct
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from eatgrow.net.interfaces import LocalAddress

LONGEST_PACKET = 1500
PACKETS_AT_ONCE = 256  # so that a flood cannot hold up the caller
IP_MULTICAST_ALL = 49  # Linux's, which the socket module lacks

SocketAddress = tuple[Any, ...]


def socket_address(address: LocalAddress, ip: object, port: int) -> SocketAddress:
    """Names `ip` as it is reached through the interface of `address`."""
    return (str(ip), port) if address.ip.version == 4 else (str(ip), port, 0, address.interface)


def open_speaker(address: LocalAddress, port: int = 0) -> socket.socket:
    """Returns a socket that sends from this address. No router passes its multicast on."""
    with _new_socket(address) as speaker:
        speaker.bind(socket_address(address, address.ip, port))
        if address.ip.is_loopback:
            pass
        elif address.ip.version == 4:
            speaker.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, address.ip.packed)
        else:
            speaker.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_MULTICAST_IF, address.interface)
    return speaker


def open_listener(address: LocalAddress, group: str, port: int) -> socket.socket:
    """Returns a socket that hears a group on one interface. Other programs may hear it too."""
    with _new_socket(address) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        # Windows cannot bind to a group, and the others hear none unless they do.
        bound = address.ip if sys.platform == "win32" else group
        listener.bind(socket_address(address, bound, port))
        packed = socket.inet_pton(listener.family, group)
        if address.ip.version == 6:
            request = packed + struct.pack("I", address.interface)
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_JOIN_GROUP, request)
        else:
            request = packed + address.ip.packed
            listener.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, request)
            if sys.platform == "linux":  # or it hears each interface that any program has joined
                listener.setsockopt(socket.IPPROTO_IP, IP_MULTICAST_ALL, 0)
    return listener


def send(speaker: socket.socket, packet: bytes, to: SocketAddress) -> None:
    with suppress(OSError):  # The interface may be down. Whoever asks will ask again.
        speaker.sendto(packet, to)


def from_neighbours(
    listener: socket.socket, address: LocalAddress
) -> Iterator[tuple[bytes, SocketAddress]]:
    """Yields the packets that wait, and drops those from outside the network of `address`."""
    for _ in range(PACKETS_AT_ONCE):
        try:
            packet, sender = listener.recvfrom(LONGEST_PACKET)
        except BlockingIOError:
            return
        except OSError:  # Windows reports here a packet that is too long, or a closed port.
            continue
        if address.is_neighbour(sender[0]):
            yield packet, sender


@contextmanager
def _new_socket(address: LocalAddress) -> Iterator[socket.socket]:
    """The socket stays open, unless setting it up fails."""
    family = socket.AF_INET if address.ip.version == 4 else socket.AF_INET6
    with ExitStack() as on_failure:
        new = on_failure.enter_context(socket.socket(family, socket.SOCK_DGRAM))
        new.setblocking(False)
        yield new
        on_failure.pop_all()
