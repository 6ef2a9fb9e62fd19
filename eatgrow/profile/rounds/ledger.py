"""What one round has cost and earned. An outcome may be posted often: only what is new counts.

While the round can be continued, its ledger is in the profile. It is saved together with what it
pays, so a round that goes on from an earlier checkpoint is never paid twice.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.levels.bests import record_own_win
from eatgrow.profile.progress.career import add_to_totals, lifetime_totals
from eatgrow.profile.progress.contests import record_bests
from eatgrow.profile.progress.league import move_on_ladder
from eatgrow.profile.progress.missions import advance_missions, would_complete
from eatgrow.profile.progress.road import xp_of_records, xp_totals
from eatgrow.profile.rounds.earnings import xp_for_deeds, xp_for_result
from eatgrow.profile.storage.tickets import has_ended, next_ticket, with_round, without_round
from eatgrow.protocol.contests import OwnLevel
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.economy.achievements import earned
from eatgrow.rules.economy.lives import MAX_LIVES
from eatgrow.rules.economy.shop import trophies_at
from eatgrow.rules.evolve.field_guide import met_in
from eatgrow.rules.modes.league import REGULARS

# The fields that the profile holds without any conversion.
PLAIN_FIELDS = ("writer", "seconds", "best_before", "lives_at_stake", "league", "settled")


def _unlocked_by(totals: Counter[str]) -> object:
    return earned(totals), met_in(totals), trophies_at(totals)


@dataclass
class Ledger:
    day: date  # the day on which the round began
    best_before: int = 0
    lives_at_stake: int = 0  # what the round has cost and not yet given back
    settled: bool = False  # its result has been paid for, which happens once
    xp: Counter[str] = field(default_factory=Counter)  # what it has earned, by the reason
    xp_shown: int = 0  # how much of that a popup has counted up already
    points: int = 0  # what the round has won or lost on the league ladder
    posted: Counter[str] = field(default_factory=Counter)
    league: bool = False  # whether league points are at stake, and lost if the file is
    seconds: int = 0  # the most that has been played and posted
    continuable: bool = False  # if so, the profile keeps this ledger under its ticket
    ticket: str = ""
    writer: str = ""  # the id of the installation that played it last
    # The last profile that `would_unlock` looked at, with its totals and what they unlock.
    _unlocked: tuple[Profile, Counter[str], object] | None = field(default=None, compare=False)

    @classmethod
    def find(cls, profile: Profile, ticket: str) -> "Ledger | None":
        if not (saved := profile.open_rounds.get(ticket)):
            return None
        return cls(
            date.fromisoformat(saved["day"]),
            posted=Counter(saved["posted"]),
            xp=Counter(saved.get("xp")),
            continuable=True,
            ticket=ticket,
            **{name: saved[name] for name in PLAIN_FIELDS},
        )

    def is_overtaken(self, profile: Profile) -> bool:
        """Whether another computer has since ended the round, or played it further."""
        if not (self.continuable and self.ticket):
            return False
        if saved := profile.open_rounds.get(self.ticket):
            return (saved["settled"], saved["seconds"]) > (self.settled, self.seconds)
        return has_ended(profile, self.ticket)

    def save_to_profile(self, account: Account) -> None:
        if self.continuable and not has_ended(account.profile, self.ticket):
            self.writer = account.writer()
            self.ticket = self.ticket or next_ticket(account.profile, self.writer)
            saved = {name: getattr(self, name) for name in PLAIN_FIELDS}
            saved |= {"day": self.day.isoformat(), "posted": dict(sorted(self.posted.items()))}
            saved["xp"] = dict(sorted(self.xp.items()))
            # An earlier release on another computer calls a ledger without these damaged.
            saved |= {"winnings": 0, "guardians_paid": self.posted["guardians"]}
            account.change(**with_round(account.profile, self.ticket, saved))

    def close(self, account: Account) -> None:
        """Takes the round out of the profile, so that it can no longer be continued."""
        if self.ticket:
            account.change(**without_round(account.profile, self.ticket))
        self.continuable = False

    def forfeit(self, account: Account) -> None:
        """Ends a round whose file is of no use. Like any League round left early, it is a loss."""
        with account.one_save():
            if self.league and not self.settled:
                beaten_by = Counter(f"below_{regular}" for regular in REGULARS)
                add_to_totals(account, beaten_by, self.day)
                move_on_ladder(account, None, self.day)
            self.close(account)

    def stake_life(self, account: Account) -> bool:
        with account.one_save():
            if staked := account.use_life():
                self.lives_at_stake = min(MAX_LIVES, self.lives_at_stake + 1)
                self.save_to_profile(account)
        return staked

    def return_lives(self, account: Account, most: int) -> None:
        returned = min(most, self.lives_at_stake)
        account.gain_lives(returned)
        self.lives_at_stake -= returned

    def would_unlock(self, account: Account, outcome: Outcome) -> bool:
        """Whether posting it would earn an achievement or a trophy, a discovery or a mission."""
        more = outcome.stats - self.posted
        if not (more and outcome.spec.earns_rewards):
            return False
        if not self._unlocked or self._unlocked[0] is not account.profile:
            totals = lifetime_totals(account.profile)
            self._unlocked = account.profile, totals, _unlocked_by(totals)
        _, totals, unlocked = self._unlocked
        return (
            _unlocked_by(totals + more) != unlocked
            or would_complete(account.profile, more, account.clock.today()) > 0
        )

    def post(self, account: Account, outcome: Outcome) -> None:
        """Pays what is new, in one save. A fault undoes it, both in the profile and here."""
        draft = replace(self)
        with account.one_save():
            draft._post(account, outcome)
            draft.save_to_profile(account)
        vars(self).update(vars(draft))

    def _post(self, account: Account, outcome: Outcome) -> None:
        settles = not self.settled and (outcome.won or outcome.over or outcome.place is not None)
        contest = outcome.spec.contest
        if outcome.spec.earns_rewards:
            self._pay(account, outcome, settles)
            if settles and outcome.spec.counts_for_league:
                self.points = move_on_ladder(account, outcome.place, self.day)
        alone = not (outcome.spec.party or outcome.spec.is_friendly_race)
        if isinstance(contest, OwnLevel) and outcome.won and alone:
            record_own_win(account, outcome)
        if settles and outcome.won:
            self.return_lives(account, 1)
        self.settled |= settles
        self.posted = self.posted | outcome.stats
        self.seconds = max(self.seconds, int(outcome.seconds))

    def _pay(self, account: Account, outcome: Outcome, settles: bool) -> None:
        contest, records = outcome.spec.contest, xp_of_records(account.profile)
        xp = xp_for_deeds(contest, outcome.stats) - xp_for_deeds(contest, self.posted)
        if settles:
            xp += xp_for_result(outcome)
        more = outcome.stats - self.posted
        more["missions"] = advance_missions(account, more, account.clock.today())
        add_to_totals(account, more + xp_totals(more, xp.total()), self.day)
        record_bests(account, outcome)
        self.xp = self.xp + xp + (xp_of_records(account.profile) - records)
