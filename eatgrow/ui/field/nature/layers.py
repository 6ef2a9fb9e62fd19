"""The two layers of a habitat's nature: one on the ground, and one in the air above the bodies."""

import math
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap, QPolygonF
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
from eatgrow.ui.render.items import EVERYWHERE, NO_PEN, PaintedItem, square
from eatgrow.ui.render.sprites import SpriteCache, picture_of

MODULES = {
    "drop": drop,
    "pond": pond,
    "garden": garden,
    "sea": sea,
    "ice": ice,
    "sky": sky,
    "space": space,
}
KEEPSAKE_PIXELS, BEAD_REACH = 1600, 0.72  # The second is a share of the view's diagonal.
# In multiples of a cell's usual speed: it has a wake from the first, and has jumped at the second.
SWIFT, JUMP = 1.25, 15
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
        self._spun: dict[str, tuple[float, int, QPixmap]] = {}
        self._keepsake: tuple[QRectF, QPixmap] | None = None

    def draw(self, painter: QPainter) -> None:
        frame = self._viewpoint.frame
        if not (frame.journey and (land := frame.journey.land) and self.view.isValid()):
            return  # A replay from an older release has no land.
        if land.habitat == self._habitat:
            self._land, since = land, frame.age - frame.journey.began
            crossing = frame.journey.scale > 0 and since < CROSSING
            self._paint(land, self.view, crossing and not self._style.reduced_motion, painter)
        elif self._land:
            self._draw_keepsake(self._land, painter)

    def _paint(self, land: Land, view: QRectF, zooming: bool, painter: QPainter) -> None:
        canvas = Canvas(
            painter, self._viewpoint, self._style, land, view, self._sprites, self._spun, zooming
        )
        for painting in self._paintings:
            painter.save()
            painting(canvas)
            painter.restore()

    def _draw_keepsake(self, land: Land, painter: QPainter) -> None:
        """A crossing shows the old land in a bead, whose clip is slow. So it is one picture."""
        if not self._keepsake:
            reach = BEAD_REACH * math.hypot(self.view.width(), self.view.height())
            box, scale = square(self.view.center(), reach), KEEPSAKE_PIXELS / (2 * reach)
            size = QSize(KEEPSAKE_PIXELS, KEEPSAKE_PIXELS)
            paint = partial(self._paint, land, box, False)
            self._keepsake = box, picture_of(box, size, (scale, scale), paint)
        box, picture = self._keepsake
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.drawPixmap(box, picture, QRectF(picture.rect()))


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
            tip = start - polar(course, cell.radius + reach * length)
            painter.drawPolygon(QPolygonF([start + half, start - half, tip]))
