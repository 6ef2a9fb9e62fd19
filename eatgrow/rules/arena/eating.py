"""Who can eat whom."""

from enum import Enum, auto

from eatgrow.rules.arena.bodies import Cell

EAT_RATIO = 1.15  # an eater's radius must be this many times its meal's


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
    return is_edible(meal.radius, eater.radius, shielded, hunter.id in prey.safe_from)
