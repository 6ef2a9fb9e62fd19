import zlib
from datetime import date, timedelta
from itertools import pairwise

from eatgrow.levels.daily import daily_level
from eatgrow.protocol.contests import Daily
from eatgrow.rules.modes.level_goals import Score
from eatgrow.ui.text import level_text
from tests.arenas import RIGHT, level_of, run

DAY = date(2026, 10, 2)
DAYS = [DAY + timedelta(days) for days in range(9)]


def test_the_date_alone_gives_the_challenge():
    level = daily_level(DAY)
    assert (Daily(DAY, level).fixed_seed, level_text.twist_names(level)) == (739891, ("Currents",))
    assert (type(level.goal), level.setup.seconds) == (Score, 120)


def test_every_date_keeps_the_level_that_it_was_released_with():
    cycle = (DAY + timedelta(days) for days in range(36))  # nine twists, in four looks
    sources = "".join(daily_level(day).source for day in cycle)
    assert zlib.crc32(sources.encode()) == 2542774483


def test_each_day_has_one_twist_and_not_the_same_as_yesterday():
    twists = [level_text.twist_names(daily_level(day)) for day in DAYS]
    assert {len(names) for names in twists} == {1}
    assert len(set(twists)) == 7
    assert all(today != yesterday for yesterday, today in pairwise(twists))


def test_a_day_plays_the_same_every_time_and_no_two_days_do():
    def places(day):
        world = level_of(level := daily_level(day), Daily(day, level).fixed_seed)
        run(world, 30, RIGHT)
        return tuple((each.x, each.y) for each in (*world.cells(), *world.mines))

    first = [places(day) for day in DAYS]
    assert first == [places(day) for day in DAYS]
    assert len(set(first)) == 9
