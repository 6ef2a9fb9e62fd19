"""The emotes and the scoreboard as a row above the minimap, for a mouse or a finger."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.sounds import Sound
from eatgrow.ui.features.together.online_round.emotes import Gesture
from eatgrow.ui.input.keys import KeyMap, key_name
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import PaintedItem, square
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.plates import draw_panel

PITCH, HEIGHT, PADDING = 39, 54, 7
KEY = TextStyle(14, outline_width=2, tracking=0)
# A pointer that only passes over the tray is steering, and its click must still split.
DWELL_SECONDS = 0.2
RESTING_OPACITY = 0.8
SCORES = Gesture("scores", "trophy", Sound.BUTTON, "Scoreboard", "")


class EmoteTray(PaintedItem):
    """Its position is its lower right corner."""

    def __init__(self, parent: QGraphicsItem, choices: Sequence[Gesture]) -> None:
        width = PITCH * len(choices) + 2 * PADDING
        super().__init__(parent, QRectF(-width, -HEIGHT, width, HEIGHT))
        self._choices = choices
        self._inside = self.box.adjusted(PADDING, 0, -PADDING - 1, 0)
        self._keys: KeyMap | None = None
        self._hovered_for = 0.0
        self.pointed_at: Gesture | None = None

    def gesture_at(self, place: QPointF) -> Gesture | None:
        if self._inside.contains(point := self.mapFromScene(place)) and self.isVisible():
            return self._choices[int((point.x() - self._inside.left()) / PITCH)]
        return None

    def centre_of(self, gesture: Gesture) -> QPointF:
        x = self.box.left() + PADDING + PITCH * (self._choices.index(gesture) + 0.5)
        return QPointF(x, self.box.center().y())

    def tick(self, seconds: float, pointer: QPointF | None, keys: KeyMap | None) -> None:
        """Without `keys`, as for someone with a pad or a finger, it names none."""
        under = None if pointer is None else self.gesture_at(pointer)
        self._hovered_for = self._hovered_for + seconds if under else 0
        pointed_at = under if self._hovered_for >= DWELL_SECONDS else None
        if (pointed_at, keys) != (self.pointed_at, self._keys):
            self.pointed_at, self._keys = pointed_at, keys
            self.update()

    def draw(self, painter: QPainter) -> None:
        painter.setOpacity(painter.opacity() * (1 if self.pointed_at else RESTING_OPACITY))
        draw_panel(painter, self.box)
        for gesture in self._choices:
            centre = self.centre_of(gesture)
            if gesture is self.pointed_at:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.WHITE))
                painter.drawEllipse(centre, 21, 21)
            art.vector(gesture.art).render(painter, square(centre, 17))
            keys = None if gesture is SCORES else self._keys
            if keys and len(key := key_name(keys[gesture.action])) <= 2:
                draw_text(painter, key, KEY, square(centre + QPointF(11, 14), 10))
