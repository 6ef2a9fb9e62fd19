import json
from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from eatgrow.profile.account import Account
from eatgrow.profile.checks import MAX_AMOUNT
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import add_to_totals, record_rank, record_stars, reset_progress
from eatgrow.profile.progress.league import league_points, move_on_ladder
from eatgrow.profile.progress.wardrobe import buy_and_wear
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.profile.storage.codec import decode, encode
from eatgrow.profile.storage.merge import may_lose, merge
from eatgrow.profile.storage.tickets import open_tickets
from eatgrow.protocol.contests import Classic
from eatgrow.rules.economy.bonus import daily_bonus
from eatgrow.rules.economy.shop import CATALOGUE
from tests.outcomes import outcome_of
from tests.saves import win_coins
from tools.driver import HandClock

FIXTURES = Path(__file__).parent / "fixtures"
FULL, _ = decode((FIXTURES / "profile-v1-full.json").read_bytes(), Profile())
OLD = Profile(coins=60, totals={"rounds": 4}, best_ranks={"a": 9})  # from before gains were counted
MELON, BUBBLES, LADYBIRD = CATALOGUE[1:4]  # for 5, 15 and 150 coins
DAY = 86_400


def computers(profile=OLD, names="ab"):
    clock = HandClock()
    return [Account(profile, clock, lambda _: None, lambda name=name: name) for name in names]


def merged(*accounts):
    """Returns the merge of these accounts, after checking that every order gives the same."""
    results = [reduce(merge, order) for order in permutations(each.profile for each in accounts)]
    assert all(result == results[0] for result in results)
    return results[0]


def play(account, coins):
    with account.one_save():
        win_coins(account, coins)
        add_to_totals(account, Counter(rounds=1), account.clock.today())


def test_the_gains_of_both_are_added_to_what_they_began_with():
    one, other = computers()
    play(one, 10)
    play(other, 10)
    play(other, 10)
    both = merged(one, other)
    assert (both.coins, both.totals) == (90, {"rounds": 7})
    assert not may_lose(one.profile, other.profile)


def test_a_bonus_and_a_purchase_count_once():
    accounts = computers()
    for account in accounts:
        account.collect_bonus()
        buy_and_wear(account, LADYBIRD)
    assert merged(*accounts).coins == 60 + 19_236 - 150


def test_coins_spent_twice_keep_both_looks_and_the_next_winnings_are_paid_in_full():
    one, other = computers(Profile(coins=160))
    buy_and_wear(one, LADYBIRD)
    buy_and_wear(other, BUBBLES)
    one.adopt(merged(one, other))
    assert (one.profile.coins, one.profile.owned) == (0, ["bubbles", "ladybird"])
    other.adopt(one.profile)
    win_coins(one, 3)
    win_coins(other, 40)
    assert (one.profile.coins, other.profile.coins, merged(one, other).coins) == (3, 40, 43)


def test_the_better_record_is_kept():
    one, other = computers()
    for account, rank, stars in ((one, 2, 1), (other, 5, 3)):
        record_rank(account, "a", rank)
        record_stars(account, "one", stars)
    both = merged(one, other)
    assert (both.best_ranks, both.level_stars) == ({"a": 2}, {"one": 3})


def test_the_latest_change_of_each_setting_wins_and_keys_stay_with_their_places():
    one, other = computers()
    one.change(name="Zed")
    one.change(muted=True)
    one.change(keys={"up": 65}, key_places={"up": 38})
    one.clock.advance(1)
    other.change(name="Ann")
    other.change(keys={"down": 66}, key_places={})
    both = merged(one, other)
    assert (both.name, both.muted, both.keys, both.key_places) == ("Ann", True, {"down": 66}, {})


def test_a_change_beats_what_it_replaced_even_on_a_clock_that_is_behind():
    one, other = computers()
    one.change(name="Zed")
    other.adopt(one.profile)
    other.clock.jump(-900 * DAY)
    other.change(name="")
    assert merged(one, other).name == ""


def test_a_reset_stands_and_keeps_the_winnings_that_it_did_not_know_of():
    one, other = computers()
    play(one, 1000)
    buy_and_wear(one, LADYBIRD)
    other.adopt(one.profile)
    reset_progress(one)
    play(other, 10)
    both = merged(one, other)
    assert (both.coins, both.totals, both.owned, both.best_ranks) == (10, {"rounds": 1}, [], {})
    assert may_lose(one.profile, other.profile)


def test_every_field_of_an_older_profile_survives_a_new_players():
    assert merge(Profile(), FULL) == merge(FULL, Profile()) == FULL
    assert not may_lose(FULL, Profile())


def test_unknown_keys_of_both_are_kept():
    both = merge(Profile(unknown={"a": None}), Profile(unknown={"b": [1]}))
    assert both.unknown == {"a": None, "b": [1]}


@pytest.mark.parametrize("change", [{"coins": 70}, {"coins": 50}, {"totals": {"rounds": 5}}])
def test_play_that_no_writer_counted_is_not_merged_without_a_word(change):
    assert may_lose(OLD, structs.replace(OLD, **change))


def test_coins_stop_at_the_most_that_a_file_holds():
    accounts = computers(Profile(coins=MAX_AMOUNT - 1))
    for account in accounts:
        win_coins(account, 1)
    assert merged(*accounts).coins == MAX_AMOUNT


def begin(account):
    (ledger := Ledger(account.clock.today(), continuable=True)).save_to_profile(account)
    return ledger


def waiting(account):
    return [Ledger.find(account.profile, ticket) for ticket in open_tickets(account.profile)]


def test_a_round_that_has_ended_stays_ended_and_the_next_is_kept():
    one, other = computers()
    first = begin(one)
    other.adopt(one.profile)
    first.close(one)
    second = begin(one)
    other.clock.advance(1)
    replace(waiting(other)[0], seconds=9).save_to_profile(other)
    assert open_tickets(merged(one, other)) == [second.ticket]


def test_two_resets_leave_nothing():
    accounts = computers()
    for account, coins in zip(accounts, (10, 300), strict=True):
        play(account, coins)
        reset_progress(account)
    assert (merged(*accounts).coins, merged(*accounts).totals) == (0, {})


def test_losses_on_both_leave_no_league_debt():
    accounts = computers(Profile(totals={"league_won": 12}))
    for account in accounts:
        move_on_ladder(account, None, account.clock.today())
    accounts[0].adopt(merged(*accounts))
    assert move_on_ladder(accounts[0], 1, account.clock.today()) == 40
    assert league_points(accounts[0].profile) == 40


ACTIONS = {
    "play": lambda account, n: play(account, 7 * n),
    "bonus": lambda account, n: (account.clock.jump(DAY * (n % 2)), account.collect_bonus()),
    "buy": lambda account, n: buy_and_wear(account, CATALOGUE[n]),
    "stars": lambda account, n: record_stars(account, f"level{n % 2}", n + 1),
    "volume": lambda account, n: account.change(music_volume=n),
    "life": lambda account, n: account.use_life(),
    "begin": lambda account, n: begin(account),
    "go on": lambda account, n: [
        replace(ledger, seconds=ledger.seconds + n).save_to_profile(account)
        for ledger in waiting(account)
    ],
    "end": lambda account, n: [ledger.close(account) for ledger in waiting(account)[:n]],
    "reset": lambda account, n: reset_progress(account),
}


def histories(*names):
    step = st.tuples(st.integers(0, 2), st.sampled_from([*names, "sync"]), st.integers(0, 2))
    return st.lists(step, min_size=10, max_size=40)


def live_through(history, start):
    """Returns three accounts, and every profile that they saved. A sync may bring any of those."""
    accounts, versions = computers(start, "abc"), [start]
    for who, action, number in history:
        account = accounts[who]
        if action == "sync":
            theirs = versions[-1 - (number * 3) % len(versions)]
            account.adopt(merge(account.profile, decode(encode(theirs), Profile())[0]))
        else:
            ACTIONS[action](account, number)
        versions.append(account.profile)
    return accounts, versions


@settings(max_examples=60)
@given(histories(*ACTIONS), st.sampled_from([Profile(), OLD, FULL]))
def test_three_writers_agree_in_any_order_and_however_often_they_merge(history, start):
    accounts, versions = live_through(history, start)
    result = merged(*accounts)
    assert all(merge(result, version) == merge(version, result) == result for version in versions)
    assert decode(encode(result), Profile()) == (result, [])


@settings(max_examples=60)
@given(histories("play", "bonus", "buy"))
def test_three_writers_lose_no_coin_and_count_none_twice(history):
    accounts, versions = live_through(history, structs.replace(OLD, coins=70))
    rounds = [7 * number for _, action, number in history if action == "play"]
    dates = {day for each in versions for day in each.bonus_dates}
    bought = {key for each in versions for key in each.owned}
    bonuses = sum(daily_bonus(accounts[0].clock.today().fromisoformat(day)) for day in dates)
    spent = sum(ware.price for ware in CATALOGUE if ware.key in bought)
    result = merged(*accounts)
    assert result.coins == 70 + sum(rounds) + bonuses - spent
    assert result.totals["rounds"] == 4 + len(rounds)


def test_what_merging_needs_grows_with_the_writers_and_not_with_the_years():
    accounts = computers(Profile(), "abc")
    for week in range(520):
        account = accounts[week % 3]
        account.adopt(merge(account.profile, accounts[week % 3 - 1].profile))
        account.clock.jump(7 * DAY)
        account.collect_bonus()
        ledger = Ledger(account.clock.today(), continuable=True)
        ledger.stake_life(account)
        ledger.post(account, outcome_of(Classic(), won=True, rounds=1, wins=1, food_eaten=70))
        ledger.close(account)
    saved = json.loads(encode(merged(*accounts)))
    assert saved["totals"]["wins"] == 520
    assert (
        len(
            json.dumps(
                [saved[key] for key in ("gains", "changed_at", "open_rounds", "rounds_begun")]
            )
        )
        < 600
    )
