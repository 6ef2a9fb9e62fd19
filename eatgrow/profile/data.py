"""The saved state. Each field is a key of the file, and names the check that it must pass."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Annotated, Any

from eatgrow.profile.storage.checks import (
    Check,
    flag,
    iso_date,
    list_of,
    moment,
    one_of,
    optional,
    player_name,
    record,
    table_of,
    text,
    whole,
)
from eatgrow.rules.ai.skill import SKILLS
from eatgrow.rules.arena.sizes import SIZES
from eatgrow.rules.economy.lives import MAX_LIVES

BACKGROUNDS = ("white", "gray", "cream")
SMALLEST_WINDOW = (640, 480)
LARGEST_WINDOW = (10240, 5760)
MOST = 10**24  # of coins, or of anything else that is counted
FRAME_LIMITS = (0, 120, 60, 30)  # a second; 0 leaves it to the display
LOUDEST = 10
DEAD_ZONES = (5, 60)  # the least and the most, in percent of a stick's travel
count = whole(0, MOST)
key_table, place_table = table_of(text, whole(1, 2**25 - 1)), table_of(text, whole(0, 2**32))
width, height = (
    optional(whole(*limits)) for limits in zip(SMALLEST_WINDOW, LARGEST_WINDOW, strict=True)
)
gains_table = table_of(text, table_of(text, count))
open_round = record(  # the saved fields of a Ledger
    writer=text,
    day=iso_date,
    seconds=count,
    best_before=count,
    lives_at_stake=whole(0, MAX_LIVES),
    league=flag,
    settled=flag,
    winnings=count,
    guardians_paid=count,
    posted=table_of(text, count),
)


@dataclass(frozen=True)
class Profile:
    lives: Annotated[int, whole(0, MAX_LIVES)] = MAX_LIVES
    next_life_at: Annotated[float | None, optional(moment)] = None
    coins: Annotated[int, count] = 0
    bonus_dates: Annotated[list[str], list_of(iso_date)] = field(default_factory=list)
    light_background: Annotated[str, one_of("white", "cream")] = "white"
    gray_background: Annotated[bool, flag] = False
    best_scores: Annotated[dict[str, int], table_of(text, count)] = field(default_factory=dict)
    best_ranks: Annotated[dict[str, int], table_of(text, count)] = field(default_factory=dict)
    arena_mode: Annotated[str, text] = "arena"
    arena_difficulty: Annotated[str, one_of(*SKILLS)] = "easy"
    arena_size: Annotated[str, one_of(*SIZES)] = "standard"
    arena_taught: Annotated[bool, flag] = False
    level_stars: Annotated[dict[str, int], table_of(text, whole(0, 3))] = field(
        default_factory=dict
    )
    daily_scores: Annotated[dict[str, int], table_of(iso_date, count)] = field(default_factory=dict)
    own_bests: Annotated[dict[str, int], table_of(text, count)] = field(default_factory=dict)
    days_played: Annotated[list[str], list_of(iso_date)] = field(default_factory=list)
    totals: Annotated[dict[str, int], table_of(text, count)] = field(default_factory=dict)
    mission_progress: Annotated[dict[str, int], table_of(text, count)] = field(default_factory=dict)
    owned: Annotated[list[str], list_of(text)] = field(default_factory=list)
    worn: Annotated[dict[str, str], table_of(text, text)] = field(default_factory=dict)
    suspended_round: Annotated[str | None, optional(text)] = None
    open_rounds: Annotated[dict[str, dict[str, Any]], table_of(text, open_round)] = field(
        default_factory=dict
    )

    # What merge.py needs in order to join two profiles.
    gains: Annotated[dict[str, dict[str, int]], gains_table] = field(default_factory=dict)
    gains_at_reset: Annotated[dict[str, dict[str, int]], gains_table] = field(default_factory=dict)
    rounds_begun: Annotated[dict[str, int], table_of(text, count)] = field(default_factory=dict)
    overspent: Annotated[int, count] = 0
    forgiven: Annotated[int, count] = 0
    resets: Annotated[int, count] = 0
    changed_at: Annotated[dict[str, int], table_of(str, count)] = field(default_factory=dict)

    effects_volume: Annotated[int, whole(0, LOUDEST)] = 8
    music_volume: Annotated[int, whole(0, LOUDEST)] = 6
    muted: Annotated[bool, flag] = False
    full_screen: Annotated[bool, flag] = False
    maximized: Annotated[bool, flag] = False
    window_width: Annotated[int | None, width] = None
    window_height: Annotated[int | None, height] = None
    reduced_motion: Annotated[bool, flag] = False
    color_blind: Annotated[bool, flag] = False
    name: Annotated[str, player_name] = ""
    show_frame_rate: Annotated[bool, flag] = False
    frame_limit: Annotated[int, one_of(*FRAME_LIMITS)] = 0
    ghosts: Annotated[bool, flag] = True
    rumble: Annotated[bool, flag] = True
    dead_zone: Annotated[int, whole(*DEAD_ZONES)] = 25
    told_pads: Annotated[list[str], list_of(text)] = field(default_factory=list)
    bonus_every_launch: Annotated[bool, flag] = True
    keys: Annotated[dict[str, int], key_table] = field(default_factory=dict)
    key_places: Annotated[dict[str, int], place_table] = field(default_factory=dict)
    party_keys: Annotated[dict[str, int], key_table] = field(default_factory=dict)
    party_key_places: Annotated[dict[str, int], place_table] = field(default_factory=dict)
    party_names: Annotated[dict[str, str], table_of(text, player_name)] = field(
        default_factory=dict
    )
    party_choices: Annotated[dict[str, str], table_of(text, text)] = field(default_factory=dict)

    # Keys of the file that this version does not know. They are written back as they came.
    unknown: dict[str, Any] = field(default_factory=dict)

    @property
    def background(self) -> str:
        return "gray" if self.gray_background else self.light_background

    @property
    def other_background(self) -> str:
        return self.light_background if self.gray_background else "gray"


CHECKS: dict[str, Check] = {
    each.name: check for each in fields(Profile) for check in getattr(each.type, "__metadata__", ())
}

# Progress only grows. It is these tables, each with the better of two entries, these lists, and
# the counts. Any other field is merged as a setting is.
RECORDS: dict[str, Callable[[int, int], int]] = {
    "best_scores": max, "best_ranks": min, "daily_scores": max, "level_stars": max,
    "mission_progress": max, "own_bests": max,
}  # fmt: skip
LISTS = ("days_played", "owned")
PROGRESS_FIELDS = (
    *RECORDS, *LISTS, "bonus_dates", "coins", "overspent", "forgiven", "totals", "gains",
    "gains_at_reset", "resets", "open_rounds", "rounds_begun",
)  # fmt: skip
