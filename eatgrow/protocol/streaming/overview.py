"""What the ranking and the minimap show of the contestants who are out of sight."""

import struct
from collections.abc import Iterable

from eatgrow.protocol.bodies import ContestantState
from eatgrow.protocol.flaws import damaged
from eatgrow.protocol.streaming.contestants import RADIUS_GRAIN, SHORT, TOP
from eatgrow.rules.geometry import Point, clamp

OUT, RETURNING = 0, 1  # Any other standing is a size, in tenths.
SQUARES = 256  # along a side of the field; one is about a pixel of the minimap
PLACE = struct.Struct("<HBB")


def standing_of(contestant: ContestantState, is_returning: bool) -> int:
    if contestant.cells:
        return min(TOP, int(contestant.size * RADIUS_GRAIN)) or RADIUS_GRAIN
    return RETURNING if is_returning else OUT


def size_of(standing: int) -> float:
    return 0 if standing in (OUT, RETURNING) else standing / RADIUS_GRAIN


def encode_standings(standings: list[int]) -> bytes:
    return struct.pack(f"<{len(standings)}H", *standings)


def decode_standings(data: bytes, cast_size: int) -> list[int]:
    """Raises Unreadable."""
    if len(data) != cast_size * SHORT.size:
        raise damaged()
    return list(struct.unpack(f"<{cast_size}H", data))


def encode_places(contestants: Iterable[ContestantState], side: float) -> bytes:
    def square(coordinate: float) -> int:
        return int(clamp(coordinate / side * SQUARES, 0, SQUARES - 1))

    return b"".join(PLACE.pack(each.id, square(each.x), square(each.y)) for each in contestants)


def decode_places(data: bytes, side: float, cast_size: int) -> dict[int, Point]:
    """Raises Unreadable."""
    if len(data) % PLACE.size:
        raise damaged()
    unit, rows = side / SQUARES, PLACE.iter_unpack(data)
    places = {who: Point((x + 0.5) * unit, (y + 0.5) * unit) for who, x, y in rows}
    if max(places, default=0) >= cast_size:
        raise damaged()
    return places
