"""A mine, prop or beast that has only moved is sent as 8 bytes, in place of its whole state."""

import struct
from math import floor
from typing import NamedTuple, TypeVar

from msgspec import structs

from eatgrow.protocol.bodies import BeastState, BodyState
from eatgrow.protocol.flaws import damaged

MOVE = struct.Struct("<HHHh")
PLACE_GRAIN, FACING_GRAIN = 3, 60  # as in a whole state, so that the two can take turns

Body = TypeVar("Body", bound=BodyState)


class Move(NamedTuple):
    key: int
    x: float
    y: float
    facing: float


def move_of(key: int, body: BodyState) -> Move:
    return Move(key, body.x, body.y, body.facing if isinstance(body, BeastState) else 0)


def moved(body: Body, move: Move) -> Body:
    body = structs.replace(body, x=move.x, y=move.y, last_x=move.x, last_y=move.y)
    return structs.replace(body, facing=move.facing) if isinstance(body, BeastState) else body


def encode_move(move: Move) -> bytes | None:
    """Returns None for one that does not fit, such as that of a beast beyond the walls."""
    x, y = floor(move.x * PLACE_GRAIN), floor(move.y * PLACE_GRAIN)
    try:
        return MOVE.pack(move.key, x, y, floor(move.facing * FACING_GRAIN))
    except struct.error:
        return None


def decode_moves(data: bytes) -> list[Move]:
    """Raises Unreadable."""
    if len(data) % MOVE.size:
        raise damaged()
    return [
        Move(key, x / PLACE_GRAIN, y / PLACE_GRAIN, facing / FACING_GRAIN)
        for key, x, y, facing in MOVE.iter_unpack(data)
    ]
