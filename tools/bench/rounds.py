"""Times the frames of the rounds that are played in an arena."""

import statistics
import time
from itertools import product
from random import Random

from PySide6.QtCore import QPointF, Qt

from eatgrow.host.host import Host
from eatgrow.levels.files import campaign
from eatgrow.profile.party import Party
from eatgrow.protocol.contests import Arena, CampaignLevel
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.setup import SIZES
from eatgrow.rules.events import Event
from eatgrow.rules.evolve.journey import Journey
from eatgrow.rules.evolve.scales import FULL_GROWN, SCALES
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.rounds.arena_screen import ArenaScreen
from tools.bench import scenes
from tools.bench.frames import (
    MOMENTS,
    Figures,
    Prepared,
    frames_at,
    piloted_frames,
    settle,
    timed_frames,
)
from tools.bench.pilots import CentredEvolvePilot
from tools.bench.timings import Timings
from tools.driver import Driver

OUTFIT = {"skin": "cat", "trail": "sparkles", "world": "candy"}
BUILD = ("lure", "jaws", "fins", "young", "spines", "tail")
OFFERS_IN_A_RUN = 15


def start_arena(game: Driver, size: str = "standard", mode: str = "arena") -> ArenaScreen:
    game.set_profile(arena_size=size, arena_mode=mode, owned=list(OUTFIT.values()), worn=OUTFIT)
    return _start(game, "arena")


def arena(game: Driver, mode: str = "arena") -> Figures:
    start_arena(game, mode=mode)
    timings = Timings()
    for seconds in MOMENTS:
        timings.add(frames_at(game, seconds))
    return timings.figures()


def teams(game: Driver) -> Figures:
    return arena(game, "teams")


def huge(game: Driver) -> Figures:
    screen = start_arena(game, "huge")
    world, step, step_times = game.world, screen.attempt.step, []

    def unseen_step() -> None:
        screen.steer()
        screen.source.step()

    listeners, screen.source.listeners = screen.source.listeners, []  # the jump is not recorded
    scenes.zoom_out(game.round, unseen_step)
    screen.source.listeners = listeners
    game.redraw()
    screen.view.field_view.cut_to(game.player.id)
    game.move(game.window.sceneRect().center() + QPointF(300, 0))
    timed_frames(game, 30)

    def timed_step() -> list[Event]:
        start = time.perf_counter()
        events = step()
        step_times.append(1000 * (time.perf_counter() - start))
        return events

    screen.attempt.step = timed_step  # type: ignore[method-assign]
    (timings := Timings()).add(times := timed_frames(game, scenes.HUGE_FRAMES))
    view = screen.view.field_view.view
    food = world.food.resting_near(view.left(), view.top(), view.right(), view.bottom())
    return timings.figures() | {
        "draw": statistics.median(a - b for a, b in zip(times, step_times, strict=True)),
        "pellets": sum(view.contains(each.x, each.y) for each in food),
    }


def evolve(game: Driver) -> Figures:
    """Time each scale twice: while the player grows, and then beside the scale's boss."""
    growing, fighting = Timings(), Timings()
    for scale in range(len(SCALES)):
        screen = _start(game, "evolve")
        world, player = game.world, game.player
        world.beasts.clear()
        world.journey = Journey(scale=scale, choices=OFFERS_IN_A_RUN, guardians=scale)
        player.mutations = dict.fromkeys(BUILD, 1)
        player.shield = ARENA.steps(60)
        game.autopilot(seat := Prepared(CentredEvolvePilot(game.round, Random(scale))))
        for size, timings in ((50, growing), (FULL_GROWN + 1, fighting)):
            player.largest.set_mass(size**2)
            timings.add(piloted_frames(game, [seat]))
            assert screen.in_play and bool(world.bosses()) == (timings is fighting)
        _leave(game)
    return growing.figures() | fighting.figures("boss ")


def dark(game: Driver) -> Figures:
    """Time the first dark level, with its light on and off in turn."""
    key, level = next(
        (key, level)
        for key, level in campaign().items()
        if Host.start(RoundSpec(CampaignLevel(key, level), 1)).world.sight
    )
    game.features.navigator.start_round(CampaignLevel(key, level))
    screen = game.screen
    assert isinstance(screen, ArenaScreen)
    game.player.shield = ARENA.steps(60)
    times: dict[float | None, list[float]] = {game.world.sight: [], None: []}
    for _, sight in product(range(3), times):
        game.world.sight = sight
        game.redraw()
        screen.rebuild()
        screen.lay_out(game.window.units_wide)
        times[sight] += frames_at(game, 0, 60)
    in_dark, in_light = map(statistics.median, times.values())
    return {"ratio": in_dark / in_light, "ratio ms": in_dark}


def split(game: Driver) -> Figures:
    """Time a frame split four ways and a solo frame in turn, in worlds with as many bots."""
    game.plug_pad()
    party = Party(game.account)
    party.set_devices(("wasd", "arrows", "pad1", "mouse"))
    party.choose("world", "large")
    party.choose("seconds", "180")
    times: dict[str, list[float]] = {"arena": [], "together": []}
    for seconds, door in product(MOMENTS, times):
        game.click(door)
        game.click("start")
        times[door] += frames_at(game, seconds, 200)
        game.key(Qt.Key.Key_Escape)
        game.click("end_round", then_wait=1)
        while door not in game.buttons():  # back to the menu
            game.key(Qt.Key.Key_Escape, then_wait=1)
    solo, four = map(statistics.fmean, times.values())
    return {"ratio": four / solo, "ratio ms": four}


def step_cost(_game: Driver) -> Figures:
    """Time the steps of both worlds half a minute into a round, in turn so they share any noise."""
    rounds = [Host.start(RoundSpec(Arena("normal", size), 1)) for size in SIZES]
    times: list[list[float]] = [[], []]
    for _ in range(80):
        for round_, spent in zip(rounds, times, strict=True):
            start = time.perf_counter()
            for _ in range(30):
                round_.step()
            spent.append((time.perf_counter() - start) * 1000 / 30)
    standard, ten_times = (statistics.median(spent[60:]) for spent in times)
    return {"ratio": ten_times / standard, "ratio ms": ten_times}


def _start(game: Driver, door: str) -> ArenaScreen:
    game.set_profile(lives=5, next_life_at=None)
    game.click(door)
    settle(game)
    game.click("start")
    assert isinstance(game.screen, ArenaScreen)
    return game.screen


def _leave(game: Driver) -> None:
    game.key(Qt.Key.Key_Escape)
    game.click("end_round", then_wait=1)
    game.click("menu", then_wait=1)
