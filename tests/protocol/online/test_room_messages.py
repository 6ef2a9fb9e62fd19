"""Nothing that a stranger sends can crash a room or a session, or leave either in a muddle."""

import math
from contextlib import suppress
from functools import cache
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack, structs

from eatgrow.client.online.connection import Connection
from eatgrow.client.online.known_room import KnownRoom
from eatgrow.client.online.session import MAX_SIGNALS, Session
from eatgrow.protocol.blocks import pack, unpack
from eatgrow.protocol.contests import Arena, Classic
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.online import messages
from eatgrow.protocol.online.inputs import CONTROLS, HEADER
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.online.memory_link import memory_links
from eatgrow.protocol.online.room_state import Emote, Emoted, Phase, Pinged
from eatgrow.protocol.spec import Person
from eatgrow.rules.ranges import MAX_COUNT
from eatgrow.rules.text import first_unsafe
from eatgrow.ui.features.together import match_text
from tests.rooms import SECRET, HandRoom, arena, names_in

ODD_VALUES = [
    None, True, False, -1, 0, 1, 2, 3, 63, 399, 2**40, 0.5, float("nan"), float("inf"), "",
    "\x1b[2J", "lobby", "playing", "results", "x" * 2000, b"", b"\xc1", [], [0], {}, {7: 7},
]  # fmt: skip
WISH = messages.Wish((Person("Zoë", "cat", hue=3, team=1), Person()), False)
HELLO = messages.Hello(WISH, SECRET, badge=b"badge")
REQUESTS = [WISH, messages.ToRound(1, b"\x01"), Emoted(1, Emote.HELLO), Pinged(1, 5.0, 7.0)]
BULLETIN_TAG = 14
SEEDS = st.integers(0, 2**32)


def twisted(value, rng):
    """Returns a message's plain data with one part replaced, dropped or doubled."""
    if not (isinstance(value, list | dict) and value and rng.random() < 0.9):
        return rng.choice(ODD_VALUES)
    value = value.copy()
    key = rng.choice(list(value)) if isinstance(value, dict) else rng.randrange(len(value))
    if (fate := rng.random()) < 0.08:
        del value[key]
    elif fate < 0.16 and isinstance(value, dict):
        value[rng.choice([0, 1, 4, 99, -1])] = value[key]
    elif fate < 0.16:
        value.append(value[key])
    else:
        value[key] = twisted(value[key], rng)
    return value


def twisted_message(message, rng):
    plain = msgpack.decode(message)
    if plain[0] == BULLETIN_TAG:
        return msgpack.encode([BULLETIN_TAG, pack(twisted(unpack(plain[1], list, 10**6), rng))])
    return msgpack.encode(twisted(plain, rng))


@cache
def honest_notices():
    """Returns what a guest is sent from its welcome, through a round's results, to the lobby."""
    hand = HandRoom()
    link, far_end = memory_links()
    hand.room.connect(far_end)
    link.send(messages.encode_hello(HELLO))
    hand.settle()
    hand.start(arena("teams"))
    hand.host.emote(0, Emote.OOPS)
    hand.join("Late").leave()
    for order in (hand.host.end_round, hand.host.end_match, hand.host.to_lobby):
        hand.settle()
        order()
    hand.settle()
    sent = link.receive()
    return [each for each in sent if type(messages.decode_notice(each)) is not messages.FromRound]


def listener():
    """Returns a session that has said hello, and a way to tell it something."""
    link, far_end = memory_links()
    session = Session(lambda: link, SECRET, WISH.people)
    session.tick(0)

    def tell(*notices):
        for each in notices:
            far_end.send(each)
        session.tick(0)

    return session, tell


def check_what_is_shown(session):
    for member in session.room.members if session.room else ():
        person = member.person
        assert person.name and not first_unsafe(person.name) and person.shown_hue in range(12)
        assert member.number is None or session.match.people[member.number]
        assert member.seat is None or session.round.frame.cast[member.seat]
    if session.room and session.room.phase is Phase.RESULTS:
        match, outcome = session.match, next(iter(session.outcomes.values()))
        assert all(session.outcomes[number].finish for number in match.latest)
        assert match_text.verdict(match) and match_text.round_winner(match, outcome)
        assert len(match_text.awards(match)) == len(match.people)


def test_an_honest_room_is_followed_through_every_phase():
    (session, tell), phases = listener(), set()
    for notice in honest_notices():
        tell(notice)
        check_what_is_shown(session)
        phases.add(session.room and session.room.phase)
    assert session.stage is Connection.CONNECTED and phases == {None, *Phase}


@settings(max_examples=40)
@given(SEEDS)
def test_a_hostile_host_can_only_end_a_session(seed):
    rng, notices = Random(seed), list(honest_notices())
    index = rng.randrange(len(notices))
    if rng.random() < 0.2:
        notices.insert(rng.randrange(len(notices)), notices[index])
    else:
        notices[index] = twisted_message(notices[index], rng)
    session, tell = listener()
    for notice in notices:
        tell(notice)
        check_what_is_shown(session)
    assert session.goodbye in (None, Goodbye.BROKE_PROTOCOL)


def test_a_hostile_host_cannot_make_a_session_grow():
    session, tell = listener()
    welcome, first, *_ = honest_notices()
    tell(welcome, first, *[messages.encode_notice(Emoted(0, Emote.OOPS))] * 1000)
    assert len(session.take_signals()) == MAX_SIGNALS
    bulletin = messages.decode_notice(first)
    for number in range(10, 30):
        more = (structs.replace(bulletin.members[0], id=number, computer=number),)
        tell(messages.encode_notice(structs.replace(bulletin, members=more)))
    assert (session.goodbye, len(session.room.members)) == (Goodbye.BROKE_PROTOCOL, 16)


def test_a_bulletin_that_unpacks_to_too_much_is_refused():
    bulletin = messages.decode_notice(honest_notices()[1])
    bomb = structs.replace(bulletin, outcomes={0: bytes(1_000_000)})
    with pytest.raises(Unreadable):
        messages.decode_notice(messages.encode_notice(bomb))


@pytest.mark.parametrize("padding", [0, 500_000])
def test_a_flood_of_valid_bulletins_is_read_a_little_at_a_time_and_then_ends_the_stay(padding):
    (session, tell), (welcome, first, *_) = listener(), honest_notices()
    padded = structs.replace(messages.decode_notice(first), outcomes={0: bytes(padding)})
    tell(welcome, first)
    with patch("eatgrow.client.online.session.KnownRoom", side_effect=KnownRoom) as read:
        tell(*[messages.encode_notice(padded)] * 3000)
        assert 0 < read.call_count <= (1 if padding else 24) and session.goodbye is None
        for _ in range(70):
            tell()
    assert session.goodbye is Goodbye.BROKE_PROTOCOL


def test_a_backlog_is_read_to_its_end_before_the_goodbye_that_follows_it():
    hand = HandRoom()
    guest = hand.join("Ann")
    del hand.computers[guest]  # Its window has stalled.
    for _ in range(60):
        hand.join("Bob").leave()
    hand.join("Last")
    hand.room.close(Goodbye.HOST_LEFT)
    for _ in range(5):
        guest.tick(hand.now)
    assert (names_in(guest), guest.goodbye) == (["Hana", "Ann", "Last"], Goodbye.HOST_LEFT)


def odd_controls(rng):
    """Returns a datagram that is well formed, or nearly so, with values that no game sends."""
    seats, count = rng.choice([2] * 18 + [1, 0]), rng.choice([1, 2, 30] * 6 + [31])
    newest = rng.choice([count, count + 1, 500, MAX_COUNT] * 5 + [2**32 - 1])
    aims = [0, 1e-7, -65504, 65504, 300, *[float("inf"), float("nan")] * (rng.random() < 0.1)]
    rows = [(*rng.choices(aims, k=2), rng.randrange(4)) for _ in range(seats * count)]
    return HEADER.pack(1, seats, newest) + b"".join(CONTROLS.pack(*row) for row in rows)


def hostile_visit(hand, rng):
    """Returns whether it got in, and was still in at its end."""
    link, far_end = memory_links()
    hand.room.connect(far_end)
    hello, start = messages.encode_hello(HELLO), len(messages.HELLO_MARK) + 2
    link.send(rng.choice([hello, hello, hello[:start] + twisted_message(hello[start:], rng)]))
    hand.step()
    member = hand.room.guests.people[-1].id
    requests = [
        structs.replace(WISH, watching=rng.random() < 0.5),
        messages.ToRound(1, msgpack.encode([rng.randrange(5)])),
        Emoted(member, Emote.HELLO),
        Pinged(member, 5.0, 7.0),
    ]
    for _ in range(3):
        link.send_datagram(odd_controls(rng))
        if rng.random() < 0.5:
            request = messages.encode_request(rng.choice(requests))
            link.send(rng.choice([request, twisted_message(request, rng)]))
        hand.step()
    stayed = link.is_open and bool(link.receive())
    link.close(Goodbye.LEFT)
    return stayed


@pytest.mark.parametrize("mode", ["teams", "survival"])
def test_hostile_guests_can_only_get_themselves_sent_away(mode):
    rng, hand = Random(mode), HandRoom()
    hand.start(arena(mode, bots=mode == "survival"))
    stayed = 0
    for _ in range(48):
        stayed += hostile_visit(hand, rng)
        assert all(math.isfinite(each.x + each.y + each.mass) for each in hand.world.contestants)
    assert 6 < stayed < 42 and hand.host.room.phase is Phase.PLAYING
    hand.host.end_round()
    hand.step()
    assert names_in(hand.host) == ["Hana"] and hand.host.room.phase is Phase.RESULTS
    check_what_is_shown(hand.host)


@settings(max_examples=20)
@given(SEEDS)
def test_each_decoder_gives_a_message_or_refuses_the_bytes(seed):
    rng = Random(seed)
    requests = [*REQUESTS, messages.Choice.of(arena(), 3), messages.Answer(1, True)]
    for decode, samples in (
        (messages.decode_hello, [messages.encode_hello(HELLO)]),
        (lambda data: messages.decode_request(data, True), map(messages.encode_request, requests)),
        (messages.decode_notice, honest_notices()),
    ):
        for sample in samples:
            decode(sample)
            data, at = bytearray(sample), rng.randrange(len(sample))
            data[at : at + rng.randrange(3)] = rng.randbytes(rng.randrange(3))
            with suppress(Unreadable):
                decode(bytes(data))


@pytest.mark.parametrize("contest", [Classic(), Arena("pond", mode="league")], ids=range(2))
def test_a_contest_that_together_does_not_play_cannot_be_chosen(contest):
    with pytest.raises(Unreadable):
        messages.Choice.of(contest, 1).contest()
