"""The words for a level: its chapter, goal, stars, twists and flaws."""

import math

from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.levels.flaws import FlawKind
from eatgrow.rules.levels.level import Level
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
from eatgrow.rules.twists.beasts import Beasts
from eatgrow.rules.twists.closing_border import ClosingBorder
from eatgrow.rules.twists.currents import Currents
from eatgrow.rules.twists.darkness import Darkness
from eatgrow.rules.twists.drifting_mines import DriftingMines
from eatgrow.rules.twists.fences import Fences
from eatgrow.rules.twists.fleeing_food import FleeingFood
from eatgrow.rules.twists.power_ups import PowerUps
from eatgrow.ui.text import beast_text
from eatgrow.ui.text.formats import counted

CHAPTERS = ("Clover Meadow", "Drift Lagoon", "Squeeze Canyon", "The Long Night")
TWISTS: dict[type[GameSystem], str] = {
    DriftingMines: "Drifting mines",
    Currents: "Currents",
    FleeingFood: "Fleeing food",
    Fences: "Narrow gaps",
    ClosingBorder: "Closing border",
    Darkness: "Darkness",
    PowerUps: "Power-ups",
    Beasts: "Creatures",
}
TWIST_NOTES: dict[type[GameSystem], str] = {  # Each finishes a sentence.
    DriftingMines: "the mines drift",
    Currents: "currents carry you along",
    FleeingFood: "the food runs away",
    Fences: "the gaps are narrow",
    ClosingBorder: "the walls close in",
    Darkness: "it's dark",
    PowerUps: "there are power-ups",
}
WARNINGS = {
    FlawKind.TOO_FEW_MINES: "There are only enough mines for {} hits. Add mines or time.",
    FlawKind.TOO_LITTLE_FOOD: "Size {} looks out of reach. Add pellets or time.",
    FlawKind.TOO_LITTLE_TIME: "There is not enough time to eat {} pellets. Add more time.",
    FlawKind.WALLED_OFF: "Fences shut the player out of {}% of the field. Widen a gap.",
    FlawKind.CROWDED: "Cells and mines fill {}% of the field and may overlap. Make it bigger.",
    FlawKind.OUTGROWS_MINES: "The player grows to size {}, too big to pass the mines. Remove some.",
    FlawKind.OUTGROWS_GAPS: "The player grows to size {}, and must split to get past the fences.",
    FlawKind.OUTGROWS_CURRENT: "The player grows to size {}, too slow to swim against a current.",
}

TITLED_BOSSES = ("kraken", "bear", "frog", "maw")  # These take "the", and the rest have names.


def goal_text(level: Level) -> str:
    target, time = level.goal.target, clock_text(level.setup.seconds)
    marked = [rival.name or "the marked rival" for rival in level.setup.rivals if rival.marked]
    who = marked[0] if len(marked) == 1 else f"the {len(marked)} marked rivals"
    beasts = level.twist(Beasts)
    bosses = [_boss_in_sentence(each.kind) for each in beasts.bosses] if beasts else []
    texts: dict[type[Goal], str] = {
        Defeat: f"Defeat {' and '.join(bosses)}",
        Grow: f"Reach size {target}",
        EatBee: "Outgrow the bee and eat it",
        Hunt: f"Eat {who}",
        Outlast: f"Stay away from {who} for {time}",
        Clear: f"Eat {target}% of the food without hitting a mine",
        Topple: f"Shoot {counted(target, 'mine')} into {who}",
        Score: f"Survive for {time} and grow as big as you can",
    }
    return texts[type(level.goal)]


def _boss_in_sentence(kind: str) -> str:
    name = beast_text.beast_name(kind)
    return f"the {name.removeprefix('The ')}" if kind in TITLED_BOSSES else name


def star_texts(goal: Goal) -> tuple[str, str, str]:
    second, third = goal.star_marks
    if goal.stars_by_time:
        return (
            "Reach the goal",
            f"Under {clock_text(second)}",
            f"Under {clock_text(third)}",
        )
    return "Survive", f"Reach size {second}", f"Reach size {third}"


def win_text(level: Level, result: float) -> str:
    return (
        f"Won in {clock_text(math.ceil(result))}"
        if level.goal.stars_by_time
        else f"Size {int(result)}"
    )


def feat_text(level: Level, result: float) -> str:
    """Returns what earned the first star, with the figure that the other two depend on."""
    if level.goal.stars_by_time:
        return f"You won in {clock_text(math.ceil(result))}"
    return f"You survived, and hit size {int(result)}"


def twist_names(level: Level) -> tuple[str, ...]:
    return tuple(name for kind, name in TWISTS.items() if level.twist(kind))


def terms_text(level: Level) -> str:
    """Returns the time limit, and a sentence about the twists."""
    limit = f"You have {clock_text(level.setup.seconds)}" if level.goal.stars_by_time else ""
    notes = [note for kind, note in TWIST_NOTES.items() if level.twist(kind)]
    sentence = ", and ".join(filter(None, (", ".join(notes[:-1]), *notes[-1:]))).capitalize()
    return "\n".join(filter(None, (limit and f"{limit} on the clock", sentence)))


def progress_text(progress: Progress) -> str:
    return f"{progress.done} of {progress.needed}" if progress.needed else str(progress.done)


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
