"""How a round stands for a person. Once it is over, this is all that is left of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from msgspec import Meta

from eatgrow.protocol.bodies import Build
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.bodies import Contestant, DeathCause, Tally
from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.evolve.journey import Journey
from eatgrow.rules.modes.mode import Loss
from eatgrow.rules.ranges import MAX_COUNT, MAX_SECONDS, Count, Hue, Number, Team, Text, Word

PODIUM = 3

Stars = Annotated[int, Meta(ge=0, le=3)]


class Portrait(NamedTuple):
    """Holds enough of a contestant or a beast to draw it."""

    name: Text
    hue: Hue
    skin: Text
    team: Team | None
    size: Count
    ours: bool = False
    beast: Word = ""  # the kind of beast, or empty for a contestant

    @classmethod
    def of(cls, who: Contestant, size: float, ours: bool = False) -> "Portrait":
        return cls(who.name, who.hue, who.skin, who.team, int(size), ours)


class DeathReport(NamedTuple):
    eater: Portrait
    size: Count  # the person's size when they were eaten
    cause: DeathCause
    by_piece: bool = False  # The eater is split, and its size here is that of one piece.


class Finish(NamedTuple):
    """What a match needs to know of one person's round."""

    place: Count  # of the person or the team; those of the same size share one
    size: Count  # at its peak
    tally: Tally
    team: Team | None = None
    left_early: bool = False  # They can be beaten, and they score nothing.


@dataclass(frozen=True)
class Outcome:
    spec: RoundSpec
    seconds: Annotated[float, Meta(ge=0, le=MAX_COUNT)]
    won: bool
    score: Count  # the peak size, or the points in Evolve
    stats: Counter[str]  # what it adds to the lifetime totals
    over: bool = False  # whether this seat is done, even if the round goes on
    played_to_end: bool = False  # whether a round with places was played or watched to its end
    size: Count = 0  # the person's present size
    rank: Count = 1  # the current position in the standings
    entrant_count: Count = 1  # how many took part
    place: Count | None = None  # the rank, once it is final; there is none for leaving early
    # The share of that place's pay that is the person's due.
    effort: Annotated[float, Meta(ge=0, le=1)] = 1
    podium: Annotated[Sequence[Portrait], Meta(max_length=PODIUM)] = ()
    death: DeathReport | None = None  # while the person is out
    stars: Stars = 0
    loss: Loss | None = None
    progress: Progress | None = None
    journey: Journey | None = None  # only Evolve has a journey and mutations
    mutations: Build | None = None
    sizes: Annotated[Sequence[Number], Meta(max_length=MAX_SECONDS + 1)] = ()  # one for each second
    finish: Finish | None = None  # in a mode that has places
