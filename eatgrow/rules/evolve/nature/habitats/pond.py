"""The pond: raindrops send out ripples, and whoever swims outwards on one rides it."""

import cmath

from msgspec.structs import replace

from eatgrow.rules.arena import movement
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.world import World
from eatgrow.rules.evolve.nature.land import MAX_RAINDROPS, Land
from eatgrow.rules.evolve.nature.rule import Rule, course_of
from eatgrow.rules.evolve.run import journey_of, living
from eatgrow.rules.geometry import Box, clamp
from eatgrow.rules.tempo import ARENA

RAINS_EVERY = ARENA.steps(2.8)  # near each player
FALL = ARENA.steps(0.8)  # A drop is known for this long before it lands, even on a slow link.
SPREAD = ARENA.steps(1.6)  # how long its ripple lasts
RIPPLE_SPEED = 540  # units a second
CREST = 75  # A ripple carries those who are this near to it.
SURGE = 1.15  # times the ripple's speed, so that a rider gains on the crest and stays on it
LANDS_WITHIN = 110, 230  # of where the player will be


def ripple_radius(landed: int, age: float) -> float:
    return (age - landed) * RIPPLE_SPEED * ARENA.step_seconds


class Ripples(Rule):
    def move(self, land: Land, age: int, player: Contestant, bounds: Box, haste: float) -> bool:
        movement.move(player, bounds, haste)
        for x, y, landed in land.raindrops:
            if not 0 < age - landed < SPREAD:
                continue
            out = complex(player.x - x, player.y - y)
            lift = 2 * (1 - abs(abs(out) - ripple_radius(landed, age)) / CREST)
            if lift > 0 and out:
                out /= abs(out)
                along = (course_of(player) / out).real
                lacking = SURGE * RIPPLE_SPEED - along * haste * player.largest.speed
                share = min(1, lift) * clamp(2 * along - 0.4, 0, 1)
                push = out * share * max(0, lacking) * ARENA.step_seconds
                for cell in player.cells:
                    cell.x, cell.y = cell.x + push.real, cell.y + push.imag
                    movement.keep_inside(cell, bounds)
                break
        return False

    def tend(self, world: World, land: Land) -> None:
        if world.age % RAINS_EVERY:
            return
        now, rng = world.age, world.streams.stream("nature")
        drops = [drop for drop in land.raindrops if now - drop[2] < SPREAD]
        for player in living(world):
            cell = player.largest
            going = complex(cell.vx, cell.vy)
            # It falls behind them or to one side, so that they need only swerve to catch it.
            way = cmath.phase(-going) + rng.uniform(-1.5, 1.5)
            soon = complex(cell.x, cell.y) + going * FALL * ARENA.step_seconds
            spot = soon + cmath.rect(rng.uniform(*LANDS_WITHIN), way)
            if all(abs(spot - complex(x, y)) > RIPPLE_SPEED or at <= now for x, y, at in drops):
                drops.append((round(spot.real), round(spot.imag), now + FALL))
        journey_of(world).land = replace(land, raindrops=tuple(drops[-MAX_RAINDROPS:]))
