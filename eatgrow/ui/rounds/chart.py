"""A chart of the player's size over a round."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, RIGHT
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.tables import InsetPanel

CHART = "#d21418"
CHART_FILL = "#50fa2e04"
# The top is at least this many times the first size, so a round without growth draws a low line.
MIN_HEADROOM = 3


class SizeChart(InsetPanel):
    def __init__(self, parent: QGraphicsItem, sizes: Sequence[float], box: QRectF) -> None:
        """There is one size for each second."""
        super().__init__(parent, box)
        self._plot = plot = box.adjusted(20, 16, -20, -32)
        drawn = sizes if len(sizes) > 1 else [*sizes, *sizes]  # a line needs two ends
        step, top = plot.width() / (len(drawn) - 1), max(*sizes, MIN_HEADROOM * sizes[0])
        self.points = [
            QPointF(plot.left() + second * step, plot.bottom() - size / top * plot.height())
            for second, size in enumerate(drawn)
        ]
        foot = QRectF(plot.left(), plot.bottom() + 3, plot.width(), 24)
        Label(self, "Your size over time", theme.POPUP_SMALL, foot, LEFT)
        Label(self, minutes_and_seconds(len(sizes) - 1), theme.POPUP_SMALL, foot, RIGHT)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        painter.setBrush(QColor(CHART_FILL))
        painter.drawPolygon([self._plot.bottomLeft(), *self.points, self._plot.bottomRight()])
        line = QPen(QColor(CHART), 4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.setPen(line)
        painter.drawPolyline(self.points)
