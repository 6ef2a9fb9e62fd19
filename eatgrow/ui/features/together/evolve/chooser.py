"""One person's way through some cards, on their own device."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.mixer import Mixer
from eatgrow.audio.sounds import Sound
from eatgrow.ui.hud.pins import draw_number
from eatgrow.ui.input.stray_presses import BURST_GAP
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.items import PaintedObject, centred, rounded
from eatgrow.ui.widgets.buttons import Button

# The seconds for which a person is still steering, and still splitting, after the cards come.
STILL_STEERING, STILL_SPLITTING = 0.7, 2.0
WAYS = {"left": -1, "up": -1, "right": 1, "down": 1}
WIDTH, BADGE = 8, 24


class Chooser(PaintedObject):
    """It is drawn as an outline, in its person's colour, round the card that they point at."""

    def __init__(
        self, parent: QGraphicsItem, cards: Sequence[Button], color: QColor, mixer: Mixer
    ) -> None:
        super().__init__(parent, QRectF())
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.cards, self.color, self._mixer = cards, color, mixer
        self.number = 0  # of the person at this computer, or 0 if they are alone at it
        self.outset = 0.0  # Two outlines may have to show on one card.
        self.is_ready = False
        self.index = (len(cards) - 1) // 2
        self._age, self._picks_from = 0.0, STILL_SPLITTING

    @property
    def card(self) -> Button:
        return self.cards[self.index]

    @property
    def may_pick(self) -> bool:
        return self._age >= self._picks_from

    def tick(self, seconds: float) -> None:
        self._age += seconds

    def press(self, action: str | None) -> None:
        if action in WAYS and self._age >= STILL_STEERING:
            index = self.index + WAYS[action]
            self.point_at(self.cards[min(max(index, 0), len(self.cards) - 1)])
        elif action == "split":
            self.pick(self.card)
        elif action == "eject" and self.is_ready:
            self.is_ready = False
            self._mixer.play(Sound.MERGE)
            self.refresh()

    def point_at(self, card: Button) -> None:
        if card is not self.card and not self.is_ready:
            self.index = self.cards.index(card)
            self._mixer.play(Sound.BUTTON)
            self.refresh()

    def pick(self, card: Button) -> None:
        if not self.may_pick:  # Someone who keeps tapping must first stop.
            self._picks_from = max(self._picks_from, self._age + BURST_GAP)
        elif not self.is_ready or card is not self.card:
            self.index, self.is_ready = self.cards.index(card), True
            self._mixer.play(Sound.POWER)
            self.refresh()

    def refresh(self) -> None:
        reach = self.outset + BADGE + WIDTH
        box = self.mapRectFromScene(self.card.scene_box())
        self.set_box(box.adjusted(-reach, -reach, reach, reach))
        self.update()

    def shape(self) -> QPainterPath:
        return QPainterPath()  # Any shape would take the hover from the card under it.

    def draw(self, painter: QPainter) -> None:
        inset = BADGE + WIDTH
        box = self.box.adjusted(inset, inset, -inset, -inset)
        outline = rounded(box, 22 + self.outset)
        painter.strokePath(outline, QPen(QColor(theme.FOCUS_EDGE), WIDTH + 4))
        painter.strokePath(outline, QPen(self.color, WIDTH))
        corner = QPointF(box.right() - 14 if self.number == 2 else box.left() + 14, box.top() + 14)
        painter.translate(corner)
        if self.is_ready:
            tick = centred(0, 0, 2.6 * BADGE, 2.6 * BADGE)
            art.draw(painter, "tick", tick, art.pixel_scale(self, painter))
        elif self.number:
            draw_number(painter, self.number, self.color, BADGE)
