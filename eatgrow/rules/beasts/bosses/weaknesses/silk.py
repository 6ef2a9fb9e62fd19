"""Swim a circle: the weakness of Lady Lace."""

import math

from eatgrow.rules.arena.beasts import Beast, Mood
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bosses.weaknesses.parts import (
    FULL,
    PartWeakness,
    add_part,
    fill,
    keep,
    keep_off_walls,
    lay_open,
)
from eatgrow.rules.beasts.moves import remove_beast
from eatgrow.rules.geometry import (
    Point,
    bearing,
    clamp,
    distance,
    gap,
)
from eatgrow.rules.tempo import ARENA

SILK = "part_silk"
REACH = 520  # from the boss's edge; further off, a thread goes slack and unwinds
UNWINDING = 0.8  # radians a second
SCUTTLE = 320  # units a second, away from a wall


class Winding(PartWeakness):
    """Each player trails a thread, and ties the boss up by taking it right round her.

    A thread lies where its player is. Its `count` is that player's id, and its `facing` is the
    angle through which it has been wound.
    """

    kind = SILK

    def lay(self, world: World, boss: Beast, prey: Cell) -> None:
        threaded = {each.count for each in self.parts(world, boss)}
        for player in world.players:
            if player.cells and player.id not in threaded:
                thread = add_part(world, boss, SILK, player.largest)
                thread.count, thread.facing = player.id, 0

    def watch(self, world: World, boss: Beast) -> None:
        super().watch(world, boss)
        if boss.mood is Mood.CALM and world.player_cells():
            keep_off_walls(world, boss, SCUTTLE)

    def work(self, world: World, boss: Beast, part: Beast) -> None:
        player = world.roster[part.count]
        if not player.cells:
            remove_beast(world, part)
            return
        cell = player.largest
        part.x, part.y = cell.x, cell.y
        keep(world, part)
        if part.health == FULL:
            lay_open(world, boss)
        elif boss.mood is not Mood.RESTING:
            self._wind(boss, part, cell)
            fill(world, part, FULL * abs(part.facing) / math.tau, cell)

    def _wind(self, boss: Beast, thread: Beast, cell: Cell) -> None:
        """Only the player's own movement counts, so a leap of the boss changes nothing."""
        thread.mood = Mood.CALM if gap(boss, cell) < REACH else Mood.RESTING
        if thread.mood is Mood.RESTING:
            most = UNWINDING * ARENA.step_seconds
            thread.facing -= clamp(thread.facing, -most, most)
        elif distance(boss, cell) > boss.radius:
            turn = bearing(boss, cell) - bearing(boss, Point(cell.last_x, cell.last_y))
            thread.facing += math.remainder(turn, math.tau)
