"""One part of the check. Arguments: the part, a data folder, the screen's file, and its own."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage
from PySide6.QtWidgets import QApplication

from eatgrow.host.host import Host
from eatgrow.levels.files import campaign
from eatgrow.options import Options
from eatgrow.protocol.contests import Arena, CampaignLevel, Contest
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.evolve.journey import Journey
from eatgrow.rules.evolve.scales import FULL_GROWN
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.render.items import NO_PEN
from eatgrow.ui.render.opengl_faults import OpenGLFault
from eatgrow.ui.text.opengl_text import SOFTWARE, switched_off
from eatgrow.ui.widgets.buttons import Button
from tools.checks.opengl.pictures import alike, expect_alike, parts_of
from tools.desktop.sight import screenshot
from tools.desktop.virtual import Desktop, wait_until
from tools.driver import Driver, HandClock

SIZE = (1000, 800)  # This shape has letterbox bars.
OFFERS_IN_A_RUN = 15  # With all of them taken, no choice holds up the boss.


class Session:
    """The game in a real window, on a clock that stands still while pictures are taken."""

    def __init__(self, folder: Path, desktop: Desktop) -> None:
        self.desktop = desktop
        desktop.xdotool("mousemove", 0, 0)
        self.game = game = Driver(Options(size=SIZE, seed=1), folder, HandClock())
        self.until(game.window.isActiveWindow, "the window has the focus")

    def until(self, condition: Callable[[], object], what: str) -> None:
        def holds() -> object:
            self.game.process_events()
            return condition()

        wait_until(holds, what)

    def start(self, contest: Contest) -> None:
        self.game.stage.popups.close_all()
        self.game.features.navigator.start_round(contest)
        self.game.player.shield = ARENA.steps(60)
        self.game.wait(2)

    def switch(self, on: bool) -> None:
        game = self.game
        game.stage.opengl.switch(on)
        for _ in range(2):  # The driver's trial comes first, and then the viewport.
            game.features.viewport_switch.tick(0)
        assert game.window.uses_opengl == on, game.stage.opengl.warning
        game.stage.messages.clear()

    def seen(self) -> QImage:
        """Return what the screen shows of the window, once no drawing is left to do."""
        game, window = self.game, self.game.window
        self.until(game.window.surface.isExposed, "the viewport shows")
        for _ in range(2):  # A paint can queue more drawing.
            game.frame(0)
            while game.stage.queue.busy:
                game.frame(0)
            window.viewport().repaint()
            game.process_events()
        QGuiApplication.sync()
        return screenshot(self.desktop, QRect(window.mapToGlobal(QPoint()), window.size()))

    def compare(self, what: str) -> QImage:
        self.switch(False)
        raster = self.seen()
        self.switch(True)
        expect_alike(what, raster, self.seen())
        return raster

    def click(self, name: str) -> None:
        """Click a button with the X server's own pointer."""
        game, clicks = self.game, []
        button = game.button(name)
        assert isinstance(button, Button)
        button.on_click(lambda: clicks.append(name))
        place = game.window.surface.mapToGlobal(game.pixel(name))
        self.desktop.xdotool("mousemove", place.x(), place.y(), "click", 1)
        self.until(lambda: clicks, f"{name} is clicked")
        game.wait(1)


def play(session: Session) -> None:
    game = session.game
    native_window = game.window.winId()
    session.start(Arena("normal", "standard"))
    assert "QtOpenGL" not in (maps := Path("/proc/self/maps").read_text()) and "mesa" not in maps
    print("ok: with the setting off, nothing of OpenGL is loaded", flush=True)
    raster = session.compare("Arena")
    pellet = game.window.scene().addEllipse(QRectF(500, 500, 11, 11), NO_PEN, QColor("red"))
    assert not alike(raster, session.seen()), "the comparison would miss a pellet"
    game.window.scene().removeItem(pellet)
    check_edges(session)

    game.key(Qt.Key.Key_Escape, then_wait=1)
    session.compare("a popup over a round")
    session.click("resume")
    assert game.screen.in_play and game.window.uses_opengl
    print("ok: a popup's button takes a real click", flush=True)

    levels = (CampaignLevel(key, level) for key, level in campaign().items())
    session.start(next(filter(is_dark, levels)))
    session.compare("darkness")

    session.start(game.stage.rounds.contest_named("evolve"))
    game.world.journey = Journey(scale=0, choices=OFFERS_IN_A_RUN)
    game.player.largest.set_mass((FULL_GROWN + 1) ** 2)
    game.wait(4)
    assert game.world.bosses()
    session.compare("a boss")

    game.game.director.menu_flow.show_menu()
    game.wait()
    assert not game.window.uses_opengl and game.stage.opengl.on
    assert game.window.winId() == native_window and game.window.isActiveWindow()
    print("ok: the menu is raster again, and the window was never reopened", flush=True)


def is_dark(level: CampaignLevel) -> bool:
    return bool(Host.start(RoundSpec(level, 1)).world.sight)


def check_edges(session: Session) -> None:
    """A black circle on white must have grays along its edge, which is 620 pixels long."""
    scene, box = session.game.window.scene(), QRectF(200, 200, 210, 210)
    paper = scene.addRect(box.adjusted(-20, -20, 20, 20), NO_PEN, QColor("white"))
    circle = scene.addEllipse(box, NO_PEN, QColor("black"))
    for item in (paper, circle):
        item.setZValue(100)
    view = session.game.window
    pixels = view.mapFromScene(box).boundingRect().translated(view.viewport().pos())
    between = sum(0 < gray < 255 for gray in parts_of(session.seen().copy(pixels))[::3])
    assert between > 300, f"only {between} pixels of an edge are smooth"
    print(f"ok: edges are smooth, with {between} gray pixels round a circle", flush=True)
    for item in (paper, circle):
        scene.removeItem(item)


def crash(session: Session) -> None:
    """Die as a driver would, in the first frames of a round."""
    game = session.game
    session.start(Arena("normal", "standard"))
    session.switch(True)
    game.process_events()
    os.kill(os.getpid(), signal.SIGKILL)


def fall_back(session: Session, fault_name: str) -> None:
    game, fault = session.game, OpenGLFault[fault_name]
    if not (crashed := fault is OpenGLFault.LAST_START_FAILED):
        game.stage.opengl.switch(True)
    game.wait()
    told = [getattr(popup, "notice", None) for popup in game.stage.popups.all_open]
    assert switched_off(fault) in told and SOFTWARE not in told, told
    if crashed:  # The round is still there.
        game.stage.popups.close_all()
        game.wait(1)
        for name in ("continue", "resume"):
            game.click(name, then_wait=1)
    else:
        session.start(Arena("normal", "standard"))
    assert game.screen.in_play and not (game.window.uses_opengl or game.stage.opengl.on)
    print(f"ok: the game draws as raster and says: {game.stage.opengl.warning}", flush=True)


def main() -> None:
    part, folder, screen_file, *arguments = sys.argv[1:]
    QApplication([])
    sys.excepthook = fail
    session = Session(Path(folder), Desktop(os.environ["DISPLAY"], 0, Path(screen_file)))
    parts: dict[str, Callable[..., None]] = {"play": play, "crash": crash, "fall_back": fall_back}
    with closing(session.game):
        parts[part](session, *arguments)


def fail(*error: Any) -> None:
    """Qt would carry on after an exception in a paint or a slot."""
    sys.__excepthook__(*error)
    os._exit(1)


if __name__ == "__main__":
    main()
