"""In frames sampled from real rounds, nothing that lies over the field covers anything else."""

import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QGraphicsRectItem

from eatgrow.levels.files import campaign
from eatgrow.protocol.contests import Arena, CampaignLevel
from eatgrow.protocol.modes import MODES
from eatgrow.rules.events import Incident, IncidentKind, Kind, Ref
from eatgrow.rules.evolve.scales import FULL_GROWN
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.records import toast
from eatgrow.ui.hud.room import Room
from tests.arenas import add_mine
from tests.overlays import overlaps, things_shown
from tests.shortcuts import click_through, end_round, put_rival

SHAPES = {"4:3": (800, 600), "16:9": (960, 540), "21:9": (1147, 480)}
PARTIES = (["wasd", "arrows"], ["wasd", "arrows", "mouse"], ["wasd", "arrows", "mouse", "pad1"])


def watch(game, seconds):
    for _ in range(round(5 * seconds)):
        game.frame(0.2)
        yield


def close_popups(game):
    if game.popup:
        game.popup.dismiss()
        game.wait(1, fps=4)


def begin(game, contest):
    close_popups(game)
    game.account.refill_lives()
    game.features.navigator.start_round(contest)
    game.frame(0.25)
    assert game.screen.in_play


def earn_a_toast(game):
    totals = game.account.profile.totals
    for each in ({}, {"food_eaten": 10**6}):
        game.set_profile(totals=totals | {"food_eaten": 0} | each)
        game.frame(0.02)


def surround(game, view):
    """Puts giants just beyond the middle of the top edge, and beyond three corners."""
    box = view.field_view.view
    size = 1.6 * game.player.size
    box = box.adjusted(-size - 60, -size - 60, size + 60, size + 60)
    spots = ((0.45, 0), (0.55, 0), (1, 0.1), (1, 0.9), (0, 0.1))
    for rival, (x, y) in zip(game.world.rivals[-5:], spots, strict=False):
        rival.shield = 0
        for cell in rival.cells[:1]:
            cell.set_mass(size**2)
            cell.x, cell.y = box.left() + x * box.width(), box.top() + y * box.height()


def finale(game, view):
    """A streak, a mine, threats and a toast come as the finale begins. Then the time runs out."""
    world, player = game.world, game.player
    player.largest.set_mass(70**2)
    world.age = ARENA.steps(world.setup.seconds - 30.3)
    earn_a_toast(game)
    for index in (5, 6):
        put_rival(game, 0, 30, index)
        add_mine(world, player.x, player.y)
        yield from watch(game, 0.2)
    for each in world.players:
        each.shield = 10**6
    yield from watch(game, 0.8)
    surround(game, view)
    player.shield = 0  # Nothing is a threat to a shielded cell.
    game.frame(1 / 30)
    player.shield = 10**6
    yield
    world.age = ARENA.steps(world.setup.seconds - 1)
    add_mine(world, view.field_view.view.center().x(), view.field_view.view.top() + 50)
    yield from watch(game, 1.8)


def fight(game, view):
    """The boss is furious and open to a bite at once, while it is out of sight above the clock."""
    game.player.shield = 10**6
    earn_a_toast(game)
    yield from watch(game, 0.6)
    (boss,) = game.world.bosses()
    game.player.largest.y = game.world.bounds.bottom - 300
    boss.x, boss.y = game.player.x, game.world.bounds.top + 300
    for kind in (IncidentKind.ENRAGED, IncidentKind.BOSS_VULNERABLE):
        view.react(Incident(kind, Ref(Kind.BEAST, boss.x, boss.y, boss.radius, boss.id), boss.kind))
        yield from watch(game, 0.6)


def modes_and_replay(game):
    for mode in MODES:
        begin(game, Arena("pond" if mode == "league" else "easy", mode=mode))
        yield from finale(game, game.screen.view)
    game.wait(1, fps=4)  # The closing call gives way to the results.
    game.click("watch_replay")
    game.key(Qt.Key.Key_End, then_wait=0)
    yield from watch(game, 0.6)


def boss_and_race(game):
    key = list(campaign())[11]
    begin(game, CampaignLevel(key, campaign()[key]))
    yield from fight(game, game.screen.view)
    end_round(game)
    game.click("watch_replay", then_wait=0)
    yield from watch(game, 1)
    click_through(game, "race_this", "start")
    game.touch(QPointF(500, 300))
    yield from fight(game, game.screen.view)


def evolve(game):
    click_through(game, "evolve", "start")
    yield from watch(game, 1)  # The habitat's hints leave when its guardian comes.
    game.player.largest.set_mass(FULL_GROWN**2)
    while not game.world.bosses():
        game.wait(0.5, fps=4)
        if game.popup:
            game.click(next(name for name in game.buttons() if name != "close"))
    yield from fight(game, game.screen.view)


def party(game, parties=PARTIES):
    game.plug_pad()
    for devices in parties:
        while game.popup:
            close_popups(game)
        game.features.navigator.together_flow.skip_lobby("arena", devices)
        yield from watch(game, 0.4)
        game.wait(3, fps=4)  # The countdown ends.
        assert game.screen.in_play
        yield from finale(game, game.screen.view.panes[0].player_view)


def party_of_four(game):
    return party(game, PARTIES[-1:])


def sample(game, play):
    """Returns the faults, and in how many frames each kind of thing was seen."""
    faults, seen = set(), Counter()
    for _ in play(game):
        faults |= set(overlaps(game))
        seen.update({type(thing).__name__ for thing, _ in things_shown(game)})
    return faults, seen


@pytest.mark.parametrize(
    ("play", "shape", "expected"),
    [
        (modes_and_replay, "4:3", {"Sticker", "Tag", "Arrow", "KillFeed", "Toast", "Strip"}),
        (boss_and_race, "4:3", {"BossBar", "GoalMarker", "GhostRace", "Toast", "ArtButton"}),
        (boss_and_race, "16:9", {"BossBar", "GoalMarker", "GhostRace", "Toast"}),
        (evolve, "4:3", {"BossBar", "Sticker", "HintLine"}),
        (party, "4:3", {"Sticker", "NamePlate"}),
        (party_of_four, "21:9", {"Sticker", "NamePlate"}),
    ],
)
def test_nothing_covers_anything_else(launch, play, shape, expected):
    game = launch(SHAPES[shape])
    game.click("claim")
    game.set_profile(show_frame_rate=True)
    faults, seen = sample(game, play)
    assert faults == set()
    assert expected <= set(seen)


def test_a_call_and_an_arrow_that_ignore_the_instruments_are_found(game, monkeypatch):
    monkeypatch.setattr(Room, "keep_clear", lambda *_: None)
    key = list(campaign())[11]
    begin(game, CampaignLevel(key, campaign()[key]))
    view, cell, (boss,) = game.screen.view, game.player.largest, game.world.bosses()
    game.player.shield, bounds = 10**6, game.world.bounds
    cell.y, boss.x, boss.y = bounds.bottom - 300, cell.x, bounds.top + 300
    game.wait(1, fps=4)
    view.hush()
    game.frame(0.02)
    assert "Clock 01:59 overlaps GoalMarker" in set(overlaps(game))
    game.wait(2, fps=4)  # The run of calls ends, and the next one goes to the foot.
    cell.y, boss.y = bounds.top + 50, bounds.bottom - 100
    game.frame(0.02)
    view.cut_to(game.player.id)
    view.react(Incident(IncidentKind.BOSS_VULNERABLE, boss.ref(), boss.kind))
    game.frame(0.25)
    assert any(each.startswith("Sticker Bite it! overlaps HintLine") for each in overlaps(game))


def test_a_toast_over_a_popup_and_a_faded_clock_are_found(arena, monkeypatch):
    arena.screen.view.instruments.clock.setOpacity(0.45)
    assert list(overlaps(arena)) == ["the clock has faded"]
    monkeypatch.setattr(toast, "free_place", lambda *_: QRectF(300, 172, 380, 84))
    earn_a_toast(arena)
    end_round(arena)
    assert list(overlaps(arena)) == ["the toast covers the popup"]


boxes = st.builds(QRectF, *[st.integers(-50, 900)] * 2, *[st.integers(20, 220)] * 2)


@given(st.lists(boxes, max_size=4), st.lists(boxes, max_size=3))
def test_claims_stay_in_the_view_and_off_each_other(instruments, wishes):
    view = QGraphicsRectItem()
    room = Room(view)
    room.box = QRectF(0, 0, 1067, 800)
    room.keep_clear(*(QGraphicsRectItem(box, view) for box in instruments))
    taken = list(instruments)
    for wish in wishes:
        box = room.claim(QRectF(wish.topLeft(), wish.size() / 3))
        assert room.box.contains(box) and not any(map(box.intersects, taken))
        assert math.isclose(box.width(), wish.width() / 3)
        taken.append(box)
