"""What a bot can see, which is no more than a player's view and minimap show, and its plan."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from eatgrow.rules.arena.bodies import Cell, Contestant, Food, Mine, Prop
from eatgrow.rules.arena.movement import WALL_OVERLAP
from eatgrow.rules.arena.sight import zoom_for
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Box, Circle, Point, clamp
from eatgrow.rules.modes.feast import FEAST
from eatgrow.rules.ranges import CellKey, Count, Number

SIGHT = 520  # interface units, at the zoom that a player of its size would have


@dataclass(slots=True)
class Sight:
    me: Cell  # its largest piece
    cells: list[Cell]  # the cells of its opponents
    mates: list[Cell]
    mines: list[Mine]
    posts: Sequence[Circle]
    food_within: Callable[[float], list[Food]]
    bounds: Box
    now: int
    targeted_leader: Contestant | None  # the leader, if that is an opponent and far ahead
    feasts: list[Prop]
    roster: Sequence[Contestant]  # to tell whose food it sees


def sight_of(world: World, viewer: Contestant) -> Sight:
    me, reach, targeted_leader = (
        viewer.largest,
        SIGHT / zoom_for(viewer.size),
        world.targeted_leader,
    )
    cells: list[Cell] = []
    mates: list[Cell] = []
    mines = []
    for each in world.spatial_index.near(me.x, me.y, reach, reach):
        if isinstance(each, Mine):
            mines.append(each)
        elif each.mass and each.owner is not viewer:
            (mates if viewer.is_mate_of(each.owner) else cells).append(each)
    if targeted_leader and (
        targeted_leader is viewer or viewer.is_mate_of(targeted_leader) or not targeted_leader.cells
    ):
        targeted_leader = None
    food = partial(world.food.resting_within, me.x, me.y)
    feasts = world.props_of(FEAST)
    return Sight(
        me,
        cells,
        mates,
        mines,
        world.posts,
        food,
        world.bounds,
        world.age,
        targeted_leader,
        feasts,
        world.roster,
    )


class Plan(NamedTuple):
    course: Number
    splits: Count = 0  # one after the other
    eject: bool = False
    keep_ejecting: bool = False  # until the bot next thinks
    pace: Number = 1
    presses: bool = False  # whether it means to go right up to a wall
    watching: CellKey | None = None


def ahead_of(cell: Cell, seconds: float, bounds: Box) -> Point:
    """Predicts where a cell will be, given that it slides along walls."""
    inset = cell.radius * (1 - WALL_OVERLAP)
    return Point(
        clamp(cell.x + cell.vx * seconds, bounds.left + inset, bounds.right - inset),
        clamp(cell.y + cell.vy * seconds, bounds.top + inset, bounds.bottom - inset),
    )
