import os
import select
import socket
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eatgrow.net.discovery import Advert, Beacon, Finder, beacon, finder, packets
from eatgrow.protocol.online.link import Goodbye
from eatgrow.rules.text import strip_unsafe
from tests.labs import open_lab

VERSION = 5
ADVERT = Advert(VERSION, bytes(16), 4000, "Ann", 3, 16, False)
NONCE = bytes(packets.NONCE_BYTES)
GROUP = packets.GROUPS[4], packets.PORT

lab = pytest.fixture(open_lab)


class Street:
    """Beacons and finders on a hand clock, each polled on its own computer."""

    def __init__(self, lab):
        self.lab, self.now, self.beacons, self.finders = lab, 0.0, [], []

    def room(self, computer, listen=None, **changes):
        advert = ADVERT._replace(**{"fingerprint": os.urandom(16)} | changes)
        with computer.entered():
            made = self.lab.enter_context(closing(Beacon(lambda: advert, listen)))
        self.beacons.append((computer, made))
        return made

    def finder(self, computer, listen=None):
        made = self.lab.enter_context(closing(Finder(lambda: self.now, VERSION, listen)))
        self.finders.append((computer, made))
        return made

    def socket(self, computer, ip):
        with computer.entered():
            made = self.lab.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        made.bind((ip, 0))
        made.settimeout(10)
        return made

    def wait(self, seconds=3):
        for _ in range(seconds * 2):
            self.now += 0.5
            for computer, each in self.finders:
                with computer.entered():
                    each.poll()
            select.select([s for _, each in self.beacons for s in each.sockets], [], [], 0.002)
            for computer, each in self.beacons:
                with computer.entered():
                    each.poll(self.now)


@pytest.fixture
def street(lab):
    return Street(lab)


def names(seeker):
    return sorted(room.name for room in seeker.rooms)


def waiting_packets(receiver):
    received = []
    while select.select([receiver], [], [], 0)[0]:
        received.append(receiver.recv(2000))
    return received


@pytest.mark.parametrize(("ipv4", "ipv6"), [(True, False), (False, True), (True, True)])
def test_a_room_appears_once_and_goes_when_it_closes(lab, street, ipv4, ipv6):
    lan = lab.lan(ipv4, ipv6)
    host, seeker = lan.computer(), street.finder(lan.computer())
    room = street.room(host)
    street.wait()
    (found,) = seeker.rooms
    assert (found.name, found.people, found.capacity, found.mismatch) == ("Ann", 3, 16, None)
    usual = [(ip, 4000) for ip in (host.ipv4, host.ipv6) if ip]
    assert list(found.addresses[: len(usual)]) == usual
    assert ["%" in ip for ip, _ in found.addresses[len(usual) :]] == [True] * ipv6

    room.close()
    street.wait(2)
    assert seeker.rooms == [found]  # A few lost packets do not make the list flicker.
    street.wait(4)
    assert seeker.rooms == []


def test_rooms_share_a_computer_and_each_is_seen_only_where_it_listens(lab, street):
    one, other = lab.lan(), lab.lan()
    host = one.computer()
    other_ipv4, other_ipv6 = other.plug(host)
    places = {"all": None, "one": host.ipv4, "4": other_ipv4, "6": other_ipv6, "own": "127.0.0.1"}
    for name, listen in places.items():
        street.room(host, listen, name=name)
    seekers = [street.finder(computer) for computer in (one.computer(), other.computer(), host)]
    narrow = street.finder(host, "127.0.0.1")
    street.wait()
    assert list(map(names, seekers)) == [["all", "one"], ["4", "6", "all"], sorted(places)]
    assert names(narrow) == ["all", "own"]


@pytest.mark.parametrize("listen", ["127.0.0.1", "::1"])
def test_on_loopback_every_socket_is_bound_there(lab, street, listen):
    computer = lab.lan().computer()
    street.room(computer, listen, name="a")
    street.room(computer, listen, name="b")
    seeker = street.finder(computer, listen)
    street.wait()
    assert names(seeker) == ["a", "b"]
    bound = [line.split()[3] for line in computer.run("ss", "-Huan").splitlines()]
    assert [place.rpartition(":")[0].strip("[]") for place in bound] == [listen] * 3


def test_a_network_that_is_plugged_in_later_is_noticed(lab, street):
    host, guest, lan = lab.computer(), lab.computer(), lab.lan()
    street.room(host)
    seeker = street.finder(guest)
    street.wait()
    lan.plug(host)
    lan.plug(guest)
    street.wait(packets.RESCAN_SECONDS + 2)
    assert names(seeker) == ["Ann"]


def test_a_room_of_another_version_is_shown_as_such(lab, street):
    computer = lab.computer()
    for version in (VERSION - 1, VERSION + 1):
        street.room(computer, version=version)
    seeker = street.finder(computer)
    street.wait()
    assert {room.mismatch for room in seeker.rooms} == {
        Goodbye.HOST_IS_OLDER,
        Goodbye.HOST_IS_NEWER,
    }


def test_a_copied_fingerprint_does_not_rename_a_room(lab, street):
    lan = lab.lan(ipv6=False)
    street.room(lan.computer(), fingerprint=bytes(16))
    seeker = street.finder(lan.computer())
    street.wait()
    street.room(lan.computer(), fingerprint=bytes(16), name="Eve")
    street.wait()
    assert names(seeker) == ["Ann"]


def test_a_beacon_answers_only_whole_questions_from_neighbours_and_not_too_many(lab, street):
    lan = lab.lan(ipv6=False)
    host, other = lan.computer(), lan.computer()
    other.ip("address add 10.9.9.9/32 dev eth0", "address add 192.168.1.99/24 dev eth0")
    host.ip(f"route add default via {other.ipv4}")
    room = street.room(host)
    stranger, noisy, quiet = (
        street.socket(other, ip) for ip in ("10.9.9.9", "192.168.1.99", other.ipv4)
    )
    question = packets.encode_question(NONCE)
    stranger.sendto(question, GROUP)
    for _ in range(beacon.ANSWERS_TO_ONE_ADDRESS * 2):
        noisy.sendto(question, GROUP)
    for packet in (b"", question[:-1], packets.encode_answer(NONCE, ADVERT), question):
        quiet.sendto(packet, GROUP)
    while select.select(room.sockets, [], [], 0.02)[0]:
        room.poll(0)
    assert len(quiet.recv(2000)) <= len(question)
    counts = [len(waiting_packets(each)) for each in (stranger, noisy, quiet)]
    assert counts == [0, beacon.ANSWERS_TO_ONE_ADDRESS, 0]


def test_false_rooms_fill_only_so_much_of_the_list(lab, street):
    computer = lab.computer()
    with computer.entered():
        ear = lab.enter_context(socket.socket(type=socket.SOCK_DGRAM))
    ear.bind(("127.0.0.1", packets.PORT))
    seeker = street.finder(computer, "127.0.0.1")
    street.wait(1)
    question, asker = ear.recvfrom(2000)
    nonce = packets.decode_question(question)

    def flood(ip, nonce):
        liar = street.socket(computer, ip)
        for _ in range(40):
            advert = ADVERT._replace(fingerprint=os.urandom(16))
            liar.sendto(packets.encode_answer(nonce, advert), asker)
        with computer.entered():
            seeker.poll()
        return len(seeker.rooms)

    assert flood("127.0.0.2", NONCE) == 0
    assert flood("127.0.0.2", nonce) == finder.ROOMS_AT_ONE_ADDRESS
    assert max(flood(f"127.0.0.{n}", nonce) for n in range(3, 9)) == finder.MOST_ROOMS


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Zoë", "Zoë"), ("a\x1b[2J\u202eb", "a[2Jb"), ("a" + "é" * 99, "a" + "é" * 47)],
)
def test_a_name_arrives_as_plain_text_of_limited_length(name, shown):
    answer = packets.encode_answer(NONCE, ADVERT._replace(name=name))
    assert packets.decode_answer(answer, NONCE) == ADVERT._replace(name=shown)


@given(st.binary(min_size=packets.ANSWER.size - 20, max_size=packets.ANSWER.size))
def test_any_answer_is_dropped_or_within_range(junk):
    if advert := packets.decode_answer(packets.ANSWER_MARK + NONCE + junk, NONCE):
        assert advert.port and 0 <= advert.people <= advert.capacity > 0
        assert advert.name == strip_unsafe(advert.name)
