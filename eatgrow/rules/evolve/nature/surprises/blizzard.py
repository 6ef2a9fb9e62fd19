"""The ice's surprise: creatures freeze into snacks, the snow is glazed, and hail falls."""

from eatgrow.rules.ai.senses import ahead_of
from eatgrow.rules.arena.beasts import Stance
from eatgrow.rules.beasts.moves import creatures_near, stun
from eatgrow.rules.evolve.nature.surprises.surprise import Moment, Surprise
from eatgrow.rules.geometry import Circle
from eatgrow.rules.tempo import ARENA

STEPS, FREEZES = ARENA.steps(13), ARENA.steps(1.2)
FROST = 1050  # Creatures freeze within this gap of a player.
HAIL_EVERY, HAIL_FALL = ARENA.steps(1.5), ARENA.steps(1.8)
HAILSTONE, LEAD = 80, 1.2  # It falls where the player will be in so many seconds.


class Blizzard(Surprise):
    steps = STEPS

    def act(self, now: Moment) -> None:
        world, left = now.world, STEPS - now.elapsed
        if now.elapsed == FREEZES:
            for cell in world.player_cells():
                for beast in creatures_near(world, cell, FROST):
                    stun(world, beast, left * ARENA.step_seconds)
                    beast.stance = Stance.VULNERABLE
        turn, time = divmod(now.elapsed, HAIL_EVERY)
        if turn and not time and left > HAIL_FALL:
            spot = ahead_of(now.target(turn), LEAD, world.bounds)
            now.warn(Circle(*spot, HAILSTONE), HAIL_FALL)
        now.strike()
