"""What rounds leave behind: stars, daily scores, bests and lifetime totals."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.protocol.modes import CLASSIC, EVOLVE

# A reset keeps the settings. It keeps the paid dates too, or a bonus could be had twice.
CLEARED_BY_RESET = (
    "lives", "next_life_at", "coins", "best_scores", "best_ranks", "arena_difficulty",
    "arena_size", "arena_taught", "level_stars", "daily_scores", "days_played", "totals", "owned",
    "worn", "suspended_round", "arena_mode", "mission_progress", "own_bests", "overspent",
    "open_rounds", "step_seen",
)  # fmt: skip


FIRST_LEVEL, FINAL_LEVEL = "01-first-bites", "24-eclipse"
LEAGUE_BEST = "league.points"  # the key in `best_scores` for the most points ever held


def reset_progress(account: Account) -> None:
    fresh = {name: getattr(Profile(), name) for name in CLEARED_BY_RESET}
    profile = account.profile
    account.change(**fresh, resets=profile.resets + 1, gains_at_reset=profile.gains)


def lifetime_totals(profile: Profile) -> Counter[str]:
    """Returns the saved totals, with those that follow from the rest of the profile."""
    derived = {
        "stars": sum(profile.level_stars.values()),
        "levels_won": sum(map(bool, profile.level_stars.values())),
        "days": len(set(profile.days_played)),
        "dailies": len(profile.daily_scores),
        "wares": len(set(profile.owned)),
        "campaigns": int(bool(profile.level_stars.get(FINAL_LEVEL))),
        "league_best": profile.best_scores.get(LEAGUE_BEST, 0),
    }
    return Counter(profile.totals | derived)


def open_levels(profile: Profile, keys: Sequence[str]) -> list[str]:
    """Returns every level up to the one after the furthest that was won."""
    won = [number for number, key in enumerate(keys, 1) if profile.level_stars.get(key)]
    return list(keys[: max(won, default=0) + 1])


def mode_to_try(profile: Profile) -> str | None:
    """Returns the first mode that a newcomer has yet to play, in the order that suits them."""
    tried = {
        "levels": profile.level_stars or profile.totals.get("level_rounds"),
        EVOLVE: any(key.startswith(EVOLVE) for key in profile.best_scores),
        "arena": any(not key.startswith((CLASSIC, EVOLVE)) for key in profile.best_scores),
    }
    return next((mode for mode, played in tried.items() if not played), None)


def record_stars(account: Account, key: str, stars: int) -> None:
    if stars > account.profile.level_stars.get(key, 0):
        account.change(level_stars=account.profile.level_stars | {key: stars})


def record_daily(account: Account, day: date, score: int) -> None:
    if score > account.profile.daily_scores.get(day.isoformat(), 0):
        account.change(daily_scores=account.profile.daily_scores | {day.isoformat(): score})


def record_score(account: Account, key: str, score: int) -> None:
    scores = account.profile.best_scores
    if score > scores.get(key, 0):
        account.change(best_scores=scores | {key: score})


def record_rank(account: Account, key: str, rank: int) -> None:
    ranks = account.profile.best_ranks
    account.change(best_ranks=ranks | {key: min(rank, ranks.get(key, rank))})


def add_to_totals(account: Account, stats: Counter[str], day: date) -> None:
    with account.one_save():
        account.add_to_totals(stats)
        if day.isoformat() not in (days := account.profile.days_played):
            account.change(days_played=sorted([*days, day.isoformat()]))


def mark_arena_taught(account: Account) -> None:
    account.change(arena_taught=True)
