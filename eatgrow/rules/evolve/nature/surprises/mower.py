"""The garden's surprise: a lawnmower cuts lanes at the player, and leaves clippings."""

import math

from eatgrow.rules.ai.senses import ahead_of
from eatgrow.rules.arena.beasts import GRAZE
from eatgrow.rules.evolve.nature.surprises.surprise import Moment, Surprise, advance
from eatgrow.rules.geometry import Circle, distance, point_from, vector
from eatgrow.rules.tempo import ARENA

PASSES, PASS = 3, ARENA.steps(4.8)
STARTS, DRIVE = ARENA.steps(1.8), ARENA.steps(2.8)
HALF_WIDTH, LENGTH = 120, 2500
SLANT = 0.4  # the most radians by which a lane leaves the level
CLIPS_EVERY = 7  # steps
DAMAGE = 25


class Mower(Surprise):
    steps = PASSES * PASS

    def act(self, now: Moment) -> None:
        turn, time = divmod(now.elapsed, PASS)
        if time == 0:
            middle = ahead_of(now.target(turn), 0.6, now.world.bounds)
            course = turn * math.pi + now.rng.uniform(-SLANT, SLANT)
            mower = now.enter(Circle(*point_from(middle, course, -LENGTH / 2), HALF_WIDTH))
            mower.vx, mower.vy = vector(course, LENGTH / (DRIVE * ARENA.step_seconds))
            now.warn(mower, STARTS, DRIVE, point_from(middle, course, LENGTH / 2))
        elif time == STARTS + DRIVE:
            now.clear()
        for mower in now.actors if time >= STARTS else ():
            advance(mower)
            for cell in now.world.player_cells():
                if distance(cell, mower) < mower.radius + GRAZE * cell.radius:
                    now.hurt(cell, DAMAGE)
            if time % CLIPS_EVERY == 0:
                now.maim_creatures(mower)
                behind = math.atan2(-mower.vy, -mower.vx) + now.rng.uniform(-0.35, 0.35)
                now.throw_food(mower, point_from(mower, behind, 2 * HALF_WIDTH))
