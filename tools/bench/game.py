"""Measures one scene of the real game. Arguments: the scene, a profile folder, an art folder."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from eatgrow import pyside  # noqa: F401
from eatgrow.audio.speaker import Speaker
from eatgrow.options import Options
from eatgrow.ui.features.classic.screen import ClassicScreen
from eatgrow.ui.render.items import descendants
from eatgrow.ui.widgets.buttons import Button
from eatgrow.ui.widgets.labels import Label, Picture
from tools.bench import bots, interface, replays, rounds, scenes
from tools.bench.frames import Figures, spin, timed_frames
from tools.bench.scenes import FULL_HD, ULTRA_HD, USUAL_WINDOW
from tools.driver import Driver, HandClock


def cpu(game: Driver) -> Figures:
    """Measure the processor's load and the frame rate while the game runs on its own timer."""
    game.clock.run_freely()
    game.game.director.ticker.start()
    spin(1)
    frames: list[float] = []
    game.game.director.ticker.frame.connect(frames.append)
    percent = scenes.cpu_percent(partial(spin, scenes.CPU_SECONDS))
    return {"cpu": percent, "fps": len(frames) / scenes.CPU_SECONDS}


def start_classic(game: Driver) -> ClassicScreen:
    game.click("play", then_wait=1)
    assert isinstance(game.screen, ClassicScreen)
    return game.screen


def classic(game: Driver) -> Figures:
    scenes.fill_field(start_classic(game).world)

    def point() -> None:
        game.window.pointer = QPointF(*scenes.circling(time.perf_counter()))

    game.game.director.ticker.frame.connect(point)
    return cpu(game)


def paused(game: Driver) -> Figures:
    rounds.start_arena(game)
    game.key(Qt.Key.Key_Escape)
    return cpu(game)


def minimised(game: Driver) -> Figures:
    game.window.showMinimized()
    return cpu(game)


def latency(game: Driver) -> Figures:
    """The X pointer moves, and frames are counted until the resting player is drawn elsewhere."""
    player, worst = start_classic(game).player, 0
    for x in (790, 740, 780, 750, 800):
        place, frames = player.pos(), 0
        window = str(game.window.winId())
        subprocess.run(["xdotool", "mousemove", "--window", window, str(x), "400"], check=True)
        while player.pos() == place and frames < 60:
            timed_frames(game, 1)
            frames += 1
        worst = max(worst, frames)
        game.wait(1, fps=60)
    return {"frames": worst}


def online(game: Driver) -> Figures:
    from tools.bench import guest  # Solo play loads none of the network.

    return guest.online(game)


def through_opengl(scene: Callable[[Driver], Figures]) -> Callable[[Driver], Figures]:
    """Run a scene with OpenGL on. Mesa draws nothing, as a graphics card would do that work."""

    def measure(game: Driver) -> Figures:
        os.environ |= {"LIBGL_ALWAYS_SOFTWARE": "1", "GALLIUM_NOOP": "1"}
        game.stage.opengl.switch(True)
        game.frame(0)
        game.stage.messages.clear()
        swaps: list[bool] = []
        game.window.viewport_changed.connect(lambda: swaps.append(game.window.uses_opengl))
        figures = scene(game)
        if not (game.stage.opengl.on and any(swaps)):
            sys.exit(f"OpenGL did not draw this scene. {game.stage.opengl.warning}")
        return figures

    return measure


def export_art(game: Driver) -> Figures:
    """Save the still parts of the menu and Classic, for the baseline to blit."""
    for scene in ("menu", "classic"):
        items = [game.stage.lives_widget, *descendants(game.screen)]
        for index, item in enumerate(items):
            if isinstance(item, Button | Label | Picture) and item.effectiveOpacity():
                box = item.sceneBoundingRect().toRect()
                picture = QImage(box.size(), QImage.Format.Format_ARGB32)
                picture.fill(Qt.GlobalColor.transparent)
                with QPainter(picture) as painter:
                    painter.translate(item.scenePos() - QPointF(box.topLeft()))
                    item.paint_face(painter) if isinstance(item, Button) else item.draw(painter)
                picture.save(f"{sys.argv[3]}/{scene} {index:02} {box.x()} {box.y()}.png")
        if scene == "menu":
            game.click("play", then_wait=9)
    return {}


SCENES: dict[str, tuple[Callable[[Driver], Figures], tuple[int, int]]] = {
    "export_art": (export_art, USUAL_WINDOW),
    "menu": (cpu, USUAL_WINDOW),
    "classic": (classic, USUAL_WINDOW),
    "paused": (paused, USUAL_WINDOW),
    "minimised": (minimised, USUAL_WINDOW),
    "latency": (latency, USUAL_WINDOW),
    "step_cost": (rounds.step_cost, USUAL_WINDOW),
    "bots": (bots.bots, USUAL_WINDOW),
    "arena": (rounds.arena, FULL_HD),
    "teams": (rounds.teams, FULL_HD),
    "online": (online, FULL_HD),
    "huge": (rounds.huge, FULL_HD),
    "evolve": (rounds.evolve, FULL_HD),
    "split": (rounds.split, FULL_HD),
    "dark": (rounds.dark, FULL_HD),
    "dark_4k": (rounds.dark, ULTRA_HD),
    "arena_4k": (through_opengl(rounds.arena), ULTRA_HD),
    "huge_4k": (through_opengl(rounds.huge), ULTRA_HD),
    "evolve_4k": (through_opengl(rounds.evolve), ULTRA_HD),
    "replay": (replays.replay, FULL_HD),
    "huge_replay": (replays.huge_replay, FULL_HD),
    "popups": (interface.popups, FULL_HD),
    "huge_start": (interface.huge_start, FULL_HD),
    "resize": (interface.resize, FULL_HD),
    "editor": (interface.editor, FULL_HD),
}


def main() -> None:
    QApplication([])
    measure, size = SCENES[sys.argv[1]]
    game = Driver(Options(size=size, seed=scenes.SEED), Path(sys.argv[2]), HandClock())
    speaker = Speaker(game.game.mixer)
    speaker.start()
    spin(0.7)  # the window manager shows the window meanwhile
    game.wait()
    game.click("claim", then_wait=2)
    scenes.answer(measure(game))
    speaker.close()
    game.close()


if __name__ == "__main__":
    main()
