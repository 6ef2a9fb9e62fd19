"""What the interface calls each mode and contest, and what it says the aim is."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLocale

from eatgrow.levels.files import campaign
from eatgrow.protocol.contests import Arena, CampaignLevel, Classic, Contest, Daily, Evolve
from eatgrow.ui.text.level_text import goal_text


class ModeWords(NamedTuple):
    """How the interface presents one of the modes in `protocol/modes.py`."""

    name: str
    aim: str
    terms: str  # these finish the sentence that `aim` begins
    hints: Sequence[str] = ()  # for the first round that a player tries
    podium: str = "The top three"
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
    "league": ModeWords("League", "Finish high", "to move up a league"),
    "teams": ModeWords(
        "Teams",
        "Be the biggest team",
        "by feeding your teammates",
        hints=(
            "You're on the Drops. Teammates can't eat each other",
            "Press W or right click to feed a teammate",
        ),
    ),
    "survival": ModeWords(
        "Last One Standing",
        "Outlast them all",
        "as the walls close in",
        hints=("Nobody comes back, and the walls are closing in",),
        podium="The last ones standing",
    ),
}
TIERS = ("Easy", "Normal", "Hard")
TEAMS = ("Drops", "Hearts", "Stars")


def contest_name(contest: Contest) -> str:
    match contest:
        case Classic():
            return "Classic"
        case Arena():
            return _arena_name(contest)
        case Evolve(tier, ""):
            return f"Together: Evolve, {TIERS[tier]}"
        case Evolve(tier, seed):
            return f"Evolve, {TIERS[tier]}, seed {seed}"
        case Daily(day):
            return f"Daily, {day.day} {QLocale.c().monthName(day.month)}"
        case CampaignLevel(key, level) if key in campaign():
            return f"Level {list(campaign()).index(key) + 1}: {level.name}"
    return contest.level.name


def _arena_name(contest: Arena) -> str:
    name = MODES[contest.mode].name
    if contest.party_rules:
        return f"Together: {party_game_name(contest)}"
    if contest.is_league:
        return league_name(contest.difficulty)
    return f"{'Huge ' * (contest.size == 'huge')}{name}, {contest.difficulty.title()}"


def party_game_name(contest: Arena) -> str:
    return "Free-for-all" if contest.mode == "arena" else MODES[contest.mode].name


def league_name(league: str) -> str:
    return f"{league.title()} League"


def aim_of(contest: Contest) -> str:
    """Returns the aim of a contest that is played in an arena."""
    if isinstance(contest, Arena):
        return f"{MODES[contest.mode].aim} {MODES[contest.mode].terms}"
    return goal_text(contest.level) if contest.level else "Grow from a drop to the stars"
