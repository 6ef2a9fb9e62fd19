"""Merges the parts of a profile that are not progress, such as settings: the latest change wins.

`changed_at` says when each part last changed, in milliseconds.
"""

import json
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from eatgrow.profile.checks import MAX_AMOUNT
from eatgrow.profile.data import CHECKS, PROGRESS_FIELDS, Profile

# The fields of each pair make sense only together, so a merge takes both from one side.
LINKED_FIELDS = (
    ("lives", "next_life_at"),
    ("window_width", "window_height"),
    ("keys", "key_places"),
    ("party_keys", "party_key_places"),
)
# Each entry of these is a part.
PER_ENTRY_TABLES = ("worn", "party_names", "party_choices", "opengl", "unknown")
_OTHERS = {
    *PROGRESS_FIELDS,
    *PER_ENTRY_TABLES,
    "changed_at",
    *(name for pair in LINKED_FIELDS for name in pair),
}
GROUPS = (*LINKED_FIELDS, *((name,) for name in CHECKS if name not in _OTHERS))
_GROUP_VALUES = {names[0]: attrgetter(*names) for names in GROUPS}
ANY_ACTION = "profile"  # every action stamps this, and an edit by hand does not

Part = tuple[Any, ...]  # a part's values, or () for an entry that a table lacks


def latest_fields(one: Profile, other: Profile) -> dict[str, Any]:
    """Returns the fields that are not progress, each part from the side that changed it last."""
    ours, theirs, defaults = _parts(one), _parts(other), _parts(Profile())

    def rank(profile: Profile, key: str, value: Part) -> tuple[int, bool, str]:
        """With equal stamps, a choice beats the default, and any fixed order settles the rest."""
        chosen = value != defaults.get(key, ())
        return profile.changed_at.get(key, 0), chosen, json.dumps(value, sort_keys=True)

    def latest(key: str) -> Part:
        mine, yours = ours.get(key, ()), theirs.get(key, ())
        return mine if mine == yours or rank(one, key, mine) > rank(other, key, yours) else yours

    fields: dict[str, Any] = {}
    for names in GROUPS:
        fields |= zip(names, latest(names[0]), strict=True)
    for name in PER_ENTRY_TABLES:
        keys = getattr(one, name) | getattr(other, name)
        fields[name] = {key: entry for key in keys for entry in latest(f"{name}.{key}")}
    return fields


def stamp_action(before: Profile, after: Profile, now: float) -> Profile:
    return _stamped(after, [ANY_ACTION, *_changes(before, after)], int(now * 1000))


def stamp_edits(before: Profile, after: Profile) -> Profile:
    """Stamp each part edited by hand, which shows as a new value with its old stamp."""
    old, new = before.changed_at, after.changed_at
    edits = [
        key for key in _changes(before, after) if old == new or old.get(key, -1) == new.get(key)
    ]
    return _stamped(after, edits, 0)


def _stamped(profile: Profile, keys: list[str], moment: int) -> Profile:
    """Return the profile with new stamps for these keys. They rise even if the clock is behind."""
    stamps = profile.changed_at
    raised = {key: min(MAX_AMOUNT, max(moment, stamps.get(key, 0) + 1)) for key in keys}
    return replace(profile, changed_at=stamps | raised)


def _changes(before: Profile, after: Profile) -> list[str]:
    keys = [key for key, values in _GROUP_VALUES.items() if values(before) != values(after)]
    for name in PER_ENTRY_TABLES:
        if getattr(before, name) != getattr(after, name):
            old, new = _entries(before, name), _entries(after, name)
            keys += [key for key in old | new if old.get(key) != new.get(key)]
    return keys


def _parts(profile: Profile) -> dict[str, Part]:
    parts = {names[0]: tuple(getattr(profile, name) for name in names) for names in GROUPS}
    for name in PER_ENTRY_TABLES:
        parts |= _entries(profile, name)
    return parts


def _entries(profile: Profile, table: str) -> dict[str, Part]:
    return {f"{table}.{key}": (entry,) for key, entry in getattr(profile, table).items()}
