"""Sends records one at a time, so that each is encoded once however many computers receive it.

A row is a list of a record's fields, with its floats rounded to whole numbers. As in `columns.py`,
the layout is derived from the annotations, and msgspec checks the ranges as it decodes.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, reduce
from math import floor
from operator import or_
from types import GenericAlias, NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, cast, get_args, get_origin

from msgspec import NODEFAULT, Meta, Raw, defstruct, msgpack, structs

from eatgrow.protocol.blocks import parse
from eatgrow.rules.geometry import clamp
from eatgrow.rules.ranges import Mark, Quantized, Record

Value = TypeVar("Value")


class Layout(NamedTuple):
    sent_type: Any  # what msgspec is to decode
    pack: Callable[[Any], Any] | None = None  # None for a value that is sent as it is
    unpack: Callable[[Any], Any] | None = None


def encoder_of(kind: Any) -> Callable[[Any], Any]:
    """Returns a function that encodes a value, which may then stand for it in a larger message."""
    pack = layout_of(kind).pack
    return lambda value: Raw(msgpack.encode(pack(value) if pack else value))


def decode(data: bytes, kind: type[Value]) -> Value:
    """Raises Unreadable."""
    sent_type, _, unpack = layout_of(cast(Hashable, kind))
    sent: Value = parse(data, sent_type)
    return unpack(sent) if unpack else sent


@cache
def layout_of(kind: Any) -> Layout:
    bare, *marks = get_args(kind) if get_origin(kind) is Annotated else [kind]
    if grain := next((mark for mark in marks if isinstance(mark, Quantized)), None):
        return _rounded(grain)
    if _is_record(bare):
        return _row(bare, tag=None)
    parts = get_args(bare)
    if get_origin(bare) is list and layout_of(parts[0]).pack:
        return _list_of(layout_of(parts[0]), marks)
    if get_origin(bare) in (Union, UnionType) and _is_record(parts[0]):
        return _one_of(parts)
    return Layout(kind)


def _is_record(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Record)


def _rounded(grain: Quantized) -> Layout:
    scale, least, most = grain
    return Layout(
        Annotated[int, Meta(ge=round(least * scale), le=round(most * scale))],
        lambda value: floor(clamp(value, least, most) * scale),
        lambda number: number / scale,
    )


def _list_of(item: Layout, limits: Sequence[object]) -> Layout:
    pack, unpack = item.pack, item.unpack
    assert pack and unpack
    return Layout(
        Annotated[(GenericAlias(list, item.sent_type), *limits)],
        lambda values: list(map(pack, values)),
        lambda rows: list(map(unpack, rows)),
    )


def _one_of(kinds: Sequence[Any]) -> Layout:
    """A row begins with its record's place in the union, unless it is the only record there."""
    records = [kind for kind in kinds if kind is not NoneType]
    rows = {each: _row(each, n if records[1:] else None) for n, each in enumerate(records)}
    if NoneType in kinds:
        rows[NoneType] = Layout(NoneType, lambda _: None, lambda _: None)
    packers: dict[type, Any] = {kind: row.pack for kind, row in rows.items()}
    unpackers: dict[type, Any] = {row.sent_type: row.unpack for row in rows.values()}
    return Layout(
        reduce(or_, unpackers),
        lambda value: packers[type(value)](value),
        lambda row: unpackers[type(row)](row),
    )


def _default_of(field: structs.FieldInfo) -> Any:
    return field.default_factory() if field.default is NODEFAULT else field.default


def _row(record: Any, tag: int | None) -> Layout:
    """Implied fields are left out and come back as None. So are defaults at the end left out."""
    fields = structs.fields(record)
    implied = [n for n, field in enumerate(fields) if Mark.IMPLIED in get_args(field.type)]
    sent = [(field, layout_of(field.type)) for n, field in enumerate(fields) if n not in implied]
    packers = [(field.name, layout.pack) for field, layout in sent]
    unpackers = [(n, layout.unpack) for n, (_, layout) in enumerate(sent) if layout.unpack]
    optional = [(_default_of(field), layout.pack) for field, layout in sent if not field.required]
    defaults = [to(default) if to else default for default, to in optional]
    required = len(sent) - len(defaults)
    columns: list[Any] = [(field.name, layout.sent_type) for field, layout in sent]
    columns[required:] = [(*pair, d) for pair, d in zip(columns[required:], defaults, strict=True)]

    def pack(value: Record) -> list[Any]:
        row = [to(getattr(value, name)) if to else getattr(value, name) for name, to in packers]
        while len(row) > required and row[-1] == defaults[len(row) - required - 1]:
            row.pop()
        return row if tag is None else [tag, *row]

    def unpack(row: Any) -> Any:
        values = list(structs.astuple(row))
        for n, convert in unpackers:
            values[n] = convert(values[n])
        for n in implied:
            values.insert(n, None)
        return record(*values)

    return Layout(defstruct("Row", columns, array_like=True, tag=tag, gc=False), pack, unpack)
