"""How far a run of Evolve has come, what it waits for, and what it has been through."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Protocol

from msgspec import Meta, Struct

from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.evolve.scales import HABITATS, SCALES, Habitat
from eatgrow.rules.ranges import ContestantId, Count, Word, Words

MAX_PLAYERS = 2

Offers = Annotated[dict[ContestantId, Words], Meta(max_length=MAX_PLAYERS)]
Votes = Annotated[dict[ContestantId, Word], Meta(max_length=MAX_PLAYERS)]


class Chapter(Struct, frozen=True):
    """A habitat whose guardian has been beaten, as the ending tells of it."""

    habitat: Word
    seconds: Count
    builds: Annotated[dict[ContestantId, dict[Word, Count]], Meta(max_length=MAX_PLAYERS)]
    # These count from the start of the run, for all its players.
    score: Count
    catches: Count
    wounds: Count
    fight_seconds: Count = 0
    fight_wounds: Count = 0


@dataclass
class Journey:
    scale: Count = 0
    score: Count = 0
    began: Count = 0  # the step at which it reached this scale
    choices: Count = 0  # how many offers this scale has made
    guarded_from: Count | None = None  # the step at which this scale's guardian came
    wounds_before_fight: Count = 0
    guardians: Count = 0  # how many have been beaten
    route: Words = ()  # read it through `route_of`
    offers: Offers = field(default_factory=dict)  # the mutations that each player must choose from
    crossroads: Words = ()  # the habitats that everyone must choose from
    votes: Votes = field(default_factory=dict)  # the habitats that have been chosen so far
    # A run that an earlier release began lacks the chapters from before it was continued.
    chapters: Annotated[tuple[Chapter, ...], Meta(max_length=len(SCALES))] = ()
    met: Words = ()  # each habitat, beast, surprise and mutation that it has met, in order
    deadline: Count = 0  # online, the step at which whoever has not chosen is given a choice
    land: Land | None = None  # what the habitat's rule and surprise need

    def meet(self, key: str) -> None:
        if key not in self.met:
            self.met += (key,)


class JourneyLike(Protocol):
    """A live journey, or its copy in a frame."""

    @property
    def scale(self) -> int: ...

    @property
    def route(self) -> tuple[str, ...]: ...

    @property
    def offers(self) -> Mapping[int, tuple[str, ...]]: ...

    @property
    def crossroads(self) -> tuple[str, ...]: ...

    @property
    def votes(self) -> Mapping[int, str]: ...


def route_of(journey: JourneyLike) -> list[Habitat]:
    """Returns the habitat of each scale so far. Where none was chosen, it is the scale's first."""
    chosen = [HABITATS[key] for key in journey.route[: journey.scale + 1]]
    return [*chosen, *(scale[0] for scale in SCALES[len(chosen) : journey.scale + 1])]


def habitat_of(journey: JourneyLike) -> Habitat:
    scale, route = journey.scale, journey.route
    return HABITATS[route[scale]] if scale < len(route) else SCALES[scale][0]


def offer_to(journey: JourneyLike, player: int) -> tuple[str, ...]:
    """Returns the mutations or the habitats that a player has yet to choose from, if any."""
    return journey.offers.get(player) or (() if player in journey.votes else journey.crossroads)
