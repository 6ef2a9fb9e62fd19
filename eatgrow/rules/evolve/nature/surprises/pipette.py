"""The drop's surprise: a pipette drips sugar beside the player."""

import math

from eatgrow.rules.beasts.moves import report
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.nature.habitats.drop import GOLDEN_ANGLE
from eatgrow.rules.evolve.nature.surprises.surprise import Moment, Surprise
from eatgrow.rules.geometry import point_from
from eatgrow.rules.tempo import ARENA

DRIPS, DRIP = 5, ARENA.steps(2.8)
LANDS = ARENA.steps(1.9)  # into each drip's time
SPLASH, AWAY = 95, 330
GRAINS, DAMAGE = 9, 10


class Pipette(Surprise):
    steps = DRIPS * DRIP

    def act(self, now: Moment) -> None:
        turn, time = divmod(now.elapsed, DRIP)
        if time == 0:
            now.warn(now.enter(now.beside(now.target(turn), AWAY, SPLASH)), LANDS)
        now.strike(DAMAGE)
        for spot in now.actors if time == LANDS else ():
            report(now.world, IncidentKind.GATHERED, spot, now.key)
            for index in range(GRAINS):
                reach = SPLASH * math.sqrt((index + 1) / GRAINS)
                now.throw_food(spot, point_from(spot, index * GOLDEN_ANGLE, reach))
