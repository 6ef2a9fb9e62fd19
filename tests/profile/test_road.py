"""The road's steps, and the credit for what was played before there was XP."""

from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import permutations
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import reset_progress
from eatgrow.profile.progress.road import is_welcomed_back, looks_gained, total_xp
from eatgrow.profile.progress.wardrobe import worn
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.profile.storage.codec import decode, encode
from eatgrow.profile.storage.merge import may_lose, merge
from eatgrow.protocol.contests import Arena, Classic
from eatgrow.rules.economy.road import MARKS, standing_at
from tests.outcomes import outcome_of, post_round
from tools.driver import HandClock

# Release 4236216 wrote this file, after four days of the autopilots' results.
OLD_FILE = Path(__file__).parent / "fixtures" / "profile-before-xp.json"
OLD, _ = decode(OLD_FILE.read_bytes(), Profile())
CREDIT = 1459
CLASSIC_WIN = replace(outcome_of(Classic(), won=True, rounds=1, wins=1, classic_wins=1), score=150)


def computer(name, profile=OLD):
    return Account(profile, HandClock(), lambda _: None, lambda: name)


@given(st.integers(0, 3 * MARKS[-1]))
def test_each_step_is_taken_exactly_at_its_mark_also_beyond_the_end(xp):
    now = standing_at(xp)
    assert standing_at(xp + now.xp_to_go)[:2] == (now.step + 1, 0)
    assert standing_at(xp + now.xp_to_go - 1).step == now.step


def test_past_play_is_credited_and_a_look_that_was_bought_is_kept():
    assert (total_xp(OLD), is_welcomed_back(OLD)) == (CREDIT, True)
    assert worn(OLD, "world") == "snow"  # Its step is far ahead.
    assert [item.key for item in looks_gained(OLD, 8, 11)] == ["puppy"]


def test_what_was_paid_for_a_look_of_the_road_stays_spent():
    before_buying = structs.replace(OLD, coins=OLD.coins + 4_500, owned=OLD.owned[:-1])
    assert merge(before_buying, OLD).coins == OLD.coins
    assert not may_lose(before_buying, OLD)


def test_two_computers_and_an_old_copy_credit_it_once_in_any_order():
    one, other = computer("a"), computer("b")
    for account in (one, other, other):
        post_round(account, CLASSIC_WIN)
    for order in permutations([one.profile, other.profile, OLD, OLD]):
        joined = reduce(merge, order)
        assert (total_xp(joined), joined.coins) == (CREDIT + 3 * 185, OLD.coins)


def test_what_an_old_release_plays_later_is_credited_too():
    post_round(account := computer("a"), CLASSIC_WIN)
    totals = dict(Counter(account.profile.totals) + Counter(guardians=2))
    later = structs.replace(account.profile, totals=totals)
    assert total_xp(merge(later, account.profile)) == CREDIT + 185 + 2 * 70


def test_an_old_copy_credits_nothing_after_a_reset():
    reset_progress(account := computer("a"))
    post_round(account, CLASSIC_WIN)
    joined = merge(OLD, account.profile)
    assert (total_xp(joined), is_welcomed_back(joined)) == (185, False)


def test_a_star_or_a_mission_that_both_computers_earn_counts_once():
    accounts = [computer(name, Profile()) for name in "ab"]
    for account in accounts:
        post_round(account, outcome_of(won=True, pieces_eaten=2))
    assert total_xp(merge(*(each.profile for each in accounts))) == 20 + 40 + 2 * 1


def test_a_round_that_goes_on_from_its_saved_ledger_is_paid_only_for_what_is_new():
    account = computer("a", Profile())
    ledger = Ledger(account.clock.today(), continuable=True)
    ledger.post(account, outcome_of(Arena("hard"), rivals_eaten=4))
    account.adopt(decode(encode(account.profile), Profile())[0])
    ledger = Ledger.find(account.profile, ledger.ticket)
    for eaten in (2, 5, 90):
        ledger.post(account, outcome_of(Arena("hard"), rivals_eaten=eaten))
    assert (ledger.xp, total_xp(account.profile)) == ({"rivals": 45}, 45)
