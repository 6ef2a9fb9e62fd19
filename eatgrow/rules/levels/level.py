"""What a level is: an arena's setup, a goal and twists."""

from dataclasses import dataclass, field, replace
from typing import TypeVar

from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.modes.goal import Goal

LOOKS = ("meadow", "lagoon", "canyon", "night")  # one for each chapter
LEVELS_PER_CHAPTER = 6

Twist = TypeVar("Twist", bound=GameSystem)


@dataclass(frozen=True)
class Level:
    name: str
    look: str
    setup: Setup
    goal: Goal
    twists: tuple[GameSystem, ...] = ()  # in the order in which they act
    hints: tuple[str, ...] = ()
    boss: bool = False
    source: str = field(default="", compare=False)  # its file's values, as JSON

    def plays_like(self, other: "Level") -> bool:
        """Whether the two differ at most in their words, look and star marks."""
        goal = replace(other.goal, star_marks=self.goal.star_marks)
        return (self.setup, self.goal, self.twists) == (other.setup, goal, other.twists)

    def twist(self, kind: type[Twist]) -> Twist | None:
        return next((twist for twist in self.twists if isinstance(twist, kind)), None)
