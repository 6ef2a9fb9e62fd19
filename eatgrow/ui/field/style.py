"""How the player has chosen a scrolling world to look."""

from dataclasses import dataclass, replace

from eatgrow.profile.data import Profile
from eatgrow.profile.progress.wardrobe import worn
from eatgrow.protocol.frame import Frame
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Palette, Scenery


@dataclass(frozen=True)
class FieldStyle:
    look: str
    background: str
    color_blind: bool
    reduced_motion: bool

    @classmethod
    def of(cls, profile: Profile, look: str | None = None) -> "FieldStyle":
        """A level's own `look` takes precedence over the world bought in the shop."""
        look = look or worn(profile, "world")
        return cls(look, profile.background, profile.color_blind, profile.reduced_motion)

    def in_frame(self, frame: Frame) -> "FieldStyle":
        """Returns the style for this frame, since each scale of Evolve has a look of its own."""
        journey = frame.journey
        return replace(self, look=f"scale {SCALES[journey.scale].key}") if journey else self

    @property
    def scenery(self) -> Scenery:
        return colors.scenery(self.look, self.background)

    @property
    def palette(self) -> Palette:
        return Palette(self.scenery.dark, self.color_blind)
