"""How the player has chosen a scrolling world to look."""

from dataclasses import dataclass

from eatgrow.profile.data import Profile
from eatgrow.profile.wardrobe import worn
from eatgrow.ui.world import colors
from eatgrow.ui.world.colors import Palette, Scenery


@dataclass(frozen=True)
class Outfit:
    scenery: Scenery
    palette: Palette
    calm: bool  # reduced motion

    @classmethod
    def of(cls, profile: Profile, look: str | None = None) -> "Outfit":
        """A level's own `look` goes before the world from the shop."""
        scenery = colors.scenery(look or worn(profile, "world"), profile.background)
        return cls(scenery, Palette(scenery.dark, profile.color_blind), profile.reduced_motion)
