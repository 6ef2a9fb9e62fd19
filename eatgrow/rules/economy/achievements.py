"""Each achievement is a lifetime total reaching a mark."""

from collections.abc import Mapping

COLOSSAL_SIZE = 300

ACHIEVEMENTS = {
    "wins": 1,
    "classic_wins": 1,
    "hard_wins": 1,
    "peaceful_wins": 1,
    "comeback_wins": 1,
    "colossal_rounds": 1,
    "swarms": 1,
    "split_kills": 10,
    "mines_landed": 5,
    "rivals_eaten": 100,
    "food_eaten": 10_000,
    "levels_won": 24,
    "stars": 60,
    "dailies": 7,
    "wares": 10,
}


def earned(totals: Mapping[str, int]) -> list[str]:
    return [total for total, mark in ACHIEVEMENTS.items() if totals.get(total, 0) >= mark]
