"""The countdown of a party's round, and the parts of its window as they join and part."""

from itertools import combinations, pairwise
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPointF, Qt

from eatgrow.audio.sounds import Sound
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.modes.arena_mode import FINALE
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.together.joining import HOLD, LOOK_EVERY, OPENING, PATIENCE, SLIDE, Joining
from eatgrow.ui.features.together.parts import Seating
from eatgrow.ui.input.pads import PadButton
from tests.looks import color_at
from tests.overlays import overlaps
from tests.shortcuts import set_focus, skip_countdown


def begin(game, *devices):
    game.features.navigator.together_flow.skip_lobby("arena", devices)
    game.frame(0.25)
    return game.screen


def gather(game, apart=150):
    """Stands the people in a row, alone on the field and safe, at a time when they may join."""
    world = game.world
    world.age = OPENING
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
    assert all(plate.figures.text.startswith("size") for plate in screen.view.plates)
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


def frame_of(*places, left=9999):
    people = []
    for number, (x, y) in enumerate(places):
        cell = SimpleNamespace(x=x, y=y, radius=30)
        people.append(SimpleNamespace(id=number, x=x, y=y, size=30, cells=[cell]))
    return SimpleNamespace(contestants=people, steps_left=left, age=OPENING, journey=None)


def seating_after(joining, frame, steps=HOLD + PATIENCE + SLIDE):
    for _ in range(steps):
        joining.follow(frame, 1520)
    return joining.seating


def test_people_who_hover_at_any_distance_do_not_make_the_view_flicker():
    ends = set()
    for apart in range(300, 1700, 200):
        joining = Joining((0, 1), has_finale=True)
        frames = [frame_of((0, 0), (0, apart + swing)) for swing in (-120, 120)] * 2
        parts = [len(seating_after(joining, frame).companies) for frame in frames]
        assert parts == sorted(parts, reverse=True)
        ends.add(parts[-1])
    assert ends == {1, 2}


def test_parts_that_have_parted_stay_apart_for_a_while():
    joining, near = Joining((0, 1), has_finale=True), frame_of((0, 0), (100, 0))
    assert seating_after(joining, near).companies == ((0, 1),)
    assert seating_after(joining, frame_of((0, 0), (0, 3000)), LOOK_EVERY) == Seating.apart(2)
    assert seating_after(joining, near, HOLD - LOOK_EVERY) == Seating.apart(2)


def test_a_view_that_has_grown_tight_is_held_for_ten_seconds():
    joining, tight = Joining((0, 1), has_finale=True), frame_of((0, 0), (0, 1300))
    one = seating_after(joining, frame_of((0, 0), (100, 0)), PATIENCE + SLIDE)
    assert seating_after(joining, tight, HOLD - SLIDE) == one == Seating(((0, 1),))
    assert seating_after(joining, tight, PATIENCE + SLIDE) == Seating.apart(2)


def test_large_cells_part_rather_than_share_a_very_wide_view():
    joining, far = Joining((0, 1), has_finale=True), frame_of((0, 0), (0, 2200))
    for each in far.contestants:
        each.size = 200
    assert seating_after(joining, frame_of((0, 0), (100, 0))) == Seating(((0, 1),))
    assert seating_after(joining, far, LOOK_EVERY) == Seating.apart(2)


@pytest.mark.parametrize(
    ("places", "companies"),
    [
        ([(0, 0), (100, 0), (0, 2500), (2500, 0)], ((0, 1), (2,), (3,))),
        ([(0, 0), (2500, 0), (100, 0), (0, 2500)], ((0, 2), (1,), (3,))),
        ([(0, 0), (2500, 0), (0, 2500), (100, 0)], ((0,), (1,), (2,), (3,))),
        ([(0, 0), (100, 0), (200, 0), (0, 2500)], ((0, 1), (2,), (3,))),
        ([(0, 0), (1500, 0), (0, 600), (1500, 600)], ((0, 1, 2, 3),)),
    ],
)
def test_only_neighbours_or_everybody_join_until_the_finale(places, companies):
    joining = Joining(range(4), has_finale=True)
    assert seating_after(joining, frame_of(*places)) == Seating(companies)
    assert seating_after(joining, frame_of(*places, left=FINALE)) == Seating(((0, 1, 2, 3),))


@pytest.mark.parametrize("left", [FINALE + 300, FINALE])
def test_a_view_of_everybody_is_kept_for_the_finale(left):
    joining = Joining((0, 1), has_finale=True)
    assert seating_after(joining, frame_of((0, 0), (100, 0))) == Seating(((0, 1),))
    assert seating_after(joining, frame_of((0, 0), (0, 2500), left=left)) == Seating(((0, 1),))
    assert joining.is_finale


@pytest.mark.parametrize(
    ("others", "company"),
    [
        (["wasd"], (0, 1)),
        (["wasd", "arrows"], (0, 1, 2)),
        (["wasd", "arrows", "pad1"], (1, 3)),
    ],
)
def test_parts_join_and_part_without_a_cut_and_the_mouse_stays_true(launch, others, company):
    game = launch((800, 600))
    game.click("claim")
    game.plug_pad()
    screen = begin(game, *others, "mouse")
    assert not list(overlaps(game))
    gather(game, apart=-100)
    players, director = game.world.players, screen.view.director
    for number in set(range(len(players))) - set(company):
        players[number].largest.x, players[number].largest.y = 300 + 1100 * number, 200
    game.window.pointer = None  # The mouse's cell stands still.
    skip_countdown(game)
    game.wait(1.5, fps=4)
    homes = [pane.sceneBoundingRect() for pane in screen.view.panes]

    def watch_slide():
        places, mouse, pointer = [], players[-1], QPointF(900, 700)
        for _ in range(14):
            game.frame(0.1)
            assert not list(overlaps(game))
            screen.view.prepare_step()
            aim = screen.seats["mouse"].view.aim_at(pointer)
            screen.stepper.fraction, fraction = 1, screen.stepper.fraction
            screen.update_items(0)
            screen.stepper.fraction = fraction
            tiles = [pane.sceneBoundingRect() for pane in director.shown.values()]
            assert not any(one.intersects(other) for one, other in combinations(tiles, 2))
            assert [pane.sceneBoundingRect() for pane in screen.view.panes] == homes
            pane = director.pane_showing(len(others))
            place = pane.field_view.mapToScene(QPointF(mouse.x, mouse.y))
            places.append(place)
            goal = pane.field_view.mapToScene(QPointF(mouse.x + aim.x, mouse.y + aim.y))
            assert (goal - pointer).manhattanLength() < 1
        assert max((a - b).manhattanLength() for a, b in pairwise(places)) < 200

    watch_slide()
    shared = director.shown[company]
    assert len(director.shown) == len(players) - len(company) + 1
    assert shared.field_view.viewpoint.own == tuple(players[each].id for each in company)
    assert all(pin.isVisible() for pin in shared.player_view.pins.pins.values())
    leaver = players[company[0]].largest
    leaver.x, leaver.y = leaver.x + 1500, 40
    for number in company[1:-1]:
        players[number].largest.y += 600
    watch_slide()
    assert all(pane.isVisible() for pane in screen.view.panes) and not shared.isVisible()


def test_the_finale_shows_each_place_and_no_cue_that_is_false_for_anybody(game):
    screen = begin(game, "wasd", "arrows", "mouse")
    gather(game, apart=400)
    game.window.pointer = None
    for player, size in zip(game.world.players, (130, 180, 90), strict=True):
        player.largest.set_mass(size**2)
        player.shield = 0
    skip_countdown(game)
    game.world.age = ARENA.steps(game.world.seconds) - FINALE
    game.wait(1.5, fps=4)
    assert [card.place.text for card in screen.view.wings.cards] == ["2nd", "1st", "3rd"]
    assert not list(overlaps(game))
    (pane,) = screen.view.director.shown.values()
    viewpoint = pane.field_view.viewpoint
    cells = [viewpoint.frame.contestants[each].largest for each in viewpoint.own]
    assert list(map(viewpoint.threat_of, cells)) == [Threat.NEUTRAL, Threat.DANGER, Threat.PREY]
    assert screen.view.wings.isVisible()
    game.world.age = ARENA.steps(game.world.seconds) - 2
    zoom = pane.field_view.directed.zoom
    for _ in range(4):
        game.frame(0.25)
    winner = pane.field_view.mapToScene(viewpoint.viewer_place(viewpoint.own[1]))
    assert abs(winner.x() - 760) < 15 and 435 < winner.y() < 545
    assert pane.field_view.directed.zoom > zoom and screen.view.wings.isVisible()
    while not game.popup:
        game.frame(0.25)
    game.frame(0.25)
    assert not screen.view.wings.isVisible() and pane.rect().width() == 1520


def test_a_plate_gives_way_to_a_person_in_its_corner(game):
    screen = begin(game, "wasd", "arrows")
    gather(game)
    game.world.age, cell = 0, game.world.players[0].largest
    skip_countdown(game)
    plate = screen.view.plates[0]
    spot = screen.view.panes[0].field_view.mapFromScene(plate.sceneBoundingRect().center())
    cell.x, cell.y = spot.x(), spot.y()
    screen.view.panes[0].field_view.follow = lambda steps: None
    game.wait(0.75, fps=4)
    assert [each.isVisible() for each in screen.view.plates] == [False, True]


def test_a_round_that_ends_in_a_slide_is_called_once_in_one_view(game):
    screen = begin(game, "wasd", "arrows")
    gather(game)
    skip_countdown(game)
    while not screen.view.director.joining.is_sliding:
        game.frame(0.25)
    game.world.age = ARENA.steps(game.world.seconds) - 2
    game.frame(0.25)
    game.frame(0.25)
    (pane,) = screen.view.director.shown.values()
    calls = pane.player_view.announcements
    assert calls.ribbon.call.text == "Time's up!" and calls.opacity() > 0.9


def test_the_frame_rate_changes_no_round_while_parts_join(launch):
    ends = []
    for fps in (4, 9):
        game = launch((800, 600))
        game.click("claim")
        screen = begin(game, "wasd", "mouse")
        gather(game)
        game.window.pointer = None
        game.wait(4.5, fps=4)
        game.move(QPointF(650, 380))
        game.wait(2, fps=fps)
        assert (0, 1) in screen.view.director.shown
        ends.append((game.world.age, game.world.players[1].x, game.world.players[1].y))
    assert ends[0] == ends[1]


def test_in_darkness_a_joined_view_has_a_light_for_each(game):
    screen = begin(game, "wasd", "arrows")
    gather(game)
    game.world.sight = 200
    game.redraw()
    screen.rebuild()
    screen.lay_out(game.window.units_wide)
    skip_countdown(game)
    game.wait(2, fps=4)
    game.world.players[1].largest.x += 550
    game.wait(1.5, fps=4)
    lit = [sum(color_at(game, x, 480)) > 300 for x in (410, 760, 1110)]
    assert list(screen.view.director.shown) == [(0, 1)] and lit == [True, False, True]


def test_the_finale_is_called_once_while_the_window_is_split(game):
    view = begin(game, "wasd", "arrows").view
    gather(game, apart=2400)
    skip_countdown(game)
    game.world.age = ARENA.steps(game.world.seconds) - FINALE - 12
    game.wait(0.6)
    calls = [pane.player_view.announcements.queue.current for pane in view.panes]
    assert view.news.ribbon.call.text == "Get to the feast!"
    assert view.news.ribbon.call not in calls and not list(overlaps(game))
