"""The base of the habitats' rules."""

from collections.abc import Iterable

from eatgrow.rules.arena import movement
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.world import World
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.geometry import Box, HasPosition, Point


class Rule:
    """One object serves every run, so it keeps its state in the journey's `Land`."""

    # Warnings are lengthened by these two, so that a player can always get clear.
    slowest = 1.0  # the least share of a player's speed that the habitat leaves them
    lag = 0.0  # the most seconds that it adds to a change of course

    def move(self, land: Land, age: int, player: Contestant, bounds: Box, haste: float) -> bool:
        """Moves a player by one step, and returns whether the habitat has just flung them.

        It reads nothing but its arguments, because a guest's prediction calls it too.
        """
        movement.move(player, bounds, haste)
        return False

    def food_places(self, land: Land, field: Box) -> Iterable[Point]:
        """Returns where pellets are laid out on arrival, to reward those who use the rule."""
        return ()

    def is_barren(self, land: Land, place: HasPosition) -> bool:
        """Whether no pellet may grow at a place."""
        return False

    def tend(self, world: World, land: Land) -> None:
        """This runs after each step."""


def course_of(player: Contestant) -> complex:
    """Returns where a player steers. Its length is the share of their full speed."""
    aim = complex(player.aim_x, player.aim_y)
    return aim / max(abs(aim), movement.FULL_SPEED_DISTANCE)
