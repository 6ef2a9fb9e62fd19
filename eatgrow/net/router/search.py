"""Finds the routers on the local network, by SSDP."""

import re
import select
import socket
import time
from collections.abc import Generator
from contextlib import ExitStack, suppress
from threading import Event
from typing import NamedTuple
from urllib.parse import urlsplit

from eatgrow.net.discovery.multicast import from_neighbours, open_speaker, send, socket_address
from eatgrow.net.interfaces import LocalAddress

PORT = 1900
GROUPS = {4: "239.255.255.250", 6: "ff02::c"}  # by IP version
QUESTION = (
    b"M-SEARCH * HTTP/1.1\r\n"
    b"HOST: %b:1900\r\n"
    b'MAN: "ssdp:discover"\r\n'
    b"MX: 1\r\n"
    b"ST: urn:schemas-upnp-org:device:InternetGatewayDevice:%d\r\n\r\n"
)
TRIES = 3
SECONDS_A_TRY = 1.0
GLANCE_SECONDS = 0.1  # how soon a search notices that it is no longer wanted
MOST_ROUTERS = 4
LOCATION = re.compile(rb"^location:[ \t]*([!-~]+)", re.IGNORECASE | re.MULTILINE)


class Location(NamedTuple):
    """Where a router has a page, and the address from which this computer reaches it."""

    own_ip: str
    ip: str
    port: int
    path: str

    def follow(self, url: str) -> "Location | None":
        """Returns where a URL leads, unless that is away from the router."""
        try:
            parts = urlsplit(url)
            port = (parts.port or 80) if parts.netloc else self.port
        except ValueError:
            return None
        if parts.scheme not in ("", "http") or (parts.netloc and parts.hostname != self.ip):
            return None
        path = "/" + parts.path.removeprefix("/") + (f"?{parts.query}" if parts.query else "")
        return self._replace(port=port, path=path)


def find_routers(addresses: list[LocalAddress], stop: Event) -> Generator[Location, None, None]:
    """Yields each router's description as it answers."""
    with ExitStack() as stack:
        speakers = {}
        for address in addresses:
            with suppress(OSError):
                speakers[stack.enter_context(open_speaker(address))] = address
        found: set[Location] = set()
        for _ in range(TRIES if speakers else 0):
            for speaker, address in speakers.items():
                _ask(speaker, address)
            deadline = time.monotonic() + SECONDS_A_TRY
            while time.monotonic() < deadline:
                if stop.is_set() or len(found) >= MOST_ROUTERS:
                    return
                for speaker in select.select(list(speakers), [], [], GLANCE_SECONDS)[0]:
                    address = speakers[speaker]
                    for packet, sender in from_neighbours(speaker, address):
                        location = read_answer(packet, sender[0], str(address.ip))
                        if location and location not in found and len(found) < MOST_ROUTERS:
                            found.add(location)
                            yield location


def read_answer(packet: bytes, sender: str, own_ip: str) -> Location | None:
    # Some lamps and televisions answer every search, whatever it asks for.
    if b"InternetGatewayDevice" not in packet or not (found := LOCATION.search(packet)):
        return None
    return Location(own_ip, sender, 80, "/").follow(found[1].decode())


def _ask(speaker: socket.socket, address: LocalAddress) -> None:
    group = GROUPS[address.ip.version]
    host = group if address.ip.version == 4 else f"[{group}]"
    for version in (1, 2):
        send(speaker, QUESTION % (host.encode(), version), socket_address(address, group, PORT))
