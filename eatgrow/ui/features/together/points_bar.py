"""A person's points in a match, as a bar that grows by those of the latest round."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.geometry import clamp
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import PaintedItem, rounded

TRACK = "#30532b01"


class PointsBar(PaintedItem):
    def __init__(
        self, parent: QGraphicsItem, box: QRectF, color: QColor, had: int, won: int, most: int
    ) -> None:
        super().__init__(parent, box)
        self.points: float = had
        self._color = color
        self._had, self._won, self._most = had, won, most

    def count_up_to(self, gain: float) -> None:
        if (points := self._had + clamp(gain, 0, self._won)) != self.points:
            self.points = points
            self.update()

    def draw(self, painter: QPainter) -> None:
        track, radius = self.box.adjusted(2, 2, -2, -2), self.box.height() / 2 - 2
        pitch = track.width() / self._most
        painter.fillPath(rounded(track, radius), QColor(TRACK))
        for points, color in ((self.points, self._color.lighter(128)), (self._had, self._color)):
            if points:
                bar = rounded(QRectF(track.x(), track.y(), pitch * points, track.height()), radius)
                painter.fillPath(bar, color)
                painter.strokePath(bar, QPen(self._color.darker(150), 2.5))
        if self.points:
            gloss = QRectF(track.x() + 8, track.y() + 4, max(0, pitch * self.points - 16), 5)
            painter.fillPath(rounded(gloss, 2.5), QColor(theme.GLOSS))
