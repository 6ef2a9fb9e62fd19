"""What a career means for one contest: the score to beat, and how much of Evolve is open."""

from eatgrow.profile.data import Profile
from eatgrow.protocol.spec import Contest, Daily
from eatgrow.rules.evolve.genome import pool_after
from eatgrow.rules.evolve.scales import TIERS


def best_score(profile: Profile, contest: Contest) -> int:
    if isinstance(contest, Daily):
        return profile.daily_scores.get(contest.day.isoformat(), 0)
    return profile.best_scores.get(contest.key, 0)


def open_tiers(profile: Profile) -> int:
    """Of Evolve: one more than the hardest that was finished."""
    finished = [tier for tier in range(len(TIERS)) if profile.totals.get(f"evolved_{tier}")]
    return min(len(TIERS), max(finished, default=-1) + 2)


def unlocked_mutations(profile: Profile) -> tuple[str, ...]:
    return pool_after(profile.totals.get("guardians", 0))
