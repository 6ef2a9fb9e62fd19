"""The opening of a run. Dangers come one by one, and slowly for someone who is learning."""

from typing import NamedTuple

from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.movement import LUNGE_FADE
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bestiary import SCARED
from eatgrow.rules.beasts.moves import cancel_attacks, report
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.mutations.mutation import shrink
from eatgrow.rules.evolve.run import journey_of
from eatgrow.rules.geometry import bearing, gap, vector
from eatgrow.rules.tempo import ARENA

SECOND_CHANCES = 2  # for each player
LAST_CHANCE = "last"  # the subject of the incident when none is left
THROW_DISTANCE, MASS_KEPT, SHIELD_STEPS = 420, 0.75, ARENA.steps(4)


class Arrivals(NamedTuple):
    """When the first of a kind of creature comes, and how long each further one waits."""

    first: float  # seconds
    apart: float

    def count_at(self, age: int) -> int:
        return max(0, 1 + (age - ARENA.steps(self.first)) // ARENA.steps(self.apart))


class Opening(NamedTuple):
    hunters: Arrivals
    specials: Arrivals


USUAL = Opening(Arrivals(8, 4), Arrivals(4, 3))
GENTLE = Opening(Arrivals(30, 20), Arrivals(12, 12))


class SecondChances(GameSystem):
    """In the first habitat, what would have been the end throws the player clear instead."""

    def spares(self, world: World, cell: Cell, fatal: bool) -> bool:
        player = cell.owner
        if not fatal or journey_of(world).scale or len(player.cells) > 1:
            return False
        used = world.saved_ints[f"second_chances {player.id}"]
        if len(used) >= SECOND_CHANCES:
            return False
        used.append(world.age)
        if beast := min(world.beasts, key=lambda each: gap(each, cell), default=None):
            cell.lunge_x, cell.lunge_y = vector(bearing(beast, cell), THROW_DISTANCE * LUNGE_FADE)
            if not world.bosses():  # It makes off, so that it cannot take the next chance too.
                beast.behaviour = SCARED
                cancel_attacks(world, beast)
        shrink(cell, MASS_KEPT)
        player.shield = SHIELD_STEPS
        report(world, IncidentKind.SPARED, cell, LAST_CHANCE * (len(used) == SECOND_CHANCES))
        return True
