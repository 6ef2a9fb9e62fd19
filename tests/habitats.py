"""Runs of Evolve that are put straight into a habitat."""

from dataclasses import replace

from eatgrow.protocol.contests import Evolve
from eatgrow.rules.beasts.wildlife import BeastSystem
from eatgrow.rules.evolve.journey import Journey
from eatgrow.rules.evolve.nature.system import Nature
from eatgrow.rules.evolve.scales import CROSSING, HABITATS, SCALES
from tests.arenas import STILL, Rig, all_food


def move_to(world, habitat, size=50):
    """The journey has no land, as in a run of an older release, until the next step."""
    scale = next(number for number, each in enumerate(SCALES) if HABITATS[habitat] in each)
    route = (*(each[0].key for each in SCALES[:scale]), habitat)
    world.journey = Journey(scale, began=world.age, choices=3, guardians=scale, route=route)
    world.age += CROSSING
    world.beasts, world.hazards, world.props = [], [], []
    for player in world.players:
        player.shield = 0
        player.largest.set_mass(size**2)
        player.largest.x = player.largest.y = 2200
        player.update_mass_and_centre()


def wilderness(habitat, size=50, gentle=False, food=False):
    """A habitat with no creatures or mines, where no pellet grows back."""
    rig = Rig(Evolve(seed="test"))
    world = rig.round.world
    world.systems, world.mines = [BeastSystem(), Nature(gentle)], []
    world.setup = replace(world.setup, pellets_regrow=False)
    for pellet in () if food else all_food(world):
        world.food.remove(pellet)
    move_to(world, habitat, size)
    rig.step(STILL)
    return rig
