"""Power-ups, which only the player can pick up."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from eatgrow.rules.arena.bodies import Cell, steps
from eatgrow.rules.arena.placement import Suits
from eatgrow.rules.arena.world import ArenaWorld
from eatgrow.rules.events import Event, PoweredUp
from eatgrow.rules.geometry import Circle, gap
from eatgrow.rules.levels.twists import is_inside

DURATIONS = {"speed": steps(7), "magnet": steps(8), "shield": steps(7)}
POWER_UP_RADIUS = 26
POWER_UP_ROOM = 90
RETURN_DELAY = steps(10)
HASTE = 1.5
MAGNET_GAP = 170  # from a cell's edge
MAGNET_SPEED = 900  # units a second


@dataclass(slots=True, eq=False)
class PowerUp(Circle):
    kind: str


class Powers:
    """The power-ups on a world's field, and those that are at work on its player."""

    def __init__(self, world: ArenaWorld, kinds: Iterable[str], suits: Suits) -> None:
        self._suits = suits
        self._world = world
        self.lying: list[PowerUp] = []
        self._due = [(0, kind) for kind in kinds]
        self._steps_left: dict[str, int] = {}
        self._lay_out()

    @property
    def active(self) -> dict[str, float]:
        return {kind: left / DURATIONS[kind] for kind, left in self._steps_left.items()}

    def step(self) -> list[Event]:
        player = self._world.player
        self._steps_left = {kind: left - 1 for kind, left in self._steps_left.items() if left > 1}
        events: list[Event] = []
        for power_up in list(self.lying):
            if any(gap(cell, power_up) < 0 for cell in player.cells):
                self._take_away(power_up)
                self._steps_left[power_up.kind] = DURATIONS[power_up.kind]
                events.append(PoweredUp(power_up.kind))
            elif not is_inside(power_up, self._world.bounds):
                self._take_away(power_up)
        player.haste = HASTE if "speed" in self._steps_left else 1
        player.shield = max(player.shield, self._steps_left.get("shield", 0))
        if "magnet" in self._steps_left:
            for cell in player.cells:
                self._attract_food(cell)
        self._lay_out()
        return events

    def _take_away(self, power_up: PowerUp) -> None:
        self.lying.remove(power_up)
        self._due.append((self._world.age + RETURN_DELAY, power_up.kind))

    def _lay_out(self) -> None:
        while self._due and self._due[0][0] <= self._world.age:
            place = self._world.floor("power-ups").somewhere(
                POWER_UP_RADIUS, POWER_UP_ROOM, self._suits
            )
            _, kind = self._due.pop(0)
            self.lying.append(PowerUp(place.x, place.y, place.radius, kind))

    def _attract_food(self, cell: Cell) -> None:
        food = self._world.food
        for pellet in food.resting_within(cell.x, cell.y, cell.radius + MAGNET_GAP):
            if pellet.regrows:
                angle = math.atan2(cell.y - pellet.y, cell.x - pellet.x)
                # It takes on the cell's own velocity too, or it would land behind it.
                vx, vy = MAGNET_SPEED * math.cos(angle), MAGNET_SPEED * math.sin(angle)
                food.throw(pellet, vx + cell.vx, vy + cell.vy)
