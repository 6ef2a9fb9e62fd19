import math
from datetime import date, timedelta
from fractions import Fraction

import pytest

from eatgrow.rules.economy.bonus import daily_bonus, day_of_season
from eatgrow.ui.features.bonus.popup import season_name


def test_the_first_ten_days_of_a_season():
    coins = [daily_bonus(date(2025, 9, day)) for day in range(1, 11)]
    assert coins == [2, 3, 4, 5, 7, 9, 12, 16, 22, 29]


@pytest.mark.parametrize(
    ("day", "season", "number"),
    [
        (date(2025, 10, 2), "Autumn", 32),
        (date(2026, 1, 1), "Winter", 32),
        (date(2024, 2, 29), "Winter", 91),
        (date(2025, 5, 31), "Spring", 92),
        (date(2025, 6, 1), "Summer", 1),
    ],
)
def test_the_day_of_the_season(day, season, number):
    assert (season_name(day), day_of_season(day)) == (season, number)


def test_day_32_and_day_92():
    assert daily_bonus(date(2025, 10, 2)) == 19_236
    assert daily_bonus(date(2025, 8, 31)) == 974_240_671_669


@pytest.mark.parametrize(("year", "length"), [(2024, 366), (2025, 365)])
def test_every_date_of_a_year(year, length):
    day, paid, checked = date(year - 1, 12, 1), [], 0
    while day.year <= year:
        if day.day == 1 and day.month in (3, 6, 9, 12):
            paid = [2]
        elif len(paid) == 1:
            paid.append(3)
        else:
            paid.append(math.floor(paid[-2] + Fraction(60, 100) * paid[-1] + Fraction(1, 2)))
        assert daily_bonus(day) == paid[-1], day
        checked += day.year == year
        day += timedelta(days=1)
    assert checked == length
