"""Where the profile keeps the bests of each kind of contest, and how much of Evolve is open.

This is apart from `career.py` because it needs the rules, which the first frame must not wait for.
"""

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import record_daily, record_rank, record_score, record_stars
from eatgrow.protocol.contests import CampaignLevel, Contest, Daily
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.evolve.genome import pool_after
from eatgrow.rules.evolve.scales import TIERS


def best_score(profile: Profile, contest: Contest) -> int:
    if isinstance(contest, Daily):
        return profile.daily_scores.get(contest.day.isoformat(), 0)
    return profile.best_scores.get(contest.key, 0)


def record_bests(account: Account, outcome: Outcome) -> None:
    match contest := outcome.spec.contest:
        case CampaignLevel(key):
            record_stars(account, key, outcome.stars)
        case Daily(day):
            record_daily(account, day, outcome.score)
        case _:
            record_score(account, contest.key, outcome.score)
            if outcome.place:
                record_rank(account, contest.key, outcome.place)


def open_tiers(profile: Profile) -> int:
    """Returns how many of Evolve's tiers are open: up to the one after the hardest finished."""
    finished = [tier for tier in range(len(TIERS)) if profile.totals.get(f"evolved_{tier}")]
    return min(len(TIERS), max(finished, default=-1) + 2)


def unlocked_mutations(profile: Profile) -> tuple[str, ...]:
    return pool_after(profile.totals.get("guardians", 0))
