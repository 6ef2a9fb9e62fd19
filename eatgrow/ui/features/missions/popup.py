"""The day's three missions, each with the trick that it teaches."""

from PySide6.QtCore import QRectF

from eatgrow.profile.progress.missions import Mission, mission_pay, missions_on
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import mission_text
from eatgrow.ui.text.formats import short_amount
from eatgrow.ui.widgets.labels import Label, Picture
from eatgrow.ui.widgets.plates import Bar
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import InsetPanel

FIRST_CARD = centred(0, 282, 540, 124)
PITCH = 134


class MissionsPopup(Popup):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.context, "Missions")
        self._account = stage.account
        self._cards = Group(self)
        self._shown = ChangeDetector()
        self.add_text("Three new ones each day. Missing a day costs nothing.", theme.CARD_TEXT, 632)
        self.add_choice("ok", "OK", "green", centred(0, 688, 240, 70))

    def refresh(self, seconds: float) -> None:
        day = self._account.clock.today()
        if self._shown.changed(day, missions := missions_on(self._account.profile, day)):
            self._cards.discard()
            self._cards = Group(self)
            for index, mission in enumerate(missions):
                self._add_card(mission, mission_pay(day), FIRST_CARD.translated(0, index * PITCH))

    def _add_card(self, mission: Mission, coins: int, box: QRectF) -> None:
        card, left, top = InsetPanel(self._cards, box), box.left() + 22, box.top()
        task, advice = mission_text.task(mission), mission_text.MISSIONS[mission.stat][1]
        Label(card, task, theme.SETTING, QRectF(left, top + 10, 490, 34), LEFT)
        Label(card, advice, theme.POPUP_SMALL, QRectF(left, top + 44, 496, 28), LEFT)
        bar = Bar(card, QRectF(left, top + 82, 330, 28))
        bar.set_share(mission.so_far / mission.mark)
        progress = "Done" if mission.done else f"{mission.so_far} of {mission.mark}"
        Label(bar, progress, theme.HUD_TEXT, bar.box)
        Picture(card, "tick" if mission.done else "coin", centred(left + 366, top + 96, 36, 36))
        pay = short_amount(coins)
        Label(card, pay, theme.CARD_TITLE, QRectF(left + 392, top + 81, 104, 30), LEFT)
