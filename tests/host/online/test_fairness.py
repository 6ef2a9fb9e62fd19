"""No guest can spoil a round or a server for the others by how they come and go."""

import pytest

from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.spec import Person
from eatgrow.rules.modes.last_one import LATEST_ENTRY
from tests.rooms import HandRoom, arena, names_in

FAR = {"is_nearby": False, "watching": True}


def living_bots(hand):
    return sum(bool(each.cells) for each in hand.world.rivals)


@pytest.fixture
def last_one():
    hand = HandRoom()
    hand.start(arena("survival", bots=True))
    return hand


@pytest.mark.parametrize(("age", "lost"), [(LATEST_ENTRY, 0), (LATEST_ENTRY + 1, 4)])
def test_an_early_visit_costs_last_one_standing_no_bot(last_one, age, lost):
    bots, guest = living_bots(last_one), last_one.join(*"WXYZ")
    assert living_bots(last_one) == bots - 4
    last_one.world.age = age
    guest.leave()
    last_one.settle()
    assert living_bots(last_one) == bots - lost


def test_joining_anew_does_not_undo_a_death(last_one):
    guest = last_one.join("Bob", address="10.9.9.9")
    hunter, prey = last_one.world.players
    hunter.shield = prey.shield = 0
    hunter.largest.set_mass(100**2)
    prey.largest.x, prey.largest.y = hunter.x, hunter.y
    last_one.step(5)
    bots = living_bots(last_one)
    guest.leave()
    again = last_one.join("Bobby", address="10.9.9.9")
    assert again.round.seats == () and living_bots(last_one) == bots
    assert last_one.join("Ann").round.seats
    last_one.host.end_round()
    last_one.host.start()
    last_one.settle()
    assert again.round.seats


@pytest.mark.parametrize(("playlist", "given"), [(None, 3), ((arena(), 1), 0)])
def test_only_a_players_room_gives_a_helping_hand(playlist, given):
    hand = HandRoom(playlist)
    guest = hand.join(Person("Bob", handicap=3), watching=True)
    assert guest.own[0].person.handicap == given
    guest.set_people([Person("Rob", handicap=3)])
    hand.settle()
    assert (guest.own[0].person.name, guest.own[0].person.handicap) == ("Rob", given)


@pytest.mark.parametrize("address", ["192.0.2.1", "2001:db8::{}"])
def test_one_household_cannot_fill_a_server_but_its_own_network_can(address):
    hand = HandRoom((arena(), 1), capacity=64)
    for number in range(1, 6):
        hand.join(*"ABCD", address=address.format(number), **FAR)
    last = hand.join(*"ABC", address=address.format(6), **FAR)
    assert hand.join(*"AB", address=address.format(7), **FAR).goodbye is Goodbye.ADDRESS_FULL
    hand.join("A", address=address.format(8), **FAR)
    last.set_people([*map(Person, "ABCD")])
    hand.settle()
    assert hand.room.people == 24
    hand.join(*"ABCD", address="192.0.2.2", **FAR)
    for _ in range(9):
        hand.join(*"ABCD", address="127.0.0.1", watching=True)
    assert hand.room.people == 64


def test_switching_between_watching_and_playing_soon_has_to_wait():
    hand = HandRoom()
    guest, seen = hand.join("Bob"), []
    hand.start()
    for _ in range(10):
        guest.set_watching(not guest.own[0].watching)
        hand.skip(0.6)
        seen.append(int(guest.own[0].watching))
    assert seen == [1, 0, 1, 0, 1, 1, 1, 1, 0, 0]


@pytest.mark.parametrize("unseen", "\u034f\u17b4\u180b\u2065\U0001d159\U000e0080", ids=ascii)
def test_an_unseen_mark_neither_makes_a_name_nor_sets_one_apart(unseen):
    names = names_in(HandRoom(host=("Zoë", f"Zoe{unseen}\u0308", unseen)).host)
    assert names[1].endswith(" 2") and names[2] == "P1"
