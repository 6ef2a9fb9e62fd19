"""The creature that a newcomer meets in the first level."""

from eatgrow.rules.arena.beasts import Beast, Mood, Stance
from eatgrow.rules.arena.bodies import START_RADIUS, Cell
from eatgrow.rules.arena.eating import EAT_RATIO
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.behaviour import Behaviour
from eatgrow.rules.beasts.harm import swallow, wound
from eatgrow.rules.beasts.moves import flee, set_mood, swim, wander
from eatgrow.rules.geometry import bearing, gap
from eatgrow.rules.tempo import ARENA

BUMBLEBEE = "bumblebee"
HEAD_START = ARENA.steps(11)  # It leaves the players alone for this long.
CHASE_SECONDS, REST_SECONDS = 5, 3
CLOSE = 170  # From this gap it falls behind a player who swims away.
STING_DAMAGE = 10
MEAL = 0.3  # the share of its mass that its eater gains


class Bumblebee(Behaviour):
    """It finds a player anywhere and gives chase, but it soon tires and its sting never kills."""

    sizes = (52, 60)

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        nearest = min(world.player_cells(), key=lambda cell: gap(beast, cell), default=None)
        if beast.mood is Mood.RESTING and world.age < beast.until:
            return
        if nearest is None or world.age < HEAD_START:
            wander(world, beast, 45)
        elif not _is_outgrown(world, beast):
            self._chase(world, beast, nearest)
        elif gap(beast, nearest) < CLOSE:
            flee(beast, nearest, 0.5 * nearest.speed)
        else:
            wander(world, beast, 45)

    def stance(self, world: World, beast: Beast) -> Stance:
        if _is_outgrown(world, beast):
            return Stance.VULNERABLE
        return Stance.HARMLESS if beast.mood is Mood.RESTING else Stance.STINGING

    def sting(self, world: World, beast: Beast, cell: Cell) -> None:
        if beast.mood is Mood.STALKING and not cell.owner.shield:
            wound(world, cell, STING_DAMAGE if cell.radius > START_RADIUS else 0, beast)
            set_mood(world, beast, Mood.RESTING, REST_SECONDS)

    def bitten(self, world: World, beast: Beast, cell: Cell) -> None:
        cell.set_mass(cell.mass + MEAL * beast.radius**2)
        swallow(world, beast, cell)

    def _chase(self, world: World, beast: Beast, cell: Cell) -> None:
        far = gap(beast, cell) > CLOSE
        if beast.mood is not Mood.STALKING:
            # A chase is timed from when it has caught up.
            set_mood(world, beast, Mood.CALM if far else Mood.STALKING, CHASE_SECONDS)
        elif world.age >= beast.until:
            set_mood(world, beast, Mood.RESTING, REST_SECONDS)
            return
        swim(beast, bearing(beast, cell), (1.2 if far else 0.55) * cell.speed)


def _is_outgrown(world: World, bee: Beast) -> bool:
    return any(cell.radius >= EAT_RATIO * bee.radius for cell in world.player_cells())
