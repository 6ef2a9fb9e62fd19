"""Owning, buying and wearing looks."""

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import lifetime_totals
from eatgrow.profile.progress.road import standing_of
from eatgrow.rules.economy.shop import PLAIN, ShopItem, looks, trophies_at
from eatgrow.rules.picture_skin import is_picture, picture_skin


def own_picture(profile: Profile) -> list[str]:
    """Returns the skin that is the player's own picture, if they have one."""
    return [picture_skin(profile.picture)] if profile.picture else []


def owns(profile: Profile, item: ShopItem) -> bool:
    """A look that was bought is kept, even if it has since moved to the road."""
    if item.stat:
        return item in trophies_at(lifetime_totals(profile))
    if item.key == PLAIN or item.key in profile.owned:
        return True
    return 0 < item.step <= standing_of(profile).step


def worn(profile: Profile, kind: str) -> str:
    """Returns the look in use, or PLAIN if the file names one that is unknown or not owned."""
    key = profile.worn.get(kind)
    if kind == "skin" and key and is_picture(key) and profile.picture:
        return picture_skin(profile.picture)
    return next((w.key for w in looks(kind) if w.key == key and owns(profile, w)), PLAIN)


def can_buy(profile: Profile, item: ShopItem) -> bool:
    return 0 < item.price <= profile.coins and not owns(profile, item)


def buy_and_wear(account: Account, item: ShopItem) -> None:
    """Wear an item, buying it first if need be. Doing so twice changes nothing."""
    with account.one_save():
        profile = account.profile
        if can_buy(profile, item):
            account.change(coins=profile.coins - item.price, owned=[*profile.owned, item.key])
        if owns(account.profile, item):
            account.change(worn=profile.worn | {item.kind: item.key})
