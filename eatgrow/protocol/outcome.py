"""How a round stands for a person. Once it is over, this is all that is left of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.bodies import Contestant, DeathCause, Tally
from eatgrow.rules.arena.progress import Journey, Progress
from eatgrow.rules.modes.mode import Loss


class Portrait(NamedTuple):
    """Holds enough of a contestant or a beast to draw it."""

    name: str
    hue: int
    skin: str
    team: int | None
    size: int
    ours: bool = False
    beast: str = ""  # the kind of beast, or empty for a contestant

    @classmethod
    def of(cls, who: Contestant, size: float, ours: bool = False) -> "Portrait":
        return cls(who.name, who.hue, who.skin, who.team, int(size), ours)


class DeathReport(NamedTuple):
    eater: Portrait
    size: int  # the person's size when they were eaten
    cause: DeathCause


class Finish(NamedTuple):
    """What a match needs to know of one person's round."""

    place: int  # of the person or the team; those of the same size share one
    size: int  # at its peak
    tally: Tally
    team: int | None = None


@dataclass(frozen=True)
class Outcome:
    spec: RoundSpec
    seconds: float
    won: bool
    score: int  # the peak size
    stats: Counter[str]  # what it adds to the lifetime totals
    over: bool = False
    ended: bool = False  # whether a round with places was played or watched to its end
    size: int = 0  # the person's present size
    rank: int = 1
    field: int = 1  # how many took part
    place: int | None = None  # the rank, once it is final; there is none for leaving early
    effort: float = 1  # the share of that place's pay that is the person's due
    podium: Sequence[Portrait] = ()
    death: DeathReport | None = None  # while the person is out
    stars: int = 0
    loss: Loss | None = None
    progress: Progress | None = None
    journey: Journey | None = None  # only Evolve has a journey and a build
    build: Mapping[str, int] | None = None
    sizes: Sequence[float] = ()  # one for each second
    finish: Finish | None = None  # in a mode that has places
