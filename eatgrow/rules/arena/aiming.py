"""Which mines are about to be shot at a cell, or already on their way."""

import math
from collections.abc import Iterable, Sequence

from eatgrow.rules.arena.bodies import START_MASS, Cell, Contestant, Mine
from eatgrow.rules.arena.mines import MINE_RADIUS, PUSH_FADE, PUSH_SPEED
from eatgrow.rules.arena.movement import EJECT_COST
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import HasRadius, bearing, distance, gap, passing_distance

BLOB_REACH = 330  # from the shooter's edge to the mine's
MINE_REACH = PUSH_SPEED / PUSH_FADE
GLANCE = 40  # how far from a mine's centre a blob may pass, and still push it
SMALLEST_SHOOTER = math.sqrt(START_MASS + EJECT_COST)


def can_shoot(shooter: HasRadius, mine: Mine, victim: HasRadius) -> bool:
    """Whether a blob ejected now could send the mine into the victim."""
    if shooter.radius < SMALLEST_SHOOTER or mine.vx or mine.vy:
        return False
    if gap(shooter, mine) > BLOB_REACH or gap(mine, victim) > MINE_REACH:
        return False
    turn = bearing(mine, victim) - bearing(shooter, mine)
    leeway = math.atan2(GLANCE, distance(shooter, mine))
    leeway += math.atan2(victim.radius + mine.radius, distance(mine, victim))
    return math.cos(turn) > math.cos(leeway)


def is_incoming(mine: Mine, victim: HasRadius) -> bool:
    x, y = mine.x - victim.x, mine.y - victim.y
    nearest = passing_distance(x, y, x + mine.vx / PUSH_FADE, y + mine.vy / PUSH_FADE)
    return bool(mine.vx or mine.vy) and nearest < victim.radius + mine.radius


def aimed_at(victim: Cell, cells: Iterable[Cell], mines: Iterable[Mine]) -> list[Mine]:
    """Returns the mines that threaten a cell. A shooter counts only while it eyes the victim."""
    shooters = [c for c in cells if (gaze := c.owner.gaze) and gaze[0] == victim.owner.id]
    return threatening(victim, victim.owner.id, shooters, mines)


def threatening(
    victim: HasRadius, owner: int, shooters: Sequence[HasRadius], mines: Iterable[Mine]
) -> list[Mine]:
    """Takes any circles, so that a client can apply the same rule to a frame."""
    return [
        mine
        for mine in mines
        if (is_incoming(mine, victim) and mine.pusher_id != owner)
        or any(can_shoot(shooter, mine, victim) for shooter in shooters)
    ]


def mines_aimed_at(world: World, player: Contestant) -> list[Mine]:
    """Returns the mines that are about to be shot at any of a player's cells, or on their way."""
    if not player.cells or player.shield:
        return []
    reach = 2 * player.size + MINE_REACH + BLOB_REACH + 2 * MINE_RADIUS
    near = world.spatial_index.near(player.x, player.y, reach, reach)
    shooters, mines = [], []
    for each in near:
        if isinstance(each, Mine):
            mines.append(each)
        elif (
            (gaze := each.owner.gaze) and gaze[0] == player.id and not player.is_mate_of(each.owner)
        ):
            shooters.append(each)
    # A resting mine that no shooter can reach is ruled out once, and not for each cell.
    mines = [
        mine
        for mine in mines
        if mine.vx or mine.vy or (shooters and min(gap(s, mine) for s in shooters) <= BLOB_REACH)
    ]
    if not mines:
        return []
    aimed = (mine for piece in player.cells for mine in aimed_at(piece, shooters, mines))
    return [mine for mine in dict.fromkeys(aimed) if mine in world.mines]
