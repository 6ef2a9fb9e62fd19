"""Reads what a level adds to the plain field: twists, placed things and beasts."""

from collections.abc import Iterator

from eatgrow.levels.errors import Code
from eatgrow.levels.format.keys import MAX_BEASTS, MAX_POWER_UPS
from eatgrow.levels.format.table import TableReader
from eatgrow.rules.arena.bodies import Current
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.geometry import Box, Point
from eatgrow.rules.levels.arrangement import MINE, Arrangement, Item, Patch
from eatgrow.rules.twists.beasts import Beasts, BeastSpawn
from eatgrow.rules.twists.closing_border import ClosingBorder
from eatgrow.rules.twists.currents import Currents
from eatgrow.rules.twists.darkness import Darkness
from eatgrow.rules.twists.drifting_mines import DriftingMines
from eatgrow.rules.twists.fences import Fence, Fences, posts_of
from eatgrow.rules.twists.fleeing_food import FleeingFood
from eatgrow.rules.twists.power_ups import PowerUps

MAX_POSTS = 120
MAX_BOSSES = 3


def read_twists(level: TableReader, setup: Setup) -> Iterator[GameSystem]:
    """Yields the twists in the order in which they act.

    So a fence stops what a current carries, and a magnet pulls in food that flees.
    """
    twists = level["twists"]
    if "closes_to" in twists and level["goal"] == "clear":
        twists.refuse("closes_to", Code.BORDER_TAKES_FOOD)
    if speed := twists["mine_drift"]:
        yield DriftingMines(speed)
    if currents := tuple(map(_current, level["currents"])):
        yield Currents(currents)
    if fences := _fences(level):
        yield Fences(fences)
    if final_side := twists["closes_to"]:
        yield ClosingBorder(final_side)
    if sight := twists["sight"]:
        yield Darkness(sight)
    placed = read_arrangement(level)
    if placed.items or placed.patches:
        yield placed
    powers = twists["power_ups"] + tuple(item.kind for item in placed.items if item.kind != MINE)
    if len(powers) > MAX_POWER_UPS:
        level.refuse("items", Code.TOO_MANY_POWER_UPS, most=MAX_POWER_UPS, total=len(powers))
    if powers:
        yield PowerUps(powers)
    if twists["food_flees"]:
        yield FleeingFood()
    if level["beasts"]:
        yield read_beasts(level, setup)


def read_arrangement(level: TableReader) -> Arrangement:
    items, patches = level["items"], level["patches"]
    return Arrangement(
        tuple(Item(each["kind"], Point(*each["at"])) for each in items),
        tuple(Patch(Point(*each["at"]), each["radius"], each["pellets"]) for each in patches),
    )


def read_beasts(level: TableReader, setup: Setup) -> Beasts:
    stock = tuple(_stock(each, level, setup) for each in level["beasts"])
    beasts = Beasts(stock)
    if (total := sum(each.number for each in stock)) > MAX_BEASTS:
        level.refuse("beasts", Code.TOO_MANY, most=MAX_BEASTS, total=total)
    if (total := sum(each.number for each in beasts.bosses)) > MAX_BOSSES:
        level.refuse("beasts", Code.TOO_MANY_BOSSES, most=MAX_BOSSES, total=total)
    return beasts


def _stock(entry: TableReader, level: TableReader, setup: Setup) -> BeastSpawn:
    kind, count = entry["kind"], entry["count"]
    size = entry["size"] if "size" in entry.values else None  # then each beast draws its own
    at, boss = entry["at"], BOSSES.get(kind)
    if not boss and "health" in entry:
        entry.refuse("health", Code.HEALTH_WITHOUT_BOSS, kind=kind)
    needs = boss.weakness.needs if boss else None
    if needs and not (setup.mines if needs == "mines" else level.values.get(needs)):
        entry.refuse("kind", Code.BOSS_UNBEATABLE, kind=kind, needs=needs)
    return BeastSpawn(kind, count, size, entry["health"], at)


def _current(entry: TableReader) -> Current:
    box = Box(*entry["box"])
    if box.width <= 0 or box.height <= 0:
        entry.refuse("box", Code.EMPTY_BOX)
    if not any(flow := entry["flow"]):
        entry.refuse("flow", Code.NO_FLOW)
    return Current(box, *flow)


def _fences(level: TableReader) -> tuple[Fence, ...]:
    fences = tuple(
        Fence(Point(*each["from"]), Point(*each["to"]), each["gap"]) for each in level["fences"]
    )
    if (total := sum(len(posts_of(fence)) for fence in fences)) > MAX_POSTS:
        level.refuse("fences", Code.TOO_MANY_POSTS, most=MAX_POSTS, total=total)
    return fences
