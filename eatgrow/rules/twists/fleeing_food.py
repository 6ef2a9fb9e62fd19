"""Pellets that run from a player, and soon tire."""

from dataclasses import dataclass

from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import bearing, vector

FRIGHT_GAP = 90  # from a cell's edge
FLIGHT_SPEED = 430  # units a second


@dataclass(frozen=True)
class FleeingFood(GameSystem):
    def after_feeding(self, world: World) -> None:
        for cell in world.player_cells():
            for pellet in world.food.resting_within(cell.x, cell.y, cell.radius + FRIGHT_GAP):
                if pellet.regrows:
                    world.food.throw(pellet, *vector(bearing(cell, pellet), FLIGHT_SPEED))
