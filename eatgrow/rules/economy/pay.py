"""What a result pays, in multiples of the day's bonus."""

import math
from datetime import date

from eatgrow.rules.arena.bodies import START_RADIUS
from eatgrow.rules.economy.bonus import daily_bonus

PRIZES = {
    "classic": 5,
    "easy": 2, "normal": 3, "hard": 5,
    "puddle": 2, "pond": 3, "river": 4, "lake": 5, "sea": 6, "ocean": 8,
}  # fmt: skip
PERCENT_BY_PLACE = {1: 100, 2: 60, 3: 40, 5: 20, 10: 10}  # each applies down to that place
FINISH_MULTIPLE = 3  # what finishing a run of Evolve pays, where a guardian pays 1
SIZE_FOR_A_BONUS = 40  # each gain of this much size in the daily challenge pays one bonus


def win_pay(prize: str, day: date) -> int:
    return PRIZES[prize] * daily_bonus(day)


def place_pay(prize: str, place: int, entrant_count: int, effort: float, day: date) -> int:
    """Returns the pay for a place. Last place pays nothing, unless the player was alone."""
    percent = next((share for last, share in PERCENT_BY_PLACE.items() if place <= last), 0)
    if place == entrant_count and entrant_count > 1:
        return 0
    return math.ceil(win_pay(prize, day) * round(percent * effort) / 100)


def stars_pay(stars: int, had: int, day: date) -> int:
    """Returns the pay for stars. Each pays once for the round, and once more if it is new."""
    return (stars + max(0, stars - had)) * daily_bonus(day)


def evolve_pay(guardians: int, won: bool, tier: int, day: date) -> int:
    return (guardians + FINISH_MULTIPLE * won) * (2 + tier) * daily_bonus(day)


def daily_pay(score: int, best: int, day: date) -> int:
    """Pays only for beating the day's best, so many small gains pay the same as one large one."""

    def worth(size: int) -> int:
        return daily_bonus(day) * max(0, size - START_RADIUS) // SIZE_FOR_A_BONUS

    return max(0, worth(score) - worth(best))
