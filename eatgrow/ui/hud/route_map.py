"""The route of a run as a picture: the habitats that it has been through, and the forks ahead."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from eatgrow.rules.evolve.scales import SCALES, Habitat
from eatgrow.ui.field import colors
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.items import square

# Each is a stop's distance from the middle line, and its radius, as shares of the map's height.
TAKEN, PASSED_OVER, AHEAD = (0.17, 0.3), (0.34, 0.15), (0.26, 0.215)
ROAD_WIDTH = 0.07
FAINT = 0.4
TRAIL = "#c98a3c"


class Stop(NamedTuple):
    habitat: Habitat
    centre: QPointF
    radius: float
    taken: bool
    passed_over: bool


def stops_in(box: QRectF, route: Sequence[Habitat]) -> list[list[Stop]]:
    """Returns the stops of each scale. `route` holds the habitats that have been reached."""
    height, ends = box.height(), (TAKEN[1] + ROAD_WIDTH / 2) * box.height()
    pitch = (box.width() - 2 * ends) / (len(SCALES) - 1)

    def stops_of(scale: int) -> Iterator[Stop]:
        for index, habitat in enumerate(habitats := SCALES[scale]):
            taken = habitat in route
            passed_over = scale < len(route) and not taken
            aside, radius = TAKEN if taken else PASSED_OVER if passed_over else AHEAD
            y = box.center().y() + aside * height * (2 * index + 1 - len(habitats))
            centre = QPointF(box.left() + ends + scale * pitch, y)
            yield Stop(habitat, centre, radius * height, taken, passed_over)

    return [list(stops_of(scale)) for scale in range(len(SCALES))]


def draw_food(painter: QPainter, stop: Stop) -> None:
    name = f"food_{stop.habitat.key}_0"
    art.vector(name).render(painter, square(stop.centre, 0.8 * stop.radius))


def draw_route(
    painter: QPainter,
    box: QRectF,
    route: Sequence[Habitat],
    draw_emblem: Callable[[QPainter, Stop], object] = draw_food,
    forks: bool = True,
) -> None:
    """Without `forks`, it shows only the habitats that were taken."""
    width = ROAD_WIDTH * box.height()
    scales = [[stop for stop in stops if forks or stop.taken] for stops in stops_in(box, route)]
    for before, after in pairwise(scales):
        for start, end in product(before, after):
            if not (start.passed_over or end.passed_over):
                _draw_road(painter, start, end, width)
    for stop in (stop for stops in scales for stop in stops):
        painter.save()
        painter.setOpacity(FAINT if stop.passed_over else 1)
        _draw_disc(painter, stop, min(width, 5))
        draw_emblem(painter, stop)
        painter.restore()


def _draw_road(painter: QPainter, start: Stop, end: Stop, width: float) -> None:
    """A road that has been travelled is gold, and one that is still open is dotted."""
    road, bend = QPainterPath(start.centre), QPointF((end.centre - start.centre).x() / 2, 0)
    road.cubicTo(start.centre + bend, end.centre - bend, end.centre)
    if end.taken:
        painter.strokePath(road, QPen(QColor(theme.SHADOW), 1.5 * width))
        painter.strokePath(road, QPen(QColor(colors.GOLD), width))
        return
    dots = QPen(QColor(TRAIL), min(0.7 * width, 5), c=Qt.PenCapStyle.RoundCap)
    dots.setDashPattern([0.01, 2])
    painter.strokePath(road, dots)


def _draw_disc(painter: QPainter, stop: Stop, rim: float) -> None:
    painter.setBrush(QColor(colors.SCENERIES[f"scale {stop.habitat.key}"].ground))
    painter.setPen(QPen(QColor(theme.SHADOW), rim * (1.5 if stop.taken else 0.5)))
    painter.drawEllipse(stop.centre, stop.radius, stop.radius)
    if stop.taken:
        painter.setPen(QPen(QColor(colors.GOLD), 0.8 * rim))
        painter.drawEllipse(stop.centre, stop.radius, stop.radius)
