"""Where and when a run's one rare visitor comes. It follows from the seed alone."""

from eatgrow.rules.evolve.scales import HABITATS, SCALES
from eatgrow.rules.random_streams import RandomStreams
from eatgrow.rules.tempo import ARENA

VISIT_FROM = (10, 50)  # seconds after the players have arrived


def visit_time(streams: RandomStreams, habitat: str) -> int | None:
    """Returns the steps after which the visitor comes, or None if it stays away from this run."""
    rng = streams.once("visitor")
    visited = rng.choice(SCALES)
    return ARENA.steps(rng.uniform(*VISIT_FROM)) if HABITATS[habitat] in visited else None
