"""The tips for a level with a bumblebee. Each waits for the moment that it is about."""

from eatgrow.profile.rounds.attempt import Attempt
from eatgrow.protocol.bodies import BeastState, ContestantState
from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.arena.eating import EAT_RATIO
from eatgrow.rules.beasts.creatures.meadow import BUMBLEBEE, HEAD_START, WORTH_CHASING
from eatgrow.rules.geometry import distance
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.rounds.hints import HINT_SECONDS, Hint

IN_SIGHT = 520
FED = 34  # A player of this size has learnt to eat.
PATIENCE = ARENA.steps(5)  # A player who has not grown for this long is reminded what to do.
STEER = "Hungry? Steer to the dots with the mouse or the keys"


class BeeTips:
    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._size = 0.0
        self._remind_at = 0

    def hints(self) -> list[Hint]:
        if not self._beasts(BUMBLEBEE):
            return []
        return [
            Hint("You're big enough now. Go get that bee!", self._is_outgrown, anytime=True),
            Hint("Look out, that bee stings! Run!", self._is_coming, anytime=True),
            Hint("Keep growing, and soon you can eat the bee", self._has_left, anytime=True),
            Hint("Ladybugs are tasty too. Chase them down!", self._sees_ladybugs, anytime=True),
            Hint(STEER, self._is_stuck, anytime=True, repeats=True),
            Hint("Catch the bee to win!", self._is_dawdling, anytime=True, repeats=True),
        ]

    def _beasts(self, kind: str) -> list[BeastState]:
        return [beast for beast in self._attempt.frame.beasts if beast.kind == kind]

    def _is_outgrown(self, player: ContestantState) -> bool:
        """Whether one of the player's own cells could eat the biggest bee."""
        bees = [bee.radius for bee in self._beasts(BUMBLEBEE)]
        return bool(bees) and any(cell.radius >= EAT_RATIO * max(bees) for cell in player.cells)

    def _is_coming(self, player: ContestantState) -> bool:
        hunted = self._attempt.frame.age >= HEAD_START and player.size >= WORTH_CHASING
        return hunted and any(
            bee.stance is Stance.STINGING and distance(bee, player) < IN_SIGHT
            for bee in self._beasts(BUMBLEBEE)
        )

    def _has_left(self, player: ContestantState) -> bool:
        bees = self._beasts(BUMBLEBEE)
        return any(bee.stance is Stance.HARMLESS and bee.mood is Mood.FLEEING for bee in bees)

    def _sees_ladybugs(self, player: ContestantState) -> bool:
        near = any(distance(bug, player) < IN_SIGHT for bug in self._beasts("ladybug"))
        return near and player.size > FED and not self._is_outgrown(player)

    def _is_stuck(self, player: ContestantState) -> bool:
        if self._is_outgrown(player):
            return False
        if player.size > self._size:
            self._remind_at = self._attempt.frame.age + PATIENCE
        self._size = player.size
        return self._is_time_to_remind()

    def _is_dawdling(self, player: ContestantState) -> bool:
        return self._is_outgrown(player) and self._is_time_to_remind()

    def _is_time_to_remind(self) -> bool:
        age = self._attempt.frame.age
        if due := age >= self._remind_at:
            self._remind_at = age + ARENA.steps(HINT_SECONDS) + PATIENCE
        return due
