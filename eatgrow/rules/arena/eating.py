"""Who can eat whom."""

from enum import Enum, auto

from eatgrow.rules.arena.bodies import Cell, Contestant
from eatgrow.rules.geometry import gap

EAT_RATIO = 1.15  # of the radii


class Standing(Enum):
    PREY = auto()
    THREAT = auto()
    NEITHER = auto()


def can_eat(eater: Cell, meal: Cell) -> bool:
    return (
        eater.radius >= EAT_RATIO * meal.radius
        and not (eater.owner.shield or meal.owner.shield)
        and eater.owner not in meal.owner.safe_from
    )


def standing(cell: Cell, viewer: Contestant) -> Standing:
    """What would happen if a cell met the viewer's nearest piece."""
    if not viewer.cells or cell.owner is viewer:
        return Standing.NEITHER
    pieces = viewer.cells
    piece = pieces[0] if len(pieces) == 1 else min(pieces, key=lambda piece: gap(piece, cell))
    if can_eat(piece, cell):
        return Standing.PREY
    return Standing.THREAT if can_eat(cell, piece) else Standing.NEITHER
