"""What every system of Evolve asks of the world."""

from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.world import World
from eatgrow.rules.evolve.journey import Journey


def journey_of(world: World) -> Journey:
    assert world.journey
    return world.journey


def living(world: World) -> list[Contestant]:
    return [player for player in world.players if player.cells]
