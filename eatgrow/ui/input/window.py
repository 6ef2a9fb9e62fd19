"""The window, and what it hears of keys, the pointer, fingers and dropped files."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMargins, QPointF, QSize, Qt, QUrl, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsProxyWidget, QLineEdit

from eatgrow.profile.display import SMALLEST_WINDOW
from eatgrow.ui.input.fingers import TOUCHING, Fingers
from eatgrow.ui.input.wheel import WheelSteps, notches_of
from eatgrow.ui.render.scaled_view import HEIGHT, ScaledView
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.shortcuts import RESERVED, Shortcuts, Standard, sequences_of

TITLE = "Eat and Grow"
DEFAULT_SIZE = QSize(1520, HEIGHT)
TITLE_BAR_ALLOWANCE = 40
ACTIVATION = (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate)
FULL_SCREEN = Shortcuts(dict.fromkeys(("F11", Standard.FullScreen), True))
NOT_FOR_TYPING = Shortcuts(dict.fromkeys((*RESERVED, "Up", "Down", Standard.Save), True))
EDITS = (Standard.Cut, Standard.Copy, Standard.Paste, Standard.Undo, Standard.Redo)
TEXT_COMMANDS = Shortcuts({command: command for command in (*EDITS, Standard.SelectAll)})


def size_to_fit(wanted: QSize, available: QSize) -> QSize:
    """Return the wanted size, or the largest of its shape that a small screen can hold."""
    if wanted.width() <= available.width() and wanted.height() <= available.height():
        return wanted
    room = available.shrunkBy(QMargins(0, TITLE_BAR_ALLOWANCE, 0, 0))
    return wanted.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)


def _path_of(url: QUrl) -> Path:
    """Qt's own `toLocalFile` loses the bytes of a name that is not UTF-8."""
    if os.name == "nt":
        return Path(url.toLocalFile())
    encoded = url.path(QUrl.ComponentFormattingOption.FullyEncoded)
    return Path(os.fsdecode(bytes(QByteArray.fromPercentEncoding(encoded.encode()).data())))


class GameWindow(ScaledView):
    key_pressed = Signal(object, bool)  # a KeyStroke, and whether it is only repeating
    button_pressed = Signal(Qt.MouseButton)  # A touch does not send it.
    touch_changed = Signal()
    activated = Signal()
    non_pad_input = Signal()  # A key, a mouse button or a finger was used, and not a gamepad.
    pointed = Signal()  # The mouse, or a finger that steers, has moved.
    wheel_turned = Signal(float)  # in notches, away from the player
    wheel_stepped = Signal(int)  # 1 for the next page or item, and -1 for the one before
    file_dropped = Signal(object)  # a Path
    closing = Signal(object)  # a QCloseEvent, which a slot may ignore to keep the window open

    watched_events = ScaledView.watched_events | {QEvent.Type.KeyPress, *ACTIVATION}

    def __init__(self) -> None:
        super().__init__()
        self.pointer: QPointF | None = None  # its last place, in units; None while keys steer
        self.held_keys: dict[int, KeyStroke] = {}  # by identity
        self.held_buttons = Qt.MouseButton.NoButton
        self.by_touch = False  # the last press came from a finger or a pen
        self.lost_focus = False  # the player has switched to another window
        self.should_swallow_click: Callable[[Qt.MouseButton], bool] = lambda _: False
        self._mouse_place: QPointF | None = None
        self._wheel_steps = WheelSteps()
        self.fingers = Fingers(self)
        self.fingers.touched.connect(self._note_touch)
        self.setWindowTitle(TITLE)
        self.setAccessibleName(TITLE)
        self.setMinimumSize(*SMALLEST_WINDOW)
        self.setAcceptDrops(True)
        self.viewport_changed.connect(self._listen_for_fingers)

    @property
    def out_of_sight(self) -> bool:
        """Wayland never says that a window is minimised: it only stops asking for its frames.

        A busy desktop may do that too, but not along with taking the focus away.
        """
        return self.isMinimized() or (self.lost_focus and not self.surface.isExposed())

    @property
    def shift_held(self) -> bool:
        return any(stroke.is_shift for stroke in self.held_keys.values())

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def watched_event(self, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent) and kind == QEvent.Type.KeyPress:
            # Keys are taken here, or the view would use Tab itself and scroll on the arrows.
            self._press_key(event)
            return True
        if kind in ACTIVATION:
            self.lost_focus = kind == QEvent.Type.WindowDeactivate
            self.held_keys.clear()  # Their releases go to the other window.
            self.held_buttons = Qt.MouseButton.NoButton
        if kind == QEvent.Type.WindowActivate:
            self.activated.emit()
        return super().watched_event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._listen_for_fingers()
        super().showEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._follow(event)
        super().mouseMoveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._follow(event)
        self._hold(event)
        if not self.should_swallow_click(event.button()):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._hold(event)
        if not self.should_swallow_click(event.button()):
            super().mouseDoubleClickEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.held_buttons &= event.buttons()
        super().mouseReleaseEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.wheel_turned.emit(notches_of(event))
        if step := self._wheel_steps.add(event):
            self.wheel_stepped.emit(step)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.held_keys.pop(KeyStroke.of(event).identity, None)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        # The drop must be a copy, because after a move its sender would delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        """Do nothing, because the view's own handler would warn that it saw no drag enter."""

    def dropEvent(self, event: QDropEvent) -> None:
        if files := [url for url in event.mimeData().urls() if url.isLocalFile()]:
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.file_dropped.emit(_path_of(files[0]))

    def _listen_for_fingers(self) -> None:
        self.surface.installEventFilter(self.fingers)

    def _press_key(self, event: QKeyEvent) -> None:
        stroke, focus = KeyStroke.of(event), self.scene().focusItem()
        self.non_pad_input.emit()
        typing = isinstance(focus, QGraphicsProxyWidget) and isinstance(focus.widget(), QLineEdit)
        if FULL_SCREEN.find(stroke):
            if not event.isAutoRepeat():
                self.toggle_full_screen()
        elif typing and not NOT_FOR_TYPING.find(stroke):
            self._type(event, stroke)
        else:
            self.held_keys.setdefault(stroke.identity, stroke)
            self.key_pressed.emit(stroke, event.isAutoRepeat())

    def _type(self, event: QKeyEvent, stroke: KeyStroke) -> None:
        """Pass a key to the line edit, with Copy, Paste and the like as their Latin letters."""
        if command := TEXT_COMMANDS.find(stroke):
            latin = KeyStroke.of_sequence(sequences_of(command)[0])
            event = QKeyEvent(event.type(), latin.key, latin.modifiers)
        self.keyPressEvent(event)

    def _hold(self, event: QMouseEvent) -> None:
        self._set_by_touch(event.deviceType() in TOUCHING)
        if not self.by_touch:
            self.held_buttons |= event.button()
            self.button_pressed.emit(event.button())

    def _note_touch(self) -> None:
        self._set_by_touch(True)

    def _set_by_touch(self, by_touch: bool) -> None:
        self.non_pad_input.emit()
        if by_touch != self.by_touch:
            self.by_touch = by_touch
            self.touch_changed.emit()

    def _follow(self, event: QMouseEvent) -> None:
        self.pointer = event.position() / self.transform().m11()
        if event.globalPosition() != self._mouse_place:  # Qt also repeats the last move
            self._mouse_place = event.globalPosition()
            self.pointed.emit()
        self.held_buttons &= event.buttons()  # A release may have gone to another window.
