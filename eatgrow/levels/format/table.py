"""Reads one table of a level file, and checks each value against its key."""

from collections.abc import Callable
from typing import Any, NoReturn

from eatgrow.levels.errors import Code, KeyPath, LevelError, Mistake
from eatgrow.levels.format.keys import HEADERS, entry_of, key_at
from eatgrow.levels.format.kinds import (
    REQUIRED,
    Choice,
    Flag,
    Key,
    KeyContext,
    ListOf,
    Number,
    Section,
    Text,
    Values,
    as_choice,
    is_whole,
)
from eatgrow.rules.text import first_unsafe

Fits = Callable[[str, int], bool]  # whether a text has at most so many characters


class TableReader:
    """`table[name]` returns a checked value or the key's default, or raises LevelError.

    A value is checked when it is read, so read `goal` and `side` before what depends on them.
    A list comes back as a tuple, and an inner table as another TableReader.
    """

    def __init__(self, level: Values, values: Values, fits: Fits, place: KeyPath = ()) -> None:
        self.values = values
        self._context = KeyContext(level, values)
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
        raise LevelError(Mistake(code, **values), (*self._place, name))

    def refuse_missing(self, name: str) -> NoReturn:
        place = (*self._place, name)
        self.refuse(name, Code.MISSING, allowed=self._allowed(key_at(place), place))

    def _checked(self, key: Key, place: KeyPath, value: Any) -> Any:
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
                return TableReader(self._context.level, value, self._fits, place)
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
        mistake = Mistake(code, allowed=self._allowed(key, place), value=value, length=length)
        raise LevelError(mistake, place)

    def _checked_text(self, key: Text, place: KeyPath, text: str) -> str:
        if found := first_unsafe(text):
            raise LevelError(Mistake(Code.HARMFUL_TEXT, found=found, value=text), place)
        if not (text.strip() and self._fits(text, key.longest)):
            allowed = Mistake(Code.A_TEXT, longest=key.longest)
            raise LevelError(Mistake(Code.WRONG_VALUE, allowed=allowed, value=text), place)
        return text

    def _allowed(self, key: Key, place: KeyPath) -> Mistake:
        most = key.most if isinstance(key, ListOf) else None
        match entry_of(key):
            case Number(limits):
                low, high = self._context.resolve(limits)
                return Mistake(
                    Code.NUMBERS if most else Code.A_NUMBER, most=most, low=low, high=high
                )
            case Choice(choices):
                return Mistake(Code.CHOICES if most else Code.A_CHOICE, most=most, choices=choices)
            case Text(longest):
                return Mistake(
                    Code.TEXTS if most else Code.A_QUOTED_TEXT, most=most, longest=longest
                )
            case Section():
                header = HEADERS[str(place[0])]
                return Mistake(Code.TABLES if most else Code.A_TABLE, most=most, header=header)
        return Mistake(Code.A_FLAG)
