"""Where the start is, what fences leave open, and where marked rivals begin."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import starmap
from operator import attrgetter
from random import Random

from eatgrow.rules.arena.placement import PLAYER_ROOM, nearest, off_posts
from eatgrow.rules.arena.reach import SLIMMEST, ReachableArea
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.geometry import Box, Circle, gap, point_from

MARKED_DISTANCE = 0.36  # marked rivals start this share of the side from the centre

Shape = tuple[float, float, float]  # a circle as a key, since circles compare by identity
_shape = attrgetter("x", "y", "radius")


@lru_cache(maxsize=4)
def _reach(side: float, start: Shape, posts: tuple[Shape, ...]) -> ReachableArea:
    """This is slow, and each check of a level and each try at it needs it again."""
    return ReachableArea(side, starmap(Circle, posts), SLIMMEST, Circle(*start))


class Layout:
    """The places that are the same in every round of a setup, whatever the seed."""

    def __init__(self, setup: Setup, posts: Sequence[Circle]) -> None:
        side = setup.side
        self._bounds = Box(0, 0, side, side)
        self.posts = posts
        self.start = self.beside_posts(
            Circle(*(setup.start or (side / 2, side / 2)), setup.player_size)
        )
        self._reach = _reach(side, _shape(self.start), tuple(map(_shape, posts))) if posts else None
        self.open_share = self._reach.share if self._reach else 1

    def beside_posts(self, wanted: Circle) -> Circle:
        return nearest(wanted, self._bounds, lambda place: off_posts(place, self.posts))

    def is_open(self, place: Circle) -> bool:
        """Whether the player can get there, by splitting or ejecting if need be."""
        return self._reach is None or self._reach.covers(place)

    def is_shut_off(self, place: Circle) -> bool:
        return self.open_share < 1 and not self.is_open(place)

    def marked_places(self, sizes: Sequence[float], rng: Random, hunted: bool) -> Iterator[Circle]:
        """Yields places on a ring round the middle, or as near to it as the fences allow."""
        centre, reach = self._bounds.centre, self._bounds.width * MARKED_DISTANCE
        first_angle = rng.uniform(0, math.tau)
        # A quarry must be on the player's side. A threat may be caged on purpose.
        wishes = [self._suits_quarry] if hunted else []
        for index, size in enumerate(sizes):
            angle = first_angle + math.tau * index / len(sizes)
            wanted = Circle(*point_from(centre, angle, reach), size)
            yield nearest(wanted, self._bounds, *wishes, self._is_free, self._spares_player)

    def _spares_player(self, place: Circle) -> bool:
        return gap(place, self.start) > PLAYER_ROOM

    def _is_free(self, place: Circle) -> bool:
        return self._spares_player(place) and off_posts(place, self.posts)

    def _suits_quarry(self, place: Circle) -> bool:
        return self._is_free(place) and self.is_open(place)
