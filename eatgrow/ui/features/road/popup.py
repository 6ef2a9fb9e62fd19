"""The road of rewards, a stretch at a time. Any look that has been reached can be worn from it."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from eatgrow.audio.sounds import Sound
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.road import (
    is_welcomed_back,
    looks_gained,
    mark_steps_seen,
    standing_of,
    total_xp,
)
from eatgrow.profile.progress.wardrobe import buy_and_wear, owns, worn
from eatgrow.rules.economy.road import MARKS
from eatgrow.rules.economy.shop import ROAD, STRETCHES, ShopItem
from eatgrow.ui.features.road.stop import RoadStop
from eatgrow.ui.features.road.stretch import STOPS, Stretch
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.fitted_text import RIGHT
from eatgrow.ui.render.items import Drawing, centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import look_text
from eatgrow.ui.text.formats import short_amount
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.page_slot import PageSlot
from eatgrow.ui.widgets.pager import Pager
from eatgrow.ui.widgets.popup import BUILD_STEP, Popup
from eatgrow.ui.widgets.step_bar import draw_step_bar, draw_step_disc

INTRO = TextStyle(20, theme.INK, tracking=0)
FOOT_Y = 688
DISC, BAR = centred(-428, FOOT_Y, 68, 68), QRectF(-388, FOOT_Y - 15, 210, 30)
WEAR = centred(380, FOOT_Y - 2, 164, 64)


def welcome(profile: Profile) -> str:
    xp = short_amount(total_xp(profile))
    looks = min(len(ROAD), standing_of(profile).step)
    earned = f"Welcome back! Your play so far has earned {xp} XP and the first {looks} looks."
    if looks == 1:
        earned = f"Welcome back! Your play so far has earned {xp} XP and the first look."
    return f"{earned}\nRounds now earn XP for this road. All your coins and looks are still yours."


class RoadPopup(Popup):
    wide = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.context, "Reward Road")
        self._account, self._mixer = stage.account, stage.mixer
        profile = stage.account.profile
        intro = welcome(profile) if is_welcomed_back(profile) else look_text.RULES
        Paragraph(self, intro, INTRO, centred(0, 215, 830, 54))
        self._new_looks = looks_gained(profile, profile.step_seen, standing_of(profile).step)
        self._pages = PageSlot(self, stage.context)
        self.stretch: Stretch | None = None
        self._progress = Drawing(self, DISC | BAR, self._draw_progress)
        self.pager = Pager(self, centred(-40, FOOT_Y, 240, 50), self._turn_to)
        self._name = Label(self, "", theme.SETTING, QRectF(92, FOOT_Y - 32, 194, 32), RIGHT)
        self._note = Label(self, "", theme.CARD_TEXT, QRectF(92, FOOT_Y, 194, 24), RIGHT)
        self._wear = PillButton(self, "wear", "", WEAR, "green").on_click(self._wear_picked)
        self._to_go = Label(self, "", theme.CARD_TITLE, WEAR.adjusted(10, 0, -6, 0))
        self._shown = ChangeDetector()
        # It opens at the newest look if there is one, and otherwise at the next.
        step = standing_of(profile).step + (not self._new_looks)
        self.picked = ROAD[min(step, len(ROAD)) - 1]

    def build(self) -> Job:
        self._pick(self.picked.step)
        mark_steps_seen(self._account)
        if self._new_looks:
            self._mixer.play(Sound.LEVEL_UP)
        self.refresh(0)
        yield BUILD_STEP

    def refresh(self, seconds: float) -> None:
        profile, item = self._account.profile, self.picked
        if not (self.stretch and self._shown.changed(profile, item, self.stretch)):
            return
        for stop in self.stretch.stops:
            stop.backing_widget.setChecked(stop.item == item)
            stop.show_state()
        if self.stretch.marker:
            self.stretch.marker.update()
        self._progress.update()
        self._name.set_text(look_text.item_name(item))
        self._note.set_text(look_text.AT_STEP[item.kind].format(item.step))
        owned, wearing = owns(profile, item), worn(profile, item.kind) == item.key
        self._wear.setVisible(owned)
        self._wear.set_text("In Use" if wearing else "Wear")
        self._wear.set_color("wood" if wearing else "green")
        self._to_go.set_text("" if owned else f"{MARKS[item.step] - total_xp(profile):,} XP to go")

    def step_wheel(self, step: int) -> None:
        if self.stretch and 0 <= self.pager.page + step < len(STRETCHES):
            self._turn_to(self.pager.page + step)

    def _turn_to(self, page: int) -> None:
        """Picks the look on that page that is nearest to the player's next step."""
        following = standing_of(self._account.profile).step + 1
        self._pick(min(max(following, page * STOPS + 1), (page + 1) * STOPS))

    def _press(self, item: ShopItem) -> None:
        """A second press wears the look, so keys and pads need not travel to the button."""
        if item == self.picked:
            self._wear_picked()
        self._pick(item.step)

    def _pick(self, step: int) -> RoadStop:
        step = min(max(step, 1), len(ROAD))
        self.picked = ROAD[step - 1]
        page, index = divmod(step - 1, STOPS)
        if not self.stretch or page != self.pager.page:
            self.stretch = Stretch(self._pages, page, self._account, self._pick)
            self._pages.turn_to(self.stretch)
            for stop in self.stretch.stops:
                stop.is_new = stop.item in self._new_looks
                stop.on_click(partial(self._press, stop.item))
            self.pager.show_page(page, len(STRETCHES))
        self.default_button = stop = self.stretch.stops[index]
        return stop

    def _wear_picked(self) -> None:
        buy_and_wear(self._account, self.picked)

    def _draw_progress(self, painter: QPainter) -> None:
        step, xp, cost = standing = standing_of(self._account.profile)
        draw_step_bar(painter, standing.share, f"{xp:,} / {cost:,} XP", BAR)
        draw_step_disc(painter, short_amount(step), DISC)
