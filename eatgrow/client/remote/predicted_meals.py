"""Takes resting food into the predicted mouth at once, and puts back what the host did not give."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from eatgrow.client.remote.predicted_seat import ECHO_WAIT, PredictedSeat
from eatgrow.client.resting_food import RestingFood
from eatgrow.protocol.bodies import FoodState
from eatgrow.protocol.packed_food import pack_food
from eatgrow.protocol.update import FoodChange
from eatgrow.rules.arena.bodies import Cell, Food
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.arena.step import FEED_EVERY
from eatgrow.rules.events import Ate, Ref
from eatgrow.rules.tempo import ARENA

MARGIN = 1.5  # Places are rounded, so food on the very edge of a cell is left to the host.
GRACE = ARENA.steps(0.4)  # how long after the host's step its word may still be on the way
MOST_IN_DOUBT = 500


@dataclass(slots=True)
class Claim:
    number: int  # of the step that ate it
    is_told: bool = False  # The host told of it first.


class PredictedMeals:
    def __init__(self) -> None:
        self._claims: dict[tuple[int, int], Claim] = {}  # by the food's place, oldest first
        # The step that ate each packed food, until the host has taken it too or it is put back.
        self._hidden: dict[int, int] = {}
        self._taken: list[int] = []  # in this step

    def eat(self, seat: PredictedSeat, number: int, food: RestingFood) -> Iterator[Ate]:
        """Feeds a seat's cells in the steps in which the rules would."""
        if not (body := seat.body):
            return
        its_turn = (body.age + seat.seat) % FEED_EVERY == 0
        for cell in body.player.cells:
            for each in self._within(cell, food) if its_turn or cell.lunge_x else ():
                meal = Food(each.x, each.y, each.radius, hue=each.hue)
                meal.regrows = each.radius == PELLET_RADIUS
                self._claims[int(each.x), int(each.y)] = Claim(number)
                self._hidden[packed := pack_food(meal)] = number
                self._taken.append(packed)
                seat.take_meal(number, cell.id, each.radius)
                yield Ate(meal.ref(), cell.ref())

    def was_shown(self, meal: Ref, number: int) -> bool:
        """Takes a meal that the host tells of. Its food may linger, and is not eaten again."""
        if (place := (int(meal.x), int(meal.y))) in self._claims:
            return not self._claims[place].is_told
        if len(self._claims) < MOST_IN_DOUBT // 2:
            self._claims[place] = Claim(number, is_told=True)
        return False

    def amend(self, change: FoodChange, number: int, confirmed: int) -> FoodChange:
        """Returns the change to show. The host has played the steps up to `confirmed`."""
        claims, hidden = self._claims, self._hidden
        gone, self._taken = self._taken, []
        if change.is_keyframe:
            claims.clear()
            hidden.clear()
        if not claims:
            return change
        come = change.come[:]
        for packed in change.gone:
            if hidden.pop(packed, None) is None:
                gone.append(packed)
        overdue = max(confirmed - GRACE, number - ECHO_WAIT)
        while hidden and hidden[packed := next(iter(hidden))] < overdue:
            del hidden[packed]
            come.append(packed)
        while claims and claims[place := next(iter(claims))].number < number - ECHO_WAIT:
            del claims[place]
        return FoodChange(gone, come)

    def _within(self, cell: Cell, food: RestingFood) -> list[FoodState]:
        """Returns the food that the cell is sure to eat.

        Loose food of its own colour is left out, since it may be too soon to eat that back.
        """
        x, y, reach = cell.x - 0.5, cell.y - 0.5, cell.radius - MARGIN  # Food is rounded down.
        found = {
            (int(each.x), int(each.y)): each
            for each in food.resting_near(x - reach, y - reach, x + reach, y + reach)
            if math.hypot(each.x - x, each.y - y) < reach
            and (each.radius == PELLET_RADIUS or each.hue != cell.owner.hue)
        }
        fresh = [each for place, each in found.items() if place not in self._claims]
        return fresh[: max(0, MOST_IN_DOUBT - len(self._claims))]
