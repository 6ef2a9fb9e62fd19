"""The daily challenge: a level that follows from the date alone."""

from datetime import date
from itertools import cycle, islice

from eatgrow.levels.format.reader import read_level
from eatgrow.rules.arena.setup import PERSONALITIES
from eatgrow.rules.levels.level import LOOKS, Level

EVERY_DAY = {
    "name": "Daily challenge",
    "goal": "score",
    "stars": [110, 160],
    "seconds": 120,
    "side": 3600,
    "pellets": 1100,
    "mines": 12,
    "difficulty": "normal",
    "rivals": [{"personality": each} for each in islice(cycle(PERSONALITIES), 10)],
}
WHIRLPOOL = [
    {"box": [500, 500, 2600, 1000], "flow": [150, 0]},
    {"box": [2600, 500, 3100, 2600], "flow": [0, 150]},
    {"box": [1000, 2600, 3100, 3100], "flow": [-150, 0]},
    {"box": [500, 1000, 1000, 3100], "flow": [0, -150]},
]
PINWHEEL = [
    {"from": [500, 1200], "to": [1900, 1200], "gap": 110},
    {"from": [2400, 500], "to": [2400, 1900], "gap": 110},
    {"from": [1700, 2400], "to": [3100, 2400], "gap": 110},
    {"from": [1200, 1700], "to": [1200, 3100], "gap": 110},
]
# Not seven of them, or whoever plays only on Sundays would always meet the same one.
ROTATION: dict[str, dict[str, object]] = {
    "The mines are adrift today": {"twists": {"mine_drift": 110}},
    "Ride the currents to outrun a hunter": {"currents": WHIRLPOOL},
    "Speed power-ups let you run down your prey": {"twists": {"power_ups": ["speed"] * 6}},
    "The food runs, but it soon tires": {"twists": {"food_flees": True}},
    "Only small or split cells fit the gaps": {"fences": PINWHEEL},
    "Magnets pull food in, and shields keep you safe": {
        "twists": {"power_ups": ["magnet", "shield"] * 3}
    },
    "The border is closing in": {"twists": {"closes_to": 1800}},
    "It is dark: you see only what is near": {"twists": {"sight": 330}, "look": "night"},
    "Grab the power-ups as you pass": {"twists": {"power_ups": ["speed", "magnet", "shield"] * 2}},
}


def daily_seed(day: date) -> int:
    return day.toordinal()


def daily_level(day: date) -> Level:
    number = day.toordinal()
    hint, twist = list(ROTATION.items())[number % len(ROTATION)]
    hints = [hint, "Your score is the biggest size you reach"]
    return read_level(EVERY_DAY | {"look": LOOKS[number % len(LOOKS)], "hints": hints} | twist)
