"""Ranks seeds by how likely they are to show a player something new."""

from collections.abc import Callable, Sequence
from statistics import fmean

from eatgrow.rules.evolve.field_guide import found_in
from eatgrow.rules.evolve.genome import Ranks, offer_for, offer_stream
from eatgrow.rules.evolve.nature import SURPRISES, surprise_size
from eatgrow.rules.evolve.scales import SCALES, Habitat
from eatgrow.rules.evolve.visitors import visit_time
from eatgrow.rules.random_streams import RandomStreams

SEEDS_DRAWN = 24  # for a run whose player has typed none
ONWARD = 0.7  # the share of runs that are taken to get through a scale

News = Callable[[RandomStreams, Habitat, set[str]], bool]


def left_in(habitat: Habitat, met: set[str]) -> int:
    return sum(key not in met for key in found_in(habitat))


def promise_of(seed: int, met: set[str], pool: Sequence[str], build: Ranks) -> tuple[float, float]:
    """Returns the best chance that the run has of something new, and then a tie-breaker.

    A new mutation in the first offer is all but sure. Such a run does well to bring a new visitor
    too, but it leaves the first habitat's for a run that has no new mutation to show.
    """
    streams = RandomStreams(seed)
    if set(offer_for(build, pool, offer_stream(streams, 0, 1))) - met:
        spends_reserve = _brings_visitor(streams, SCALES[0][0], met)
        return 1, -1 if spends_reserve else _chance_of(_brings_visitor, streams, met)
    return max(_chance_of(news, streams, met) for news in (_brings_visitor, _brings_surprise)), -1


def _chance_of(news: News, streams: RandomStreams, met: set[str]) -> float:
    return max(
        ONWARD**scale * fmean(news(streams, each, met) for each in habitats)
        for scale, habitats in enumerate(SCALES)
    )


def _brings_visitor(streams: RandomStreams, habitat: Habitat, met: set[str]) -> bool:
    return habitat.rarity not in met and visit_time(streams, habitat.key) is not None


def _brings_surprise(streams: RandomStreams, habitat: Habitat, met: set[str]) -> bool:
    return SURPRISES[habitat.key] not in met and surprise_size(streams, habitat.key) is not None
