"""What a player's totals have opened in Evolve: feats give bodies, and discoveries mutations."""

from collections import Counter
from collections.abc import Collection
from itertools import pairwise

from eatgrow.rules.evolve.field_guide import Totals, met_in, unnamed_guardians
from eatgrow.rules.evolve.genome import BODIES, FUSIONS, pool_of
from eatgrow.rules.evolve.journey import Journey

# One more mutation may be offered at each of these numbers of discoveries. They come closer
# together as discoveries get rarer.
MUTATION_MARKS = (20, 48, 66, 78, 83, 87, 90, 92)
# Earlier releases unlocked a mutation for every so many guardians, and those stay unlocked.
GUARDIANS_FOR_ONE = 2

WON_AS = "won_as_"  # With a body's key, this names the total of the wins with it.
BIG_HUNT = 30  # creatures eaten in one habitat
FUSIONS_AT_ONCE = 2
# Each body is unlocked by one of these totals.
FEATS = dict(
    zip(BODIES, ("flawless_fights", "twin_fusions", "meatless_habitats", "big_hunts"), strict=True)
)


def feats_of(won: bool, journey: Journey, build: Collection[str]) -> Counter[str]:
    """Returns what a run adds to the totals that feats and achievements count."""
    catches = list(catches_in(journey).values())
    return Counter({WON_AS + key: int(won) for key in build if key in BODIES}) + Counter(
        flawless_fights=sum(each.fight_wounds == 0 for each in journey.chapters),
        twin_fusions=int(sum(key in FUSIONS for key in build) >= FUSIONS_AT_ONCE),
        meatless_habitats=catches.count(0),
        big_hunts=sum(count >= BIG_HUNT for count in catches),
    )


def catches_in(journey: Journey) -> dict[str, int]:
    """Returns the creatures eaten in each habitat that was cleared, where that is known."""
    chapters = journey.chapters
    catches = {each.habitat: each.catches - last.catches for last, each in pairwise(chapters)}
    if chapters and len(chapters) == journey.guardians:  # No early chapter is missing.
        catches[chapters[0].habitat] = chapters[0].catches
    return catches


def bodies_for(totals: Totals) -> tuple[str, ...]:
    return tuple(body for body, feat in FEATS.items() if totals.get(feat))


def pool_for(totals: Totals) -> tuple[str, ...]:
    return pool_of(_mutations_earned(totals))


def next_mark(totals: Totals) -> int | None:
    """Returns the number of discoveries that unlocks the next mutation, if one is left."""
    return next(iter(MUTATION_MARKS[_mutations_earned(totals) :]), None)


def mark_of(mutation: str) -> int:
    """Returns the number of discoveries that unlocks a mutation."""
    marks = enumerate((0, *MUTATION_MARKS))
    return next(mark for count, mark in marks if mutation in pool_of(count))


def is_learning(totals: Totals) -> bool:
    return not totals.get("guardians")


def _mutations_earned(totals: Totals) -> int:
    found = len(met_in(totals))
    reached = sum(found >= mark for mark in MUTATION_MARKS)
    return max(reached, unnamed_guardians(totals) // GUARDIANS_FOR_ONE)
