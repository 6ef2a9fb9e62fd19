"""Calls a router's UPnP service. Any neighbour may pose as one, so nothing it says is trusted."""

import io
import socket
import time
from http.client import HTTPConnection, HTTPException, HTTPResponse
from typing import NamedTuple
from xml.etree import ElementTree

from eatgrow.net.router.search import Location

SECONDS_A_CALL = 3.0
LONGEST_REPLY = 128 * 1024
SERVICE_PREFIX = "urn:schemas-upnp-org:service:"
MOST_SERVICES = 4
ENVELOPE = (
    b'<?xml version="1.0"?>'
    b'<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"'
    b' s:encodingStyle="http://schemas.xmlsoap.org/soap/encoding/">'
    b"<s:Body>%b</s:Body></s:Envelope>"
)


class NoReply(Exception):
    """The router was silent, or what it said could not be read."""


class Refusal(Exception):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code  # UPnP's number for the error, or nothing


class Service(NamedTuple):
    kind: str
    control: Location

    def call(self, action: str, **arguments: object) -> dict[str, str]:
        tags = "".join(f"<{name}>{value}</{name}>" for name, value in arguments.items())
        body = ENVELOPE % f'<u:{action} xmlns:u="{self.kind}">{tags}</u:{action}>'.encode()
        headers = {
            "Content-Type": 'text/xml;charset="utf-8"',
            "SOAPAction": f'"{self.kind}#{action}"',
        }
        status, reply = _request(self.control, "POST", body, headers)
        if status in (401, 403):
            raise Refusal("")
        values = _values(_parse(reply))
        if status != 200:
            raise Refusal(values.get("errorCode", ""))
        return values


def services_at(description: Location, names: tuple[str, ...]) -> list[Service]:
    page = _parse(_request(description, "GET", None, {})[1])
    base = description.follow(page.findtext("{*}URLBase", "").strip()) or description
    services = []
    for values in map(_values, page.iterfind(".//{*}service")):
        kind, control = values.get("serviceType", ""), base.follow(values.get("controlURL", ""))
        if kind in [SERVICE_PREFIX + name for name in names] and control:
            services.append(Service(kind, control))
    return services[:MOST_SERVICES]


def _parse(reply: bytes) -> ElementTree.Element:
    text = reply.decode("utf-8-sig", errors="replace").replace("\0", "").strip()
    if "<!ENTITY" in text:  # A few lines of these can unfold into gigabytes.
        raise NoReply
    try:
        return ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise NoReply from error


def _values(element: ElementTree.Element) -> dict[str, str]:
    return {part.tag.rpartition("}")[2]: (part.text or "").strip() for part in element.iter()}


def _request(
    to: Location, method: str, body: bytes | None, headers: dict[str, str]
) -> tuple[int, bytes]:
    """Unlike urllib, this takes no proxy from the environment, and follows no redirect."""
    connection = HTTPConnection(to.ip, to.port, SECONDS_A_CALL, (to.own_ip, 0))
    deadline = time.monotonic() + SECONDS_A_CALL
    try:
        connection.request(method, to.path, body, headers)
        with HTTPResponse(_BoundedReader(connection.sock, deadline)) as response:  # type: ignore[arg-type]
            response.begin()
            return response.status, response.read(LONGEST_REPLY)
    except (OSError, HTTPException, ValueError, OverflowError) as error:
        raise NoReply from error
    finally:
        connection.close()


class _BoundedReader(io.RawIOBase):
    """Limits a whole reply. A socket's own timeout begins afresh with each byte."""

    def __init__(self, source: socket.socket, deadline: float) -> None:
        self._source = source
        self._deadline = deadline
        self._bytes_left = LONGEST_REPLY

    def makefile(self, _mode: str) -> io.BufferedReader:
        return io.BufferedReader(self)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        seconds_left = self._deadline - time.monotonic()
        if seconds_left <= 0 or self._bytes_left <= 0:
            raise TimeoutError
        self._source.settimeout(seconds_left)
        count = self._source.recv_into(buffer)
        self._bytes_left -= count
        return count
