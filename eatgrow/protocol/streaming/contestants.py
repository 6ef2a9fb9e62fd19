"""Contestants are most of what is sent, so they are packed by hand: 9 bytes for one with one cell.

Each has 16 bits for its id and flags, then whatever the flags announce, then its cells.
"""

import struct
from collections.abc import Iterator

from eatgrow.protocol.bodies import CellState, ContestantState
from eatgrow.protocol.flaws import damaged
from eatgrow.rules.arena.movement import MAX_PIECES
from eatgrow.rules.ranges import MAX_COUNT

ID_MASK = 511
SHIELDED, DAZED, GAZES, PARTLY_SEEN, LONG_IDS, COUNTED = (512 << bit for bit in range(6))
TOP = 0xFFFF  # A coordinate is a share of the field's side, from 0 to this.
RADIUS_GRAIN = 10

SHORT, PAIR = struct.Struct("<H"), struct.Struct("<HH")
CELL, CELL_WITH_LONG_ID = struct.Struct("<BHHH"), struct.Struct("<IHHH")


def to_short(value: float) -> int:
    return 0 if value < 0 else TOP if value > TOP else int(value + 0.5)


def encode_contestant(each: ContestantState, side: float, with_gaze: bool) -> bytes:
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
        # A radius is rounded down, as the ranking's sizes are.
        extras += layout.pack(cell.id, x, y, min(TOP, int(cell.radius * RADIUS_GRAIN)))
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
        layout, cells = CELL_WITH_LONG_ID if head & LONG_IDS else CELL, {}
        for _ in range(count):
            (number, x, y, radius), at = layout.unpack_from(data, at), at + layout.size
            x, y, radius = x * unit, y * unit, max(1, radius / RADIUS_GRAIN)
            cells[number] = CellState(x, y, radius, x, y, owner, number)
        if count > MAX_PIECES or len(cells) != count or max(cells, default=0) > MAX_COUNT:
            raise damaged()
        shielded, dazed = bool(head & SHIELDED), bool(head & DAZED)
        bare = ContestantState(owner, x * unit, y * unit, 0, [], shielded, dazed, gaze)
        yield with_cells(bare, list(cells.values()), unseen / RADIUS_GRAIN)
