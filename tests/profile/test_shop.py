from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.road import standing_of
from eatgrow.profile.progress.wardrobe import buy_and_wear, can_buy, owns, worn
from eatgrow.rules.economy.road import STEP_COSTS
from eatgrow.rules.economy.shop import CATALOGUE, ROAD, TROPHIES
from tests.profile.month_of_play import STRONG, WEAK, play_days
from tools.driver import HandClock

EVERY_LOOK = (*CATALOGUE, *ROAD, *TROPHIES)
WARES = {ware.key: ware for ware in CATALOGUE}


def account_on(day_of_season, month=9, saves=None, **profile):
    start = datetime(2025, month, 1, 12, tzinfo=UTC) + timedelta(day_of_season - 1)
    return Account(Profile(**profile), HandClock(start), ([] if saves is None else saves).append)


def looks_owned(profile):
    return sum(owns(profile, item) for item in EVERY_LOOK)


def test_each_look_has_exactly_one_way_to_get_it():
    assert len({item.key for item in EVERY_LOOK}) == len(EVERY_LOOK)
    assert all(bool(item.price) + bool(item.step) + bool(item.stat) == 1 for item in EVERY_LOOK)
    assert [item.step for item in ROAD] == list(range(1, len(STEP_COSTS) + 1))


@pytest.mark.parametrize("player", [WEAK, STRONG], ids=["weak", "strong"])
@pytest.mark.parametrize("first_day", [1, 45, 75, 91, 92])
def test_a_month_brings_a_look_every_other_day_and_leaves_more_to_want(first_day, player):
    days = list(play_days(account_on(first_day, month=6), player, Random(first_day), 30))
    owned = [0, *map(looks_owned, days)]
    assert all(later > earlier for earlier, later in zip(owned, owned[2:], strict=False)), owned
    lowest, highest = (25, 33) if player is WEAK else (39, len(ROAD) - 1)
    assert lowest <= standing_of(days[-1]).step <= highest


def test_the_bonus_buys_something_on_the_first_day_of_a_season_and_on_the_last():
    account, bought = account_on(1, month=6), []
    for _ in range(92):
        account.collect_bonus()
        affordable = [item for item in CATALOGUE if can_buy(account.profile, item)]
        bought.append([item.key for item in affordable])
        for item in affordable:
            buy_and_wear(account, item)
        account.clock.jump(86_400)
    assert (bought[0], bought[-1]) == (["orange"], ["unicorn"])


def test_whoever_has_the_coins_can_buy_and_no_coins_buy_a_step():
    profile = Profile(coins=10**13)
    assert [item for item in EVERY_LOOK if can_buy(profile, item)] == list(CATALOGUE)


def test_a_purchase_is_one_save_and_repeating_it_charges_nothing():
    account = account_on(1, saves=(saves := []), coins=12)
    buy_and_wear(account, WARES["melon"])
    buy_and_wear(account, WARES["melon"])
    assert [(p.coins, p.owned, p.worn) for p in saves] == [(7, ["melon"], {"skin": "melon"})]


@pytest.mark.parametrize("key", ["cat", "berry", "bubbles", "../x"])
def test_a_skin_that_is_not_owned_or_not_a_skin_is_not_worn(key):
    assert worn(Profile(worn={"skin": key}, owned=["bubbles", "../x"]), "skin") == "plain"
