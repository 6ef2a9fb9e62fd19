"""What one round has cost and earned. An outcome may be posted often: only what is new counts."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from eatgrow.play.outcome import Outcome
from eatgrow.play.spec import Arena, CampaignLevel, Classic, Daily
from eatgrow.profile.account import Account
from eatgrow.profile.career import (
    add_to_totals,
    lifetime_totals,
    record_daily,
    record_rank,
    record_score,
    record_stars,
)
from eatgrow.profile.data import Profile
from eatgrow.rules.economy.achievements import earned
from eatgrow.rules.economy.shop import win_pay


@dataclass
class Ledger:
    day: date  # on which the round began
    best_before: int = 0
    lives_at_stake: int = 0  # what the round has cost and not yet given back
    winnings: int | None = None  # None until it is won
    posted: Counter[str] = field(default_factory=Counter)

    def stake_life(self, account: Account) -> bool:
        staked = account.use_life()
        self.lives_at_stake += staked
        return staked

    def return_lives(self, account: Account, most: int) -> None:
        count = min(most, self.lives_at_stake)
        account.gain_lives(count)
        self.lives_at_stake -= count

    def would_unlock(self, profile: Profile, outcome: Outcome) -> bool:
        totals = lifetime_totals(profile)
        more = outcome.feats - self.posted
        return outcome.spec.counts and earned(totals + more) != earned(totals)

    def post(self, account: Account, outcome: Outcome) -> None:
        """In one save."""
        with account.one_save():
            if outcome.spec.counts:
                add_to_totals(account, outcome.feats - self.posted, self.day)
                _record_bests(account, outcome)
            if outcome.won and self.winnings is None:
                prize = outcome.spec.contest.prize if outcome.spec.counts else None
                coins = win_pay(prize, account.clock.today()) if prize else 0
                account.earn(coins)
                self.return_lives(account, 1)  # last, as a fault before it undoes the whole save
                self.winnings = coins
        self.posted |= outcome.feats


def _record_bests(account: Account, outcome: Outcome) -> None:
    match contest := outcome.spec.contest:
        case Classic() | Arena():
            record_score(account, contest.key, outcome.score)
            if outcome.finished:
                record_rank(account, contest.key, outcome.rank)
        case CampaignLevel():
            record_stars(account, contest.key, outcome.stars)
        case Daily():
            record_daily(account, contest.day, outcome.score)
