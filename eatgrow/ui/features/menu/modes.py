"""The menu's row of modes, and the bubble that suggests one of them."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.features.menu.speech_bubble import SpeechBubble
from eatgrow.ui.render.items import Group
from eatgrow.ui.widgets.cards import Card, CardButton

CARDS = {
    "levels": Card("Levels", "Stars and bosses", "card_levels", "green"),
    "arena": Card("Arena", "30 hungry rivals", "card_arena", "orange"),
    "evolve": Card("Evolve", "From a drop to the stars", "card_evolve", "teal"),
    "together": Card("Together", "Up to 4 players", "card_together", "purple"),
    "daily": Card("Daily", "New every day", "card_daily", "blue"),
}
FEATURED = "evolve"
SIZE, FEATURED_SIZE, GAP = (160, 156), (216, 184), 12
WIDTH = FEATURED_SIZE[0] + (len(CARDS) - 1) * (SIZE[0] + GAP)
SUGGESTIONS = {"levels": "Start here!", "evolve": "Try this next!", "arena": "Meet your rivals!"}


class ModeRow(Group):
    """Its position is the middle of its foot."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.cards: dict[str, CardButton] = {}
        left = -WIDTH / 2
        for name, card in CARDS.items():
            width, height = FEATURED_SIZE if name == FEATURED else SIZE
            self.cards[name] = CardButton(self, name, card, QRectF(left, -height, width, height))
            left += width + GAP
        self._suggested: str | None = None
        self._bubble = Group(self)

    def fit(self, room: float) -> None:
        self.setScale(min(1, room / WIDTH))

    def suggest(self, mode: str | None) -> None:
        if mode != self._suggested:
            self._suggested = mode
            self._bubble.discard()
            self._bubble = Group(self)
            if mode:
                SpeechBubble(self._bubble, self.cards[mode], SUGGESTIONS[mode])
