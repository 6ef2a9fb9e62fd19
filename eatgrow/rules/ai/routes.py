"""Finds a way round fences for a cell that is too big for their gaps."""

from collections import deque
from collections.abc import Sequence
from itertools import product

from eatgrow.rules.arena.placement import off_posts
from eatgrow.rules.geometry import Circle, HasPosition, Point, distance, passing_distance

SQUARES = 32  # along each side
LOOK_AHEAD = 2  # squares

Square = tuple[int, int]


class Routes:
    def __init__(self, side: float, posts: Sequence[Circle], radius: float) -> None:
        self._pitch = side / SQUARES
        self._posts = posts
        self._radius = radius
        self._open = {
            square
            for square in product(range(SQUARES), range(SQUARES))
            if off_posts(Circle(*self._middle(square), radius + self._pitch / 4), posts)
        }

    def next_stop(self, start: Circle, goal: Point) -> Point | None:
        """Returns the next waypoint, or None if the way is straight or there is no way."""
        if self._is_clear(start, goal):
            return None
        first, last = self._nearest_open(start), self._nearest_open(goal)
        onward, frontier = {last: last}, deque([last])
        while frontier and first not in onward:
            x, y = here = frontier.popleft()
            for square in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if square in self._open and square not in onward:
                    onward[square] = here
                    frontier.append(square)
        if first not in onward or first == last:
            return None
        for _ in range(LOOK_AHEAD):
            first = onward[first]
        return self._middle(first)

    def _middle(self, square: Square) -> Point:
        return Point((square[0] + 0.5) * self._pitch, (square[1] + 0.5) * self._pitch)

    def _nearest_open(self, place: HasPosition) -> Square:
        x, y = int(place.x / self._pitch), int(place.y / self._pitch)
        near = self._open.intersection(product(range(x - 4, x + 5), range(y - 4, y + 5)))
        squares = sorted(near, key=lambda each: (distance(place, self._middle(each)), each))
        return next((each for each in squares if self._is_clear(self._middle(each), place)), (x, y))

    def _is_clear(self, start: HasPosition, end: HasPosition) -> bool:
        """Whether the line misses every post. Its end may lie close to one, on the near side."""
        return all(
            passing_distance(start.x - post.x, start.y - post.y, end.x - post.x, end.y - post.y)
            >= min(post.radius + 0.9 * self._radius, distance(end, post) - 1)
            for post in self._posts
        )
