"""Sends the game real events from a mouse, a keyboard, a touch screen and pads."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QPointingDevice,
    QWheelEvent,
)
from PySide6.QtTest import QTest

from eatgrow.options import Options
from eatgrow.ui.input.pads import PadButton
from tools.driver.hand_clock import HandClock
from tools.driver.running_game import SETTLE_SECONDS, RunningGame
from tools.virtual_pad import GAME_CONTROLLER, VirtualPad

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


@cache
def touch_screen() -> QPointingDevice:
    return QTest.createTouchDevice()


class GameWithDevices(RunningGame):
    def __init__(self, options: Options, folder: Path, clock: HandClock) -> None:
        super().__init__(options, folder, clock)
        self._fingers: dict[int, QPoint] = {}
        self._pads: list[VirtualPad] = []

    def close(self) -> None:
        self.lift_fingers()
        super().close()
        self.unplug_pads()
        self.process_events()

    def place_of(self, target: str | QPointF) -> QPointF:
        if isinstance(target, QPointF):
            return target
        button = self.button(target)
        return button.mapToScene(button.face_box.center())

    def pixel(self, target: str | QPointF) -> QPoint:
        """Returns a place in the window's `surface`."""
        pixel = self.window.mapFromScene(self.place_of(target))
        return pixel if self.window.uses_opengl else pixel + self.window.viewport().pos()

    def move(self, target: str | QPointF) -> None:
        QTest.mouseMove(self.window.surface, self.pixel(target))

    def press(self, target: str | QPointF, button: Qt.MouseButton = LEFT) -> None:
        self.move(target)
        QTest.mousePress(self.window.surface, button, NO_KEYS, self.pixel(target))

    def release(self, target: str | QPointF, button: Qt.MouseButton = LEFT) -> None:
        self.move(target)
        QTest.mouseRelease(self.window.surface, button, NO_KEYS, self.pixel(target))

    def click(self, target: str | QPointF, then_wait: float = SETTLE_SECONDS) -> None:
        """A button that is given by name is clicked once it takes clicks, and a place at once."""
        while isinstance(target, str) and self.game.director.keyboard.grace.blocks_clicks():
            self.wait(0.25, fps=4)
        place = self.place_of(target)
        self.press(place)
        self.release(place)
        self.wait(then_wait)

    def turn_wheel(
        self, notches: float, phase: Qt.ScrollPhase = Qt.ScrollPhase.NoScrollPhase
    ) -> None:
        """`notches` may be a small fraction, as it is from a trackpad."""
        place, turn = QPointF(300, 300), QPoint(0, round(120 * notches))
        buttons = Qt.MouseButton.NoButton
        event = QWheelEvent(place, place, QPoint(), turn, buttons, NO_KEYS, phase, False)
        QCoreApplication.sendEvent(self.window.surface, event)

    def drag(self, start: QPointF, end: QPointF) -> None:
        self.press(start)
        self.release(end)
        self.wait(0.1)

    def type(self, text: str) -> None:
        """Types a text, which must be ASCII."""
        for character in text:
            QTest.keyClick(self.window.windowHandle(), character)  # type: ignore[call-overload]
        self.wait(0.1)

    def tap(self, key: Qt.Key, modifiers: Qt.KeyboardModifier = NO_KEYS) -> None:
        QTest.keyClick(self.window.windowHandle(), key, modifiers)

    def key(self, key: Qt.Key, then_wait: float = SETTLE_SECONDS) -> None:
        self.tap(key)
        self.wait(then_wait)

    def plug_pad(
        self, name: str = "Virtual pad", kind: int = GAME_CONTROLLER, then_wait: float | None = 0.02
    ) -> VirtualPad:
        """With no wait, a test can set the pad up before the game first reads it."""
        self.game.pads.load()
        self._pads = [*(each for each in self._pads if each.plugged), pad := VirtualPad(name, kind)]
        if then_wait is not None:
            self.wait(then_wait)
        return pad

    def release_sticks(self) -> None:
        for pad in self._pads:
            if pad.plugged:
                pad.push(0, 0)

    def unplug_pads(self) -> None:
        while self._pads:
            self._pads.pop().unplug()

    def tap_pad(
        self, pad: VirtualPad, button: PadButton, then_wait: float = SETTLE_SECONDS
    ) -> None:
        for down in (True, False):
            pad.set(button, down)
            self.game.pads.poll()
        self.wait(then_wait)

    def hold(self, key: Qt.Key, down: bool = True) -> None:
        (QTest.keyPress if down else QTest.keyRelease)(self.window.windowHandle(), key)

    def touch(self, target: str | QPointF | None, finger: int = 0) -> None:
        """Put a finger down, or move it. None lifts it."""
        handle = self.window.surface
        sequence = QTest.touchEvent(handle, touch_screen(), False)
        for other in self._fingers.keys() - {finger}:
            sequence.stationary(other)
        if target is None:
            sequence.release(finger, self._fingers.pop(finger), handle)
        else:
            act = sequence.move if finger in self._fingers else sequence.press
            self._fingers[finger] = self.pixel(target)
            act(finger, self._fingers[finger], handle)
        sequence.commit()

    def toggle_finger(self, target: str | QPointF, finger: int = 0) -> None:
        self.touch(None if finger in self._fingers else target, finger)

    def lift_fingers(self) -> None:
        for finger in list(self._fingers):
            self.touch(None, finger)

    def drop(self, path: Path | QUrl) -> None:
        files, window = QMimeData(), self.window.surface
        files.setUrls([path if isinstance(path, QUrl) else QUrl.fromLocalFile(path)])
        for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
            event = kind(QPointF(300, 300), Qt.DropAction.CopyAction, files, LEFT, NO_KEYS)
            QCoreApplication.sendEvent(window, event)
        self.wait(2 * SETTLE_SECONDS)
