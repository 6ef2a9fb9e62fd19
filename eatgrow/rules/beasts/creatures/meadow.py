"""The creature that a newcomer meets in the first level."""

from eatgrow.rules.arena.beasts import Beast, Mood, Stance
from eatgrow.rules.arena.bodies import START_RADIUS, Cell
from eatgrow.rules.arena.eating import EAT_RATIO
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.behaviour import Behaviour
from eatgrow.rules.beasts.harm import swallow, wound
from eatgrow.rules.beasts.moves import flee, set_mood, swim, wander
from eatgrow.rules.geometry import Point, bearing, depth_in, gap
from eatgrow.rules.tempo import ARENA

BUMBLEBEE = "bumblebee"
HEAD_START = ARENA.steps(11)  # It leaves the players alone for this long.
WORTH_CHASING = START_RADIUS + 8  # It leaves a smaller cell alone for good.
CHASE_SECONDS, AWAY_SECONDS = 5, 7
CLOSE = 170  # From this gap it falls behind a player who moves away.
FAR = 300  # It keeps about this gap from a player whom it is not chasing.
DART = 1.3  # times the speed of a player who comes close before it can be eaten
STING_DAMAGE = 10
MEAL = 0.3  # the share of its mass that its eater gains


class Bumblebee(Behaviour):
    """It finds a player anywhere and gives chase, but it soon flies off and never kills."""

    sizes = (52, 60)
    solid = True

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        cell = min(world.player_cells(), key=lambda cell: gap(beast, cell), default=None)
        if cell is None:
            wander(world, beast, 45)
        elif _is_outgrown(world, beast):
            self._hover(world, beast, cell)
        elif beast.mood is Mood.FLEEING and world.age < beast.until:
            self._keep_away(world, beast, cell)
        elif world.age < HEAD_START or cell.radius < WORTH_CHASING:
            beast.mood = Mood.CALM
            self._keep_away(world, beast, cell)
        else:
            self._chase(world, beast, cell)

    def stance(self, world: World, beast: Beast) -> Stance:
        if _is_outgrown(world, beast):
            return Stance.OUTGROWN
        return Stance.HARMLESS if beast.mood is Mood.FLEEING else Stance.STINGING

    def sting(self, world: World, beast: Beast, cell: Cell) -> None:
        if not cell.owner.shield:
            wound(world, cell, STING_DAMAGE if cell.radius > START_RADIUS else 0, beast)
            set_mood(world, beast, Mood.FLEEING, AWAY_SECONDS)
            beast.facing = bearing(cell, beast)

    def bitten(self, world: World, beast: Beast, cell: Cell) -> None:
        cell.set_mass(cell.mass + MEAL * beast.radius**2)
        swallow(world, beast, cell)
        world.saved_ints[BUMBLEBEE].append(world.age)

    def _chase(self, world: World, beast: Beast, cell: Cell) -> None:
        far = gap(beast, cell) > CLOSE
        if beast.mood is not Mood.STALKING:
            # A chase is timed from when it has caught up.
            set_mood(world, beast, Mood.CALM if far else Mood.STALKING, CHASE_SECONDS)
        elif world.age >= beast.until:
            set_mood(world, beast, Mood.FLEEING, AWAY_SECONDS)
            return
        swim(beast, bearing(beast, cell), (1.2 if far else 0.55) * cell.speed)

    def _keep_away(self, world: World, beast: Beast, cell: Cell) -> None:
        mood = beast.mood
        if gap(beast, cell) > FAR:
            wander(world, beast, 60)
        elif depth_in(beast, world.bounds) < 1.5 * beast.radius:
            swim(beast, bearing(beast, Point(world.side / 2, world.side / 2)), cell.speed)
        else:
            flee(beast, cell, (DART if gap(beast, cell) < CLOSE else 1) * cell.speed)
        beast.mood = mood

    def _hover(self, world: World, beast: Beast, cell: Cell) -> None:
        """Once outgrown it stays in sight, so that nobody has to search for it."""
        if gap(beast, cell) < CLOSE:
            flee(beast, cell, 0.6 * cell.speed)
        elif gap(beast, cell) > FAR:
            beast.mood = Mood.CALM
            swim(beast, bearing(beast, cell), cell.speed)
        else:
            wander(world, beast, 60)


def _is_outgrown(world: World, bee: Beast) -> bool:
    return any(cell.radius >= EAT_RATIO * bee.radius for cell in world.player_cells())
