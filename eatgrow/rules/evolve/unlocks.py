"""What a player's totals have opened in Evolve: feats give bodies, and guardians mutations."""

from collections import Counter
from collections.abc import Collection
from itertools import pairwise

from eatgrow.rules.evolve.field_guide import Totals, unnamed_guardians
from eatgrow.rules.evolve.genome import BODIES, FUSIONS, pool_of
from eatgrow.rules.evolve.journey import Journey

# Earlier releases unlocked a mutation for every so many guardians, and those stay unlocked.
GUARDIANS_FOR_ONE = 2

WON_AS = "won_as_"  # With a body's key, this names the total of the wins with it.
BIG_HUNT = 60  # creatures eaten in one habitat
FUSIONS_AT_ONCE = 3
# Each body is unlocked by one of these totals.
FEATS = dict(
    zip(BODIES, ("flawless_fights", "fused_builds", "meatless_habitats", "big_hunts"), strict=True)
)


def feats_of(won: bool, journey: Journey, build: Collection[str]) -> Counter[str]:
    """Returns what a run adds to the totals that unlocks and achievements count."""
    catches = list(catches_in(journey).values())
    return Counter({WON_AS + key: int(won) for key in build if key in BODIES}) + Counter(
        unlocking_runs=int(bool(journey.chapters)),
        flawless_fights=sum(each.fight_wounds == 0 for each in journey.chapters),
        fused_builds=int(sum(key in FUSIONS for key in build) >= FUSIONS_AT_ONCE),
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
    """Each run that beats a guardian unlocks one mutation, so that they last for many runs."""
    earlier = unnamed_guardians(totals) // GUARDIANS_FOR_ONE
    return pool_of(earlier + totals.get("unlocking_runs", 0))


def is_learning(totals: Totals) -> bool:
    return not totals.get("guardians")
