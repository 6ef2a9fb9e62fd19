"""A mine in an arena, and the warning on one that is aimed at the viewer."""

import math
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.mines import MINE_RADIUS
from eatgrow.rules.geometry import clamp
from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render import art
from eatgrow.ui.render.fitted_text import text_path
from eatgrow.ui.render.items import EVERYWHERE, Drawing, PaintedItem, square
from eatgrow.ui.render.sprites import SpriteCache, stepped, use_pixels
from eatgrow.ui.render.theme import TextStyle

ARENA_MINE = TextStyle(19)
MIN_FIGURE = 17  # interface units, however far the camera draws back
MAX_LABEL_SCALE = 4
TAG_FROM = 1.3  # A figure that is enlarged more than this would hide the mine, so it hangs below.
SPIKE_REACH = 1.4  # times the radius
MAX_SWELL = 1.4  # Far out a mine is shown this much larger, to keep its shape.
IRON = "#14141e"
HALO = "#fff3dc"


def label_scale_at(zoom: float) -> float:
    """Returns how much a mine's percentage must be enlarged to stay readable at this zoom."""
    return clamp(math.ceil(8 * MIN_FIGURE / ARENA_MINE.size / zoom) / 8, 1, MAX_LABEL_SCALE)


def _horns_of(radius: float, label_scale: float) -> float:
    return SPIKE_REACH * radius * min(MAX_SWELL, label_scale**0.3)


def _tag_of(radius: float, label_scale: float) -> QRectF:
    width, height = 46 * label_scale, 18 * label_scale
    return QRectF(-width / 2, 0.6 * _horns_of(radius, label_scale), width, height)


def reach_of(radius: float, label_scale: float) -> float:
    if label_scale < TAG_FROM:
        return _horns_of(radius, label_scale)
    return _tag_of(radius, label_scale).bottom() + 2 * label_scale


def draw_mine(
    painter: QPainter, radius: float, percent: int, palette: Palette, label_scale: float = 1
) -> None:
    """With no `percent`, as in the editor's plan, it shows only its lamp."""
    tagged = label_scale >= TAG_FROM
    parts = ["mine_halo"] * palette.dark + ["mine"] + ["mine_lamp"] * (tagged or not percent)
    box, scale = square(QPointF(), _horns_of(radius, label_scale)), painter.deviceTransform().m11()
    for part in parts:
        art.draw(painter, part, box, scale)
    if not percent:
        return
    if tagged:
        tag = _tag_of(radius, label_scale)
        painter.setBrush(QColor(IRON))
        painter.setPen(QPen(QColor(HALO), 1.3 * label_scale))
        painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2)
        painter.translate(tag.center())
    figure = text_path(f"{percent}%", ARENA_MINE)
    fit = label_scale * min(1, (38 if tagged else 44) / figure.boundingRect().width())
    painter.scale(fit, fit)
    if not tagged:
        # A smooth outline would take most of the time, and it lies on iron of much the same shade.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.strokePath(figure, QPen(QColor(IRON), 5, j=Qt.PenJoinStyle.RoundJoin))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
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
        self._sprites = SpriteCache()
        self.hide()

    def show_lines(self, lines: list[QLineF], zoom: float) -> None:
        self.lines, self._zoom = lines, zoom
        self.setVisible(bool(lines))

    def show_mines(self, aimed: list[int], viewpoint: Viewpoint) -> None:
        mines = [mine for mine in viewpoint.frame.mines if mine.id in aimed] if aimed else []
        lines = [
            QLineF(viewpoint.place_of(mine), viewpoint.viewer_place(viewpoint.nearest_own(mine)))
            for mine in mines
        ]
        self.show_lines(lines, viewpoint.screen_scale.units)

    def draw(self, painter: QPainter) -> None:
        width = 5 / self._zoom
        radius = max(SPIKE_REACH * MINE_RADIUS, 24 / self._zoom) + 2 * width
        # Copying the ring and each dot is much faster than stroking them.
        device = use_pixels(painter)
        scale = device.m11()
        half = math.ceil(0.7 * width * scale)
        dot = self._sprites.get("dot", half, 1, self._draw_dot)
        reach, thickness = stepped((radius + width) * scale), round(width * scale)
        ring = self._sprites.get(
            thickness, reach, reach, partial(self._draw_ring, reach, thickness)
        )
        for line in (device.map(each) for each in self.lines):
            painter.drawPixmap(round(line.x1()) - reach, round(line.y1()) - reach, ring)
            length = line.length()
            for along in range(round(radius * scale), int(length), math.ceil(3.1 * width * scale)):
                place = line.pointAt(along / length)
                painter.drawPixmap(round(place.x()) - half, round(place.y()) - half, dot)

    def _draw_ring(self, reach: int, thickness: int, painter: QPainter) -> None:
        painter.setPen(QPen(self._color, thickness))
        painter.drawEllipse(QPointF(), reach - thickness, reach - thickness)

    def _draw_dot(self, painter: QPainter) -> None:
        painter.setBrush(self._color)
        painter.drawEllipse(QPointF(), 1, 1)
