"""The twists in a level file, and their limits."""

from collections.abc import Iterator

from eatgrow.levels.format.arrangement import read_arrangement
from eatgrow.levels.format.beasts import read_beasts
from eatgrow.levels.format.table import Table
from eatgrow.rules.arena.bodies import Current
from eatgrow.rules.arena.part import Part
from eatgrow.rules.geometry import Box, Point
from eatgrow.rules.levels.arrangement import MINE
from eatgrow.rules.twists.closing_border import ClosingBorder
from eatgrow.rules.twists.currents import Currents
from eatgrow.rules.twists.darkness import Darkness
from eatgrow.rules.twists.drifting_mines import DriftingMines
from eatgrow.rules.twists.fences import Fence, Fences, posts_of
from eatgrow.rules.twists.fleeing_food import FleeingFood
from eatgrow.rules.twists.power_ups import DURATIONS, PowerUps

MINE_DRIFT = (0, 250)
SMALLEST_FINAL_SIDE = 800
SIGHT = (150, 800)
MOST_POWER_UPS = 12
MOST_CURRENTS = 12
FLOW = (-200, 200)
MOST_FENCES = 12
MOST_POSTS = 120
GAP = (0, 400)


def read_twists(level: Table, goal: str, side: int) -> Iterator[Part]:
    """In the order in which they act: a fence stops what a current carries, and a magnet beats a
    fright."""
    table = level.table("twists")
    if "closes_to" in table and goal == "clear":
        table.refuse("closes_to", "must be left out for the goal clear, as it would take the food")
    if speed := table.whole("mine_drift", MINE_DRIFT, 0):
        yield DriftingMines(speed)
    if currents := tuple(_current(each, side) for each in level.tables("currents", MOST_CURRENTS)):
        yield Currents(currents)
    if fences := _fences(level, side):
        yield Fences(fences)
    if "closes_to" in table:
        yield ClosingBorder(table.whole("closes_to", (SMALLEST_FINAL_SIDE, side - 1)))
    if "sight" in table:
        yield Darkness(table.whole("sight", SIGHT))
    arrangement = read_arrangement(level, side)
    if arrangement.items or arrangement.patches:
        yield arrangement
    powers = table.choices("power_ups", tuple(DURATIONS), MOST_POWER_UPS)
    powers += tuple(item.kind for item in arrangement.items if item.kind != MINE)
    if len(powers) > MOST_POWER_UPS:
        level.refuse(
            "items", f"must bring the power-ups to at most {MOST_POWER_UPS}, not {len(powers)}"
        )
    if powers:
        yield PowerUps(powers)
    if table.flag("food_flees"):
        yield FleeingFood()
    if beasts := read_beasts(level, side):
        yield beasts


def _current(table: Table, side: int) -> Current:
    box = Box(*table.wholes("box", 4, (0, side)))
    if box.width <= 0 or box.height <= 0:
        table.refuse("box", "must be [left, top, right, bottom] with left < right and top < bottom")
    vx, vy = table.wholes("flow", 2, FLOW)
    if not (vx or vy):
        table.refuse("flow", "must have a direction, so not [0, 0]")
    return Current(box, vx, vy)


def _fences(level: Table, side: int) -> tuple[Fence, ...]:
    fences = tuple(
        Fence(
            Point(*table.wholes("from", 2, (0, side))),
            Point(*table.wholes("to", 2, (0, side))),
            table.whole("gap", GAP),
        )
        for table in level.tables("fences", MOST_FENCES)
    )
    posts = sum(len(posts_of(fence)) for fence in fences)
    if posts > MOST_POSTS:
        level.refuse("fences", f"must have at most {MOST_POSTS} posts in all, not {posts}")
    return fences
