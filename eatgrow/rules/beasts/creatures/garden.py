"""The hunter and the special creatures of the garden."""

import math
from types import MappingProxyType

from eatgrow.rules.ai.senses import ahead_of
from eatgrow.rules.arena.beasts import Beast, Mood, Stance
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.placement import moved_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.attacks import BLOW, Attack, mark, wind_up
from eatgrow.rules.beasts.behaviour import Behaviour, Hunter
from eatgrow.rules.beasts.harm import wound
from eatgrow.rules.beasts.moves import (
    beast_rng,
    children_of,
    creatures_near,
    maim,
    report,
    set_mood,
    swim,
    wander,
)
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.geometry import Circle, bearing, clamp, distance, gap, vector

POUNCE_LEAD = 0.85  # the share of its prey's way, during the leap, that a mantis allows for

MARCH_SPEED = 115
ANT_SPACING = 3.2  # times the radius
ANT_BITE = 15  # percent

CURLS_WITHIN, CURL_SECONDS = 120, 1.5
ROLL_SPEED, ROLL_SECONDS, DIZZY_SECONDS = 720, 0.9, 4
ROLL_SPIN = 0.9  # radians a thought
AIM_HELP = 0.5  # A roll bends by up to this many radians, to hit a creature.
BOWLED_OVER = 0.25  # the share of its radius that a creature loses

DIGS_WITHIN, DIG_SECONDS, SURFACE_SECONDS = 130, 1.4, 0.6


class Pounce(Attack):
    """The beast leaps to where its prey will be, if that keeps its course."""

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        warning = wind_up(world, beast, prey, beast.radius)
        ahead = ahead_of(prey, POUNCE_LEAD * warning, world.bounds)
        spot = moved_inside(Circle(*ahead, beast.radius), world.bounds)
        beast.mood, beast.facing = Mood.LEAPING, bearing(beast, spot) % math.tau
        beast.vx, beast.vy = vector(beast.facing, distance(beast, spot) / warning)
        mark(world, beast, "pounce", spot, warning, BLOW)


class Mantis(Hunter):
    """A mantis pounces. It is harmless while it is in the air."""

    attack, reach, rest = Pounce(), 260, 0.7
    stalking_pace = 0.9
    stances = MappingProxyType({Mood.LEAPING: Stance.HARMLESS})

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if beast.mood is Mood.LEAPING and world.age >= beast.until:
            self.attack.strike(world, beast)
        else:
            super().think(world, beast, prey)


class Ant(Behaviour):
    """Ants march in a column. All of them bite, except the last."""

    sizes, company = (25, 28), 6

    def begin(self, world: World, beast: Beast) -> None:
        if ahead := _ant_ahead(world, beast):
            ahead.stance = Stance.STINGING

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if ahead := _ant_ahead(world, beast):
            lag = distance(beast, ahead) - ANT_SPACING * beast.radius
            swim(beast, bearing(beast, ahead), clamp(MARCH_SPEED + 4 * lag, 0, 2 * MARCH_SPEED))
        elif prey and gap(beast, prey) < 320 and self.stance(world, beast) is Stance.STINGING:
            beast.mood = Mood.STALKING
            swim(beast, bearing(beast, prey), MARCH_SPEED, agility=0.6)
        else:
            wander(world, beast, MARCH_SPEED, agility=1.5)

    def stance(self, world: World, beast: Beast) -> Stance:
        last = children_of(world, beast.parent)[-1]
        return Stance.VULNERABLE if beast is last else Stance.STINGING

    def sting(self, world: World, beast: Beast, cell: Cell) -> None:
        wound(world, cell, ANT_BITE, beast)

    def bitten(self, world: World, beast: Beast, cell: Cell) -> None:
        if ahead := _ant_ahead(world, beast):  # It must not bite before it next thinks.
            ahead.stance = Stance.VULNERABLE
        super().bitten(world, beast, cell)


def _ant_ahead(world: World, ant: Beast) -> Beast | None:
    column = children_of(world, ant.parent)
    return column[place - 1] if (place := column.index(ant)) else None


class Pillbug(Behaviour):
    """A pillbug curls up. A bump sends it rolling into other creatures, and leaves it dizzy."""

    sizes, thinks_every = (32, 42), 3
    usual_stance = Stance.VULNERABLE
    stances = MappingProxyType(dict.fromkeys((Mood.WARNING, Mood.STRIKING), Stance.HARMLESS))

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if beast.mood is Mood.STRIKING:
            self._roll(world, beast)
        elif beast.mood is Mood.WARNING and prey and gap(beast, prey) < 0:
            self._set_off(world, beast, bearing(prey, beast))
        elif beast.mood is not Mood.RESTING and prey and gap(beast, prey) < CURLS_WITHIN:
            set_mood(world, beast, Mood.WARNING, CURL_SECONDS)
        elif world.age >= beast.until:
            wander(world, beast, 45)

    def _set_off(self, world: World, beast: Beast, course: float) -> None:
        courses = (bearing(beast, pin) for pin in _pins(world, beast, ROLL_SPEED * ROLL_SECONDS))
        near = (each for each in courses if abs(math.remainder(each - course, math.tau)) < AIM_HELP)
        set_mood(world, beast, Mood.STRIKING, ROLL_SECONDS)
        beast.vx, beast.vy = vector(next(near, course), ROLL_SPEED)
        report(world, IncidentKind.DASHED, beast, beast.kind)

    def _roll(self, world: World, beast: Beast) -> None:
        beast.facing = (beast.facing + ROLL_SPIN) % math.tau
        for pin in _pins(world, beast, 0):
            maim(world, pin, BOWLED_OVER)
        if world.age >= beast.until:
            set_mood(world, beast, Mood.RESTING, DIZZY_SECONDS)


def _pins(world: World, pillbug: Beast, reach: float) -> list[Beast]:
    """Returns the creatures in reach that a pillbug could bowl over, the largest first."""
    standing = (
        each
        for each in creatures_near(world, pillbug, reach)
        if each is not pillbug and each.mood not in (Mood.STUNNED, Mood.HIDING, Mood.LEAPING)
    )
    return sorted(standing, key=lambda each: -each.radius)


class Worm(Behaviour):
    """A worm digs in and tunnels off. It needs a moment when it comes up again."""

    sizes = (32, 40)
    usual_stance, stances = Stance.VULNERABLE, MappingProxyType({Mood.HIDING: Stance.HARMLESS})

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if world.age < beast.until:
            return
        if beast.mood is Mood.HIDING:
            set_mood(world, beast, Mood.RESTING, SURFACE_SECONDS)
        elif prey and gap(beast, prey) < DIGS_WITHIN:
            set_mood(world, beast, Mood.HIDING, DIG_SECONDS)
            away = bearing(prey, beast) + beast_rng(world).choice((-1.2, 1.2))
            beast.vx, beast.vy = vector(away, 0.8 * prey.speed)
        else:
            set_mood(world, beast, Mood.CALM)
