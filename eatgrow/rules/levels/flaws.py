"""Estimates what may make a valid level unwinnable or awkward, so that its author is warned."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from eatgrow.rules.arena.bodies import START_MASS, speed_of
from eatgrow.rules.arena.eating import EAT_RATIO
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.arena.layout import Layout
from eatgrow.rules.arena.mines import MINE_RADIUS, RETURN_DELAY
from eatgrow.rules.arena.movement import EJECT_COST, EJECT_YIELD
from eatgrow.rules.arena.reach import ReachableArea
from eatgrow.rules.arena.spawning import SHIELD
from eatgrow.rules.levels.level import Level
from eatgrow.rules.levels.reachable_food import final_size
from eatgrow.rules.modes.level_goals import Clear, EatBee, Grow, Hunt, Topple, pellets_needed
from eatgrow.rules.tempo import ARENA
from eatgrow.rules.twists.currents import Currents
from eatgrow.rules.twists.fences import Fences
from eatgrow.rules.twists.power_ups import HASTE, MAGNET_GAP, PowerUps

FULLEST = 0.4  # of the field; circles placed one by one begin to overlap from about here
MIN_OPEN_SHARE = 0.9
SPLITTING_GAIN = 1.5  # pieces are faster than one cell, and sweep a wider path


class FlawKind(Enum):
    """The kinds of flaw, the gravest first. Each comment says what the flaw's figure is."""

    TOO_FEW_MINES = auto()  # the most hits that the time allows
    TOO_LITTLE_FOOD = auto()  # the size that the goal needs
    TOO_LITTLE_TIME = auto()  # the pellets that the goal needs
    WALLED_OFF = auto()  # percent of the field
    CROWDED = auto()  # percent of the field that the cells and mines would cover
    OUTGROWS_MINES = auto()  # the size at the end
    OUTGROWS_GAPS = auto()  # the size at the end
    OUTGROWS_CURRENT = auto()  # the size at the end


class LevelFlaw(NamedTuple):
    fault: FlawKind
    figure: int


def flaws_of(level: Level) -> list[LevelFlaw]:
    fences = level.twist(Fences)
    layout = Layout(level.setup, fences.barrier.posts if fences else [])
    flaws = [*_of_field(level, layout), *_of_goal(level, layout)]
    if isinstance(level.goal, Clear):
        flaws += _of_growth(level, layout)
    return sorted(flaws, key=lambda flaw: flaw.fault.value)


def _of_field(level: Level, layout: Layout) -> Iterator[LevelFlaw]:
    setup = level.setup
    radii = [setup.player_size, *(r.size for r in setup.rivals), *[MINE_RADIUS] * setup.mines]
    covered = sum(math.pi * radius**2 for radius in radii) / setup.side**2
    if covered > FULLEST:
        yield LevelFlaw(FlawKind.CROWDED, round(100 * covered))
    if layout.open_share < MIN_OPEN_SHARE and level.goal.stars_by_time:
        yield LevelFlaw(FlawKind.WALLED_OFF, min(99, round(100 * (1 - layout.open_share))))


def _of_goal(level: Level, layout: Layout) -> Iterator[LevelFlaw]:
    setup, goal = level.setup, level.goal
    if isinstance(goal, Topple):
        hits = setup.mines * math.ceil((ARENA.steps(setup.seconds) - SHIELD) / RETURN_DELAY)
        if hits < goal.target:
            yield LevelFlaw(FlawKind.TOO_FEW_MINES, hits)
        # Each shot costs mass, though most of it can be eaten back.
        mass = START_MASS + EJECT_COST * (1 + (1 - EJECT_YIELD) * (goal.target - 1))
        if _most_mass(level, layout.open_share) < mass:
            yield LevelFlaw(FlawKind.TOO_LITTLE_FOOD, math.ceil(math.sqrt(mass)))
    elif isinstance(goal, Clear):
        if _most_pellets(level, layout.open_share) < (needed := pellets_needed(setup, goal.target)):
            yield LevelFlaw(FlawKind.TOO_LITTLE_TIME, needed)
    elif isinstance(goal, Grow | EatBee | Hunt):
        marked = [rival.size for rival in setup.rivals if rival.marked]
        size = goal.target or math.ceil(EAT_RATIO * max(marked))
        if _most_mass(level, layout.open_share) < size**2:
            yield LevelFlaw(FlawKind.TOO_LITTLE_FOOD, size)


def _most_mass(level: Level, open_share: float) -> float:
    """Returns a high estimate, in which rivals graze well and the player eats all it can."""
    setup = level.setup
    grazed = _most_pellets(level, open_share) * (1 + len(setup.rivals) / 2)
    mass = setup.player_size**2 + grazed * PELLET_RADIUS**2
    meals = setup.seconds * ARENA.rate // (2 * SHIELD)
    for rival in sorted(setup.rivals, key=lambda rival: rival.size):
        if mass >= (EAT_RATIO * rival.size) ** 2:
            mass += rival.size**2 * (1 if rival.marked and isinstance(level.goal, Hunt) else meals)
    return mass


def _most_pellets(level: Level, open_share: float) -> float:
    """Returns a high estimate, for a player who never turns back, dodges or waits."""
    setup, power_ups = level.setup, level.twist(PowerUps)
    powers = power_ups.powers if power_ups else ()
    area = max(open_share, 0.001) * setup.side**2
    density = setup.pellets / (setup.side**2 if setup.pellets_regrow else area)
    flow = _fastest_flow(level)
    eaten = 0.0
    for _ in range(setup.seconds):
        size = math.sqrt(setup.player_size**2 + eaten * PELLET_RADIUS**2)
        speed = speed_of(size) * (HASTE if "speed" in powers else 1) + flow / 2
        width = 2 * (size + MAGNET_GAP * ("magnet" in powers))
        # The player eats what lies in its path, and steers for more where food is sparse.
        eaten += speed * (SPLITTING_GAIN * width * density + math.sqrt(density))
    if setup.pellets_regrow and open_share < 1 and not setup.rivals:
        return min(eaten, setup.pellets * open_share / (1 - open_share))  # it regrows out of reach
    return eaten


def _fastest_flow(level: Level) -> float:
    twist = level.twist(Currents)
    return max(math.hypot(each.vx, each.vy) for each in twist.currents) if twist else 0


def _of_growth(level: Level, layout: Layout) -> Iterator[LevelFlaw]:
    setup, size = level.setup, final_size(level)
    if setup.mines * (2 * (size + MINE_RADIUS)) ** 2 > setup.side**2:
        yield LevelFlaw(FlawKind.OUTGROWS_MINES, round(size))
    if layout.posts:
        # The size half way is what counts, since the player can clear the narrow parts first.
        halfway = math.sqrt((setup.player_size**2 + size**2) / 2)
        share = ReachableArea(setup.side, layout.posts, halfway, layout.start).share
        if share < layout.open_share * min(MIN_OPEN_SHARE, level.goal.target / 100):
            yield LevelFlaw(FlawKind.OUTGROWS_GAPS, round(size))
    if _fastest_flow(level) > speed_of(size):
        yield LevelFlaw(FlawKind.OUTGROWS_CURRENT, round(size))
