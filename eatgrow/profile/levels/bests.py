"""The best win of each of the player's own levels. A level that has one is proven."""

import math

from eatgrow.levels.format.keys import largest_size
from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import OwnLevel
from eatgrow.rules.arena.bodies import START_RADIUS
from eatgrow.rules.levels.level import Level

NEVER = 10**7  # milliseconds; a time is kept as what it leaves of this, so that more is better


def record_own_win(account: Account, outcome: Outcome) -> None:
    profile, key, level = account.profile, outcome.spec.contest.key, outcome.spec.level
    assert level
    merit = NEVER - math.ceil(1000 * outcome.seconds) if level.goal.timed else outcome.score
    if merit > profile.own_bests.get(key, 0):
        account.change(own_bests=profile.own_bests | {key: merit})


def best_win(profile: Profile, level: Level) -> float | None:
    """In seconds where the goal is timed, and otherwise as a size."""
    merit = profile.own_bests.get(OwnLevel(level).key)
    return (max(0, NEVER - merit) / 1000 if level.goal.timed else merit) if merit else None


def suggested_stars(level: Level, result: float) -> list[int]:
    """The third asks for about as good a run, and the second leaves room."""
    if level.goal.timed:
        third = min(math.ceil(1.1 * result) + 1, level.setup.seconds - 1)
        return [min(max(math.ceil(1.5 * result), third + 1), level.setup.seconds), third]
    largest = largest_size(level.setup.side)
    third = min(max(int(0.95 * result), START_RADIUS + 1), largest)
    return [START_RADIUS + (third - START_RADIUS) * 2 // 3, third]
