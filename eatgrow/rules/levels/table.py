"""Checked reading of the tables in a level file."""

from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

LONGEST_QUOTE = 40  # characters of a wrong value that a message repeats


class LevelError(ValueError):
    """A mistake in a level. Its text is one line for the level's author."""


class Table:
    """Each reader returns the value of a key, or raises LevelError saying what is allowed.

    A key without a default is required.
    """

    def __init__(self, values: Mapping[str, Any], keys: Sequence[str], prefix: str = "") -> None:
        self._values = values
        self._prefix = prefix
        for key in values:
            if key not in keys:
                self.refuse(_quote(key), f"is not a key; the keys are {', '.join(keys)}")

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def refuse(self, key: str, problem: str) -> NoReturn:
        raise LevelError(f"{self._prefix}{key} {problem}")

    def whole(self, key: str, limits: tuple[int, int], default: int | None = None) -> int:
        value = self._values.get(key, default)
        self._require(key, _is_whole(value, limits), f"a whole number {_span(limits)}")
        return int(value)

    def wholes(self, key: str, count: int, limits: tuple[int, int]) -> list[int]:
        values = self._values.get(key, [])
        sound = _is_list(values, count, count) and all(_is_whole(v, limits) for v in values)
        self._require(key, sound, f"a list of {count} whole numbers {_span(limits)}")
        return [int(value) for value in values]

    def flag(self, key: str) -> bool:
        value = self._values.get(key, False)
        self._require(key, isinstance(value, bool), "true or false")
        return bool(value)

    def choice(self, key: str, choices: Sequence[str], default: str | None = None) -> str:
        value = self._values.get(key, default)
        self._require(key, value in choices, f"one of {', '.join(choices)}")
        return str(value)

    def choices(self, key: str, choices: Sequence[str], most: int) -> tuple[str, ...]:
        values = self._values.get(key, [])
        sound = _is_list(values, 0, most) and all(value in choices for value in values)
        self._require(key, sound, f"a list of at most {most} of {', '.join(choices)}")
        return tuple(values)

    def text(self, key: str, longest: int) -> str:
        value = self._values.get(key)
        self._require(key, _is_text(value, longest), f"1 to {longest} printable characters")
        return str(value)

    def texts(self, key: str, longest: int, most: int) -> tuple[str, ...]:
        values = self._values.get(key, [])
        sound = _is_list(values, 0, most) and all(_is_text(value, longest) for value in values)
        allowed = f"a list of at most {most} texts of 1 to {longest} printable characters"
        self._require(key, sound, allowed)
        return tuple(values)

    def table(self, key: str, keys: Sequence[str]) -> "Table":
        values = self._values.get(key, {})
        self._require(key, isinstance(values, dict), f"a [{key}] table")
        return Table(values, keys, f"{key}.")

    def tables(self, key: str, keys: Sequence[str], most: int) -> list["Table"]:
        entries = self._values.get(key, [])
        sound = _is_list(entries, 0, most) and all(isinstance(each, dict) for each in entries)
        self._require(key, sound, f"at most {most} [[{key}]] tables")
        return [Table(each, keys, f"{key}[{number}].") for number, each in enumerate(entries, 1)]

    def _require(self, key: str, sound: bool, allowed: str) -> None:
        if not sound and key in self:
            self.refuse(key, f"must be {allowed}, not {_quote(self._values[key])}")
        if not sound:
            self.refuse(key, f"is missing; it must be {allowed}")


def _is_whole(value: Any, limits: tuple[int, int]) -> bool:
    # A bool is an int to Python, but not here. The limits keep nan and inf from int().
    return type(value) in (int, float) and limits[0] <= value <= limits[1] and value == int(value)


def _is_list(value: object, fewest: int, most: int) -> bool:
    return isinstance(value, list) and fewest <= len(value) <= most


def _is_text(value: object, longest: int) -> bool:
    if not isinstance(value, str):
        return False
    return bool(value.strip()) and len(value) <= longest and value.isprintable()


def _span(limits: tuple[int, int]) -> str:
    return f"from {limits[0]} to {limits[1]}"


def _quote(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else repr(value)
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."
