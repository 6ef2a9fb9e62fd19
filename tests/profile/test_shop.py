from datetime import UTC, datetime, timedelta
from itertools import pairwise
from random import Random

import pytest

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import record_stars
from eatgrow.profile.progress.wardrobe import buy_and_wear, can_buy, worn
from eatgrow.rules.economy.shop import CATALOGUE
from tests.outcomes import outcome_of, post_round
from tools.driver import HandClock

WARES = {ware.key: ware for ware in CATALOGUE}


def account_on(day_of_season, month=9, saves=None, **profile):
    start = datetime(2025, month, 1, 12, tzinfo=UTC) + timedelta(day_of_season - 1)
    return Account(Profile(**profile), HandClock(start), ([] if saves is None else saves).append)


def buy_all_that_is_affordable(account):
    before = len(account.profile.owned)
    for ware in CATALOGUE:
        buy_and_wear(account, ware)
    return len(account.profile.owned) - before


def play_a_level(account, rng, win_rate):
    if won := rng.random() < win_rate:
        stars = account.profile.level_stars
        level = len(stars) if len(stars) < 24 else rng.randrange(24)
        record_stars(account, str(level), rng.choice([1, 1, 2, 2, 3]))
    post_round(account, outcome_of(won=won, rounds=1))


def test_prices_climb_geometrically_from_a_few_coins_to_a_trillion():
    prices = [ware.price for ware in CATALOGUE]
    assert (len(WARES), prices[0], prices[-1]) == (24, 5, 10**12)
    assert all(2.8 < dearer / cheaper < 3.4 for cheaper, dearer in pairwise(prices))


@pytest.mark.parametrize("win_rate", [0.1, 0.4, 0.9])
@pytest.mark.parametrize("first_day", [1, 45, 92])
def test_a_keen_player_gets_something_new_in_every_week(first_day, win_rate):
    account, rng, bought = account_on(first_day, month=6), Random(first_day), []
    for _ in range(30):
        account.collect_bonus()
        bought.append(0)
        for _ in range(10):
            play_a_level(account, rng, win_rate)
            bought[-1] += buy_all_that_is_affordable(account)
        account.clock.jump(86_400)
    assert all(any(bought[day : day + 7]) for day in range(24)), bought


def test_on_day_one_the_first_win_buys_something():
    account = account_on(1)
    account.collect_bonus()
    assert buy_all_that_is_affordable(account) == 0
    post_round(account, outcome_of(won=True))
    assert account.profile.coins == 6
    assert buy_all_that_is_affordable(account) == 1


def test_on_day_92_the_bonus_alone_buys_only_the_three_cheapest():
    account = account_on(92, month=6)
    assert account.collect_bonus().coins == 974_240_671_669
    assert buy_all_that_is_affordable(account) == 3


def test_days_played_need_not_be_in_a_row_and_count_once():
    account = account_on(1, coins=450)
    for _ in range(3):
        post_round(account, outcome_of(rounds=1))
    assert not can_buy(account.profile, WARES["leaves"])
    account.clock.jump(40 * 86_400)
    post_round(account, outcome_of(rounds=1))
    assert can_buy(account.profile, WARES["leaves"])


def test_a_purchase_is_one_save_and_repeating_it_charges_nothing():
    account = account_on(1, saves=(saves := []), coins=12)
    buy_and_wear(account, WARES["melon"])
    buy_and_wear(account, WARES["melon"])
    assert [(p.coins, p.owned, p.worn) for p in saves] == [(7, ["melon"], {"skin": "melon"})]


@pytest.mark.parametrize("key", ["cat", "bubbles", "../x"])
def test_a_skin_that_is_not_owned_or_not_a_skin_is_not_worn(key):
    assert worn(Profile(worn={"skin": key}, owned=["bubbles", "../x"]), "skin") == "plain"
