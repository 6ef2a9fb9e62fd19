"""Checks a value from the profile's file against the type of its field.

msgspec checks types and ranges. This adds what a file that people edit needs: a list or table with
one bad entry keeps its other entries, and a type may carry rules that msgspec cannot express.
"""

from collections.abc import Callable
from datetime import date
from typing import Annotated, Any, Literal, get_args, get_origin

from msgspec import Meta, ValidationError, convert

from eatgrow.characters import first_characters
from eatgrow.rules.text import LONGEST_NAME, strip_unsafe

MAX_AMOUNT = 10**24  # the largest count of coins, or of anything else
MAX_CODE_POINTS = 200  # in a name; one character can carry any number of accents

# A check returns the value to use, or raises ValueError. One in an `Annotated` runs after msgspec.
Check = Callable[[Any], Any]


class Invalid(ValueError):
    def __init__(self, salvage: object = None) -> None:
        self.salvage = salvage  # the valid entries of a list or table


def check_for(kind: Any) -> Check:
    """Returns the check for a type. It raises only Invalid."""
    if get_origin(kind) is dict:
        return _table_check(*map(check_for, get_args(kind)))
    if get_origin(kind) is list:
        return _list_check(*map(check_for, get_args(kind)))
    if type(None) in get_args(kind):
        check = check_for(get_args(kind)[0])
        return lambda value: None if value is None else check(value)
    return _value_check(kind)


def _value_check(kind: Any) -> Check:
    base, *extras = get_args(kind) if get_origin(kind) is Annotated else [kind]
    rules = [each for each in extras if not isinstance(each, Meta)]
    if rules == extras:
        kind = base  # msgspec is several times faster with a plain type
    is_choice = get_origin(kind) is Literal

    def check(value: Any) -> Any:
        if type(value) is float and value.is_integer() and not is_choice:
            value = int(value)  # some editors write 5 as 5.0
        try:
            value = convert(value, kind)
            for rule in rules:
                value = rule(value)
        except (ValidationError, ValueError):
            raise Invalid from None
        return value

    return check


def _list_check(check_entry: Check) -> Check:
    def check(value: Any) -> list[Any]:
        if not isinstance(value, list):
            raise Invalid
        valid = []
        for entry in value:
            try:
                valid.append(check_entry(entry))
            except Invalid:
                continue
        if len(valid) < len(value):
            raise Invalid(valid)
        return valid

    return check


def _table_check(check_key: Check, check_entry: Check) -> Check:
    def check(value: Any) -> dict[Any, Any]:
        if not isinstance(value, dict):
            raise Invalid
        valid = {}
        for key, entry in value.items():
            try:
                valid[check_key(key)] = check_entry(entry)
            except Invalid:
                continue
        if len(valid) < len(value):
            raise Invalid(valid)
        return valid

    return check


def only_if(is_valid: Callable[[Any], bool]) -> Check:
    def check(value: Any) -> Any:
        if not is_valid(value):
            raise Invalid
        return value

    return check


def with_keys(**kinds: Any) -> Check:
    """Returns the check for a table with these keys. Any others are kept as they are."""
    checks = {key: check_for(kind) for key, kind in kinds.items()}

    def check_table(table: dict[str, Any]) -> dict[str, Any]:
        checked = {key: check(table.get(key)) for key, check in checks.items()}
        return table | {key: value for key, value in checked.items() if key in table}

    return check_table


def fitted_name(typed: str, longest: int = LONGEST_NAME) -> str:
    return first_characters(strip_unsafe(typed[:MAX_CODE_POINTS]), longest)


# Meta's limits end at 64 bits.
Count = Annotated[int, only_if(lambda count: 0 <= count <= MAX_AMOUNT)]
Text = Annotated[str, only_if(lambda text: len(text) <= 100 and text.isprintable())]
Day = Annotated[str, lambda text: date.fromisoformat(text).isoformat()]
PlayerName = Annotated[str, only_if(lambda name: name == fitted_name(name))]
