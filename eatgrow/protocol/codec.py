"""Turns updates into packets of bytes and back, for a replay."""

from typing import Annotated, Any

from msgspec import Meta, Raw, Struct, msgpack
from msgspec.structs import force_setattr, replace

from eatgrow.protocol.blocks import parse
from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.columns import column_of, join_bytes, split_bytes
from eatgrow.protocol.cross_checks import check_scene, check_update
from eatgrow.protocol.flaws import damaged
from eatgrow.protocol.frame import Field, Frame
from eatgrow.protocol.packed_food import BITS, Foods
from eatgrow.protocol.update import FoodChange, Update
from eatgrow.rules.events import Event
from eatgrow.rules.ranges import MAX_CAST, MAX_FOOD, BodyList, ExactCoordinate
from eatgrow.rules.text import strip_unsafe

FOOD_BYTES = 6
UPDATES = column_of(Update)
EVENTS = column_of(BodyList[Event])


class FieldAndCast(Struct, array_like=True):
    """The part of a frame that seldom changes."""

    field: Field
    cast: Annotated[tuple[Identity, ...], Meta(max_length=MAX_CAST)]

    def checked(self) -> "FieldAndCast":
        """Returns it with names that are safe to show. Raises Unreadable."""
        check_scene(self.field, self.cast)
        cast = (replace(each, name=strip_unsafe(each.name)) for each in self.cast)
        return FieldAndCast(self.field, tuple(cast))


class Packet(Struct, array_like=True):
    field_and_cast: Raw  # nil, unless it has changed or this is a keyframe
    food_change: tuple[Foods, Foods] | None  # what has gone and come, unless the stream starts here
    all_food: Annotated[bytes, Meta(max_length=MAX_FOOD * FOOD_BYTES)] | None  # in a keyframe
    # Any other contestant's position follows from its cells.
    positions_without_cells: BodyList[tuple[ExactCoordinate, ExactCoordinate]]
    columns: Raw


NIL = Raw(msgpack.encode(None))


class Encoder:
    """Encodes one listener's stream, whose first update must list all the food."""

    def __init__(self) -> None:
        self._cast: tuple[Identity, ...] | None = None
        self._field_and_cast = NIL

    def encode(self, update: Update, all_food: list[int] | None = None) -> bytes:
        """Returns a packet. With `all_food`, as it is after the update, it is a keyframe."""
        frame, food = update.frame, update.food
        if food.is_keyframe:
            all_food = food.come
        if cast_changed := frame.cast is not self._cast:
            self._cast = frame.cast
            self._field_and_cast = Raw(msgpack.encode(FieldAndCast(frame.field, frame.cast)))
        packet = Packet(
            self._field_and_cast if cast_changed or all_food is not None else NIL,
            None if food.is_keyframe else (food.gone, food.come),
            None if all_food is None else split_bytes(all_food, "Q", FOOD_BYTES),
            [(each.x, each.y) for each in frame.contestants if not each.cells],
            Raw(msgpack.encode(UPDATES.pack([update]))),
        )
        return msgpack.encode(packet)


class Decoder:
    """Decodes an untrusted stream. Each method raises Unreadable for an invalid packet."""

    def __init__(self) -> None:
        self._field_and_cast: FieldAndCast | None = None
        self._field_and_cast_bytes = NIL

    def skip(self, data: bytes | Raw) -> FoodChange:
        """Reads only what later packets build on, which is far quicker."""
        return self._read_cast_and_food(parse(data, Packet), wants_keyframe=True)

    def decode(self, data: bytes | Raw, before: Frame | None) -> Update:
        """Returns a packet's update. The bodies' last positions come from the frame `before`."""
        packet = parse(data, Packet)
        food = self._read_cast_and_food(packet, wants_keyframe=before is None)
        [update] = UPDATES.unpack(parse(packet.columns, UPDATES.packed_type), 1)
        waiting = [each for each in update.frame.contestants if not each.cells]
        if self._field_and_cast is None or len(waiting) != len(packet.positions_without_cells):
            raise damaged()
        for contestant, (x, y) in zip(waiting, packet.positions_without_cells, strict=True):
            force_setattr(contestant, "x", x)
            force_setattr(contestant, "y", y)
        frame = replace(
            update.frame, field=self._field_and_cast.field, cast=self._field_and_cast.cast
        )
        return fill_implied_in_place(Update(frame, update.events, food), before)

    def _read_cast_and_food(self, packet: Packet, wants_keyframe: bool) -> FoodChange:
        if packet.field_and_cast not in (NIL, self._field_and_cast_bytes):
            self._field_and_cast = parse(packet.field_and_cast, FieldAndCast).checked()
            self._field_and_cast_bytes = packet.field_and_cast.copy()
        if packet.food_change and not (wants_keyframe and packet.all_food is not None):
            return FoodChange(*packet.food_change)
        all_food = list(join_bytes(packet.all_food or b"", "Q", FOOD_BYTES))
        if max(all_food, default=0) >> BITS:
            raise damaged()
        return FoodChange([], all_food, is_keyframe=True)


def encode_events(events: list[Event]) -> bytes:
    return msgpack.encode(EVENTS.pack([events]))


def decode_events(data: bytes) -> list[Event]:
    """Raises Unreadable."""
    [events] = EVENTS.unpack(parse(data, EVENTS.packed_type), 1)
    return list(events)


def fill_implied_in_place(update: Update, before: Frame | None) -> Update:
    """Checks an update, and fills in its implied fields.

    It changes frozen records, which is safe only before the update is shared.
    """
    check_update(update)
    frame = update.frame
    if before is None or _scale(before) != _scale(frame):  # a new scale moves everything at once
        before = replace(frame, contestants=[], mines=[], props=[], beasts=[])
    _complete_contestants(frame, before)
    _set_last_positions(frame.mines, before.mines)
    _set_last_positions(frame.beasts, before.beasts)
    for kind in {prop.kind for prop in frame.props}:  # A prop is matched by its kind and its id.
        now, then = ([p for p in each.props if p.kind == kind] for each in (frame, before))
        _set_last_positions(now, then)
    steps = frame.age - before.age
    for food in frame.flying_food:
        force_setattr(food, "last_x", food.x - (food.x - food.last_x) * steps)
        force_setattr(food, "last_y", food.y - (food.y - food.last_y) * steps)
    return update


def _complete_contestants(frame: Frame, before: Frame) -> None:
    """Fills in ids, masses, centres and last positions. It is a hot path, so it makes few calls."""
    put, earlier = force_setattr, before.contestants
    for number, contestant in enumerate(frame.contestants):
        same = number < len(earlier) and (
            frame.cast is before.cast
            or frame.cast[number].generation == before.cast[number].generation
        )
        old_cells = earlier[number].cells if same else ()
        mass = x = y = 0.0
        for cell in contestant.cells:
            last = cell
            for old in old_cells:
                if old.id == cell.id:
                    last = old
            put(cell, "owner", number)
            put(cell, "last_x", last.x)
            put(cell, "last_y", last.y)
            mass += (share := cell.radius * cell.radius)
            x += cell.x * share
            y += cell.y * share
        put(contestant, "id", number)
        put(contestant, "mass", mass or contestant.unseen_size**2)
        if mass:
            put(contestant, "x", x / mass)
            put(contestant, "y", y / mass)


def _set_last_positions(bodies: list[Any], earlier: list[Any]) -> None:
    by_id = {body.id: body for body in earlier}
    for body in bodies:
        last = by_id.get(body.id, body)
        force_setattr(body, "last_x", last.x)
        force_setattr(body, "last_y", last.y)


def _scale(frame: Frame) -> int | None:
    return frame.journey.scale if frame.journey else None
