"""How cells move, split, merge and eject mass.

Values that `move` reads are floats even where they are whole, since Python does arithmetic on two
floats about twice as fast as on a float and an int.
"""

import math
from itertools import combinations
from typing import Final

from eatgrow.rules.arena.bodies import START_MASS, Body, Cell, Contestant, Food
from eatgrow.rules.geometry import Box, HasRadius, clamp
from eatgrow.rules.tempo import ARENA

STEP_SECONDS: Final = ARENA.step_seconds
FULL_SPEED_DISTANCE: Final = 40.0  # an aim nearer than this slows a cell down
GRIP: Final = 0.25  # the share of a change of course that one step makes
WALL_OVERLAP = 0.5  # of the radius; without it a corner would shelter prey from a big cell

MAX_PIECES = 16
SPLIT_MASS = 2 * START_MASS
SPLIT_COOLDOWN = ARENA.steps(0.2)
LUNGE_FADE = 4.5  # the rate at which a lunge slows, per second
LUNGE_OVER = 40  # a lunge ends below this speed, in units a second
MERGE_SECONDS = (10, 15)
SLOWEST_MERGE_RADIUS = 300
MERGE_PULL = 0.04  # the share of their distance by which ready pieces close in a step

EJECT_COST = 256
EJECT_YIELD = 0.78
BLOB_RADIUS = math.sqrt(EJECT_COST * EJECT_YIELD)
EJECT_SPEED = 1300
EJECT_COOLDOWN = ARENA.steps(0.12)
OWN_BLOB_EAT_DELAY = ARENA.steps(0.4)

DECAY_A_SECOND = 0.0015
DECAY_FROM_MASS = 4 * START_MASS


def lunge_distance(piece_radius: float) -> float:
    return 190 + 1.7 * piece_radius


def move(contestant: Contestant, bounds: Box, haste: float, grip: float = GRIP) -> None:
    goal_x, goal_y = contestant.x + contestant.aim_x, contestant.y + contestant.aim_y
    left, top, right, bottom = bounds
    for cell in contestant.cells:
        cell.last_x = x = cell.x
        cell.last_y = y = cell.y
        dx, dy = goal_x - x, goal_y - y
        reach = math.hypot(dx, dy)
        pace = haste * cell.speed / (reach if reach > FULL_SPEED_DISTANCE else FULL_SPEED_DISTANCE)
        cell.vx += (dx * pace - cell.vx) * grip
        cell.vy += (dy * pace - cell.vy) * grip
        cell.x = x = x + (cell.vx + cell.lunge_x) * STEP_SECONDS
        cell.y = y = y + (cell.vy + cell.lunge_y) * STEP_SECONDS
        if cell.lunge_x or cell.lunge_y:
            _fade_lunge(cell)
        radius = cell.radius
        if not (left + radius < x < right - radius and top + radius < y < bottom - radius):
            keep_inside(cell, bounds)


def keep_inside(body: Body, bounds: Box, overlap: float = WALL_OVERLAP) -> None:
    left, top, right, bottom = bounds
    x, y, inset = body.x, body.y, body.radius * (1 - overlap)
    if left + inset < x < right - inset and top + inset < y < bottom - inset:
        return
    inset = min(inset, (right - left) / 2, (bottom - top) / 2)
    body.x = clamp(x, left + inset, right - inset)
    body.y = clamp(y, top + inset, bottom - inset)


def glide(body: Body, fade: float, bounds: Box) -> bool:
    """Moves a thrown thing by one step. Returns False once it has come to rest."""
    body.last_x, body.last_y = body.x, body.y
    if math.hypot(body.vx, body.vy) < 15:
        body.vx = body.vy = 0.0
        return False
    body.x += body.vx * STEP_SECONDS
    body.y += body.vy * STEP_SECONDS
    body.vx *= 1 - fade * STEP_SECONDS
    body.vy *= 1 - fade * STEP_SECONDS
    keep_inside(body, bounds, overlap=0)
    return True


def split(contestant: Contestant, now: int) -> list[Cell]:
    """Halves each cell that is big enough, and throws the new halves at the aim."""
    halves: list[Cell] = []
    for cell in sorted(contestant.cells, key=lambda cell: -cell.mass):
        if cell.mass < SPLIT_MASS or len(contestant.cells) >= MAX_PIECES:
            break
        cell.set_mass(cell.mass / 2)
        half = contestant.add_cell(cell.x, cell.y, cell.mass)
        dx, dy = _heading(cell)
        speed = lunge_distance(half.radius) * LUNGE_FADE
        half.vx, half.vy, half.lunge_x, half.lunge_y = cell.vx, cell.vy, dx * speed, dy * speed
        soonest, latest = MERGE_SECONDS
        wait = soonest + (latest - soonest) * min(1, half.radius / SLOWEST_MERGE_RADIUS)
        cell.merges_at = half.merges_at = now + ARENA.steps(wait)
        halves.append(half)
    if halves:
        contestant.splits_from = now + SPLIT_COOLDOWN
    return halves


def eject(contestant: Contestant, now: int) -> list[Food]:
    blobs = []
    for cell in contestant.cells:
        if cell.mass - EJECT_COST >= START_MASS:
            cell.set_mass(cell.mass - EJECT_COST)
            dx, dy = _heading(cell)
            blobs.append(
                Food(
                    x=cell.x + dx * cell.radius,
                    y=cell.y + dy * cell.radius,
                    radius=BLOB_RADIUS,
                    vx=dx * EJECT_SPEED,
                    vy=dy * EJECT_SPEED,
                    hue=contestant.hue,
                    source_id=contestant.id,
                    source_waits_until=now + OWN_BLOB_EAT_DELAY,
                    pushes=True,
                )
            )
            contestant.ejects_from = now + EJECT_COOLDOWN
    return blobs


def is_blob(food: HasRadius) -> bool:
    """Whether this food was ejected, and so is neither a pellet nor a scrap from a mine."""
    return food.radius == BLOB_RADIUS


def settle_pieces(contestant: Contestant, now: int, bounds: Box) -> list[tuple[Cell, Cell]]:
    """Keeps pieces apart until they may merge, then merges them. Returns (gone, kept) pairs."""
    merged = []
    for a, b in combinations(contestant.cells, 2):
        if not (a.mass and b.mass):
            continue
        dx, dy = b.x - a.x, b.y - a.y
        apart = math.hypot(dx, dy)
        if now < a.merges_at or now < b.merges_at:
            overlap = a.radius + b.radius - apart
            if overlap > 0 and apart > 0 and not (_is_fast(a) or _is_fast(b)):
                _shift(a, b, dx, dy, 0.4 * overlap / apart)
        elif apart < max(a.radius, b.radius):
            gone, kept = (a, b) if a.mass < b.mass else (b, a)
            kept.set_mass(a.mass + b.mass)
            contestant.remove_cell(gone)
            merged.append((gone, kept))
        else:
            _shift(a, b, dx, dy, -MERGE_PULL * min(1, 150 / apart))
    for cell in contestant.cells:
        keep_inside(cell, bounds)
    return merged


def decay(contestant: Contestant) -> None:
    """Takes one second's loss of mass from each big cell."""
    for cell in contestant.cells:
        if cell.mass > DECAY_FROM_MASS:
            cell.set_mass(cell.mass * (1 - DECAY_A_SECOND))


def _heading(cell: Cell) -> tuple[float, float]:
    owner = cell.owner
    angle = math.atan2(owner.y + owner.aim_y - cell.y, owner.x + owner.aim_x - cell.x)
    return math.cos(angle), math.sin(angle)


def _fade_lunge(cell: Cell) -> None:
    cell.lunge_x *= 1 - LUNGE_FADE * STEP_SECONDS
    cell.lunge_y *= 1 - LUNGE_FADE * STEP_SECONDS
    if math.hypot(cell.lunge_x, cell.lunge_y) < LUNGE_OVER:
        cell.lunge_x = cell.lunge_y = 0.0


def _is_fast(cell: Cell) -> bool:
    return abs(cell.lunge_x) + abs(cell.lunge_y) > 2 * cell.speed


def _shift(a: Cell, b: Cell, dx: float, dy: float, amount: float) -> None:
    """Moves two pieces apart. The lighter one moves further."""
    share = b.mass / (a.mass + b.mass)
    a.x -= dx * amount * share
    a.y -= dy * amount * share
    b.x += dx * amount * (1 - share)
    b.y += dy * amount * (1 - share)
