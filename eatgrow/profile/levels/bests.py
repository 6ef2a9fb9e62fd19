"""The best win of each of the player's own levels. A level that has one is proven."""

import math

from eatgrow.levels.format.keys import largest_size
from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.protocol.contests import OwnLevel
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.arena.bodies import START_RADIUS
from eatgrow.rules.levels.level import Level

NEVER = 10**7  # milliseconds; a time is stored as NEVER minus it, so that more is always better


def record_own_win(account: Account, outcome: Outcome) -> None:
    profile, key, level = account.profile, outcome.spec.contest.key, outcome.spec.level
    assert level
    score = NEVER - math.ceil(1000 * outcome.seconds) if level.goal.stars_by_time else outcome.score
    if score > profile.own_bests.get(key, 0):
        account.change(own_bests=profile.own_bests | {key: score})


def best_win(profile: Profile, level: Level) -> float | None:
    """Returns seconds if the goal is timed, a size if not, and None for a level never won."""
    score = profile.own_bests.get(OwnLevel(level).key)
    return (max(0, NEVER - score) / 1000 if level.goal.stars_by_time else score) if score else None


def suggested_stars(level: Level, result: float) -> list[int]:
    """Returns two star marks. The third star needs about as good a run, and the second less."""
    if level.goal.stars_by_time:
        third = min(math.ceil(1.1 * result) + 1, level.setup.seconds - 1)
        return [min(max(math.ceil(1.5 * result), third + 1), level.setup.seconds), third]
    largest = largest_size(level.setup.side)
    third = min(max(int(0.95 * result), START_RADIUS + 1), largest)
    return [START_RADIUS + (third - START_RADIUS) * 2 // 3, third]
