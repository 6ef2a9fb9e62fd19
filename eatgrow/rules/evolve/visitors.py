"""When a habitat's rare creature visits. It follows from the seed alone."""

from eatgrow.rules.random_streams import RandomStreams
from eatgrow.rules.tempo import ARENA

VISIT_CHANCE = 0.25
VISIT_FROM = (10, 50)  # seconds after the players have arrived


def visit_time(streams: RandomStreams, habitat: str) -> int | None:
    """Returns the steps after which the visitor comes, or None if it stays away from this run."""
    rng = streams.once(f"visitor {habitat}")
    return ARENA.steps(rng.uniform(*VISIT_FROM)) if rng.random() < VISIT_CHANCE else None
