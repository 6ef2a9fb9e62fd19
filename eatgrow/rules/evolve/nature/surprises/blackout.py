"""The city's surprise: in the dark any building can be eaten, but spotlights call down fire."""

import math

from eatgrow.rules.ai.senses import ahead_of
from eatgrow.rules.evolve.nature.surprises.surprise import Moment, Surprise, advance
from eatgrow.rules.geometry import Circle, bearing, distance, point_from, vector
from eatgrow.rules.tempo import ARENA

STEPS, SEARCH_BEGINS = ARENA.steps(15), ARENA.steps(2)
LIGHTS, LIGHT = 3, 125
AWAY, LIGHT_SPEED = 520, 240
SWEEP = ARENA.steps(3)  # Each light keeps a straight course for this long, so it can be dodged.
FLARE, FLARE_FALL = 100, ARENA.steps(1.9)
LOOKS_EVERY = ARENA.steps(0.1)


class Blackout(Surprise):
    steps = STEPS

    def act(self, now: Moment) -> None:
        world = now.world
        for index in range(LIGHTS) if now.elapsed == 0 else ():
            start = point_from(now.target(index), index * math.tau / LIGHTS, AWAY)
            world.add_prop(now.key, Circle(*start, LIGHT))
        for index, light in enumerate(now.actors):
            if (now.elapsed + index * SWEEP // LIGHTS) % SWEEP == 0 or now.elapsed == 0:
                goal = ahead_of(now.target(index), 1.2 * index, world.bounds)
                speed = max(LIGHT_SPEED, 2 * distance(light, goal) / (SWEEP * ARENA.step_seconds))
                light.vx, light.vy = vector(bearing(light, goal), speed)
            advance(light)
            if now.elapsed % LOOKS_EVERY == 0 and SEARCH_BEGINS < now.elapsed < STEPS - FLARE_FALL:
                _search(now, light)
        now.strike()


def _search(now: Moment, light: Circle) -> None:
    """Only one flare is in the air at a time."""
    cell = now.nearest_cell(light)
    if distance(cell, light) < LIGHT and all(each.kind != now.key for each in now.world.hazards):
        now.warn(Circle(*ahead_of(cell, 0.9, now.world.bounds), FLARE), FLARE_FALL)
