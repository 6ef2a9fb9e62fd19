"""The lives popup, whose layout follows the number of lives."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsSceneMouseEvent

from eatgrow.profile.account import Account
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import PaintedItem, centred
from eatgrow.ui.render.motion import HEARTBEAT, Tween
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.controls import UiContext
from eatgrow.ui.widgets.labels import Label, Picture
from eatgrow.ui.widgets.popup import Popup

POPUP_NUMBER = TextStyle(75, theme.INK, tracking=-0.07)


@dataclass(frozen=True)
class Layout:
    heart: QRectF
    timer: QRectF | None
    use: QRectF | None
    refill: QRectF | None


SOME = Layout(
    heart=QRectF(-96, 171, 190, 176),
    timer=centred(0, 404, 200, 70),
    use=QRectF(-177, 467, 354, 97),
    refill=QRectF(-177, 599, 354, 97),
)
EMPTY = Layout(
    heart=QRectF(-95, 208, 190, 176),
    timer=centred(0, 441, 200, 70),
    use=None,
    refill=QRectF(-213, 514, 427, 119),
)
FULL = Layout(
    heart=QRectF(-131, 197, 257, 239), timer=None, use=QRectF(-244, 498, 485, 108), refill=None
)


class PressGuard(PaintedItem):
    """Swallows presses, for a moment, where one button has just taken another's place."""

    SECONDS = 0.6

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent, QRectF(), cached=False)
        self._area = QPainterPath()
        self._seconds_left = 0.0

    def cover(self, before: Layout, after: Layout) -> None:
        self._area = QPainterPath()
        for old, new in ((before.use, after.refill), (before.refill, after.use)):
            if old and new:
                self._area.addRect(old.intersected(new))
        self.set_box(self._area.boundingRect())
        self._seconds_left = self.SECONDS
        self.show()

    def tick(self, seconds: float) -> None:
        self._seconds_left -= seconds
        self.setVisible(self._seconds_left > 0)

    def shape(self) -> QPainterPath:
        return self._area

    def draw(self, painter: QPainter) -> None:
        """There is nothing to see."""

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._seconds_left = self.SECONDS  # The guard lasts as long as the rapid clicking does.


class LivesPopup(Popup):
    def __init__(self, context: UiContext, account: Account) -> None:
        super().__init__(context, "Lives")
        self._account = account
        self._layout: Layout | None = None
        self.heart = Picture(self, "heart", SOME.heart)
        self.count = Label(self.heart, "", POPUP_NUMBER, QRectF())
        self.timer = Label(self, "", POPUP_NUMBER, QRectF())
        self.use_button = PillButton(self, "use_life", "Use Life", QRectF(), "green")
        self.refill_button = PillButton(self, "refill_lives", "Refill Lives", QRectF(), "blue")
        self.use_button.clicked.connect(account.use_life)
        self.refill_button.clicked.connect(account.refill_lives)
        self._guard = PressGuard(self)
        self._beat = Tween(context.motion, self.heart, "scale")
        self._count_before = account.lives.count

    def refresh(self, seconds: float) -> None:
        self._guard.tick(seconds)
        lives = self._account.lives
        layout = FULL if lives.full else SOME if lives.count else EMPTY
        if layout is not self._layout:
            self._arrange(layout)
        if lives.count > self._count_before:
            self._beat.pulse(HEARTBEAT)
        self._count_before = lives.count
        self.count.set_text(str(lives.count))
        self.timer.set_text(minutes_and_seconds(self._account.seconds_to_next_life or 0))

    def _arrange(self, layout: Layout) -> None:
        if self._layout:
            self._guard.cover(self._layout, layout)
        self._layout = layout
        heart, side = layout.heart, layout.heart.height()
        self.heart.set_box(heart)
        centre = heart.center()
        self.count.set_box(centred(centre.x() + side * 0.055, centre.y() + side * 0.06, side, side))
        self.count.set_style(TextStyle(round(side * 0.55)))
        for item, box in (
            (self.timer, layout.timer),
            (self.use_button, layout.use),
            (self.refill_button, layout.refill),
        ):
            item.setVisible(box is not None)
            if box:
                item.set_box(box)
