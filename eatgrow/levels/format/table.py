"""Reads one table of a level file, and checks each value against its key."""

from collections.abc import Callable
from typing import Any, NoReturn

from eatgrow.levels.errors import Code, LevelError, Place, Problem
from eatgrow.levels.format.keys import HEADERS, entry_of, key_at
from eatgrow.levels.format.kinds import (
    REQUIRED,
    Choice,
    Context,
    Flag,
    Key,
    ListOf,
    Number,
    Section,
    Text,
    Values,
    as_choice,
    is_whole,
)
from eatgrow.rules.text import first_harmful

Fits = Callable[[str, int], bool]  # whether a text has at most so many characters


class Table:
    """`table[name]` returns a checked value or the key's default, or raises LevelError.

    A value is checked when it is read, so read `goal` and `side` before what depends on them.
    A list comes back as a tuple, and an inner table as another Table.
    """

    def __init__(self, level: Values, values: Values, fits: Fits, place: Place = ()) -> None:
        self.values = values
        self._context = Context(level, values)
        self._fits = fits
        self._place = place

    def __contains__(self, name: str) -> bool:
        return name in self.values

    def __getitem__(self, name: str) -> Any:
        key = key_at(place := (*self._place, name))
        if name in self or isinstance(key, Section):
            return self._checked(key, place, self.values.get(name, {}))
        if key.default is REQUIRED:
            self.refuse_missing(name)
        return self._context.resolve(key.default)

    def refuse(self, name: str, code: Code, **values: object) -> NoReturn:
        raise LevelError(Problem(code, **values), (*self._place, name))

    def refuse_missing(self, name: str) -> NoReturn:
        place = (*self._place, name)
        self.refuse(name, Code.MISSING, allowed=self._allowed(key_at(place), place))

    def _checked(self, key: Key, place: Place, value: Any) -> Any:
        code = Code.WRONG_VALUE
        match key, value:
            case Number(), _ if is_whole(value, self._context.resolve(key.limits)):
                return int(value)
            case Flag(), bool():
                return value
            case Choice(), _ if as_choice(value) in key.choices:
                return as_choice(value)
            case Text(), str():
                return self._checked_text(key, place, value)
            case Section(), dict():
                return Table(self._context.level, value, self._fits, place)
            case ListOf(), list() if key.fewest <= len(value) <= key.most:
                entries = enumerate(value, 1)
                return tuple(self._checked(key.entry, (*place, n), each) for n, each in entries)
            case ListOf(), list():
                code = Code.WRONG_LENGTH if value else code
            case ListOf(), _ if not isinstance(key.entry, Section):
                code = Code.NOT_A_LIST
            case Number() | Flag(), str():
                code = Code.IN_QUOTES
        length = len(value) if isinstance(value, list) else None
        problem = Problem(code, allowed=self._allowed(key, place), value=value, length=length)
        raise LevelError(problem, place)

    def _checked_text(self, key: Text, place: Place, text: str) -> str:
        if found := first_harmful(text):
            raise LevelError(Problem(Code.HARMFUL_TEXT, found=found, value=text), place)
        if not (text.strip() and self._fits(text, key.longest)):
            allowed = Problem(Code.A_TEXT, longest=key.longest)
            raise LevelError(Problem(Code.WRONG_VALUE, allowed=allowed, value=text), place)
        return text

    def _allowed(self, key: Key, place: Place) -> Problem:
        most = key.most if isinstance(key, ListOf) else None
        match entry_of(key):
            case Number(limits):
                low, high = self._context.resolve(limits)
                return Problem(
                    Code.NUMBERS if most else Code.A_NUMBER, most=most, low=low, high=high
                )
            case Choice(choices):
                return Problem(Code.CHOICES if most else Code.A_CHOICE, most=most, choices=choices)
            case Text(longest):
                return Problem(
                    Code.TEXTS if most else Code.A_QUOTED_TEXT, most=most, longest=longest
                )
            case Section():
                header = HEADERS[str(place[0])]
                return Problem(Code.TABLES if most else Code.A_TABLE, most=most, header=header)
        return Problem(Code.A_FLAG)
