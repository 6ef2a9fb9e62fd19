"""How a round stands for a person. Once it is over, this is all that is left of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from eatgrow.play.spec import RoundSpec
from eatgrow.rules.arena.frame import Progress
from eatgrow.rules.modes.mode import Loss


@dataclass(frozen=True)
class Outcome:
    spec: RoundSpec
    seconds: float
    won: bool
    score: int  # the peak size
    feats: Counter[str]  # what it adds to the lifetime totals
    size: int = 0  # as it stands
    rank: int = 1
    field: int = 1  # how many took part
    finished: bool = False  # the person was there at the end, so the rank is final
    eaten_by: str | None = None
    stars: int = 0
    loss: Loss | None = None
    progress: Progress | None = None
    sizes: Sequence[float] = ()  # one for each second
