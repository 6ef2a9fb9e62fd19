"""The player's place on the league ladder, and the score with each of its regulars."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import LEAGUE_BEST, add_to_totals, record_score
from eatgrow.protocol.contests import Arena
from eatgrow.rules.economy.ladder import league_at, points_for
from eatgrow.rules.modes.league import REGULARS


class Rivalry(NamedTuple):
    """The number of rounds in which the player, and a regular, finished above the other."""

    ours: int
    theirs: int


def league_points(profile: Profile) -> int:
    """Returns points won less points lost. Both totals only rise, so that profiles can merge."""
    return max(0, profile.totals.get("league_won", 0) - profile.totals.get("league_lost", 0))


def rivalry(profile: Profile, regular: str) -> Rivalry:
    totals = profile.totals
    return Rivalry(totals.get(f"above_{regular}", 0), totals.get(f"below_{regular}", 0))


def league_round(profile: Profile) -> Arena:
    """Returns the next League round. Each regular who trails the player bears a grudge in it."""
    scores = {regular: rivalry(profile, regular) for regular in REGULARS}
    grudges = tuple(regular for regular, score in scores.items() if score.ours > score.theirs)
    return Arena(league_at(league_points(profile)), mode="league", grudges=grudges)


def points_for_leaving(profile: Profile) -> int:
    return points_for(None, league_points(profile))


def move_on_ladder(account: Account, place: int | None, day: date) -> int:
    """Record a place, or None for leaving. Returns the points won, which may be negative."""
    points = points_for(place, league_points(account.profile))
    totals = Counter(account.profile.totals)
    # Losses on two computers can add up to more than there was, and that is no debt to repay.
    owed = max(0, totals["league_lost"] - totals["league_won"])
    add_to_totals(account, Counter(league_won=points and points + owed, league_lost=-points), day)
    record_score(account, LEAGUE_BEST, league_points(account.profile))
    return points
