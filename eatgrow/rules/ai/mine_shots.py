"""How to shoot a mine at a cell that is too big to eat."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from eatgrow.rules.ai.senses import Plan, Sight, ahead_of
from eatgrow.rules.arena.aiming import BLOB_REACH, GLANCE, MINE_REACH
from eatgrow.rules.arena.bodies import START_MASS, Cell, Mine
from eatgrow.rules.arena.movement import EJECT_COST
from eatgrow.rules.geometry import Point, bearing, clamp, depth_in, distance, gap, point_from

POST_GAP = 150  # the gap between the bot and the mine when it shoots
MIN_GAP = 40
WORTH_LINING_UP = MINE_REACH + 350  # a mine that falls short is nearer for the next shot
FLIGHT = 0.7  # seconds


class MineShot(NamedTuple):
    mine: Mine
    victim: Cell
    post: Point  # where to stand


def find_mine_shot(sight: Sight, victims: Sequence[Cell], seconds: float) -> MineShot | None:
    """Picks the mine that is easiest to get behind, given where the victim will be in `seconds`."""
    me, best, least = sight.me, None, math.inf
    if me.mass < START_MASS + EJECT_COST:
        return None
    for victim in victims:
        spot = ahead_of(victim, seconds, sight.bounds)
        for mine in sight.mines:
            if mine.vx or mine.vy or not 0 < (far := gap(mine, victim)) < WORTH_LINING_UP:
                continue
            post = point_from(mine, bearing(spot, mine), me.radius + mine.radius + POST_GAP)
            effort = distance(me, post) + 2 * max(0, far - MINE_REACH)
            if effort < least and depth_in(post, sight.bounds) > me.radius:
                best, least = MineShot(mine, victim, post), effort
    return best


def shot(sight: Sight, job: MineShot) -> Plan | None:
    me, mine = sight.me, job.mine
    straight = bearing(me, mine)
    turn = math.remainder(
        bearing(mine, ahead_of(job.victim, FLIGHT, sight.bounds)) - straight, math.tau
    )
    leeway = math.atan2(0.7 * GLANCE, distance(me, mine))
    if not (MIN_GAP < gap(me, mine) < BLOB_REACH and abs(turn) < leeway + 0.3):
        return None
    return Plan(
        straight + clamp(turn, -leeway, leeway), eject=True, pace=0.1, watching=job.victim.key
    )


def clear_the_way(sight: Sight) -> Plan | None:
    """Shoots the nearest mine away, so that mines cannot box a big bot in."""
    me = sight.me
    mines = [mine for mine in sight.mines if gap(me, mine) < POST_GAP and not (mine.vx or mine.vy)]
    if mines and me.mass >= START_MASS + EJECT_COST:
        nearest = min(mines, key=lambda mine: gap(me, mine))
        return Plan(bearing(me, nearest), eject=True, pace=0.1)
    return None


def take_post(sight: Sight, job: MineShot, reaction: float) -> Plan:
    me = sight.me
    pace = clamp(distance(me, job.post) / (me.speed * (reaction + 0.1)), 0.15, 1)
    return Plan(bearing(me, job.post), pace=pace, watching=job.victim.key)
