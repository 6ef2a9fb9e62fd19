"""The attacks that belong to one boss each."""

import math
from dataclasses import dataclass

from eatgrow.rules.arena.beasts import Beast
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.attacks import BLOW, Attack, Charge, Pound, aim_at, mark, wind_up
from eatgrow.rules.geometry import Circle, Point, point_from
from eatgrow.rules.tempo import ARENA

STRAND, LASER, ICICLE = 16, 30, 80  # half widths
MESH = 300  # between the lines of a web or a grid, besides the radius of the prey


@dataclass(frozen=True)
class Web(Attack):
    """A web is spun with its hub on the prey, who must get into one of its meshes."""

    damage: int = 30

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        # Between two spokes, each step outwards gains only half as much room.
        warning = wind_up(world, beast, prey, 2 * STRAND + prey.radius)
        hub, reach = aim_at(world, prey), MESH + prey.radius
        angles = [beast.facing + index * math.tau / 6 for index in range(6)]
        rim = [point_from(hub, angle, reach) for angle in angles]
        spokes = [(rim[index], rim[index + 3]) for index in range(3)]
        for start, end in (*spokes, *((rim[index - 1], rim[index]) for index in range(6))):
            strand = Circle(*start, STRAND)
            mark(world, beast, "silk", strand, warning, 2 * BLOW, end=end, damage=self.damage)


@dataclass(frozen=True)
class BellyFlop(Pound):
    """The beast lands on the prey so hard that a ring of icicles comes down round it."""

    icicles: int = 8

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        super().announce(world, beast, prey)
        spot = world.hazards[-1]
        lands = (spot.strikes - world.age) * ARENA.step_seconds
        for index in range(self.icicles):
            angle = beast.facing + index * math.tau / self.icicles
            place = point_from(spot, angle, spot.radius + prey.radius + 1.5 * ICICLE)
            late = lands + 0.7 + 0.06 * index
            mark(world, beast, "icicle", Circle(*place, ICICLE), late, BLOW, damage=25)


@dataclass(frozen=True)
class Avalanche(Charge):
    """A charge that shakes down icicles along both sides of its lane, with gaps to dodge into."""

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        super().announce(world, beast, prey)
        due = (world.hazards[-1].strikes - world.age) * ARENA.step_seconds
        aside, pitch = beast.radius + ICICLE + prey.radius / 2, MESH + prey.radius
        for index in range(int(2 * self.length / pitch) + 2):
            along = point_from(beast, beast.facing, index * pitch / 2)
            place = point_from(along, beast.facing + math.pi / 2, aside * (-1) ** index)
            mark(world, beast, "icicle", Circle(*place, ICICLE), due, 2 * BLOW, damage=30)


@dataclass(frozen=True)
class LaserGrid(Attack):
    """Lasers cross the ground round the prey in rows, and then in columns."""

    lines: int = 3  # each way
    damage: int = 30

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        warning = wind_up(world, beast, prey, LASER)
        (x, y), pitch = aim_at(world, prey), MESH + prey.radius / 2
        half = self.lines * pitch / 2
        for index in range(self.lines):
            aside = (index - self.lines // 2) * pitch
            row = Point(x - half, y + aside), Point(x + half, y + aside), warning
            column = Point(x + aside, y - half), Point(x + aside, y + half), 2 * warning
            for start, end, due in (row, column):
                laser = Circle(*start, LASER)
                mark(world, beast, "beam", laser, due, BLOW, end=end, damage=self.damage)
