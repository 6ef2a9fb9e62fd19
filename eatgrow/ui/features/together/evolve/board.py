"""The cards of an offer, over the field, with a cursor for each person who has to choose.

It is no popup, as a popup has one focus ring and cannot tell one person's device from another's.
"""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.sounds import Sound
from eatgrow.protocol.frame import Frame
from eatgrow.rules.evolve.genome import OFFERED
from eatgrow.rules.evolve.journey import offer_to
from eatgrow.ui.features.together.card import draw_card
from eatgrow.ui.features.together.evolve.chooser import Chooser
from eatgrow.ui.features.together.evolve.words import advice, headline
from eatgrow.ui.field import colors
from eatgrow.ui.hud.pins import draw_number
from eatgrow.ui.hud.strip import Strip
from eatgrow.ui.input.devices import MOUSE
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Drawing, Group, centred
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.button_names import party_buttons, solo_buttons
from eatgrow.ui.rounds.evolve.cards import MutationCard
from eatgrow.ui.rounds.evolve.choice import ChoicePopup
from eatgrow.ui.rounds.evolve.routes import RoutePopup
from eatgrow.ui.rounds.solo_play import ANY_DEVICE
from eatgrow.ui.stage import Stage
from eatgrow.ui.text.mutation_text import ButtonNames
from eatgrow.ui.widgets.buttons import Button
from eatgrow.ui.widgets.focus import ENTER, MENU_KEYS
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.popup import PALE_OPACITY
from eatgrow.ui.widgets.popup_host import DIM_OPACITY, Dimmer
from eatgrow.ui.widgets.shortcuts import Shortcuts

LINE, LINE_HEIGHT, FOOT = TextStyle(21, tracking=0), 38, HEIGHT - 23
# Two people's mutations lie in two columns, as their views do.
COLUMN, COLUMN_X, COLUMN_MARGIN = QRectF(-260, 54, 520, 694), 264, 18
HEADER_HEIGHT, CARD_GAP = 64, 14
POPUP_SCALE, POPUP_DROP = 0.96, 22  # This leaves room for a line above it and one below.


class ChoiceBoard(Group):
    """Its position is the top of the window's centre line."""

    def __init__(
        self, parent: QGraphicsItem, stage: Stage, frame: Frame, seats: Mapping[str, int]
    ) -> None:
        """`seats` gives the seat of each device that has to choose."""
        super().__init__(parent)
        assert frame.journey
        self._stage, self._seats = stage, seats
        self._dimmer = Dimmer(self)
        self._dimmer.setOpacity(DIM_OPACITY)
        self._dimmer.show()
        self.choosers: dict[str, Chooser] = {}  # by device
        self.offers = {each: offer_to(frame.journey, seats[each])[:OFFERED] for each in seats}
        self._routes: RoutePopup | None = None
        self._votes, self._pointed = ChangeDetector({}), ChangeDetector(stage.window.pointer)
        self._has_columns = len(seats) > 1 and not frame.journey.crossroads
        if self._has_columns:
            rows = [self._add_column(frame, *each) for each in enumerate(seats)]
        else:
            rows = [self._add_shared_cards(frame)] * len(seats)
        self._lines = {device: Strip(self, LINE, LINE_HEIGHT) for device in seats}
        self._headline = Strip(self, LINE, LINE_HEIGHT)
        self._headline.setY(26)
        for number, (device, cards) in enumerate(zip(seats, rows, strict=True)):
            self._add_chooser(frame, device, number, cards)
        for card in dict.fromkeys(card for cards in rows for card in cards):
            card.on_click(partial(self._click, card))
        stage.mixer.play(Sound.POPUP)

    def lay_out(self, width: float) -> None:
        self._dimmer.set_box(QRectF(-width / 2 - 2, -2, width + 4, HEIGHT + 4))

    def press(self, device: str, action: str | None) -> None:
        """A click picks only by landing on a card, but it counts as a tap wherever it lands."""
        chooser = self.choosers.get(device) or self.choosers.get(ANY_DEVICE)
        if chooser and not (device == MOUSE and action == "split" and chooser.may_pick):
            chooser.press(action)

    def catch_key(self, stroke: KeyStroke) -> bool:
        """Someone who is alone at their computer also has the keys of a solo run's cards."""
        if not (chooser := self.choosers.get(ANY_DEVICE)):
            return False
        card = Shortcuts({str(n): each for n, each in enumerate(chooser.cards, 1)}).find(stroke)
        if card := chooser.card if MENU_KEYS.find(stroke) in ENTER else card:
            chooser.pick(card)
        return card is not None

    def tick(self, seconds: float, frame: Frame) -> None:
        assert frame.journey
        has_pointed = self._pointed.changed(self._stage.window.pointer)
        for device, chooser in self.choosers.items():
            chooser.tick(seconds)
            if has_pointed and device in (MOUSE, ANY_DEVICE):
                chooser.point_at(next((c for c in chooser.cards if c.hovered), chooser.card))
            self._lines[device].set_text(advice(self._stage, device, chooser.is_ready))
            for card in chooser.cards:
                card.setOpacity(1 if self._may_be_taken(card) else PALE_OPACITY)
        self._headline.set_text(headline(frame, self._has_columns))
        if self._routes and self._votes.changed(frame.journey.votes):
            self._routes.show_votes(frame.journey.votes, frame.cast)

    def _may_be_taken(self, card: Button) -> bool:
        choosers = (each for each in self.choosers.values() if card in each.cards)
        return any(each.card is card if each.is_ready else each.may_pick for each in choosers)

    def _click(self, card: Button) -> None:
        """A mouse that is nobody's device picks for anyone, as it works any card in the lobby."""
        choosers = self.choosers
        theirs = [choosers[MOUSE]] if MOUSE in choosers else choosers.values()
        for chooser in sorted(theirs, key=lambda each: each.is_ready):
            if card in chooser.cards:
                chooser.pick(card)
                return

    def _buttons_of(self, device: str) -> ButtonNames:
        stage = self._stage
        return solo_buttons(stage) if device == ANY_DEVICE else party_buttons(stage, device)

    def _add_chooser(self, frame: Frame, device: str, index: int, cards: Sequence[Button]) -> None:
        hue, is_alone = frame.cast[self._seats[device]].hue, len(self._seats) == 1
        color = self._stage.light_palette.fill(colors.HUES[hue])
        chooser = self.choosers[device] = Chooser(self, cards, color, self._stage.mixer)
        chooser.number = 0 if is_alone else index + 1
        chooser.outset = 9 * index * (not self._has_columns)
        chooser.refresh()
        self._lines[device].set_widest(2 * COLUMN.width() if is_alone else COLUMN.width())
        self._lines[device].setPos(0 if is_alone else COLUMN_X * (2 * index - 1), FOOT)

    def _add_shared_cards(self, frame: Frame) -> Sequence[Button]:
        """They lie on the popup that a solo run has, which here decides nothing."""
        assert frame.journey
        stage, (device, seat) = self._stage, next(iter(self._seats.items()))
        offer, ignore = self.offers[device], lambda *_: None
        popup: RoutePopup | ChoicePopup
        if frame.journey.offers.get(seat):
            build, buttons = frame.players[seat].mutations, self._buttons_of(device)
            popup = ChoicePopup(stage, frame.cast[seat], build, offer, ignore, ignore, buttons)
        else:
            popup = self._routes = RoutePopup(stage, offer, ignore, ignore)
        popup.close_button.hide()
        popup.setParentItem(self)
        popup.setScale(POPUP_SCALE)
        popup.setY(POPUP_DROP)
        for _ in popup.build():
            pass
        return popup.cards

    def _add_column(self, frame: Frame, index: int, device: str) -> Sequence[Button]:
        seat, palette = self._seats[device], self._stage.light_palette
        person, build = frame.cast[seat], frame.players[seat].mutations
        box = COLUMN.translated(COLUMN_X * (2 * index - 1), 0)
        color, inside = (
            palette.fill(colors.HUES[person.hue]),
            box.marginsRemoved(QMarginsF() + COLUMN_MARGIN),
        )

        def draw(painter: QPainter) -> None:
            draw_card(painter, box, color)
            painter.translate(inside.left() + 22, box.top() + 38)
            draw_number(painter, index + 1, color)

        Drawing(self, box, draw)
        name_box = QRectF(inside.left() + 54, box.top() + 16, inside.width() - 60, 44)
        Label(self, person.name, theme.POPUP_TEXT, name_box, LEFT)
        pitch = (inside.height() - HEADER_HEIGHT + COLUMN_MARGIN) / OFFERED
        first = centred(box.center().x(), 0, inside.width(), pitch - CARD_GAP)
        first.moveTop(box.top() + HEADER_HEIGHT + CARD_GAP)
        buttons = self._buttons_of(device)
        cards = [
            MutationCard(
                self, palette, person, build, key, first.translated(0, row * pitch), buttons
            )
            for row, key in enumerate(self.offers[device])
        ]
        for card in cards:  # Both may be offered the same mutation.
            card.setObjectName(f"player_{index + 1}.{card.objectName()}")
            card.backing_widget.setAccessibleName(f"Player {index + 1}: {card.text}")
        return cards
