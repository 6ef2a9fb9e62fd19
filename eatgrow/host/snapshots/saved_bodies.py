"""Reads the bodies and contestants of a snapshot, and checks the range of each field.

msgspec would make such a dataclass without calling it, which a compiled class does not survive.
So it reads a record with the same fields, and the class is called with those.
"""

from dataclasses import MISSING, fields
from functools import cache
from typing import Any, TypeVar, cast, get_type_hints

from msgspec import Raw, Struct, convert, defstruct, field, structs
from msgspec.msgpack import decode

from eatgrow.host.snapshots.snapshot_format import Body, SavedArena, SavedClassic
from eatgrow.rules.arena.beasts import Beast, Hazard
from eatgrow.rules.arena.bodies import Cell, Contestant, Food, Mine, Prop
from eatgrow.rules.classic import ClassicFood, FixedMine
from eatgrow.rules.geometry import Circle

Kind = TypeVar("Kind")


def read_arena(state: Raw) -> SavedArena:
    saved = decode(state, type=SavedArena)
    saved.roster = _read_all(Contestant, saved.roster)
    saved.flying_food = _read_all(Food, saved.flying_food)
    saved.mines = _read_all(Mine, saved.mines)
    saved.props = _read_all(Prop, saved.props)
    saved.beasts = _read_all(Beast, saved.beasts)
    saved.hazards = _read_all(Hazard, saved.hazards)
    if index := saved.spatial_index:
        index.gone_cells = [(owner, read_body(Cell, cell)) for owner, cell in index.gone_cells]
        index.gone_mines = _read_all(Mine, index.gone_mines)
    return saved


def read_classic(state: Raw) -> SavedClassic:
    saved = decode(state, type=SavedClassic)
    saved.player = read_body(Circle, saved.player)
    saved.food = _read_all(ClassicFood, saved.food)
    saved.mines = _read_all(FixedMine, saved.mines)
    return saved


def read_body(kind: type[Kind], saved: Body) -> Kind:
    values = structs.asdict(convert(saved, record_of(cast(type, kind))))
    if kind is Contestant:
        values["cells"] = _read_all(Cell, values["cells"])
    return kind(**values)


def _read_all(kind: type[Kind], saved: list[Body]) -> list[Kind]:
    return [read_body(kind, each) for each in saved]


@cache
def record_of(kind: type) -> type[Struct]:
    hints = get_type_hints(kind, include_extras=True) | {"cells": list[Body]}
    rows: list[tuple[str, Any, Any]] = []
    for each in fields(kind):
        if each.default_factory is not MISSING:
            default = field(default_factory=each.default_factory)
        else:
            default = field() if each.default is MISSING else field(default=each.default)
        rows.append((each.name, hints[each.name], default))
    return defstruct(kind.__name__, rows, kw_only=True)
