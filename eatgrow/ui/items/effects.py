"""Short-lived decorations. They are pooled and bounded, and never touch the rules."""

from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.items.base import Drawing, Group, centred
from eatgrow.ui.lettering import Lettering
from eatgrow.ui.theme import TextStyle

POOL_SIZE = 8  # of each kind


class Effect(Drawing):
    seconds = 0.5

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent, QRectF(), cached=False)
        self.progress = 0.0

    def animate(self) -> None:
        """Show the effect at `progress`, which runs from 0 to 1."""
        self.setOpacity(1 - self.progress)
        self.update()


class Ring(Effect):
    def begin(self, place: QPointF, radius: float, color: str) -> None:
        self.setPos(place)
        self.set_box(centred(0, 0, 2 * radius, 2 * radius))
        self._color = QColor(color)

    def draw(self, painter: QPainter) -> None:
        reach = self.box.right()
        radius = reach * (0.9 - 0.6 * (1 - self.progress) ** 3)
        painter.setPen(QPen(self._color, reach * 0.16 * (1 - self.progress)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(), radius, radius)


class Flash(Effect):
    seconds = 0.45

    def begin(self, box: QRectF, color: str) -> None:
        self.set_box(box)
        self._color = QColor(color)
        self._color.setAlphaF(0.3)

    def draw(self, painter: QPainter) -> None:
        painter.fillRect(self.box, self._color)


class FloatingText(Effect):
    seconds = 1.3
    RISE = 80

    def begin(self, place: QPointF, text: str, style: TextStyle) -> None:
        self.text = text
        self._place = place
        self._lettering = Lettering(text, style, centred(0, 0, 600, 120))
        self.set_box(self._lettering.ink.adjusted(-1, -1, 1, 1))
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setZValue(1)
        self.update()

    def animate(self) -> None:
        self.setPos(self._place - QPointF(0, self.RISE * (1 - (1 - self.progress) ** 2)))
        self.setOpacity(min(1, 3 * (1 - self.progress)))

    def draw(self, painter: QPainter) -> None:
        self._lettering.draw(painter)


Kind = TypeVar("Kind", bound=Effect)


class Effects(Group):
    def __init__(self, parent: QGraphicsItem | None) -> None:
        super().__init__(parent)
        self._pool: list[Effect] = []

    def take(self, kind: type[Kind]) -> Kind:
        """An effect to `begin`: a finished one, a new one, or else the one nearest its end."""
        pooled = [effect for effect in self._pool if isinstance(effect, kind)]
        effect = max(pooled, key=lambda effect: effect.progress, default=None)
        if effect is None or (effect.progress < 1 and len(pooled) < POOL_SIZE):
            effect = kind(self)
            self._pool.append(effect)
        effect.progress = 0
        effect.show()
        return effect

    def tick(self, seconds: float) -> None:
        for effect in self._pool:
            if effect.progress < 1:
                effect.progress = min(1, effect.progress + seconds / effect.seconds)
                effect.animate()
                effect.setVisible(effect.progress < 1)
