"""Which keys a level file has, where each belongs, and what to say of one that has strayed."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from eatgrow.levels.format.quoting import quote
from eatgrow.levels.format.table import LevelError, Place, place_name

HEADERS = {
    "twists": "[twists]",
    "rivals": "[[rivals]]",
    "beasts": "[[beasts]]",
    "items": "[[items]]",
    "patches": "[[patches]]",
    "currents": "[[currents]]",
    "fences": "[[fences]]",
}
TOP = ""
KEYS = {
    TOP: (
        *("name", "look", "boss", "hints", "goal", "target", "stars", "seconds", "side"),
        *("pellets", "mines", "player_size", "start", "difficulty", *HEADERS),
    ),
    "twists": ("mine_drift", "food_flees", "closes_to", "sight", "power_ups"),
    "rivals": ("personality", "count", "size", "name", "marked", "at"),
    "beasts": ("kind", "count", "size", "health", "at"),
    "items": ("kind", "at"),
    "patches": ("at", "radius", "pellets"),
    "currents": ("box", "flow"),
    "fences": ("from", "to", "gap"),
}
# For mending a line that TOML cannot read. Every other key takes a number.
TEXT_KEYS = ("name", "look", "goal", "difficulty", "personality", "kind", "hints", "power_ups")
FLAG_KEYS = ("boss", "food_flees", "marked")
LIST_KEYS = ("hints", "power_ups", "stars", "box", "flow", "from", "to", "at", "start")


def check_keys(values: Mapping[str, Any]) -> None:
    """Before any value is read, or a key in the wrong place would be reported as missing."""
    for key, header in HEADERS.items():
        if isinstance(values.get(key), list if header == f"[{key}]" else dict):
            raise LevelError(f"{key} has the wrong brackets; write {header}", (key,))
    for place, table in _tables(values):
        section = str(place[0]) if place else TOP
        for key in table:
            if key not in KEYS[section]:
                raise LevelError(_stray(key, section, place), (*place, key))
    for place, table in _tables(values):
        if "name" in table and "name" not in values:
            problem = "name is missing; the level's own must be above the first [table]"
            raise LevelError(problem, (*place, "name"))


def _tables(values: Mapping[str, Any]) -> Iterator[tuple[Place, Mapping[str, Any]]]:
    yield (), values
    for key in HEADERS:
        value = values.get(key)
        if isinstance(value, dict):
            yield (key,), value
        elif isinstance(value, list):
            yield from (((key, n), t) for n, t in enumerate(value, 1) if isinstance(t, dict))


def _stray(key: str, section: str, place: Place) -> str:
    home = next((each for each, keys in KEYS.items() if key in keys), None)
    alike = get_close_matches(key.lower(), KEYS[section], 1, cutoff=0.7)
    guess = f"write {HEADERS.get(alike[0], alike[0])}" if alike else ""
    if home == TOP:
        return f"{key} is below {HEADERS[section]}; move it above the first [table]"
    if home:
        return f"{key} belongs below {HEADERS[home]}; move it there{guess and f', or {guess}'}"
    where = f" of {place_name(place)}" if place else ""
    advice = guess or f"the keys are {', '.join(KEYS[section])}"
    return f"{quote(key)} is not a key{where}; {advice}"
