"""Keeps mines where they can be shot, in a round that is won by shooting them."""

from eatgrow.rules.arena.mines import STRANDED
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Box, Circle, depth_in


def is_shootable(world: World, place: Circle) -> bool:
    return world.layout.is_open(place) and not _touches_border(place, world.bounds)


def keep_mines_shootable(world: World, percent: int) -> None:
    """Brings back each mine that stops at the border or beyond a wall, where none can shoot it."""
    for mine in list(world.mines):
        mine.percent = percent
        stranded = _touches_border(mine, world.bounds) or world.layout.is_shut_off(mine)
        if stranded and not (mine.vx or mine.vy or mine.drift):
            world.remove_mine(mine)
            world.saved_ints[STRANDED] = [sum(world.saved_ints[STRANDED]) + 1]


def _touches_border(thing: Circle, box: Box) -> bool:
    return depth_in(thing, box) < thing.radius + 1  # the 1 allows for rounding
