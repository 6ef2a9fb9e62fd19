"""Contestants are most of what is sent, so they are hand-packed: 11 bytes for one with one cell.

Each has 16 bits for its id and flags, then whatever the flags announce, then its cells.
"""

import cmath
import math
import struct
from collections.abc import Iterator, Mapping

from eatgrow.protocol.bodies import CellState, ContestantState
from eatgrow.protocol.flaws import damaged
from eatgrow.rules.arena.movement import MAX_PIECES
from eatgrow.rules.ranges import MAX_COUNT

ID_MASK = 511
SHIELDED, DAZED, GAZES, PARTLY_SEEN, LONG_IDS, COUNTED = (512 << bit for bit in range(6))
TOP = 0xFFFF  # A coordinate is a share of the field's side, from 0 to this.
RADIUS_GRAIN = 10
HEADINGS, PACE_GRAIN, LUNGING = 256, 10, 128  # A cruise is a byte of heading and one of pace.

SHORT, PAIR = struct.Struct("<H"), struct.Struct("<HH")
CELL, CELL_WITH_LONG_ID = struct.Struct("<BHHH2s"), struct.Struct("<IHHH2s")


class SentCell(CellState, frozen=True):
    """A cell as a snapshot tells of it, with what a client needs to carry it ahead."""

    cruise: complex  # the velocity that its steering is about to give it, in world units a step
    is_lunging: bool


def to_short(value: float) -> int:
    return 0 if value < 0 else TOP if value > TOP else int(value + 0.5)


def encode_cruise(cruise: complex, is_lunging: bool) -> bytes:
    pace, angle = cmath.polar(cruise)
    heading = round(angle * HEADINGS / math.tau) % HEADINGS
    return bytes((heading, min(round(pace * PACE_GRAIN), LUNGING - 1) | is_lunging * LUNGING))


def encode_contestant(
    each: ContestantState, cruises: Mapping[int, bytes], side: float, with_gaze: bool
) -> bytes:
    """One with no cells is sent with its place, for the camera that follows it."""
    cells, scale, extras = each.cells[:MAX_PIECES], TOP / side, b""
    head = each.id | each.shielded * SHIELDED | each.dazed * DAZED
    if len(cells) != 1:
        head, extras = head | COUNTED, bytes([len(cells)])
    if not cells:
        extras += PAIR.pack(to_short(each.x * scale), to_short(each.y * scale))
    if with_gaze and each.gaze:
        head, extras = head | GAZES, extras + PAIR.pack(each.gaze[0], each.gaze[1] & TOP)
    if each.unseen_size:
        head |= PARTLY_SEEN
        extras += SHORT.pack(to_short(each.unseen_size * RADIUS_GRAIN))
    layout = CELL
    for cell in cells:
        if cell.id > 255:
            head, layout = head | LONG_IDS, CELL_WITH_LONG_ID
    for cell in cells:
        x, y = to_short(cell.x * scale), to_short(cell.y * scale)
        radius = min(TOP, int(cell.radius * RADIUS_GRAIN))  # rounded down, as the ranking's are
        extras += layout.pack(cell.id, x, y, radius, cruises[cell.id])
    return SHORT.pack(head) + extras


def decode_contestants(data: bytes, side: float) -> list[ContestantState]:
    """Raises Unreadable. The caller checks the ids against the cast."""
    try:
        return list(_read(data, side / TOP))
    except (struct.error, IndexError):
        raise damaged() from None


def with_cells(whole: ContestantState, cells: list[CellState], unseen: float) -> ContestantState:
    """Returns a contestant with other cells, and the mass and centre that follow from them."""
    mass = x = y = 0.0
    for cell in cells:
        mass += (share := cell.radius * cell.radius)
        x += cell.x * share
        y += cell.y * share
    x, y = (x / mass, y / mass) if cells else (whole.x, whole.y)
    return ContestantState(
        whole.id, x, y, mass + unseen**2, cells, whole.shielded, whole.dazed, whole.gaze, unseen
    )


def _read(data: bytes, unit: float) -> Iterator[ContestantState]:
    at = 0
    while at < len(data):
        [head], at = SHORT.unpack_from(data, at), at + SHORT.size
        owner, count, x, y, gaze, unseen = head & ID_MASK, 1, 0, 0, None, 0
        if head & COUNTED:
            count, at = data[at], at + 1
        if not count:
            (x, y), at = PAIR.unpack_from(data, at), at + PAIR.size
        if head & GAZES:
            gaze, at = PAIR.unpack_from(data, at), at + PAIR.size
        if head & PARTLY_SEEN:
            [unseen], at = SHORT.unpack_from(data, at), at + SHORT.size
        layout = CELL_WITH_LONG_ID if head & LONG_IDS else CELL
        cells: dict[int, CellState] = {}
        for _ in range(count):
            number, x, y, radius, (heading, pace) = layout.unpack_from(data, at)
            at += layout.size
            x, y, radius = x * unit, y * unit, radius / RADIUS_GRAIN if radius > RADIUS_GRAIN else 1
            cruise = cmath.rect(pace % LUNGING / PACE_GRAIN, heading * math.tau / HEADINGS)
            cells[number] = SentCell(x, y, radius, x, y, owner, number, cruise, pace >= LUNGING)
        if count > MAX_PIECES or len(cells) != count or (count and max(cells) > MAX_COUNT):
            raise damaged()
        shielded, dazed = bool(head & SHIELDED), bool(head & DAZED)
        bare = ContestantState(owner, x * unit, y * unit, 0, [], shielded, dazed, gaze)
        yield with_cells(bare, list(cells.values()), unseen / RADIUS_GRAIN)
