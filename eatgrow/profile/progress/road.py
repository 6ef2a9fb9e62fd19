"""The player's XP. It follows from counts that only rise, so it merges as they do.

Stars, missions and the daily challenge are records, and each is worth its XP once, whichever
computer or release set it. The rest is a total, to which each round adds.
"""

from collections import Counter

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.rules.economy.missions import MARKS, MISSION_XP
from eatgrow.rules.economy.road import Standing, standing_at
from eatgrow.rules.economy.shop import ROAD, ShopItem
from eatgrow.rules.economy.xp import NEW_STAR_XP, daily_xp, past_xp

EARNED = "xp"  # the total of what rounds have earned
# The `past_xp` of those rounds. Any more than this comes from a release that paid no XP.
PAID_FOR = "paid_for"


def xp_totals(stats: Counter[str], xp: int) -> Counter[str]:
    """Returns what to add to the totals along with these stats, which have earned this XP."""
    return Counter({EARNED: xp, PAID_FOR: past_xp(stats)})


def xp_of_records(profile: Profile) -> Counter[str]:
    missions = sum(
        count >= MARKS.get(key.partition(".")[2], count + 1)
        for key, count in profile.mission_progress.items()
    )
    return Counter(
        new_stars=NEW_STAR_XP * sum(profile.level_stars.values()),
        daily=sum(map(daily_xp, profile.daily_scores.values())),
        missions=MISSION_XP * missions,
    )


def xp_of_past_play(profile: Profile) -> int:
    return max(0, past_xp(profile.totals) - profile.totals.get(PAID_FOR, 0))


def total_xp(profile: Profile) -> int:
    earned = profile.totals.get(EARNED, 0)
    return earned + xp_of_records(profile).total() + xp_of_past_play(profile)


def standing_of(profile: Profile) -> Standing:
    return standing_at(total_xp(profile))


def looks_gained(profile: Profile, from_step: int, to_step: int) -> list[ShopItem]:
    """Returns the looks of these steps, without any that were bought while they had a price."""
    return [item for item in ROAD[from_step:to_step] if item.key not in profile.owned]


def is_welcomed_back(profile: Profile) -> bool:
    """Whether the player has yet to be told of the steps that their past play has earned."""
    return not profile.step_seen and xp_of_past_play(profile) > 0 and standing_of(profile).step > 0


def mark_steps_seen(account: Account) -> None:
    account.change(step_seen=standing_of(account.profile).step)
