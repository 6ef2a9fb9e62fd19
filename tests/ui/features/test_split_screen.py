"""The countdown of a party's round, and the parts of its window as they join and part."""

from itertools import pairwise
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPointF, Qt

from eatgrow.audio.sounds import Sound
from eatgrow.rules.geometry import Box
from eatgrow.ui.field.framing import Size
from eatgrow.ui.field.joining import REST, SLIDE, Joining
from eatgrow.ui.input.pads import PadButton
from tests.arenas import SECOND
from tests.looks import color_at
from tests.overlays import overlaps
from tests.shortcuts import set_focus, skip_countdown


def begin(game, *devices):
    game.features.navigator.together_flow.skip_lobby("arena", devices)
    game.frame(0.25)
    return game.screen


def gather(game, apart=150):
    """Stands the people in a row, alone on the field and safe."""
    world = game.world
    world.mines.clear()
    game.round.bots = {}
    for rival in world.rivals:
        rival.aim_x = rival.aim_y = 0
    for number, player in enumerate(world.players):
        player.largest.x, player.largest.y = 1500 + apart * number, 2000
        player.shield = 10**6


def counted(screen):
    call = screen.countdown.sticker.call
    return call and call.text


def test_the_round_waits_for_three_two_one_go(game, heard):
    screen, calls = begin(game, "wasd", "mouse"), []
    game.world.players[0].largest.set_mass(80**2)
    game.tap(Qt.Key.Key_Q)
    assert {"W", "Q", "E", "Mouse"} <= set(game.texts())
    for pane in screen.view.panes:
        assert [who for who, pin in pane.player_view.pins.pins.items() if pin.isVisible()] == [
            pane.seat
        ]
    for _ in range(5):
        calls.append((counted(screen), game.world.age > 0))
        assert not list(overlaps(game))
        game.wait(1, fps=4)
    assert calls == [("3", False), ("2", False), ("1", False), ("Go!", True), (None, True)]
    assert heard.count(Sound.COUNT) == 4
    assert len(game.world.players[0].cells) == 1 and "Q" not in game.texts()


@pytest.mark.parametrize("cause", ["key", "focus", "pad"])
def test_a_pause_stops_the_countdown_and_it_starts_again(game, cause):
    pad = game.plug_pad()
    screen = begin(game, "wasd", "pad1")
    game.wait(2, fps=4)
    {
        "key": lambda: game.tap(Qt.Key.Key_Escape),
        "focus": lambda: set_focus(game, False),
        "pad": pad.unplug,
    }[cause]()
    game.wait(2, fps=4)
    assert (game.world.age, counted(screen)) == (0, None)
    set_focus(game, True)
    game.tap_pad(pad if pad.plugged else game.plug_pad(), PadButton.START, then_wait=0.75)
    assert (game.world.age, counted(screen)) == (0, "3")


def frame_with(apart):
    people = []
    for number in (0, 1):
        cell = SimpleNamespace(x=3000, y=1000 + number * apart, radius=30)
        people.append(SimpleNamespace(id=number, x=cell.x, y=cell.y, size=30, cells=[cell]))
    bounds = Box(0, 0, 6000, 6000)
    return SimpleNamespace(contestants=people, bounds=bounds, steps_left=9999, bosses=list)


def test_people_who_hover_at_any_distance_do_not_make_the_view_flicker():
    ever_joined = set()
    for apart in range(300, 1300, 100):
        joining, shares = Joining((0, 1), 0.8), []
        frames = [frame_with(apart + swing) for swing in (-120, 120)]
        for step in range(8 * SECOND):
            joining.follow(frames[step // (2 * SECOND) % 2 == 0], Size(1520, 800))
            shares.append(joining.share)
        assert shares == sorted(shares)
        ever_joined.add(joining.joined)
    assert ever_joined == {False, True}


def test_parts_that_have_parted_stay_apart_for_a_while():
    joining, near = Joining((0, 1), 0.8), frame_with(100)
    for frame, steps, share in (
        (near, REST + SLIDE, 1),
        (frame_with(2000), 1, pytest.approx(1, abs=0.01)),
        (near, REST - 1, 0),
    ):
        for _ in range(steps):
            joining.follow(frame, Size(1520, 800))
        assert joining.share == share


@pytest.mark.parametrize("others", [["wasd"], ["wasd", "arrows"], ["wasd", "arrows", "pad1"]])
def test_parts_join_and_part_without_a_cut_and_the_mouse_stays_true(launch, others):
    game = launch((800, 600))
    game.click("claim")
    game.plug_pad()
    screen = begin(game, *others, "mouse")
    assert not list(overlaps(game))
    gather(game)
    game.window.pointer = None  # The mouse's cell stands still.
    skip_countdown(game)
    game.wait(2.75, fps=4)
    first, *_, last = panes = screen.view.panes
    mouse, places = game.world.players[-1], []

    def watch_slide():
        for _ in range(11):
            game.frame(0.1)
            places.append(first.field_view.viewer_in_scene())
            assert not list(overlaps(game))
            pointer = QPointF(900, 700)
            screen.view.prepare_step()
            under = last if last.isVisible() and not first.contains(pointer) else first
            aim = screen.seats["mouse"].view.aim_at(pointer)
            screen.stepper.fraction, fraction = 1, screen.stepper.fraction
            screen.update_items(0)
            screen.stepper.fraction = fraction
            goal = under.field_view.mapToScene(QPointF(mouse.x + aim.x, mouse.y + aim.y))
            assert (goal - pointer).manhattanLength() < 1

    watch_slide()
    assert [pane.isVisible() for pane in panes] == [True] + [False] * len(others)
    assert first.rect() == game.window.sceneRect()
    assert first.field_view.viewpoint.own == tuple(pane.seat for pane in panes)
    assert all(pin.isVisible() for pin in first.player_view.pins.pins.values())
    mouse.largest.y += 1800
    watch_slide()
    assert len({pane.rect().size().toTuple() for pane in panes if pane.isVisible()}) == 1
    assert last.isVisible() and first.field_view.viewpoint.own == (first.seat,)
    assert max((a - b).manhattanLength() for a, b in pairwise(places)) < 120


def test_the_frame_rate_changes_no_round_while_parts_join(launch):
    ends = []
    for fps in (4, 9):
        game = launch((800, 600))
        game.click("claim")
        screen = begin(game, "wasd", "mouse")
        gather(game)
        game.move(QPointF(800, 380))
        game.wait(2.75, fps=4)
        game.wait(4, fps=fps)
        assert screen.view.joining.share
        ends.append((game.world.age, game.world.players[1].x, game.world.players[1].y))
    assert ends[0] == ends[1]


def test_in_darkness_a_joined_view_has_a_light_for_each(game):
    screen = begin(game, "wasd", "arrows")
    gather(game, apart=700)
    game.world.sight = 200
    game.redraw()
    screen.rebuild()
    screen.lay_out(game.window.units_wide)
    skip_countdown(game)
    game.wait(4.5, fps=4)
    lit = [sum(color_at(game, x, 480)) > 300 for x in (410, 760, 1110)]
    assert screen.view.joining.share == 1 and lit == [True, False, True]
