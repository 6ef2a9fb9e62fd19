"""How a soft body gives way: it stretches, leans, is pressed flat, and ripples after a meal.

It needs no Qt. A direction or an offset is a complex number, in units of the body's radius.
"""

import cmath
import math
from dataclasses import dataclass

STIFFNESS, DAMPING = 420, 13  # of the springs, which swing about three times a second
LONGEST_TICK = 1 / 30  # A longer one would make the springs unstable.
STRETCH, MAX_STRETCH = 0.06, 0.26  # at a cell's own full speed, and in a lunge
LEAN = 0.11  # the shear at full speed sideways
BREATH, BREATH_RATE = 0.018, 3.3  # the wobble at rest, in radians a second
RIPPLE_SECONDS = 0.55
MAX_RIPPLES = 3
POINTS = 24
AROUND = [cmath.rect(1, index * math.tau / POINTS) for index in range(POINTS)]
WALLS = (-1, -1j, 1, 1j)  # the way to each side of a box: left, top, right and bottom

Matrix = tuple[float, float, float, float, float, float]
AT_REST: Matrix = 1, 0, 0, 1, 0, 0


@dataclass(slots=True)
class Ripple:
    """A swelling that runs round both sides of the body, from where it began to the far side."""

    start: complex
    height: float
    progress: float = 0


class Jelly:
    def __init__(self, time: float = 0) -> None:
        self.time = time
        self.give = 1.0  # With less, it stretches and leans less. It ripples as much as ever.
        self.breathes = True
        self.ripples: list[Ripple] = []
        self.pace = 0j  # smoothed, and 1 long at the cell's full speed
        self.walls: tuple[float, ...] = ()  # how far it is pressed into each of WALLS, up to 0.5
        self.touches: list[complex] = []  # the way to each piece that presses it, times how hard
        # A stretch along a direction is its amount times the square of that direction, so that
        # opposite directions are one stretch, and several stretches simply add up.
        self._strain = self._strain_speed = 0j
        self._swell = self._swell_speed = 0.0

    @property
    def is_dented(self) -> bool:
        """Whether it has a shape that no stretch of a circle gives."""
        return bool(self.ripples or self.walls)

    def stretch(self, way: complex, amount: float) -> None:
        """Sets it swinging along a direction. A negative amount squashes it first."""
        self._strain_speed += way * way * amount * math.sqrt(STIFFNESS) * 1.5

    def swell(self, amount: float) -> None:
        self._swell_speed = min(self._swell_speed + amount * math.sqrt(STIFFNESS) * 1.5, 6)

    def ripple(self, start: complex, height: float) -> None:
        if len(self.ripples) < MAX_RIPPLES:
            self.ripples.append(Ripple(start, height))

    def tick(self, seconds: float, pace: complex) -> None:
        self.time += seconds
        if self.ripples:
            for ripple in self.ripples:
                ripple.progress += seconds / RIPPLE_SECONDS
            self.ripples = [ripple for ripple in self.ripples if ripple.progress < 1]
        seconds = min(seconds, LONGEST_TICK)
        self.pace = pace = self.pace + (pace - self.pace) * 18 * seconds
        goal = cmath.rect(BREATH * self.breathes, self.time * BREATH_RATE)
        if (speed := abs(pace)) > 0.01:
            goal += (pace / speed) ** 2 * min(STRETCH * speed, MAX_STRETCH)
        for touch in self.touches:
            goal -= touch * touch / abs(touch)
        pull = STIFFNESS * (goal - self._strain) - DAMPING * self._strain_speed
        self._strain_speed += pull * seconds
        self._strain += self._strain_speed * seconds
        if abs(self._strain) > 1.4 * MAX_STRETCH:
            self._strain *= 1.4 * MAX_STRETCH / abs(self._strain)
        self._swell_speed -= (STIFFNESS * self._swell + DAMPING * self._swell_speed) * seconds
        self._swell += self._swell_speed * seconds

    def matrix(self) -> Matrix:
        """Returns the stretch, lean and shift, in the order that a QTransform takes them."""
        strain, size = self._strain * self.give, 1 + self._swell * self.give
        across, down = size * (1 + strain.real), size * (1 - strain.real)
        lean = self.give * LEAN * max(-1, min(1, self.pace.real))
        if not self.walls:
            return across, strain.imag + lean / 2, strain.imag - lean, down, 0, 0
        # The far side stays where it is, and the near side stops at the wall.
        left, top, right, bottom = self.walls
        flat_x, flat_y = (left + right) / 2, (top + bottom) / 2
        free = max(0, 1 - 8 * (flat_x + flat_y))
        across = 1 - flat_x + (across - 1) * free + flat_y * max(0, 0.6 - 4 * flat_x)
        down = 1 - flat_y + (down - 1) * free + flat_x * max(0, 0.6 - 4 * flat_y)
        shears = (strain.imag + lean / 2) * free, (strain.imag - lean) * free
        return across, *shears, down, (left - right) / 2, (top - bottom) / 2

    def outline(self, tail: bool) -> list[complex]:
        """Returns points round the body. They only ever bulge, so a skin stays inside them."""
        radii = [1.0] * POINTS
        if tail and (speed := abs(self.pace)) > 0.05:
            sway = cmath.rect(1, 0.3 * math.sin(self.time * 9))
            _bulge(radii, -self.pace / speed * sway, 0.09 * min(speed, 1.6), 0.7)
        for ripple in self.ripples:
            turn = cmath.rect(1, math.pi * ripple.progress)
            height = ripple.height * math.sin(math.pi * ripple.progress**0.6)
            for centre in (ripple.start * turn, ripple.start / turn):
                _bulge(radii, centre, height, 1.05)
        for way, depth in zip(WALLS, self.walls, strict=False):
            if depth:
                _flatten(radii, way, depth)
        return [point * radius for point, radius in zip(AROUND, radii, strict=True)]


def _bulge(radii: list[float], way: complex, height: float, width: float) -> None:
    """`width` is the angle to either side at which the bulge ends."""
    middle, reach = cmath.phase(way) / math.tau * POINTS, width / math.tau * POINTS
    for index in range(math.ceil(middle - reach), math.floor(middle + reach) + 1):
        radii[index % POINTS] += height * (1 + math.cos(math.pi * (index - middle) / reach)) / 2


def _flatten(radii: list[float], way: complex, depth: float) -> None:
    """Spreads the shoulders along a wall, so that the side between them lies flat on it."""
    _bulge(radii, way, 0.75 * depth, 1.5)
    for index, point in enumerate(AROUND):
        if (towards := (point / way).real) > 0.5:
            radii[index] = min(radii[index], 1 / towards)
