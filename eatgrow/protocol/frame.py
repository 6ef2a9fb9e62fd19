"""All that there is to see of an arena: the field, which never changes, and a frame of it."""

from collections.abc import Iterator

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
    Record,
)
from eatgrow.rules.arena.bodies import Current
from eatgrow.rules.arena.frame import Progress
from eatgrow.rules.geometry import Box
from eatgrow.rules.modes.feast import FEAST
from eatgrow.rules.modes.spooks import spook_kind
from eatgrow.rules.tempo import ARENA


class Field(Record, frozen=True):
    side: float
    seconds: int  # how long the round may last
    posts: list[tuple[float, float, float]]  # x, y and radius
    currents: list[Current]
    sight: float | None  # in darkness, how far a contestant sees from its edge


class JourneyState(Record, frozen=True):
    """How far a run of Evolve has come."""

    scale: int
    score: int
    began: int  # the step at which it reached this scale
    offer: tuple[str, ...]  # the mutations to choose from; the run waits while there are any


class Frame(Record, frozen=True):
    """One moment of a round. `cast` and `contestants` are indexed by id."""

    field: Field
    cast: tuple[Identity, ...]  # the same tuple until someone joins, leaves or is renamed
    age: int  # in steps
    bounds: Box
    contestants: list[ContestantState]
    players: dict[int, PlayerState]
    mines: list[MineState]
    props: list[PropState]
    flying_food: list[FoodState]
    beasts: list[BeastState]
    hazards: list[HazardState]
    leader: int | None  # whoever is big enough to wear the crown
    progress: Progress | None
    journey: JourneyState | None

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
        """The biggest comes first. A person must beat a bot to rank above it."""
        present = [each for each in self.contestants if self.cast[each.id].present]
        return sorted(present, key=lambda each: (-each.mass, each.id in self.players))
