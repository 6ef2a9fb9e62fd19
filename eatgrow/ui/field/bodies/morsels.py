"""The food that leans towards the viewer's cells, and that which is on its way into a mouth."""

import cmath
import math
from dataclasses import dataclass

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import isValid

from eatgrow.protocol.bodies import FoodState
from eatgrow.rules.events import Ref
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cell_layer import CellLayer
from eatgrow.ui.field.bodies.field_cell import FieldCell
from eatgrow.ui.field.scenery.pellets import FoodLayer
from eatgrow.ui.field.splashes import SPARKLE_REACH, sparkle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem
from eatgrow.ui.render.sprites import use_pixels

PULL_REACH = 46  # world units from a cell's edge
SLURP_SECONDS = 0.13
MAX_SLURPS = 40
GLINT_SECONDS = 0.4
GLINT_SIZE = 6  # interface units
GOLDEN_ANGLE = 2.4  # Each glint leaves this far round from the last, so that they never bunch.


@dataclass(slots=True)
class Slurp:
    food: Ref
    eater: Ref
    start: complex  # from the eater's centre
    progress: float = 0


@dataclass(slots=True)
class Glint:
    eater: FieldCell
    way: complex
    heat: float
    progress: float


class Morsels(PaintedItem):
    """It lies over the cells, so that a pellet is seen all the way into the mouth."""

    def __init__(
        self, parent: QGraphicsItem, viewpoint: Viewpoint, cells: CellLayer, food: FoodLayer
    ) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.food = food  # Evolve replaces it at each scale.
        self.shown: list[FoodState] = []
        self.glints: list[Glint] = []
        self._viewpoint, self._cells = viewpoint, cells
        self._slurps: list[Slurp] = []
        self._turn = 0.0

    def swallow(self, food: Ref, eater: Ref, item: FieldCell) -> None:
        if len(self._slurps) < MAX_SLURPS:
            self._slurps.append(Slurp(food, eater, complex(food.x, food.y) - item.place))

    def glint(self, eater: FieldCell, heat: float) -> None:
        """The longer a run of pellets, the more `heat` it has, up to 1, and the more stars."""
        for _ in range(1 + int(2 * heat) if len(self.glints) < 12 else 0):
            self._turn += GOLDEN_ANGLE
            delay = -SLURP_SECONDS / GLINT_SECONDS
            self.glints.append(Glint(eater, cmath.rect(1, self._turn), heat, delay))

    def tick(self, seconds: float, pulls: bool) -> None:
        self.shown = []
        self.food.lifted = set()
        if pulls and self.food.shows_resting:
            own = [item for item in self._cells.items.values() if item.own and not item.tiny]
            for item in own:
                self._pull(item)
        for slurp in self._slurps:
            slurp.progress += seconds / SLURP_SECONDS
            if slurp.progress < 1 and (eater := self._cells.item_of(slurp.eater)):
                start = eater.place + slurp.start
                place = start + (eater.mouth - start) * min(1, 1.4 * slurp.progress)
                self._show(place, slurp.food.radius * (1 - slurp.progress**3), slurp.food.hue)
        self._slurps = [each for each in self._slurps if each.progress < 1]
        for glint in self.glints:
            glint.progress += seconds / GLINT_SECONDS
        self.glints = [each for each in self.glints if each.progress < 1 and isValid(each.eater)]
        self.setVisible(bool(self.shown or self.glints))
        self.update()

    def draw(self, painter: QPainter) -> None:
        if self.glints:
            painter.save()
            self._draw_glints(painter)
            painter.restore()
        if self.shown:
            self.food.pellets.draw(painter, self.shown)

    def _pull(self, item: FieldCell) -> None:
        """No pellet is shown past the cell's edge until it is, so none seems eaten and stays."""
        centre, radius = item.place, item.radius
        x, y, reach = centre.real, centre.imag, radius + PULL_REACH
        for food in self._viewpoint.source.food.resting_near(
            x - reach, y - reach, x + reach, y + reach
        ):
            way = complex(food.x, food.y) - centre
            if (gap := abs(way) - radius) >= PULL_REACH or food in self.food.lifted:
                continue
            if gap > 0:
                share = gap / PULL_REACH
                way *= (radius + gap * share * share * (3 - 2 * share)) / abs(way)
            self.food.lifted.add(food)
            self._show(centre + way, food.radius, food.hue)
            if gap < 0.6 * PULL_REACH:
                item.mood.nibble()

    def _show(self, place: complex, radius: float, hue: int) -> None:
        self.shown.append(FoodState(place.real, place.imag, radius, 0, 0, hue))

    def _draw_glints(self, painter: QPainter) -> None:
        device, unit = use_pixels(painter), GLINT_SIZE / self._viewpoint.screen_scale.units
        scale, origin = device.m11(), complex(device.dx(), device.dy())
        for glint in self.glints:
            if glint.progress > 0:
                item, flown = glint.eater, glint.progress**0.6
                size = unit * (0.7 + glint.heat) * math.sin(math.pi * flown)
                at = (item.place + glint.way * (item.radius + 4 * unit * flown)) * scale + origin
                half = max(1, math.ceil(SPARKLE_REACH * size * scale))
                sprite = sparkle(half, colors.GOLD if glint.heat > 0.5 else colors.FLARE_CORE, 0.18)
                painter.drawPixmap(round(at.real) - half, round(at.imag) - half, sprite)
