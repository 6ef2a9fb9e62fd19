"""The daily bonus, which grows through each season."""

from datetime import date

FIRST_DAY_COINS = 2
SECOND_DAY_COINS = 3
PERCENT_OF_YESTERDAY = 60
SEASON_MONTHS = (3, 6, 9, 12)  # the first of each


def season_start(day: date) -> date:
    if day.month < min(SEASON_MONTHS):
        return date(day.year - 1, max(SEASON_MONTHS), 1)
    return date(day.year, max(month for month in SEASON_MONTHS if month <= day.month), 1)


def day_of_season(day: date) -> int:
    return (day - season_start(day)).days + 1


def daily_bonus(day: date) -> int:
    coins, next_coins = FIRST_DAY_COINS, SECOND_DAY_COINS
    for _ in range(day_of_season(day) - 1):
        coins, next_coins = next_coins, coins + (next_coins * PERCENT_OF_YESTERDAY + 50) // 100
    return coins
