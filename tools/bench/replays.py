"""What recording costs, and how fast a replay seeks. Both are given a round that is on screen."""

import statistics
import time
from collections.abc import Callable, Iterable
from random import Random

from eatgrow.rules.events import Event
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.replays.screen import ReplayScreen
from eatgrow.ui.rounds.arena_screen import ArenaScreen
from tools.autopilots.arena import ArenaPilot
from tools.autopilots.hands import play_world, work_controls
from tools.bench.scenes import SEED, paced
from tools.driver import Driver

SEEKS = 40


def recording_share(screen: ArenaScreen, play_frames: Callable[[], list[float]]) -> float:
    """The time in the recorder while some frames are played, in percent of the rest of them."""
    recorder, spent = screen.attempt.recorder, []
    assert recorder
    listen = recorder.listen

    def timed_listen(events: Iterable[Event]) -> None:
        start = time.perf_counter()
        listen(events)
        spent.append(1000 * (time.perf_counter() - start))

    recorder.listen = timed_listen  # type: ignore[method-assign]
    frames = play_frames()
    recorder.listen = listen  # type: ignore[method-assign]
    return 100 * sum(spent) / (sum(frames) - sum(spent))


def replay_figures(
    game: Driver, screen: ArenaScreen, draw_frame: Callable[[], None]
) -> dict[str, float]:
    """The autopilot plays all three minutes, shielded, and then the viewer seeks at random."""
    pilot, rng = ArenaPilot(screen.round, Random(SEED)), Random(SEED)
    screen.player.shield = ARENA.steps(screen.world.seconds)
    play_world(game, pilot, 90)

    def piloted_frame() -> None:
        work_controls(game, pilot.hand())
        draw_frame()

    paced(piloted_frame, 30)
    share = recording_share(screen, lambda: paced(piloted_frame, 600))
    play_world(game, pilot, 90)
    game.wait(1)
    assert screen.attempt.recording
    game.click("Watch Replay")
    assert isinstance(game.screen, ReplayScreen)
    timeline = game.screen.transport.timeline.face

    def seek() -> None:
        timeline.setValue(rng.randint(0, timeline.maximum()))
        draw_frame()

    seeks = paced(seek, SEEKS)
    return {
        "megabytes": len(screen.attempt.recording) / 10**6,
        "recording": share,
        "seek": max(seeks),
        "median seek": statistics.median(seeks),
    }
