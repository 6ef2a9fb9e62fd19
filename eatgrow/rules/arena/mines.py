"""What a mine does to the cell that touches it, and what ejected mass does to a mine."""

import math
from random import Random

from eatgrow.rules.arena.bodies import START_MASS, Cell, Contestant, Food, Mine
from eatgrow.rules.arena.food import GLIDE_FADE
from eatgrow.rules.geometry import Box, depth_in, vector
from eatgrow.rules.tempo import ARENA

MINE_RADIUS = 32.0
RETURN_DELAY = ARENA.steps(10)
# In `world.saved_ints`: how many were taken away because none could shoot them.
STRANDED = "stranded"
PUSH_SPEED = 850
PUSH_FADE = 1.5  # the rate at which a shot mine slows, per second
SCRAP_MASS = 220  # the mass of each scrap, unless that would make over MAX_SCRAPS
MAX_SCRAPS = 60
DAZE = ARENA.steps(3)
DAZED_PACE = 0.35
VICTIM_WAITS = ARENA.steps(6)  # a victim cannot eat its own scraps for this long


def blast(mine: Mine, cell: Cell, now: int, rng: Random) -> list[Food]:
    """Takes the mine's share of a cell, and returns it as flying food."""
    loss = damage(cell, mine.percent)
    return scatter(cell, loss, now, rng) if loss > 0 else []


def damage(cell: Cell, percent: int) -> float:
    return max(0, min(cell.mass * percent / 100, cell.mass - START_MASS))


def scatter(cell: Cell, loss: float, now: int, rng: Random) -> list[Food]:
    reach = cell.radius
    cell.set_mass(cell.mass - loss)
    count = min(MAX_SCRAPS, math.ceil(loss / SCRAP_MASS))
    scraps = []
    for _ in range(count):
        angle = rng.uniform(0, math.tau)
        vx, vy = vector(angle, (reach + rng.uniform(30, 260)) * GLIDE_FADE)
        scrap = Food(cell.x, cell.y, math.sqrt(loss / count), vx, vy, hue=cell.owner.hue)
        scrap.source_id, scrap.source_waits_until = cell.owner.id, now + VICTIM_WAITS
        scraps.append(scrap)
    return scraps


def is_dazed(victim: Contestant, now: int) -> bool:
    return victim.mined_at is not None and now - victim.mined_at < DAZE


def is_slowed(victim: Contestant, now: int, bounds: Box) -> bool:
    """Whether a daze slows the victim. It does not at a closing border, which would drag it."""
    return is_dazed(victim, now) and not (
        bounds.left > 0 and any(depth_in(cell, bounds) < 0.7 * cell.radius for cell in victim.cells)
    )


def push(mine: Mine, blob: Food) -> None:
    """Sends the mine on in the blob's direction, and stops the blob."""
    speed = math.hypot(blob.vx, blob.vy)
    dx, dy = blob.vx / speed, blob.vy / speed
    mine.vx, mine.vy, mine.pusher_id = dx * PUSH_SPEED, dy * PUSH_SPEED, blob.source_id
    blob.vx, blob.vy, blob.pushes = -dx * 60, -dy * 60, False
