"""Time a dash through a moving gap: the weakness of Medusa."""

import math

from eatgrow.rules.arena.beasts import Beast, BeastLike, Mood
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.movement import keep_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bosses.weaknesses.parts import (
    FULL,
    PartWeakness,
    add_part,
    keep,
    lay_open,
)
from eatgrow.rules.beasts.harm import wound
from eatgrow.rules.beasts.moves import drag
from eatgrow.rules.geometry import (
    HasPosition,
    Point,
    bearing,
    clamp,
    distance,
    point_from,
)
from eatgrow.rules.tempo import ARENA

RING = "part_ring"
THICKNESS = 24  # half of it
SQUEEZE = 0.75  # a cell meets the ring with this share of its radius
INNER_ROOM, GAP_ROOM = 105, 150  # what the ring adds to a cell's size, inside and beside it
WIDEST_GAP = 1.1  # radians to each side
SPREADING, PUSH = 300, 900  # units a second
WILTING = 0.5  # seconds
WARY = 70  # while it spreads, it pushes cells this much further off
STING_DEPTH, STING_DAMAGE = 30, 35
SHUT = ARENA.steps(1.5)  # how long a sting closes the gap for
SHUTTING = 2  # percent of the ring in a step
STARTLED = 1.5  # seconds for which the boss can be bitten
# How fast the gap moves at full health and at none, as shares of a player's speed.
SLOWEST, FASTEST = 0.5, 0.85


def half_gap(percent: int) -> float:
    """Returns the angle from the gap's middle to its side. The gauge is its share of the ring."""
    return math.pi * percent / FULL


def nearest_on_ring(ring: BeastLike, gap_percent: int, place: HasPosition) -> Point:
    off = math.remainder(bearing(ring, place) - ring.facing, math.tau)
    off = math.copysign(max(abs(off), half_gap(gap_percent)), off)
    return point_from(ring, ring.facing + off, ring.radius)


def turn_rate(boss: Beast, ring: Beast, cell_speed: float) -> float:
    """Returns radians a second. After each bite it turns faster, and the other way."""
    bites = boss.full_health - boss.health
    speed = (SLOWEST + (FASTEST - SLOWEST) * bites / boss.full_health) * cell_speed
    return (-speed if bites % 2 else speed) / ring.radius


class TurningGap(PartWeakness):
    """A stinging ring turns round the boss, who can be bitten once a player is through its gap.

    A sting closes the gap for a while, so that nobody can barge in. The ring's `count` is the
    step at which it opens again.
    """

    kind = RING

    def lay(self, world: World, boss: Beast, prey: Cell) -> None:
        if not self.parts(world, boss):
            ring = add_part(world, boss, RING, boss)
            ring.facing, ring.mood = bearing(prey, boss) % math.tau, Mood.ARRIVING

    def work(self, world: World, boss: Beast, part: Beast) -> None:
        if boss.mood is Mood.RESTING:
            self._go_limp(world, part)
            return
        self._turn(world, boss, part)
        for cell in world.player_cells():
            off = math.remainder(bearing(boss, cell) - part.facing, math.tau)
            inside = distance(boss, cell) < part.radius
            is_open = part.mood is Mood.CALM and world.age >= part.count
            if is_open and inside and abs(off) < half_gap(part.health):
                lay_open(world, boss, STARTLED)
            else:
                self._repel(world, boss, part, cell, inside)

    def _turn(self, world: World, boss: Beast, ring: Beast) -> None:
        """The ring and its gap are made to fit the biggest cell."""
        cell = max(world.player_cells(), key=lambda each: each.radius)
        full_radius = boss.radius + SQUEEZE * cell.radius + INNER_ROOM
        most = SPREADING * ARENA.step_seconds
        ring.x, ring.y = boss.x, boss.y
        ring.radius += clamp(full_radius - ring.radius, -most, most)
        if ring.radius >= full_radius:
            ring.mood = Mood.CALM
        half = math.asin(min(math.sin(WIDEST_GAP), (cell.radius + GAP_ROOM) / full_radius))
        wanted = round(FULL * half / math.pi) if world.age >= ring.count else 0
        ring.health += round(clamp(wanted - ring.health, -SHUTTING, SHUTTING))
        ring.facing += turn_rate(boss, ring, cell.speed) * ARENA.step_seconds
        ring.facing %= math.tau
        keep(world, ring)

    def _repel(self, world: World, boss: Beast, ring: Beast, cell: Cell, inside: bool) -> None:
        """It stings only a cell that swims into it, and not one that it has spread over."""
        touch, spreading = nearest_on_ring(ring, ring.health, cell), ring.mood is Mood.ARRIVING
        room = THICKNESS + SQUEEZE * cell.radius + WARY * spreading
        depth = room + distance(cell, touch) * (1 if inside else -1)
        if depth > 0:
            drag(cell, boss if inside else touch, -min(PUSH, depth * ARENA.rate))
            keep_inside(cell, world.bounds)
            if depth < STING_DEPTH and not (spreading or cell.owner.shield):
                wound(world, cell, STING_DAMAGE, boss, spills=False)
                ring.count = world.age + SHUT

    def _go_limp(self, world: World, ring: Beast) -> None:
        if ring.mood is not Mood.RESTING:
            ring.mood = Mood.RESTING
            keep(world, ring, WILTING)
