"""Beasts and runs of Evolve, set up by hand."""

import math
from dataclasses import replace

from eatgrow.protocol.contests import Evolve
from eatgrow.rules.beasts.bestiary import spawn_beast
from eatgrow.rules.beasts.wildlife import BeastSystem
from eatgrow.rules.events import Incident
from eatgrow.rules.evolve.genome import Genome
from eatgrow.rules.geometry import Circle
from tests.arenas import SECOND, STILL, Rig, all_food, start


def meet(kind, size, dx=300, player=40, **keys):
    """The player at (1500, 1500), and one beast to its east that faces it."""
    world = start(player_size=player, seconds=120, beasts=[{"kind": kind, "size": size}], **keys)
    for index, beast in enumerate(world.beasts):
        beast.x, beast.y, beast.facing = 1500 + dx + 10 * index, 1500, math.pi
    return world, world.beasts[0]


def until(world, condition, seconds=20, controls=STILL):
    """Returns the events on the way. `controls` may be a function."""
    events = []
    for _ in range(seconds * SECOND):
        if condition():
            return events
        events += world.step(controls() if callable(controls) else controls)
    raise AssertionError("it never happened")


def put(world, x, y):
    world.player.largest.x, world.player.largest.y = x, y
    world.player.update_mass_and_centre()


def deeds(events):
    return [event.kind for event in events if isinstance(event, Incident)]


def bare_run(size=40, **mutations):
    """A run with nothing in it but the player, at (2200, 2200), and no choices to come."""
    world = Rig(Evolve(seed="test"))
    real = world.round.world
    real.systems = [Genome(), BeastSystem(), world.round.mode]
    real.setup = replace(real.setup, pellets_regrow=False)
    real.beasts, real.mines, real.journey.choices = [], [], 3
    for food in all_food(world):
        real.food.remove(food)
    world.player.shield, world.player.mutations = 0, mutations
    world.player.largest.set_mass(size**2)
    world.player.update_mass_and_centre()
    return world


def add(world, kind, dx, size):
    beast = spawn_beast(world.round.world, kind, Circle(world.player.x + dx, world.player.y, size))
    beast.facing = math.pi
    return beast
