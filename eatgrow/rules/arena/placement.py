"""Finds places on the field: with room to spare where there is any, and with less where not."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from eatgrow.rules.arena.spatial_index import SpatialIndex
from eatgrow.rules.geometry import Box, Circle, clamp, gap, point_from

TRIES = 30
CROWDED_TRIES = 120
SCATTER_TRIES = 2000
PLAYER_ROOM = 60  # the gap around a player that is kept even on a crowded field
NUDGE = 20
NUDGE_TURNS = 16

PlaceFilter = Callable[[Circle], bool]


def anywhere(_: Circle) -> bool:
    return True


class PlaceScore(NamedTuple):
    """How good a place is. Scores compare as tuples, so the first field matters most."""

    spares_players: bool
    accepted: bool
    off_posts: bool
    gap: float  # to the nearest cell or mine


class PlaceFinder(NamedTuple):
    """Finds free places on the field as it is at one moment."""

    rng: Random
    bounds: Box
    spatial_index: SpatialIndex
    posts: Sequence[Circle]
    players: Sequence[Circle]  # the players' cells

    def find_spacious(
        self, radius: float, room: float, accepts: PlaceFilter = anywhere
    ) -> Circle | None:
        """Returns a random place off the posts, with `room` to every cell and mine, or None."""
        return next(self.spacious_places(radius, room, accepts), None)

    def spacious_places(
        self, radius: float, room: float, accepts: PlaceFilter = anywhere
    ) -> Iterator[Circle]:
        """Yields such places until a search fails. A round starts with thousands of them."""
        left, top = self.bounds.left + radius, self.bounds.top + radius
        width, height = self.bounds.right - radius - left, self.bounds.bottom - radius - top
        random, is_clear, posts = self.rng.random, self.spatial_index.is_clear, self.posts
        tries = TRIES if self._holds(radius) else 0
        while tries:
            place = Circle(left + width * random(), top + height * random(), radius)
            if is_clear(place, room) and off_posts(place, posts) and accepts(place):
                yield place
                tries = TRIES
            else:
                tries -= 1

    def find_free(
        self, radius: float, room: float, accepts: PlaceFilter = anywhere
    ) -> Circle | None:
        """Returns a place that overlaps nothing, with less than `room` if need be, or None."""
        if place := self.find_spacious(radius, room, accepts):
            return place
        score, place = self._best(radius, room, accepts)
        valid = score.spares_players and score.off_posts and score.gap > 0
        return place if valid and self._holds(radius) else None

    def find_any(self, radius: float, room: float, accepts: PlaceFilter = anywhere) -> Circle:
        """Always returns a place. It may overlap something, but a player only as a last resort."""
        return self.find_spacious(radius, room, accepts) or self._best(radius, room, accepts)[1]

    def around(
        self, centre: Circle, reach: float, radius: float, accepts: PlaceFilter = anywhere
    ) -> Circle:
        """Returns a free place in a random direction from a centre, about `reach` away."""
        x, y = point_from(centre, self.rng.uniform(0, math.tau), reach)
        preferences = (lambda place: self.is_free(place) and accepts(place)), self.is_free
        return nearest(Circle(x, y, radius), self.bounds, *preferences)

    def scatter(self, count: int, radius: float) -> list[Circle]:
        """Returns places for small things that may touch each other, in whatever gaps are left."""
        if count <= 0:
            return []
        places = [self._random(radius) for _ in range(SCATTER_TRIES)]
        free = [place for place in places if self.is_free(place)]
        seeds = free or [self.find_any(radius, 0)]
        return [self._beside(self.rng.choice(seeds)) for _ in range(count)]

    def _beside(self, seed: Circle) -> Circle:
        x, y = (self.rng.gauss(middle, 2 * seed.radius) for middle in (seed.x, seed.y))
        place = moved_inside(Circle(x, y, seed.radius), self.bounds)
        return place if self.is_free(place) else seed

    def is_free(self, place: Circle) -> bool:
        return self.spatial_index.is_clear(place, 0) and off_posts(place, self.posts)

    def _best(self, radius: float, room: float, accepts: PlaceFilter) -> tuple[PlaceScore, Circle]:
        def score(place: Circle) -> PlaceScore:
            spares = all(gap(place, cell) > PLAYER_ROOM for cell in self.players)
            return PlaceScore(
                spares, accepts(place), off_posts(place, self.posts), self._gap(place, room)
            )

        places = [self._random(radius) for _ in range(CROWDED_TRIES)]
        return max(((score(place), place) for place in places), key=lambda pair: pair[0])

    def _holds(self, radius: float) -> bool:
        return 2 * radius <= self.bounds.width

    def _random(self, radius: float) -> Circle:
        (left, top, right, bottom), uniform = self.bounds, self.rng.uniform
        x, y = uniform(left + radius, right - radius), uniform(top + radius, bottom - radius)
        return Circle(x, y, radius)

    def _gap(self, place: Circle, most: float) -> float:
        near = self.spatial_index.near(place.x, place.y, place.radius + most, place.radius + most)
        return min([most, *[gap(place, other) for other in near]]) if near else most


def off_posts(place: Circle, posts: Sequence[Circle]) -> bool:
    if not posts:  # Most fields have none, and this runs for every pellet.
        return True
    x, y, radius, hypot = place.x, place.y, place.radius, math.hypot
    return all(hypot(post.x - x, post.y - y) > radius + post.radius for post in posts)


def moved_inside(place: Circle, bounds: Box) -> Circle:
    radius = place.radius
    x = clamp(place.x, bounds.left + radius, bounds.right - radius)
    return Circle(x, clamp(place.y, bounds.top + radius, bounds.bottom - radius), radius)


def nearest(wanted: Circle, bounds: Box, *preferences: PlaceFilter) -> Circle:
    """Returns the nearest place that meets the first wish, or failing that the next, and so on."""
    for accepts in preferences:
        for reach in range(0, int(bounds.width), NUDGE):
            for turn in range(NUDGE_TURNS if reach else 1):
                angle = math.tau * turn / NUDGE_TURNS + reach  # each ring looks in new directions
                x, y = point_from(wanted, angle, reach)
                if accepts(place := moved_inside(Circle(x, y, wanted.radius), bounds)):
                    return place
    return moved_inside(wanted, bounds)
