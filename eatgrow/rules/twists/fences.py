"""Rows of solid posts, and how they stop what runs into them."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from eatgrow.rules.arena.bodies import Body
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.movement import keep_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Circle, Point, bearing, distance, gap, point_from

POST_RADIUS = 40
SQUARE = 128


class Fence(NamedTuple):
    """A cell fits between two of its posts if it is no wider than the gap."""

    start: Point
    end: Point
    gap: float


@dataclass(frozen=True)
class Fences(GameSystem):
    fences: tuple[Fence, ...]

    @cached_property
    def barrier(self) -> "Barrier":
        return Barrier([post for fence in self.fences for post in posts_of(fence)])

    def prepare(self, world: World) -> None:
        world.posts += self.barrier.posts

    def after_moving(self, world: World) -> None:
        for body in (*world.cells(), *world.food.flying):
            self.barrier.stop(body)
            keep_inside(body, world.bounds)


def posts_of(fence: Fence) -> list[Circle]:
    """Returns as many posts as fit between the ends at the fence's gap, centred on the line."""
    start, end, gap_between = fence
    spacing, angle = gap_between + 2 * POST_RADIUS, bearing(start, end)
    gaps, spare = divmod(distance(start, end), spacing)
    offsets = [spare / 2 + index * spacing for index in range(int(gaps) + 1)]
    return [Circle(*point_from(start, angle, offset), POST_RADIUS) for offset in offsets]


class Barrier:
    """All the posts of a level."""

    def __init__(self, posts: list[Circle]) -> None:
        self.posts = posts
        self._nearby: dict[tuple[int, int, int], list[Circle]] = {}

    def stop(self, body: Body) -> None:
        """Move a body out of the posts, so that it slides round one and jams between two."""
        near = self._near(body)
        first = _deepest(body, near)
        if first is None:
            return
        body.x, body.y = point_from(first, bearing(first, body), first.radius + body.radius)
        if second := _deepest(body, [post for post in near if post is not first]):
            _jam(body, first, second)

    def _near(self, body: Body) -> list[Circle]:
        # Posts never move, so the answer for a square and a class of sizes can be kept.
        key = int(body.x // SQUARE), int(body.y // SQUARE), int(body.radius // SQUARE)
        if key not in self._nearby:
            column, row, size = key
            reach = Circle((column + 0.5) * SQUARE, (row + 0.5) * SQUARE, (size + 2) * SQUARE)
            self._nearby[key] = [post for post in self.posts if gap(reach, post) < 0]
        return self._nearby[key]


def _deepest(body: Body, posts: list[Circle]) -> Circle | None:
    touched = [post for post in posts if gap(body, post) < 0]
    return min(touched, key=lambda post: gap(body, post), default=None)


def _jam(body: Body, a: Circle, b: Circle) -> None:
    """Rest the body against both posts, on the side that it came from."""
    apart = distance(a, b)
    if apart == 0:  # two fences that share a post
        return
    middle = Point((a.x + b.x) / 2, (a.y + b.y) / 2)
    out_x, out_y = (a.y - b.y) / apart, (b.x - a.x) / apart
    depth = math.sqrt(max(0, (body.radius + POST_RADIUS) ** 2 - (apart / 2) ** 2))
    side = (body.last_x - middle.x) * out_x + (body.last_y - middle.y) * out_y
    depth = math.copysign(depth, side)
    body.x, body.y = middle.x + out_x * depth, middle.y + out_y * depth
