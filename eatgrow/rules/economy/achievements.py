"""Each achievement is a lifetime total reaching a mark."""

from collections.abc import Mapping
from typing import NamedTuple


class Achievement(NamedTuple):
    name: str
    task: str
    total: str
    mark: int = 1


COLOSSAL_SIZE = 300

ACHIEVEMENTS = (
    Achievement("First Victory", "Win a round", "wins"),
    Achievement("Purist", "Win Classic", "classic_wins"),
    Achievement("Apex", "Win Arena on Hard", "hard_wins"),
    Achievement("Vegetarian", "Win Arena, eating no rival", "peaceful_wins"),
    Achievement("Comeback", "Win Arena after rejoining", "comeback_wins"),
    Achievement("Colossus", f"Reach size {COLOSSAL_SIZE} in Arena", "colossal_rounds"),
    Achievement("Swarm", "Split into 16 pieces", "swarms"),
    Achievement("Pounce", "Eat 10 rivals in a lunge", "split_kills", 10),
    Achievement("Sapper", "Push 5 mines into rivals", "mines_landed", 5),
    Achievement("Big Appetite", "Eat 100 rivals", "rivals_eaten", 100),
    Achievement("Grazer", "Eat 10,000 bits of food", "food_eaten", 10_000),
    Achievement("Explorer", "Win 24 levels", "levels_won", 24),
    Achievement("Stargazer", "Earn 60 stars", "stars", 60),
    Achievement("Regular", "Play 7 daily challenges", "dailies", 7),
    Achievement("Collector", "Buy 10 things in the shop", "wares", 10),
)


def earned(totals: Mapping[str, int]) -> list[Achievement]:
    return [each for each in ACHIEVEMENTS if totals.get(each.total, 0) >= each.mark]
