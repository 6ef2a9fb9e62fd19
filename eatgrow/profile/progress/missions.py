"""How far each day's missions have come."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.rules.economy.missions import missions_of


class Mission(NamedTuple):
    stat: str
    so_far: int
    mark: int

    @property
    def done(self) -> bool:
        return self.so_far >= self.mark


def missions_on(profile: Profile, day: date) -> list[Mission]:
    return [
        Mission(stat, min(mark, profile.mission_progress.get(f"{day}.{stat}", 0)), mark)
        for stat, mark in missions_of(day).items()
    ]


def would_complete(profile: Profile, stats: Counter[str], day: date) -> int:
    return sum(
        each.so_far < each.mark <= each.so_far + stats[each.stat]
        for each in missions_on(profile, day)
    )


def advance_missions(account: Account, stats: Counter[str], day: date) -> int:
    """Count stats towards the day's missions, and return how many that completes."""
    profile = account.profile
    completed = would_complete(profile, stats, day)
    moved = {
        f"{day}.{stat}": min(mark, so_far + stats[stat])
        for stat, so_far, mark in missions_on(profile, day)
        if stats[stat] > 0
    }
    account.change(mission_progress=profile.mission_progress | moved)
    return completed
