"""What a weakness lays on the field for the players to use, such as a kite or a missile.

A part is a beast whose parent is the boss, so frames, saves and online play carry it as they do
any other. Its `health` is a gauge from 0 to 100, and it goes at the step `until`.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import pairwise

from eatgrow.rules.arena.beasts import Beast, Mood, Stance
from eatgrow.rules.arena.bodies import Body, Cell
from eatgrow.rules.arena.placement import TRIES, moved_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.behaviour import Behaviour
from eatgrow.rules.beasts.bosses.boss import Weakness, expose
from eatgrow.rules.beasts.moves import add_beast, beast_rng, children_of, drag, remove_beast, report
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.geometry import Circle, HasPosition, distance, gap, passing_distance, point_from
from eatgrow.rules.tempo import ARENA

PART = "part"  # the behaviour of every part, and the start of each one's kind
BLAST = "part_blast"
BLAST_SECONDS = 0.5
FULL = 100  # of a gauge
CHIMES = 4  # how often a gauge is heard on its way up
PATIENCE = 12  # seconds; a part that nobody uses is then laid afresh, as it may be out of reach
TIME_TO_BITE = 2.6  # seconds, on top of the time that it takes to swim there
IN_VIEW = 330
WALL_ROOM = 60  # what a player has to spare in passing between a wall and a body


class Part(Behaviour):
    """Its boss's weakness moves it, and decides what touching it does."""

    thinks_every = 1

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if world.age >= beast.until:
            remove_beast(world, beast)

    def stance(self, world: World, beast: Beast) -> Stance:
        return beast.stance

    def sting(self, world: World, beast: Beast, cell: Cell) -> None:
        pass


class PartWeakness(Weakness, ABC):
    """A weakness that brings its own parts, and so works on any field."""

    kind: str  # of its parts

    @abstractmethod
    def lay(self, world: World, boss: Beast, prey: Cell) -> None:
        """Adds whichever parts are missing. `prey` is the cell that is nearest to the boss."""

    @abstractmethod
    def work(self, world: World, boss: Beast, part: Beast) -> None:
        """Moves a part on by a step. This is called only while a player is alive."""

    def parts(self, world: World, boss: Beast) -> list[Beast]:
        return [each for each in children_of(world, boss.id) if each.kind == self.kind]

    def watch(self, world: World, boss: Beast) -> None:
        for child in children_of(world, boss.id):
            # A saved round may hold the beasts of a weakness that the boss once had.
            if child.behaviour != PART or (child.kind == self.kind and boss.mood is Mood.REELING):
                remove_beast(world, child)
        if world.player_cells():
            if boss.mood is Mood.CALM:
                self.lay(world, boss, nearest_cell(world, boss))
            for part in self.parts(world, boss):
                self.work(world, boss, part)


def add_part(world: World, boss: Beast, kind: str, place: Circle) -> Beast:
    part = add_beast(world, kind, place, PART, boss.id)
    keep(world, part)
    return part


def keep(world: World, part: Beast, seconds: float = PATIENCE) -> None:
    part.until = world.age + ARENA.steps(seconds)


def explode(world: World, boss: Beast, part: Beast, radius: float) -> None:
    """Replaces a part with a blast, which is only for show."""
    remove_beast(world, part)
    keep(world, add_part(world, boss, BLAST, Circle(part.x, part.y, radius)), BLAST_SECONDS)


def fill(world: World, part: Beast, percent: float, place: Circle) -> None:
    """Sets a part's gauge, which chimes at a place each time it has risen by a good share."""
    before, part.health = part.health, min(FULL, int(percent))
    if part.health < FULL and part.health * CHIMES // FULL > before * CHIMES // FULL:
        report(world, IncidentKind.GATHERED, Circle(place.x, place.y, place.radius), part.kind)


def lay_open(world: World, boss: Beast, seconds: float = TIME_TO_BITE) -> None:
    """Exposes the boss for long enough to be reached. One that is in the air comes down first."""
    if boss.mood not in (Mood.RESTING, Mood.LEAPING):
        cell = nearest_cell(world, boss)
        expose(world, boss, seconds + max(0, gap(boss, cell)) / cell.speed)


def nearest_cell(world: World, place: Circle) -> Cell:
    return min(world.player_cells(), key=lambda cell: gap(cell, place))


def keep_off_walls(world: World, body: Body, speed: float) -> None:
    """Draws a body inwards, until a player can swim right round it."""
    room = body.radius + 2 * nearest_cell(world, body).radius + WALL_ROOM
    spot = moved_inside(Circle(body.x, body.y, min(room, world.bounds.width / 2)), world.bounds)
    drag(body, spot, min(speed, distance(body, spot) * ARENA.rate))


def place_near(world: World, boss: Beast, cell: Cell, radius: float, far: float) -> Circle:
    """Returns a place that is `far` from the cell, the boss and its parts, with a clear way."""

    others = (cell, boss, *children_of(world, boss.id))

    def merit(place: Circle) -> tuple[bool, float]:
        room = sum(min(far, gap(each, place)) for each in others)
        return is_clear(world, [cell, place], cell.radius), room - out_of_view(place, cell, boss)

    rng, reach = beast_rng(world), cell.radius + far + radius
    spots = (point_from(cell, rng.uniform(0, math.tau), reach) for _ in range(TRIES))
    return max((moved_inside(Circle(*spot, radius), world.bounds) for spot in spots), key=merit)


def out_of_view(place: HasPosition, cell: Cell, boss: Beast) -> float:
    """Returns how far a place is above or below a view of the fight, which is wide but low."""
    return max(0, abs(place.y - (cell.y + boss.y) / 2) - IN_VIEW)


def is_clear(world: World, way: Sequence[HasPosition], width: float) -> bool:
    """Whether a cell with the radius `width` can follow a way without meeting a post or a mine."""
    return all(
        passing_distance(a.x - each.x, a.y - each.y, b.x - each.x, b.y - each.y)
        > width + each.radius
        for a, b in pairwise(way)
        for each in (*world.posts, *world.mines)
    )
