"""Measures what recording costs, and how fast a replay plays and seeks."""

import time
from collections.abc import Callable
from random import Random

from eatgrow.client.source import FrameSource
from eatgrow.protocol.update import Update
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.replays.screen import ReplayScreen
from eatgrow.ui.rounds.arena_screen import ArenaScreen
from tools.autopilots.hands import play_world, work_controls
from tools.bench.frames import FRAMES, MOMENTS, Figures, draw_frame, timed_frames
from tools.bench.pilots import CentredPilot
from tools.bench.rounds import start_arena
from tools.bench.scenes import SEED, paced
from tools.bench.timings import Timings
from tools.driver import Driver

SEEKS = 40


def recording_share(screen: ArenaScreen, play_frames: Callable[[], list[float]]) -> float:
    """Return the time that some frames spend in the recorder, in percent of their other work."""
    source, spent = screen.attempt.source, []
    assert isinstance(source, FrameSource)
    [listen] = source.listeners

    def timed_listen(update: Update) -> None:
        start = time.perf_counter()
        listen(update)
        spent.append(1000 * (time.perf_counter() - start))

    source.listeners = [timed_listen]
    frames = play_frames()
    source.listeners = [listen]
    return 100 * sum(spent) / (sum(frames) - sum(spent))


def replay(game: Driver, size: str = "standard") -> Figures:
    """The autopilot plays all three minutes, shielded, and then the viewer seeks at random."""
    game.set_profile(arena_difficulty="hard")  # on Hard, rivals split and shoot the most
    screen = start_arena(game, size)
    pilot, rng = CentredPilot(game.round, Random(SEED)), Random(SEED)
    length = game.world.seconds
    game.player.shield = ARENA.steps(length)
    play_world(game, pilot, 90)

    def piloted_frame() -> None:
        work_controls(game, pilot.hand())
        draw_frame(game)

    paced(piloted_frame, 30)
    share = recording_share(screen, lambda: paced(piloted_frame, 600))
    play_world(game, pilot, 90)
    game.wait(1)
    assert screen.attempt.recording
    game.click("watch_replay")
    assert isinstance(game.screen, ReplayScreen)
    timeline = game.screen.transport.timeline.backing_widget

    def seek() -> None:
        timeline.setValue(rng.randint(0, timeline.maximum()))
        draw_frame(game)

    timings = Timings()
    for seconds in MOMENTS:
        timeline.setValue(timeline.maximum() * seconds // int(length))
        timed_frames(game, 30)
        timings.add(timed_frames(game, FRAMES))
    seeks = paced(seek, SEEKS)
    return timings.figures() | {
        "megabytes": len(screen.attempt.recording) / 10**6,
        "recording": share,
        "seek": max(seeks),
    }


def huge_replay(game: Driver) -> Figures:
    return replay(game, "huge")
