"""The buttons that a round shows to a player who uses a touch screen."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Signal
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.input.window import GameWindow
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.widgets.buttons import ArtButton

OPACITY = 0.85


class TouchButtons(Group):
    """Qt treats only the first finger as a mouse, so this routes each finger by hand."""

    pressed = Signal(str)  # the action

    def __init__(self, parent: QGraphicsItem, window: GameWindow, splits: bool) -> None:
        super().__init__(parent)
        self._window = window
        self._fingers: dict[int, ArtButton | None] = {}  # those that do not steer
        # It is asked about each finger that lands off the buttons, and returns True to take it.
        self.claim_finger: Callable[[QPointF], bool] = lambda _: False
        places = {"pause": centred(60, 740, 72, 72)}
        if splits:
            places = {
                "pause": centred(56, 130, 64, 64),
                "eject": centred(76, 556, 104, 104),
                "split": centred(96, 704, 140, 140),
            }
        self.buttons: dict[str, ArtButton] = {}
        for action, box in places.items():
            button = ArtButton(self, action, action.title(), box, f"button_{action}")
            button.backing_widget.pressed.connect(lambda action=action: self.pressed.emit(action))
            self.buttons[action] = button
        window.fingers.landed.connect(self._land)
        window.fingers.moved.connect(self._move)
        window.fingers.lifted.connect(self._lift)
        window.touch_changed.connect(self._appear)
        self.setOpacity(OPACITY)
        self.setZValue(1)
        self._appear()

    def holds(self, action: str) -> bool:
        return self.buttons[action].backing_widget.isDown()

    def _appear(self) -> None:
        self.setVisible(self._window.by_touch)

    def _land(self, finger: int, place: QPointF) -> None:
        for button in self.buttons.values():
            if button.isVisible() and button.contains(button.mapFromScene(place)):
                self._fingers[finger] = button
                button.backing_widget.setDown(True)
                button.backing_widget.pressed.emit()
        if finger not in self._fingers and self.claim_finger(place):
            self._fingers[finger] = None
        self._move(finger, place)

    def _move(self, finger: int, place: QPointF) -> None:
        if finger not in self._fingers:
            self._window.pointer = place
            self._window.pointed.emit()

    def _lift(self, finger: int) -> None:
        if button := self._fingers.pop(finger, None):
            button.backing_widget.setDown(False)
            button.backing_widget.released.emit()
