"""The choices that make one arena differ from another."""

from dataclasses import dataclass
from itertools import cycle, islice

from eatgrow.rules.arena.bodies import START_RADIUS

SIZES = {"standard": 1, "huge": 10}  # times the area, and all that is in it
PERSONALITIES = ("grazer", "coward", "hunter", "ambusher")
NAMES = [
    "Blobert",
    "Munchkin",
    "Gulpy",
    "Nibbles",
    "Orbit",
    "Pudding",
    "Dumpling",
    "Sprout",
    "Marble",
    "Wobble",
    "Pickle",
    "Biscuit",
    "Comet",
    "Mochi",
    "Bubbles",
    "Noodle",
    "Pebble",
    "Truffle",
    "Gumball",
    "Waffle",
    "Ziggy",
    "Crumpet",
    "Jelly",
    "Tofu",
    "Meatball",
    "Olive",
    "Button",
    "Popcorn",
    "Turnip",
    "Donut",
    "Pixel",
    "Clementine",
    "Gnocchi",
    "Bonbon",
    "Radish",
    "Muffin",
]


@dataclass(frozen=True)
class Skill:
    """How well rivals play. It changes their decisions and never the physics."""

    reaction: float  # seconds between looks
    aim_error: float  # radians
    alertness: float  # the chance that a look notices threats and mines
    diligence: float  # the share of its time that it looks for food rather than roams
    boldness: float  # the chance that a look takes an opening to attack


SKILLS = {
    "easy": Skill(reaction=0.6, aim_error=0.3, alertness=0.55, diligence=0.03, boldness=0.01),
    "normal": Skill(reaction=0.4, aim_error=0.16, alertness=0.8, diligence=0.4, boldness=0.22),
    "hard": Skill(reaction=0.2, aim_error=0.04, alertness=1, diligence=1, boldness=1),
}


@dataclass(frozen=True)
class RivalSetup:
    personality: str
    size: float = START_RADIUS
    name: str | None = None
    marked: bool = False  # the quarry of a level's goal
    respawns: bool = True


@dataclass(frozen=True)
class Setup:
    side: float
    pellets: int
    mines: int
    rivals: tuple[RivalSetup, ...]
    difficulty: str
    seconds: int = 180
    player_size: float = START_RADIUS
    pellets_regrow: bool = True


def standard_setup(difficulty: str, size: str = "standard") -> Setup:
    times = SIZES[size]
    rivals = tuple(map(RivalSetup, islice(cycle(PERSONALITIES), 30 * times)))
    return Setup(round(6000 * times**0.5), 3000 * times, 25 * times, rivals, difficulty)
