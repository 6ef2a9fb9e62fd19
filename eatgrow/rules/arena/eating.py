"""Who can eat whom."""

from enum import Enum, auto

from eatgrow.rules.arena.bodies import Cell, Contestant
from eatgrow.rules.geometry import gap

EAT_RATIO = 1.15  # of the radii


class Threat(Enum):
    PREY = auto()
    DANGER = auto()
    NEUTRAL = auto()


def is_edible(radius: float, eater_radius: float, either_shielded: bool, safe: bool) -> bool:
    """Takes plain values, so that a client can apply the same rule to a frame."""
    return eater_radius >= EAT_RATIO * radius and not either_shielded and not safe


def can_eat(eater: Cell, meal: Cell) -> bool:
    hunter, prey = eater.owner, meal.owner
    shielded = hunter.shield > 0 or prey.shield > 0
    return is_edible(meal.radius, eater.radius, shielded, hunter in prey.safe_from)


def standing(cell: Cell, viewer: Contestant) -> Threat:
    """What would happen if a cell met the viewer's nearest piece."""
    if not viewer.cells or cell.owner is viewer:
        return Threat.NEUTRAL
    pieces = viewer.cells
    piece = pieces[0] if len(pieces) == 1 else min(pieces, key=lambda piece: gap(piece, cell))
    if can_eat(piece, cell):
        return Threat.PREY
    return Threat.DANGER if can_eat(cell, piece) else Threat.NEUTRAL
