"""The basic moves from which every beast's behaviour is built."""

import math
from random import Random

from eatgrow.rules.arena.beasts import Beast, Mood
from eatgrow.rules.arena.bodies import Body, Cell
from eatgrow.rules.arena.movement import keep_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.events import Ate, Incident, IncidentKind, Kind, Ref
from eatgrow.rules.geometry import (
    Circle,
    HasPosition,
    Point,
    bearing,
    clamp,
    depth_in,
    gap,
    point_from,
    vector,
)
from eatgrow.rules.tempo import ARENA

THINK_EVERY = ARENA.steps(0.1)
AGILITY = 5  # radians a second
SMALLEST = 12
NOTICE = 600  # a beast notices a player within this gap


def beast_rng(world: World) -> Random:
    return world.streams.stream("beasts")


def add_beast(
    world: World, kind: str, place: Circle, behaviour: str = "", parent: int = 0
) -> Beast:
    beast = Beast(
        place.x, place.y, place.radius, kind=kind, behaviour=behaviour or kind, id=world.new_id()
    )
    beast.parent, beast.facing = parent, beast_rng(world).uniform(0, math.tau)
    world.beasts.append(beast)
    return beast


def remove_beast(world: World, beast: Beast) -> None:
    world.beasts.remove(beast)
    cancel_attacks(world, beast)


def cancel_attacks(world: World, beast: Beast) -> None:
    """Cancels a beast's attacks, whether they are announced or under way."""
    world.hazards = [each for each in world.hazards if each.source != beast.id]


def children_of(world: World, parent: int) -> list[Beast]:
    return [each for each in world.beasts if each.parent == parent]


def set_mood(world: World, beast: Beast, mood: Mood, seconds: float = 0) -> None:
    """Puts a beast in a mood for some seconds, and stops it until its behaviour moves it again."""
    beast.mood, beast.until = mood, world.age + ARENA.steps(seconds)
    beast.vx = beast.vy = 0.0


def move_beasts(world: World) -> None:
    seconds, (left, top, right, bottom) = ARENA.step_seconds, world.bounds
    for beast in world.beasts:
        x, y, radius = beast.x, beast.y, beast.radius
        beast.last_x, beast.last_y = x, y
        beast.x, beast.y = x, y = x + beast.vx * seconds, y + beast.vy * seconds
        if not (left + radius < x < right - radius and top + radius < y < bottom - radius):
            keep_inside(beast, world.bounds)


def swim(beast: Beast, course: float, speed: float, agility: float = AGILITY) -> None:
    """Turns a beast towards a course, as far as its agility allows, and sets its speed."""
    most = agility * THINK_EVERY * ARENA.step_seconds
    beast.facing += clamp(math.remainder(course - beast.facing, math.tau), -most, most)
    beast.facing %= math.tau
    beast.vx, beast.vy = vector(beast.facing, speed)


def wander(world: World, beast: Beast, speed: float, agility: float = AGILITY) -> None:
    course = beast.facing + beast_rng(world).gauss(0, 0.12)
    if depth_in(beast, world.bounds) < 2 * beast.radius:
        course = bearing(beast, Point(world.side / 2, world.side / 2))
    beast.mood = Mood.CALM
    swim(beast, course, speed, agility)


def flee(beast: Beast, danger: Circle, speed: float) -> None:
    beast.mood = Mood.FLEEING
    swim(beast, bearing(danger, beast), speed, 2 * AGILITY)


def drag(body: Body, to: HasPosition, speed: float) -> None:
    """Moves a body one step towards a place. A negative speed pushes it away."""
    body.x, body.y = point_from(body, bearing(body, to), speed * ARENA.step_seconds)


def report(world: World, kind: IncidentKind, place: Circle, subject: str = "") -> None:
    body = place if isinstance(place, Body) else Body(place.x, place.y, place.radius)
    world.events.append(Incident(kind, body.ref(), subject))


def stun(world: World, beast: Beast, seconds: float) -> None:
    set_mood(world, beast, Mood.STUNNED, seconds)
    cancel_attacks(world, beast)


def maim(world: World, beast: Beast, share: float) -> None:
    """Stun a creature, and take a share off its radius."""
    stun(world, beast, 2.5)
    beast.radius = max(SMALLEST, beast.radius * (1 - share))
    report(world, IncidentKind.CREATURE_SHRUNK, beast, beast.kind)


def noticed_by(beast: Beast, cells: list[Cell]) -> Cell | None:
    nearest, least = None, math.inf
    for cell in cells:
        scent = cell.owner.traits.scent
        if (far := gap(beast, cell)) < min(least, NOTICE * scent) and scent:
            nearest, least = cell, far
    return nearest


def beasts_around(world: World, x: float, y: float, reach: float) -> list[Beast]:
    """Returns the beasts whose bounding boxes reach into a square around a point."""
    return [b for b in world.beasts if abs(b.x - x) < reach + b.radius > abs(b.y - y)]


def creatures_near(world: World, place: Circle, reach: float) -> list[Beast]:
    """Returns the creatures in reach, the nearest first. Bosses and their parts are left out."""
    around = beasts_around(world, place.x, place.y, reach + place.radius + 1)
    if not (near := [each for each in around if gap(each, place) < reach]):
        return near
    bosses = {boss.id for boss in world.bosses()}
    near = [each for each in near if not (each.full_health or each.parent in bosses)]
    return sorted(near, key=lambda each: gap(each, place))


def just_eaten(world: World) -> list[Ref]:
    """Returns the beasts that have been eaten in this step."""
    return [e.meal for e in world.events if isinstance(e, Ate) and e.meal.kind is Kind.BEAST]
