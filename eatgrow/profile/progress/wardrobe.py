"""Buying and wearing the shop's items."""

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import lifetime_totals
from eatgrow.rules.economy.shop import PLAIN, ShopItem, looks, trophies_at


def owns(profile: Profile, item: ShopItem) -> bool:
    if item.stat:
        return item in trophies_at(lifetime_totals(profile))
    return item.key == PLAIN or item.key in profile.owned


def worn(profile: Profile, kind: str) -> str:
    """Returns the look in use, or PLAIN if the file names one that is unknown or not owned."""
    key = profile.worn.get(kind)
    return next((w.key for w in looks(kind) if w.key == key and owns(profile, w)), PLAIN)


def is_unlocked(profile: Profile, item: ShopItem) -> bool:
    totals = lifetime_totals(profile)
    return totals["stars"] >= item.stars and totals["days"] >= item.days


def can_buy(profile: Profile, item: ShopItem) -> bool:
    for_sale = not (item.stat or owns(profile, item))
    return for_sale and is_unlocked(profile, item) and profile.coins >= item.price


def buy_and_wear(account: Account, item: ShopItem) -> None:
    """Wear an item, buying it first if need be. Doing so twice changes nothing."""
    with account.one_save():
        profile = account.profile
        if can_buy(profile, item):
            account.change(coins=profile.coins - item.price, owned=[*profile.owned, item.key])
        if owns(account.profile, item):
            account.change(worn=profile.worn | {item.kind: item.key})
