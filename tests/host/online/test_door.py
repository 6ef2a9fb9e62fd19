"""Who gets into a room, and what everyone else is told."""

import pytest

from eatgrow.client.online.connection import Connection
from eatgrow.host.online.door import MAX_CALLERS
from eatgrow.host.online.news import Move
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.online.memory_link import memory_links
from eatgrow.protocol.online.messages import HELLO_MARK, VERSION, Hello, Wish, encode_hello
from eatgrow.protocol.spec import Person
from tests.rooms import SECRET, HandRoom, arena, names_in

HELLO = encode_hello(Hello(Wish((Person("Ann"),), False), SECRET))
KNOCK = encode_hello(Hello(Wish((Person("Ann"),), False), None))


@pytest.fixture
def hand():
    return HandRoom()


def call(hand, *messages):
    link, far_end = memory_links("10.9.9.9")
    hand.room.connect(far_end)
    for message in messages:
        link.send(message)
    hand.settle()
    return link


def test_the_invite_lets_people_in_and_everyone_knows_the_same_room(hand):
    guest = hand.join("Ann", "Bob")
    assert guest.stage is Connection.CONNECTED and guest.room == hand.host.room
    assert [(each.person.name, each.is_host) for each in guest.room.members] == [
        ("Hana", True),
        ("Ann", False),
        ("Bob", False),
    ]
    assert (hand.host.is_host, guest.is_host, len(guest.own)) == (True, False, 2)
    guest.leave()
    hand.settle()
    assert [(each.move, each.name) for each in hand.room.take_news()][1:] == [
        (Move.JOINED, "Ann"),
        (Move.JOINED, "Bob"),
        (Move.LEFT, "Ann"),
        (Move.LEFT, "Bob"),
    ]
    assert names_in(hand.host) == ["Hana"] and hand.room.take_news() == []


@pytest.mark.parametrize(
    ("messages", "goodbye"),
    [
        ([HELLO.replace(SECRET, b"8 secreT")], Goodbye.WRONG_INVITE),
        ([HELLO_MARK + (VERSION + 1).to_bytes(2) + b"\xc1" * 9000, b"more"], Goodbye.HOST_IS_OLDER),
        ([HELLO_MARK + (VERSION - 1).to_bytes(2)], Goodbye.HOST_IS_NEWER),
        ([b"GET / HTTP/1.1"], Goodbye.BROKE_PROTOCOL),
        ([HELLO[:-3]], Goodbye.BROKE_PROTOCOL),
        ([HELLO, HELLO], Goodbye.BROKE_PROTOCOL),
        ([KNOCK, HELLO], Goodbye.BROKE_PROTOCOL),
        ([encode_hello(Hello(Wish((Person(),) * 5, False), SECRET))], Goodbye.BROKE_PROTOCOL),
        ([encode_hello(Hello(Wish((Person(),), False), SECRET, b"guess"))], Goodbye.SEAT_EXPIRED),
    ],
    ids=range(9),
)
def test_a_caller_who_is_refused_is_told_only_why(hand, messages, goodbye):
    link = call(hand, *messages)
    assert (link.goodbye, link.receive(), hand.room.people) == (goodbye, [], 1)


def test_silent_callers_are_limited_in_time_and_number_and_hear_nothing(hand):
    hand.start()
    links = [memory_links() for _ in range(MAX_CALLERS + 1)]
    for _, far_end in links:
        hand.room.connect(far_end)
    hand.step(5)
    hand.skip(4.5)
    assert [link.goodbye for link, _ in links] == [None] * MAX_CALLERS + [Goodbye.BUSY]
    hand.skip(0.6)
    assert {link.goodbye for link, _ in links[:-1]} == {Goodbye.BROKE_PROTOCOL}
    assert not any(link.receive() or link.receive_datagrams() for link, _ in links)


def test_a_full_room_counts_watchers_kept_seats_and_each_person_at_a_computer():
    hand = HandRoom(capacity=4)
    hand.join("Watcher", watching=True)
    hand.cut_off(absent := hand.join("Absent"))
    assert hand.join("Ann", "Bob").goodbye is Goodbye.ROOM_FULL
    assert hand.join("Ann").stage is Connection.CONNECTED
    assert hand.join("Bob", secret=None).goodbye is Goodbye.ROOM_FULL
    hand.restore(absent)
    assert absent.stage is Connection.CONNECTED


def test_a_knock_waits_for_the_host_and_is_told_nothing_until_the_yes(hand):
    guest, link = hand.join("Guest"), call(hand, KNOCK)
    hand.skip(10)
    (knock,) = hand.host.knocks
    assert (knock.names, knock.address, link.receive()) == (("Ann",), "10.9.9.9", [])
    assert guest.knocks == ()
    hand.host.answer(knock.computer, True)
    hand.settle()
    assert names_in(hand.host) == ["Hana", "Guest", "Ann"] and hand.host.knocks == ()


def test_a_yes_does_not_overfill_the_room():
    hand = HandRoom(capacity=2)
    first, second = (hand.join(name, secret=None) for name in ("Ann", "Bob"))
    assert first.stage is Connection.KNOCKING
    for knock in hand.host.knocks:
        hand.host.answer(knock.computer, True)
    hand.settle()
    assert (first.stage, second.goodbye) == (Connection.CONNECTED, Goodbye.ROOM_FULL)
    assert first.secret is None, "it was never given the invite"


def test_a_knock_that_is_not_answered_or_is_withdrawn_goes_away(hand):
    patient, hasty = (hand.join(name, secret=None) for name in ("Ann", "Bob"))
    hasty.leave()
    hand.skip(29)
    assert [knock.names for knock in hand.host.knocks] == [("Ann",)]
    hand.skip(1)
    assert (patient.goodbye, hand.host.knocks) == (Goodbye.UNANSWERED, ())


def test_after_a_no_the_host_is_left_in_peace_for_a_minute(hand):
    caller = hand.join("Pest", secret=None, address="10.1.1.1")
    hand.host.answer(hand.host.knocks[0].computer, False)
    hand.skip(59)
    again = hand.join("Pest", secret=None, address="10.1.1.1")
    assert (caller.goodbye, again.goodbye, hand.host.knocks) == (*[Goodbye.DECLINED] * 2, ())
    hand.skip(1)
    assert hand.join("Pest", secret=None, address="10.1.1.1").stage is Connection.KNOCKING


def test_knocks_are_limited_from_one_address_at_once_and_in_all(hand):
    def rings(address=None):
        caller = hand.join("Pest", secret=None, address=address)
        caller.leave()
        return caller.goodbye is not Goodbye.BUSY

    assert [rings("10.1.1.1") for _ in range(4)] == [True, True, True, False]
    assert sum(rings() for _ in range(20)) == 17
    hand.skip(60)
    addresses = ["10.1.1.1", "10.1.1.1", None, None, None, None]
    waiting = [hand.join("Ann", secret=None, address=each) for each in addresses]
    assert [each.goodbye is Goodbye.BUSY for each in waiting] == [0, 1, 0, 0, 0, 1]


def test_a_server_has_nobody_to_answer_a_knock():
    assert HandRoom((arena(), 1)).join("Ann", secret=None).goodbye is Goodbye.WRONG_INVITE


def test_someone_who_is_removed_has_no_way_back(hand):
    pest, neighbour = (hand.join(name, address="10.1.1.1") for name in ("Pest", "Neighbour"))
    hand.cut_off(pest)
    waiting = hand.join("Pest", secret=None, address="10.1.1.1")
    hand.host.remove(pest.computer)
    hand.restore(pest, "10.2.2.2")
    assert (pest.goodbye, waiting.goodbye) == (Goodbye.REMOVED, Goodbye.REMOVED)
    assert hand.join("Pest", address="10.2.2.2").goodbye is Goodbye.WRONG_INVITE
    assert hand.join("Pest", secret=None, address="10.1.1.1").goodbye is Goodbye.REMOVED
    hand.join("Friend", secret=hand.host.secret, address="10.1.1.1")
    assert names_in(neighbour) == ["Hana", "Neighbour", "Friend"] and neighbour.secret == SECRET


@pytest.mark.parametrize("address", ["127.0.0.1", "::1", "::ffff:127.0.0.1"])
def test_copies_of_the_game_on_the_hosts_computer_do_not_answer_for_each_other(hand, address):
    hand.host.remove((pest := hand.join("Pest", address=address)).computer)
    callers = [hand.join(name, secret=None, address=address) for name in ("Ann", "Bob")]
    assert pest.goodbye is Goodbye.REMOVED
    assert [each.stage for each in callers] == [Connection.KNOCKING] * 2


def test_the_host_cannot_remove_themselves_or_someone_who_has_gone(hand):
    hand.host.remove(hand.host.computer)
    hand.host.remove(99)
    hand.settle()
    assert (hand.host.stage, hand.room.secret) == (Connection.CONNECTED, SECRET)


def test_renewing_the_invite_drops_nobody(hand):
    present, absent = hand.join("Ann"), hand.join("Bob")
    hand.cut_off(absent)
    hand.host.renew_invite()
    hand.restore(absent)
    assert hand.join("Cy").goodbye is Goodbye.WRONG_INVITE
    hand.join("Dee", secret=hand.host.secret)
    assert names_in(present) == names_in(absent) == ["Hana", "Ann", "Bob", "Dee"]


def test_when_the_host_goes_everyone_is_told_and_keeps_what_they_saw(hand):
    guest, knocker = hand.join("Ann"), hand.join("Bob", secret=None)
    hand.start()
    hand.host.leave()
    hand.settle()
    assert {guest.goodbye, knocker.goodbye, hand.join("Cy").goodbye} == {Goodbye.HOST_LEFT}
    assert guest.stage is Connection.ENDED and guest.round and len(guest.room.members) == 2
