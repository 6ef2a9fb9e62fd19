"""Announces achievements, missions, trophies and discoveries, without covering anything."""

from collections import deque
from collections.abc import Callable
from datetime import date
from weakref import ref

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.sounds import Sound
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import lifetime_totals
from eatgrow.profile.progress.missions import Mission, missions_on
from eatgrow.profile.progress.road import standing_of
from eatgrow.rules.economy.achievements import earned
from eatgrow.rules.economy.missions import MISSION_XP
from eatgrow.rules.economy.shop import ROAD, ShopItem, trophies_at
from eatgrow.rules.evolve.field_guide import ENTRIES, met_in
from eatgrow.ui.features.records.achievements import achievement
from eatgrow.ui.hud.fader import HudFader
from eatgrow.ui.hud.flat_panel import FlatPanel
from eatgrow.ui.hud.places import toast_place
from eatgrow.ui.hud.pop import pop_scale
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.fitted_text import LEFT, FittedText
from eatgrow.ui.render.items import Group, centred, descendants
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.arena_screen import ArenaScreen
from eatgrow.ui.rounds.evolve.ending import EvolvedScreen
from eatgrow.ui.rounds.evolve.entries import EntryPicture, plain_look
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text import guide_text, look_text, mission_text
from eatgrow.ui.widgets.controls import Control
from eatgrow.ui.widgets.labels import Icon, Label
from eatgrow.ui.widgets.plates import HudPanel

TOAST_TITLE = TextStyle(23, theme.CAPTION, tracking=0)
TOAST_TASK = TextStyle(20, tracking=0)
SEE_THROUGH = 0.6
SECONDS, DISCOVERY_SECONDS = 3.5, 2.4
SIDE = QRectF(36, 172, 360, 68)  # below the lives widget
LOWER_SIDE = SIDE.translated(0, 200)  # below the menu's title too
FOOT_Y, FOOT_WIDTH, FOOT_HEIGHT = 777, 700, 42  # below a popup

Reward = str | tuple[date, Mission] | ShopItem  # an achievement, a day's mission or a trophy


def announcement(reward: Reward) -> tuple[str, str, str]:
    """Returns the reward's picture, its name, and the task that has earned it."""
    if isinstance(reward, str):
        return "medal", *achievement(reward)
    if isinstance(reward, ShopItem):
        name = look_text.new_looks([reward])
        if reward.step:
            return "disc_step", name, f"You reached step {reward.step} of the road"
        return "trophy", name, mission_text.trophy_task(reward)
    return "button_missions", f"Mission done! +{MISSION_XP} XP", mission_text.task(reward[1])


def rewards_of(profile: Profile, day: date) -> list[Reward]:
    totals = lifetime_totals(profile)
    done = [(day, mission) for mission in missions_on(profile, day) if mission.done]
    return [*earned(totals), *done, *trophies_at(totals)]


def free_place(stage: Stage, screen: Screen) -> QRectF | None:
    """Returns a place where a toast covers nothing, or None if it has to wait."""
    width = stage.window.units_wide
    foot = centred(width / 2, FOOT_Y, FOOT_WIDTH, FOOT_HEIGHT)
    if stage.popups.covering:
        return foot if stage.popups.current else None  # It waits for a popup that is leaving.
    if isinstance(screen, EvolvedScreen):
        return None  # The picture fills the window, and the results come next.
    if screen.shares_a_run and not screen.mouse_plays:
        return None  # The cards of a choice are up.
    if screen.shares_a_run and screen.devices:
        return foot  # Its two name plates are at the top.
    if screen.mouse_plays:
        return None if screen.devices else toast_place(width)  # A split screen has no room.
    items = [stage.lives_widget] * screen.shows_lives + descendants(screen)
    taken = [item.scene_box() for item in items if isinstance(item, Control)]
    taken += (item.sceneBoundingRect() for item in items if isinstance(item, HudPanel))
    labels = (item for item in items if isinstance(item, Label) and item.text)
    taken += (label.mapRectToScene(label.fitted_text().ink) for label in labels)
    places = (SIDE, LOWER_SIDE, foot)
    return next((box for box in places if not any(map(box.intersects, taken))), None)


class Toast(Group):
    """It is a card of two lines, or a strip of one where it has to fit beneath a popup."""

    shown = Signal(str)

    def __init__(self, stage: Stage, showing: Callable[[], Screen]) -> None:
        super().__init__()
        self._stage, self._showing = stage, showing
        self._panel = panel = FlatPanel(self, QRectF())
        self._picture = Icon(panel, "medal", QRectF())
        self._entry = EntryPicture(panel, "", QRectF(), plain_look(stage.account.profile))
        self.name = Label(panel, "", TOAST_TITLE, QRectF(), LEFT)
        self._task = Label(panel, "", TOAST_TASK, QRectF(), LEFT)
        panel.absorb(self._picture, self._entry, self.name, self._task)
        self._account = account = stage.account
        self._profile = ChangeDetector(account.profile)
        self._earned = rewards_of(account.profile, account.clock.today())
        self._step = standing_of(account.profile).step
        self._waiting: deque[Reward] = deque()
        self._met = met_in(account.profile.totals)
        self._discoveries: deque[str] = deque()
        self._screen = ChangeDetector()
        self._surroundings = ChangeDetector()
        self._place: QRectF | None = None
        self._left = self._age = 0.0
        self._fader = HudFader(self._lies_over_a_body)
        self._fader.add(self, SEE_THROUGH)
        self.hide()

    @property
    def showing(self) -> bool:
        return self._left > 0

    def tick(self, seconds: float) -> None:
        if self._profile.changed(profile := self._account.profile):
            before, self._earned = self._earned, rewards_of(profile, self._account.clock.today())
            self._waiting += [reward for reward in self._earned if reward not in before]
            step, self._step = self._step, standing_of(profile).step
            if self._showing().in_play:  # Otherwise the results or the menu show the step.
                self._waiting += ROAD[step : self._step][-1:]
            self._note_discoveries(profile)
        if not (self.showing or self._waiting or self._discoveries):
            return
        stage, screen = self._stage, self._showing()
        if self._screen.changed(ref(screen)):
            self._discoveries.clear()  # The results of their run have listed them.
        covers = stage.popups.covering, stage.popups.current is None, screen.mouse_plays
        if self._surroundings.changed(ref(screen), covers, stage.window.units_wide):
            self._place = free_place(stage, screen)
            self._lay_out()
        if self._place:
            self._left, self._age = self._left - seconds, self._age + seconds
            if not self.showing and self._waiting:
                self._announce(self._waiting.popleft())
            elif not self.showing and self._discoveries and screen.in_play:
                self._announce_discovery(self._discoveries.popleft())
            # A strip is small enough as it is, so it does not pop.
            is_still = stage.motion.reduced or self._place.height() == FOOT_HEIGHT
            self._panel.set_pop(1 if is_still else min(1, pop_scale(self._age, self._left)))
        self.setVisible(self.showing and self._place is not None)
        self._fader.tick(seconds)

    def _lies_over_a_body(self, toast: QGraphicsItem) -> bool:
        screen = self._showing()
        if not (isinstance(screen, ArenaScreen) and screen.in_play):
            return False
        return screen.view.field_view.has_body_under(toast)

    def _note_discoveries(self, profile: Profile) -> None:
        before, self._met = self._met, met_in(profile.totals)
        if self._screen.changed(ref(self._showing())):
            self._discoveries.clear()
        self._discoveries += [key for key in ENTRIES if key in self._met and key not in before]

    def _announce(self, reward: Reward) -> None:
        self._picture.name, name, task = announcement(reward)
        self._show(self._picture, name, task, SECONDS, Sound.ACHIEVEMENT)

    def _announce_discovery(self, key: str) -> None:
        self._entry.key, self._entry.look = key, plain_look(self._account.profile)
        name = guide_text.entry_text(key).name
        self._show(self._entry, name, "New in your field guide", DISCOVERY_SECONDS, Sound.DISCOVERY)

    def _show(
        self, picture: QGraphicsItem, name: str, task: str, seconds: float, sound: Sound
    ) -> None:
        for each in (self._picture, self._entry):
            each.setVisible(each is picture)
        self.name.set_text(name)
        self._task.set_text(task)
        self._left = seconds
        self._lay_out()
        self._stage.mixer.play(sound)
        self.shown.emit(f"{name}. {task}")

    def _lay_out(self) -> None:
        """Fits the parts to the place, and pops in there."""
        if not self._place:
            return
        self._age = 0
        self.setPos(self._place.center())
        width, height = self._place.width(), self._place.height()
        one_line = height == FOOT_HEIGHT
        side, words = height - (10 if one_line else 16), width - height - 22
        name, task = QRectF(0, -27, words, 30), QRectF(0, 2, words, 24)
        if one_line:
            name = QRectF(0, -15, _width_of(self.name, 0.4 * words), 30)
            start = name.right() + 14
            task = QRectF(start, -12, _width_of(self._task, words - start), 26)
            width += task.right() - words
        self._panel.set_box(centred(0, 0, width, height))
        self._picture.set_box(centred((height - width) / 2 + 3, 0, side, side))
        self._entry.set_box(self._picture.box)
        for label, box in ((self.name, name), (self._task, task)):
            label.set_box(box.translated(height - width / 2 + 4, 0))
        self._panel.rearrange()


def _width_of(label: Label, most: float) -> float:
    return FittedText(label.text, label.style, QRectF(0, 0, most - 4, 40)).ink.width() + 4
