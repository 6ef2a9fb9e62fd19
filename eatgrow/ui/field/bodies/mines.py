"""A mine in an arena, and the warning on one that is aimed at the viewer."""

import math
from functools import partial

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.mines import MINE_RADIUS
from eatgrow.rules.geometry import clamp
from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import text_path
from eatgrow.ui.render.items import EVERYWHERE, Drawing, PaintedItem, square
from eatgrow.ui.render.shapes import spikes
from eatgrow.ui.render.theme import TextStyle

ARENA_MINE = TextStyle(19)
MIN_FIGURE = 17  # interface units, however far the camera draws back
MAX_LABEL_SCALE = 4
SPIKE_REACH = 1.25  # times the radius


def label_scale_at(zoom: float) -> float:
    """Returns how much a mine's percentage must be enlarged to stay readable at this zoom."""
    return clamp(math.ceil(8 * MIN_FIGURE / ARENA_MINE.size / zoom) / 8, 1, MAX_LABEL_SCALE)


def reach_of(radius: float, label_scale: float) -> float:
    return max(SPIKE_REACH, 0.9 * label_scale) * radius


def draw_mine(
    painter: QPainter, radius: float, percent: int, palette: Palette, label_scale: float = 1
) -> None:
    painter.setBrush(QColor(theme.BLACK))
    rim = QPen(QColor(theme.WHITE), 2.5 * math.sqrt(label_scale))
    painter.setPen(rim if palette.dark else Qt.PenStyle.NoPen)
    painter.drawPolygon(spikes(12, radius * 0.84, radius * 1.16))
    if not percent:  # the editor's plan shows none, as it is chosen in play
        return
    painter.scale(label_scale, label_scale)
    figure = text_path(f"{percent}%", ARENA_MINE)
    painter.strokePath(figure, QPen(QColor(theme.BLACK), 5, j=Qt.PenJoinStyle.RoundJoin))
    painter.fillPath(figure, QColor(ARENA_MINE.color))


def still_mine(parent: QGraphicsItem, radius: float, percent: int, palette: Palette) -> Drawing:
    """Adds a mine to the editor's plan, or to an illustration."""
    draw = partial(draw_mine, radius=radius, percent=percent, palette=palette)
    return Drawing(parent, square(QPointF(), reach_of(radius, 1)), draw)


class AimWarning(PaintedItem):
    """A ring round each mine, and a dotted line along its way to the viewer."""

    def __init__(self, parent: QGraphicsItem, palette: Palette) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.lines: list[QLineF] = []
        self._color = palette.fill(colors.THREAT)
        self._zoom = 1.0
        self.hide()

    def show_lines(self, lines: list[QLineF], zoom: float) -> None:
        self.lines, self._zoom = lines, zoom
        self.setVisible(bool(lines))

    def show_mines(self, aimed: list[int], viewpoint: Viewpoint) -> None:
        mines = [mine for mine in viewpoint.frame.mines if mine.id in aimed] if aimed else []
        lines = [QLineF(viewpoint.place_of(mine), viewpoint.viewer_place()) for mine in mines]
        self.show_lines(lines, viewpoint.screen_scale.units)

    def draw(self, painter: QPainter) -> None:
        width = 5 / self._zoom
        radius = max(SPIKE_REACH * MINE_RADIUS, 24 / self._zoom) + 2 * width
        dots = QPen(self._color, 1.4 * width, c=Qt.PenCapStyle.RoundCap)
        dots.setDashPattern([0.01, 2.2])
        for line in self.lines:
            painter.setPen(QPen(self._color, width))
            painter.drawEllipse(line.p1(), radius, radius)
            if line.length() > radius:
                painter.setPen(dots)
                painter.drawLine(line.pointAt(radius / line.length()), line.p2())
