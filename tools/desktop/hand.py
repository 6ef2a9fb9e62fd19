"""Works the game in a real window, and waits for what is on screen before each click and key.

The game under test may be a compiled program or a Windows one, which cannot be asked anything. So
a twin, the same game on a hand-driven clock in this process, is given every click and key too.
It says where a button is, and what that looks like once it has come to rest.
"""

import json
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRect, qInstallMessageHandler
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from eatgrow.options import Options
from eatgrow.ui.input.window import TITLE
from eatgrow.ui.render.items import centred
from eatgrow.ui.widgets.controls import PaintedControl
from tools.desktop.sight import ALIKE, difference, screenshot, wait_to_see
from tools.desktop.virtual import Desktop, wait_until
from tools.driver import Driver, HandClock

SEED = 1
SIZE = (1520, 800)  # the default window, in which a scene unit is a pixel
ASIDE = QPoint(760, 4)  # where the pointer lights no button
INSIDE = 0.7  # the share of a button that is compared; its corners show what lies behind it
TWIN_SECONDS = 2.5  # long enough for animations to end and for buttons to be enabled
PICTURES_IN_A_SECOND = 10


@contextmanager
def twin_of(folder: Path) -> Iterator[Driver]:
    """Make a twin of the game that is about to start with this data folder and `SEED`."""
    if not QApplication.instance():
        qInstallMessageHandler(lambda *_: None)  # only what the real game prints is of interest
        QApplication([sys.argv[0], "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as copy:
        if folder.exists():
            shutil.copytree(folder, copy, ignore=locks_and_sockets, dirs_exist_ok=True)
        clock = HandClock(datetime.now().astimezone())
        with closing(Driver(Options(size=SIZE, seed=SEED), Path(copy), clock)) as twin:
            twin.wait(TWIN_SECONDS)
            yield twin


def locks_and_sockets(folder: str, names: list[str]) -> list[str]:
    """Return what a copy must leave out: the lock, and the sockets of a check's own servers."""
    return [name for name in names if name.endswith(".lock") or Path(folder, name).is_socket()]


class Hand:
    def __init__(self, desktop: Desktop, folder: Path, twin: Driver) -> None:
        self.twin = twin
        self._desktop = desktop
        self._profile = folder / "profile.json"
        wait_until(lambda: desktop.find_window(TITLE), "the window opens")
        self._window = desktop.find_window(TITLE)

    def move(self, x: int, y: int) -> None:
        self._point_at(QPoint(x, y))
        self.twin.move(QPointF(x, y))

    def click(self, name: str) -> None:
        self.see(name)
        self._desktop.xdotool("click", 1)
        self.twin.click(name, then_wait=TWIN_SECONDS)

    def click_at(self, x: int, y: int) -> None:
        """Click something that is not a button, or that looks different in every run."""
        self.settle()
        self.move(x, y)
        self._desktop.xdotool("click", 1)
        self.twin.click(QPointF(x, y), then_wait=TWIN_SECONDS)

    def key(self, name: str, code: int | None = None) -> None:
        """A `code` presses the key in that place, whatever the layout makes of it."""
        self.settle()
        self._desktop.xdotool("key", code or name)
        keys = QKeySequence(name)[0]  # type: ignore[index]
        self.twin.tap(keys.key(), keys.keyboardModifiers())
        self.twin.wait(TWIN_SECONDS)

    def settle(self) -> None:
        """Wait for the popup or the screen, by its main button. A running round has none."""
        popup = self.twin.popup
        main = (popup.default_button or popup.close_button) if popup else None
        if button := main or self.twin.screen.default_button:
            self._see_button(button)

    def see(self, name: str) -> None:
        self._see_button(self.twin.button(name))

    def see_box(self, what: str, box: QRect, pointer: QPoint) -> None:
        """Wait until a box of the window looks as the twin's does, with the pointer there."""
        self.twin.move(QPointF(pointer))
        self.twin.wait(0.1)
        whole = self.twin.picture()
        expected = whole.copy(box)

        def in_sight() -> bool:
            # Qt notices what has come under the pointer only when that moves.
            self._point_at(pointer + QPoint(1, 0))
            corner = self._point_at(pointer) - pointer
            return difference(screenshot(self._desktop, box.translated(corner)), expected) <= ALIKE

        wait_to_see(self._desktop, what, in_sight, whole)

    def let_it_run(self) -> None:
        """Wait until the picture has changed so often that about a second has been played."""
        pictures = [screenshot(self._desktop)]

        def has_run() -> bool:
            if (picture := screenshot(self._desktop)) != pictures[-1]:
                pictures.append(picture)
            return len(pictures) > PICTURES_IN_A_SECOND

        wait_to_see(self._desktop, "a round in play", has_run)

    def expect(self, what: str, condition: Callable[[dict[str, Any]], object]) -> None:
        expect_saved(self._profile.parent, what, condition)

    def saved(self) -> Any:
        return json.loads(self._profile.read_bytes())

    def read(self, name: str) -> str:
        """Return the text of the data folder's file that a pattern matches, or else no text."""
        path = next(self._profile.parent.glob(name), None)
        return path.read_text(encoding="utf-8") if path else ""

    def expect_rounds(self, what: str, count: int) -> None:
        self.expect(what, lambda profile: profile["totals"].get("rounds") == count)

    def _see_button(self, button: PaintedControl) -> None:
        """Wait to see it at rest and then lit, which shows that the game has caught up."""
        box, name = inside_of(button), button.objectName()
        self.see_box(repr(name), box, ASIDE)
        self.see_box(f"{name!r} under the pointer", box, box.center())

    def _point_at(self, place: QPoint) -> QPoint:
        """Move the pointer to a place in the window, and return where that is on the screen."""
        move = ("mousemove", "--window", self._window, place.x(), place.y())
        if not (answer := self._desktop.xdotool(*move, "getmouselocation")):
            raise LookupError("the game's window has gone")
        x, y = (int(part.partition(":")[2]) for part in answer.split()[:2])
        return QPoint(x, y)


def inside_of(button: PaintedControl) -> QRect:
    centre, size = button.mapToScene(button.face_box.center()), button.face_box.size() * INSIDE
    return centred(centre.x(), centre.y(), size.width(), size.height()).toRect()


def expect_saved(folder: Path, what: str, condition: Callable[[dict[str, Any]], object]) -> None:
    path = folder / "profile.json"
    wait_until(lambda: path.exists() and condition(json.loads(path.read_bytes())), what)
    print(f"ok: {what}", flush=True)
