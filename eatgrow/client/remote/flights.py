"""The flying food that a client has been told of."""

from collections.abc import Iterable, Sequence

from eatgrow.client.remote.predicted_body import Terrain
from eatgrow.protocol.bodies import FoodState
from eatgrow.protocol.frame import Field
from eatgrow.protocol.streaming.food import Flight
from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.arena.food import GLIDE_FADE
from eatgrow.rules.arena.movement import glide
from eatgrow.rules.geometry import Box
from eatgrow.rules.tempo import ARENA

MOST_FLIGHTS = 1500
LONGEST_CATCH_UP = ARENA.steps(0.5)  # for a flight of which the news came late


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
