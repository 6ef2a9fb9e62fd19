"""Draws each swallowed item into the mouth of whatever swallowed it."""

import cmath
import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.protocol.bodies import BeastState, CellState
from eatgrow.rules.events import Kind, Ref
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.bodies.faces import mouth_place
from eatgrow.ui.field.bodies.moods import BITE_SECONDS
from eatgrow.ui.field.viewpoint import Viewpoint

HOLD = 0.25  # the share of a bite for which the prey hangs at the lips
SQUEEZE = 0.45
MELT_SECONDS = 0.2
OVER_THE_CELLS = 0.3  # a z value in the field


def centre_of(body: Ref, viewpoint: Viewpoint) -> tuple[complex, float]:
    """Returns where a body is drawn now, and its radius. One that is gone stays where it was."""
    now = viewpoint.find(body)
    if isinstance(now, CellState | BeastState):
        place = viewpoint.place_of(now)
        return complex(place.x(), place.y()), now.radius
    return complex(now.x, now.y), now.radius


def mouth_offset(eater: Ref, way: complex) -> complex:
    """Returns the way from an eater's centre to its open mouth, when it faces a meal."""
    if eater.kind is not Kind.CELL:
        return 0
    return mouth_place(way / abs(way) if way else 0, 1) * eater.radius / UNIT


@dataclass(slots=True)
class Mouthful:
    item: QGraphicsItem
    into: Ref
    start: complex  # These two are measured from the eater's centre, which moves on.
    end: complex
    scale: float
    seconds: float
    squeezed: bool
    progress: float = 0


class SwallowAnimations:
    """It takes ownership of each item, and deletes it once it has shrunk away."""

    def __init__(self, viewpoint: Viewpoint) -> None:
        self._viewpoint = viewpoint
        self.mouthfuls: list[Mouthful] = []

    def add(self, item: QGraphicsItem, into: Ref, still: bool = False) -> None:
        """The item leaves its layer for the field itself, to lie over the mouth that takes it."""
        start = complex(item.x() - into.x, item.y() - into.y)
        if into.kind is Kind.CELL:
            item.setParentItem(item.parentItem().parentItem())
            item.setZValue(OVER_THE_CELLS)
        squeezed = not still and into.kind is Kind.CELL
        end = mouth_offset(into, start)
        self.mouthfuls.append(
            Mouthful(item, into, start, end, item.scale(), BITE_SECONDS, squeezed)
        )

    def melt(self, item: QGraphicsItem, into: Ref) -> None:
        """Sinks a piece into the one that it has merged with."""
        start = complex(item.x() - into.x, item.y() - into.y)
        item.setZValue(0)
        self.mouthfuls.append(Mouthful(item, into, start, 0, item.scale(), MELT_SECONDS, False))

    def tick(self, seconds: float) -> None:
        for each in list(self.mouthfuls):
            each.progress += seconds / each.seconds
            if each.progress < 1:
                self._show(each)
            else:
                self.mouthfuls.remove(each)
                delete(each.item)

    def _show(self, each: Mouthful) -> None:
        item, pulled = each.item, max(0, each.progress - HOLD) / (1 - HOLD)
        way = each.end - each.start
        place = (
            centre_of(each.into, self._viewpoint)[0] + each.start + way * (1 - (1 - pulled) ** 2)
        )
        item.setPos(QPointF(place.real, place.imag))
        item.setScale(each.scale * (1 - 0.15 * min(1, each.progress / HOLD)) * (1 - 0.92 * pulled))
        if each.squeezed:  # It is flattened as it is caught, and then drawn out long and thin.
            caught = math.sin(math.pi * min(1, each.progress / HOLD))
            amount = SQUEEZE * (math.sin(math.pi * 0.8 * pulled) - 0.45 * caught)
            strain = cmath.rect(amount, 2 * cmath.phase(way))
            item.setTransform(
                QTransform(1 + strain.real, strain.imag, strain.imag, 1 - strain.real, 0, 0)
            )
