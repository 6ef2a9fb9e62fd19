"""Announces achievements, missions and trophies at the side, without taking any input."""

from collections import deque
from datetime import date

from PySide6.QtCore import QRectF, Signal

from eatgrow.audio.sounds import Sound
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import lifetime_totals
from eatgrow.profile.progress.missions import Mission, mission_pay, missions_on
from eatgrow.rules.economy.achievements import earned
from eatgrow.rules.economy.shop import ShopItem, trophies_at
from eatgrow.rules.geometry import clamp
from eatgrow.ui.features.records.achievements import achievement
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import mission_text
from eatgrow.ui.text.formats import short_amount
from eatgrow.ui.widgets.labels import Label, Picture
from eatgrow.ui.widgets.plates import HudPanel

TOAST_TITLE = TextStyle(27, theme.CAPTION, tracking=0)
SECONDS, SLIDE_SECONDS = 3.5, 0.3
BOX = QRectF(16, 172, 380, 84)  # It lies below the lives widget.

Reward = str | tuple[date, Mission] | ShopItem  # an achievement, a day's mission or a trophy


def announcement(reward: Reward) -> tuple[str, str, str]:
    """Returns the reward's picture, its name, and the task that has earned it."""
    if isinstance(reward, str):
        return "medal", *achievement(reward)
    if isinstance(reward, ShopItem):
        name = f"New {reward.kind}: {reward.key.title()}"
        return "trophy", name, mission_text.trophy_task(reward)
    day, mission = reward
    title = f"Mission: +{short_amount(mission_pay(day))}"
    return "button_missions", title, mission_text.task(mission)


def rewards_of(profile: Profile, day: date) -> list[Reward]:
    totals = lifetime_totals(profile)
    done = [(day, mission) for mission in missions_on(profile, day) if mission.done]
    return [*earned(totals), *done, *trophies_at(totals)]


class Toast(Group):
    shown = Signal(str)

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage = stage
        HudPanel(self, BOX)
        self._picture = Picture(self, "medal", QRectF(26, 181, 66, 66))
        self.name = Label(self, "", TOAST_TITLE, QRectF(100, 180, 280, 36), LEFT)
        self._task = Label(self, "", theme.HUD_TEXT, QRectF(100, 216, 280, 28), LEFT)
        self._account = account = stage.account
        self._profile = ChangeDetector(account.profile)
        self._earned = rewards_of(account.profile, account.clock.today())
        self._waiting: deque[Reward] = deque()
        self._left = 0.0
        self.hide()

    @property
    def showing(self) -> bool:
        return self._left > 0

    def tick(self, seconds: float) -> None:
        if self._profile.changed(profile := self._account.profile):
            before, self._earned = self._earned, rewards_of(profile, self._account.clock.today())
            self._waiting += [reward for reward in self._earned if reward not in before]
        if not (self.showing or self._waiting):
            return
        self._left -= seconds
        if self._left <= 0 and self._waiting:
            self._picture.name, name, task = announcement(self._waiting.popleft())
            self._left = SECONDS
            self._picture.update()
            self.name.set_text(name)
            self._task.set_text(task)
            self._stage.mixer.play(Sound.ACHIEVEMENT)
            self.shown.emit(f"{name}. {task}")
        self.setVisible(self.showing)
        if self.showing:
            shown = clamp(min(self._left, SECONDS - self._left) / SLIDE_SECONDS, 0, 1)
            self.setX(0 if self._stage.motion.reduced else -BOX.right() * (1 - shown) ** 2)
