"""The state of an arena. It knows no goal: its systems decide who returns and who wins."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from eatgrow.rules.arena.beasts import Beast, Hazard
from eatgrow.rules.arena.bodies import (
    Cell,
    Contestant,
    Current,
    Food,
    Mine,
    Prop,
    cells_of,
    heaviest,
)
from eatgrow.rules.arena.food import FoodField
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.layout import Layout
from eatgrow.rules.arena.mines import RETURN_DELAY
from eatgrow.rules.arena.placement import PlaceFilter, PlaceFinder, anywhere
from eatgrow.rules.arena.progress import CROWN_SIZE, Progress
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.arena.spatial_index import SpatialIndex
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Ate, Event, Ref
from eatgrow.rules.evolve.journey import Journey
from eatgrow.rules.geometry import Box, Circle, gap
from eatgrow.rules.random_streams import RandomStreams
from eatgrow.rules.ranges import Number, Positive

BOSS_ROOM = 100  # the least gap between a boss and a player who spawns

SavedCircle = tuple[Number, Number, Positive]  # x, y and radius


class World:
    def __init__(
        self,
        setup: Setup,
        roster: Sequence[Contestant],
        systems: Sequence[GameSystem],
        streams: RandomStreams,
    ) -> None:
        """The field is empty until it is populated, or filled from a snapshot."""
        self.setup = setup
        self.side, self.seconds = setup.side, setup.seconds
        self.systems = systems
        self.streams = streams
        self.age = 0  # in steps
        self.bounds = Box(0.0, 0.0, float(setup.side), float(setup.side))

        self.roster = list(roster)  # by id, including those who are no longer present
        self.roster_revision = 0  # It rises whenever someone joins, leaves or is renamed
        # The eaten, with the step at which each returns.
        self.respawn_at: dict[Contestant, int] = {}
        self.leader: Contestant | None = None  # in a mode that has a crown
        # The leader, while the rest would gang up on it.
        self.targeted_leader: Contestant | None = None

        self.food = FoodField(setup.side)
        self.mines: list[Mine] = []
        self.props: list[Prop] = []
        self.beasts: list[Beast] = []
        self.hazards: list[Hazard] = []
        self.last_id = 0  # of mines, props and beasts

        # Systems keep what changes here, where a snapshot finds it.
        self.saved_ints: defaultdict[str, list[int]] = defaultdict(list)
        self.places: dict[str, tuple[SavedCircle, ...]] = {}
        self.journey: Journey | None = None
        self.progress: Progress | None = None

        # Systems set these in `prepare`, and they stay the same for the whole round.
        self.posts: list[Circle] = []  # the fence posts
        self.currents: list[Current] = []
        self.sight: float | None = None  # in darkness, how far a player sees from its edge
        # If set, it moves a contestant by one step in place of `movement.move`.
        self.move: Callable[[Contestant, Box, float], None] | None = None

        # These belong to the step that is running, or ran last.
        self.events: list[Event] = []
        self.controls: Mapping[Contestant, Controls] = {}

        for system in systems:
            system.prepare(self)
        self._roster_changed()
        self.rebuild_index()

    def admit(self, contestant: Contestant) -> None:
        """Enters a contestant under its id, which must be the next one or a vacant one."""
        contestant.present = True
        self.roster[contestant.id : contestant.id + 1] = [contestant]
        self._roster_changed()

    def dismiss(self, contestant: Contestant) -> None:
        """Takes a contestant off the field. It stays in the roster, so that no id shifts."""
        for cell in list(contestant.cells):
            contestant.remove_cell(cell)
        contestant.update_mass_and_centre()
        contestant.present, contestant.gaze = False, None
        self.respawn_at.pop(contestant, None)
        self.leader = None if self.leader is contestant else self.leader
        self.targeted_leader = None if self.targeted_leader is contestant else self.targeted_leader
        self._roster_changed()
        self.rebuild_index()

    def rename(self, contestant: Contestant, name: str) -> None:
        contestant.name = name
        self.roster_revision += 1

    def _roster_changed(self) -> None:
        self.roster_revision += 1
        self.contestants = [each for each in self.roster if each.present]
        self.players = [each for each in self.contestants if each.is_player]
        self.rivals = [each for each in self.contestants if not each.is_player]
        self.marked = [each for each in self.contestants if each.spec.marked]
        for system in self.systems:
            system.roster_changed(self)

    @property
    def sole_player(self) -> Contestant:
        """The player of a mode that has exactly one."""
        (player,) = self.players
        return player

    def contestant(self, number: int | None) -> Contestant | None:
        return None if number is None else self.roster[number]

    def cell(self, ref: Ref) -> Cell | None:
        """Returns the cell that an event names, unless it is gone or was no cell."""
        if key := ref.key:
            return next((cell for cell in self.roster[key[0]].cells if cell.id == ref.id), None)
        return None

    def cells(self) -> list[Cell]:
        return cells_of(self.contestants)

    def player_cells(self) -> list[Cell]:
        return cells_of(self.players)

    def props_of(self, kind: str) -> list[Prop]:
        return [prop for prop in self.props if prop.kind == kind]

    def bosses(self) -> list[Beast]:
        return [beast for beast in self.beasts if beast.full_health]

    def ranking(self) -> list[Contestant]:
        """Returns the contestants, biggest first. A rival wins a tie with a player."""
        return sorted([*self.rivals, *self.players], key=lambda contestant: -contestant.mass)

    def biggest(self) -> Contestant | None:
        """Returns whoever wears the crown. Nobody does while all are still small."""
        first = heaviest(self.contestants)
        return first if first and first.size >= CROWN_SIZE else None

    def rebuild_index(self) -> None:
        """Rebuilds the index of cells and mines, after they have moved."""
        self.spatial_index = SpatialIndex.of([*self.cells(), *self.mines], self.side)

    def feed(self, cell: Cell, meals: list[Food]) -> bool:
        """Lets a cell eat those of the meals that it may, and returns whether there were any."""
        if meals := self.food.feed(cell, meals, self.age):
            eater = cell.ref()
            self.events += [Ate(meal.ref(), eater) for meal in meals]
        return bool(meals)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def add_prop(self, kind: str, place: Circle) -> Prop:
        self.props.append(Prop(place.x, place.y, place.radius, kind=kind, id=self.new_id()))
        return self.props[-1]

    def remove_mine(self, mine: Mine) -> None:
        """Removes a mine. Another replaces it later, somewhere else."""
        self.mines.remove(mine)
        self.saved_ints["mines"].append(self.age + RETURN_DELAY)

    def is_shot_by_player(self, mine: Mine) -> bool:
        return mine.pusher_id is not None and self.roster[mine.pusher_id].is_player

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.setup, self.posts)

    def place_finder(self, purpose: str) -> PlaceFinder:
        """Returns a finder of free places, which draws on the random stream of a purpose."""
        keep_away_from = self.player_cells()
        return PlaceFinder(
            self.streams.stream(purpose),
            self.bounds,
            self.spatial_index,
            self.posts,
            keep_away_from,
        )

    def allows_mine(self, place: Circle) -> bool:
        return all(system.allows_mine(self, place) for system in self.systems)

    def place_filter(self, contestant: Contestant) -> PlaceFilter:
        """Returns where a contestant may spawn. A player is kept from walled places and bosses."""
        return self._suits_player if contestant.is_player else anywhere

    def _suits_player(self, place: Circle) -> bool:
        return self.layout.is_open(place) and all(gap(place, b) > BOSS_ROOM for b in self.bosses())

    def home_for(self, kind: str, accepts: PlaceFilter = anywhere) -> Circle | None:
        """Returns a vacant place that a system keeps for this kind of thing."""
        homes = (
            home for system in self.systems for home in system.reserved_spawn_points(self, kind)
        )
        return next(filter(accepts, homes), None)
