"""Rooms and sessions on real loopback sockets."""

import os
import signal
import socket
import sys
import threading
import time
from dataclasses import replace

import pytest

from eatgrow.client.online.connection import Connection
from eatgrow.host.online.room import Room
from eatgrow.net import hosting, udp
from eatgrow.net.discovery import NearbyRoom
from eatgrow.net.identity import Identity
from eatgrow.net.invite import Invite
from eatgrow.net.network import Network
from eatgrow.net.room_server import RoomServer
from eatgrow.net.udp import CannotListen, ListenProblem
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.spec import Person

ANN, BO = [Person(name="Ann")], [Person(name="Bo")]


class Friends:
    def __init__(self):
        self.now = 1000.0
        self.network = Network(lambda: self.now, "127.0.0.1", 0, threaded=False, discovery=False)
        self.stays = []

    def add(self, stay):
        self.stays.append(stay)
        return stay

    def host(self, **changes):
        return self.add(replace(self.network, **changes).host("Ann", ANN))

    def join(self, room):
        return self.add(self.network.join(room, BO))

    def until(self, condition):
        for _ in range(600):
            if condition():
                return
            self.now += 1 / 60
            for stay in self.stays:
                stay.poll()
        pytest.fail("it never happened")

    def meet(self):
        host = self.host()
        guest = self.join(Invite.parse(str(host.invite)))
        self.until(lambda: guest.session.stage is Connection.CONNECTED and len(names(host)) == 2)
        return host, guest


def names(stay):
    room = stay.session.room
    return [member.person.name for member in room.members] if room else []


@pytest.fixture
def friends():
    made = Friends()
    yield made
    for stay in made.stays:
        stay.close()


def is_free(port):
    try:
        udp.Port("127.0.0.1", port).close()
    except CannotListen:
        return False
    return True


def test_a_guest_joins_by_invite_and_leaves(friends):
    host, guest = friends.meet()
    assert (names(guest), host.session.is_host, guest.session.is_host) == (["Ann", "Bo"], 1, 0)
    guest.close()
    friends.until(lambda: names(host) == ["Ann"])


def test_closing_tells_the_guests_frees_the_port_and_closes_the_router(friends, monkeypatch):
    host, guest = friends.meet()
    closed = []
    monkeypatch.setattr(host.router, "close", lambda: closed.append(True))
    host.close()
    friends.until(lambda: guest.session.goodbye)
    assert guest.session.goodbye is Goodbye.HOST_LEFT and is_free(host.port) and closed


def test_each_room_has_its_own_key_and_secret(friends):
    one, other = friends.host().invite, friends.host().invite
    assert one.fingerprint != other.fingerprint and one.secret != other.secret


def test_the_invite_follows_a_renewal_and_the_router(friends, monkeypatch):
    host, _ = friends.meet()
    old = host.invite
    host.session.renew_invite()
    friends.until(lambda: host.invite != old)
    late = friends.join(old)
    friends.until(lambda: late.session.goodbye is Goodbye.WRONG_INVITE)
    monkeypatch.setattr(type(host.router), "external_address", ("203.0.113.9", 5000))
    assert host.invite.addresses == (("203.0.113.9", 5000), ("127.0.0.1", host.port))


def test_a_public_address_comes_first_in_the_invite(friends):
    host = friends.host(public=("a.example", None))
    assert host.invite.addresses == (("a.example", host.port), ("127.0.0.1", host.port))
    assert friends.host(public=("a.example", 9)).invite.addresses[0] == ("a.example", 9)


def test_someone_nearby_knocks(friends):
    host = friends.host()
    friends.join(NearbyRoom("Ann", 1, 16, False, host.invite.addresses, host.invite.fingerprint))
    friends.until(lambda: host.session.knocks)


def test_a_room_takes_another_port_only_if_none_was_chosen(friends, monkeypatch):
    taken = friends.host().port
    monkeypatch.setattr(hosting, "DEFAULT_PORT", taken)
    assert friends.host(port=None).port != taken
    with pytest.raises(CannotListen) as raised:
        friends.host(port=taken)
    assert raised.value.problem is ListenProblem.PORT_IN_USE


def test_an_address_that_is_not_this_computers_is_refused(friends):
    with pytest.raises(CannotListen) as raised:
        friends.host(listen="no address")
    assert raised.value.problem is ListenProblem.NO_SUCH_ADDRESS


@pytest.mark.parametrize("threaded", [False, True])
def test_an_error_in_the_room_ends_it_with_a_goodbye_and_is_raised_once(monkeypatch, threaded):
    network = Network(time.monotonic, "127.0.0.1", 0, threaded, discovery=False)
    host = network.host("Ann", ANN)
    guest, errors = network.join(host.invite, BO), []

    def until(condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline
            guest.poll()
            try:
                host.poll()
            except ZeroDivisionError as error:
                errors.append(error)

    usual = sys.getswitchinterval()
    try:
        until(lambda: len(names(guest)) == 2)
        monkeypatch.setattr(Room, "tick", lambda *_: 1 / 0)
        until(lambda: errors and guest.session.goodbye and host.session.goodbye)
    finally:
        host.close()
        guest.close()
        for thread in threading.enumerate():
            if thread.name in ("room", "goodbye"):
                thread.join()
    assert guest.session.goodbye is host.session.goodbye is Goodbye.HOST_LEFT
    assert len(errors) == 1 and is_free(host.port) and sys.getswitchinterval() >= usual


def test_a_room_can_be_opened_again_at_once_on_the_same_port():
    network = Network(time.monotonic, "127.0.0.1", 0, discovery=False)
    first = network.host("Ann", ANN)
    first.close()
    second = replace(network, port=first.port).host("Ann", ANN)
    second.close()
    second._thread.join()
    assert second.port == first.port


@pytest.fixture
def server():
    room = Room("Server", 64, bytes(8), 1)
    made = RoomServer(room, Identity.new(), "127.0.0.1", 0, time.monotonic, discovery=False)
    yield made
    made.close(Goodbye.SERVER_STOPPED)


def test_in_a_flood_the_port_is_read_between_polls():
    room = Room("Server", 64, bytes(8), 1)
    server = RoomServer(room, Identity.new(), "127.0.0.1", 0, lambda: 0.0, discovery=False)
    guest = Network(lambda: 0.0, "127.0.0.1", threaded=False).join(server.invite, BO)
    for _ in range(3):
        server.poll()
        guest.poll()
    with socket.socket(type=socket.SOCK_DGRAM) as stranger:
        for _ in range(40):
            stranger.sendto(b"junk", ("127.0.0.1", server.port))
        server.poll()
        stranger.sendto(b"more", ("127.0.0.1", server.port))
    server.wait(1)
    unread = [data for data, _, _ in server._port.receive()]
    guest.close()
    server.close(Goodbye.SERVER_STOPPED, linger=False)
    assert b"more" not in unread


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGUSR1")
@pytest.mark.parametrize("waker", ["signal", "packet", "thread"])
def test_an_empty_room_sleeps_until_something_wakes_it(server, waker):
    woken = threading.Event()

    def wake():
        woken.set()
        if waker == "signal":
            os.kill(os.getpid(), signal.SIGUSR1)
        elif waker == "thread":
            server.wake()
        else:
            with socket.socket(type=socket.SOCK_DGRAM) as caller:
                caller.sendto(b"hello", ("127.0.0.1", server.port))

    earlier = signal.signal(signal.SIGUSR1, lambda *_: None)
    server.wait(0)
    began, timer = time.monotonic(), threading.Timer(0.05, wake)
    timer.start()
    server.wait(30)
    assert woken.is_set() and time.monotonic() - began < 30
    timer.join()
    signal.signal(signal.SIGUSR1, earlier)


def test_a_computer_shows_each_room_another_badge_and_always_the_same_one(friends):
    def badge_in(host):
        guest = friends.add(friends.network.join(host.invite, BO, computer_key=b"key"))
        friends.until(lambda: len(names(host)) == 2)
        badge = list(host._server._room.guests)[-1].badge
        guest.close()
        friends.until(lambda: len(names(host)) == 1)
        return badge

    first, second = friends.host(), friends.host()
    assert badge_in(first) == badge_in(first) != badge_in(second)
