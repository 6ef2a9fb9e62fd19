"""The name and task of each achievement, by the total that earns it."""

from typing import NamedTuple

from eatgrow.rules.arena.movement import MAX_PIECES
from eatgrow.rules.economy.achievements import ACHIEVEMENTS, COLOSSAL_SIZE


class Achievement(NamedTuple):
    name: str
    task: str  # `{}` stands for the total that earns it


WORDING = {
    "wins": Achievement("First Victory", "Win a round"),
    "classic_wins": Achievement("Purist", "Win Classic"),
    "hard_wins": Achievement("Apex", "Win Arena on Hard"),
    "peaceful_wins": Achievement("Vegetarian", "Win Arena without eating a rival"),
    "comeback_wins": Achievement("Comeback", "Win Arena after rejoining"),
    "colossal_rounds": Achievement("Colossus", f"Reach size {COLOSSAL_SIZE} in Arena"),
    "swarms": Achievement("Swarm", f"Split into {MAX_PIECES} pieces"),
    "split_kills": Achievement("Pounce", "Eat {} rivals by splitting"),
    "mines_landed": Achievement("Sapper", "Shoot {} mines into rivals"),
    "rivals_eaten": Achievement("Big Appetite", "Eat {} rivals"),
    "food_eaten": Achievement("Grazer", "Eat {:,} pellets"),
    "levels_won": Achievement("Explorer", "Win {} levels"),
    "stars": Achievement("Stargazer", "Earn {} stars"),
    "dailies": Achievement("Regular", "Play {} daily challenges"),
    "wares": Achievement("Collector", "Buy {} items in the shop"),
    "runs_won": Achievement("Star Eater", "Win a run of Evolve"),
    "evolved_2": Achievement("The Fittest", "Win Evolve on Hard"),
    "flawless_fights": Achievement("Untouchable", "Beat {} guardians unwounded"),
    "habitats_met": Achievement("Globetrotter", "Reach all {} habitats"),
    "surprises_met": Achievement("Seen It All", "Live to see all {} surprises"),
    "rarities_met": Achievement("Sharp Eyes", "Meet {} different rare visitors"),
    "fusions_met": Achievement("Alchemist", "Make {} different fusions"),
    "bodies_won_as": Achievement("Shapeshifter", "Win with all {} starting bodies"),
    "discoveries": Achievement("Naturalist", "Make {} discoveries in Evolve"),
}


def achievement(total: str) -> Achievement:
    name, task = WORDING[total]
    return Achievement(name, task.format(ACHIEVEMENTS[total]))
