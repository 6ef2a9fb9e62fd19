"""Finds keys that are misspelt, or that stand in the wrong part of a level file."""

from collections.abc import Iterator
from difflib import get_close_matches

from eatgrow.levels.errors import Code, KeyPath, LevelError, Mistake
from eatgrow.levels.format.keys import HEADERS, LEVEL, SECTIONS, TOP, section_of
from eatgrow.levels.format.kinds import ListOf, Values


def check_keys(values: Values) -> None:
    """Raises LevelError. It runs first, or a key in the wrong place would be called missing."""
    for name, header in HEADERS.items():
        if isinstance(values.get(name), dict if isinstance(LEVEL[name], ListOf) else list):
            raise LevelError(Mistake(Code.WRONG_BRACKETS, name=name, header=header), (name,))
    for place, table in _tables(values):
        section = str(place[0]) if place else TOP
        for name in table:
            if name not in SECTIONS[section]:
                raise LevelError(_stray(name, section, place), (*place, name))
    for place, table in _tables(values):
        if "name" in table and "name" not in values:
            raise LevelError(Mistake(Code.NAME_BELOW_TABLE), (*place, "name"))


def _tables(values: Values) -> Iterator[tuple[KeyPath, Values]]:
    yield (), values
    for name in HEADERS:
        value = values.get(name)
        if isinstance(value, dict):
            yield (name,), value
        elif isinstance(value, list):
            yield from (((name, n), t) for n, t in enumerate(value, 1) if isinstance(t, dict))


def _stray(name: str, section: str, table: KeyPath) -> Mistake:
    home, keys = section_of(name), list(SECTIONS[section])
    alike = get_close_matches(name.lower(), keys, 1, cutoff=0.7)
    guess = HEADERS.get(alike[0], alike[0]) if alike else None
    if home == TOP:
        return Mistake(Code.BELONGS_AT_TOP, name=name, header=HEADERS[section])
    if home:
        mistake = Mistake(Code.BELONGS_IN_TABLE, name=name, header=HEADERS[home])
        return Mistake(Code.WITH_ALTERNATIVE, mistake=mistake, guess=guess) if guess else mistake
    if guess:
        code = Code.MISSPELT_KEY_IN_TABLE if table else Code.MISSPELT_KEY
        return Mistake(code, name=name, table=table, guess=guess)
    code = Code.UNKNOWN_KEY_IN_TABLE if table else Code.UNKNOWN_KEY
    return Mistake(code, name=name, table=table, keys=keys)
