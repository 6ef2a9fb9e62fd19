"""Turns the values of a level file into a level, and refuses those that do not go together."""

import json
import math

from eatgrow.levels.errors import Code
from eatgrow.levels.format.keys import (
    GOALS,
    GOALS_WITH_TARGET,
    MAX_MINES,
    MAX_PELLETS,
    MAX_RIVALS,
)
from eatgrow.levels.format.kinds import Values
from eatgrow.levels.format.table import Fits, TableReader
from eatgrow.levels.format.twists import read_arrangement, read_beasts, read_twists
from eatgrow.levels.format.unknown_keys import check_keys
from eatgrow.rules.arena.bodies import ContestantSpec
from eatgrow.rules.arena.eating import EAT_RATIO
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.beasts.creatures.meadow import Bumblebee
from eatgrow.rules.levels.arrangement import MINE
from eatgrow.rules.levels.level import Level

MAX_MARKED = 6


def fits_by_code_points(text: str, most: int) -> bool:
    return len(text) <= most


def read_level(values: Values, fits: Fits = fits_by_code_points) -> Level:
    """Raises LevelError at the first mistake."""
    check_keys(values)
    level = TableReader(values, values, fits)
    name, goal = level["name"], level["goal"]
    setup = _setup(level)
    _check_goal_can_be_met(level, setup)
    return Level(
        name=name,
        look=level["look"],
        setup=setup,
        goal=GOALS[goal](target=_target(level, setup), star_marks=_star_marks(level)),
        twists=tuple(read_twists(level, setup)),
        hints=level["hints"],
        boss=level["boss"],
        source=json.dumps(values),
    )


def _setup(level: TableReader) -> Setup:
    side, rivals, placed = level["side"], _rivals(level), read_arrangement(level)
    pellets = level["pellets"] + sum(patch.pellets for patch in placed.patches)
    mines = level["mines"] + sum(item.kind == MINE for item in placed.items)
    for name, total, most in (("pellets", pellets, MAX_PELLETS), ("mines", mines, MAX_MINES)):
        if total > most:
            level.refuse(name, Code.TOO_MANY_WITH_PLACED, most=most, total=total)
    return Setup(
        side=side,
        pellets=pellets,
        mines=mines,
        rivals=rivals,
        difficulty=level["difficulty"],
        seconds=level["seconds"],
        player_size=level["player_size"],
        pellets_regrow=level["goal"] != "clear",
        start=level["start"],
    )


def _rivals(level: TableReader) -> tuple[ContestantSpec, ...]:
    rivals: list[ContestantSpec] = []
    for entry in level["rivals"]:
        rival = ContestantSpec(
            personality=entry["personality"],
            size=entry["size"],
            name=entry["name"],
            marked=entry["marked"],
            at=entry["at"],
        )
        rivals += [rival] * entry["count"]
    if len(rivals) > MAX_RIVALS:
        level.refuse("rivals", Code.TOO_MANY, most=MAX_RIVALS, total=len(rivals))
    return tuple(rivals)


def _check_goal_can_be_met(level: TableReader, setup: Setup) -> None:
    goal, marked = level["goal"], sum(rival.marked for rival in setup.rivals)
    if goal == "topple" and marked != 1:
        level.refuse("rivals", Code.NEEDS_ONE_MARKED, goal=goal, total=marked)
    fewest = 1 if goal in ("hunt", "outlast") else 0
    if not fewest <= marked <= MAX_MARKED:
        limits = {"fewest": fewest, "most": MAX_MARKED}
        level.refuse("rivals", Code.NEEDS_MARKED, goal=goal, total=marked, **limits)
    if goal == "clear" and setup.rivals:
        level.refuse("rivals", Code.RIVALS_EAT_FOOD)
    if goal == "topple" and not setup.mines:
        level.refuse("mines", Code.NEEDS_MINES, most=MAX_MINES)


def _target(level: TableReader, setup: Setup) -> int:
    if level["goal"] in GOALS_WITH_TARGET:
        return int(level["target"] or level.refuse_missing("target"))
    if "target" in level:
        level.refuse("target", Code.TARGET_NOT_TAKEN, goals=GOALS_WITH_TARGET)
    if level["goal"] == "bee":
        if not (bees := read_beasts(level, setup).bees):
            level.refuse("beasts", Code.NEEDS_BEE)
        return math.ceil(EAT_RATIO * max(each.size or Bumblebee.sizes[1] for each in bees))
    if level["goal"] != "defeat":
        return 0
    if not (bosses := read_beasts(level, setup).bosses):
        level.refuse("beasts", Code.NEEDS_BOSS, bosses=list(BOSSES))
    return sum(each.number * (each.health or 0) for each in bosses)


def _star_marks(level: TableReader) -> tuple[int, int]:
    second, third = level["stars"]
    timed = GOALS[level["goal"]].stars_by_time
    if timed and third >= second:
        level.refuse("stars", Code.STAR_TIMES_ORDER)
    if not timed and third <= second:
        level.refuse("stars", Code.STAR_SIZES_ORDER)
    return second, third
