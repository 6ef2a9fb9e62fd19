"""Joins two profiles. The result is the same in any order, and however often it is repeated.

Each writer, which is one folder on one computer, counts its own gains in `gains`. Those counts
only rise, so the larger of two is the later, and the totals are their sum.
"""

from collections import Counter
from collections.abc import Callable
from datetime import date
from functools import cache
from typing import Any, TypeVar

from eatgrow.profile.data import LISTS, MOST, RECORDS, Profile
from eatgrow.profile.latest import latest_fields
from eatgrow.rules.economy.bonus import daily_bonus
from eatgrow.rules.economy.shop import CATALOGUE

COINS = "coins"  # those that were won, as they are named among a writer's gains

Entry = TypeVar("Entry")


def merge(one: Profile, other: Profile) -> Profile:
    # A reset drops the records from before it. Gains that it did not know of still count.
    resets = max(one.resets, other.resets)
    first, second = (
        each if each.resets == resets else rest for each, rest in ((one, other), (other, one))
    )
    fields: dict[str, Any] = latest_fields(one, other)
    for name, better in RECORDS.items():
        fields[name] = _join(getattr(first, name), getattr(second, name), better)
    for name in LISTS:
        fields[name] = sorted({*getattr(first, name), *getattr(second, name)})
    fields["bonus_dates"] = sorted({*one.bonus_dates, *other.bonus_dates})

    gains = _join(one.gains, other.gains, lambda ours, theirs: _join(ours, theirs, max))
    counts, ours, theirs = _sum_of(gains), _uncounted(first), _uncounted(second)
    counts.update({name: max(ours[name], theirs[name]) for name in {*ours, *theirs}})
    coins = counts.pop(COINS, 0) + _bonuses_less_purchases(fields["bonus_dates"], fields["owned"])
    return Profile(
        **fields,
        coins=min(MOST, max(0, coins)),
        overspent=min(MOST, max(0, -coins)),
        totals={name: min(MOST, total) for name, total in sorted(counts.items()) if total},
        gains=gains,
        resets=resets,
        changed_at=_join(one.changed_at, other.changed_at, max),
    )


def may_lose(one: Profile, other: Profile) -> bool:
    """Whether the merge has to choose between the two, so that the player should keep both."""
    if one.resets != other.resets:
        cleared = min(one, other, key=lambda each: each.resets)
        return bool(cleared.totals or cleared.owned)
    ours, theirs = _uncounted(one), _uncounted(other)
    return ours != theirs and bool((+ours and +theirs) or -ours or -theirs)


def _uncounted(profile: Profile) -> Counter[str]:
    """What no writer gained: it is from an older game, an edit by hand, or a reset."""
    won = profile.coins - profile.overspent
    won -= _bonuses_less_purchases(profile.bonus_dates, profile.owned)
    counts = Counter(profile.totals | {COINS: won})
    counts.subtract(_sum_of(profile.gains))
    return counts


def _sum_of(gains: dict[str, dict[str, int]]) -> Counter[str]:
    return sum(map(Counter, gains.values()), Counter())


def _bonuses_less_purchases(dates: list[str], owned: list[str]) -> int:
    """A date pays once and a look is bought once, on however many computers."""
    return sum(map(_bonus_on, set(dates))) - sum(
        each.price for each in CATALOGUE if each.key in owned
    )


@cache
def _bonus_on(day: str) -> int:
    return daily_bonus(date.fromisoformat(day))


def _join(
    one: dict[str, Entry], other: dict[str, Entry], better: Callable[[Entry, Entry], Entry]
) -> dict[str, Entry]:
    return one | other | {key: better(one[key], other[key]) for key in one if key in other}
