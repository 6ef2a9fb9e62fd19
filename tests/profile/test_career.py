from collections import Counter
from dataclasses import replace
from datetime import date

import pytest

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import add_to_totals, open_levels, record_daily, record_stars
from eatgrow.profile.progress.road import total_xp
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.protocol.contests import Arena, Classic, OwnLevel
from tests.outcomes import FIRST_LEVEL, outcome_of, post_round


@pytest.fixture
def account(clock):
    return Account(Profile(), clock, lambda _: None)


def test_posting_a_round_again_adds_only_what_is_new(account):
    first = Ledger(account.clock.today())
    first.post(account, outcome_of(rounds=1, food_eaten=4))
    first.post(account, outcome_of(rounds=1, food_eaten=9))
    post_round(account, outcome_of(rounds=1, food_eaten=1))
    assert account.profile.totals == {"rounds": 2, "food_eaten": 10, "paid_for": 10}


def test_a_ledger_knows_when_the_round_has_earned_an_achievement(account):
    add_to_totals(account, Counter(rivals_eaten=98), account.clock.today())
    ledger = Ledger(account.clock.today())
    ledger.post(account, outcome_of(rivals_eaten=1))
    assert not ledger.would_unlock(account, outcome_of(rivals_eaten=1))
    assert ledger.would_unlock(account, outcome_of(rivals_eaten=2))


@pytest.mark.parametrize(
    ("contest", "xp"),
    [
        (Classic(), 185),
        (Arena("easy"), 71),
        (Arena("normal"), 141),
        (Arena("hard"), 221),
        (FIRST_LEVEL, 21),
        (OwnLevel(FIRST_LEVEL.level), 0),
    ],
)
def test_a_win_pays_xp_once_and_no_coins(account, contest, xp):
    ledger = Ledger(account.clock.today())
    for _ in range(2):
        ledger.post(account, replace(outcome_of(contest, won=True), score=150))
    assert (total_xp(account.profile), ledger.xp.total(), account.profile.coins) == (xp, xp, 0)


def test_only_the_best_stars_and_daily_score_are_kept(account):
    for result in (2, 3, 1):
        record_stars(account, "a", result)
        record_daily(account, date(2025, 1, 5), result * 50)
    assert account.profile.level_stars == {"a": 3}
    assert account.profile.daily_scores == {"2025-01-05": 150}


def test_a_level_added_among_those_that_are_won_locks_nothing():
    profile = Profile(level_stars={"a": 1, "b": 1})
    assert open_levels(Profile(), "abcd") == ["a"]
    assert open_levels(profile, ["a", "new", "b", "c", "d"]) == ["a", "new", "b", "c"]
