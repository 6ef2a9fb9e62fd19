"""How a habitat changes the way that players move. It is a pure function of what a frame holds."""

from eatgrow.rules.arena import movement
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.evolve.nature.habitats.city import Streets
from eatgrow.rules.evolve.nature.habitats.drop import Colonies
from eatgrow.rules.evolve.nature.habitats.garden import ScentTrails
from eatgrow.rules.evolve.nature.habitats.ice import SlickIce
from eatgrow.rules.evolve.nature.habitats.pond import Ripples
from eatgrow.rules.evolve.nature.habitats.sea import Swell
from eatgrow.rules.evolve.nature.habitats.sky import Thermals
from eatgrow.rules.evolve.nature.habitats.space import Wormholes
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.evolve.nature.rule import Rule
from eatgrow.rules.geometry import Box

RULES: dict[str, Rule] = {
    "drop": Colonies(),
    "pond": Ripples(),
    "garden": ScentTrails(),
    "sea": Swell(),
    "ice": SlickIce(),
    "sky": Thermals(),
    "city": Streets(),
    "space": Wormholes(),
}


def move_in(land: Land | None, age: int, player: Contestant, bounds: Box, haste: float) -> bool:
    """Takes the place of `movement.move`. Returns whether the habitat has just flung the player."""
    if land and player.cells and (rule := RULES.get(land.habitat)):
        return rule.move(land, age, player, bounds, haste)
    movement.move(player, bounds, haste)
    return False


def dodge_seconds(land: Land | None, distance: float, speed: float) -> float:
    """Returns how long a cell of this speed needs to get so far aside, on the worst of the land."""
    if land and (rule := RULES.get(land.habitat)):
        return distance / (speed * rule.slowest) + rule.lag
    return distance / speed
