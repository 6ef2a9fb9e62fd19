"""How far each day's missions have come."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.rules.economy.bonus import daily_bonus
from eatgrow.rules.economy.missions import MISSION_MULTIPLE, missions_of


class Mission(NamedTuple):
    feat: str
    so_far: int
    mark: int

    @property
    def done(self) -> bool:
        return self.so_far >= self.mark


def missions_on(profile: Profile, day: date) -> list[Mission]:
    return [
        Mission(feat, min(mark, profile.mission_progress.get(f"{day}.{feat}", 0)), mark)
        for feat, mark in missions_of(day).items()
    ]


def mission_pay(day: date) -> int:
    return MISSION_MULTIPLE * daily_bonus(day)


def would_complete(profile: Profile, feats: Counter[str], day: date) -> int:
    return sum(
        each.so_far < each.mark <= each.so_far + feats[each.feat]
        for each in missions_on(profile, day)
    )


def advance_missions(account: Account, feats: Counter[str], day: date) -> int:
    """Count feats towards the day's missions, pay for those completed, and return how many."""
    profile = account.profile
    completed = would_complete(profile, feats, day)
    moved = {
        f"{day}.{feat}": min(mark, so_far + feats[feat])
        for feat, so_far, mark in missions_on(profile, day)
        if feats[feat] > 0
    }
    account.change(mission_progress=profile.mission_progress | moved)
    account.earn(completed * mission_pay(day))
    return completed
