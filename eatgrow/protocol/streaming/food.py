"""Resting food is sent as changes to the blocks in view, and flying food once, as it sets off.

A run of food is 16 bits for its block and its `Action`, and then 3 bytes for each food.
"""

import struct
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from eatgrow.protocol.flaws import damaged
from eatgrow.protocol.packed_food import BLOCK_SHIFT
from eatgrow.protocol.streaming.contestants import RADIUS_GRAIN, SHORT, TOP, to_short
from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.geometry import clamp
from eatgrow.rules.ranges import HUES

ACTION_SHIFT = 14
# A food has 18 bits for its place in the block and 4 for its hue, and then these two.
HAS_RADIUS, IS_LAST = 1 << 22, 1 << 23

FLIGHT = struct.Struct("<HHHhhH")
FASTEST = 30_000
LARGEST_FLYING = 400


class Action(IntEnum):
    COME = 0
    GONE = 1
    FORGET = 2  # the whole block is out of view, and no food follows


class Run(NamedTuple):
    action: Action
    block: int
    foods: list[int]  # packed


class Flight(NamedTuple):
    """Thrown food slows by a fixed rule, so the receiver works out the rest of its way."""

    key: int
    x: float
    y: float
    vx: float
    vy: float
    radius: float
    hue: int


def encode_run(action: Action, block: int, foods: Sequence[int] = ()) -> bytes:
    if not foods and action is not Action.FORGET:
        return b""
    parts = [SHORT.pack(action << ACTION_SHIFT | block)]
    for number, food in enumerate(foods, 1):
        bits = (food >> 13 & 0x3FFFF) << 4 | food & 15 | (number == len(foods)) * IS_LAST
        if (radius := food >> 4 & 511) == PELLET_RADIUS:
            parts.append(bits.to_bytes(3))
        else:
            parts += (bits | HAS_RADIUS).to_bytes(3), SHORT.pack(radius)
    return b"".join(parts)


def decode_runs(data: bytes) -> list[Run]:
    """Raises Unreadable."""
    try:
        return list(_read_runs(data))
    except (struct.error, ValueError):
        raise damaged() from None


def encode_flight(key: int, food: Food, side: float) -> bytes:
    x, y = to_short(food.x * TOP / side), to_short(food.y * TOP / side)
    vx, vy = (round(clamp(speed, -FASTEST, FASTEST)) for speed in (food.vx, food.vy))
    radius = round(min(food.radius, LARGEST_FLYING) * RADIUS_GRAIN)
    return FLIGHT.pack(key, x, y, vx, vy, radius << 4 | food.hue)


def decode_flights(data: bytes, side: float) -> list[Flight]:
    """Raises Unreadable."""
    if len(data) % FLIGHT.size:
        raise damaged()
    flights, unit = [], side / TOP
    for key, x, y, vx, vy, look in FLIGHT.iter_unpack(data):
        radius = clamp((look >> 4) / RADIUS_GRAIN, 1, LARGEST_FLYING)
        flights.append(Flight(key, x * unit, y * unit, vx, vy, radius, (look & 15) % HUES))
    return flights


def _read_runs(data: bytes) -> Iterator[Run]:
    at = 0
    while at < len(data):
        [head], at = SHORT.unpack_from(data, at), at + SHORT.size
        action, block = divmod(head, 1 << ACTION_SHIFT)
        run, is_last = Run(Action(action), block, []), action == Action.FORGET
        while not is_last:
            bits, at, radius = int.from_bytes(data[at : at + 3]), at + 3, PELLET_RADIUS
            if at > len(data):
                raise damaged()
            if bits & HAS_RADIUS:
                [radius], at = SHORT.unpack_from(data, at), at + SHORT.size
            place = (bits >> 4 & 0x3FFFF) << 13
            run.foods.append(block << BLOCK_SHIFT | place | (radius & 511) << 4 | bits & 15)
            is_last = bool(bits & IS_LAST)
        yield run
