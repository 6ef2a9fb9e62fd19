"""The sky's surprise: a tornado follows the player, flings out food and shrinks creatures."""

from eatgrow.rules.arena.beasts import GRAZE
from eatgrow.rules.arena.bodies import Body, Cell
from eatgrow.rules.evolve.nature.habitats.drop import GOLDEN_ANGLE
from eatgrow.rules.evolve.nature.surprises.surprise import Moment, Surprise, advance
from eatgrow.rules.geometry import bearing, distance, point_from, vector
from eatgrow.rules.tempo import ARENA

STEPS, TOUCHES_DOWN = ARENA.steps(15), ARENA.steps(1.8)
FUNNEL, AWAY = 85, 480
PACE = 0.55  # of its quarry's speed
FLINGS_EVERY, FLUNG = ARENA.steps(0.15), (170, 360)
THROW = 1900  # the speed at which it throws a player clear


def chase(funnel: Body, cell: Cell) -> bool:
    """Returns whether it has caught the cell. It needs no world, so that a guest can predict it."""
    pace = 0 if cell.owner.shield else PACE * cell.speed
    funnel.vx, funnel.vy = vector(bearing(funnel, cell), pace)
    advance(funnel)
    return distance(cell, funnel) < FUNNEL + GRAZE * cell.radius


def throw(funnel: Body, cell: Cell) -> None:
    cell.lunge_x, cell.lunge_y = vector(bearing(funnel, cell), THROW)


class Tornado(Surprise):
    steps = STEPS

    def act(self, now: Moment) -> None:
        if now.elapsed == 0:
            now.enter(now.beside(now.target(0), AWAY, FUNNEL))
        for funnel in now.actors if now.elapsed >= TOUCHES_DOWN else ():
            cell = now.nearest_cell(funnel)
            if chase(funnel, cell) and now.hurt(cell):
                throw(funnel, cell)
            if now.elapsed % FLINGS_EVERY == 0:
                now.maim_creatures(funnel)
                angle = now.elapsed // FLINGS_EVERY * GOLDEN_ANGLE
                now.throw_food(funnel, point_from(funnel, angle, now.rng.uniform(*FLUNG)))
