"""A player sees only what is near."""

from dataclasses import dataclass

from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.world import World


@dataclass(frozen=True)
class Darkness(GameSystem):
    sight: float  # how far a player sees beyond its own edge

    def prepare(self, world: World) -> None:
        world.sight = self.sight
