"""How an autopilot of Evolve chooses a card."""

from collections.abc import Sequence
from random import Random

from eatgrow.rules.evolve.genome import FUSIONS, Ranks, build_with, displaced_by

LIKED = 4  # the appeal of a mutation of its style, where any other has 1
FOR_GOOD = (0.7, 0.85, 1)  # A fusion keeps its rank, so it is worth less the lower that is.


def pick(offer: Sequence[str], build: Ranks, likes: Sequence[str], rng: Random) -> str:
    """It leans to its style, as a player does, and is loath to give up what it likes."""

    def appeal(key: str) -> float:
        if key in FUSIONS:
            rank = build_with(build, key)[key]
            return FOR_GOOD[rank - 1] * sum(map(appeal_of_part, FUSIONS[key])) / 2
        lost = displaced_by(build, key)
        dear = any(each in FUSIONS or each in likes for each in lost)
        return appeal_of_part(key) / (LIKED if dear else 1)

    def appeal_of_part(key: str) -> float:
        return LIKED if key in likes else 1

    return rng.choices(offer, [appeal(key) ** 2 for key in offer])[0]
