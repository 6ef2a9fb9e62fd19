"""A session that is cut off gets its seats back by itself."""

import pytest

from eatgrow.client.online.connection import Connection
from eatgrow.client.online.session import Session
from eatgrow.host.online.news import Move
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.online.memory_link import memory_links
from eatgrow.protocol.online.room_state import Phase
from eatgrow.protocol.spec import Person
from eatgrow.rules.geometry import gap
from tests.rooms import SECRET, HandRoom, arena, names_in


@pytest.fixture
def hand():
    return HandRoom()


@pytest.fixture
def guest(hand):
    guest = hand.join("Ann", "Bob")
    hand.start()
    return guest


def test_it_comes_back_from_a_new_address_to_the_same_members_seats_and_round(hand, guest):
    own, source = guest.own, guest.round
    hand.cut_off(guest)
    hand.skip(58)
    assert (guest.stage, guest.seconds_to_return) == (Connection.RECONNECTING, 2)
    assert [each.cut_off for each in hand.host.room.members] == [False, True, True]
    hand.restore(guest, "10.7.7.7")
    hand.wait(0.5)
    assert (guest.stage, guest.own, guest.round) == (Connection.CONNECTED, own, source)
    assert source.seats == (1, 2) and source.frame.age > hand.world.age - 20
    assert hand.room.take_news()[-1][:3] == (Move.RETURNED, "Bob", "10.7.7.7")


def test_it_comes_back_before_the_room_has_noticed(hand, guest):
    computer, own = hand.computers[guest], guest.own
    room_side = hand.room.guests.by_computer[guest.computer]
    room_side.link, _ = stale, _ = memory_links()
    computer.link.close(Goodbye.CUT_OFF)
    hand.skip(0.1)
    assert (guest.stage, guest.own, stale.is_open) == (Connection.CONNECTED, own, False)
    assert names_in(hand.host) == ["Hana", "Ann", "Bob"]


def test_it_comes_back_to_the_results_that_it_missed(hand, guest):
    source = guest.round
    hand.world.roster[1].largest.set_mass(100**2)
    hand.cut_off(guest)
    hand.play_out()
    hand.restore(guest)
    hand.wait(0.5)
    assert guest.room.phase is Phase.RESULTS and guest.round is source and source.is_over
    assert source.outcome(1).won and guest.match.totals()[1] == 3 and 9 < guest.next_in < 11


def test_it_comes_back_to_a_later_round_with_its_points(hand, guest):
    source = guest.round
    hand.world.roster[1].largest.set_mass(100**2)
    hand.cut_off(guest)
    hand.play_out()
    hand.skip(12)
    hand.restore(guest)
    assert guest.round is not source and guest.round.seats == (1, 2)
    assert guest.match.totals()[guest.own[0].number] == 3


def test_it_comes_back_to_the_lobby_with_what_it_changed_meanwhile(hand, guest):
    hand.cut_off(guest)
    hand.host.to_lobby()
    guest.set_people([Person("Bob")])
    hand.restore(guest)
    assert (guest.round, guest.match, names_in(guest)) == (None, None, ["Hana", "Bob"])


def test_a_bot_takes_an_absent_persons_cell_away_from_danger(hand, guest):
    hunter, prey = (hand.world.roster[seat] for seat in (0, 1))
    hunter.largest.set_mass(90**2)
    hunter.largest.x, hunter.largest.y = prey.x + 190, prey.y
    hunter.shield = prey.shield = 0
    hand.cut_off(guest)
    hand.wait(1)
    assert gap(hunter.largest, prey.largest) > 150 and len(prey.cells) == 1


def test_after_a_minute_of_tries_it_gives_up_and_the_seats_are_freed(hand, guest):
    hand.host.to_lobby()
    hand.cut_off(guest)
    links = set()
    for _ in range(120):
        links.add(hand.computers[guest].link)
        hand.skip(0.5)
    assert (guest.stage, guest.goodbye, len(links)) == (Connection.ENDED, Goodbye.CUT_OFF, 60)
    hand.skip(5)
    assert names_in(hand.host) == ["Hana"]
    assert hand.room.take_news()[-1].goodbye is Goodbye.SEAT_EXPIRED


def test_a_computer_that_slept_through_its_minute_is_told_so(hand, guest):
    hand.computers[guest].link.close(Goodbye.CUT_OFF)
    hand.room.tick(hand.now)
    hand.now += 100
    hand.room.tick(hand.now)
    hand.skip(0)
    assert guest.goodbye is Goodbye.SEAT_EXPIRED


@pytest.mark.parametrize(
    ("secret", "seconds", "goodbye"),
    [(SECRET, 5, Goodbye.NO_ANSWER), (None, 35, Goodbye.UNANSWERED)],
)
def test_it_does_not_wait_for_ever_on_a_room_that_says_nothing(secret, seconds, goodbye):
    session = Session(lambda: memory_links()[0], secret, [Person()])
    for now, expected in ((0, None), (seconds - 0.1, None), (seconds, goodbye)):
        session.tick(now)
        assert session.goodbye is expected


def fail_with(hand, session, failures):
    """Cuts a session off, and gives it one failure for each try."""
    hand.cut_off(session)
    for failure in failures:
        hand.computers[session].failure = failure
        hand.skip(1)


@pytest.mark.parametrize("failure", [Goodbye.NOBODY_LISTENS, Goodbye.WRONG_HOST])
def test_a_players_room_is_gone_only_after_several_refusals_in_a_row(hand, failure):
    guest = hand.join("Ann")
    fail_with(hand, guest, ([failure] * 3 + [Goodbye.NO_ANSWER]) * 3)
    assert guest.stage is Connection.RECONNECTING
    fail_with(hand, guest, [failure] * 5)
    assert guest.goodbye is Goodbye.HOST_LEFT


def test_a_server_that_refuses_gets_the_whole_minute():
    hand = HandRoom((arena(), 1))
    guest = hand.join("Ann", watching=True)
    fail_with(hand, guest, [Goodbye.NOBODY_LISTENS] * 59)
    assert guest.stage is Connection.RECONNECTING
    hand.skip(1)
    assert guest.goodbye is Goodbye.SERVER_STOPPED


@pytest.mark.parametrize("renewed", [False, True])
def test_it_comes_into_a_restarted_server_by_the_invite(renewed):
    hand = HandRoom((arena(), 1))
    guest = hand.join("Ann")
    source = guest.round
    fail_with(hand, guest, [Goodbye.NOBODY_LISTENS] * 10)
    hand.room = hand.computers[guest].room = HandRoom((arena(), 1), seed=2).room
    hand.join("Bob")
    if renewed:
        hand.room.renew_invite()
    hand.restore(guest)
    hand.skip(1)
    if renewed:
        assert guest.goodbye is Goodbye.WRONG_INVITE
    else:
        assert [each.person.name for each in guest.own] == ["Ann"]
        assert guest.round is not source and guest.round.seats == (1,)
