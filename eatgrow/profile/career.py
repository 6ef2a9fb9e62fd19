"""What rounds leave behind: stars, daily scores, lifetime totals and winnings."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from eatgrow.profile.account import Account
from eatgrow.profile.data import MOST, Profile
from eatgrow.rules.economy.achievements import earned
from eatgrow.rules.economy.shop import win_pay

# What a reset clears. Settings stay, and so do the paid dates, or the bonus could be had twice.
PROGRESS = (
    "lives", "next_life_at", "coins", "best_scores", "best_ranks", "arena_difficulty",
    "arena_size", "arena_taught", "level_stars", "daily_scores", "days_played", "totals", "owned",
    "worn",
)  # fmt: skip


def reset_progress(account: Account) -> None:
    fresh = Profile()
    account.change(**{name: getattr(fresh, name) for name in PROGRESS})


def lifetime_totals(profile: Profile) -> Counter[str]:
    """The saved totals, and those that follow from the rest of the profile."""
    derived = {
        "stars": sum(profile.level_stars.values()),
        "levels_won": sum(map(bool, profile.level_stars.values())),
        "days": len(set(profile.days_played)),
        "dailies": len(profile.daily_scores),
        "wares": len(set(profile.owned)),
    }
    return Counter(profile.totals | derived)


def open_levels(profile: Profile, keys: Sequence[str]) -> list[str]:
    """Every level up to the one after the furthest that was won."""
    won = [number for number, key in enumerate(keys, 1) if profile.level_stars.get(key)]
    return list(keys[: max(won, default=0) + 1])


def record_stars(account: Account, key: str, stars: int) -> None:
    if stars > account.profile.level_stars.get(key, 0):
        account.change(level_stars=account.profile.level_stars | {key: stars})


def record_daily(account: Account, day: date, score: int) -> None:
    if score > account.profile.daily_scores.get(day.isoformat(), 0):
        account.change(daily_scores=account.profile.daily_scores | {day.isoformat(): score})


class Ledger:
    """One round's part in the totals. It may be posted often: only what is new is added."""

    def __init__(self, account: Account) -> None:
        self._account = account
        self._posted: Counter[str] = Counter()
        self._day = account.clock.today().isoformat()
        self.winnings = 0
        self.lives_at_stake = 0  # what the round has cost and not yet given back

    def stake_life(self) -> bool:
        staked = self._account.use_life()
        self.lives_at_stake += staked
        return staked

    def return_lives(self, most: int) -> None:
        count = min(most, self.lives_at_stake)
        self._account.gain_lives(count)
        self.lives_at_stake -= count

    def pay_win(self, contest: str) -> None:
        self.winnings = win_pay(contest, self._account.clock.today())
        self._account.earn(self.winnings)

    def would_unlock(self, feats: Counter[str]) -> bool:
        totals = lifetime_totals(self._account.profile)
        return earned(totals + (feats - self._posted)) != earned(totals)

    def post(self, feats: Counter[str]) -> None:
        profile = self._account.profile
        new = feats - self._posted
        sums = {name: min(MOST, profile.totals.get(name, 0) + new[name]) for name in new}
        days = sorted({*profile.days_played, self._day})
        self._account.change(totals=profile.totals | sums, days_played=days)
        self._posted |= feats
