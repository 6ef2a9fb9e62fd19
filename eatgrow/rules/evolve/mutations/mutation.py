"""The base class of mutations, with its hooks, and the helper that each hook is given."""

import math
from typing import NamedTuple

from eatgrow.rules.arena.beasts import Beast, Mood, threat_to
from eatgrow.rules.arena.bodies import START_MASS, Cell, Contestant, Prop
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.moves import creatures_near, maim, report, stun
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Ate, Incident, IncidentKind, Kind, Ref
from eatgrow.rules.evolve.journey import habitat_of
from eatgrow.rules.evolve.run import journey_of
from eatgrow.rules.geometry import Circle, HasPosition, bearing, vector
from eatgrow.rules.tempo import ARENA

TOP_RANK = 3
STILL = 0.35  # a cell keeps still below this share of its speed
LOOK_EVERY = 0.1  # seconds between searches for creatures
ROAMING = (Mood.CALM, Mood.STALKING, Mood.FLEEING)


class Figure(NamedTuple):
    """A number that a mutation works by, and that its card shows."""

    kind: str  # a key of the interface's words for figures
    by_rank: tuple[float, ...]  # with only one value, it is the same at every rank

    def at(self, rank: int) -> float:
        return self.by_rank[min(rank, len(self.by_rank)) - 1]


class Carrier(NamedTuple):
    """A living player, as one of its mutations sees it."""

    world: World
    player: Contestant
    key: str
    rank: int

    @property
    def cell(self) -> Cell:
        return self.player.largest

    @property
    def has_trick(self) -> bool:
        """At its top rank, each mutation does something more."""
        return self.rank == TOP_RANK

    @property
    def heading(self) -> float:
        return math.atan2(self.player.aim_y, self.player.aim_x)

    @property
    def is_still(self) -> bool:
        return is_still(self.cell)

    @property
    def richness(self) -> float:
        """What multiplies a meal here. A guardian's fight is the same in every habitat."""
        journey = journey_of(self.world)
        return habitat_of(journey).richness if journey.guarded_from is None else 1

    def value(self, figure: Figure) -> float:
        return figure.at(self.rank)

    def part(self, key: str) -> "Carrier":
        """Returns how another mutation, such as a part of this fusion, sees the player."""
        return self._replace(key=key)

    def recall(self, name: str = "") -> int:
        return sum(self.world.saved_ints.get(self._saved_as(name), ()))

    def remember(self, number: int, name: str = "") -> None:
        self.world.saved_ints[self._saved_as(name)] = [number]

    def _saved_as(self, name: str) -> str:
        """The first seat's names have no number, which is how a solo run has always saved them."""
        seat = self.player.id
        return f"{self.key}{name} {seat}" if seat else self.key + name

    def is_running(self, timer: str = "") -> bool:
        return self.world.age < self.recall(timer)

    def start(self, seconds: float, timer: str = "") -> None:
        """Starts a timer. The timer with no name is the mutation's cooldown."""
        self.remember(self.world.age + ARENA.steps(seconds), timer)

    def every(self, seconds: float = LOOK_EVERY) -> bool:
        return self.world.age % ARENA.steps(seconds) == 0

    def report(self, kind: IncidentKind, place: Circle | None = None) -> None:
        self.remember(self.world.age, " used")
        report(self.world, kind, place or self.cell, self.key)

    @property
    def was_used(self) -> bool:
        """Whether the mutation has reported something in this step."""
        return self.recall(" used") == self.world.age

    def meals(self, kind: Kind) -> list[tuple[Ref, Cell]]:
        """Returns what the player has eaten in this step, each with the cell that ate it."""
        return [
            (event.meal, cell)
            for event in self.world.events
            if isinstance(event, Ate)
            and event.meal.kind is kind
            and event.eater.is_cell_of(self.player.id)
            and (cell := self.world.cell(event.eater))
        ]

    @property
    def catches(self) -> list[tuple[Ref, Cell]]:
        return self.meals(Kind.BEAST)

    @property
    def wounded(self) -> list[Cell]:
        """The player's cells that have been wounded in this step."""
        return [
            cell
            for event in self.world.events
            if isinstance(event, Incident)
            and event.kind is IncidentKind.PLAYER_WOUNDED
            and event.place.is_cell_of(self.player.id)
            and (cell := self.world.cell(event.place))
        ]

    def scale_pellets(self, factor: float) -> None:
        """Makes the pellets of this step worth this many times as much."""
        for pellet, cell in self.meals(Kind.PELLET):
            cell.set_mass(cell.mass + (factor - 1) * self.richness * pellet.radius**2)

    def grow(self, mass: float) -> None:
        self.cell.set_mass(self.cell.mass + mass)

    def shield(self, seconds: float) -> None:
        self.player.shield = max(self.player.shield, ARENA.steps(seconds))

    def creatures(self, threat: Threat, place: Circle, reach: float) -> list[Beast]:
        """Returns the creatures near a place that are prey or a danger, the nearest first."""
        near = creatures_near(self.world, place, reach)
        return [each for each in near if threat_to(each, self.cell) is threat]

    def daze(self, reach: float, seconds: float) -> None:
        """Stuns the attackers round the player."""
        for beast in self.creatures(Threat.DANGER, self.cell, reach):
            stun(self.world, beast, seconds)

    def blast(self, place: HasPosition, radius: float, share: float) -> None:
        """Stuns and shrinks every creature within a radius."""
        area = Circle(place.x, place.y, radius)
        self.report(IncidentKind.STRUCK, area)
        for beast in creatures_near(self.world, area, 0):
            maim(self.world, beast, share)

    def props(self, kind: str) -> list[Prop]:
        seat = self.player.id
        return [each for each in self.world.props if each.kind == kind and each.owner == seat]

    def lay(self, kind: str, place: HasPosition, radius: float, seconds: float = 0) -> Prop:
        """Lays a prop of the player's own. With `seconds`, it goes by itself after that long."""
        prop = self.world.add_prop(kind, Circle(place.x, place.y, radius))
        prop.owner = self.player.id
        prop.until = self.world.age + ARENA.steps(seconds) if seconds else 0
        return prop


class Mutation:
    """One object serves every player, so a mutation keeps its state through its `Carrier`."""

    slot: str | None = None  # the control that it takes over; no other mutation may share it
    wears_out = False  # whether it disappears from the body during its cooldown
    props: tuple[str, ...] = ()  # the kinds of prop that it lays
    pellet_worth = 1.0  # multiplies what a pellet gives

    @property
    def figures(self) -> list[Figure]:
        return [each for each in vars(type(self)).values() if isinstance(each, Figure)]

    def steer(self, carrier: Carrier, controls: Controls) -> Controls:
        return controls

    def set_traits(self, carrier: Carrier) -> None:
        """Sets the player's traits, which are reset before each step."""

    def act(self, carrier: Carrier) -> None:
        """This is called in each step, after the food is eaten and before creatures bite."""

    def digest(self, carrier: Carrier) -> None:
        """This is called at the end of each step, when all its meals and wounds are known."""

    def spares(self, carrier: Carrier, cell: Cell, fatal: bool) -> bool:
        return False


class Fusion(Mutation):
    """Both parts go on working, at the fusion's rank. Its hooks are called after theirs."""

    parts: tuple[str, str]


def is_still(cell: Cell) -> bool:
    return math.hypot(cell.vx, cell.vy) < STILL * cell.speed


def shrink(cell: Cell, share: float) -> None:
    """Leaves a cell this share of its mass, but never takes it below the starting mass."""
    cell.set_mass(max(min(cell.mass, START_MASS), share * cell.mass))


def herd(beast: Beast, to: HasPosition, speed: float) -> None:
    """Sends a creature towards a place, unless it is attacking or stunned."""
    if beast.mood in ROAMING:
        beast.facing = bearing(beast, to) % math.tau
        beast.vx, beast.vy = vector(beast.facing, speed)


def move_prop(prop: Prop, to: HasPosition) -> None:
    prop.last_x, prop.last_y, prop.x, prop.y = prop.x, prop.y, to.x, to.y
