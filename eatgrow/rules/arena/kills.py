"""Records the tallies, the death and the events when one cell eats another."""

from eatgrow.rules.arena.bodies import Cell, Death, DeathCause
from eatgrow.rules.arena.world import World
from eatgrow.rules.events import Ate, Eliminated
from eatgrow.rules.geometry import Box, depth_in
from eatgrow.rules.tempo import ARENA

STREAK_GAP = ARENA.steps(10)
STILL_REELING = ARENA.steps(6)  # a death this soon after a mine is blamed on the mine
WALL_REACH = 40  # a victim whose edge is this near the border was cornered


def record_meal(world: World, eater: Cell, meal: Cell) -> None:
    """Call this before the meal's mass changes hands."""
    winner, loser, now = eater.owner, meal.owner, world.age
    tally = winner.tally
    world.events.append(Ate(meal.ref(), eater.ref()))
    tally.pieces_eaten += meal.merges_at > now
    if len(loser.cells) > 1:
        return
    quick = winner.killed_at is not None and now - winner.killed_at <= STREAK_GAP
    winner.killed_at, tally.streak = now, tally.streak + 1 if quick else 1
    winner.victims.append(loser.id)
    tally.streaks += tally.streak == 2
    tally.kills += 1
    tally.split_kills += _is_lunging(eater)
    tally.wall_kills += _is_at_wall(meal, world.bounds)
    tally.crown_kills += loser is world.leader
    loser.tally.deaths += 1
    loser.killed_at = None
    loser.death = Death(
        now, winner.id, meal.mass, eater.radius, _cause_of_death(world, eater, meal)
    )
    world.events.append(Eliminated(meal.ref(), eater.ref(), tally.streak))


def _cause_of_death(world: World, eater: Cell, meal: Cell) -> DeathCause:
    mined_at = meal.owner.mined_at
    if mined_at is not None and world.age - mined_at <= STILL_REELING:
        return DeathCause.MINED
    if meal.merges_at > world.age:
        return DeathCause.SPLIT
    if _is_at_wall(meal, world.bounds):
        return DeathCause.CORNERED
    return DeathCause.LUNGE if _is_lunging(eater) else DeathCause.CAUGHT


def _is_lunging(cell: Cell) -> bool:
    return bool(cell.lunge_x or cell.lunge_y)


def _is_at_wall(cell: Cell, bounds: Box) -> bool:
    return depth_in(cell, bounds) < cell.radius + WALL_REACH
