"""The daily challenge: a level that follows from the date alone. assets/daily.toml describes it."""

from datetime import date
from functools import cache

import tomli

from eatgrow.assets import ASSETS
from eatgrow.levels.format.kinds import Values
from eatgrow.levels.format.reader import read_level
from eatgrow.rules.levels.level import LOOKS, Level


def daily_level(day: date) -> Level:
    number, rotation = day.toordinal(), _daily_file()["rotation"]
    values = _daily_file()["every_day"] | {"look": LOOKS[number % len(LOOKS)]}
    return read_level(values | rotation[number % len(rotation)])


@cache
def _daily_file() -> Values:
    return tomli.loads((ASSETS / "daily.toml").read_text(encoding="utf-8"))
