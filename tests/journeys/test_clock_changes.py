import os
import time
from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from eatgrow.app import SystemClock
from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.rules.economy.bonus import daily_bonus
from tools.driver import HandClock

HOUR = 3600


def test_setting_the_clock_back_takes_no_life_and_the_wait_stays_20(game, clock):
    game.account.gain_lives(-3)
    clock.jump(-400 * 24 * HOUR)
    game.frame(0)
    assert (game.stage.lives_widget.count, game.stage.lives_widget.time_text) == (2, "00:20")
    game.wait(20.1)
    assert game.stage.lives_widget.count == 3


def test_sleep_brings_lives_back_and_does_not_fast_forward_the_round(game, clock):
    game.click("play", then_wait=0)
    game.frame(8 * HOUR)
    assert (game.stage.lives_widget.count, game.world.age) == (5, 20)


def test_changing_time_zone_back_and_forth_pays_no_date_twice(launch, clock):
    for hours in (0, 13, -12.5, 13, 0, -12.5):
        clock.zone = timezone(timedelta(hours=hours))
        profile = launch().account.profile
    assert profile.bonus_dates == ["2025-10-01", "2025-10-02", "2025-10-03"]
    assert profile.coins == 14_312 + 19_236 + 25_854


@pytest.mark.parametrize(("month", "day", "hours"), [(3, 30, 23), (10, 26, 25)])
def test_a_short_or_long_day_pays_once_and_lives_ignore_it(month, day, hours):
    clock = HandClock(datetime(2025, month, day, tzinfo=ZoneInfo("Europe/Berlin")))
    account, coins = Account(Profile(), clock, lambda _: None), daily_bonus(clock.today())
    for _ in range(hours):
        account.collect_bonus()
        assert account.profile.coins == coins
        clock.advance(HOUR - 5)
        account.use_life()
        clock.advance(5)
        assert (account.lives.count, account.seconds_to_next_life) == (4, 15)
    assert not account.collect_bonus().already_paid


@pytest.mark.skipif(os.name != "posix", reason="Windows has no time.tzset")
def test_the_real_clock_notices_a_new_time_zone(monkeypatch):
    dates = []
    for zone in ("WEST+12", "EAST-14"):
        monkeypatch.setenv("TZ", zone)
        dates.append(SystemClock().today())
    monkeypatch.undo()
    time.tzset()
    assert dates[0] < dates[1]
