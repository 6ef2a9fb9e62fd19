"""Bait a charge into a fence: the weakness of Boulder."""

from dataclasses import dataclass

from eatgrow.rules.arena.beasts import Beast, Mood
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bosses.boss import Weakness, expose
from eatgrow.rules.geometry import bearing, gap, point_from
from eatgrow.rules.tempo import ARENA

MIN_HEADWAY = 0.3  # a boss that moves at less than this share of its speed is blocked


@dataclass(frozen=True)
class Crash(Weakness):
    """The boss can be bitten after it charges into a fence."""

    seconds: float

    needs = "fences"

    def watch(self, world: World, boss: Beast) -> None:
        if boss.mood is Mood.LEAPING:
            return
        for post in (post for post in world.posts if gap(post, boss) < 0):
            head_on = (post.x - boss.x) * boss.vx + (post.y - boss.y) * boss.vy > 0
            away = bearing(post, boss)
            boss.x, boss.y = point_from(post, away, post.radius + boss.radius)
            if boss.mood is Mood.STRIKING and head_on:
                boss.count += 1
                expose(world, boss, self.seconds)

    def blocks(self, world: World, boss: Beast) -> bool:
        """Whether the boss was stopped in this step. Sliding round a post does not count."""
        made = (boss.x - boss.last_x) * boss.vx + (boss.y - boss.last_y) * boss.vy
        meant = (boss.vx**2 + boss.vy**2) * ARENA.step_seconds
        return made < MIN_HEADWAY * meant and any(gap(post, boss) < 1 for post in world.posts)
