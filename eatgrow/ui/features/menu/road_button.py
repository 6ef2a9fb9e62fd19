"""The player's step and XP on the menu. It opens the road."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.data import Profile
from eatgrow.profile.progress.road import is_welcomed_back, looks_gained, standing_of
from eatgrow.rules.economy.road import standing_at
from eatgrow.ui.features.menu.speech_bubble import SpeechBubble
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text.formats import short_amount
from eatgrow.ui.widgets.buttons import Button
from eatgrow.ui.widgets.step_bar import draw_step_bar, draw_step_disc

TITLE = TextStyle(19, drop=2, tracking=0)
BUBBLE_WIDTH = 340


class RoadButton(Button):
    def __init__(self, parent: QGraphicsItem, box: QRectF) -> None:
        super().__init__(parent, "road", "Reward Road", box)
        self.standing = standing_at(0)
        self._news = ""
        self._bubbles = Group(parent)
        self._bubble = Group(self._bubbles)

    def show_profile(self, profile: Profile) -> None:
        self.standing = standing = standing_of(profile)
        self.show_value(f"Step {standing.step}, {standing.xp} of {standing.cost} XP")
        unseen = len(looks_gained(profile, profile.step_seen, standing.step))
        news = {0: "", 1: "You have a new look!"}.get(unseen, f"You have {unseen} new looks!")
        if is_welcomed_back(profile):
            news = "See what your play has earned!"
        if news != self._news:
            self._news = news
            self._bubble.discard()
            self._bubble = Group(self._bubbles)
            if news:
                SpeechBubble(self._bubble, self, news, BUBBLE_WIDTH)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        step, xp, cost = self.standing
        side = box.height()
        self.draw_art(painter, "plate", box.adjusted(20, 0, 0, 2))
        left, width = box.left() + side + 4, box.width() - side - 26
        draw_text(painter, self.text, TITLE, QRectF(left, box.top() + 10, width, 24))
        bar = QRectF(left, box.top() + 35, width, 22)
        draw_step_bar(painter, self.standing.share, f"{xp:,} / {cost:,} XP", bar)
        draw_step_disc(painter, short_amount(step), QRectF(box.left(), box.top(), side, side))
