"""Works out where each cell is steering, which a frame does not say."""

from eatgrow.protocol.streaming.contestants import encode_cruise
from eatgrow.rules.arena import mines
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.movement import FULL_SPEED_DISTANCE, STEP_SECONDS
from eatgrow.rules.arena.world import World

STEADY = 0.25  # of its speed; a cell whose velocity is about to change by more is turning


def cruises_of(world: World) -> list[dict[int, bytes]]:
    """Returns each cell's cruise, encoded, by its owner and its id."""
    cruises = []
    for each in world.roster:
        dazed = each.mined_at and mines.is_slowed(each, world.age, world.bounds)
        haste = mines.DAZED_PACE if dazed else each.haste
        goal = complex(each.x + each.aim_x, each.y + each.aim_y)
        cruises.append({cell.id: _cruise_of(cell, goal, haste) for cell in each.cells})
    return cruises


def _cruise_of(cell: Cell, goal: complex, haste: float) -> bytes:
    way = goal - (place := complex(cell.x, cell.y))
    wanted = way * (haste * cell.speed / max(abs(way), FULL_SPEED_DISTANCE))
    change, is_lunging = wanted - complex(cell.vx, cell.vy), bool(cell.lunge_x or cell.lunge_y)
    if is_lunging or abs(change) > STEADY * cell.speed:
        return encode_cruise(wanted * STEP_SECONDS, is_lunging)
    # Whatever holds it back or pushes it, such as a wall, a current or a piece, will go on.
    stride = place - complex(cell.last_x, cell.last_y)
    return encode_cruise(stride + change * STEP_SECONDS, is_lunging)
