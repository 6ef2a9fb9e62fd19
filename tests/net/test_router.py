"""Tries a router that misbehaves. `tools/run.py network` tries a real one."""

import re
import select
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from ipaddress import ip_address, ip_network
from socketserver import TCPServer

import pytest

from eatgrow.net.discovery.multicast import open_listener
from eatgrow.net.interfaces import LocalAddress
from eatgrow.net.router import Router, RouterState, keeper, search, upnp
from tests.labs import open_lab
from tools.desktop.virtual import wait_until

PORT = 4000
PUBLIC = "11.0.0.1"  # It is only reported, and nothing is sent to it.
DESCRIPTION = """<?xml version="1.0"?><root xmlns="urn:schemas-upnp-org:device-1-0"><device>
<service><serviceType>urn:schemas-upnp-org:service:WANPPPConnection:1</serviceType>
<controlURL>{}</controlURL></service></device></root>"""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.calls.append("GET")
        with suppress(OSError):
            self.server.describe(self)

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        action = self.headers["SOAPAction"].strip('"').partition("#")[2]
        self.server.calls.append(action)
        values = getattr(self.server, action)(dict(re.findall(r"<New(\w+)>([^<]*)<", body)))
        tags = "".join(f"<{name}>{value}</{name}>" for name, value in values.items())
        self.reply(f"<Envelope>{tags}</Envelope>", 500 if "errorCode" in values else 200)

    def reply(self, text, status=200):
        self.wfile.write(f"HTTP/1.1 {status} OK\r\n\r\n{text}".encode())


class FakeRouter(TCPServer):
    allow_reuse_address = True

    def __init__(self, ip):
        super().__init__((ip, 80), Handler)
        address = LocalAddress(ip_address(ip), ip_network(f"{ip}/24", strict=False), 0)
        self.ear = open_listener(address, search.GROUPS[4], search.PORT)
        self.location, self.public, self.description = f"http://{ip}/", PUBLIC, DESCRIPTION
        self.entries, self.calls, self.refusal = {}, [], lambda entry: None
        self.stop, self.stopped = socket.socketpair()
        self.thread = threading.Thread(target=self.serve)
        self.thread.start()

    def serve(self):
        while self.stopped not in (
            ready := select.select([self, self.ear, self.stopped], [], [])[0]
        ):
            if self in ready:
                self.handle_request()
            else:
                answer = f"ST: InternetGatewayDevice:1\r\nLocation: {self.location}\r\n"
                self.ear.sendto(answer.encode(), self.ear.recvfrom(2000)[1])

    def server_close(self):
        self.stop.close()
        self.thread.join()
        for each in (self.socket, self.ear, self.stopped):
            each.close()

    def describe(self, handler):
        handler.reply(self.description.format("control"))

    def GetExternalIPAddress(self, _):
        return {"NewExternalIPAddress": self.public}

    def AddPortMapping(self, entry):
        if code := self.refusal(entry):
            return {"errorCode": code}
        self.entries[int(entry["ExternalPort"])] = entry
        return {}

    def GetSpecificPortMappingEntry(self, entry):
        return {f"New{k}": v for k, v in self.entries[int(entry["ExternalPort"])].items()}

    def DeletePortMapping(self, entry):
        self.entries.pop(int(entry["ExternalPort"]), None)
        return {}


@pytest.fixture(scope="module")
def computers():
    for lab in open_lab():
        lan = lab.lan(ipv6=False)
        yield lan.computer(), lan.computer(), lan.computer()


@pytest.fixture
def fake(computers, monkeypatch):
    """The test itself runs on the host's computer."""
    monkeypatch.setattr(search, "SECONDS_A_TRY", 0.05)
    monkeypatch.setattr(search, "GLANCE_SECONDS", 0.02)
    with computers[0].entered():
        fake = FakeRouter(computers[0].ipv4)
    with fake, computers[1].entered():
        yield fake
        keeper.close_all_ports()


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(search, "TRIES", 200)


def asked(listen=None):
    router = Router(PORT, listen)
    router.open()
    wait_until(lambda: router.state is not RouterState.ASKING, "the router has answered")
    return router


def failure(fake, monkeypatch):
    """Ends the search at the fake's first answer, however long that takes."""
    monkeypatch.setattr(search, "TRIES", 200)
    monkeypatch.setattr(search, "MOST_ROUTERS", 1)
    router = asked()
    assert (router.external_address, fake.entries) == (None, {})
    return router.state


def test_the_port_is_leased_renewed_and_closed(fake, patient, computers, monkeypatch):
    monkeypatch.setattr(keeper, "RENEW_SECONDS", 0.02)
    router = asked()
    assert (router.state, router.external_address) == (RouterState.OPEN, (PUBLIC, PORT))
    entry = fake.entries[PORT]
    assert (entry["Protocol"], entry["InternalClient"]) == ("UDP", computers[1].ipv4)
    assert 0 < int(entry["LeaseDuration"]) <= 600

    fake.public = "11.0.0.2"
    fake.entries.clear()
    wait_until(lambda: router.external_address == (fake.public, PORT) and fake.entries, "renewal")
    router.close()
    assert (router.state, router.external_address) == (RouterState.CLOSED, None)
    wait_until(lambda: not fake.entries, "the port is closed")


def test_pressing_again_and_again_leaves_the_port_open(fake, patient):
    router = asked()
    for _ in range(5):
        router.close()
        router.open()
    wait_until(lambda: router.state is RouterState.OPEN, "the port is open")
    assert list(fake.entries) == [PORT]
    keeper.close_all_ports()
    assert fake.entries == {}


def test_a_taken_port_is_left_to_its_owner(fake, patient):
    fake.entries[PORT] = {}
    fake.refusal = lambda entry: int(entry["ExternalPort"]) in fake.entries and 718
    _, port = asked().external_address
    assert port != PORT and fake.entries[port]["InternalPort"] == str(PORT)
    keeper.close_all_ports()
    assert list(fake.entries) == [PORT]


def test_a_router_without_leases_that_objects_to_renewal_keeps_its_port(fake, patient, monkeypatch):
    monkeypatch.setattr(keeper, "RENEW_SECONDS", 0.02)
    fake.refusal = lambda entry: 725 if entry["LeaseDuration"] != "0" else fake.entries and 718
    router = asked()
    wait_until(lambda: fake.calls.count("GetSpecificPortMappingEntry") > 1, "two renewals")
    assert router.external_address == (PUBLIC, PORT) and "DeletePortMapping" not in fake.calls


@pytest.mark.parametrize(
    ("code", "state"),
    [(718, RouterState.PORT_TAKEN), (606, RouterState.REFUSED), ("?", RouterState.REFUSED)],
)
def test_a_refusal_has_its_state(fake, monkeypatch, code, state):
    fake.refusal = lambda _: code
    assert failure(fake, monkeypatch) is state
    assert "DeletePortMapping" not in fake.calls


@pytest.mark.parametrize("public", ["100.64.0.7", "192.168.0.2", "", "example.org"])
def test_nothing_is_opened_without_a_public_address(fake, monkeypatch, public):
    fake.public = public
    assert failure(fake, monkeypatch) is RouterState.BEHIND_NAT


def test_a_room_on_loopback_asks_nobody(fake):
    assert (asked("127.0.0.1").state, fake.calls) == (RouterState.NO_ROUTER, [])


def test_nothing_leads_away_from_the_router(fake, computers, monkeypatch):
    with computers[2].entered():
        elsewhere = socket.create_server((computers[2].ipv4, 80))
    url = f"http://{computers[2].ipv4}/"
    monkeypatch.setenv("http_proxy", url)
    with elsewhere:
        own, fake.location = fake.location, url
        assert (asked().state, fake.calls) == (RouterState.NO_ROUTER, [])
        fake.location = own
        fake.description = DESCRIPTION.format(url)
        assert failure(fake, monkeypatch) is RouterState.NO_ROUTER
        fake.describe = lambda to: to.wfile.write(
            f"HTTP/1.1 302 X\r\nLocation: {url}\r\n\r\n".encode()
        )
        assert failure(fake, monkeypatch) is RouterState.NO_ROUTER
        assert fake.calls == ["GET", "GET"]
        assert select.select([elsewhere], [], [], 0)[0] == []


@pytest.mark.parametrize(
    "description",
    [
        "<root>",
        DESCRIPTION.replace("<root", '<!DOCTYPE r [<!ENTITY a "b">]><root'),
        DESCRIPTION.replace("<device>", "<device>" + " " * upnp.LONGEST_REPLY),
        DESCRIPTION.format("http://[/"),
        DESCRIPTION.format("/a b"),
    ],
    ids=["broken", "entities", "huge", "bad address", "bad path"],
)
def test_a_bad_description_is_no_router(fake, monkeypatch, description):
    fake.description = description
    assert failure(fake, monkeypatch) is RouterState.NO_ROUTER


def test_a_reply_that_trickles_in_is_given_up(fake, monkeypatch):
    def trickle(handler):
        for _ in range(upnp.LONGEST_REPLY // 100):
            handler.wfile.write(b"x")
            select.select([fake.stopped], [], [], 0.01)
        fake.calls.append("read to the end")

    monkeypatch.setattr(upnp, "SECONDS_A_CALL", 0.1)
    fake.describe = trickle
    assert failure(fake, monkeypatch) is RouterState.NO_ROUTER
    assert "read to the end" not in fake.calls
