"""Enters the next scale. One player stays put, and all else shrinks towards them."""

import math

from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.arena.bodies import START_MASS, Body, Cell, Contestant
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.arena.placement import moved_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bestiary import FRY, spawn_beast
from eatgrow.rules.beasts.moves import beast_rng, report, set_mood
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.journey import route_of
from eatgrow.rules.evolve.rescue import hatch
from eatgrow.rules.evolve.run import journey_of, living
from eatgrow.rules.evolve.scales import CROSSING, SHRINK
from eatgrow.rules.geometry import Circle, bearing, distance, gap, is_inside, point_from
from eatgrow.rules.tempo import ARENA

AFTER_CROSSING = ARENA.steps(5)  # how long the players are shielded
PARTNER_GAP = 6
FALLEN_HUNTERS, FRESH_PELLETS = 7, 70


def pace_of_crossing(scale: int, began: int, age: int) -> float:
    """Returns the players' share of their speed. It rises to the new scale's in the zoom."""
    share = max(0, age - began) / CROSSING
    return math.pow(SHRINK, share - 1) if scale and share < 1 else 1


def cross(world: World, habitat: str) -> None:
    journey, rng = journey_of(world), beast_rng(world)
    route = route_of(journey)
    journey.route = (*(each.key for each in route), habitat)
    journey.scale, journey.began = journey.scale + 1, world.age
    journey.choices, journey.guarded_from, journey.crossroads, journey.votes = 0, None, (), {}
    journey.meet(habitat)
    standing = living(world)
    fallen = [each for each in world.players if each not in standing]
    for player in fallen:
        hatch(world, player)
    pivot, *others = map(_start_small, (*standing, *fallen))
    world.hazards, world.props = [], []
    for body in (*others, *world.beasts):
        _shrink_towards(body, pivot)
    for partner in others:
        if gap(partner, pivot) < PARTNER_GAP:  # They are of one size now, so one would be hidden.
            way = bearing(pivot, partner if distance(pivot, partner) > 1 else world.bounds.centre)
            spot = point_from(pivot, way, pivot.radius + PARTNER_GAP + partner.radius)
            place = moved_inside(Circle(*spot, partner.radius), world.bounds)
            partner.x, partner.y = partner.last_x, partner.last_y = place.x, place.y
    for beast in world.beasts:
        beast.radius, beast.behaviour, beast.stance = beast.radius / SHRINK, FRY, Stance.BY_SIZE
        set_mood(world, beast, Mood.CALM)
    for index in range(FALLEN_HUNTERS):
        spot = point_from(pivot, index * math.tau / FALLEN_HUNTERS, rng.uniform(280, 400))
        spawn_beast(world, route[-1].hunter, Circle(*spot, rng.uniform(17, 23)), FRY)
    for _ in range(FRESH_PELLETS):  # the fight has left the place bare
        spot = point_from(pivot, rng.uniform(0, math.tau), rng.uniform(260, 900))
        if is_inside(place := Circle(*spot, PELLET_RADIUS), world.bounds):
            world.food.sow(place, rng)
    for player in world.players:
        player.update_mass_and_centre()
    world.rebuild_index()
    report(world, IncidentKind.REACHED_NEXT_SCALE, pivot, habitat)


def _start_small(player: Contestant) -> Cell:
    cell, *others = player.cells
    for other in others:
        player.remove_cell(other)
    cell.x, cell.y = cell.last_x, cell.last_y = player.x, player.y
    cell.set_mass(START_MASS)
    player.shield = AFTER_CROSSING
    return cell


def _shrink_towards(body: Body, pivot: Cell) -> None:
    body.x = body.last_x = pivot.x + (body.x - pivot.x) / SHRINK
    body.y = body.last_y = pivot.y + (body.y - pivot.y) / SHRINK
