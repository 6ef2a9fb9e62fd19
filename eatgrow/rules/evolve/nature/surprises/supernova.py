"""Space's surprise: a dying star shoots beams of stardust, and then blows itself apart."""

import math

from eatgrow.rules.evolve.nature.habitats.drop import GOLDEN_ANGLE
from eatgrow.rules.evolve.nature.surprises.surprise import Moment, Surprise
from eatgrow.rules.geometry import Circle, bearing, point_from
from eatgrow.rules.tempo import ARENA

STEPS = ARENA.steps(15)
VOLLEYS, BEAM_WARNING = (ARENA.steps(1), ARENA.steps(3.8), ARENA.steps(6.6)), ARENA.steps(1.5)
COLLAPSES, EXPLODES = ARENA.steps(9), ARENA.steps(12.6)
STAR, AWAY = 110, 450
SPOKES, BEAM, BEAM_LENGTH = 6, 40, 1000
DUST_AT = (260, 340, 420, 500)  # from the star, along each beam
BLAST, STARDUST = 430, 64
DAMAGE = 25


class Supernova(Surprise):
    steps = STEPS

    def act(self, now: Moment) -> None:
        if now.elapsed == 0:
            now.enter(now.beside(now.target(0), AWAY, STAR))
        for star in now.actors:
            if now.elapsed in VOLLEYS:
                aim = bearing(star, now.target(VOLLEYS.index(now.elapsed)))
                for angle in (aim + spoke * math.tau / SPOKES for spoke in range(SPOKES)):
                    start = Circle(*point_from(star, angle, STAR + BEAM), BEAM)
                    now.warn(
                        start, BEAM_WARNING, end=point_from(star, angle, BEAM_LENGTH), kind="beam"
                    )
            elif now.elapsed == COLLAPSES:
                now.warn(Circle(star.x, star.y, BLAST), EXPLODES - COLLAPSES)
            for blow in now.strike(DAMAGE):
                if blow.kind == "beam":
                    for reach in DUST_AT:
                        now.throw_food(blow, point_from(star, bearing(star, blow), reach))
                else:
                    _explode(now, star)


def _explode(now: Moment, star: Circle) -> None:
    now.maim_creatures(Circle(star.x, star.y, 2 * BLAST))
    for index in range(STARDUST):
        reach = 0.8 * BLAST * math.sqrt((index + 1) / STARDUST)
        now.throw_food(star, point_from(star, index * GOLDEN_ANGLE, reach))
