"""Joins two profiles. The result is the same in any order, and however often it is repeated.

Each writer, which is one folder on one computer, counts its own gains in `gains`. Those counts
only rise, so the larger of two is the later, and the totals are their sum.
"""

from collections import Counter
from collections.abc import Callable
from datetime import date
from functools import cache
from typing import Any, TypeVar

from msgspec.structs import replace

from eatgrow.profile.checks import MAX_AMOUNT
from eatgrow.profile.data import LISTS, RECORDS, Profile
from eatgrow.profile.storage.latest import latest_fields
from eatgrow.profile.storage.tickets import rounds_open_in_both
from eatgrow.rules.economy.bonus import daily_bonus
from eatgrow.rules.economy.shop import PRICES_PAID

COINS = "coins"  # the key among a writer's gains for what its rounds won, before they paid XP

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
    for name in ("gains", "gains_at_reset"):
        fields[name] = _join(getattr(one, name), getattr(other, name), _larger_counts)
    joined = Profile(
        **fields,
        resets=resets,
        forgiven=max(one.forgiven, other.forgiven),
        open_rounds=rounds_open_in_both(one, other),
        rounds_begun=_larger_counts(one.rounds_begun, other.rounds_begun),
        changed_at=_larger_counts(one.changed_at, other.changed_at),
    )

    counts, ours, theirs = _counted(joined), _uncounted(first), _uncounted(second)
    counts.update({name: max(ours[name], theirs[name]) for name in {*ours, *theirs}})
    coins = counts.pop(COINS)
    return replace(
        joined,
        coins=min(MAX_AMOUNT, max(0, coins)),
        overspent=min(MAX_AMOUNT, max(0, -coins)),
        totals={
            name: min(MAX_AMOUNT, total) for name, total in sorted(counts.items()) if total > 0
        },
    )


def may_lose(one: Profile, other: Profile) -> bool:
    """Whether the merge has to choose between the two, so that the player should keep both."""
    if one.resets != other.resets:
        cleared = min(one, other, key=lambda each: each.resets)
        return bool(cleared.totals or cleared.owned)
    ours, theirs = _uncounted(one), _uncounted(other)
    return ours != theirs and bool((+ours and +theirs) or -ours or -theirs)


def has_more(profile: Profile, than: Profile) -> bool:
    """Whether merging `profile` into `than` would change it."""
    return merge(than, profile) != merge(than, than)


def _counted(profile: Profile) -> Counter[str]:
    """Returns the coins and totals that follow from the gains, bonus dates and purchases."""
    counts = Counter[str]()
    for gains in profile.gains.values():
        counts.update(gains)
    for gains in profile.gains_at_reset.values():
        counts.subtract(gains)
    spent = sum(price for key, price in PRICES_PAID.items() if key in profile.owned)
    counts[COINS] += sum(map(_bonus_on, set(profile.bonus_dates))) - spent + profile.forgiven
    return counts


def _uncounted(profile: Profile) -> Counter[str]:
    """Returns what no writer gained. It comes from an older game, an edit by hand or a reset."""
    counts = Counter(profile.totals | {COINS: profile.coins - profile.overspent})
    counts.subtract(_counted(profile))
    return counts


@cache
def _bonus_on(day: str) -> int:
    return daily_bonus(date.fromisoformat(day))


def _larger_counts(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    return _join(one, other, max)


def _join(
    one: dict[str, Entry], other: dict[str, Entry], better: Callable[[Entry, Entry], Entry]
) -> dict[str, Entry]:
    return one | other | {key: better(one[key], other[key]) for key in one if key in other}
