"""Runs of Evolve for two, set up by hand."""

from eatgrow.protocol.commands import Choose
from eatgrow.protocol.contests import Evolve
from eatgrow.rules.beasts.bestiary import spawn_beast
from eatgrow.rules.beasts.harm import devour
from eatgrow.rules.beasts.wildlife import BeastSystem
from eatgrow.rules.evolve.crossing import cross
from eatgrow.rules.evolve.journey import offer_to
from eatgrow.rules.evolve.population import Population
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.rules.geometry import Circle
from tests.streams import party, put


def calm(host, *places):
    """Takes away the creatures, the mines and the offers, and puts each player at a place."""
    world = host.world
    world.systems = [BeastSystem() if isinstance(s, Population) else s for s in world.systems]
    world.beasts, world.mines, world.journey.choices = [], [], 3
    for player, place in zip(world.players, places, strict=False):
        put(player, *place)
        player.shield = 0
    return host


def calm_duo(*places):
    return calm(party(2, Evolve()), *(places or ((2000, 2000), (2600, 2000))))


def eat(world, player):
    """Has a shark swallow a player, between two steps."""
    shark = spawn_beast(world, "shark", Circle(player.x, player.y, 90))
    player.shield = 0
    for cell in list(player.cells):
        devour(world, cell, shark)
    world.beasts.remove(shark)
    player.update_mass_and_centre()


def run(host, steps):
    return [event for _ in range(steps) for event in host.advance()]


def go_to(world, habitat):
    """Crosses at once, by the first habitat of each scale on the way."""
    while world.journey.route[-1:] != (habitat,) and habitat != SCALES[0][0].key:
        keys = [each.key for each in SCALES[world.journey.scale + 1]]
        cross(world, habitat if habitat in keys else keys[0])


def beat_guardian(world):
    """The next step passes this scale's guardian, as if it had just been swallowed."""
    world.journey.guarded_from = world.age - 1


def take_first_cards(host):
    for player in host.world.players:
        for key in offer_to(host.world.journey, player.id)[:1]:
            host.command(player.id, Choose(key))
