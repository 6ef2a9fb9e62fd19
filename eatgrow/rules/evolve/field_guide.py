"""All that can be met in Evolve, and what a player's lifetime totals say that they have met."""

from collections.abc import Mapping

from eatgrow.rules.evolve.scales import Habitat

MET = "met_"  # With a key, this names the total of the runs in which that was met.

Totals = Mapping[str, int]


def found_in(habitat: Habitat) -> tuple[str, ...]:
    return habitat.key, habitat.fry, habitat.hunter, *habitat.specials, habitat.guardian


def met_in(totals: Totals) -> set[str]:
    return {name.removeprefix(MET) for name in totals if name.startswith(MET) and totals[name]}
