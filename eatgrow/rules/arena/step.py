"""One step of an arena: contestants obey their controls, and bodies move, collide and feed."""

from collections.abc import Mapping
from typing import Final

from eatgrow.rules.arena import mines, movement, spawning
from eatgrow.rules.arena.bodies import Cell, Contestant, Mine
from eatgrow.rules.arena.eating import can_eat
from eatgrow.rules.arena.kills import record_meal
from eatgrow.rules.arena.world import World
from eatgrow.rules.classic import MINE_HIT_OVERLAP
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Ejected, Event, Merged, MineHit, Split
from eatgrow.rules.geometry import distance, gap, passing_distance
from eatgrow.rules.tempo import ARENA

FEED_EVERY: Final = 3  # steps; except in a lunge, no cell moves as far as its radius in that time


def step(world: World, all_controls: Mapping[Contestant, Controls]) -> list[Event]:
    """Advances the world and returns the events. A contestant without controls keeps its course."""
    world.age += 1
    world.events, world.controls = [], all_controls
    for contestant, controls in all_controls.items():
        for system in world.systems if contestant.mutations else ():
            controls = system.steer_mutant(world, contestant, controls)
        _apply_controls(world, contestant, controls)
    for system in world.systems:
        system.before_moving(world)
    _move(world)
    for system in world.systems:
        system.after_moving(world)
    world.rebuild_index()
    _collide(world)
    _feed(world)
    for system in world.systems:
        system.after_feeding(world)
    spawning.replenish(world)
    for contestant in world.contestants:
        contestant.update_mass_and_centre()
    for system in world.systems:
        system.after_step(world)
    return world.events


def _apply_controls(world: World, contestant: Contestant, controls: Controls) -> None:
    (contestant.aim_x, contestant.aim_y), split, eject = controls
    now = world.age
    if split and now >= contestant.splits_from and (halves := movement.split(contestant, now)):
        world.events.append(Split(halves[0].ref()))
    if eject and now >= contestant.ejects_from and (blobs := movement.eject(contestant, now)):
        world.events.append(Ejected(contestant.largest.ref()))
        for blob in blobs:
            world.food.add(blob)


def _move(world: World) -> None:
    now, bounds, rate, move = world.age, world.bounds, ARENA.rate, world.move
    dazed_after = now - mines.DAZE
    for contestant in world.contestants:
        hit = contestant.mined_at
        dazed = hit and hit > dazed_after and mines.is_slowed(contestant, now, bounds)
        haste = mines.DAZED_PACE if dazed else contestant.haste
        if move is None:
            movement.move(contestant, bounds, haste)
        else:
            move(contestant, bounds, haste)
        if contestant.shield:
            contestant.shield -= 1
        if len(contestant.cells) > 1:
            for gone, kept in movement.settle_pieces(contestant, now, bounds):
                world.events.append(Merged(gone.ref(), kept.ref()))
        if (now + contestant.id) % rate == 0:
            movement.decay(contestant)
    world.food.step(bounds)
    for mine in world.mines:
        if (mine.vx or mine.vy) and not movement.glide(mine, mines.PUSH_FADE, bounds):
            mine.pusher_id = None


def _collide(world: World) -> None:
    for a, b in world.spatial_index.close_pairs():
        if isinstance(a, Cell) and isinstance(b, Cell):
            if a.owner is not b.owner:
                eater, meal = (a, b) if a.mass > b.mass else (b, a)
                _meet(world, eater, meal)
        elif isinstance(a, Cell) and isinstance(b, Mine):
            _touch_mine(world, a, b)
        elif isinstance(a, Mine) and isinstance(b, Cell):
            _touch_mine(world, b, a)


def _meet(world: World, eater: Cell, meal: Cell) -> None:
    if not (meal.mass and can_eat(eater, meal)):
        return
    if _nearest_pass(eater, meal) > eater.radius - meal.radius / 3:
        return
    record_meal(world, eater, meal)
    eater.set_mass(eater.mass + meal.mass)
    meal.owner.remove_cell(meal)


def _touch_mine(world: World, cell: Cell, mine: Mine) -> None:
    if not cell.mass or cell.owner.shield:
        return
    touching = _nearest_pass(cell, mine) <= cell.radius + mine.radius - MINE_HIT_OVERLAP
    if not (touching and mine in world.mines):
        return
    if not all(system.may_hit(world, mine, cell) for system in world.systems):
        return
    world.remove_mine(mine)
    cell.owner.tally.mines_hit += 1
    cell.owner.mined_at = world.age
    if (pusher := world.contestant(mine.pusher_id)) and pusher is not cell.owner:
        pusher.tally.mines_landed += 1
    mass = cell.mass
    for scrap in mines.blast(mine, cell, world.age, world.streams.stream("scraps")):
        world.food.add(scrap)
    world.events.append(MineHit(mine.ref(), cell.ref(), mine.percent, cell.mass / mass))


def _feed(world: World) -> None:
    food, now = world.food, world.age
    for contestant in world.contestants:
        its_turn = (now + contestant.id) % FEED_EVERY == 0
        for cell in contestant.cells:
            if (its_turn or cell.lunge_x) and (
                meals := food.resting_within(cell.x, cell.y, cell.radius)
            ):
                world.feed(cell, meals)
    for blob in [each for each in food.flying if each.pushes or now % FEED_EVERY == 0]:
        for other in world.spatial_index.near(blob.x, blob.y, blob.radius, blob.radius):
            if isinstance(other, Mine):
                if blob.pushes and gap(blob, other) < 0:
                    mines.push(other, blob)
            elif other.mass and distance(blob, other) < other.radius and world.feed(other, [blob]):
                break


def _nearest_pass(a: Cell, b: Cell | Mine) -> float:
    """Returns how close the centres came during the step, so that nothing fast can tunnel."""
    return passing_distance(a.last_x - b.last_x, a.last_y - b.last_y, a.x - b.x, a.y - b.y)
