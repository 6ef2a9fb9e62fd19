"""What one round has cost and earned. An outcome may be posted often: only what is new counts."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from eatgrow.play.outcome import Outcome
from eatgrow.play.spec import Arena, CampaignLevel, Classic, Daily, Evolve, OwnLevel
from eatgrow.profile.account import Account
from eatgrow.profile.career import (
    add_to_totals,
    lifetime_totals,
    record_daily,
    record_rank,
    record_score,
    record_stars,
)
from eatgrow.profile.contests import best_score
from eatgrow.profile.levels.bests import record_own_win
from eatgrow.profile.missions import advance_missions, would_complete
from eatgrow.profile.standing import move_on_ladder
from eatgrow.rules.economy.achievements import earned
from eatgrow.rules.economy.pay import daily_pay, evolve_pay, place_pay, stars_pay, win_pay
from eatgrow.rules.economy.shop import trophies_at


@dataclass
class Ledger:
    day: date  # on which the round began
    best_before: int = 0
    lives_at_stake: int = 0  # what the round has cost and not yet given back
    settled: bool = False  # its result has been paid for, which happens once
    winnings: int = 0
    points: int = 0  # on the league ladder
    posted: Counter[str] = field(default_factory=Counter)

    def stake_life(self, account: Account) -> bool:
        staked = account.use_life()
        self.lives_at_stake += staked
        return staked

    def return_lives(self, account: Account, most: int) -> None:
        count = min(most, self.lives_at_stake)
        account.gain_lives(count)
        self.lives_at_stake -= count

    def would_unlock(self, account: Account, outcome: Outcome) -> bool:
        """Whether posting it would earn an achievement or a trophy, or complete a mission."""
        totals, more = lifetime_totals(account.profile), outcome.feats - self.posted
        return outcome.spec.counts and (
            earned(totals + more) != earned(totals)
            or trophies_at(totals + more) != trophies_at(totals)
            or would_complete(account.profile, more, account.clock.today()) > 0
        )

    def post(self, account: Account, outcome: Outcome) -> None:
        """In one save."""
        settles = not self.settled and (outcome.won or outcome.over or outcome.place is not None)
        coins, points, contest = 0, self.points, outcome.spec.contest
        with account.one_save():
            if outcome.spec.counts:
                more = outcome.feats - self.posted
                more["missions"] = advance_missions(account, more, account.clock.today())
                add_to_totals(account, more, self.day)
                account.earn(coins := _pay(account, outcome, settles))
                _record_bests(account, outcome)
                if settles and isinstance(contest, Arena) and contest.mode == "league":
                    points = move_on_ladder(account, outcome.place, self.day)
            alone = not (outcome.spec.party or outcome.spec.friendly)
            if isinstance(contest, OwnLevel) and outcome.won and alone:
                record_own_win(account, outcome)
            if settles and outcome.won:
                self.return_lives(account, 1)  # last, as a fault before it undoes the whole save
        self.settled |= settles
        self.winnings, self.points = self.winnings + coins, points
        self.posted |= outcome.feats


def _pay(account: Account, outcome: Outcome, settles: bool) -> int:
    """Before the bests are recorded, as it goes by how far they were beaten."""
    profile, today = account.profile, account.clock.today()
    match contest := outcome.spec.contest:
        case Daily(day):
            return daily_pay(outcome.score, best_score(profile, contest), day)
        case Classic() if settles and outcome.won:
            return win_pay(contest.prize, today)
        case Arena() if settles and outcome.place:
            return place_pay(contest.prize, outcome.place, outcome.field, outcome.effort, today)
        case Evolve(tier) if settles:
            return evolve_pay(outcome.feats["guardians"], outcome.won, tier, today)
        case CampaignLevel(key) if settles:
            return stars_pay(outcome.stars, profile.level_stars.get(key, 0), today)
    return 0


def _record_bests(account: Account, outcome: Outcome) -> None:
    match contest := outcome.spec.contest:
        case Classic() | Arena() | Evolve():
            record_score(account, contest.key, outcome.score)
            if outcome.place:
                record_rank(account, contest.key, outcome.place)
        case CampaignLevel():
            record_stars(account, contest.key, outcome.stars)
        case Daily():
            record_daily(account, contest.day, outcome.score)
