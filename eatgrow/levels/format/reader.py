"""The values in a level file and their limits. docs/levels.md lists them for authors."""

import json
from collections.abc import Mapping
from typing import Any

from eatgrow.levels.format.arrangement import read_arrangement
from eatgrow.levels.format.beasts import read_beasts
from eatgrow.levels.format.keys import check_keys
from eatgrow.levels.format.table import Fits, Table
from eatgrow.levels.format.twists import read_twists
from eatgrow.rules.ai.skill import SKILLS
from eatgrow.rules.arena.bodies import START_RADIUS, Entrant
from eatgrow.rules.arena.setup import PERSONALITIES, Setup
from eatgrow.rules.beasts.bosses.roster import BOSSES
from eatgrow.rules.levels.arrangement import MINE
from eatgrow.rules.levels.level import LOOKS, Level
from eatgrow.rules.modes.clear import Clear
from eatgrow.rules.modes.defeat import Defeat
from eatgrow.rules.modes.goal import Goal
from eatgrow.rules.modes.grow import Grow
from eatgrow.rules.modes.hunt import Hunt
from eatgrow.rules.modes.survive import Outlast, Score
from eatgrow.rules.modes.topple import Topple

GOALS: dict[str, type[Goal]] = {
    "size": Grow,
    "hunt": Hunt,
    "outlast": Outlast,
    "clear": Clear,
    "topple": Topple,
    "score": Score,
    "defeat": Defeat,
}
LONGEST_NAME = 24
LONGEST_RIVAL_NAME = 12
LONGEST_HINT = 56
MOST_HINTS = 6
SECONDS = (20, 600)
SIDE = (1200, 6000)
PELLETS = (10, 3000)
MINES = (0, 60)
MOST_RIVALS = 30
MOST_MARKED = 6
SIDE_PER_START_SIZE = 10  # no cell starts with a radius above a tenth of the side
SIDE_PER_GOAL_SIZE = 5
CLEAR_PERCENT = (10, 100)
MINE_HITS = (1, 12)


def _fits_by_code_points(text: str, most: int) -> bool:
    return len(text) <= most


def read_level(values: Mapping[str, Any], fits: Fits = _fits_by_code_points) -> Level:
    """Raises LevelError at the first mistake."""
    check_keys(values)
    table = Table(values, fits)
    name = table.text("name", LONGEST_NAME)
    kind = table.choice("goal", tuple(GOALS))
    setup = _setup(table, kind)
    _check_goal_can_be_met(table, kind, setup)
    return Level(
        name=name,
        look=table.choice("look", LOOKS, LOOKS[0]),
        setup=setup,
        goal=GOALS[kind](
            target=_target(table, kind, setup), star_marks=_star_marks(table, kind, setup)
        ),
        twists=tuple(read_twists(table, kind, int(setup.side))),
        hints=table.texts("hints", LONGEST_HINT, MOST_HINTS),
        boss=table.flag("boss"),
        source=json.dumps(values),
    )


def _setup(table: Table, kind: str) -> Setup:
    side = table.whole("side", SIDE)
    sizes = (START_RADIUS, side // SIDE_PER_START_SIZE)
    rivals: list[Entrant] = []
    for entry in table.tables("rivals", MOST_RIVALS):
        rival = Entrant(
            personality=entry.choice("personality", PERSONALITIES),
            size=entry.whole("size", sizes, START_RADIUS),
            name=entry.text("name", LONGEST_RIVAL_NAME) if "name" in entry else None,
            marked=entry.flag("marked"),
            at=entry.point("at", side),
        )
        rivals += [rival] * entry.whole("count", (1, MOST_RIVALS), 1)
    if len(rivals) > MOST_RIVALS:
        table.refuse("rivals", f"must count at most {MOST_RIVALS} in all, not {len(rivals)}")
    placed = read_arrangement(table, side)
    pellets = table.whole("pellets", PELLETS) + sum(patch.pellets for patch in placed.patches)
    mines = table.whole("mines", MINES, 0) + sum(item.kind == MINE for item in placed.items)
    for key, total, (_, most) in (("pellets", pellets, PELLETS), ("mines", mines, MINES)):
        if total > most:
            table.refuse(key, f"must be at most {most} with those that are placed, not {total}")
    return Setup(
        side=side,
        pellets=pellets,
        mines=mines,
        rivals=tuple(rivals),
        difficulty=table.choice("difficulty", tuple(SKILLS), "easy"),
        seconds=table.whole("seconds", SECONDS),
        player_size=table.whole("player_size", sizes, START_RADIUS),
        pellets_regrow=kind != "clear",
        start=table.point("start", side),
    )


def _check_goal_can_be_met(table: Table, kind: str, setup: Setup) -> None:
    marked = sum(rival.marked for rival in setup.rivals)
    fewest = 1 if kind in ("hunt", "outlast", "topple") else 0
    most = 1 if kind == "topple" else MOST_MARKED
    if not fewest <= marked <= most:
        allowed = f"{fewest} to {most}" if fewest < most else f"exactly {most}"
        problem = f"must include {allowed} with marked = true for the goal {kind}, not {marked}"
        table.refuse("rivals", problem)
    if kind == "clear" and setup.rivals:
        table.refuse("rivals", "must be left out for the goal clear, as they would eat the food")
    if kind == "topple" and not setup.mines:
        table.refuse("mines", f"must be from 1 to {MINES[1]} for the goal topple")


def _largest_size(setup: Setup) -> int:
    return int(setup.side) // SIDE_PER_GOAL_SIZE


def _target(table: Table, kind: str, setup: Setup) -> int:
    limits = {
        "size": (int(setup.player_size) + 1, _largest_size(setup)),
        "clear": CLEAR_PERCENT,
        "topple": MINE_HITS,
    }
    if kind in limits:
        return table.whole("target", limits[kind])
    if "target" in table:
        table.refuse("target", f"must be left out; only the goals {', '.join(limits)} take one")
    return _health_of_bosses(table, setup) if kind == "defeat" else 0


def _health_of_bosses(table: Table, setup: Setup) -> int:
    beasts = read_beasts(table, int(setup.side))
    if not (beasts and beasts.bosses):
        table.refuse(
            "beasts", f"must include a boss for the goal defeat: one of {', '.join(BOSSES)}"
        )
    return sum(each.number * (each.health or 0) for each in beasts.bosses)


def _star_marks(table: Table, kind: str, setup: Setup) -> tuple[int, int]:
    if not GOALS[kind].timed:
        second, third = table.wholes("stars", 2, (START_RADIUS, _largest_size(setup)))
        if third <= second:
            table.refuse("stars", "must be two sizes, the smaller first")
    else:
        second, third = table.wholes("stars", 2, (1, setup.seconds))
        if third >= second:
            table.refuse("stars", "must be two numbers of seconds, the larger first")
    return second, third
