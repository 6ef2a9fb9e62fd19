"""How the player has chosen a scrolling world to look."""

from dataclasses import dataclass

from eatgrow.profile.account import Account
from eatgrow.profile.wardrobe import worn
from eatgrow.ui.kit import theme


@dataclass(frozen=True)
class Outfit:
    skin: str
    trail: str
    scenery: theme.Scenery
    palette: theme.Palette
    calm: bool  # reduced motion

    @classmethod
    def of(cls, account: Account, look: str | None = None) -> "Outfit":
        """A level's own `look` goes before the world from the shop."""
        profile = account.profile
        scenery = theme.scenery(look or worn(profile, "world"), account.background)
        palette = theme.Palette(scenery.dark, profile.color_blind)
        skin, trail = worn(profile, "skin"), worn(profile, "trail")
        return cls(skin, trail, scenery, palette, profile.reduced_motion)
