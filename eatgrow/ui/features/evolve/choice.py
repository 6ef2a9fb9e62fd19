"""The choice of one mutation from three."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import Identity
from eatgrow.ui.field.bodies.cells import look_of
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import draw_text, wrapped
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.popups import ALERT
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import mutation_text
from eatgrow.ui.widgets.buttons import Button
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.rows import draw_tile
from eatgrow.ui.widgets.shortcuts import Shortcuts

CARD = centred(0, 470, 292, 480)
PITCH = 306
TEXT_WIDTH, TEXT_ROOM = CARD.width() - 32, 170
GIFT = TextStyle(23, theme.INK, tracking=0)
PRICE = TextStyle(20, ALERT.color, tracking=0)
COMBO = TextStyle(20, theme.CHOSEN, tracking=0)


class MutationCard(Button):
    """The card shows the player as they would look with this mutation."""

    corner = 28

    def __init__(
        self,
        parent: QGraphicsItem,
        stage: Stage,
        player: Identity,
        build: Mapping[str, int],
        key: str,
        box: QRectF,
    ) -> None:
        rank, about = build.get(key, 0) + 1, mutation_text.MUTATIONS[key]
        super().__init__(parent, key, mutation_text.mutation_name(key, rank), box)
        self._lines = [(about.gift, GIFT)]
        if rank == 3:
            self._lines.append((about.trick, COMBO))
        elif about.price:
            self._lines.append((about.price, PRICE))
        self.show_value(". ".join(text for text, _ in self._lines))
        self._look = look_of(player, stage.light_palette, named=False)
        self._look.mutations = (*build, key)
        self.spare = 0.0  # height that no card's text needs, and which goes to the picture

    @property
    def text_height(self) -> float:
        return sum(
            8 + 1.22 * style.size * len(wrapped(text, style, TEXT_WIDTH))
            for text, style in self._lines
        )

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_tile(self, painter)
        x, y = box.center().x(), box.top() + 262 + self.spare
        draw_text(painter, self.text, theme.POPUP_HEADING, centred(x, y, box.width() - 28, 52))
        y += 20
        for text, style in self._lines:
            y += 8
            for line in wrapped(text, style, TEXT_WIDTH):
                y += 1.22 * style.size
                draw_text(painter, line, style, centred(x, y - 6, box.width() - 24, 30))
        painter.translate(x, box.top() + 124 + 0.55 * self.spare)
        scale = 0.7 + self.spare / 800
        painter.scale(scale, scale)
        self._look.draw(painter)


class ChoicePopup(Popup):
    """Closing the popup pauses the run, and the choice comes back afterwards."""

    wide = needs_answer = reopens = True

    def __init__(
        self,
        stage: Stage,
        player: Identity,
        build: Mapping[str, int],
        offer: Sequence[str],
        choose: Callable[[str], object],
        pause: Action,
    ) -> None:
        super().__init__(stage.context, "Mutate!", on_dismiss=pause)
        self.cards = []
        for index, key in enumerate(offer):
            box = CARD.translated(PITCH * (index - 1), 0)
            card = MutationCard(self, stage, player, build, key, box)
            self.cards.append(card.on_click(partial(self.leave, partial(choose, key))))
        spare = max(0, TEXT_ROOM - max(card.text_height for card in self.cards))
        for card in self.cards:
            card.spare = spare
        self.default_button = self.cards[1]
        self._digits = Shortcuts({str(number): card for number, card in enumerate(self.cards, 1)})

    def catch_key(self, stroke: KeyStroke) -> bool:
        if card := self._digits.find(stroke):
            card.press()
        return card is not None
