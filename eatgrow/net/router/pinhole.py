"""A hole in a router's IPv6 firewall, which may let guests in even behind a carrier's NAT."""

from contextlib import suppress
from socket import IPPROTO_UDP

from eatgrow.net.interfaces import LocalAddress
from eatgrow.net.router.mapping import LEASE_SECONDS
from eatgrow.net.router.state import RouterState
from eatgrow.net.router.upnp import NoReply, Refusal, Service


class Pinhole:
    SERVICES = ("WANIPv6FirewallControl:1",)

    def __init__(self, service: Service, port: int) -> None:
        self.external_address = service.control.own_ip, port
        self._service = service
        self._number: str | None = None  # the router's name for it

    @staticmethod
    def suits(address: LocalAddress) -> bool:
        return address.ip.version == 6 and address.ip.is_global

    def renew(self) -> RouterState:
        """Opens the hole or extends its lease."""
        try:
            if self._number is None:
                self._add()
            else:
                number = self._number
                self._service.call("UpdatePinhole", UniqueID=number, NewLeaseTime=LEASE_SECONDS)
        except NoReply:
            return RouterState.NO_ROUTER
        except Refusal:
            return RouterState.REFUSED
        return RouterState.OPEN

    def remove(self) -> None:
        if self._number is not None:
            with suppress(NoReply, Refusal):
                self._service.call("DeletePinhole", UniqueID=self._number)
            self._number = None

    def _add(self) -> None:
        ip, port = self.external_address
        reply = self._service.call(
            "AddPinhole",
            RemoteHost="",
            RemotePort=0,
            InternalClient=ip,
            InternalPort=port,
            Protocol=IPPROTO_UDP,
            LeaseTime=LEASE_SECONDS,
        )
        if not reply.get("UniqueID", "").isdecimal():
            raise NoReply
        self._number = reply["UniqueID"]
