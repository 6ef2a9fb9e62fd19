"""The resting food that a client has been told of."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from eatgrow.client.remote.known_world import KnownWorld
from eatgrow.protocol.packed_food import unpack_food
from eatgrow.protocol.streaming.food import Action, Run
from eatgrow.protocol.update import FoodChange
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.events import Ate, Kind, Ref
from eatgrow.rules.ranges import MAX_FOOD

MOST_MEALS = 30  # in a step; nobody could follow more
MOUTH_REACH = 25  # An eater may have moved on by this far when its meal is heard of.

Tally = dict[int, int]  # by the packed food, with no zeros


class KnownFood:
    """The resting food, by block. It ignores the going of food that it lacks, and any excess."""

    def __init__(self) -> None:
        self._blocks = defaultdict[int, Tally](dict)
        self._count = 0
        self._changes: Tally = {}  # how many of each have come or gone
        self._eaten: list[int] = []

    def apply(self, runs: Iterable[Run]) -> None:
        for action, number, foods in runs:
            block = self._blocks[number]
            if action is Action.COME:
                for food in foods[: MAX_FOOD - self._count]:
                    self._add(block, food, 1)
            elif action is Action.FORGET:
                for food, count in list(block.items()):
                    self._add(block, food, -count)
            else:
                for food in foods:
                    if food in block:
                        self._add(block, food, -1)
                self._eaten += foods[: MOST_MEALS - len(self._eaten)]

    def forget_all(self) -> None:
        self.apply([Run(Action.FORGET, block, []) for block in self._blocks])

    def take_change(self) -> FoodChange:
        change = FoodChange([], [])
        for food, count in self._changes.items():
            (change.come if count > 0 else change.gone).extend([food] * abs(count))
        self._changes.clear()
        return change

    def take_meals(self, world: KnownWorld, time: float, told_of: Collection[int]) -> list[Ate]:
        """Works out who ate what has gone. The host tells only of the meals of `told_of`."""
        if not self._eaten:
            return []
        eaten, self._eaten, meals = self._eaten, [], []
        cells = [cell for each in world.in_sight.values() for cell in each.cells]
        circles = [(complex(cell.x, cell.y), cell.radius) for cell in cells]
        for food in map(unpack_food, eaten if cells else ()):
            place = complex(food.x, food.y)
            gaps = [abs(centre - place) - radius for centre, radius in circles]
            eater = cells[gaps.index(gap := min(gaps))]
            if gap >= MOUTH_REACH:  # In a crowd, it may have been told of a while ago.
                eater = world.interpolated(eater, time)
                gap = abs(complex(eater.x, eater.y) - place) - eater.radius
            if gap < MOUTH_REACH and eater.owner not in told_of:
                kind = Kind.PELLET if food.radius == PELLET_RADIUS else Kind.FOOD
                meals.append(Ate(Ref(kind, food.x, food.y, food.radius, hue=food.hue), eater.ref()))
        return meals

    def _add(self, block: Tally, food: int, count: int) -> None:
        self._count += count
        for tally in (block, self._changes):
            if total := tally.get(food, 0) + count:
                tally[food] = total
            else:
                del tally[food]
