"""Small arenas, set up by hand."""

from random import Random

from eatgrow.rules.arena.bodies import Contestant, Controls, Mine
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.arena.world import ArenaWorld
from eatgrow.rules.geometry import Point

SECOND = 60
STILL = Controls()
RIGHT = Controls(Point(400, 0))


def empty_arena(size=30):
    """The player alone at (3000, 3000), with no shield."""
    world = ArenaWorld(Setup(6000, 0, 0, (), "normal", player_size=size), Random(0))
    world.player.shield = 0
    return world


def add_dummy(world, x, y, size):
    """A rival with no mind, which stays where it is."""
    dummy = Contestant("Dummy", 1)
    cell = dummy.add_cell(x, y, size**2)
    dummy.take_stock()
    world.contestants.append(dummy)
    return cell


def add_mine(world, x, y, percent=50):
    world.mines.append(mine := Mine(x, y, 32, percent=percent))
    return mine


def run(world, steps, controls=STILL):
    return [event for _ in range(steps) for event in world.step(controls)]


def all_food(world):
    return [*world.food.resting_near(*world.bounds), *world.food.flying]


def total_mass(world):
    return sum(each.radius**2 for each in (*world.cells(), *all_food(world)))
