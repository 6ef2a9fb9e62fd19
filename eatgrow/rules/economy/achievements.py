"""Each achievement is a lifetime total reaching a mark."""

from collections import Counter
from collections.abc import Mapping

from eatgrow.rules.evolve.field_guide import RARITIES, met_in, wins_in
from eatgrow.rules.evolve.genome import BODIES, FUSIONS
from eatgrow.rules.evolve.nature import SURPRISES
from eatgrow.rules.evolve.scales import HABITATS
from eatgrow.rules.evolve.unlocks import WON_AS

COLOSSAL_SIZE = 300

GENERAL_ACHIEVEMENTS = {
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
EVOLVE_ACHIEVEMENTS = {
    "runs_won": 1,
    "evolved_2": 1,
    "flawless_fights": 10,
    "habitats_met": len(HABITATS),
    "surprises_met": len(SURPRISES),
    "rarities_met": 5,
    "fusions_met": 6,
    "bodies_won_as": len(BODIES),
    "discoveries": 100,
}
ACHIEVEMENTS = GENERAL_ACHIEVEMENTS | EVOLVE_ACHIEVEMENTS


def progress_of(totals: Mapping[str, int]) -> Counter[str]:
    """Returns the totals, with those of Evolve that follow from them."""
    met = met_in(totals)
    derived = {
        "runs_won": wins_in(totals),
        "habitats_met": len(met.intersection(HABITATS)),
        "surprises_met": len(met.intersection(SURPRISES.values())),
        "rarities_met": len(met.intersection(RARITIES)),
        "fusions_met": len(met.intersection(FUSIONS)),
        "bodies_won_as": sum(bool(totals.get(WON_AS + body)) for body in BODIES),
        "discoveries": len(met),
    }
    return Counter({**totals, **derived})


def earned(totals: Mapping[str, int]) -> list[str]:
    progress = progress_of(totals)
    return [total for total, mark in ACHIEVEMENTS.items() if progress[total] >= mark]
