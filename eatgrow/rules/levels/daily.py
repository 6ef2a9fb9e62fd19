"""The daily challenge: a level that follows from the date alone."""

from datetime import date
from itertools import cycle, islice

from eatgrow.rules.arena.setup import PERSONALITIES, RivalSetup, Setup
from eatgrow.rules.geometry import Box, Point
from eatgrow.rules.levels.level import LOOKS, Current, Fence, Goal, Level, Twists

SETUP = Setup(
    side=3600,
    pellets=1100,
    mines=12,
    rivals=tuple(map(RivalSetup, islice(cycle(PERSONALITIES), 10))),
    difficulty="normal",
    seconds=120,
)
STAR_SIZES = (110, 160)

WHIRLPOOL = (
    Current(Box(500, 500, 2600, 1000), 150, 0),
    Current(Box(2600, 500, 3100, 2600), 0, 150),
    Current(Box(1000, 2600, 3100, 3100), -150, 0),
    Current(Box(500, 1000, 1000, 3100), 0, -150),
)
PINWHEEL = (
    Fence(Point(500, 1200), Point(1900, 1200), 110),
    Fence(Point(2400, 500), Point(2400, 1900), 110),
    Fence(Point(1700, 2400), Point(3100, 2400), 110),
    Fence(Point(1200, 1700), Point(1200, 3100), 110),
)
# Not seven of them, or whoever plays only on Sundays would always meet the same one.
ROTATION = (
    (Twists(mine_drift=110), "The mines are adrift today"),
    (Twists(currents=WHIRLPOOL), "Ride the currents to outrun a hunter"),
    (Twists(power_ups=("speed",) * 6), "Speed power-ups let you run down your prey"),
    (Twists(food_flees=True), "The food runs, but it soon tires"),
    (Twists(fences=PINWHEEL), "Only small or split cells fit the gaps"),
    (Twists(power_ups=("magnet", "shield") * 3), "Magnets pull food in, and shields keep you safe"),
    (Twists(closes_to=1800), "The border is closing in"),
    (Twists(sight=330), "It is dark: you see only what is near"),
    (Twists(power_ups=("speed", "magnet", "shield") * 2), "Grab the power-ups as you pass"),
)


def daily_seed(day: date) -> int:
    return day.toordinal()


def daily_level(day: date) -> Level:
    number = day.toordinal()
    twists, hint = ROTATION[number % len(ROTATION)]
    return Level(
        name="Daily challenge",
        look="night" if twists.sight else LOOKS[number % len(LOOKS)],
        setup=SETUP,
        goal=Goal.of("score", 0, SETUP),
        star_marks=STAR_SIZES,
        twists=twists,
        hints=(hint, "Your score is the biggest size you reach"),
    )
