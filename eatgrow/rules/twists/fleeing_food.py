"""Pellets that run from a player, and soon tire."""

import math
from dataclasses import dataclass

from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.world import World

FRIGHT_GAP = 90  # from a cell's edge
FLIGHT_SPEED = 430  # units a second


@dataclass(frozen=True)
class FleeingFood(GameSystem):
    def after_feeding(self, world: World) -> None:
        for cell in (cell for player in world.players for cell in player.cells):
            for pellet in world.food.resting_within(cell.x, cell.y, cell.radius + FRIGHT_GAP):
                if pellet.regrows:
                    angle = math.atan2(pellet.y - cell.y, pellet.x - cell.x)
                    vx, vy = FLIGHT_SPEED * math.cos(angle), FLIGHT_SPEED * math.sin(angle)
                    world.food.throw(pellet, vx, vy)
