"""Rooms that listen on every address, so only in namespaces of the test's own."""

from contextlib import closing
from itertools import count

import pytest

from eatgrow.client.online.connection import Connection
from eatgrow.net.discovery import NearbyRoom
from eatgrow.net.invite import Invite
from eatgrow.net.network import Network
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.spec import Person
from tests.labs import open_lab

ANN, BO = [Person(name="Ann")], [Person(name="Bo")]

lab = pytest.fixture(open_lab)


class Neighbours:
    def __init__(self, lab, **families):
        self.lab, self.now, self.polled = lab, 0.0, []
        lan = lab.lan(**families)
        self.host, self.guest = lan.computer(), lan.computer()

    def open(self, computer, make, listen=None):
        with computer.entered():
            made = make(Network(lambda: self.now, listen, threaded=False))
        self.polled.append((computer, self.lab.enter_context(closing(made))))
        return made

    def room(self, listen=None):
        return self.open(self.host, lambda network: network.host("Ann", ANN), listen)

    def join(self, room):
        return self.open(self.guest, lambda network: network.join(room, BO)).session

    def until(self, condition):
        for frame in count():
            if condition():
                return
            assert frame < 2000
            self.now += 1 / 200
            for computer, each in self.polled:
                with computer.entered():
                    each.poll()


def only_at(host, invite):
    return Invite(((host, invite.addresses[0][1]),), invite.fingerprint, invite.secret)


def test_a_host_answers_from_whichever_of_its_addresses_was_dialled(lab):
    street = Neighbours(lab, ipv4="10.0.0", ipv6="fd00:7")
    street.host.ip("address add 10.0.0.9/24 dev eth0", "address add fd00:7::9/64 dev eth0 nodad")
    invite = street.room().invite
    hosts = ("10.0.0.1", "10.0.0.9", "fd00:7::1", "fd00:7::9")
    sessions = [street.join(only_at(host, invite)) for host in hosts]
    street.until(lambda: all(each.stage is Connection.CONNECTED for each in sessions))


@pytest.mark.parametrize("lacking", ["ipv4", "ipv6"])
def test_a_room_is_found_and_knocked_at_with_one_kind_of_address(lab, lacking):
    street = Neighbours(lab, **{lacking: False})
    hosting, finder = street.room(), street.open(street.guest, Network.look_nearby)
    street.until(lambda: finder.rooms)
    assert (finder.rooms[0].name, finder.rooms[0].needs_invite) == ("Ann", False)
    street.join(finder.rooms[0])
    street.until(lambda: hosting.session.knocks)


def test_someone_from_another_network_needs_the_invite_and_cannot_knock(lab):
    street = Neighbours(lab, ipv4="10.0.0", ipv6=False)
    street.guest.ip("address flush dev eth0", "address add 10.0.1.2/24 dev eth0")
    for computer in (street.host, street.guest):
        computer.ip("route add default dev eth0")
    invite = street.room().invite
    stranger = street.join(NearbyRoom("Ann", 1, 16, False, invite.addresses, invite.fingerprint))
    friend = street.join(invite)
    street.until(lambda: stranger.goodbye and friend.stage is Connection.CONNECTED)
    assert stranger.goodbye is Goodbye.WRONG_INVITE


def test_a_room_on_loopback_is_neither_seen_nor_reached(lab):
    street = Neighbours(lab)
    invite = street.room("127.0.0.1").invite
    finder = street.open(street.guest, Network.look_nearby)
    session = street.join(only_at(street.host.ipv4, invite))
    street.until(lambda: street.now > 1.5)
    assert (finder.rooms, session.goodbye) == ([], Goodbye.NOBODY_LISTENS)
    assert [host for host, _ in invite.addresses] == ["127.0.0.1"]


def test_an_address_off_every_network_has_no_route(lab):
    street = Neighbours(lab, ipv4="10.0.0")
    session = street.join(only_at("10.0.1.1", street.room().invite))
    street.until(lambda: session.goodbye is Goodbye.NO_ROUTE)
