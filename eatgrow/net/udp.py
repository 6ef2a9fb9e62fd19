"""The sockets on which a room listens. None of them ever blocks."""

import errno
import socket
import struct
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import Any, NamedTuple

from eatgrow.net.limits import PACKETS_PER_POLL

LONGEST_PACKET = 1500

_WILDCARDS = ("0.0.0.0", "::")
_RECEIVE_BUFFER = 1024 * 1024  # bytes; the system may give less
_ANY_PORT_TRIES = 8
_IP_PKTINFO = 26 if sys.platform == "darwin" else 8  # Python names it only from 3.12.
_WSAEACCES = 10013


class ListenProblem(Enum):
    PORT_IN_USE = auto()
    NOT_ALLOWED = auto()  # as for a port below 1024
    NO_SUCH_ADDRESS = auto()  # It is not one of this computer's.
    NO_NETWORK = auto()


class CannotListen(Exception):
    def __init__(self, problem: ListenProblem) -> None:
        super().__init__(problem)
        self.problem = problem


class Route(NamedTuple):
    """The way by which a packet came. A firewall lets a reply in only by the same way."""

    via: socket.socket
    ancillary: list[tuple[int, int, bytes]]  # On a wildcard socket, it names the address dialled.

    def send(self, data: bytes, address: Any) -> None:
        try:
            if sys.platform != "win32" and self.ancillary:
                self.via.sendmsg([data], [_as_source(*self.ancillary[0])], 0, address)
            else:
                self.via.sendto(data, address)
        except OSError:
            pass  # It counts as a lost packet.


class Port:
    """One UDP port, at `listen` or else on all of IPv4 and IPv6. Raises CannotListen."""

    def __init__(self, listen: str | None, number: int) -> None:
        hosts = _WILDCARDS if listen is None or listen == "::" else (listen,)
        # The system picks a port that is free in IPv4, and may be taken in IPv6.
        for tries_left in reversed(range(1 if number else _ANY_PORT_TRIES)):
            try:
                self.sockets = _bind_all(hosts, number)
                break
            except OSError as error:
                if not tries_left:
                    raise CannotListen(_problem(error)) from error
        self.number: int = self.sockets[0].getsockname()[1]
        self._is_everywhere = hosts[0] in _WILDCARDS

    def answer_from(self, hosts: Iterable[str]) -> None:
        """Windows does not say which address was dialled, so there each needs its own socket."""
        if sys.platform == "win32" and self._is_everywhere:
            for host in set(hosts) - {each.getsockname()[0] for each in self.sockets}:
                with suppress(OSError):
                    self.sockets.append(bind(host, self.number))

    def receive(self) -> Iterator[tuple[bytes, Any, Route]]:
        for each in self.sockets:
            for _ in range(PACKETS_PER_POLL):
                try:
                    if sys.platform == "win32":
                        (data, sender), ancillary = each.recvfrom(LONGEST_PACKET), []
                    else:
                        data, ancillary, _flags, sender = each.recvmsg(LONGEST_PACKET, 64)
                except BlockingIOError:
                    break
                except OSError:  # Windows reports here that an earlier packet was refused.
                    continue
                yield data, sender, Route(each, ancillary)

    def close(self) -> None:
        for each in self.sockets:
            each.close()


def family_of(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def socket_address(host: str, port: int, family: socket.AddressFamily) -> Any:
    """Turns the % of a link-local address into its number. It never looks up a name."""
    flags = socket.AI_NUMERICHOST
    return socket.getaddrinfo(host, port, family, socket.SOCK_DGRAM, flags=flags)[0][4]


def bind(host: str, port: int) -> socket.socket:
    udp = socket.socket(family_of(host), socket.SOCK_DGRAM)
    try:
        udp.setblocking(False)
        udp.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER)
        if udp.family == socket.AF_INET6:
            udp.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, True)
        if sys.platform != "win32" and host in _WILDCARDS:
            if udp.family == socket.AF_INET6:
                udp.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_RECVPKTINFO, True)
            else:
                udp.setsockopt(socket.IPPROTO_IP, _IP_PKTINFO, True)
        udp.bind(socket_address(host, port, udp.family))
    except OSError:
        udp.close()
        raise
    return udp


def _bind_all(hosts: tuple[str, ...], port: int) -> list[socket.socket]:
    """A computer may lack IPv4 or IPv6, but a port that is taken in either will not do."""
    sockets: list[socket.socket] = []
    for host in hosts:
        try:
            sockets.append(bind(host, port))
            port = sockets[0].getsockname()[1]
        except OSError as error:
            is_taken = _problem(error) in (ListenProblem.PORT_IN_USE, ListenProblem.NOT_ALLOWED)
            if is_taken or (host == hosts[-1] and not sockets):
                for each in sockets:
                    each.close()
                raise
    return sockets


def _as_source(level: int, kind: int, info: bytes) -> tuple[int, int, bytes]:
    """Turns the address that a packet came to into the source of a reply, on any interface."""
    if level == socket.IPPROTO_IPV6:
        return level, kind, struct.pack("16sI", info[:16], 0)
    return level, kind, struct.pack("I4s4s", 0, info[8:12], bytes(4))


def _problem(error: OSError) -> ListenProblem:
    if error.errno == errno.EADDRINUSE:
        return ListenProblem.PORT_IN_USE
    if error.errno in (errno.EACCES, errno.EPERM, _WSAEACCES):
        return ListenProblem.NOT_ALLOWED
    if error.errno in (errno.EADDRNOTAVAIL, errno.EINVAL) or isinstance(error, socket.gaierror):
        return ListenProblem.NO_SUCH_ADDRESS
    return ListenProblem.NO_NETWORK
