"""Arena's autopilot, playing from the frames that a screen would be given and from nothing else."""

from random import Random
from types import SimpleNamespace

from eatgrow.client.resting_food import RestingFood
from eatgrow.protocol.bodies import BodyState, ContestantState, PropState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.bodies import Contestant, ContestantSpec, Food, Mine
from eatgrow.rules.arena.food import FoodField
from eatgrow.rules.arena.spatial_index import SpatialIndex
from eatgrow.rules.arena.spawning import SHIELD
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Circle, distance
from eatgrow.rules.tempo import ARENA
from tools.autopilots.arena import LOOK_EVERY, ArenaPilot

AnyFood = RestingFood | FoodField


class SeenWorld:
    """As much of a `World` as the autopilot reads, rebuilt from a frame."""

    def __init__(self, frame: Frame, food: AnyFood, seat: int) -> None:
        self.age = 0  # It counts the pilot's steps, as a remote frame's age may pause or skip.
        self.food = self
        self.roster = {seat: Contestant("", 0, id=seat)}
        self.see(frame, food)

    def see(self, frame: Frame, food: AnyFood) -> None:
        self._frame, self._food = frame, food
        self.bounds, self.sight, self.bosses = frame.bounds, frame.field.sight, frame.bosses
        self.contestants = [
            self._contestant(each)
            for each in frame.contestants
            if each.cells or each.id in self.roster
        ]
        mines = [
            Mine(each.x, each.y, each.radius, *_velocity(each), percent=each.percent, id=each.id)
            for each in frame.mines
        ]
        cells = [cell for each in self.contestants for cell in each.cells]
        self.spatial_index = SpatialIndex.of([*cells, *mines], frame.field.side)

    def props_of(self, kind: str) -> list[PropState]:
        return [each for each in self._frame.props if each.kind == kind]

    def resting_within(self, x: float, y: float, reach: float) -> list[Food]:
        near = self._food.resting_near(x - reach, y - reach, x + reach, y + reach)
        centre = Circle(x, y, reach)
        return [Food(f.x, f.y, f.radius, hue=f.hue) for f in near if distance(f, centre) < reach]

    def _contestant(self, seen: ContestantState) -> Contestant:
        who = self.roster.get(seen.id) or Contestant("", 0, id=seen.id)
        who.spec = ContestantSpec(team=self._frame.cast[seen.id].team)
        who.cells, who.gaze, who.shield = [], seen.gaze, SHIELD if seen.shielded else 0
        who.x, who.y, who.mass = seen.x, seen.y, seen.mass
        for state in seen.cells:
            cell = who.add_cell(state.x, state.y, state.radius**2)
            cell.last_x, cell.last_y = state.last_x, state.last_y
            cell.vx, cell.vy = _velocity(state)
        return who


class FramePilot:
    def __init__(self, frame: Frame, food: AnyFood, seat: int, seed: int) -> None:
        self._world = SeenWorld(frame, food, seat)
        self._pilot = ArenaPilot(SimpleNamespace(world=self._world), Random(seed), seat)  # type: ignore[arg-type]

    def controls(self, frame: Frame, food: AnyFood) -> Controls:
        """Call this once for each step."""
        self._world.age += 1
        if self._world.age % LOOK_EVERY == 0:
            self._world.see(frame, food)
        return self._pilot.controls()


def _velocity(body: BodyState) -> tuple[float, float]:
    return (body.x - body.last_x) * ARENA.rate, (body.y - body.last_y) * ARENA.rate
