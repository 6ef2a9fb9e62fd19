"""Times the game's frames."""

from collections.abc import Sequence
from functools import partial
from random import Random

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from eatgrow import pyside  # noqa: F401
from eatgrow.rules.controls import Controls
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.together.screen import PartyScreen
from eatgrow.ui.rounds.arena_screen import ArenaScreen
from tools.bench.pilots import CentredPilot
from tools.bench.scenes import FRAME_SECONDS, paced
from tools.driver import Driver

Figures = dict[str, float]
MOMENTS = (5, 80, 160)  # seconds into a round
FRAMES = 300
SETTLING_FRAMES = 60  # the camera needs these after a jump in time


def spin(seconds: float) -> None:
    loop = QEventLoop()
    timer = QTimer(loop, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(round(seconds * 1000))
    loop.exec()


def send_picture() -> None:
    for _ in range(2):  # the scene asks for the paint in one pass, and gets it in the next
        QApplication.processEvents()


def draw_frame(game: Driver) -> None:
    game.frame(FRAME_SECONDS)
    send_picture()


def settle(game: Driver) -> None:
    """On a clock that runs by itself, a popup takes some frames to prepare."""
    for _ in range(FRAMES):
        if game.stage.popups.settled:
            return
        draw_frame(game)
    raise RuntimeError("a popup never came to rest")


def timed_frames(game: Driver, count: int) -> list[float]:
    return paced(partial(draw_frame, game), count)


class Prepared:
    """An autopilot whose thinking is done outside the timed frame."""

    def __init__(self, pilot: CentredPilot) -> None:
        self._pilot = pilot
        self._controls = Controls()

    def think(self) -> None:
        self._controls = self._pilot.controls()

    def controls(self) -> Controls:
        return self._controls


def piloted_frames(game: Driver, seats: Sequence[Prepared], count: int = FRAMES) -> list[float]:
    times = []
    for _ in range(SETTLING_FRAMES + count):
        for seat in seats:
            seat.think()
        times += timed_frames(game, 1)
    return times[SETTLING_FRAMES:]


def frames_at(game: Driver, seconds: int, count: int = FRAMES) -> list[float]:
    """Autopilots play the round on screen up to a moment, and then through the timed frames."""
    screen = game.screen
    assert isinstance(screen, ArenaScreen | PartyScreen)
    screen.stepper.delay = 0  # A party's countdown is not what is measured.
    seats = []
    everyone = frozenset(range(len(game.world.roster)))
    for number, player in enumerate(game.world.players):
        player.safe_from = everyone  # being eaten would end the round
        seats.append(Prepared(CentredPilot(game.round, Random(number), number)))
        game.autopilot(seats[-1], number)
    game.world.roster_revision += 1
    while game.round.age < ARENA.steps(seconds):
        for seat in seats:
            seat.think()
        screen.attempt.step()
    times = piloted_frames(game, seats, count)
    assert screen.in_play
    return times
