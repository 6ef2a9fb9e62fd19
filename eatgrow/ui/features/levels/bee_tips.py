"""The tips for a level with a bumblebee. Each waits for the moment that it is about."""

from eatgrow.profile.rounds.attempt import Attempt
from eatgrow.protocol.bodies import BeastState, ContestantState
from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.beasts.creatures.meadow import BUMBLEBEE, HEAD_START
from eatgrow.rules.geometry import distance
from eatgrow.ui.rounds.hints import Hint

IN_SIGHT = 520


def bee_tips(attempt: Attempt) -> list[Hint]:
    def bees() -> list[BeastState]:
        return [beast for beast in attempt.frame.beasts if beast.kind == BUMBLEBEE]

    def is_outgrown(player: ContestantState) -> bool:
        return any(bee.stance is Stance.VULNERABLE for bee in bees())

    def is_coming(player: ContestantState) -> bool:
        near = any(distance(bee, player) < IN_SIGHT for bee in bees())
        return near and attempt.frame.age >= HEAD_START and not is_outgrown(player)

    def has_given_up(player: ContestantState) -> bool:
        return is_outgrown(player) or any(bee.mood is Mood.RESTING for bee in bees())

    if not bees():
        return []
    return [
        Hint("Look out, that bee stings! Swim away!", is_coming),
        Hint("Keep growing, and soon you can eat the bee", has_given_up),
        Hint("You're big enough now. Go get that bee!", is_outgrown),
    ]
