"""Turns the events of a round into what is seen of them on the field."""

from PySide6.QtCore import QPointF

from eatgrow.client.commentary import Remark
from eatgrow.rules.events import Ate, Dropped, Event, Kind, Merged, MineHit, Ref
from eatgrow.rules.geometry import Circle, overlaps_box
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cell_layer import CellLayer
from eatgrow.ui.field.jolt import Jolt
from eatgrow.ui.field.scenery.ground import box_of
from eatgrow.ui.field.scenery.pellets import FoodLayer
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.effects import Effects

RING_REACH = 180  # world units from the edge of a cell that a mine has hit


class Reactions:
    def __init__(
        self,
        viewpoint: Viewpoint,
        style: FieldStyle,
        cells: CellLayer,
        food: FoodLayer,
        effects: Effects,
    ) -> None:
        self.jolt = Jolt()
        self.style, self.food = style, food  # Evolve replaces these at each scale.
        self._viewpoint, self._cells, self._effects = viewpoint, cells, effects

    def react(self, event: Event | Remark) -> None:
        match event:
            case Ate(Ref(Kind.PELLET | Kind.FOOD) as food, eater):
                if self._viewpoint.view.contains(food.x, food.y):
                    self.food.swallow(food, eater)
            case Ate(Ref(Kind.CELL) as gone, kept) | Merged(gone, kept):
                self._cells.swallow(gone, kept)
            case Dropped(Ref(Kind.MINE) as mine) if self._is_near(mine):
                self._effects.ring(QPointF(mine.x, mine.y), 120, colors.GHOST)
            case MineHit(mine, victim, _) if self._is_near(victim):
                place = QPointF(mine.x, mine.y)
                self._effects.ring(place, RING_REACH + victim.radius, colors.DANGER)

    def kick(self, strength: float, angle: float) -> None:
        if not self.style.reduced_motion:
            self.jolt.kick(strength, angle)

    def tick(self, seconds: float) -> None:
        self.jolt.tick(seconds)
        self.food.tick(seconds)

    def _is_near(self, body: Ref) -> bool:
        """Whether a ring around the body could show in the view."""
        reach = Circle(body.x, body.y, body.radius + RING_REACH)
        return overlaps_box(reach, box_of(self._viewpoint.view))
