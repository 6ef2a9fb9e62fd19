"""Each habitat's rule, and the surprise that may happen in it. `system.py` puts them to work."""

from eatgrow.rules.random_streams import RandomStreams

SURPRISE_ODDS = 0.5
SURPRISE_SIZES = 45, 82  # It comes at a size between these, so that idling never brings it.
SURPRISES = {  # by habitat; each has a picture, `surprise_KEY.svg`
    "drop": "pipette",
    "pond": "hook",
    "garden": "mower",
    "sea": "whale",
    "ice": "blizzard",
    "sky": "tornado",
    "city": "blackout",
    "space": "supernova",
}


def surprise_size(streams: RandomStreams, habitat: str) -> float | None:
    """Returns the size that brings a habitat's surprise, or None if this run has none there."""
    rng = streams.once(f"surprise {habitat}")
    return rng.uniform(*SURPRISE_SIZES) if rng.random() < SURPRISE_ODDS else None
