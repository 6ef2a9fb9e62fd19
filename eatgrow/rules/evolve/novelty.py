"""Ranks seeds by how likely they are to show a player something new."""

from eatgrow.rules.evolve.field_guide import found_in
from eatgrow.rules.evolve.nature import SURPRISES, surprise_size
from eatgrow.rules.evolve.scales import SCALES, Habitat
from eatgrow.rules.evolve.visitors import visit_time
from eatgrow.rules.random_streams import RandomStreams

SEEDS_DRAWN = 24  # for a run whose player has typed none
ONWARD = 0.7  # the share of runs that are taken to get through a scale


def left_in(habitat: Habitat, met: set[str]) -> int:
    return sum(key not in met for key in found_in(habitat))


def promise_of(seed: int, met: set[str]) -> float:
    """Returns the chance of meeting a new visitor or surprise in the scale where that is best.

    Novelties beyond the best do not count, which leaves some of them for later runs.
    """
    streams = RandomStreams(seed)
    return max(
        ONWARD**scale * sum(_brings_news(streams, each, met) for each in habitats) / len(habitats)
        for scale, habitats in enumerate(SCALES)
    )


def _brings_news(streams: RandomStreams, habitat: Habitat, met: set[str]) -> bool:
    key = habitat.key
    new_visitor = habitat.rarity not in met and visit_time(streams, key) is not None
    return new_visitor or (SURPRISES[key] not in met and surprise_size(streams, key) is not None)
