"""Times the frames of the interface: popups, the start of Huge, resizing, and the editor."""

import math
import time
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, Qt

from eatgrow.ui.features.editor.editor import EditorScreen
from eatgrow.ui.rounds.arena_screen import ArenaScreen
from tools.bench.frames import (
    FRAMES,
    Figures,
    draw_frame,
    send_picture,
    settle,
    spin,
    timed_frames,
)
from tools.bench.rounds import start_arena
from tools.bench.scenes import FULL_HD, paced
from tools.bench.timings import Timings
from tools.driver import Driver

POPUPS = (
    "lives",
    "arena",
    "evolve",
    "daily",
    "shop",
    "records",
    "settings",
    "help",
)
RESIZES = 40

Cause = Callable[[], object]


def popups(game: Driver) -> Figures:
    """Each popup is opened once, so nothing of it has been drawn before."""
    game.clock.run_freely()
    timings = Timings()
    escape = partial(game.tap, Qt.Key.Key_Escape)

    def watch(*causes: Cause) -> None:
        timings.add(_frames_after(game, causes, lambda: game.stage.popups.settled))

    paced(partial(_free_frame, game), 180)  # a player looks at the menu first
    for name in POPUPS:
        watch(*_click(game, name))
        assert game.popup
        watch(escape)
    start_arena(game)
    settle(game)
    paced(partial(_free_frame, game), 180)
    watch(escape)
    watch(*_click(game, "end_round"))
    assert "play_again" in game.buttons()
    return timings.figures()


def huge_start(game: Driver) -> Figures:
    """Time the frames from the click on Start until a second of the round has been played."""
    game.set_profile(arena_size="huge")
    game.click("arena")
    game.clock.run_freely()
    start = time.perf_counter()

    def playing() -> bool:
        return isinstance(game.screen, ArenaScreen) and game.round.age > 60

    times = _frames_after(game, _click(game, "start"), playing)
    return {"worst": max(times), "wait": time.perf_counter() - start - 1}


def resize(game: Driver) -> Figures:
    """The corner is dragged inwards: on the menu, over Settings, and in Arena."""
    game.clock.run_freely()
    times = _drag_corner(game)
    game.click("settings")
    settle(game)
    times += _drag_corner(game)
    game.click("close")
    start_arena(game)
    times += _drag_corner(game)
    return {"worst": max(times)}


def editor(game: Driver) -> Figures:
    """A copy of a campaign level is panned about, which moves everything on screen."""
    for name in ("levels", "my_levels", "from_campaign", "duplicate", "edit"):
        game.click(name)
    assert isinstance(game.screen, EditorScreen)
    centre, times = game.screen.canvas.room.center(), []
    game.press(centre, Qt.MouseButton.RightButton)

    def pan(angle: float) -> None:
        game.move(centre + QPointF(math.cos(angle), math.sin(angle)) * 150)
        draw_frame(game)

    timed_frames(game, 10)
    for frame in range(FRAMES):
        times += paced(partial(pan, frame / 20), 1)
    (timings := Timings()).add(times)
    return timings.figures()


def _drag_corner(game: Driver) -> list[float]:
    (width, height), times = FULL_HD, []
    game.window.resize(width, height)
    spin(0.2)
    paced(partial(_free_frame, game), 60)
    for step in range(1, RESIZES + 1):
        drag = partial(game.window.resize, width - 12 * step, height - 7 * step)
        times += _frames_after(game, [drag], lambda: True)
    return times + paced(partial(_free_frame, game), 60)


def _click(game: Driver, name: str) -> list[Cause]:
    """Return the move, the press and the release apart, since no hand does two in one frame."""
    place = game.place_of(name)
    return [partial(action, place) for action in (game.move, game.press, game.release)]


def _free_frame(game: Driver) -> None:
    """Run a frame without moving the clock, which runs freely so that time budgets apply."""
    game.frame(0)
    send_picture()


def _frames_after(game: Driver, causes: Sequence[Cause], done: Callable[[], bool]) -> list[float]:
    """Time a frame with each cause in it, and then more frames until `done` holds."""

    def frame_with(cause: Cause) -> None:
        cause()
        _free_frame(game)

    times = [paced(partial(frame_with, cause), 1)[0] for cause in causes]
    while not done():
        times += paced(partial(_free_frame, game), 1)
    return times
