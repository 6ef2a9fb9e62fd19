"""Makes smooth motion of the few states of one contestant or thing that have come."""

import math
from bisect import bisect_left, bisect_right
from operator import attrgetter
from typing import Any

from msgspec import Struct, structs

from eatgrow.protocol.bodies import BodyState, CellState, ContestantState
from eatgrow.protocol.streaming.contestants import with_cells
from eatgrow.protocol.streaming.messages import STEPS_PER_SNAPSHOT
from eatgrow.protocol.streaming.moves import Move, moved
from eatgrow.rules.tempo import ARENA

LONGEST_GUESS = ARENA.steps(0.5)  # A body keeps its course for this long with no news of it.
ERROR_KEPT = 0.85  # in each step, of the way from a wrong guess to the truth
LARGEST_ERROR = 400  # world units; a body that is further off has jumped
FASTEST = 100  # world units in a step; so has one that moves faster
MOST_SAMPLES = 64


class Sample(Struct, frozen=True, gc=False):
    age: int
    state: Any  # None once it is gone
    is_settled: bool = False  # It stays as it is until the next sample.


AGE = attrgetter("age")


class Glide:
    """The straight line on which one body is drawn until the next sample."""

    __slots__ = ("drawn", "error", "start", "velocity")

    def __init__(self, start: complex, velocity: complex) -> None:
        self.start, self.velocity, self.error = start, velocity, 0j
        self.drawn: complex | None = None

    def move(self, steps: float) -> tuple[complex, complex]:
        """Returns its place so many steps along the line, and where it was last drawn."""
        self.error *= ERROR_KEPT
        place = self.start + self.velocity * steps + self.error
        last, self.drawn = self.drawn, place
        return place, place - self.velocity if last is None else last


class Track:
    """It interpolates between two samples, and past the last it guesses."""

    def __init__(self) -> None:
        self._samples: list[Sample] = []  # by age; the first is the present one, once it is due
        self._before: Sample | None = None
        self._glides: dict[int, Glide] = {}  # by the body's id
        self._time = -math.inf
        self._has_news = self._is_guess = False
        self._at_rest: Any = None  # what is drawn, while that cannot change

    @property
    def newest(self) -> Sample:
        return self._samples[-1]

    @property
    def is_at_rest(self) -> bool:
        """Whether `state_at` will go on giving the same, until a sample is added."""
        return self._at_rest is not None or (self._time >= self.newest.age and not self._glides)

    def has_gone_before(self, age: int) -> bool:
        return self.newest.state is None and self.newest.age < age

    def last_two(self, time: float) -> tuple[Sample, Sample]:
        """Returns the two latest samples up to a time, or one of them twice."""
        samples = self._samples
        if (count := bisect_right(samples, time, key=AGE)) > 1:
            return samples[count - 2], samples[count - 1]
        return self._before or samples[0], samples[0]

    def add(self, sample: Sample) -> None:
        samples = self._samples
        index = bisect_left(samples, sample.age, key=AGE)
        if index < len(samples) and samples[index].age == sample.age:
            samples[index] = sample
        elif index or not samples or samples[0].age > self._time:
            samples.insert(index, sample)
            sets_off = sample.age - STEPS_PER_SNAPSHOT
            if index and (rest := samples[index - 1]).is_settled and rest.age < sets_off:
                samples.insert(index, Sample(sets_off, rest.state, is_settled=True))
        self._has_news |= index < 2 or len(samples) > MOST_SAMPLES
        del samples[:-MOST_SAMPLES]
        self._at_rest = None

    def add_move(self, age: int, move: Move) -> None:
        """Moves the state that it had before. With none, the move is of no use."""
        index = bisect_left(self._samples, age, key=AGE)
        if index and isinstance(before := self._samples[index - 1].state, BodyState):
            self.add(Sample(age, moved(before, move)))

    def told_at(self, time: float) -> Any:
        """Returns the latest state that is due, or None. The time must not go back."""
        samples, self._time = self._samples, time
        while len(samples) > 1 and samples[1].age <= time:
            self._before, self._has_news = samples.pop(0), True
        return samples[0].state if samples[0].age <= time else None

    def state_afresh(self, time: float) -> Any:
        """Interpolates a track that is not drawn in every step, and so has no error to fade."""
        self._glides, self._has_news = {}, True
        return self.state_at(time)

    def state_at(self, time: float, exactly: bool = False) -> Any:
        """Returns None if it is not there. The time must not go back."""
        last_time, state = self._time, self.told_at(time)
        if self._at_rest is not None:
            return self._at_rest
        if not isinstance(state, (BodyState, ContestantState)):
            self._glides, self._has_news = {}, True
            return state
        if exactly:
            self._glides = {}
        if self._has_news or exactly:
            self._plan(last_time)
        steps = 0 if exactly else self._steps_along(time)
        if isinstance(state, ContestantState):
            return self._contestant(state, steps)
        place, last = self._glides[0].move(steps)
        drawn = structs.replace(
            state, x=place.real, y=place.imag, last_x=last.real, last_y=last.imag
        )
        if self._samples[0].is_settled and len(self._samples) == 1 and abs(place - last) < 0.01:
            self._at_rest = drawn = structs.replace(state, last_x=state.x, last_y=state.y)
        return drawn

    def _steps_along(self, time: float) -> float:
        steps = time - self._samples[0].age
        return LONGEST_GUESS if self._is_guess and steps > LONGEST_GUESS else steps

    def _contestant(self, state: ContestantState, steps: float) -> ContestantState:
        cells, owner = [], state.id
        for cell in state.cells:
            at, last = self._glides[cell.id].move(steps)
            cells.append(
                CellState(at.real, at.imag, cell.radius, last.real, last.imag, owner, cell.id)
            )
        return with_cells(state, cells, state.unseen_size)

    def _plan(self, last_time: float) -> None:
        """Lays each body's line. One that was drawn by a guess eases over to it."""
        now, *later = self._samples[:2]
        places, smooths = _places_in(now.state), self._is_guess
        ahead = _velocities(now, places, later[0] if later else None)
        self._has_news, self._is_guess = False, len(ahead) < len(places)
        behind = _velocities(now, places, self._before) if self._is_guess else {}
        old_glides, self._glides = self._glides, {}
        for key, place in places.items():
            velocity = ahead.get(key, 0j if now.is_settled else behind.get(key, 0j))
            self._glides[key] = glide = Glide(place, velocity)
            if (old := old_glides.get(key)) and old.drawn is not None:
                error = old.drawn - (place + velocity * self._steps_along(last_time))
                if abs(error) < LARGEST_ERROR:
                    glide.drawn, glide.error = old.drawn, error if smooths else old.error


def _places_in(state: Any) -> dict[int, complex]:
    if isinstance(state, ContestantState):
        return {cell.id: complex(cell.x, cell.y) for cell in state.cells}
    return {0: complex(state.x, state.y)} if isinstance(state, BodyState) else {}


def _velocities(
    now: Sample, places: dict[int, complex], other: Sample | None
) -> dict[int, complex]:
    """Returns those of the bodies that are in both samples, and have not jumped."""
    if other is None or other.age == now.age:
        return {}
    steps, others = other.age - now.age, _places_in(other.state)
    velocities = ((key, (others[key] - at) / steps) for key, at in places.items() if key in others)
    return {key: velocity for key, velocity in velocities if abs(velocity) < FASTEST}
