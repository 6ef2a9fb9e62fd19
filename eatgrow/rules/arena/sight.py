"""How far a person or a bot of each size can see."""

from eatgrow.rules.arena.bodies import START_RADIUS

ZOOM_EXPONENT = -0.42
LARGEST_ON_SCREEN = 240  # the most interface units that its own radius takes


def zoom_for(size: float) -> float:
    """Returns how many interface units a world unit takes for a contestant of this size."""
    zoom: float = (size / START_RADIUS) ** ZOOM_EXPONENT
    return min(zoom, LARGEST_ON_SCREEN / size)
