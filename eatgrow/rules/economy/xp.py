"""How much XP play earns. Nothing here depends on the date, or on the time that a round took."""

from collections.abc import Mapping
from typing import NamedTuple

from eatgrow.rules.geometry import clamp


class Prize(NamedTuple):
    first_place: int
    rival: int  # for each one that is eaten


PRIZES = {
    "easy": Prize(50, 1), "normal": Prize(120, 2), "hard": Prize(200, 3),
    "puddle": Prize(50, 1), "pond": Prize(80, 1), "river": Prize(120, 2),
    "lake": Prize(145, 2), "sea": Prize(170, 3), "ocean": Prize(200, 3),
}  # fmt: skip
PERCENT_BY_PLACE = {1: 100, 2: 60, 3: 45, 5: 30, 10: 15}  # each applies down to that place
TEAM_PERCENT = 40  # One team in three always wins, so its places pay this share.
MOST_RIVALS = 15  # that pay in one round

IDLE_GROWTH = 15  # Drifting grows a cell this much, so it pays nothing.
SIZE_PER_XP = 5
MOST_GROWTH_XP = 25
# Hiding can outlast many rivals. So a place pays nothing up to the first size, and in full from the
# second.
HIDING_SIZE, FULL_EFFORT_SIZE = 70, 110

CLASSIC_WIN_XP = 130
CLASSIC_SIZE_PER_XP = 2  # Growing is far slower there.
NEW_STAR_XP = 20
DAILY_IDLE_SIZE, DAILY_FULL_SIZE = 45, 245
DAILY_SIZE_PER_XP = 2

GUARDIAN_XP = (45, 60, 75, 90, 105)  # for the guardian of each scale
FINISH_XP = 100
PERCENT_BY_TIER = (100, 150, 200)
CATCH_XP, MOST_CATCHES = 2, 20  # A run that ends early still earns something.

# What each total is worth if a release without XP counted it. Profiles hold sums of these, so they
# must never change.
PAST_XP = {
    "rounds": 5, "wins": 15, "rivals_eaten": 2, "podiums": 50, "hard_wins": 120,
    "classic_wins": 170, "guardians": 70, "evolved_0": 100, "evolved_1": 300, "evolved_2": 500,
}  # fmt: skip


def growth_xp(start: float, peak: int, size_per_xp: int = SIZE_PER_XP) -> int:
    return max(0, peak - int(start) - IDLE_GROWTH) // size_per_xp


def first_place_xp(prize: str, in_teams: bool) -> int:
    return PRIZES[prize].first_place * (TEAM_PERCENT if in_teams else 100) // 100


def place_xp(first_place: int, place: int, entrant_count: int, effort: float) -> int:
    """Last place pays nothing, unless the player was alone."""
    if place == entrant_count and entrant_count > 1:
        return 0
    percent = next((share for last, share in PERCENT_BY_PLACE.items() if place <= last), 0)
    return round(first_place * percent * effort / 100)


def effort_at(peak: int) -> float:
    return clamp((peak - HIDING_SIZE) / (FULL_EFFORT_SIZE - HIDING_SIZE), 0, 1)


def rivals_xp(prize: str, eaten: int) -> int:
    return PRIZES[prize].rival * min(eaten, MOST_RIVALS)


def daily_xp(best: int) -> int:
    """Returns what a day's best size is worth, however many tries it took."""
    return max(0, min(best, DAILY_FULL_SIZE) - DAILY_IDLE_SIZE) // DAILY_SIZE_PER_XP


def guardians_xp(beaten: int, tier: int) -> int:
    return sum(GUARDIAN_XP[:beaten]) * PERCENT_BY_TIER[tier] // 100


def finish_xp(tier: int) -> int:
    return FINISH_XP * PERCENT_BY_TIER[tier] // 100


def catches_xp(catches: int) -> int:
    return CATCH_XP * min(catches, MOST_CATCHES)


def past_xp(totals: Mapping[str, int]) -> int:
    return sum(xp * totals.get(name, 0) for name, xp in PAST_XP.items())
