"""A view copes with any number of people, who come and go while it watches."""

import pytest
from PySide6.QtCore import QPointF, Qt

from eatgrow.client.local import LocalSource
from eatgrow.host.host import Host
from eatgrow.protocol.commands import Rename
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.pins import initials, person_numbers
from eatgrow.ui.hud.solo_view import SoloView
from tests.looks import title
from tests.shortcuts import be_eaten


class Audience:
    """Shows a round that began with nobody in it, at first through the eyes of a bot."""

    def __init__(self, game, mode="arena"):
        spec = RoundSpec(Arena("easy", mode=mode), seed=1, people=())
        self.host = Host.start(spec)
        self.source, self._game = LocalSource(self.host), game
        viewpoint = Viewpoint(self.source, 3, Stepper(), game.stage.queue)
        self.view = SoloView(game.screen, viewpoint, game.account.profile)
        self.view.lay_out(game.window.units_wide)

    def watch(self):
        self.view.take_step(self.source.step())
        self.view.update_items(0.1)
        self._game.picture()  # A fault while painting fails the test.

    def join(self, count):
        return [self.host.join(Person(f"Guest {n}", trail="hearts")) for n in range(count)]

    def pinned(self):
        return {player for player, pin in self.view.pins.pins.items() if pin.isVisible()}

    def listed(self):
        return [name.text for _, name, _ in self.view.standings.rows]


@pytest.mark.parametrize("mode", ["arena", "teams"])
def test_pins_and_trails_follow_the_people_from_none_to_64_and_back(game, mode):
    audience = Audience(game, mode)
    trails = audience.view.field_view.trails.items
    audience.watch()
    assert not trails and not audience.pinned()
    viewer, *others = seats = audience.join(64)
    audience.watch()
    audience.view.cut_to(viewer)
    audience.watch()
    assert {wearer for wearer, _ in trails} == set(seats)
    pins = [audience.view.pins.pins[each] for each in audience.pinned()]
    on_cells = sum(pin.on_cell for pin in pins)
    assert len(pins) == min(8, on_cells + 4) and audience.pinned() < set(others)
    for seat in others[:-2]:
        audience.host.leave(seat)
    audience.watch()
    assert audience.pinned() == set(others[-2:]) and len(trails) == 3
    for seat in (viewer, *others[-2:]):
        audience.host.leave(seat)
    audience.watch()
    assert not trails and not audience.pinned()


def test_a_late_joiner_is_listed_renamed_and_forgotten(game):
    audience = Audience(game)
    view, (seat,) = audience.view, audience.join(1)
    audience.watch()
    view.cut_to(seat)
    audience.watch()
    assert "Guest 0" in audience.listed()
    audience.source.send(seat, Rename("Zoë"))
    audience.watch()
    names = {item.look.name for item in view.field_view.cells.items.values()}
    assert "Zoë" in names and "Guest 0" not in names and "Zoë" in audience.listed()
    audience.host.leave(seat)
    audience.watch()
    assert "Zoë" not in audience.listed()
    view.cut_to(view.neighbour_of(view.viewer, 1))
    assert view.viewer == audience.source.frame.ranking()[0].id


def test_names_that_begin_alike_get_pins_that_differ():
    names = ["Ann", "Ann 2", "andy", "Bo", "A", "P1", "P12"]
    assert initials(names) == ["An", "A2", "Ad", "B", "A", "P1", "P2"]


def test_people_keep_their_numbers_as_others_come_and_go_and_are_pinned_by_initial(game):
    audience = Audience(game)
    first, second, third = audience.join(3)
    audience.watch()
    audience.host.leave(first)
    (fourth,) = audience.join(1)
    audience.watch()
    assert person_numbers(audience.view.frame) == {second: 2, third: 3, fourth: 4}
    labels = {player: pin.number for player, pin in audience.view.pins.pins.items()}
    assert labels == {second: "G1", third: "G2", fourth: "G0"}


def test_the_arena_screen_draws_and_steers_a_latecomer_beside_a_stranger(game, monkeypatch):
    def join_late(host):
        (source := LocalSource(host)).seats = (host.join(Person("Late")),)
        source.step()
        return source

    monkeypatch.setattr("eatgrow.profile.rounds.attempt.LocalSource", join_late)
    game.set_profile(name="Late")
    game.click("arena")
    game.click("start", then_wait=0)
    late, stranger, view = game.player, game.world.roster[0], game.screen.view
    assert late.id != 0 and view.viewer == late.id
    late.largest.set_mass(60**2)
    late.shield = stranger.shield = 10**6
    way, start, left_at = (1 if late.x < game.world.setup.side / 2 else -1), late.x, stranger.x
    game.move(QPointF(760 + 400 * way, 400))
    game.wait()
    game.key(Qt.Key.Key_Space)
    assert (late.x - start) * way > 50 and abs(stranger.x - left_at) < 1
    assert (len(late.cells), len(stranger.cells)) == (2, 1)
    assert view.field_view.view.contains(late.x, late.y) and "Late" in game.texts()
    assert {cell.key for cell in late.cells} <= view.field_view.cells.items.keys()
    game.picture()  # A fault while painting fails the test.
    be_eaten(game)
    assert title(game) == "Eaten!" and stranger.cells
    game.click("rejoin")
    assert late.cells and view.viewer == late.id
    game.key(Qt.Key.Key_Escape)
    game.click("end_round")
    assert title(game) == "Results"
