"""The kinds of value that a key of a level file can take. keys.py gives each key one of them."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
Values = Mapping[str, Any]  # a table as TOML gives it
Limits = tuple[int, int]  # the lowest and the highest that are allowed

REQUIRED: Any = object()  # the default of a key that must be given
DRAFT_HIGHEST, DRAFT_MAX_ENTRIES = 10_000, 1000  # far beyond the limits that a draft may break


class KeyContext(NamedTuple):
    """What a key's limits, default or step may depend on."""

    level: Values
    table: Values  # the one that holds the key

    @property
    def side(self) -> int:
        return int(self.level["side"])

    @property
    def goal(self) -> str:
        return as_choice(self.level["goal"])

    @property
    def kind(self) -> str:
        return as_choice(self.table["kind"])

    def resolve(self, rule: "T | Callable[[KeyContext], T]") -> T:
        return rule(self) if callable(rule) else rule


class Number(NamedTuple):
    """A whole number."""

    limits: Limits | Callable[[KeyContext], Limits]
    default: int | Callable[[KeyContext], int | None] | None = REQUIRED
    step: int | Callable[[KeyContext], int] = 1  # for one turn of the editor's dial
    draft_limits: Limits = (0, DRAFT_HIGHEST)  # the editor can draw whatever is within these


class Flag(NamedTuple):
    default: bool = False


class Choice(NamedTuple):
    choices: tuple[str, ...]
    default: str = REQUIRED


class Text(NamedTuple):
    longest: int
    default: None = REQUIRED


class Section(NamedTuple):
    """A table of keys."""

    keys: Mapping[str, "Key"]
    default: None = None


class ListOf(NamedTuple):
    entry: "Key"
    most: int
    fewest: int = 0
    default: tuple[()] | None = ()


Key = Number | Flag | Choice | Text | Section | ListOf


def as_choice(value: object) -> str:
    """Returns a choice as it is listed. Authors may write it in any case."""
    return value.strip().lower() if isinstance(value, str) else ""


def is_whole(value: Any, limits: Limits) -> bool:
    # A bool is an int to Python, but not here. The limits keep nan and inf away from int().
    return type(value) in (int, float) and limits[0] <= value <= limits[1] and value == int(value)


def suits_draft(key: Key, value: Any) -> bool:
    """Whether the editor can show a value. A half-made level may break the reader's limits."""
    match key:
        case Number():
            return is_whole(value, key.draft_limits)
        case Flag():
            return isinstance(value, bool)
        case Choice():
            return as_choice(value) in key.choices
        case Text():
            return isinstance(value, str)
        case ListOf(entry, _, fewest):
            counts = range(fewest, (fewest or DRAFT_MAX_ENTRIES) + 1)
            is_list = isinstance(value, list) and len(value) in counts
            return is_list and all(suits_draft(entry, each) for each in value)
        case Section(keys):
            required = {name for name, each in keys.items() if each.default is REQUIRED}
            is_table = isinstance(value, dict) and required <= value.keys() <= keys.keys()
            return is_table and all(suits_draft(keys[name], value[name]) for name in value)
