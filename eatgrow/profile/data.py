"""The saved state: the settings and the progress. Each field is a key of the profile's file."""

# msgspec copies an empty default for each instance, so none is shared.
# ruff: noqa: RUF012

from collections.abc import Callable
from inspect import get_annotations
from typing import Annotated, Any

from msgspec import Meta

from eatgrow.profile.checks import Count, Day, Text, check_for, with_keys
from eatgrow.profile.settings import SETTING_TYPES, Settings
from eatgrow.rules.economy.lives import MAX_LIVES

LifeCount = Annotated[int, Meta(ge=0, le=MAX_LIVES)]
Timestamp = Annotated[float, Meta(gt=-1e12, lt=1e12)]
SavedLedger = Annotated[
    dict[str, Any],
    with_keys(
        writer=Text,
        day=Day,
        seconds=Count,
        best_before=Count,
        lives_at_stake=LifeCount,
        league=bool,
        settled=bool,
        posted=dict[Text, Count],
        xp=dict[Text, Count] | None,  # A round that an earlier release began has none.
    ),
]


class Profile(Settings, frozen=True):
    lives: LifeCount = MAX_LIVES
    next_life_at: Timestamp | None = None
    coins: Count = 0
    bonus_dates: list[Day] = []
    best_scores: dict[Text, Count] = {}
    best_ranks: dict[Text, Count] = {}
    arena_taught: bool = False
    level_stars: dict[Text, Annotated[int, Meta(ge=0, le=3)]] = {}
    daily_scores: dict[Day, Count] = {}
    own_bests: dict[Text, Count] = {}
    days_played: list[Day] = []
    totals: dict[Text, Count] = {}
    mission_progress: dict[Text, Count] = {}
    owned: list[Text] = []
    step_seen: Count = 0  # the last step of the road that the player has been shown
    worn: dict[Text, Text] = {}
    suspended_round: Text | None = None
    open_rounds: dict[Text, SavedLedger] = {}

    # storage/merge.py needs these in order to join two profiles.
    gains: dict[Text, dict[Text, Count]] = {}
    gains_at_reset: dict[Text, dict[Text, Count]] = {}
    rounds_begun: dict[Text, Count] = {}
    overspent: Count = 0
    forgiven: Count = 0
    resets: Count = 0
    changed_at: dict[str, Count] = {}

    # These keys of the file are unknown to this version. They are written back as they came.
    unknown: dict[str, Any] = {}


_TYPES = get_annotations(Profile) | SETTING_TYPES
CHECKS = {name: check_for(kind) for name, kind in _TYPES.items() if name != "unknown"}

# Progress only grows. A merge takes the better entry from each table of records, joins the lists,
# and adds up the counts. For any field that is not named here, the latest change wins.
RECORDS: dict[str, Callable[[int, int], int]] = {
    "best_scores": max, "best_ranks": min, "daily_scores": max, "level_stars": max,
    "mission_progress": max, "own_bests": max,
}  # fmt: skip
LISTS = ("days_played", "owned")
PROGRESS_FIELDS = (
    *RECORDS, *LISTS, "bonus_dates", "coins", "overspent", "forgiven", "totals", "gains",
    "gains_at_reset", "resets", "open_rounds", "rounds_begun",
)  # fmt: skip
