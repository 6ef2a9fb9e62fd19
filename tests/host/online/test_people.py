"""How a room tells its people apart, and how they change."""

from collections import Counter

import pytest

from eatgrow.host.online.telling_apart import spread_hue
from eatgrow.profile.checks import fitted_name
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.online.messages import (
    Answer,
    Choice,
    EndMatch,
    EndRound,
    Remove,
    RenewInvite,
    Start,
    ToLobby,
    ToRound,
    Wish,
    encode_request,
)
from eatgrow.protocol.online.people import tidy_name
from eatgrow.protocol.online.room_state import Emote, Emoted, Phase, Pinged
from eatgrow.protocol.spec import Person
from eatgrow.rules.geometry import Point
from tests.client.recordings import campaign_level
from tests.rooms import HandRoom, arena, names_in


@pytest.fixture
def hand():
    return HandRoom()


def teams_in(session):
    return [each.person.team for each in session.room.members]


FAMILY = "\u200d".join("👨👩👧👦")
CHARACTERS = ["W", "é", "e\u0301", "🇫🇷", FAMILY, "👍🏽", "❤️", "한", "\u1112\u1161\u11ab", "a\u200d"]


@pytest.mark.parametrize("character", CHARACTERS, ids=ascii)
def test_a_name_is_cut_where_the_games_own_field_cuts_it(character):
    assert tidy_name(character * 13) == fitted_name(character * 13) != character * 13


def test_names_are_cleaned_and_told_apart(hand):
    hand.join("hana", "Ha\u200bna", "", "\u3164 \u200b")
    hand.join("Bartholomew the Great", "Bartholomew", "\x1b[2J\u202eAnn\n")
    assert names_in(hand.host) == [
        "Hana", "hana 2", "Ha\u200bna 3", "P1", "P2", "Bartholomew", "Bartholome 2", "[2JAnn",
    ]  # fmt: skip


def test_the_room_itself_drops_looks_and_choices_that_the_game_lacks(hand):
    odd = Person("x" * 900, "../skin", "comet", hue=99, team=-1, handicap=7)
    hand.send(hand.join("Ann"), encode_request(Wish((odd,), False)))
    hand.start()
    assert hand.round_host.spec.people[1] == Person("x" * 12, hue=7)


def test_colours_are_spread_and_a_later_choice_is_kept(hand):
    guests = [hand.join(*[Person("Ann", hue=0)] * 4) for _ in range(2)]
    assert hand.join(Person("Bob", hue=6)).own[0].person.hue == 6
    assert len({each.person.hue for each in hand.host.room.members}) == 10
    guests[0].set_people([Person("Cy", hue=0), Person("Dee", hue=6)])
    hand.settle()
    assert [each.person.hue for each in guests[0].own] == [7, 6]


def test_teams_are_even_as_people_come_and_can_be_changed_except_during_a_match(hand):
    hand.host.choose(arena("teams"), 3)
    watchers = hand.join("Eye", "Spy", watching=True)
    guests = [hand.join(Person("Ann", team=0)) for _ in range(3)]
    watchers.set_watching(False)
    hand.settle()
    assert Counter(teams_in(hand.host)) == {0: 2, 1: 2, 2: 2}
    guests[0].set_people([Person("Ann", team=2)])
    hand.settle()
    hand.start(arena("teams"))
    assert guests[0].own[0].person.team == 2
    hand.host.end_round()
    guests[0].set_people([Person("Ann", team=1)])
    hand.settle()
    assert guests[0].own[0].person.team == 2


def test_a_server_evens_out_its_teams_for_each_match():
    hand = HandRoom((arena("teams"), 1))
    guests = [hand.join("Ann") for _ in range(4)]
    for guest in guests[1:3]:
        guest.leave()
    hand.play_out()
    assert teams_in(guests[0]) == [0, 0]
    hand.skip(12)
    assert teams_in(guests[0]) == [0, 1]


def test_people_keep_their_identity_when_others_at_their_computer_come_and_go(hand):
    guest = hand.join("Ann", "Bob", "Cy")
    _, bob, cy = (each.id for each in guest.own)
    guest.set_people([Person("Cy", "cat"), Person("Bob")])
    hand.settle()
    guest.set_people([Person("Cyrus", "cat"), Person("Bob")])
    hand.settle()
    assert [(each.id, each.person.name) for each in guest.own] == [(cy, "Cyrus"), (bob, "Bob")]


def test_one_more_at_a_computer_waits_until_the_room_has_a_place():
    hand = HandRoom(capacity=3)
    guest, other = hand.join("Ann"), hand.join("Bob")
    guest.set_people([Person("Ann"), Person("Cy")])
    hand.settle()
    assert len(guest.own) == 1
    other.leave()
    hand.skip(1)
    assert names_in(guest) == ["Hana", "Ann", "Cy"]


def test_a_quiet_room_sends_only_delays_and_a_restless_guest_costs_the_others_little(hand):
    guest, other = hand.join("Ann"), hand.join("Bob")
    hand.computers[guest].far_end.round_trip = 0.1234
    heard = hand.overhear(other)
    hand.wait(4.1)
    assert len(heard) == 2 and sum(map(len, heard)) < 30
    assert other.delays == {hand.host.computer: 0, guest.computer: 123, other.computer: 0}
    for count in range(180):
        guest.set_people([Person(f"Ann{count}")])
        hand.step()
    hand.skip(1)
    assert len(heard) < 40 and names_in(other)[1] == "Ann179"


HOST_ONLY = [
    Choice.of(arena(), 1), Start(), EndRound(), EndMatch(), ToLobby(), Answer(0, True), Remove(2),
    RenewInvite(),
]  # fmt: skip


@pytest.mark.parametrize(
    "messages",
    [
        *([encode_request(each)] for each in HOST_ONLY),
        [b"\xc1"],
        [encode_request(ToRound(0, bytes(5000)))],
        [encode_request(ToRound(0, b""))] * 301,
    ],
    ids=range(11),
)
def test_a_guest_who_oversteps_is_sent_away_and_nothing_else_changes(hand, messages):
    guest, other = hand.join("Ann"), hand.join("Bob")
    hand.send(guest, *messages)
    assert guest.goodbye is Goodbye.BROKE_PROTOCOL
    assert (names_in(other), other.room.phase, other.rounds) == (["Hana", "Bob"], Phase.LOBBY, 3)


@pytest.mark.parametrize(("size", "bursts"), [(1101, 1), (0, 10)])
def test_so_is_one_whose_datagrams_are_too_big_or_too_many(hand, size, bursts):
    guest = hand.join("Ann")
    for _ in range(bursts):
        for _ in range(200):
            hand.computers[guest].link.send_datagram(bytes(size))
        hand.step()
    assert guest.goodbye is Goodbye.BROKE_PROTOCOL


def test_everyone_sees_an_emote_and_mashing_the_key_costs_nothing(hand):
    guest = hand.join("Ann")
    for _ in range(120):
        for _ in range(10):
            guest.emote(guest.own[0].id, Emote.LAUGH)
        hand.step()
    assert hand.host.take_signals() == guest.take_signals() == [Emoted(1, Emote.LAUGH)] * 5
    assert guest.goodbye is None and guest.take_signals() == []


def test_the_room_drops_emotes_that_come_too_fast_or_in_anothers_name(hand):
    own, forged = (encode_request(Emoted(member, Emote.OOPS)) for member in (1, 0))
    hand.send(hand.join("Ann"), forged, *[own] * 50)
    assert hand.host.take_signals() == [Emoted(1, Emote.OOPS)] * 4


@pytest.mark.parametrize(
    ("contest", "hearers"),
    [(arena(), [0]), (arena("teams"), [0, 3]), (campaign_level(1), [0, 1, 2, 3, 4])],
    ids=["free-for-all", "teams", "level"],
)
def test_a_ping_reaches_only_the_team(hand, contest, hearers):
    guests = [hand.host, *map(hand.join, "ABC"), hand.join("Eye", watching=True)]
    hand.start(contest)
    hand.host.ping(0, Point(-50, 700))
    guests[4].ping(4, Point(5, 5))
    hand.send(guests[1], encode_request(Pinged(1, 30_000, 0)))
    heard = [each.take_signals() for each in guests]
    assert heard == [[Pinged(0, 0, 700)] * (index in hearers) for index in range(5)]


@pytest.mark.parametrize("hue", range(12))
def test_a_colour_that_the_room_picks_is_not_next_to_a_taken_one(hue):
    people = [Person(hue=hue)]
    for _ in range(5):
        people.append(Person(hue=spread_hue(hue, people)))
    assert all((each.hue - hue) % 12 not in (11, 0, 1) for each in people[1:3])
    assert len({each.hue // 2 for each in people}) == 6
