"""The sea's surprise: a whale herds food into a ring of bubbles, and then gulps the ring."""

import math

from eatgrow.rules.beasts.moves import creatures_near, remove_beast
from eatgrow.rules.evolve.nature.habitats.drop import GOLDEN_ANGLE
from eatgrow.rules.evolve.nature.surprises.surprise import Moment, Surprise
from eatgrow.rules.geometry import distance, point_from
from eatgrow.rules.tempo import ARENA

GULPS, GULP = 2, ARENA.steps(8)
RISES = ARENA.steps(6)  # into each gulp's time
RING, AWAY = 300, 490
KRILL, HERDS_EVERY = 48, 2  # steps
DAMAGE = 30


class Whale(Surprise):
    steps = GULPS * GULP

    def act(self, now: Moment) -> None:
        (turn, time), world = divmod(now.elapsed, GULP), now.world
        if time == 0:
            now.warn(now.enter(now.beside(now.target(turn), AWAY, RING)), RISES)
        index, wait = divmod(time, HERDS_EVERY)
        for ring in now.actors if index < KRILL and not wait else ():
            angle, reach = index * GOLDEN_ANGLE, 0.72 * RING * math.sqrt((index + 0.5) / KRILL)
            now.throw_food(point_from(ring, angle - 0.6, RING), point_from(ring, angle, reach))
        for mouth in now.strike(DAMAGE):
            for food in world.food.resting_within(mouth.x, mouth.y, mouth.radius):
                world.food.remove(food)
            for beast in creatures_near(world, mouth, 0):
                if distance(beast, mouth) < mouth.radius:
                    remove_beast(world, beast)
