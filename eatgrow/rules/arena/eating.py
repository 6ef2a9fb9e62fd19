"""Who can eat whom."""

from enum import Enum, auto

from eatgrow.rules.arena.bodies import Cell, Contestant
from eatgrow.rules.geometry import gap

EAT_RATIO = 1.15  # of the radii


class Threat(Enum):
    PREY = auto()
    DANGER = auto()
    NEUTRAL = auto()


def can_eat(eater: Cell, meal: Cell) -> bool:
    return (
        eater.radius >= EAT_RATIO * meal.radius
        and not (eater.owner.shield or meal.owner.shield)
        and eater.owner not in meal.owner.safe_from
    )


def standing(cell: Cell, viewer: Contestant) -> Threat:
    """What would happen if a cell met the viewer's nearest piece."""
    if not viewer.cells or cell.owner is viewer:
        return Threat.NEUTRAL
    pieces = viewer.cells
    piece = pieces[0] if len(pieces) == 1 else min(pieces, key=lambda piece: gap(piece, cell))
    if can_eat(piece, cell):
        return Threat.PREY
    return Threat.DANGER if can_eat(cell, piece) else Threat.NEUTRAL
