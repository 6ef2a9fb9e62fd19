"""Dribble a ball: the weakness of the Maw."""

from eatgrow.rules.arena.beasts import Beast, Mood
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bosses.weaknesses.parts import (
    PartWeakness,
    add_part,
    explode,
    keep,
    keep_off_walls,
    nearest_cell,
    place_near,
)
from eatgrow.rules.beasts.moves import drag, report
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.geometry import bearing, distance, gap, point_from, vector
from eatgrow.rules.tempo import ARENA

STAR = "part_star"
RADIUS, AT_ONCE = 62, 2
LAID_AT = 330  # from the player
WELL = 210  # the boss draws in a lit star from this gap, and blows an unlit one out to beyond it
KICK = 2.1  # times the speed of the cell
FRICTION = 1.4  # the rate at which a star slows, per second
FALLING, BLOWN = 620, 160  # units a second
GLOW = ARENA.steps(1.6)  # how long a push keeps it lit


class HotStar(PartWeakness):
    """A star that is pushed lights up, and hurts the boss if it is swallowed while it is lit.

    Its `count` is the step at which it goes out.
    """

    kind = STAR

    def lay(self, world: World, boss: Beast, prey: Cell) -> None:
        if len(self.parts(world, boss)) < AT_ONCE:
            add_part(world, boss, STAR, place_near(world, boss, prey, RADIUS, LAID_AT))

    def work(self, world: World, boss: Beast, part: Beast) -> None:
        slowing = 1 - FRICTION * ARENA.step_seconds
        part.vx, part.vy = slowing * part.vx, slowing * part.vy
        keep_off_walls(world, part, BLOWN)
        if gap(cell := nearest_cell(world, part), part) < 0:
            self._kick(world, part, cell)
        lit = world.age < part.count
        if lit and self._is_drawn_in(world, boss, part):
            part.mood, part.count = Mood.STRIKING, world.age + GLOW
            (vx, vy), share = vector(bearing(part, boss), FALLING), 0.12
            part.vx, part.vy = part.vx + share * (vx - part.vx), part.vy + share * (vy - part.vy)
        else:
            part.mood = Mood.STALKING if lit else Mood.CALM
            if gap(boss, part) < WELL + RADIUS and not lit:
                drag(part, boss, -BLOWN)

    def lands(self, world: World, boss: Beast) -> bool:
        for star in self.parts(world, boss):
            if star.mood is Mood.STRIKING and distance(star, boss) < boss.radius / 2:
                explode(world, boss, star, boss.radius)
                return True
        return False

    def _kick(self, world: World, star: Beast, cell: Cell) -> None:
        if star.count - world.age < GLOW - ARENA.steps(0.3):
            report(world, IncidentKind.PARRIED, star, STAR)
        away = bearing(cell, star)
        star.x, star.y = point_from(cell, away, cell.radius + star.radius)
        star.vx, star.vy = vector(away, KICK * cell.speed)
        star.count = world.age + GLOW
        keep(world, star)

    def _is_drawn_in(self, world: World, boss: Beast, star: Beast) -> bool:
        """When the boss inhales, it takes a lit star from as far as its breath reaches."""
        breaths = (each for each in world.hazards if each.source == boss.id and each.pull)
        inhaled = any(world.age >= each.strikes and gap(each, star) < 0 for each in breaths)
        return inhaled or star.mood is Mood.STRIKING or gap(boss, star) < WELL
