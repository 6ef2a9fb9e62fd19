"""Short-lived decorations. They are pooled and bounded, and never touch the rules."""

from typing import TypeVar

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.fitted_text import FittedText
from eatgrow.ui.render.items import Group, PaintedItem, centred
from eatgrow.ui.render.sprites import picture_of
from eatgrow.ui.render.theme import TextStyle

ROOM = centred(0, 0, 600, 120)  # for floating text
DIGIT_SECONDS = 0.002  # what outlining a new digit usually costs


class Effect(PaintedItem):
    seconds = 0.5
    most = 8  # No more than this many show at once.

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent, QRectF(), cached=False)
        self.progress = 0.0

    def finish(self) -> None:
        self.progress = 1
        self.hide()

    def animate(self) -> None:
        """Show the effect at `progress`, which runs from 0 to 1."""
        self.setOpacity(1 - self.progress)
        self.update()


class RoundEffect(Effect):
    def begin(self, place: QPointF, radius: float, color: QColor | str) -> None:
        self.setPos(place)
        self.set_box(centred(0, 0, 2 * radius, 2 * radius))
        self._color = QColor(color)


class Ring(RoundEffect):
    def draw(self, painter: QPainter) -> None:
        reach = self.box.right()
        radius = reach * (0.9 - 0.6 * (1 - self.progress) ** 3)
        painter.setPen(QPen(self._color, reach * 0.16 * (1 - self.progress)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(), radius, radius)


class Lash(Effect):
    """A stroke that draws back to its start."""

    seconds = 0.3

    def begin(self, line: QLineF, color: str) -> None:
        self.set_box(QRectF(line.p1(), line.p2()).normalized().adjusted(-9, -9, 9, 9))
        self._line = line
        self._color = QColor(color)

    def draw(self, painter: QPainter) -> None:
        painter.setPen(QPen(self._color, 16, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(self._line.p1(), self._line.pointAt(1 - self.progress**2))


class FloatingText(Effect):
    seconds = 1.3
    RISE = 80
    SHARPNESS = 1.5  # pixels kept for each one shown
    SHARP_ENOUGH = 2.7  # pixels to a unit, above which it needs no spare ones

    def begin(self, place: QPointF, text: str, style: TextStyle) -> None:
        self.text = text
        self._place = place
        fitted_text = FittedText(text, style, ROOM)
        self.set_box(box := fitted_text.ink.adjusted(-1, -1, 1, 1))
        # Qt's own cache would outline it again at every zoom and fraction of a pixel.
        view = self.scene().views()[0]
        scale = self.deviceTransform(view.viewportTransform()).m11() * view.devicePixelRatioF()
        scale = min(scale * self.SHARPNESS, max(scale, self.SHARP_ENOUGH))
        size = (box.size() * scale).toSize().expandedTo(QSize(1, 1))
        self._key, self._style = f"floating {text} {style} {size.toTuple()}", style
        self._size, self._fit = size, (size.width() / box.width(), size.height() / box.height())
        self._draw = fitted_text.draw
        self._picture: QPixmap | None = None
        self.setZValue(1)
        self.update()

    def animate(self) -> None:
        self.setPos(self._place - QPointF(0, self.RISE * (1 - (1 - self.progress) ** 2)))
        self.setOpacity(min(1, 3 * (1 - self.progress)))

    def draw(self, painter: QPainter) -> None:
        # The frame in which it begins is a busy one, and words often wait for a later.
        picture = self._picture = self._picture or self._outlined()
        painter.drawPixmap(self.box, picture, QRectF(picture.rect()))

    def prepare_digits(self) -> Job:
        """Draw a number's characters one by one while it waits, so that their outlines are kept."""
        for character in self.text:
            yield DIGIT_SECONDS
            alone = FittedText(character, self._style, ROOM)
            picture_of(self.box, QSize(1, 1), self._fit, alone.draw)

    def _outlined(self) -> QPixmap:
        if not QPixmapCache.find(self._key, picture := QPixmap()):
            picture = picture_of(self.box, self._size, self._fit, self._draw)
            QPixmapCache.insert(self._key, picture)
        return picture


Kind = TypeVar("Kind", bound=Effect)


class Effects(Group):
    def __init__(self, parent: QGraphicsItem | None) -> None:
        super().__init__(parent)
        self._pool: list[Effect] = []

    def ring(self, place: QPointF, radius: float, color: QColor | str) -> None:
        self.take(Ring).begin(place, radius, color)

    def running(self, kind: type[Kind]) -> list[Kind]:
        return [each for each in self._pool if isinstance(each, kind) and each.progress < 1]

    def take(self, kind: type[Kind], delay: float = 0) -> Kind:
        """Return an effect to `begin`: a finished one, a new one, or the one nearest its end."""
        pooled = [each for each in self._pool if isinstance(each, kind) and type(each) is kind]
        effect = max(pooled, key=lambda effect: effect.progress, default=None)
        if effect is None or (effect.progress < 1 and len(pooled) < kind.most):
            effect = kind(self)
            self._pool.append(effect)
        effect.progress = -delay / effect.seconds
        effect.setVisible(not delay)
        return effect

    def tick(self, seconds: float) -> None:
        for effect in self._pool:
            if effect.progress < 1:
                effect.progress = min(1, effect.progress + seconds / effect.seconds)
                if effect.progress >= 0:
                    effect.animate()
                    effect.setVisible(effect.progress < 1)
