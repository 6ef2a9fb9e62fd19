"""All that can be met in Evolve, and what a player's lifetime totals say that they have met."""

from collections import Counter
from collections.abc import Iterable, Mapping

from eatgrow.rules.evolve.genome import BODIES, FUSIONS, PLAIN_MUTATIONS
from eatgrow.rules.evolve.journey import Journey, route_of
from eatgrow.rules.evolve.nature import SURPRISES
from eatgrow.rules.evolve.scales import HABITATS, SCALES, TIERS, Habitat

# Each of these, with a key after it, names a total.
MET = "met_"  # the runs in which that was met
BEAT = "beat_"  # how often that guardian was beaten

Totals = Mapping[str, int]


def found_in(habitat: Habitat) -> tuple[str, ...]:
    return (*_residents(habitat), habitat.rarity, SURPRISES[habitat.key], habitat.guardian)


def _residents(habitat: Habitat) -> tuple[str, ...]:
    """Returns the habitat itself, and the creatures that nobody who crosses it can miss."""
    return habitat.key, habitat.fry, habitat.hunter, *habitat.specials


RARITIES = tuple(habitat.rarity for habitat in HABITATS.values())
ENTRIES = (
    *(key for habitat in HABITATS.values() for key in found_in(habitat)),
    *PLAIN_MUTATIONS,
    *FUSIONS,
    *BODIES,
)


def meetings(keys: Iterable[str]) -> Counter[str]:
    """Returns what meeting these adds to the totals. Keys that have no entry are left out."""
    return Counter({MET + key: 1 for key in keys if key in ENTRIES})


def stats_of_journey(journey: Journey, build: Iterable[str]) -> Counter[str]:
    """A run that an earlier release began has noted nothing, so its route speaks for it."""
    route = route_of(journey)
    passed = (key for habitat in route[: journey.guardians] for key in _proven_by(habitat))
    stats = meetings([*journey.met, *build, *passed, route[-1].key])
    return stats + Counter(BEAT + HABITATS[each.habitat].guardian for each in journey.chapters)


def met_in(totals: Totals) -> set[str]:
    return {key for key in ENTRIES if totals.get(MET + key)} | _met_before_the_guide(totals)


def wins_in(totals: Totals) -> int:
    return sum(totals.get(f"evolved_{tier}", 0) for tier in range(len(TIERS)))


def unnamed_guardians(totals: Totals) -> int:
    """Returns how many guardians were beaten in releases that did not note which."""
    named = sum(totals.get(BEAT + habitat.guardian, 0) for habitat in HABITATS.values())
    return max(0, totals.get("guardians", 0) - named)


def _met_before_the_guide(totals: Totals) -> set[str]:
    """Those releases had one route, through the first habitat of each scale."""
    route = [scale[0] for scale in SCALES]
    if wins_in(totals) > totals.get(BEAT + route[-1].guardian, 0):
        return {key for habitat in route for key in _proven_by(habitat)}
    if unnamed_guardians(totals):
        return {*_proven_by(route[0]), route[1].key}
    return {route[0].key} if totals.get("creatures_eaten") else set()


def _proven_by(beaten: Habitat) -> tuple[str, ...]:
    return *_residents(beaten), beaten.guardian
