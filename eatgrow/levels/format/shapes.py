"""What holds even of a level that is half made: each value is of its kind, and can be drawn."""

from collections.abc import Mapping
from typing import Any

from eatgrow.levels.format.arrangement import ITEM_KINDS
from eatgrow.levels.format.keys import FLAG_KEYS, KEYS, TOP, check_keys
from eatgrow.levels.format.reader import GOALS, SIDE
from eatgrow.levels.format.table import LevelError, Table
from eatgrow.levels.format.twists import GAP
from eatgrow.rules.ai.skill import SKILLS
from eatgrow.rules.arena.setup import PERSONALITIES
from eatgrow.rules.beasts.bestiary import KINDS
from eatgrow.rules.levels.level import LOOKS
from eatgrow.rules.twists.power_ups import DURATIONS

MOST_ENTRIES, LARGEST = 1000, 10_000  # far beyond the reader's limits, which a draft may break
REQUIRED = {
    TOP: ("name", "goal", "stars", "seconds", "side", "pellets"),
    "rivals": ("personality",),
    "beasts": ("kind",),
    "items": ("kind", "at"),
    "patches": ("at", "radius", "pellets"),
    "currents": ("box", "flow"),
    "fences": ("from", "to", "gap"),
}
CHOICES = {"goal": GOALS, "look": LOOKS, "difficulty": SKILLS, "personality": PERSONALITIES}
LENGTHS = {"stars": 2, "start": 2, "at": 2, "from": 2, "to": 2, "flow": 2, "box": 4}
LIMITS = {
    "side": SIDE,
    "gap": GAP,
    "flow": (-LARGEST, LARGEST),
    **dict.fromkeys(("size", "player_size", "radius", "count", "health"), (1, LARGEST)),
}


def check_shapes(values: Mapping[str, Any]) -> None:
    """Raises LevelError for what no work in the editor can lead to."""
    check_keys(values)
    _check_table(Table(values, lambda text, most: True), values, TOP)


def _check_table(table: Table, values: Mapping[str, Any], section: str) -> None:
    for key in {*values, *REQUIRED.get(section, ())}:
        if key == "twists":
            _check_table(table.table(key), values[key], key)
        elif key in KEYS:
            for entry, its_values in zip(table.tables(key, MOST_ENTRIES), values[key], strict=True):
                _check_table(entry, its_values, key)
        elif key in ("name", "hints"):
            texts = values.get(key) if key == "hints" else [values.get(key)]
            if not (isinstance(texts, list) and all(isinstance(each, str) for each in texts)):
                raise LevelError(f"{key} must be text")
        else:
            _check_value(table, key, section)


def _check_value(table: Table, key: str, section: str) -> None:
    limits = LIMITS.get(key, (0, LARGEST))
    if key == "kind":
        table.choice(key, ITEM_KINDS if section == "items" else tuple(KINDS))
    elif key in CHOICES:
        table.choice(key, tuple(CHOICES[key]))
    elif key == "power_ups":
        table.choices(key, tuple(DURATIONS), MOST_ENTRIES)
    elif key in FLAG_KEYS:
        table.flag(key)
    elif key in LENGTHS:
        table.wholes(key, LENGTHS[key], limits)
    else:
        table.whole(key, limits)
