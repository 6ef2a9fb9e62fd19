"""Where the profile keeps the bests of each kind of contest, and how much of Evolve is open.

This is apart from `career.py` because it needs the rules, which the first frame must not wait for.
"""

from collections.abc import Iterable, Sequence

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import record_daily, record_rank, record_score, record_stars
from eatgrow.protocol.contests import CampaignLevel, Contest, Daily, Evolve
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.evolve.field_guide import ENTRIES, Totals, meetings, met_in
from eatgrow.rules.evolve.novelty import promise_of
from eatgrow.rules.evolve.scales import TIERS
from eatgrow.rules.evolve.unlocks import bodies_for, is_learning, pool_for

READ = "read_"  # With a key, this names a total that is set once its entry has been looked at.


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


def tiers_open_at(totals: Totals) -> int:
    """Returns how many of Evolve's tiers are open: up to the one after the hardest finished."""
    finished = [tier for tier in range(len(TIERS)) if totals.get(f"evolved_{tier}")]
    return min(len(TIERS), max(finished, default=-1) + 2)


def open_tiers(profile: Profile) -> int:
    return tiers_open_at(profile.totals)


def unlocked_mutations(profile: Profile) -> tuple[str, ...]:
    return pool_for(profile.totals)


def unlocked_bodies(profile: Profile) -> tuple[str, ...]:
    return bodies_for(profile.totals)


def chosen_tier(profile: Profile) -> int:
    """Until one is chosen it is the hardest that has been played, so a win changes nothing."""
    tiers = range(open_tiers(profile))
    if profile.evolve_tier is None:
        return max((tier for tier in tiers if best_score(profile, Evolve(tier))), default=0)
    return min(profile.evolve_tier, tiers[-1])


def chosen_body(profile: Profile) -> str:
    """Returns an empty key for the plain body, which also stands in for one that is locked."""
    return profile.evolve_body if profile.evolve_body in unlocked_bodies(profile) else ""


def evolve_run(totals: Totals, tier: int, bodies: tuple[str, ...], seeds: Sequence[str]) -> Evolve:
    """Returns a run for a player with these totals, on the seed that promises most that is new."""
    met, pool = met_in(totals), pool_for(totals)
    runs = [Evolve(tier, seed, pool, bodies, is_learning(totals)) for seed in seeds]
    build = dict.fromkeys(filter(None, bodies[:1]), 1)
    return max(runs, key=lambda run: promise_of(run.fixed_seed, met, pool, build))


def note_met(account: Account, keys: Iterable[str]) -> list[str]:
    """Adds to the field guide whichever of these it has an entry for. Returns those it lacked."""
    known = met_in(account.profile.totals)
    new = [key for key in dict.fromkeys(keys) if key in ENTRIES and key not in known]
    account.add_to_totals(meetings(new))
    return new


def unread_entries(profile: Profile) -> set[str]:
    return {key for key in met_in(profile.totals) if not profile.totals.get(READ + key)}


def mark_read(account: Account, keys: Iterable[str]) -> None:
    unread = unread_entries(account.profile).intersection(keys)
    account.add_to_totals({READ + key: 1 for key in sorted(unread)})
