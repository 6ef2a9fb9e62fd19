"""What a saved field may hold. A check returns the value to use, or raises Invalid."""

from collections.abc import Callable
from datetime import date
from typing import Any

from eatgrow.characters import first_characters
from eatgrow.rules.text import without_harm

Check = Callable[[Any], Any]
LONGEST_NAME = 12  # characters, as a reader counts them
MOST_CODE_POINTS = 200  # in a name; one character can carry any number of accents


class Invalid(ValueError):
    def __init__(self, salvage: object = None) -> None:
        self.salvage = salvage  # the sound entries of a list or table


def whole(low: int, high: int) -> Check:
    def check(value: Any) -> int:
        # Some editors write 5 as 5.0. A bool is an int to Python, but not here.
        if type(value) not in (int, float) or not low <= value <= high or value != int(value):
            raise Invalid
        return int(value)

    return check


def one_of(*choices: object) -> Check:
    def check(value: Any) -> Any:
        if not any(type(value) is type(choice) and value == choice for choice in choices):
            raise Invalid
        return value

    return check


flag = one_of(True, False)


def optional(check: Check) -> Check:
    return lambda value: None if value is None else check(value)


def moment(value: Any) -> float:
    if type(value) not in (int, float) or not -1e12 < value < 1e12:
        raise Invalid
    return float(value)


def text(value: Any) -> str:
    if not isinstance(value, str) or len(value) > 100 or not value.isprintable():
        raise Invalid
    return value


def player_name(value: Any) -> str:
    if not isinstance(value, str) or value != fitted_name(value):
        raise Invalid
    return value


def fitted_name(typed: str, longest: int = LONGEST_NAME) -> str:
    return first_characters(without_harm(typed[:MOST_CODE_POINTS]), longest)


def iso_date(value: Any) -> str:
    try:
        return date.fromisoformat(text(value)).isoformat()
    except ValueError:
        raise Invalid from None


def list_of(entry: Check) -> Check:
    def check(value: Any) -> list[Any]:
        if not isinstance(value, list):
            raise Invalid
        try:
            return list(table_of(int, entry)(dict(enumerate(value))).values())
        except Invalid as error:
            assert isinstance(error.salvage, dict)
            raise Invalid(list(error.salvage.values())) from None

    return check


def record(**fields: Check) -> Check:
    """A table with these keys. Any others are kept as they are."""

    def check(value: Any) -> dict[str, Any]:
        if not isinstance(value, dict) or fields.keys() - value.keys():
            raise Invalid
        return value | {name: field(value[name]) for name, field in fields.items()}

    return check


def table_of(key: Check, entry: Check) -> Check:
    def check(value: Any) -> dict[Any, Any]:
        if not isinstance(value, dict):
            raise Invalid
        sound = {}
        for name, item in value.items():
            try:
                sound[key(name)] = entry(item)
            except Invalid:
                continue
        if len(sound) < len(value):
            raise Invalid(sound)
        return sound

    return check
