"""The food that a client has been told of, resting and flying."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

from eatgrow.client.remote.predicted_body import Terrain
from eatgrow.protocol.bodies import CellState, FoodState
from eatgrow.protocol.frame import Field
from eatgrow.protocol.packed_food import unpack_food
from eatgrow.protocol.streaming.food import Action, Flight, Run
from eatgrow.protocol.update import FoodChange
from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.arena.food import GLIDE_FADE, PELLET_RADIUS
from eatgrow.rules.arena.movement import glide
from eatgrow.rules.events import Ate, Kind, Ref
from eatgrow.rules.geometry import Box
from eatgrow.rules.ranges import MAX_FOOD
from eatgrow.rules.tempo import ARENA

MOST_FLIGHTS = 1500
LONGEST_CATCH_UP = ARENA.steps(0.5)  # for a flight of which the news came late
MOST_MEALS = 30  # in a step; nobody could follow more
MOUTH_REACH = 25  # An eater may have moved on by this far when its meal is heard of.


class KnownFood:
    """The resting food, by block. It ignores the going of food that it lacks, and any excess."""

    def __init__(self) -> None:
        self._blocks: dict[int, Counter[int]] = {}
        self._count = 0
        self._changes: Counter[int] = Counter()  # how many of each have come or gone
        self._eaten: list[int] = []

    def apply(self, runs: Iterable[Run]) -> None:
        for action, number, foods in runs:
            block = self._blocks.setdefault(number, Counter())
            if action is Action.COME:
                for food in foods[: MAX_FOOD - self._count]:
                    self._add(block, food, 1)
                continue
            for food in list(block.elements()) if action is Action.FORGET else foods:
                if food in block:
                    self._add(block, food, -1)
            self._eaten += foods[: MOST_MEALS - len(self._eaten)]

    def forget_all(self) -> None:
        self.apply([Run(Action.FORGET, block, []) for block in self._blocks])

    def take_change(self) -> FoodChange:
        changes, self._changes = self._changes, Counter()
        return FoodChange(list((-changes).elements()), list(changes.elements()))

    def take_meals(self, cells: Iterable[CellState], told_of: Collection[int]) -> Iterator[Ate]:
        """Works out who ate what has gone. The host tells only of the meals of `told_of`."""
        eaten, self._eaten = self._eaten, []
        eaters = list(cells) if eaten else []
        for food in map(unpack_food, eaten if eaters else ()):
            gaps = [math.hypot(c.x - food.x, c.y - food.y) - c.radius for c in eaters]
            eater = eaters[gaps.index(gap := min(gaps))]
            if gap < MOUTH_REACH and eater.owner not in told_of:
                kind = Kind.PELLET if food.radius == PELLET_RADIUS else Kind.FOOD
                yield Ate(Ref(kind, food.x, food.y, food.radius, hue=food.hue), eater.ref())

    def _add(self, block: Counter[int], food: int, count: int) -> None:
        self._count += count
        for tally in (block, self._changes):
            tally[food] += count
            if not tally[food]:
                del tally[food]


class KnownFlights:
    """Moves flying food by the rules' own function, from where the host last said it was."""

    def __init__(self, field: Field) -> None:
        self._terrain = Terrain(field)
        self._flights: dict[int, tuple[Food, int]] = {}  # by key, each with the age it has reached

    def apply(self, age: int, new: Sequence[Flight], landed: Iterable[int]) -> None:
        for key in landed:
            self._flights.pop(key, None)
        for key, x, y, vx, vy, radius, hue in new[: MOST_FLIGHTS - len(self._flights)]:
            self._flights[key] = Food(x, y, radius, vx, vy, hue=hue), age

    def at(self, age: int, bounds: Box) -> list[FoodState]:
        states = []
        for key, (food, reached) in self._flights.items():
            food.last_x, food.last_y = food.x, food.y
            for _ in range(min(age - reached, LONGEST_CATCH_UP)):
                if glide(food, GLIDE_FADE, bounds):
                    self._terrain.stop(food, bounds)
            self._flights[key] = food, age
            states.append(
                FoodState(food.x, food.y, food.radius, food.last_x, food.last_y, food.hue)
            )
        return states
