"""Moves a world's beasts and hazards, and settles what happens when they touch a player."""

from eatgrow.rules.arena.beasts import Mood, Stance, threat_to
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.eating import EAT_RATIO, Threat
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.movement import keep_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bestiary import BEHAVIOURS
from eatgrow.rules.beasts.harm import devour, wound
from eatgrow.rules.beasts.moves import (
    beasts_around,
    creatures_near,
    drag,
    maim,
    move_beasts,
    noticed_by,
    report,
)
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.geometry import Circle, bearing, distance, point_from

# How far two bodies must overlap, as a share of the smaller radius.
BITE, SWALLOW, STING = 0.6, 4 / 3, 0.25
MINE_MAIMS = 0.3


class BeastSystem(GameSystem):
    def after_moving(self, world: World) -> None:
        move_beasts(world)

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
                behaviour.think(world, beast, noticed_by(beast, cells))
                beast.stance = behaviour.stance(world, beast)

    def _touch(self, world: World, cell: Cell) -> None:
        size = cell.radius * cell.owner.traits.bulk
        for beast in beasts_around(world, cell.x, cell.y, size):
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
