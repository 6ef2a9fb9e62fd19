"""An IPv4 port that a router forwards to this computer, for as long as its lease is renewed."""

import random
from contextlib import suppress
from ipaddress import IPv4Address

from eatgrow.net.interfaces import LocalAddress
from eatgrow.net.router.state import RouterState
from eatgrow.net.router.upnp import NoReply, Refusal, Service

LEASE_SECONDS = 600  # After a crash, the router closes the port by itself within this time.
OTHER_PORTS = 8
FREE_PORTS = range(49152, 65536)
DESCRIPTION = "Eat and Grow"

# UPnP's errors
PORT_IS_NOT_ALLOWED = "606"
PORT_IS_TAKEN = ("718", "729")
ONLY_PERMANENT_LEASES = "725"


class Mapping:
    SERVICES = "WANIPConnection:2", "WANIPConnection:1", "WANPPPConnection:1"

    def __init__(self, service: Service, port: int) -> None:
        self.external_address: tuple[str, int] | None = None
        self._service = service
        self._port = port
        self._lease = LEASE_SECONDS
        self._held: int | None = None  # the outside port that the router may be forwarding to us

    @staticmethod
    def suits(address: LocalAddress) -> bool:
        return address.ip.version == 4 and not (address.ip.is_loopback or address.ip.is_link_local)

    def renew(self) -> RouterState:
        """Opens the port or extends its lease, and reads the public address, which may change."""
        try:
            ip = self._service.call("GetExternalIPAddress").get("NewExternalIPAddress", "")
            if not _is_public(ip):
                return RouterState.BEHIND_NAT
            self.external_address = ip, self._add_any_port()
        except NoReply:
            return RouterState.NO_ROUTER
        except Refusal as refusal:
            return RouterState.PORT_TAKEN if refusal.code in PORT_IS_TAKEN else RouterState.REFUSED
        return RouterState.OPEN

    def remove(self) -> None:
        if self._held is not None:
            with suppress(NoReply, Refusal):
                self._service.call("DeletePortMapping", **_entry(self._held))
            self._held = None

    def _add_any_port(self) -> int:
        # The same others are tried each time, so that an earlier invite is likely to work again.
        others = random.Random(f"{self._service.control.own_ip}:{self._port}")
        *ports, last = self._held or self._port, *others.sample(FREE_PORTS, OTHER_PORTS)
        for port in ports:
            try:
                return self._add(port)
            except Refusal as refusal:
                if refusal.code not in (*PORT_IS_TAKEN, PORT_IS_NOT_ALLOWED):
                    raise
        return self._add(last)

    def _add(self, port: int) -> int:
        was_held = port == self._held
        self._held = port  # The router may act though its reply is lost.
        try:
            self._service.call(
                "AddPortMapping",
                **_entry(port),
                NewInternalPort=self._port,
                NewInternalClient=self._service.control.own_ip,
                NewEnabled=1,
                NewPortMappingDescription=DESCRIPTION,
                NewLeaseDuration=self._lease,
            )
        except Refusal as refusal:
            if not was_held:
                self._held = None
            elif refusal.code in PORT_IS_TAKEN:
                if self._leads_here(port):  # Some routers count our own entry as a conflict.
                    return port
                self._held = None
            if refusal.code != ONLY_PERMANENT_LEASES or self._lease == 0:
                raise
            self._lease = 0
            return self._add(port)
        return port

    def _leads_here(self, port: int) -> bool:
        entry = self._service.call("GetSpecificPortMappingEntry", **_entry(port))
        target = entry.get("NewInternalClient"), entry.get("NewInternalPort")
        return target == (self._service.control.own_ip, str(self._port))


def _entry(port: int) -> dict[str, object]:
    return {"NewRemoteHost": "", "NewExternalPort": port, "NewProtocol": "UDP"}


def _is_public(text: str) -> bool:
    """A router that knows itself to be behind another often gives no address at all."""
    try:
        ip = IPv4Address(text)
    except ValueError:
        return False
    return ip.is_global and not ip.is_multicast
