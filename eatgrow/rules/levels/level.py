"""What a level is: an arena's setup, a goal, the marks for its stars, and its twists."""

from dataclasses import dataclass
from typing import NamedTuple

from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.geometry import Box, Point

CHAPTERS = ("Clover Meadow", "Drift Lagoon", "Squeeze Canyon", "The Long Night")
LOOKS = ("meadow", "lagoon", "canyon", "night")  # one for each chapter
LEVELS_PER_CHAPTER = 6
GOALS = ("size", "hunt", "outlast", "clear", "topple", "score")
SURVIVAL_GOALS = ("outlast", "score")  # won when the time is up, so their stars go by size


class Current(NamedTuple):
    """Carries every cell whose centre is in the box."""

    box: Box
    vx: float  # units a second
    vy: float


class Fence(NamedTuple):
    """A row of posts. A cell fits between two of them if it is no wider than the gap."""

    start: Point
    end: Point
    gap: float


@dataclass(frozen=True)
class Twists:
    mine_drift: float = 0  # units a second
    food_flees: bool = False
    closes_to: float | None = None  # the side of the field when the time is up
    sight: float | None = None  # in darkness, from the player's edge
    power_ups: tuple[str, ...] = ()  # one entry for each that lies on the field
    currents: tuple[Current, ...] = ()
    fences: tuple[Fence, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        in_force = {
            "Drifting mines": self.mine_drift,
            "Currents": self.currents,
            "Fleeing food": self.food_flees,
            "Narrow gaps": self.fences,
            "Closing border": self.closes_to,
            "Darkness": self.sight,
            "Power-ups": self.power_ups,
        }
        return tuple(name for name, setting in in_force.items() if setting)


@dataclass(frozen=True)
class Goal:
    kind: str
    target: int  # a size, a percentage of the pellets or a number of mine hits; otherwise 0
    text: str

    @classmethod
    def of(cls, kind: str, target: int, setup: Setup) -> "Goal":
        marked = [rival for rival in setup.rivals if rival.marked]
        if len(marked) == 1:
            who = marked[0].name or "the marked rival"
        else:
            who = f"the {len(marked)} marked rivals"
        texts = {
            "size": f"Reach size {target}",
            "hunt": f"Eat {who}",
            "outlast": f"Outlast {who} for {_clock(setup.seconds)}",
            "clear": f"Eat {target}% of the food and touch no mine",
            "topple": f"Shoot {target} {'mine' if target == 1 else 'mines'} into {who}",
            "score": f"Grow all you can and survive for {_clock(setup.seconds)}",
        }
        return cls(kind, target, texts[kind])


@dataclass(frozen=True)
class Level:
    name: str
    look: str
    setup: Setup
    goal: Goal
    star_marks: tuple[int, int]  # for the second and third star: sizes or seconds, by the goal
    twists: Twists = Twists()
    hints: tuple[str, ...] = ()
    boss: bool = False

    @property
    def twist_names(self) -> tuple[str, ...]:
        return self.twists.names

    @property
    def star_texts(self) -> tuple[str, str, str]:
        second, third = self.star_marks
        if self.goal.kind in SURVIVAL_GOALS:
            return "Survive", f"Reach size {second}", f"Reach size {third}"
        return "Reach the goal", f"Win within {_clock(second)}", f"Win within {_clock(third)}"

    def stars_for_win(self, seconds: float, peak_size: float) -> int:
        if self.goal.kind in SURVIVAL_GOALS:
            return 1 + sum(peak_size >= mark for mark in self.star_marks)
        return 1 + sum(seconds <= mark for mark in self.star_marks)


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
