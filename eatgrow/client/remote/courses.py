"""Dead reckoning: where a body will be by its last two states, and a smooth way to get there."""

from typing import NamedTuple

from eatgrow.client.remote import tracks
from eatgrow.client.remote.predicted_body import Terrain
from eatgrow.protocol.bodies import BodyState, CellState
from eatgrow.rules.arena.bodies import Body, speed_of
from eatgrow.rules.arena.mines import PUSH_FADE
from eatgrow.rules.arena.movement import LUNGE_FADE, keep_inside
from eatgrow.rules.geometry import Box
from eatgrow.rules.tempo import ARENA

LONGEST_GAP = ARENA.steps(0.5)  # States that are further apart say nothing of a body's velocity.
# In a step, a follower's velocity takes up these shares of its errors in velocity and in place.
STEER, PULL = 0.36, 0.035
FURTHEST = 600  # world units from where it was told to be; a body that is further off has jumped


class Course(NamedTuple):
    """Velocities are in world units a step."""

    age: int
    place: complex
    cruise: complex = 0j  # the part of its velocity that lasts
    thrust: complex = 0j  # the part that fades: a cell's lunge, or the push that a mine was given
    kept: float = 0  # the share of the thrust that a step leaves

    def at(self, time: float) -> tuple[complex, complex]:
        """Returns its place and velocity. With no news for long, it waits."""
        steps = max(0, min(time - self.age, tracks.LONGEST_GUESS))
        left = self.kept**steps
        place = self.place + self.cruise * steps + self.thrust * (1 - left) / (1 - self.kept)
        return place, self.cruise + self.thrust * left if steps < tracks.LONGEST_GUESS else 0j


def course_of(body: BodyState, age: int, before: BodyState | None, steps: int) -> Course:
    """Takes a cell or a mine, and the same one so many steps before."""
    place = complex(body.x, body.y)
    if before is None or not 0 < steps <= LONGEST_GAP:
        return Course(age, place)
    velocity = (place - complex(before.x, before.y)) / steps
    if not 0 < (speed := abs(velocity)) < tracks.FASTEST:
        return Course(age, place)
    cruise, fade = 0j, PUSH_FADE
    if isinstance(body, CellState):
        cruise = velocity * min(1, speed_of(body.radius) * ARENA.step_seconds / speed)
        fade = LUNGE_FADE
    kept = 1 - fade * ARENA.step_seconds
    # The velocity is a mean over the steps, and the thrust has faded since their middle.
    return Course(age, place, cruise, (velocity - cruise) * kept ** ((steps + 1) / 2), kept)


class Moment(NamedTuple):
    """What every follower needs for one step."""

    time: float  # of the host, which it is to show
    pace: float  # how far that has moved on: 1, or 0 while it waits
    pull: float
    bounds: Box
    fences: Terrain | None


class Follower:
    """Follows a body's course as if on a damped spring, so that news bends its path smoothly.

    `told` is the body as the host had it, at the moment that the rest of the frame shows.
    """

    __slots__ = ("course", "last", "place", "shift", "velocity")

    def __init__(self, told: BodyState, age: int, shift: complex = 0j) -> None:
        self.shift = shift  # from where it was told to be, to where it is drawn
        self.place = self.last = complex(told.last_x, told.last_y) + shift
        self.velocity = complex(told.x - told.last_x, told.y - told.last_y)
        self.course = Course(age, complex(told.x, told.y), self.velocity)

    def has_lost(self, told: BodyState) -> bool:
        return abs(self.place - complex(told.x, told.y)) > FURTHEST

    def step(self, told: BodyState, moment: Moment) -> None:
        time, pace, pull, bounds, fences = moment
        goal, wanted = self.course.at(time)
        last = self.last = self.place
        velocity = self.velocity + (wanted * pace - self.velocity) * STEER
        place = last + velocity + (goal - last - velocity) * pull
        x, y, radius = place.real, place.imag, told.radius
        left, top, right, bottom = bounds
        is_clear = left + radius < x < right - radius and top + radius < y < bottom - radius
        if fences or not is_clear:
            keep_inside(body := Body(x, y, radius), bounds)
            if fences:
                fences.stop(body, bounds)
            place = complex(body.x, body.y)
        self.place, self.velocity, self.shift = place, place - last, place - complex(told.x, told.y)

    def wait(self, told: BodyState) -> None:
        self.last, self.shift = self.place, self.place - complex(told.x, told.y)

    def drawn(self, told: BodyState) -> tuple[float, float, float, float, float]:
        return self.place.real, self.place.imag, told.radius, self.last.real, self.last.imag
