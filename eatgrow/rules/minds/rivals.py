"""The minds of the rivals. Each sees only what is near, and has only a player's controls."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from eatgrow.rules.arena.bodies import START_MASS, Cell, Contestant, Food, Mine
from eatgrow.rules.arena.eating import EAT_RATIO, can_eat
from eatgrow.rules.arena.movement import EJECT_COST, SPLIT_MASS, lunge_distance
from eatgrow.rules.arena.sight import zoom_for
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Box, Circle, Point, distance, gap
from eatgrow.rules.minds.skill import Skill
from eatgrow.rules.minds.steering import bearing, safest_course

SIGHT = 520  # interface units, at the zoom that a player of its size would have
FOOD_SIGHT = 150  # world units beyond its edge
PATIENCE = 1.4  # seconds
SPLIT_EAT_RATIO = EAT_RATIO * math.sqrt(2)


@dataclass(slots=True)
class Sight:
    me: Cell  # its largest piece
    cells: list[Cell]  # other contestants'
    mines: list[Mine]
    posts: Sequence[Circle]
    food_within: Callable[[float], list[Food]]
    bounds: Box


def sight_of(world: World, viewer: Contestant) -> Sight:
    me, reach = viewer.largest, SIGHT / zoom_for(viewer.size)
    near = world.crowd.near(me.x, me.y, reach, reach)
    return Sight(
        me,
        [each for each in near if isinstance(each, Cell) and each.mass and each.owner != viewer],
        [each for each in near if isinstance(each, Mine)],
        world.posts,
        partial(world.food.resting_within, me.x, me.y),
        world.bounds,
    )


class Plan(NamedTuple):
    course: float
    split: bool = False
    eject: bool = False


class Rival:
    """Grazes, takes prey that is handy, and backs off from threats."""

    wariness = 130.0  # the gap that it keeps from a threat
    appetite = 120.0  # the gap from which it goes for prey

    def __init__(self, skill: Skill, rng: Random) -> None:
        self.skill = skill
        self.rng = rng
        self.course = rng.uniform(0, math.tau)
        self.watching: Cell | None = None
        self._roaming = False
        self._anchor = Point(0, 0)
        self._lingered = 0.0  # seconds near the anchor
        self._way_out: Plan | None = None

    def think(self, sight: Sight) -> Plan:
        me, skill, rng = sight.me, self.skill, self.rng
        alert = rng.random() < skill.alertness
        threats = self._threats(sight) if alert else []
        self.watching = threats[0][0] if threats else None
        plan = self.escape(sight, threats[0][0]) if threats else self.attack(sight)
        plan = self._moving_on(sight) or plan or Plan(self.forage(sight))
        course = plan.course + rng.gauss(0, skill.aim_error)
        if not (plan.split or plan.eject):
            stride = me.speed * (skill.reaction + 0.25)
            near = [*sight.mines, *sight.posts] if alert else sight.posts
            obstacles = [each for each in near if gap(me, each) < stride + 30]
            course = safest_course(me, course, stride, threats, obstacles, sight.bounds)
        self.course = course
        return Plan(course, plan.split, plan.eject)

    def fears(self, me: Cell, other: Cell) -> bool:
        return can_eat(other, me)

    def escape(self, sight: Sight, threat: Cell) -> Plan:
        return Plan(bearing(threat, sight.me.x, sight.me.y))

    def attack(self, sight: Sight) -> Plan | None:
        prey = self.pick_prey(sight)
        return Plan(bearing(sight.me, prey.x, prey.y)) if prey else None

    def pick_prey(self, sight: Sight) -> Cell | None:
        me = sight.me
        within = [c for c in sight.cells if can_eat(me, c) and gap(me, c) < self.appetite]
        self.watching = max(within, key=lambda c: c.mass / (distance(me, c) + 50), default=None)
        return self.watching

    def forage(self, sight: Sight) -> float:
        me, rng = sight.me, self.rng
        if rng.random() < 0.3:
            self._roaming = rng.random() >= self.diligence()
        best, most = None, 0.0
        ahead_x, ahead_y = math.cos(self.course), math.sin(self.course)
        for food in () if self._roaming else sight.food_within(me.radius + FOOD_SIGHT):
            dx, dy = food.x - me.x, food.y - me.y
            # Food ahead counts as nearer, which keeps it from dithering.
            effort = 1.6 * math.hypot(dx, dy) - dx * ahead_x - dy * ahead_y + 20
            if food.source is not me.owner and (worth := food.radius**2 / effort) > most:
                best, most = food, worth
        return bearing(me, best.x, best.y) if best else self.course + rng.gauss(0, 0.2)

    def diligence(self) -> float:
        return self.skill.diligence

    def dares(self) -> bool:
        return self.rng.random() < self.skill.boldness

    def _moving_on(self, sight: Sight) -> Plan | None:
        """Give up on a spot where it is getting nowhere, as by food that a wall keeps from it."""
        me, (left, top, right, bottom) = sight.me, sight.bounds
        self._lingered += self.skill.reaction
        if distance(me, self._anchor) > me.speed * PATIENCE * 0.7:
            self._anchor, self._lingered, self._way_out = Point(me.x, me.y), 0, None
        if self._lingered >= PATIENCE:
            inwards = bearing(me, (left + right) / 2, (top + bottom) / 2)
            self._lingered, self._way_out = 0, Plan(inwards + self.rng.gauss(0, 0.4))
        return self._way_out

    def _threats(self, sight: Sight) -> list[tuple[Cell, float]]:
        me, threats = sight.me, []
        for other in sight.cells:
            if self.fears(me, other):
                keep = other.radius + self.wariness
                if other.radius >= SPLIT_EAT_RATIO * me.radius:
                    keep += self.wariness
                if distance(me, other) < keep + me.radius:
                    threats.append((other, keep + me.radius + me.speed))
        return sorted(threats, key=lambda threat: gap(me, threat[0]))


class Grazer(Rival):
    """Lives on pellets, and hardly looks up from them."""

    appetite = 0.0

    def diligence(self) -> float:
        return math.sqrt(self.skill.diligence)


class Coward(Rival):
    """Bolts early, even from an equal."""

    wariness = 290.0
    appetite = 0.0

    def fears(self, me: Cell, other: Cell) -> bool:
        return other.radius > me.radius


class Hunter(Rival):
    """Chases from afar, aims where its prey will be, and splits to kill."""

    appetite = 420.0

    def attack(self, sight: Sight) -> Plan | None:
        me, prey = sight.me, self.pick_prey(sight)
        if prey is None:
            return None
        half = me.radius / math.sqrt(2)
        can_lunge = (
            me.mass >= SPLIT_MASS and half >= EAT_RATIO * prey.radius and len(me.owner.cells) <= 2
        )
        if not can_lunge and gap(me, prey) > Rival.appetite:
            return None  # smaller is faster, so a long chase on foot is hopeless
        spot = self._ahead_of(prey, 0.4)
        in_range = distance(me, spot) < 0.85 * lunge_distance(half) + half
        if can_lunge and in_range and self.dares():
            return Plan(bearing(me, *spot), split=True)
        return Plan(bearing(me, *self._ahead_of(prey, min(1, distance(me, prey) / me.speed / 2))))

    @staticmethod
    def _ahead_of(prey: Cell, seconds: float) -> Point:
        return Point(prey.x + prey.vx * seconds, prey.y + prey.vy * seconds)


class Ambusher(Rival):
    """Circles a mine, keeps it between itself and big cells, and shoots it at them."""

    SHOT_RANGE = 480  # from the mine to the victim's edge
    POST_GAP = 110  # from its own edge to the mine's

    def escape(self, sight: Sight, threat: Cell) -> Plan:
        return self._work_a_mine(sight, [threat], fleeing=True) or super().escape(sight, threat)

    def attack(self, sight: Sight) -> Plan | None:
        big = [c for c in sight.cells if c.radius > 0.9 * sight.me.radius and not c.owner.shield]
        return super().attack(sight) or self._work_a_mine(sight, big, fleeing=False)

    def forage(self, sight: Sight) -> float:
        me = sight.me
        mine = min(sight.mines, key=lambda mine: distance(me, mine), default=None)
        if mine and gap(me, mine) > 3 * self.POST_GAP:
            self.course = bearing(me, mine.x, mine.y) + 0.7
        return super().forage(sight)

    def _work_a_mine(self, sight: Sight, victims: list[Cell], fleeing: bool) -> Plan | None:
        me = sight.me
        pairs = [(m, v) for m in sight.mines for v in victims if gap(m, v) < self.SHOT_RANGE]
        if not pairs or me.mass < START_MASS + EJECT_COST:
            return None
        mine, victim = min(pairs, key=lambda pair: distance(me, pair[0]))
        self.watching = victim
        shot, line = bearing(me, mine.x, mine.y), bearing(mine, victim.x, victim.y)
        miss = distance(mine, victim) * abs(math.sin(line - shot))
        lined_up = math.cos(line - shot) > 0 and miss < victim.radius + 2 * mine.radius
        if lined_up and me.speed * self.skill.reaction < gap(me, mine) < 300:
            return Plan(shot, eject=True) if self.dares() else None
        back = me.radius + mine.radius + 1.6 * self.POST_GAP
        post = Point(mine.x - math.cos(line) * back, mine.y - math.sin(line) * back)
        if fleeing and distance(me, post) > distance(victim, post) - victim.radius:
            return None
        return Plan(bearing(me, *post))


MINDS = {"grazer": Grazer, "coward": Coward, "hunter": Hunter, "ambusher": Ambusher}
