"""The menu's row of modes, and the bubble that suggests one of them."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.features.menu.speech_bubble import SpeechBubble
from eatgrow.ui.render.items import Group
from eatgrow.ui.widgets.cards import Card, CardButton

CARDS = {
    "levels": Card("Levels", "Stars and bosses", "card_levels", "green"),
    "arena": Card("Arena", "30 hungry rivals", "card_arena", "orange"),
    "evolve": Card("Evolve", "Grow new powers", "card_evolve", "teal"),
    "together": Card("Together", "Here or online", "card_together", "purple"),
    "daily": Card("Daily", "New every day", "card_daily", "blue"),
}
CARD_WIDTH, CARD_HEIGHT, GAP = 160, 156, 12
SUGGESTED_ZOOM = 1.2
WIDTH = (len(CARDS) - 1) * (CARD_WIDTH + GAP) + CARD_WIDTH * SUGGESTED_ZOOM
SUGGESTIONS = {"levels": "Start here!", "evolve": "Try this next!", "arena": "Meet your rivals!"}


class ModeRow(Group):
    """Its position is the middle of its foot. Only the suggested card is larger than the rest."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.cards = {
            name: CardButton(self, name, CARDS[name], box) for name, box in _boxes(None).items()
        }
        self._suggested: str | None = None
        self._bubble = Group(self)

    def fit(self, room: float) -> None:
        self.setScale(min(1, room / WIDTH))

    def suggest(self, mode: str | None) -> None:
        if mode != self._suggested:
            self._suggested = mode
            for name, box in _boxes(mode).items():
                self.cards[name].set_box(box)
            self._bubble.discard()
            self._bubble = Group(self)
            if mode:
                SpeechBubble(self._bubble, self.cards[mode], SUGGESTIONS[mode])


def _boxes(suggested: str | None) -> dict[str, QRectF]:
    zooms = {name: SUGGESTED_ZOOM if name == suggested else 1 for name in CARDS}
    left, boxes = -(CARD_WIDTH * sum(zooms.values()) + GAP * (len(CARDS) - 1)) / 2, {}
    for name, zoom in zooms.items():
        width, height = round(CARD_WIDTH * zoom), round(CARD_HEIGHT * zoom)
        boxes[name] = QRectF(left, -height, width, height)
        left += width + GAP
    return boxes
