"""What a cell on screen notices around it, which decides its face and how it is squashed."""

import cmath
import math
from collections.abc import Iterable, Sequence

from eatgrow.protocol.bodies import CellState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.eating import EAT_RATIO
from eatgrow.rules.geometry import Box, HasPosition, HasRadius

SCENT = 110  # world units beyond its own radius, from which prey begins to open a cell's mouth
DREAD = 70  # world units from its edge, within which a threat frightens it
MAX_PRESS = 0.14


def heading(start: HasPosition, end: HasPosition) -> complex:
    return cmath.rect(1, math.atan2(end.y - start.y, end.x - start.x))


def way_to(cell: HasRadius, x: float, y: float) -> complex:
    """Returns the way to a point, which is shorter than 1 if the point lies inside the cell."""
    way = complex(x - cell.x, y - cell.y)
    return way / max(abs(way), cell.radius)


def nearest(cell: HasRadius, bodies: Iterable[HasRadius]) -> tuple[HasRadius | None, float]:
    """Returns the body whose edge is nearest to the cell's, and the gap between them."""
    found, least = None, float("inf")
    for body in bodies:
        if (gap := abs(complex(body.x - cell.x, body.y - cell.y)) - body.radius) < least:
            found, least = body, gap
    return found, least - cell.radius


def appetite(cell: HasRadius, prey: HasRadius, gap: float) -> float:
    """Returns how wide a cell opens its mouth. A crumb does not get the whole gape."""
    closeness = min(1, 1.15 - gap / (SCENT + cell.radius))
    return max(0, closeness) * min(1, 0.45 + 2 * prey.radius / cell.radius)


def prey_among(cell: CellState, others: Sequence[CellState], frame: Frame) -> list[CellState]:
    largest, reach = cell.radius / EAT_RATIO, 3 * cell.radius + 2 * SCENT
    if frame.contestants[cell.owner].shielded:
        return []
    return [
        other
        for other in others
        if other.radius <= largest
        and abs(other.x - cell.x) < reach
        and other.owner != cell.owner
        and cell.owner not in frame.cast[other.owner].safe_from
        and not frame.contestants[other.owner].shielded
    ]


def wall_presses(place: complex, radius: float, bounds: Box) -> tuple[float, ...]:
    """Returns the share of its radius by which a body reaches over each wall, if it does at all."""
    left, top, right, bottom = bounds
    x, y = place.real, place.imag
    if left + radius <= x <= right - radius and top + radius <= y <= bottom - radius:
        return ()
    rooms = x - left, y - top, right - x, bottom - y
    return tuple(min(0.5, max(0, 1 - room / radius)) for room in rooms)


def touches(cell: CellState, pieces: Sequence[CellState]) -> list[complex]:
    """Returns the way to each of its own pieces that presses on the cell, times how hard."""
    found = []
    for piece in pieces:
        way = complex(piece.x - cell.x, piece.y - cell.y)
        if way and (overlap := 1.05 * (cell.radius + piece.radius) - abs(way)) > 0:
            found.append(way / abs(way) * min(MAX_PRESS, 0.55 * overlap / cell.radius))
    return found
