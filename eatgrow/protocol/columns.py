"""Stores records field by field, because what repeats from frame to frame then compresses away.

The layout is derived from the records' annotations, and msgspec checks their ranges as it decodes.
A field with a default may be added at the end of a record, and a type at the end of a union: older
data then still opens.
"""

import struct
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain, pairwise, repeat
from math import floor
from operator import attrgetter
from types import GenericAlias
from typing import Annotated, Any, Protocol, get_args, get_origin

from msgspec import Meta, defstruct, structs

from eatgrow.protocol.flaws import damaged
from eatgrow.rules.ranges import MAX_BODIES, BodyList, Mark, Quantized, Record, Step

FEW_NUMBERS = 4  # so few are not worth splitting into bytes


class Column(Protocol):
    """Packs any number of values of one type."""

    packed_type: Any  # what msgspec is to decode

    def pack(self, values: Iterable[Any]) -> object:
        """Returns something that msgspec can encode."""

    def unpack(self, packed: Any, count: int) -> Iterable[Any]:
        """Returns `count` values, or raises Unreadable."""


def column_of(kind: Any) -> Column:
    bare, *marks = get_args(kind) if get_origin(kind) is Annotated else [kind]
    if grain := next((mark for mark in marks if isinstance(mark, Quantized)), None):
        return Numbers(grain)
    if not _has_grain(bare):
        return Plain(kind)
    if get_origin(bare) is list:
        longest = next(mark.max_length for mark in marks if isinstance(mark, Meta))
        return Lists(column_of(get_args(bare)[0]), longest or 0)
    return UnionColumn(get_args(bare)) if get_args(bare) else RecordColumns(bare)


def split_bytes(numbers: Sequence[int], code: str, width: int) -> bytes:
    """Puts the lowest byte of every number first, and so on, as the higher ones seldom change."""
    data = struct.pack(f"<{len(numbers)}{code}", *numbers)
    size = struct.calcsize(f"<{code}")
    return b"".join([data[byte::size] for byte in range(width)])


def join_bytes(data: bytes, code: str, width: int) -> tuple[int, ...]:
    """Undoes `split_bytes`."""
    count, size = len(data) // width, struct.calcsize(f"<{code}")
    joined = bytearray(count * size)
    for byte in range(width):
        joined[byte::size] = data[byte * count : (byte + 1) * count]
    return struct.unpack(f"<{count}{code}", joined)


class Plain:
    """Values that need no rounding go to msgspec as they are."""

    def __init__(self, kind: Any) -> None:
        self.packed_type: Any = Annotated[list[kind], Meta(max_length=MAX_BODIES)]

    def pack(self, values: Iterable[Any]) -> object:
        return list(values)

    def unpack(self, packed: list[Any], count: int) -> Iterable[Any]:
        if len(packed) != count:
            raise damaged()
        return packed


class Numbers:
    """Rounded floats. One that is out of its range is brought to the nearer end of it."""

    packed_type: Any = bytes | BodyList[Step]

    def __init__(self, grain: Quantized) -> None:
        self._scale = float(grain.per_unit)
        self._least, self._most = grain.least, grain.most
        self._latest: tuple[list[float], object] = [], []  # mines seldom move between frames

    def pack(self, values: Iterable[float]) -> object:
        floats, scale, (latest, packed) = list(values), self._scale, self._latest
        if floats != latest:
            packed = numbers = [floor(value * scale) for value in floats]
            if len(numbers) > FEW_NUMBERS:
                packed = split_bytes(numbers, "i", 4).rstrip(b"\0")
            self._latest = floats, packed
        return packed

    def unpack(self, packed: bytes | Sequence[int], count: int) -> Iterable[float]:
        if isinstance(packed, bytes):
            packed = join_bytes(packed.ljust(4 * count, b"\0"), "i", 4)
        if len(packed) != count:
            raise damaged()
        scale, least, most = self._scale, self._least, self._most
        values = [number / scale for number in packed]
        if min(values) < least or max(values) > most:
            return [min(max(value, least), most) for value in values]
        return values


class Lists:
    """The length of each list, and then all their items as one column."""

    def __init__(self, items: Column, longest: int) -> None:
        self._items, self._longest = items, longest
        self._lengths = Plain(Annotated[int, Meta(ge=0, le=longest)])
        self.packed_type: Any = GenericAlias(
            tuple, (self._lengths.packed_type, items.packed_type | None)
        )

    def pack(self, values: Iterable[list[Any]]) -> object:
        lists = list(values)
        lengths = list(map(len, lists))
        if max(lengths) > self._longest:
            return self.pack(each[: self._longest] for each in lists)
        return lengths, self._items.pack(chain.from_iterable(lists)) if any(lengths) else None

    def unpack(self, packed: tuple[list[int], Any], count: int) -> Iterable[list[Any]]:
        ends = [0, *accumulate(self._lengths.unpack(packed[0], count))]
        items = list(_unpack(self._items, packed[1], ends[-1]))
        return [items[start:end] for start, end in pairwise(ends)]


class RecordColumns:
    """A column for each field of a record. Its implied fields come out as None."""

    def __init__(self, record: type[Record]) -> None:
        self._record, self._fields = record, structs.fields(record)
        sent = [field for field in self._fields if Mark.IMPLIED not in get_args(field.type)]
        self._columns = {field.name: column_of(field.type) for field in sent}
        self._packers = [(attrgetter(name), each.pack) for name, each in self._columns.items()]
        self.packed_type: Any = _array_of(self._columns.items())

    def pack(self, values: Iterable[Record]) -> object:
        records = list(values)
        return [pack(map(get, records)) for get, pack in self._packers]

    def unpack(self, packed: Any, count: int) -> Iterable[Record]:
        columns = [self._values(field, packed, count) for field in self._fields]
        return map(self._record, *columns) if columns else repeat(self._record(), count)

    def _values(self, field: structs.FieldInfo, table: Any, count: int) -> Iterable[Any]:
        if field.name not in self._columns:
            return repeat(None, count)
        if (packed := getattr(table, field.name)) is None and not field.required:
            return repeat(field.default, count)
        return _unpack(self._columns[field.name], packed, count)


class UnionColumn:
    """Records of several types: the type of each, and then a table for each type."""

    def __init__(self, records: Sequence[type[Record]]) -> None:
        self._tables = {record: RecordColumns(record) for record in records}
        self._numbers = {record: number for number, record in enumerate(records)}
        self._order = Plain(Annotated[int, Meta(ge=0, lt=len(records))])
        tables = _array_of((record.__name__, table) for record, table in self._tables.items())
        self.packed_type: Any = GenericAlias(tuple, (self._order.packed_type, tables))

    def pack(self, values: Iterable[Record]) -> object:
        order: list[int] = []
        groups: list[list[Record]] = [[] for _ in self._tables]
        for value in values:
            order.append(number := self._numbers[type(value)])
            groups[number].append(value)
        tables = zip(self._tables.values(), groups, strict=True)
        return order, [table.pack(group) if group else None for table, group in tables]

    def unpack(self, packed: tuple[list[int], Any], count: int) -> Iterable[Record]:
        order, tables = list(self._order.unpack(packed[0], count)), structs.astuple(packed[1])
        groups = [
            iter(_unpack(table, tables[number], order.count(number)))
            for number, table in enumerate(self._tables.values())
        ]
        return [next(groups[number]) for number in order]


def _unpack(column: Column, packed: Any, count: int) -> Iterable[Any]:
    if not count:
        return ()
    if packed is None or count > MAX_BODIES:
        raise damaged()
    return column.unpack(packed, count)


def _array_of(columns: Iterable[tuple[str, Column]]) -> type:
    fields = [(name, column.packed_type | None, None) for name, column in columns]
    return defstruct("Columns", fields, array_like=True)


def _has_grain(kind: Any) -> bool:
    if isinstance(kind, type) and issubclass(kind, Record):
        return any(_has_grain(field.type) for field in structs.fields(kind))
    return isinstance(kind, Quantized) or any(map(_has_grain, get_args(kind)))
