"""All that there is to see of an arena: the field, which never changes, and a frame of it."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Annotated

from msgspec import Meta

from eatgrow.protocol.bodies import (
    BeastState,
    CellState,
    ContestantState,
    FoodState,
    HazardState,
    Identity,
    MineState,
    PlayerState,
    PropState,
)
from eatgrow.rules.arena.bodies import Current
from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.evolve.journey import Offers, Votes
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.rules.geometry import Box
from eatgrow.rules.modes.feast import FEAST
from eatgrow.rules.modes.spooks import spook_kind
from eatgrow.rules.ranges import (
    MAX_CAST,
    MAX_SECONDS,
    MAX_SIDE,
    BodyList,
    ContestantId,
    Count,
    ExactCoordinate,
    Implied,
    Record,
    SceneryList,
    Step,
    Words,
)
from eatgrow.rules.tempo import ARENA


class Field(Record, frozen=True):
    side: Annotated[float, Meta(ge=500, le=MAX_SIDE)]
    seconds: Annotated[int, Meta(ge=1, le=MAX_SECONDS)]  # how long the round may last
    # Each fence post is an x, a y and a radius.
    posts: SceneryList[
        tuple[ExactCoordinate, ExactCoordinate, Annotated[float, Meta(ge=0, le=400)]]
    ]
    currents: SceneryList[Current]
    # In darkness, this is how far a contestant sees from its edge.
    sight: Annotated[float, Meta(ge=1, le=MAX_SIDE)] | None


class JourneyState(Record, frozen=True):
    """What can be seen of a `Journey`. The functions in `rules/evolve/journey.py` read both."""

    scale: Annotated[int, Meta(ge=0, lt=len(SCALES))]  # the index of Evolve's stage, and not a zoom
    score: Count
    began: Step  # the step at which it reached this scale
    crossroads: Words = ()
    route: Words = ()
    offers: Offers = {}  # noqa: RUF012
    votes: Votes = {}  # noqa: RUF012
    deadline: Count = 0  # online, the step at which an open offer is answered for them
    land: Land | None = None


class Frame(Record, frozen=True):
    """One moment of a round. `cast` and `contestants` are indexed by id."""

    field: Implied[Field]
    # The cast is the roster's names and looks, in the order of `contestants`.
    cast: Implied[tuple[Identity, ...]]  # the same tuple until someone joins, leaves or is renamed
    age: Count  # in steps
    bounds: Box
    contestants: Annotated[list[ContestantState], Meta(max_length=MAX_CAST)]
    players: dict[ContestantId, PlayerState]
    mines: BodyList[MineState]
    props: SceneryList[PropState]
    flying_food: BodyList[FoodState]
    beasts: SceneryList[BeastState]
    hazards: SceneryList[HazardState]
    leader: ContestantId | None  # whoever is big enough to wear the crown
    progress: Progress | None
    journey: JourneyState | None  # the progress of an Evolve run

    @property
    def steps_left(self) -> int:
        return ARENA.steps(self.field.seconds) - self.age

    def cells(self) -> Iterator[CellState]:
        return (cell for contestant in self.contestants for cell in contestant.cells)

    def cell(self, key: tuple[int, int]) -> CellState | None:
        owner, number = key
        return next((cell for cell in self.contestants[owner].cells if cell.id == number), None)

    def bosses(self) -> list[BeastState]:
        return [beast for beast in self.beasts if beast.full_health]

    def feasts(self) -> list[PropState]:
        return [prop for prop in self.props if prop.kind == FEAST]

    def spook_of(self, player: int) -> PropState | None:
        return next((prop for prop in self.props if prop.kind == spook_kind(player)), None)

    def ranking(self) -> list[ContestantState]:
        """Returns the contestants, biggest first. A bot wins a tie with a person."""
        cast, players = self.cast, self.players
        bots = [e for e in self.contestants if cast[e.id].present and e.id not in players]
        people = [self.contestants[each] for each in sorted(players) if cast[each].present]
        return sorted(bots + people, key=attrgetter("mass"), reverse=True)

    def shared_places(self) -> dict[int, int]:
        """Returns each one's place by id. Equal sizes share one, as in a party's results."""
        firsts: dict[float, int] = {}
        ranked = enumerate(self.ranking(), 1)
        return {each.id: firsts.setdefault(each.mass, place) for place, each in ranked}
