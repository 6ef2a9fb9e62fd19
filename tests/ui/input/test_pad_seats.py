"""Pads that leave a match and come back."""

from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eatgrow.ui.input.pad_slots import SLOTS, PadSlots
from eatgrow.ui.input.pads import PadButton
from tests.looks import title
from tests.shortcuts import skip_countdown

A, START = PadButton.A, PadButton.START


def start_match(game, *pads):
    game.click("together")
    for pad in pads:
        game.tap_pad(pad, A, 0.1)
    game.click("start")
    skip_countdown(game)


def unplug(game, *pads):
    for pad in pads:
        pad.unplug()
    game.wait(1.5, fps=10)


def steered_by(game, pad):
    players = game.world.players
    before = [player.x for player in players]
    pad.push(1, 0)
    game.wait(0.25)
    pad.push(0, 0)
    return [each.name for each, x in zip(players, before, strict=True) if each.x > x + 30]


def test_pads_that_return_in_the_other_order_get_their_own_seats(game):
    red, blue = game.plug_pad("Red"), game.plug_pad("Blue")
    start_match(game, red, blue)
    unplug(game, red, blue)
    assert "Gamepads unplugged: Ace, Bean" in game.texts()
    blue = game.plug_pad("Blue")
    assert "Ace's gamepad was unplugged" in game.texts()
    red = game.plug_pad("Red")
    assert not any("gamepad" in text for text in game.texts())
    game.tap_pad(red, START)
    assert steered_by(game, blue) == ["Bean"]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_pads_that_cannot_be_told_apart_are_asked_who_they_are(game, order):
    pads = game.plug_pad(), game.plug_pad()
    start_match(game, *pads)
    unplug(game, *pads)
    pads = game.plug_pad(), game.plug_pad()
    aces, beans = (pads[index] for index in order)
    assert "Ace, press a button on your gamepad" in game.texts()
    game.tap_pad(aces, A)
    assert title(game) == "Paused"
    game.tap_pad(beans, START)
    assert steered_by(game, aces) == ["Ace"]


@pytest.mark.parametrize("name", ["Blue", "Another"])
def test_a_new_pad_takes_the_empty_seat_though_an_earlier_slot_is_free(game, name):
    idle, blue = game.plug_pad("Red"), game.plug_pad("Blue")
    start_match(game, blue)
    unplug(game, idle, blue)
    game.tap_pad(pad := game.plug_pad(name), START)
    assert steered_by(game, pad) == ["Ace"]


def test_a_spare_pad_takes_the_empty_seat_with_a_press(game):
    red, spare = game.plug_pad("Red"), game.plug_pad("Spare")
    start_match(game, red)
    unplug(game, red)
    game.tap_pad(spare, A)
    assert title(game) == "Paused" and "Ace's gamepad was unplugged" not in game.texts()
    game.tap_pad(spare, A)
    red = game.plug_pad("Red")
    assert (steered_by(game, red), steered_by(game, spare)) == ([], ["Ace"])


def test_in_the_lobby_a_pad_that_returns_finds_its_choices(game):
    red, blue = game.plug_pad("Red"), game.plug_pad("Blue")
    game.click("together")
    unplug(game, red, blue)
    game.tap_pad(game.plug_pad("Blue"), A)
    assert list(game.screen.cards) == ["pad2"]


@dataclass
class Slotted:
    identity: int
    slot: str = ""


@given(st.permutations(SLOTS), st.integers(1, 4), st.lists(st.integers(0, 5), max_size=30))
def test_whatever_comes_and_goes_unused_each_owner_has_its_seat(slots_in_order, people, toggles):
    slots, pads = PadSlots(), [Slotted(number) for number in range(6)]
    for pad in pads[:4]:
        slots.add(pad)
    slots.seats = slots_in_order[:people]
    for pad in (pads[number] for number in toggles):
        if pad in slots.pads.values():
            slots.remove(pad)
        elif not slots.full:
            slots.add(pad)
        assert all(each.slot == slot for slot, each in slots.pads.items())
        for owner, slot in zip(pads, SLOTS, strict=False):
            if slot in slots.seats and owner in slots.pads.values():
                assert owner.slot == slot
