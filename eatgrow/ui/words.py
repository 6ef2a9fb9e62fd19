"""What the interface calls the things of the rules, where more than one feature names them."""

from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale

from eatgrow.play.outcome import Outcome
from eatgrow.play.spec import Arena, CampaignLevel, Classic, Contest, Daily, RoundSpec
from eatgrow.play.storage.replay_format import ReplayLabel
from eatgrow.profile.levels.files import campaign
from eatgrow.rules.arena.frame import Progress
from eatgrow.rules.arena.part import Part
from eatgrow.rules.levels.level import Level
from eatgrow.rules.modes.clear import Clear
from eatgrow.rules.modes.goal import Goal
from eatgrow.rules.modes.grow import Grow
from eatgrow.rules.modes.hunt import Hunt
from eatgrow.rules.modes.mode import Loss
from eatgrow.rules.modes.survive import Outlast, Score
from eatgrow.rules.modes.topple import Topple
from eatgrow.rules.twists.closing_border import ClosingBorder
from eatgrow.rules.twists.currents import Currents
from eatgrow.rules.twists.darkness import Darkness
from eatgrow.rules.twists.drifting_mines import DriftingMines
from eatgrow.rules.twists.fences import Fences
from eatgrow.rules.twists.fleeing_food import FleeingFood
from eatgrow.rules.twists.power_ups import PowerUps
from eatgrow.ui.kit.formats import short_amount

CHAPTERS = ("Clover Meadow", "Drift Lagoon", "Squeeze Canyon", "The Long Night")
TWISTS: dict[type[Part], str] = {
    DriftingMines: "Drifting mines",
    Currents: "Currents",
    FleeingFood: "Fleeing food",
    Fences: "Narrow gaps",
    ClosingBorder: "Closing border",
    Darkness: "Darkness",
    PowerUps: "Power-ups",
}


class ModeWords(NamedTuple):
    name: str
    aim: str
    terms: str


MODES = {"arena": ModeWords("Arena", "Be the biggest", "when three minutes are up")}


def contest_name(contest: Contest) -> str:
    match contest:
        case Classic():
            return "Classic"
        case Arena(difficulty, size, mode):
            return f"{'Huge ' * (size == 'huge')}{MODES[mode].name}, {difficulty.title()}"
        case Daily(day):
            return f"Daily, {day.day} {QLocale.c().monthName(day.month)}"
        case CampaignLevel(key, level) if key in campaign():
            return f"Level {list(campaign()).index(key) + 1}: {level.name}"
    return contest.level.name


def aim_of(contest: Contest) -> str:
    """Not for Classic."""
    assert not isinstance(contest, Classic)
    if isinstance(contest, Arena):
        return f"{MODES[contest.mode].aim} {MODES[contest.mode].terms}"
    return goal_text(contest.level)


def goal_text(level: Level) -> str:
    target, time = level.goal.target, _clock(level.setup.seconds)
    marked = [rival.name or "the marked rival" for rival in level.setup.rivals if rival.marked]
    who = marked[0] if len(marked) == 1 else f"the {len(marked)} marked rivals"
    texts: dict[type[Goal], str] = {
        Grow: f"Reach size {target}",
        Hunt: f"Eat {who}",
        Outlast: f"Outlast {who} for {time}",
        Clear: f"Eat {target}% of the food and touch no mine",
        Topple: f"Shoot {counted(target, 'mine')} into {who}",
        Score: f"Grow all you can and survive for {time}",
    }
    return texts[type(level.goal)]


def star_texts(goal: Goal) -> tuple[str, str, str]:
    second, third = goal.star_marks
    if goal.timed:
        return "Reach the goal", f"Win within {_clock(second)}", f"Win within {_clock(third)}"
    return "Survive", f"Reach size {second}", f"Reach size {third}"


def twist_names(level: Level) -> tuple[str, ...]:
    return tuple(name for kind, name in TWISTS.items() if level.twist(kind))


def loss_text(outcome: Outcome) -> str:
    return {
        Loss.EATEN: f"{outcome.eaten_by or 'A rival'} ate you",
        Loss.MINE: "You touched a mine",
        Loss.TIME: "Time ran out",
        None: "You gave up",
    }[outcome.loss]


def progress_text(progress: Progress) -> str:
    return f"{progress.done} of {progress.needed}" if progress.needed else str(progress.done)


def result_text(spec: RoundSpec, label: ReplayLabel) -> str:
    if isinstance(spec.contest, Arena):
        return f"{'Won' if label.won else f'#{label.rank}'}, size {short_amount(label.score)}"
    if isinstance(spec.contest, Daily):
        return f"Score {short_amount(label.score)}"
    return f"Won, {counted(label.stars, 'star')}" if label.won else "Not won"


def byline(spec: RoundSpec, label: ReplayLabel) -> str:
    """Who played a replay's round, and when."""
    moment = QDateTime.fromSecsSinceEpoch(label.recorded_at)
    when = QLocale.c().toString(moment, "d MMM yyyy, HH:mm")
    return f"{name}, {when}" if (name := spec.people[0].name) else when


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
