"""Shows an ejected blob from the moment of the press.

The host's blob flies the same path a little later. Once it appears, the predicted one stands in
for it, and their distance fades as both slow down.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from eatgrow.client.remote.predicted_body import Terrain
from eatgrow.protocol.bodies import FoodState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.arena.food import GLIDE_FADE
from eatgrow.rules.arena.movement import BLOB_RADIUS, glide, keep_inside
from eatgrow.rules.tempo import ARENA

FIRST_REACH = 90  # how far from its predicted start the host's blob may first be seen
FOLLOW_REACH = 45  # more than a blob flies in two steps
EARLY, LATE = 6, ARENA.steps(0.4)  # by how many steps the host's blob may miss the predicted one
LEAD_KEPT = 1 - GLIDE_FADE * ARENA.step_seconds  # in each step, so that both land together
MOST_BLOBS = 200


@dataclass(slots=True)
class Blob:
    food: Food  # where it is shown
    due: int  # the step of the host in which it should be ejected
    twin: complex  # where the host's blob should start, or was last seen
    is_paired: bool = False
    is_stopped: bool = False  # by a mine, or in a mouth
    is_swallowed: bool = False


class PredictedBlobs:
    def __init__(self) -> None:
        self._blobs: list[Blob] = []

    def add(self, blobs: Sequence[Food], due: int) -> None:
        room = MOST_BLOBS - len(self._blobs)
        self._blobs += [Blob(each, due, complex(each.x, each.y)) for each in blobs[:room]]

    def step(self, frame: Frame, terrain: Terrain) -> list[FoodState]:
        """Returns the flying food to show in place of the frame's."""
        if not self._blobs:
            return frame.flying_food
        others = sorted(frame.flying_food, key=_x_of)
        self._blobs = [each for each in self._blobs if _fly(each, others, frame, terrain)]
        _stop_at_obstacles([each for each in self._blobs if not each.is_stopped], frame)
        foods = (each.food for each in self._blobs if not each.is_swallowed)
        return others + [FoodState(f.x, f.y, f.radius, f.last_x, f.last_y, f.hue) for f in foods]


def _fly(blob: Blob, others: list[FoodState], frame: Frame, terrain: Terrain) -> bool:
    """Moves a blob, and takes its twin out of `others`. Returns False once it is not needed."""
    food = blob.food
    food.last_x, food.last_y = food.x, food.y
    index = _find_twin(blob, others) if blob.is_paired or frame.age >= blob.due - EARLY else None
    if index is None:
        if not blob.is_stopped and glide(food, GLIDE_FADE, frame.bounds):
            terrain.stop(food, frame.bounds)
        return not blob.is_paired and frame.age < blob.due + LATE
    twin = others[index]
    before = blob.twin if blob.is_paired else complex(twin.last_x, twin.last_y)
    lead = (complex(food.x, food.y) - before) * LEAD_KEPT
    blob.twin, blob.is_paired = complex(twin.x, twin.y), True
    # The twin takes over once it has caught up, or has got past what stopped the prediction.
    ahead = (food.x - twin.x) * food.vx + (food.y - twin.y) * food.vy
    if ahead <= 0 if blob.is_stopped else abs(lead) < 2:
        return False
    if not blob.is_stopped:
        food.x, food.y = twin.x + lead.real, twin.y + lead.imag
        keep_inside(food, frame.bounds, overlap=0)
    del others[index]
    return True


def _find_twin(blob: Blob, others: list[FoodState]) -> int | None:
    """Returns the index of the nearest blob that could be the twin. `others` is sorted by x."""
    place, hue = blob.twin, blob.food.hue
    found, reach = None, FOLLOW_REACH if blob.is_paired else float(FIRST_REACH)
    first = bisect_left(others, place.real - 2 * reach, key=_x_of)
    for index in range(first, bisect_right(others, place.real + 2 * reach, key=_x_of)):
        each = others[index]
        apart = abs(complex(each.last_x, each.last_y) - place)
        if apart < reach and each.hue == hue and abs(each.radius - BLOB_RADIUS) < 1:
            found, reach = index, apart
    return found


def _stop_at_obstacles(blobs: list[Blob], frame: Frame) -> None:
    """No blob is seen to fly through the mine or the cell that it was aimed at."""
    blobs.sort(key=lambda each: each.food.x)
    places = [each.food.x for each in blobs]
    mines = ((each, each.radius + BLOB_RADIUS, None) for each in frame.mines)
    cells = ((each, each.radius, each.owner) for each in frame.cells())
    for body, reach, owner in (*mines, *cells) if blobs else ():
        first, end = bisect_left(places, body.x - reach), bisect_right(places, body.x + reach)
        for blob in blobs[first:end]:
            food = blob.food
            if owner != food.source_id and abs(complex(food.x - body.x, food.y - body.y)) < reach:
                blob.is_stopped, blob.is_swallowed = True, owner is not None


def _x_of(food: FoodState) -> float:
    return food.x
