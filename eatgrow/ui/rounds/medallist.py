"""A cell on the podium, which drops onto its step and may then jump for joy."""

import math

from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.outcome import Portrait
from eatgrow.rules.geometry import clamp
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.field.bodies.faces import Expression
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render.items import Group

FALL_SECONDS, FALL_HEIGHT = 0.22, 44
HOPS, HOP_SECONDS, HOP_HEIGHT = 5, 0.7, 18
AIRBORNE = 0.6  # the share of a hop that is spent off the step


class Medallist(Group):
    """Its position is the place on the step where it stands."""

    def __init__(
        self,
        parent: QGraphicsItem,
        who: Portrait,
        place: int,
        radius: float,
        palette: Palette,
        lands_at: float,
        expression: Expression,
    ) -> None:
        super().__init__(parent)
        self.who, self.place = who, place
        look = look_of(who, palette, named=False)
        look.expression = expression
        self.cell = portrait(self, look, 0, -radius, radius)
        self._lands_at = lands_at
        self._hops = HOPS if expression is Expression.CHEERING else 0

    def pose(self, time: float) -> None:
        lift, squash = _motion(time - self._lands_at, self._hops)
        self.setOpacity(clamp(3 * (time - self._lands_at + FALL_SECONDS) / FALL_SECONDS, 0, 1))
        self.setTransform(QTransform(1 + squash, 0, 0, 1 - squash, 0, -lift))


def _motion(since_landing: float, hops: int) -> tuple[float, float]:
    """Returns the height over the step, and how flat the body is. Below 0 it is stretched."""
    if since_landing < 0:
        fallen = max(0, 1 + since_landing / FALL_SECONDS)
        return FALL_HEIGHT * (1 - fallen**2), -0.12 * fallen
    if since_landing > (hops + 1) * HOP_SECONDS:
        return 0, 0
    hop, phase = divmod(since_landing / HOP_SECONDS, 1)
    if phase < 1 - AIRBORNE:
        return 0, 0.2 * math.sin(math.pi * phase / (1 - AIRBORNE))
    arc = math.sin(math.pi * (1 - phase) / AIRBORNE)
    return HOP_HEIGHT * arc * (hop < hops), -0.06 * arc
