"""The two layers of a habitat's nature: one on the ground, and one in the air above the bodies."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.bodies import speed_of
from eatgrow.rules.evolve.journey import habitat_of
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.evolve.scales import CROSSING
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.nature import drop, garden, ice, pond, sea, sky, space
from eatgrow.ui.field.nature.canvas import SPRITE_PIXELS, Canvas, Painting, faded, polar
from eatgrow.ui.field.nature.city import CityPainter
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import EVERYWHERE, NO_PEN, PaintedItem
from eatgrow.ui.render.sprites import SpriteCache

MODULES = {
    "drop": drop,
    "pond": pond,
    "garden": garden,
    "sea": sea,
    "ice": ice,
    "sky": sky,
    "space": space,
}
SWIFT, JUMP = (
    1.25,
    15,
)  # times a cell's usual speed: from one it has a wake, and the other is no speed
STREAKS = ((-0.62, 0.7), (0, 1), (0.62, 0.7))  # the offset and length of each, in radii


class NatureLayer(PaintedItem):
    def __init__(
        self, parent: QGraphicsItem, viewpoint: Viewpoint, style: FieldStyle, *paintings: Painting
    ) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.view = QRectF()
        self._viewpoint, self._style, self._paintings = viewpoint, style, paintings
        self._sprites = SpriteCache(SPRITE_PIXELS)
        journey = viewpoint.frame.journey
        self._habitat = habitat_of(journey).key if journey else ""
        self._land: Land | None = None

    def draw(self, painter: QPainter) -> None:
        """It keeps its last land, which a crossing still shows. An older replay has none."""
        frame = self._viewpoint.frame
        if not (journey := frame.journey):
            return
        if journey.land and journey.land.habitat == self._habitat:
            self._land = journey.land
        if self._land and self.view.isValid():
            crossing = journey.scale > 0 and frame.age - journey.began < 1.3 * CROSSING
            zooming = crossing and not self._style.reduced_motion
            canvas = Canvas(
                painter, self._viewpoint, self._style, self._land, self.view, self._sprites, zooming
            )
            for painting in self._paintings:
                painter.save()
                painting(canvas)
                painter.restore()


def nature_layers(
    parent: QGraphicsItem, viewpoint: Viewpoint, style: FieldStyle
) -> list[NatureLayer]:
    """Returns the layer on the ground and the one in the air, or none outside Evolve."""
    if not (journey := viewpoint.frame.journey):
        return []
    habitat = habitat_of(journey).key
    painter = CityPainter() if habitat == "city" else MODULES[habitat]
    return [
        NatureLayer(parent, viewpoint, style, painter.draw_ground, _draw_wakes),
        NatureLayer(parent, viewpoint, style, painter.draw_air),
    ]


def _draw_wakes(canvas: Canvas) -> None:
    """Streaks behind a cell show that the habitat is speeding it along."""
    painter = canvas.painter
    for cell in () if canvas.still or canvas.zooming else canvas.viewpoint.frame.cells():
        dx, dy = cell.x - cell.last_x, cell.y - cell.last_y
        pace = math.hypot(dx, dy) * ARENA.rate / speed_of(cell.radius)
        if not SWIFT < pace < JUMP:
            continue
        course, centre = math.atan2(dy, dx), canvas.viewpoint.place_of(cell)
        aside, reach = polar(course + math.pi / 2, 1), cell.radius + 110 * min(2.5, pace - 1)
        painter.setPen(NO_PEN)
        painter.setBrush(faded(theme.WHITE, min(0.85, 3 * (pace - SWIFT))))
        for offset, length in STREAKS:
            start, half = centre + aside * (offset * cell.radius), aside * (3 + 0.12 * cell.radius)
            tip: QPointF = start - polar(course, cell.radius + reach * length)
            painter.drawPolygon(QPolygonF([start + half, start - half, tip]))
