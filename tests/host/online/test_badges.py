"""A room knows a computer again by its badge, which never lets anyone in."""

import pytest

from eatgrow.client.online.connection import Connection
from eatgrow.host.online import guests
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.spec import Person
from tests.rooms import HandRoom, arena, names_in

ANN = {"badge": b"ann"}


@pytest.fixture
def hand():
    return HandRoom()


def win_round(hand, session):
    hand.world.roster[session.own[0].seat].largest.set_mass(100**2)
    hand.play_out()


def next_round(hand):
    hand.host.start()
    hand.skip(3)


def kill(hand, session):
    hand.cut_off(session)
    del hand.computers[session]


@pytest.mark.parametrize("how", ["leaves", "runs out of time", "comes back with a friend"])
@pytest.mark.parametrize("mode", ["arena", "teams"])
def test_whoever_comes_back_is_one_person_with_their_points(hand, mode, how):
    ann = hand.join("Ann", **ANN)
    hand.start(arena(mode, seconds=300))
    person = ann.own[0].person
    win_round(hand, ann)
    next_round(hand)
    ann.leave() if how == "leaves" else kill(hand, ann)
    hand.skip(66 if how == "runs out of time" else 0)
    assert hand.join("Ann", watching=True).own[0].person.name == "Ann 2"
    friends = ["Bob"] * (how == "comes back with a friend")
    ann = hand.join(*friends, Person("Ann", team=0), **ANN)
    assert ann.own[-1].person == person and ann.own[-1].seat is not None
    hand.host.end_round()
    hand.settle()
    assert [each.name for each in ann.match.people] == ["Hana", "Ann", *friends]
    assert ann.match.totals()[ann.own[-1].number] >= 2


def test_points_do_not_outlast_their_match(hand):
    ann = hand.join("Ann", **ANN)
    hand.start(rounds=1)
    win_round(hand, ann)
    ann.leave()
    hand.settle()
    bob = hand.join("Bob")
    next_round(hand)
    ann = hand.join("Ann", **ANN)
    assert (bob.own[0].number, ann.own[0].number, ann.match.totals()) == (1, 2, [0, 0, 0])


@pytest.mark.parametrize("noticed", [True, False])
def test_a_restarted_game_takes_its_kept_seats_even_in_a_full_room(noticed):
    hand = HandRoom(capacity=3)
    old = hand.join("Ace", "Bean", **ANN)
    hand.start()
    if noticed:
        kill(hand, old)
    new = hand.join("Ace", "Bean", **ANN)
    if not noticed:
        hand.skip(2)
        kill(hand, old)
    hand.wait(0.2)
    assert new.own == old.own and new.round.seats == (1, 2) and hand.room.people == 3


def test_a_cloned_computer_is_a_second_guest(hand):
    first, second = hand.join("Ann", **ANN), hand.join("Ann", **ANN)
    hand.skip(3)
    assert first.stage is second.stage is Connection.CONNECTED
    assert names_in(first) == ["Hana", "Ann", "Ann 2"]


def test_a_badge_takes_no_seat_without_the_invite_or_a_yes(hand):
    kill(hand, hand.join("Ann", **ANN))
    assert hand.join("Ann", secret=b"guess", **ANN).goodbye is Goodbye.WRONG_INVITE
    assert hand.join("Ann", secret=None, is_nearby=False, **ANN).goodbye is Goodbye.WRONG_INVITE
    knocker = hand.join("Ann", secret=None, **ANN)
    assert knocker.stage is Connection.KNOCKING
    hand.host.answer(hand.host.knocks[0].computer, yes=True)
    hand.settle()
    assert names_in(knocker) == ["Hana", "Ann"]


def test_removal_holds_against_the_new_invite_and_a_new_address(hand):
    hand.host.remove(hand.join("Ann", **ANN).computer)
    hand.settle()
    for secret in (hand.room.secret, None):
        assert hand.join("Anne", secret=secret, **ANN).goodbye is Goodbye.REMOVED
    assert hand.join("Bob", secret=hand.room.secret, badge=b"bob").own


def test_a_room_remembers_only_so_many(hand, monkeypatch):
    monkeypatch.setattr(guests, "MAX_REMEMBERED", 2)
    for name in "ABC":
        hand.join(name, badge=name.encode()).leave()
    hand.settle()
    assert [each.person.name for each in hand.room.guests.everyone_known] == ["Hana", "B", "C"]
