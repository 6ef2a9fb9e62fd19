"""The choice of a starting body. One that is locked says which feat unlocks it."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.account import Account
from eatgrow.profile.progress.contests import chosen_body
from eatgrow.rules.evolve.field_guide import met_in
from eatgrow.rules.evolve.unlocks import FEATS, bodies_for
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, centred, grid_box
from eatgrow.ui.rounds.evolve.entries import plain_look
from eatgrow.ui.rounds.evolve.guide.pages import EntryTile
from eatgrow.ui.text import guide_text
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.tables import InsetPanel

PLAIN_BODY = ""
PLAIN_TEXT = guide_text.EntryText("Plain", "", "No special powers and no weaknesses.")
MARGIN, GAP, TILE_HEIGHT = 14, 8, 104


class BodyPicker(InsetPanel):
    def __init__(self, parent: QGraphicsItem, account: Account, box: QRectF) -> None:
        super().__init__(parent, box)
        self._account, profile, bodies = account, account.profile, (PLAIN_BODY, *FEATS)
        self._open = (PLAIN_BODY, *bodies_for(profile.totals))
        self._untried = set(bodies_for(profile.totals)) - met_in(profile.totals)
        self._words, self._tiles, look = Group(self), {}, plain_look(profile)
        width = (box.width() - 2 * MARGIN + GAP) / len(bodies) - GAP
        first = QRectF(box.left() + MARGIN, box.top() + MARGIN, width, TILE_HEIGHT)
        for index, body in enumerate(bodies):
            is_open, (name, note) = body in self._open, self._words_for(body)
            place, text = (
                grid_box(first, index, len(bodies), GAP),
                name if is_open else f"Locked body {index}",
            )
            caption = _text_of(body).name if is_open else "Locked"
            tile = EntryTile(
                self, f"body_{body or 'plain'}", text, place, body, look, is_open, caption
            )
            tile.show_value(note)
            tile.reached.connect(partial(self._describe, body))
            self._tiles[body] = tile.on_click(partial(self._choose, body))
        self._describe(chosen_body(profile))
        self._show_choice()

    def _choose(self, body: str) -> None:
        if body in self._open:
            self._account.change(evolve_body=body)
            self._show_choice()

    def _show_choice(self) -> None:
        chosen = chosen_body(self._account.profile)
        for body, tile in self._tiles.items():
            tile.show_state(body == chosen, body in self._untried)

    def _describe(self, body: str) -> None:
        self._words.discard()
        self._words, (heading, note) = Group(self), self._words_for(body)
        x, top, width = self.box.center().x(), self.box.top() + TILE_HEIGHT, self.box.width() - 36
        Label(self._words, heading, theme.SETTING, centred(x, top + 40, width, 34))
        Paragraph(self._words, note, theme.POPUP_SMALL, centred(x, top + 87, width, 58))

    def _words_for(self, body: str) -> tuple[str, str]:
        if body not in self._open:
            return "To unlock this body", guide_text.FEAT_TASKS[FEATS[body]]
        return f"Starting body: {_text_of(body).name}", _text_of(body).note


def _text_of(body: str) -> guide_text.EntryText:
    return guide_text.entry_text(body) if body else PLAIN_TEXT
