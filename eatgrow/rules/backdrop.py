"""The circles that bounce around behind the menu."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from eatgrow.rules.geometry import Box, Circle, bearing, clamp, gap, overlaps_box, vector
from eatgrow.rules.tempo import CLASSIC

BALL_COUNT = (6, 15)
BALL_RADIUS = (20, 80)
BALL_SPEED = (60.0, 140.0)  # units a second
BALL_COLORS = ("red", "green", "yellow", "purple", "black", "blue", "brown")
PLACEMENT_TRIES = 2000


@dataclass(slots=True, eq=False)
class Ball(Circle):
    color: str
    vx: float
    vy: float


class Backdrop:
    def __init__(self, rng: Random, width: float, height: float, keep_clear: Sequence[Box]) -> None:
        self.width = width
        self.height = height
        self.balls: list[Ball] = []
        wanted = rng.randint(*BALL_COUNT)
        for _ in range(PLACEMENT_TRIES):
            ball = self._random_ball(rng)
            if any(overlaps_box(ball, box) for box in keep_clear):
                continue
            if all(gap(ball, other) > 0 for other in self.balls):
                self.balls.append(ball)
            if len(self.balls) == wanted:
                break

    def resize(self, width: float) -> None:
        """Spread the balls over the new width, so that none is left outside."""
        for ball in self.balls:
            ball.x = clamp(ball.x * width / self.width, ball.radius, width - ball.radius)
        self.width = width

    def step(self) -> None:
        for ball in self.balls:
            ball.x += ball.vx * CLASSIC.step_seconds
            ball.y += ball.vy * CLASSIC.step_seconds
        for a, b in combinations(self.balls, 2):
            reach = a.radius + b.radius
            if -reach < a.x - b.x < reach and gap(a, b) < 0:
                _bounce_apart(a, b)
        for ball in self.balls:
            ball.x, ball.vx = _bounce_between(ball.x, ball.vx, ball.radius, self.width)
            ball.y, ball.vy = _bounce_between(ball.y, ball.vy, ball.radius, self.height)

    def _random_ball(self, rng: Random) -> Ball:
        radius = rng.randint(*BALL_RADIUS)
        velocity = vector(rng.uniform(0, math.tau), rng.uniform(*BALL_SPEED))
        x, y = rng.uniform(radius, self.width - radius), rng.uniform(radius, self.height - radius)
        return Ball(x, y, radius, rng.choice(BALL_COLORS), *velocity)


def _bounce_between(place: float, speed: float, radius: float, far: float) -> tuple[float, float]:
    # Setting the sign, where flipping it would do, keeps a ball from shivering in a wall.
    if place < radius:
        return radius, abs(speed)
    if place > far - radius:
        return far - radius, -abs(speed)
    return place, speed


def _bounce_apart(a: Ball, b: Ball) -> None:
    """Bounces two circles apart in an elastic collision, in which mass is area."""
    nx, ny = vector(bearing(a, b), 1)
    share_a = b.radius**2 / (a.radius**2 + b.radius**2)
    overlap = -gap(a, b)
    # Balls that are already parting get no impulse: it would pull them back together.
    closing = max(0.0, (a.vx - b.vx) * nx + (a.vy - b.vy) * ny)
    for ball, share in ((a, -share_a), (b, 1 - share_a)):
        ball.x += overlap * share * nx
        ball.y += overlap * share * ny
        ball.vx += 2 * closing * share * nx
        ball.vy += 2 * closing * share * ny
