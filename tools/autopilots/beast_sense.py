"""What an autopilot makes of the beasts and hazards that it can see."""

from collections.abc import Callable
from dataclasses import dataclass

from eatgrow.rules.arena.beasts import Beast, Hazard, Mood, Stance, threat_to
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Circle, Point, distance, gap
from eatgrow.rules.tempo import ARENA
from tools.autopilots.arena import REACTION, View
from tools.autopilots.boss_sense import Plan, plan_for, ring_risk

STRIDE = 0.6  # seconds
MARGIN = 45
SHY = 190  # the gap that it keeps from what could swallow it
BITE_WEIGHT, PLAN_WEIGHT = 2.6, 2.4


@dataclass
class BeastSense:
    view: View
    now: int
    threats: list[Beast]
    prey: list[Beast]
    hazards: list[Hazard]
    bosses: list[Beast]  # which the minimap shows too
    parts: list[Beast]  # what the bosses have laid on the field
    plan: Plan | None

    @classmethod
    def seen(
        cls, world: World, view: View, cell: Cell, sees: Callable[[Circle], bool]
    ) -> "BeastSense":
        """It overlooks what is hiding, and what is in the dark but for what shines there."""
        bosses = world.bosses()
        ids = {boss.id for boss in bosses}
        beasts = [
            each
            for each in world.beasts
            if each.mood is not Mood.HIDING
            and (each.full_health or each.parent in ids or sees(each))
        ]
        standings = [(each, threat_to(each, cell)) for each in beasts]
        parts = [each for each in beasts if each.parent in ids]
        return cls(
            view,
            world.age,
            [each for each, standing in standings if standing is Threat.DANGER],
            [each for each, standing in standings if standing is Threat.PREY],
            [each for each in world.hazards if each.clearance(view.me) < 2 * view.speed],
            bosses,
            parts,
            plan_for(view, bosses, parts),
        )

    def meals(self) -> list[tuple[Point, float]]:
        return [(_ahead(each, 0.3), max(90, 0.12 * each.radius**2)) for each in self.prey]

    def attractions(self) -> list[tuple[Point, float]]:
        me, ids = self.view.me, {boss.id for boss in self.bosses}
        weak = [each for each in self.prey if each.id in ids or each.parent in ids]
        if weak:
            best = min(weak, key=lambda each: (not each.full_health, gap(me, each)))
            return [(_ahead(best, 0.3), BITE_WEIGHT)]
        if self.plan:
            return [(self.plan.goal, PLAN_WEIGHT)]
        return [(Point(boss.x, boss.y), 1) for boss in self.bosses[:1] if gap(me, boss) > 420]

    def risk(self, dx: float, dy: float) -> float:
        me, stride = self.view.me, self.view.speed * STRIDE
        near, there = (
            Circle(me.x + dx * way, me.y + dy * way, me.radius) for way in (stride / 3, stride)
        )
        is_bold = self.plan and self.plan.is_bold
        risk = 0 if is_bold else ring_risk(self.parts, near, there) / stride
        for hazard in self.hazards:
            if hazard.pull:
                continue
            soon = 1 if hazard.strikes - self.now < ARENA.steps(1.6) else 0.5
            depth = sum(max(0, MARGIN - hazard.clearance(place)) for place in (near, there))
            risk += soon * 9 * depth / stride
        for beast in () if self.view.shielded else self.threats:
            if not (is_bold and beast.full_health):
                risk += self._dread(beast, near, there) / stride
        return risk

    def _dread(self, beast: Beast, near: Circle, there: Circle) -> float:
        swallows = beast.stance in (Stance.BY_SIZE, Stance.DEADLY)
        pulled = any(each.pull and each.source == beast.id for each in self.hazards)
        keep = 2.5 * SHY if pulled else SHY if swallows and not beast.full_health else 70
        spot = Point(beast.x, beast.y) if beast.mood is Mood.STRIKING else _ahead(beast, 0.4)
        gaps = (distance(place, spot) - beast.radius - place.radius for place in (near, there))
        return (4 if swallows else 2.5) * sum(max(0, keep - each) for each in gaps)


def _ahead(beast: Beast, seconds: float) -> Point:
    seconds += REACTION
    return Point(beast.x + beast.vx * seconds, beast.y + beast.vy * seconds)
