"""Moves a world's beasts and hazards, and settles what happens when they touch a player."""

import math

from eatgrow.rules.arena.beasts import Beast, Mood, Stance, threat_to
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.eating import EAT_RATIO, Threat
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.movement import keep_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bestiary import BEHAVIOURS
from eatgrow.rules.beasts.harm import devour, wound
from eatgrow.rules.beasts.moves import creatures_near, drag, maim, report
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.geometry import Circle, bearing, distance, gap, point_from
from eatgrow.rules.tempo import ARENA

NOTICE = 600  # a beast notices a player within this gap
# How far two bodies must overlap, as a share of the smaller radius.
BITE, SWALLOW, STING = 0.6, 4 / 3, 0.25
MINE_MAIMS = 0.3


class BeastSystem(GameSystem):
    def after_moving(self, world: World) -> None:
        seconds, (left, top, right, bottom) = ARENA.step_seconds, world.bounds
        for beast in world.beasts:
            x, y, radius = beast.x, beast.y, beast.radius
            beast.last_x, beast.last_y = x, y
            beast.x, beast.y = x, y = x + beast.vx * seconds, y + beast.vy * seconds
            if not (left + radius < x < right - radius and top + radius < y < bottom - radius):
                keep_inside(beast, world.bounds)

    def after_feeding(self, world: World) -> None:
        """Beasts think last, so that a boss can see in the events what this step has done to it."""
        self._let_hazards_strike(world)
        for cell in world.player_cells():
            self._touch(world, cell)
        for mine in list(filter(world.is_shot_by_player, world.mines)):
            for beast in creatures_near(world, mine, 0)[:1]:
                world.remove_mine(mine)
                maim(world, beast, MINE_MAIMS)
        self._think(world)

    def _think(self, world: World) -> None:
        now, cells = world.age, world.player_cells()
        for beast in list(world.beasts):
            behaviour = BEHAVIOURS[beast.behaviour]
            if (now + beast.id) % behaviour.thinks_every and now != beast.until:
                continue
            if beast.mood is Mood.STUNNED:
                if now < beast.until:
                    continue
                beast.mood = Mood.CALM
            if beast in world.beasts:
                behaviour.think(world, beast, _noticed(beast, cells))
                beast.stance = behaviour.stance(world, beast)

    def _touch(self, world: World, cell: Cell) -> None:
        size, x, y = cell.radius * cell.owner.traits.bulk, cell.x, cell.y
        for beast in [
            each for each in world.beasts if abs(each.x - x) < size + each.radius > abs(each.y - y)
        ]:
            if not cell.mass or beast not in world.beasts:
                continue
            depth = (size + beast.radius - distance(cell, beast)) / min(size, beast.radius)
            threat, behaviour = threat_to(beast, cell), BEHAVIOURS[beast.behaviour]
            if threat is Threat.PREY and depth > BITE:
                behaviour.bitten(world, beast, cell)
            elif threat is not Threat.DANGER:
                pass
            elif beast.stance in (Stance.BY_SIZE, Stance.DEADLY):
                if depth > SWALLOW:
                    devour(world, cell, beast)
            elif depth > STING:
                behaviour.sting(world, beast, cell)
            if behaviour.solid and size < EAT_RATIO * beast.radius and depth > STING:
                too_deep = (depth - STING) * min(size, beast.radius)
                cell.x, cell.y = point_from(cell, bearing(beast, cell), too_deep)
                keep_inside(cell, world.bounds)

    def _let_hazards_strike(self, world: World) -> None:
        now = world.age
        world.hazards = [each for each in world.hazards if now < each.ends]
        for hazard in [each for each in world.hazards if now >= each.strikes]:
            if now == hazard.strikes:
                report(world, IncidentKind.STRUCK, Circle(*hazard.end, hazard.radius), hazard.kind)
            for cell in (cell for cell in world.player_cells() if hazard.clearance(cell) < 0):
                if hazard.pull:
                    drag(cell, hazard, hazard.pull)
                elif hazard.damage:
                    source = next(each for each in world.beasts if each.id == hazard.source)
                    wound(world, cell, hazard.damage, source)


def _noticed(beast: Beast, cells: list[Cell]) -> Cell | None:
    nearest, least = None, math.inf
    for cell in cells:
        scent = cell.owner.traits.scent
        if (far := gap(beast, cell)) < min(least, NOTICE * scent) and scent:
            nearest, least = cell, far
    return nearest
