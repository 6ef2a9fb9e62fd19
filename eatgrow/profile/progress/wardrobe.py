"""Buying and wearing the shop's wares."""

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import lifetime_totals
from eatgrow.rules.economy.shop import PLAIN, Ware, looks, trophies_at


def owns(profile: Profile, ware: Ware) -> bool:
    if ware.feat:
        return ware in trophies_at(lifetime_totals(profile))
    return ware.key == PLAIN or ware.key in profile.owned


def worn(profile: Profile, kind: str) -> str:
    """Returns the look in use, or PLAIN if the file names one that is unknown or not owned."""
    key = profile.worn.get(kind)
    return next((w.key for w in looks(kind) if w.key == key and owns(profile, w)), PLAIN)


def is_unlocked(profile: Profile, ware: Ware) -> bool:
    totals = lifetime_totals(profile)
    return totals["stars"] >= ware.stars and totals["days"] >= ware.days


def can_buy(profile: Profile, ware: Ware) -> bool:
    for_sale = not (ware.feat or owns(profile, ware))
    return for_sale and is_unlocked(profile, ware) and profile.coins >= ware.price


def take(account: Account, ware: Ware) -> None:
    """Wear an item, buying it first if need be. Doing so twice changes nothing."""
    with account.one_save():
        profile = account.profile
        if can_buy(profile, ware):
            account.change(coins=profile.coins - ware.price, owned=[*profile.owned, ware.key])
        if owns(account.profile, ware):
            account.change(worn=profile.worn | {ware.kind: ware.key})
