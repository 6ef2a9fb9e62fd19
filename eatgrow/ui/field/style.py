"""How the player has chosen a scrolling world to look."""

from dataclasses import dataclass, replace
from functools import cached_property

from PySide6.QtGui import QColor

from eatgrow.profile.data import Profile
from eatgrow.profile.progress.wardrobe import worn
from eatgrow.protocol.frame import Frame
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.evolve.journey import habitat_of
from eatgrow.rules.levels.level import LOOKS
from eatgrow.ui.field.colors import BACKGROUNDS, MOONLIT, SCENERIES, Palette, Scenery, is_dark


@dataclass(frozen=True)
class FieldStyle:
    look: str
    background: str
    color_blind: bool
    reduced_motion: bool

    @classmethod
    def of(cls, profile: Profile, look: str | None = None) -> "FieldStyle":
        """Returns the profile's style. A level's own `look` overrides the world from the shop."""
        look = look or worn(profile, "world")
        return cls(look, profile.background, profile.color_blind, profile.reduced_motion)

    def in_frame(self, frame: Frame) -> "FieldStyle":
        """Returns the style for this frame, since each scale of Evolve has a look of its own."""
        journey = frame.journey
        return replace(self, look=f"scale {habitat_of(journey).key}") if journey else self

    @cached_property
    def scenery(self) -> Scenery:
        return scenery_named(self.look, self.background)

    @cached_property
    def palette(self) -> Palette:
        return Palette(self.scenery.dark, self.color_blind)


def scenery_named(name: str, background: str) -> Scenery:
    """On the gray background, any scenery that the player did not buy is dimmed."""
    found = SCENERIES[name]
    if name == PLAIN and background == "cream":
        return replace(found, ground=BACKGROUNDS[background], tint="#d8a020")
    if is_dark(background) and (found.art or name in (PLAIN, *LOOKS)) and not found.dark:
        dimmed = QColor.fromHsl(QColor(found.tint).hslHue(), 70, 48).name()
        return replace(found, ground=MOONLIT.get(name, dimmed), tint=found.ground, dusk=True)
    return found
