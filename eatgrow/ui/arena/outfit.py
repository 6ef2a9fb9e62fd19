"""How the player has chosen a scrolling world to look."""

from dataclasses import dataclass

from eatgrow.profile.account import Account
from eatgrow.profile.wardrobe import worn
from eatgrow.ui import theme


@dataclass(frozen=True)
class Outfit:
    skin: str
    trail: str
    scenery: theme.Scenery

    @classmethod
    def of(cls, account: Account, look: str | None = None) -> "Outfit":
        """A level's own `look` goes before the world from the shop."""
        profile = account.profile
        scenery = theme.scenery(look or worn(profile, "world"), account.background)
        return cls(worn(profile, "skin"), worn(profile, "trail"), scenery)
