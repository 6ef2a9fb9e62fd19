"""Every key of a level file: where it belongs, and its kind, limits, default and step.

The reader, the advice on mistakes, the check of drafts and the editor's panel all follow from
LEVEL. docs/levels.md lists the keys for authors.
"""

from typing import Any

from eatgrow.levels.errors import KeyPath
from eatgrow.levels.format.kinds import (
    DRAFT_HIGHEST,
    REQUIRED,
    Choice,
    Flag,
    Key,
    KeyContext,
    Limits,
    ListOf,
    Number,
    Section,
    Text,
    Values,
    suits_draft,
)
from eatgrow.rules.ai.skill import SKILLS
from eatgrow.rules.arena.bodies import START_RADIUS
from eatgrow.rules.arena.setup import PERSONALITIES
from eatgrow.rules.beasts.bestiary import CREATURES, KINDS
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.levels.arrangement import MINE
from eatgrow.rules.levels.level import LOOKS
from eatgrow.rules.modes.goal import Goal
from eatgrow.rules.modes.level_goals import (
    Clear,
    Defeat,
    EatBee,
    Grow,
    Hunt,
    Outlast,
    Score,
    Topple,
)
from eatgrow.rules.twists.power_ups import DURATIONS

GOALS: dict[str, type[Goal]] = {
    "size": Grow,
    "hunt": Hunt,
    "outlast": Outlast,
    "clear": Clear,
    "topple": Topple,
    "score": Score,
    "defeat": Defeat,
    "bee": EatBee,
}
GOALS_WITH_TARGET = ("size", "clear", "topple")
# These limit a total over several keys or entries as well.
MAX_PELLETS, MAX_MINES, MAX_POWER_UPS, MAX_RIVALS, MAX_BEASTS = 3000, 60, 12, 30, 30
LONGEST_NAME = 24


def largest_size(side: float) -> int:
    """Returns the largest radius that a beast may have, or that a goal or a star may ask for."""
    return int(side) // 5


def _target_limits(context: KeyContext) -> Limits:
    if context.goal == "size":
        return int(context.level.get("player_size", START_RADIUS)) + 1, largest_size(context.side)
    return (10, 100) if context.goal == "clear" else (1, 12)  # percent of the food, or mine hits


def _star_limits(context: KeyContext) -> Limits:
    if GOALS[context.goal].stars_by_time:
        return 1, int(context.level["seconds"])
    return START_RADIUS, largest_size(context.side)


def _beast_sizes(context: KeyContext) -> Limits:
    return 80 if context.kind in BOSSES else 12, largest_size(context.side)


def _usual_size(context: KeyContext) -> int:
    boss = BOSSES.get(context.kind)
    return boss.size if boss else sum(CREATURES[context.kind].sizes) // 2


def _usual_health(context: KeyContext) -> int | None:
    return boss.health if (boss := BOSSES.get(context.kind)) else None


def _numbers(count: int, number: Number, default: None = REQUIRED) -> ListOf:
    return ListOf(number, count, count, default)


_POSITIVE, _ANY_SIGN = (1, DRAFT_HIGHEST), (-DRAFT_HIGHEST, DRAFT_HIGHEST)
_CELL_SIZE = Number(lambda at: (START_RADIUS, at.side // 10), START_RADIUS, 5, _POSITIVE)
COORDINATE = Number(lambda at: (0, at.side), step=50)
_POINT, _OPTIONAL_POINT = _numbers(2, COORDINATE), _numbers(2, COORDINATE, None)

TWISTS: dict[str, Key] = {
    "mine_drift": Number((0, 250), 0, step=25),
    "food_flees": Flag(),
    "closes_to": Number(lambda at: (800, at.side - 1), None, step=100),
    "sight": Number((150, 800), None, step=50),
    "power_ups": ListOf(Choice(tuple(DURATIONS)), MAX_POWER_UPS),
}
RIVAL: dict[str, Key] = {
    "personality": Choice(PERSONALITIES),
    "count": Number((1, MAX_RIVALS), 1, draft_limits=_POSITIVE),
    "size": _CELL_SIZE,
    "name": Text(12, None),
    "marked": Flag(),
    "at": _OPTIONAL_POINT,
}
BEAST: dict[str, Key] = {
    "kind": Choice(tuple(KINDS)),
    "count": Number((1, MAX_BEASTS), 1, draft_limits=_POSITIVE),
    "size": Number(_beast_sizes, _usual_size, step=5, draft_limits=_POSITIVE),
    "health": Number((1, 12), _usual_health, draft_limits=_POSITIVE),
    "at": _OPTIONAL_POINT,
}
ITEM: dict[str, Key] = {"kind": Choice((MINE, *DURATIONS)), "at": _POINT}
PATCH: dict[str, Key] = {
    "at": _POINT,
    "radius": Number((60, 1000), step=20, draft_limits=_POSITIVE),
    "pellets": Number((1, 500), step=10),
}
CURRENT: dict[str, Key] = {
    "box": _numbers(4, COORDINATE),
    "flow": _numbers(2, Number((-200, 200), step=20, draft_limits=_ANY_SIGN)),
}
FENCE: dict[str, Key] = {
    "from": _POINT,
    "to": _POINT,
    "gap": Number((0, 400), step=10, draft_limits=(0, 400)),
}
LEVEL: dict[str, Key] = {
    "name": Text(LONGEST_NAME),
    "look": Choice(LOOKS, LOOKS[0]),
    "boss": Flag(),
    "hints": ListOf(Text(56), 6),
    "goal": Choice(tuple(GOALS)),
    "target": Number(_target_limits, None, step=lambda at: 1 if at.goal == "topple" else 5),
    "stars": _numbers(2, Number(_star_limits, step=5)),
    "seconds": Number((20, 600), step=10),
    "side": Number((1200, 6000), step=200, draft_limits=(1200, 6000)),
    "pellets": Number((10, MAX_PELLETS), step=50),
    "mines": Number((0, MAX_MINES), 0),
    "player_size": _CELL_SIZE,
    "start": _OPTIONAL_POINT,
    "difficulty": Choice(tuple(SKILLS), "easy"),
    "twists": Section(TWISTS),
    "rivals": ListOf(Section(RIVAL), MAX_RIVALS),
    "beasts": ListOf(Section(BEAST), MAX_BEASTS),
    "items": ListOf(Section(ITEM), MAX_MINES + MAX_POWER_UPS),
    "patches": ListOf(Section(PATCH), 12),
    "currents": ListOf(Section(CURRENT), 12),
    "fences": ListOf(Section(FENCE), 12),
}


def entry_of(key: Key) -> Key:
    """Returns the kind of a list's entries. Any other key is returned as it is."""
    return key.entry if isinstance(key, ListOf) else key


def key_at(place: KeyPath) -> Any:
    """Returns the Key that describes the value at a place, such as ("rivals", 2, "size")."""
    key: Any = Section(LEVEL)
    for part in place:
        key = key.entry if isinstance(part, int) else key.keys[part]
    return key


TOP = ""  # the section above the first header
SECTIONS = {TOP: LEVEL} | {
    name: entry.keys for name, key in LEVEL.items() if isinstance(entry := entry_of(key), Section)
}
HEADERS = {
    name: f"[[{name}]]" if isinstance(LEVEL[name], ListOf) else f"[{name}]"
    for name in SECTIONS
    if name != TOP
}
# A name that several sections share takes the same kind of value in each.
KEYS_BY_NAME = {name: key for keys in SECTIONS.values() for name, key in keys.items()}


def is_draft(values: Values) -> bool:
    """Whether the editor can show these values, though they may not be a whole level yet."""
    return suits_draft(Section(LEVEL), values)


def section_of(name: str) -> str | None:
    """Returns the first section that has a key of this name."""
    return next((section for section, keys in SECTIONS.items() if name in keys), None)
