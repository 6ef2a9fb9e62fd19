"""The day's three missions, each with the trick that it teaches."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.progress.missions import Mission
from eatgrow.rules.economy.missions import MISSION_XP
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.text import mission_text
from eatgrow.ui.widgets.labels import Label, Picture
from eatgrow.ui.widgets.plates import Bar
from eatgrow.ui.widgets.tables import InsetPanel

GAP = 9


class MissionCards(Group):
    def __init__(self, parent: QGraphicsItem, missions: Sequence[Mission], box: QRectF) -> None:
        super().__init__(parent)
        pitch = (box.height() + GAP) / len(missions)
        for index, mission in enumerate(missions):
            top = box.top() + index * pitch
            self._add_card(mission, QRectF(box.left(), top, box.width(), pitch - GAP))

    def _add_card(self, mission: Mission, box: QRectF) -> None:
        card, left, top, width = InsetPanel(self, box), box.left() + 22, box.top(), box.width() - 44
        task, advice = mission_text.task(mission), mission_text.MISSIONS[mission.stat][1]
        Label(card, task, theme.SETTING, QRectF(left, top + 8, width, 34), LEFT)
        Label(card, advice, theme.CARD_TEXT, QRectF(left, top + 42, width, 24), LEFT)
        bar = Bar(card, QRectF(left, top + 73, width - 140, 28))
        bar.set_share(mission.so_far / mission.mark)
        progress = "Done" if mission.done else f"{mission.so_far} of {mission.mark}"
        Label(bar, progress, theme.HUD_TEXT, bar.box)
        x = bar.box.right() + 32
        Picture(card, "tick" if mission.done else "xp", centred(x, top + 87, 36, 36))
        Label(card, f"+{MISSION_XP}", theme.CARD_TITLE, QRectF(x + 24, top + 72, 88, 30), LEFT)
