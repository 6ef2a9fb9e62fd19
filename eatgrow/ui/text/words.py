"""What the interface calls the things of the rules, where more than one feature names them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale

from eatgrow.levels.files import campaign
from eatgrow.profile.progress.missions import Mission
from eatgrow.protocol.bodies import DeathState
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.replay_format import ReplayLabel
from eatgrow.protocol.spec import Arena, CampaignLevel, Classic, Contest, Daily, Evolve, RoundSpec
from eatgrow.rules.arena.bodies import DeathCause
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.economy.ladder import league_at
from eatgrow.rules.economy.shop import ShopItem
from eatgrow.rules.levels.flaws import FlawKind
from eatgrow.rules.levels.level import Level
from eatgrow.rules.modes.clear import Clear
from eatgrow.rules.modes.defeat import Defeat
from eatgrow.rules.modes.goal import Goal
from eatgrow.rules.modes.grow import Grow
from eatgrow.rules.modes.hunt import Hunt
from eatgrow.rules.modes.league import REGULARS
from eatgrow.rules.modes.mode import Loss
from eatgrow.rules.modes.survive import Outlast, Score
from eatgrow.rules.modes.topple import Topple
from eatgrow.rules.twists.beasts import Beasts
from eatgrow.rules.twists.closing_border import ClosingBorder
from eatgrow.rules.twists.currents import Currents
from eatgrow.rules.twists.darkness import Darkness
from eatgrow.rules.twists.drifting_mines import DriftingMines
from eatgrow.rules.twists.fences import Fences
from eatgrow.rules.twists.fleeing_food import FleeingFood
from eatgrow.rules.twists.power_ups import PowerUps
from eatgrow.ui.text import beast_text
from eatgrow.ui.text.formats import short_amount

CHAPTERS = ("Clover Meadow", "Drift Lagoon", "Squeeze Canyon", "The Long Night")
TWISTS: dict[type[GameSystem], str] = {
    DriftingMines: "Drifting mines",
    Currents: "Currents",
    FleeingFood: "Fleeing food",
    Fences: "Narrow gaps",
    ClosingBorder: "Closing border",
    Darkness: "Darkness",
    PowerUps: "Power-ups",
    Beasts: "Beasts",
}


class ModeWords(NamedTuple):
    """How the interface presents one of the modes in `protocol/modes.py`."""

    name: str
    aim: str
    terms: str  # these finish the sentence that `aim` begins
    hints: Sequence[str] = ()  # for the first round that a player tries
    podium: str = "The podium"
    # Its rows in Records, each with the start of the keys of its bests. By default it has one.
    records: Sequence[tuple[str, str]] = ()


MODES = {
    "arena": ModeWords(
        "Arena",
        "Be the biggest",
        "when three minutes are up",
        records=(
            ("Arena, Easy", "arena.easy"),
            ("Arena, Normal", "arena.normal"),
            ("Arena, Hard", "arena.hard"),
            ("Huge Arena", "huge."),
        ),
    ),
    "league": ModeWords("League", "Finish high", "to climb to better rivals"),
    "teams": ModeWords(
        "Teams",
        "Be the heaviest team",
        "and feed a teammate who needs it",
        hints=(
            "You are a Drop. Drops cannot eat each other",
            "W or right click: feed a teammate, and lose nothing",
        ),
    ),
    "survival": ModeWords(
        "Last One Standing",
        "Outlast them all",
        "as the border closes",
        hints=("Nobody comes back, and the border is closing",),
        podium="Those who lasted longest",
    ),
}
TIERS = ("I", "II", "III")
TEAMS = ("Drops", "Hearts", "Stars")
# Each mission has a task, in which `{}` stands for how many, and a tip.
MISSIONS = {
    "split_kills": ("Eat {} rivals in a lunge", "Aim a little ahead of them, then split"),
    "wall_kills": ("Eat a rival at the border", "Come from the open side, and cut it off"),
    "pieces_eaten": (
        "Eat {} pieces of split rivals",
        "A rival that has just lunged is half itself",
    ),
    "mines_landed": ("Push {} mines into rivals", "Line up you, a mine and a giant, then eject"),
    "passes": ("Pass {} blobs to teammates", "In Teams, eject at a cell with your badge"),
    "streaks": ("Eat two rivals within 10 s", "Lunge into a crowd, or at the feast"),
    "golden_meals": ("Eat {} bits of the feast", "It rains gold in Arena's last half minute"),
    "podiums": ("Finish in the top three", "A giant is slow: grow early, and mind the mines"),
    "perfect_levels": ("Win a level with three stars", "Any level will do, even the first"),
    "crown_kills": ("Eat whoever wears the crown", "Shrink it with a mine first"),
    "rivals_eaten": ("Eat {} rivals", "Beads mark the ones that you can eat"),
    "last_fives": ("Be among the last five standing", "In Last One Standing, keep off the border"),
}
DEATH_CAUSES = {  # what happened, and what to do next time
    DeathCause.MINED: ("A mine had just shrunk you", "Eject at a ringed mine to knock it back"),
    DeathCause.SPLIT: ("You were in pieces", "Split only with nothing big in sight"),
    DeathCause.CORNERED: ("It trapped you at the border", "Run for open water, not for the wall"),
    DeathCause.LUNGE: ("It split and lunged at you", "Keep well clear of cells twice your mass"),
    DeathCause.SWALLOWED: ("It swallowed you whole", "Swim across a red lane, never along it"),
    DeathCause.STUNG: (
        "You were too small for another wound",
        "Eat after a wound, to stand the next",
    ),
    DeathCause.CAUGHT: ("It swam right over you", "Run from spikes: a smaller cell is faster"),
}


WARNINGS = {
    FlawKind.TOO_FEW_MINES: "The mines allow only {} hits in this time. Add mines or seconds.",
    FlawKind.TOO_LITTLE_FOOD: "Size {} is needed, and looks out of reach. Add pellets or seconds.",
    FlawKind.TOO_LITTLE_TIME: "{} pellets look too many to eat in this time. Add seconds.",
    FlawKind.WALLED_OFF: "Fences shut the player out of {}% of the field. Widen a gap.",
    FlawKind.CROWDED: "Cells and mines need {}% of the field, so may overlap. Use a larger side.",
    FlawKind.OUTGROWS_MINES: "The player grows to {}, too big to pass the mines. Use fewer.",
    FlawKind.OUTGROWS_GAPS: "The player grows to {}, and must split or eject to pass the fences.",
    FlawKind.OUTGROWS_CURRENT: "The player grows to {}, too slow to swim against a current.",
}


def contest_name(contest: Contest) -> str:
    match contest:
        case Classic():
            return "Classic"
        case Arena():
            return _arena_name(contest)
        case Evolve(tier, seed):
            return f"Evolve {TIERS[tier]}, seed {seed}"
        case Daily(day):
            return f"Daily, {day.day} {QLocale.c().monthName(day.month)}"
        case CampaignLevel(key, level) if key in campaign():
            return f"Level {list(campaign()).index(key) + 1}: {level.name}"
    return contest.level.name


def _arena_name(contest: Arena) -> str:
    name = MODES[contest.mode].name
    if contest.party_rules:
        return f"Together: {name}"
    if contest.ranked:
        return league_name(contest.difficulty)
    return f"{'Huge ' * (contest.size == 'huge')}{name}, {contest.difficulty.title()}"


def league_name(league: str) -> str:
    return f"{league.title()} League"


def mission_text(mission: Mission) -> str:
    return MISSIONS[mission.stat][0].format(mission.mark)


def trophy_task(ware: ShopItem) -> str:
    assert ware.stat
    total, mark = ware.stat
    if total == "league_best":
        return f"Reach the {league_name(league_at(mark))}"
    if total == "campaigns":
        return "Beat the last level"
    if total == "missions":
        return f"Complete {mark} missions"
    return f"Eat {REGULARS[ware.key]} {mark} times"


def aim_of(contest: Contest) -> str:
    """Returns the aim of a contest that is played in an arena."""
    if isinstance(contest, Arena):
        return f"{MODES[contest.mode].aim} {MODES[contest.mode].terms}"
    return goal_text(contest.level) if contest.level else "Grow from a drop to the stars"


def goal_text(level: Level) -> str:
    target, time = level.goal.target, _clock(level.setup.seconds)
    marked = [rival.name or "the marked rival" for rival in level.setup.rivals if rival.marked]
    who = marked[0] if len(marked) == 1 else f"the {len(marked)} marked rivals"
    beasts = level.twist(Beasts)
    bosses = [beast_text.beast_name(each.kind) for each in beasts.bosses] if beasts else []
    texts: dict[type[Goal], str] = {
        Defeat: f"Defeat {' and '.join(bosses)}",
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


def win_text(level: Level, result: float) -> str:
    return f"Won in {_clock(math.ceil(result))}" if level.goal.timed else f"Size {int(result)}"


def twist_names(level: Level) -> tuple[str, ...]:
    return tuple(name for kind, name in TWISTS.items() if level.twist(kind))


def eater_name(death: DeathState, frame: Frame) -> str:
    eater = death.eater
    return beast_text.beast_name(eater) if isinstance(eater, str) else frame.cast[eater].name


def loss_text(outcome: Outcome) -> str:
    if death := outcome.death:
        name = beast_text.beast_name(death.eater.beast) if death.eater.beast else death.eater.name
        return f"{name} got you" if death.cause is DeathCause.STUNG else f"{name} ate you"
    return {
        Loss.EATEN: "A rival ate you",
        Loss.MINE: "You touched a mine",
        Loss.TIME: "Time ran out",
        None: "You gave up",
    }[outcome.loss]


def progress_text(progress: Progress) -> str:
    return f"{progress.done} of {progress.needed}" if progress.needed else str(progress.done)


def result_text(spec: RoundSpec, label: ReplayLabel) -> str:
    if spec.party and not spec.level:
        return counted(len(spec.people), "player")
    if spec.contest.has_places:
        return f"{'Won' if label.won else f'#{label.rank}'}, size {short_amount(label.score)}"
    if spec.contest.for_score:
        return f"Score {short_amount(label.score)}"
    return f"Won, {counted(label.stars, 'star')}" if label.won else "Not won"


def byline(spec: RoundSpec, label: ReplayLabel) -> str:
    """Returns who played a replay's round, and when."""
    moment = QDateTime.fromSecsSinceEpoch(label.recorded_at)
    when = QLocale.c().toString(moment, "d MMM yyyy, HH:mm")
    return ", ".join([*filter(None, (person.name for person in spec.people)), when])


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
