"""The pond's surprise: a worm is towed on a hook. It feeds whoever keeps up, until the yank."""

import math

from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.arena.movement import keep_inside
from eatgrow.rules.evolve.nature.surprises.surprise import Moment, Surprise, advance
from eatgrow.rules.geometry import Circle, bearing, gap, vector
from eatgrow.rules.ranges import HUES
from eatgrow.rules.tempo import ARENA

CASTS, CAST = 3, ARENA.steps(5.4)
SINKS, STOPS, YANK = ARENA.steps(0.6), ARENA.steps(3.3), ARENA.steps(5)  # into each cast
WORM, AWAY, SNATCH = 50, 300, 140
TOW_SPEED, WEAVE = 135, 0.025  # units a second, and the most radians that it turns in a step
NIBBLE_EVERY = ARENA.steps(0.2)
DAMAGE = 25


class Hook(Surprise):
    steps = CASTS * CAST

    def act(self, now: Moment) -> None:
        turn, time = divmod(now.elapsed, CAST)
        if time == 0:
            cell = now.target(turn)
            worm = now.enter(now.beside(cell, AWAY, WORM))
            worm.vx, worm.vy = vector(bearing(cell, worm), TOW_SPEED)
        now.strike(DAMAGE)
        for worm in now.actors if SINKS <= time < YANK else ():
            if time < STOPS:
                course = math.atan2(worm.vy, worm.vx) + WEAVE * math.cos(time / 22)
                worm.vx, worm.vy = vector(course, TOW_SPEED)
            elif time == STOPS:
                worm.vx = worm.vy = 0
                now.warn(Circle(worm.x, worm.y, SNATCH), YANK - STOPS)
            advance(worm)
            keep_inside(worm, now.world.bounds, overlap=0)
            if time % NIBBLE_EVERY == 0:
                _nibble(now, worm)


def _nibble(now: Moment, worm: Circle) -> None:
    for cell in now.world.player_cells():
        if gap(cell, worm) < 0:
            morsel = Food(worm.x, worm.y, PELLET_RADIUS, hue=now.rng.randrange(HUES), regrows=True)
            now.world.food.add(morsel)
            now.world.feed(cell, [morsel])
