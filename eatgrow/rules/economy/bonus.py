"""The daily bonus, which grows through each season."""

from datetime import date

FIRST_DAY_COINS = 2
SECOND_DAY_COINS = 3
PERCENT_OF_YESTERDAY = 60
SEASONS = {3: "Spring", 6: "Summer", 9: "Autumn", 12: "Winter"}  # by first month


def season_start(day: date) -> date:
    if day.month < min(SEASONS):
        return date(day.year - 1, max(SEASONS), 1)
    return date(day.year, max(month for month in SEASONS if month <= day.month), 1)


def season_name(day: date) -> str:
    return SEASONS[season_start(day).month]


def day_of_season(day: date) -> int:
    return (day - season_start(day)).days + 1


def daily_bonus(day: date) -> int:
    coins, next_coins = FIRST_DAY_COINS, SECOND_DAY_COINS
    for _ in range(day_of_season(day) - 1):
        coins, next_coins = next_coins, coins + (next_coins * PERCENT_OF_YESTERDAY + 50) // 100
    return coins
