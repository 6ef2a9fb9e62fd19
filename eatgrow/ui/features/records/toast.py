"""Announces achievements at the side, without taking any input."""

from collections import deque

from PySide6.QtCore import QRectF

from eatgrow.audio.sounds import Sound
from eatgrow.profile.career import lifetime_totals
from eatgrow.profile.data import Profile
from eatgrow.rules.economy.achievements import Achievement, earned
from eatgrow.rules.geometry import clamp
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.items import Group
from eatgrow.ui.kit.labels import Label, Picture
from eatgrow.ui.kit.lettering import LEFT
from eatgrow.ui.kit.motion import Motion
from eatgrow.ui.kit.plates import Slate

SECONDS, SLIDE_SECONDS = 3.5, 0.3
BOX = QRectF(16, 172, 380, 84)  # under the lives widget


class Toast(Group):
    def __init__(self, motion: Motion, profile: Profile) -> None:
        super().__init__()
        self._motion = motion
        Slate(self, BOX)
        Picture(self, "medal", QRectF(26, 181, 66, 66))
        self.name = Label(self, "", theme.TOAST_TITLE, QRectF(100, 180, 280, 36), LEFT)
        self._task = Label(self, "", theme.RANKING, QRectF(100, 216, 280, 28), LEFT)
        self._profile = profile
        self._waiting: deque[Achievement] = deque()
        self._left = 0.0
        self.hide()

    @property
    def showing(self) -> bool:
        return self._left > 0

    def tick(self, profile: Profile, seconds: float) -> None:
        if profile is not self._profile:
            before, self._profile = earned(lifetime_totals(self._profile)), profile
            self._waiting += [
                feat for feat in earned(lifetime_totals(profile)) if feat not in before
            ]
        if not (self.showing or self._waiting):
            return
        self._left -= seconds
        if self._left <= 0 and self._waiting:
            feat, self._left = self._waiting.popleft(), SECONDS
            self.name.set_text(feat.name)
            self._task.set_text(feat.task)
            self._motion.sound(Sound.ACHIEVEMENT)
        self.setVisible(self.showing)
        if self.showing:
            shown = clamp(min(self._left, SECONDS - self._left) / SLIDE_SECONDS, 0, 1)
            self.setX(0 if self._motion.reduced else -BOX.right() * (1 - shown) ** 2)
