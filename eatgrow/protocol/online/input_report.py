"""What a snapshot tells a client about its controls, and about what a frame omits of its cells.

With the snapshot's frame, that is enough to run the rules' movement on from there.
"""

import math
import struct
from typing import NamedTuple

from eatgrow.protocol.flaws import damaged
from eatgrow.rules.arena.bodies import Cell, Contestant
from eatgrow.rules.arena.mines import DAZE
from eatgrow.rules.geometry import clamp
from eatgrow.rules.modes.party_rules import HANDICAPS
from eatgrow.rules.ranges import MAX_CELLS_EACH, MAX_COUNT

HEADER = struct.Struct("<IbB")  # the first three fields of a `Report`
SEAT = struct.Struct("<10B")  # the numbers of a `SeatReport`, and how many pieces follow
PIECE = struct.Struct("<ebbB")  # mass, velocity, and the steps until it may merge
LUNGE = struct.Struct("<hh")  # This follows a piece that has the bit LUNGING in its last byte.
LUNGING = 128

MASS_UNIT = 1024  # A 16-bit float of these holds any mass, and the small ones exactly.
SPEED_PARTS = 80  # A velocity is in these parts of the cell's own speed, which haste may exceed.
EVOLVE_SPEED_PARTS = 25  # Mutations and ice make a cell far faster.
CLOSING_PARTS = 32
LARGEST_HALF_FLOAT = 65504


class PieceReport(NamedTuple):
    mass: float
    pace_x: float  # its velocity, as a share of its speed
    pace_y: float
    merge_wait: int  # in steps; a longer wait than any prediction is cut short
    lunge_x: float = 0.0
    lunge_y: float = 0.0


class SeatReport(NamedTuple):
    # How many of the last steps received hold presses that have yet to act.
    splits_owed: int
    ejects_owed: int
    # The steps that are left of each cooldown and effect.
    split_wait: int
    eject_wait: int
    haste_left: int
    daze_left: int
    shield_left: int
    ids_skipped: int  # how far the latest id given out is past the highest among the pieces
    handicap: int
    pieces: list[PieceReport]  # in the order of their ids


class Report(NamedTuple):
    received: int  # the number of the newest step that has come
    played: int  # the number of the step that led to this frame; past `received` it was guessed
    closing: float  # how far the border moves in a step
    seats: list[SeatReport]


def encode_header(received: int, played: int, closing: float) -> bytes:
    closing_parts = _byte(round(closing * CLOSING_PARTS)) if closing else 0
    # After a gap, a client's numbers are far ahead until the host's next step catches up.
    return HEADER.pack(received, min(received - played, 127), closing_parts)


def encode_seat(
    player: Contestant, now: int, splits_owed: int, ejects_owed: int, is_evolve: bool = False
) -> bytes:
    """Most of these are 0 most of the time, and then cost no call."""
    cells, mined_at = player.cells, player.mined_at
    data = SEAT.pack(
        splits_owed and _byte(splits_owed),
        ejects_owed and _byte(ejects_owed),
        _byte(player.splits_from - now) if player.splits_from > now else 0,
        _byte(player.ejects_from - now) if player.ejects_from > now else 0,
        _byte(player.powers.get("speed", 0)) if player.powers else 0,
        _byte(mined_at + DAZE - now) if mined_at else 0,
        player.shield and _byte(player.shield),
        _byte(player.cells_made - cells[-1].id) if cells else 0,
        player.spec.handicap,
        len(cells),
    )
    for cell in cells:
        data += _encode_piece(cell, now, EVOLVE_SPEED_PARTS if is_evolve else SPEED_PARTS)
    return data


def decode_report(data: bytes, seats: int, is_evolve: bool = False) -> Report | None:
    """Returns None if it is for another number of seats. Raises Unreadable."""
    try:
        received, lead, closing = HEADER.unpack_from(data)
        at, reports = HEADER.size, list[SeatReport]()
        while at < len(data) and len(reports) <= seats:
            report, at = _decode_seat(data, at, EVOLVE_SPEED_PARTS if is_evolve else SPEED_PARTS)
            reports.append(report)
    except struct.error:
        raise damaged() from None
    if received > MAX_COUNT:
        raise damaged()
    if len(reports) != seats:
        return None
    return Report(received, received - lead, closing / CLOSING_PARTS, reports)


def _encode_piece(cell: Cell, now: int, speed_parts: int) -> bytes:
    parts, wait, units = speed_parts / cell.speed, cell.merges_at - now, cell.mass / MASS_UNIT
    vx, vy = round(cell.vx * parts), round(cell.vy * parts)
    if not (-127 <= vx <= 127 and -127 <= vy <= 127):  # It has just grown, and has yet to slow.
        vx, vy = (int(clamp(each, -127, 127)) for each in (vx, vy))
    lunging = LUNGING if cell.lunge_x or cell.lunge_y else 0
    wait = 0 if wait < 0 else wait if wait < LUNGING else LUNGING - 1
    data = PIECE.pack(min(units, LARGEST_HALF_FLOAT), vx, vy, wait | lunging)
    if lunging:
        lunge = (round(clamp(each, -32767, 32767)) for each in (cell.lunge_x, cell.lunge_y))
        data += LUNGE.pack(*lunge)
    return data


def _decode_seat(data: bytes, at: int, speed_parts: int) -> tuple[SeatReport, int]:
    report = SeatReport._make((*SEAT.unpack_from(data, at)[:-1], []))
    at += SEAT.size
    if (count := data[at - 1]) > MAX_CELLS_EACH or report.handicap >= len(HANDICAPS):
        raise damaged()
    for _ in range(count):
        units, vx, vy, wait = PIECE.unpack_from(data, at)
        lunge = LUNGE.unpack_from(data, at + PIECE.size) if wait & LUNGING else ()
        at += PIECE.size + (LUNGE.size if lunge else 0)
        if not 1 <= (mass := units * MASS_UNIT) < math.inf:  # NaN fails too.
            raise damaged()
        report.pieces.append(
            PieceReport(mass, vx / speed_parts, vy / speed_parts, wait % LUNGING, *lunge)
        )
    return report, at


def _byte(value: int) -> int:
    return 0 if value < 0 else 255 if value > 255 else value
