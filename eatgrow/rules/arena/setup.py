"""The choices that make one arena differ from another."""

from dataclasses import dataclass
from itertools import cycle, islice

from eatgrow.rules.arena.bodies import START_RADIUS, Entrant
from eatgrow.rules.arena.sizes import SIZES

PERSONALITIES = ("grazer", "coward", "hunter", "ambusher")


@dataclass(frozen=True)
class Setup:
    side: float
    pellets: int
    mines: int
    rivals: tuple[Entrant, ...]
    difficulty: str
    seconds: int = 180
    player_size: float = START_RADIUS
    pellets_regrow: bool = True
    start: tuple[float, float] | None = None  # the middle, unless given


def standard_setup(difficulty: str, size: str = "standard") -> Setup:
    times = SIZES[size]
    rivals = tuple(map(Entrant, islice(cycle(PERSONALITIES), 30 * times)))
    return Setup(round(6000 * times**0.5), 3000 * times, 25 * times, rivals, difficulty)
