"""Dead reckoning: where a body will be by its last two states, and a smooth way to get there."""

import math

from msgspec import Struct

from eatgrow.client.remote import tracks
from eatgrow.client.remote.predicted_body import Terrain
from eatgrow.protocol.bodies import BodyState
from eatgrow.protocol.streaming.contestants import SentCell
from eatgrow.rules.arena.bodies import START_SPEED, Body
from eatgrow.rules.arena.mines import PUSH_FADE
from eatgrow.rules.arena.movement import GRIP, LUNGE_FADE, keep_inside
from eatgrow.rules.geometry import Box
from eatgrow.rules.tempo import ARENA

LONGEST_GAP = ARENA.steps(0.5)  # States that are further apart say nothing of a body's velocity.
FURTHEST = 600  # world units from where it was and from where it is drawn; a body there has jumped
# The share of each kind of thrust that a step leaves.
PUSH_KEPT, LUNGE_KEPT = (1 - fade * ARENA.step_seconds for fade in (PUSH_FADE, LUNGE_FADE))


class Spring(Struct, frozen=True):
    """How a follower's velocity changes in a step."""

    steer: float  # the share of its error in velocity that it takes up
    most_steer: float  # world units a step
    pull: float  # the share of its error in place that it takes up


# A player reads a cell's course from its motion, so that is right first, and then its place.
CRUISING = Spring(0.7, 2 * START_SPEED * ARENA.step_seconds * GRIP, 0.03)
FLYING = Spring(0.36, math.inf, 0.035)  # A lunge or a shot mine has far to catch up.


class Course(Struct, frozen=True, gc=False):
    """Velocities are in world units a step."""

    age: int
    place: complex
    cruise: complex = 0j  # the part of its velocity that lasts
    thrust: complex = 0j  # the part that fades: a lunge, the course before a turn, or a mine's push
    kept: float = 0  # the share of the thrust that a step leaves
    spring: Spring = FLYING

    def at(self, time: float) -> tuple[complex, complex]:
        """Returns its place and velocity. With no news for long, it waits."""
        steps, longest = time - self.age, tracks.LONGEST_GUESS
        steps = 0 if steps < 0 else longest if steps > longest else steps
        left = self.kept**steps
        place = self.place + self.cruise * steps + self.thrust * ((1 - left) / (1 - self.kept))
        return place, self.cruise + self.thrust * left if steps < longest else 0j


def course_of(body: BodyState, age: int, before: BodyState | None, steps: int) -> Course:
    """Takes a cell or a mine, and the same one so many steps before."""
    place, thrust = complex(body.x, body.y), 0j
    if not isinstance(body, SentCell):
        cruise, kept, spring = 0j, PUSH_KEPT, FLYING
    elif body.is_lunging:
        cruise, kept, spring = body.cruise, LUNGE_KEPT, FLYING
    else:
        cruise, kept, spring = body.cruise, 1 - GRIP, CRUISING
    if before is not None and 0 < steps <= LONGEST_GAP:
        velocity = (place - complex(before.x, before.y)) / steps
        if abs(velocity) < tracks.FASTEST:
            # The velocity is a mean over the steps, and the thrust has faded since their middle.
            thrust = (velocity - cruise) * kept ** ((steps + 1) / 2)
    return Course(age, place, cruise, thrust, kept, spring)


class Moment(Struct, frozen=True, gc=False):
    """What every follower needs for one step."""

    told_time: float  # of the host, which the rest of the frame shows
    time: float  # of the host, which it is to show
    pace: float  # how far that has moved on: 1, or 0 while it waits
    least_pull: float  # It grows as the round ends, so that the last frame is true.
    bounds: Box
    fences: Terrain | None


class Follower:
    """Follows a body's course as if on a damped spring, so that news bends its path smoothly.

    `told` is the body as the host had it, at the moment that the rest of the frame shows.
    """

    __slots__ = ("_told", "course", "last", "place", "velocity")

    def __init__(self, told: BodyState, age: int, shift: complex = 0j) -> None:
        """`shift` leads from where it is told to be, to where it is first drawn."""
        self._told = complex(told.x, told.y)
        self.place = self.last = complex(told.last_x, told.last_y) + shift
        self.velocity = complex(told.x - told.last_x, told.y - told.last_y)
        self.course = Course(age, self._told, self.velocity)

    def keeps_up_with(self, told: BodyState) -> bool:
        """Notes where the body is told to be now. Returns False if it has jumped there."""
        before, self._told = self._told, complex(told.x, told.y)
        return abs(self._told - before) <= FURTHEST or abs(self._told - self.place) <= FURTHEST

    def step(self, radius: float, moment: Moment) -> None:
        spring, last, velocity = self.course.spring, self.place, self.velocity
        goal, wanted = self.course.at(moment.time)
        turn = (wanted * moment.pace - velocity) * spring.steer
        if abs(turn) > spring.most_steer:
            turn *= spring.most_steer / abs(turn)
        place = last + velocity + turn
        pull = spring.pull if spring.pull > moment.least_pull else moment.least_pull
        place += (goal - place) * pull
        x, y, fences = place.real, place.imag, moment.fences
        left, top, right, bottom = bounds = moment.bounds
        is_clear = left + radius < x < right - radius and top + radius < y < bottom - radius
        if fences or not is_clear:
            keep_inside(body := Body(x, y, radius), bounds)
            if fences:
                fences.stop(body, bounds)
            place = complex(body.x, body.y)
        self.last, self.place, self.velocity = last, place, place - last

    def wait(self) -> None:
        self.last = self.place

    def drawn(self, told: BodyState) -> tuple[float, float, float, float, float]:
        return self.place.real, self.place.imag, told.radius, self.last.real, self.last.imag
