"""The city: streets are fast, and buildings slow you down until you are big enough to eat them."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from eatgrow.rules.arena import movement
from eatgrow.rules.arena.bodies import Cell, Contestant, Food
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.moves import report
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.evolve.nature.rule import Rule
from eatgrow.rules.evolve.run import journey_of
from eatgrow.rules.geometry import Box, Circle, HasPosition
from eatgrow.rules.ranges import HUES

PITCH, STREET = 550, 170  # from the middle of one street to the next, and a street's width
LOT = (PITCH - STREET) // 2  # A block has four lots.
LOTS_ACROSS = 16
STREET_PACE, BUILDING_PACE = 1.2, 0.62
LOOT = 2  # multiplies what a building is worth in a blackout
BITE_EVERY = 4  # steps
BITE_REACH = 0.25 * LOT  # from a cell's edge to the middle of a building that it eats


class Sort(NamedTuple):
    key: str
    eaten_from: int  # the size that can eat it
    worth: int  # in pellets


HOUSE, FLATS, TOWER = Sort("house", 38, 2), Sort("flats", 58, 3), Sort("tower", 80, 5)
SORTS, ODDS = (None, HOUSE, FLATS, TOWER), (30, 30, 23, 17)  # A lot with no building is a park.


class Lot(NamedTuple):
    number: int
    x: float
    y: float
    sort: Sort | None


def nearest_street(across: float) -> float:
    """Returns the x or the y of the middle of the street that is nearest to an x or a y."""
    return round(across / PITCH) * PITCH


@lru_cache(maxsize=2)
def lots_of(layout: int) -> list[Lot]:
    middles = [n // 2 * PITCH + STREET / 2 + (n % 2 + 0.5) * LOT for n in range(LOTS_ACROSS)]
    sorts = Random(layout).choices(SORTS, ODDS, k=LOTS_ACROSS**2)
    return [
        Lot(number, middles[number % LOTS_ACROSS], middles[number // LOTS_ACROSS], sort)
        for number, sort in enumerate(sorts)
    ]


def lots_within(layout: int, box: Box) -> list[Lot]:
    """Returns the lots of the squares that a box touches. Each square has half of two streets."""
    lots, side = lots_of(layout), PITCH / 2
    left, right = max(0, int(box.left // side)), min(LOTS_ACROSS, int(box.right // side) + 1)
    rows = range(max(0, int(box.top // side)), min(LOTS_ACROSS, int(box.bottom // side) + 1))
    return [lot for row in rows for lot in lots[row * LOTS_ACROSS :][left : max(0, right)]]


def is_razed(land: Land, lot: Lot) -> bool:
    return bool(int.from_bytes(land.razed, "little") >> lot.number & 1)


def can_eat(land: Land, age: float, size: float, sort: Sort) -> bool:
    """In a blackout, nobody is there to stop even the smallest."""
    return size >= sort.eaten_from or land.is_surprising(age)


def pace_at(land: Land, x: float, y: float) -> float:
    if not (
        STREET / 2 < x % PITCH < PITCH - STREET / 2 and STREET / 2 < y % PITCH < PITCH - STREET / 2
    ):
        return STREET_PACE
    column, row = int(2 * x // PITCH) % LOTS_ACROSS, int(2 * y // PITCH) % LOTS_ACROSS
    lot = lots_of(land.layout)[row * LOTS_ACROSS + column]
    return BUILDING_PACE if lot.sort and not is_razed(land, lot) else 1.0


class Streets(Rule):
    slowest = BUILDING_PACE

    def move(self, land: Land, age: int, player: Contestant, bounds: Box, haste: float) -> bool:
        movement.move(player, bounds, haste * pace_at(land, player.x, player.y))
        return False

    def is_barren(self, land: Land, place: HasPosition) -> bool:
        """The food is traffic, so it keeps off the roofs."""
        return pace_at(land, place.x, place.y) == BUILDING_PACE

    def tend(self, world: World, land: Land) -> None:
        if world.age % BITE_EVERY == 0:
            for cell in world.player_cells():
                land = _bite(world, land, cell)


def _bite(world: World, land: Land, cell: Cell) -> Land:
    x, y, reach = cell.x, cell.y, cell.radius + BITE_REACH
    for lot in lots_within(land.layout, Box(x - reach, y - reach, x + reach, y + reach)):
        if not lot.sort or abs(complex(lot.x - x, lot.y - y)) > reach or is_razed(land, lot):
            continue
        if can_eat(land, world.age, cell.radius, lot.sort):
            razed = int.from_bytes(land.razed, "little") | 1 << lot.number
            land = replace(land, razed=razed.to_bytes(LOTS_ACROSS**2 // 8, "little"))
            journey_of(world).land = land
            worth = lot.sort.worth * (LOOT if land.is_surprising(world.age) else 1)
            _feed(world, cell, lot, worth)
    return land


def _feed(world: World, cell: Cell, lot: Lot, worth: int) -> None:
    """A building is eaten as so many pellets, so that it feeds and scores as they do."""
    meals = [
        Food(lot.x + 9 * index, lot.y, PELLET_RADIUS, hue=(lot.number + index) % HUES, regrows=True)
        for index in range(worth)
    ]
    for meal in meals:
        world.food.add(meal)
    world.feed(cell, meals)
    report(world, IncidentKind.STRUCK, Circle(lot.x, lot.y, LOT / 2), "building")
