"""Checked reading of the tables in a level file."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn

from eatgrow.levels.format.quoting import character_name, quote
from eatgrow.rules.text import first_harmful

Place = tuple[str | int, ...]  # keys, and numbers of entries from 1
Fits = Callable[[str, int], bool]  # whether a text has at most so many characters


class LevelError(ValueError):
    """A mistake in a level. Its text is one line for the level's author."""

    def __init__(self, problem: str, place: Place = ()) -> None:
        super().__init__(problem)
        self.place = place


def place_name(place: Place) -> str:
    return "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in place).removeprefix(".")


class Table:
    """Each reader returns the value of a key, or raises LevelError saying what is allowed.

    A key without a default is required. A list is read as a table whose keys are 1, 2, 3...
    """

    def __init__(self, values: Mapping[Any, Any], fits: Fits, place: Place = ()) -> None:
        self._values = values
        self._fits = fits
        self._place = place

    def __contains__(self, key: str | int) -> bool:
        return key in self._values

    def has_some(self, key: str) -> bool:
        return bool(self._values.get(key))

    def refuse(self, key: str | int, problem: str) -> NoReturn:
        place = (*self._place, key)
        raise LevelError(f"{place_name(place)} {problem}", place)

    def whole(self, key: str | int, limits: tuple[int, int], default: int | None = None) -> int:
        value = self._values.get(key, default)
        allowed = f"a whole number from {limits[0]} to {limits[1]}"
        self._require(key, _is_whole(value, limits), allowed + _unquoted(value))
        return int(value)

    def wholes(self, key: str, count: int, limits: tuple[int, int]) -> list[int]:
        allowed = f"a list of {count} whole numbers from {limits[0]} to {limits[1]}"
        entries, numbers = self._list(key, count, count, allowed)
        return [entries.whole(number, limits) for number in numbers]

    def point(self, key: str, side: int) -> tuple[int, int] | None:
        """An optional place on the field."""
        if key not in self:
            return None
        x, y = self.wholes(key, 2, (0, side))
        return x, y

    def flag(self, key: str) -> bool:
        value = self._values.get(key, False)
        self._require(key, isinstance(value, bool), "true or false" + _unquoted(value))
        return bool(value)

    def choice(self, key: str | int, choices: Sequence[str], default: str | None = None) -> str:
        value = self._values.get(key, default)
        chosen = value.strip().lower() if isinstance(value, str) else ""
        self._require(key, chosen in choices, f"one of {', '.join(choices)}")
        return chosen

    def choices(self, key: str, choices: Sequence[str], most: int) -> tuple[str, ...]:
        entries, numbers = self._list(
            key, 0, most, f"a list of up to {most} of {', '.join(choices)}"
        )
        return tuple(entries.choice(number, choices) for number in numbers)

    def text(self, key: str | int, longest: int) -> str:
        value = self._values.get(key)
        self._require(key, isinstance(value, str), f"1 to {longest} characters in quotes")
        text = str(value)
        if harmful := first_harmful(text):
            self.refuse(key, f"must not hold {character_name(harmful)}, as {quote(text)} does")
        sound = bool(text.strip()) and self._fits(text, longest)
        self._require(key, sound, f"1 to {longest} characters")
        return text

    def texts(self, key: str, longest: int, most: int) -> tuple[str, ...]:
        entries, numbers = self._list(key, 0, most, f"a list of up to {most} texts")
        return tuple(entries.text(number, longest) for number in numbers)

    def table(self, key: str | int) -> "Table":
        values = self._values.get(key, {})
        header = f"[{key}]" if isinstance(key, str) else f"[[{self._place[-1]}]]"
        self._require(key, isinstance(values, dict), f"a {header} table")
        return Table(values, self._fits, (*self._place, key))

    def tables(self, key: str, most: int) -> list["Table"]:
        allowed = f"up to {most} [[{key}]] tables"
        self._require(key, isinstance(self._values.get(key, []), list), allowed)
        entries, numbers = self._list(key, 0, most, allowed)
        return [entries.table(number) for number in numbers]

    def _list(self, key: str, fewest: int, most: int, allowed: str) -> tuple["Table", range]:
        values = self._values.get(key, [])
        self._require(key, isinstance(values, list), f"{allowed}, in [square brackets]")
        if values and not fewest <= len(values) <= most:
            self.refuse(key, f"must be {allowed}, but has {len(values)}")
        self._require(key, len(values) >= fewest, allowed)
        entries = Table(dict(enumerate(values, 1)), self._fits, (*self._place, key))
        return entries, range(1, len(values) + 1)

    def _require(self, key: str | int, sound: bool, allowed: str) -> None:
        if not sound and key in self:
            self.refuse(key, f"must be {allowed}, not {quote(self._values[key])}")
        if not sound:
            self.refuse(key, f"is missing; it must be {allowed}")


def _is_whole(value: Any, limits: tuple[int, int]) -> bool:
    # A bool is an int to Python, but not here. The limits keep nan and inf from int().
    return type(value) in (int, float) and limits[0] <= value <= limits[1] and value == int(value)


def _unquoted(value: object) -> str:
    return " without quotes" if isinstance(value, str) else ""
