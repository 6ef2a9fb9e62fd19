"""Someone nearby who has no invite asks to come in. That never takes the keys or the focus."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.client.online.session import Session
from eatgrow.protocol.online.room_state import Knock
from eatgrow.ui.hud.places import HEADLINE_TOP, toast_place
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.text.room_text import knock_text
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.plates import HudPanel

QUESTION = TextStyle(23, theme.CAPTION, tracking=0)
DETAIL = TextStyle(16, tracking=0)
SCREEN_FOOT = centred(0, 767, 860, 62)
REST_SECONDS = 0.8  # between two knocks, so that a double click cannot answer the second


class KnockBar(Group):
    """Asks about the earliest knock, in a place where no other control lies."""

    def __init__(self, parent: QGraphicsItem, session: Session, box: QRectF) -> None:
        super().__init__(parent)
        self._session = session
        self._knock: Knock | None = None
        self._rest = 0.0
        HudPanel(self, box)
        words = QRectF(box.left() + 22, box.top() + 6, box.width() - 340, 28)
        self._question = Label(self, "", QUESTION, words, LEFT)
        self._detail = Label(self, "", DETAIL, words.adjusted(0, 28, 0, 20), LEFT)
        x, y = box.right(), box.center().y() - 1
        yes = PillButton(self, "let_in", "Let In", centred(x - 222, y, 170, 44), "green")
        no = PillButton(self, "turn_away", "No", centred(x - 70, y, 110, 44), "orange")
        yes.on_click(partial(self._answer, True))
        no.on_click(partial(self._answer, False))
        self.hide()

    @property
    def has_just_gone(self) -> bool:
        return self._rest > 0

    def refresh(self, seconds: float) -> None:
        knocks = self._session.knocks
        self._rest = max(0, self._rest - seconds)
        if self._knock and self._knock not in knocks:
            self._put_away()
        if knocks and not self._knock and not self._rest:
            self._knock = knocks[0]
            self.show()
        if self._knock:
            more = f", with {len(knocks) - 1} more waiting" if len(knocks) > 1 else ""
            self._question.set_text(knock_text(self._knock))
            self._detail.set_text(f"They are on your network and have no invite{more}")

    def _answer(self, yes: bool) -> None:
        if self._knock:
            self._session.answer(self._knock.computer, yes)
            self._put_away()

    def _put_away(self) -> None:
        self._knock, self._rest = None, REST_SECONDS
        self.hide()


class KnockNotice(Group):
    """Tells the host of a knock during a round, where there is no bar to answer it."""

    shown = Signal(str)

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage = stage
        self._panel = HudPanel(self, QRectF())
        self._question = Label(self, "", QUESTION, QRectF())
        self._detail = Label(self, "", DETAIL, QRectF())
        self._announced = ChangeDetector()
        self.hide()

    def show_knock(self, knock: Knock | None, is_split: bool = False) -> None:
        stage, width = self._stage, self._stage.window.units_wide
        if self._announced.changed(knock) and knock:
            self.shown.emit(f"{knock_text(knock)}. Answer in the menu")
        self.setVisible(bool(knock) and not stage.popups.current)  # The menu has its own bar.
        if knock and self.isVisible():
            box = toast_place(width)
            if is_split:  # A player's plate is in that corner.
                box.moveCenter(QPointF(width / 2, HEADLINE_TOP + box.height() / 2))
            self._panel.set_box(box)
            self._question.set_box(box.adjusted(16, 7, -16, -31))
            self._detail.set_box(box.adjusted(16, 38, -16, -9))
            self._question.set_text(knock_text(knock))
            self._detail.set_text(f"Press {'Start' if stage.pads.in_use else 'Esc'} to answer")
