"""Where the people at this computer take a card, each with a press on their own device."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF

from eatgrow.audio.sounds import Sound
from eatgrow.profile.party import Party
from eatgrow.protocol.modes import MAX_LOCAL_PLAYERS
from eatgrow.ui.features.together.backdrop import START, Backdrop
from eatgrow.ui.features.together.card import CARD, Card, EmptyCard
from eatgrow.ui.features.together.cursor import Cursor
from eatgrow.ui.input.devices import MOUSE, is_present
from eatgrow.ui.input.keys import HALVES, spoken_key_name
from eatgrow.ui.input.name_field import NameField
from eatgrow.ui.input.pads import PAD_ACTIONS, PAD_KEYS, Pad, PadButton
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import Group
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.widgets.buttons import Button, PillButton
from eatgrow.ui.widgets.focus import ENTER, MENU_KEYS, TABS
from eatgrow.ui.widgets.key_stroke import KeyStroke

CARDS_TOP, CARD_PITCH = 86, 258
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class SeatsScreen(Screen):
    """A subclass adds what lies below the cards, and then calls `tick`."""

    is_static = True
    shows_lives = False
    shortcuts = ENTER

    def __init__(self, stage: Stage, party: Party, title: str, onward: str) -> None:
        """`onward` is the label of the big button, which Enter and a pad's Start press."""
        super().__init__(stage)
        self._party = party
        self._centre = Backdrop(self, title)
        self._seats = Group(self)
        self._rows: list[Sequence[Button]] = []  # where a cursor goes, below its card
        self.default_button = self._onward = PillButton(
            self._centre, onward.lower(), onward, START, "green"
        )
        self.note = self._centre.note
        self.cards: dict[str, Card] = {}
        self.cursors: dict[str, Cursor] = {}
        self._empty_cards: list[EmptyCard] = []
        self._seated, self._shown = ChangeDetector(), ChangeDetector()

    def lay_out(self, width: float) -> None:
        self._centre.lay_out(width)

    def tick(self, seconds: float) -> None:
        party, stage = self._party, self.stage
        if self._seated.changed(devices := [d for d in party.devices if is_present(d, stage.pads)]):
            self._deal_cards(devices)
        pointed = [cursor.current for cursor in self.cursors.values()]
        pads = list(stage.pads.connected), stage.pads.in_use
        if self._shown.changed(stage.account.profile, pointed, pads, self._seats):
            self._show_choices()

    def claim_key(self, stroke: KeyStroke, repeating: bool) -> bool:
        typing_in = self.scene().focusItem()
        if isinstance(typing_in, NameField) and MENU_KEYS.find(stroke) not in TABS:
            typing_in.clearFocus()  # the keys that get this far all end the typing
            return True
        device, _, action = (self.stage.party_keys.action_of(stroke) or "").partition(".")
        if device and (action in DIRECTIONS or not repeating):
            self._act(device, action)
        return bool(device)

    def claim_pad(self, pad: Pad, button: PadButton, repeating: bool) -> bool:
        cursor, action = self.cursors.get(pad.slot), PAD_ACTIONS.get(button)
        key = None if button is PadButton.START else PAD_KEYS.get(button)
        if cursor and key and cursor.current.type_with_pad(key):
            return True
        if cursor and action == "pause":
            self._onward.press()
        elif not cursor and button is PadButton.B:
            self.exit_requested.emit()
        elif action:
            self._act(pad.slot, action)
        return action is not None

    def use_key(self, stroke: KeyStroke, action: str | None) -> None:
        if MENU_KEYS.find(stroke) in ENTER:
            self._onward.press()

    def _act(self, device: str, action: str) -> None:
        cursor = self.cursors.get(device)
        if cursor is None:
            self._join(device)
        elif action in DIRECTIONS:
            cursor.move(*DIRECTIONS[action])
        elif action == "eject":
            self._leave(device)
        elif action != "split":
            return
        elif isinstance(cursor.current, NameField):
            cursor.current.take_focus()
            cursor.current.field.selectAll()
        else:
            cursor.current.press()

    def _join(self, device: str) -> None:
        number = len(self.cards) + 1
        if device not in self.cards and number <= MAX_LOCAL_PLAYERS and not self._refusal(number):
            self._party.set_devices([*self.cards, device])
            self.stage.mixer.play(Sound.POWER)
            self.tick(0)

    def _refusal(self, number: int) -> str:
        """Returns why nobody may take the card of this number, if that is so."""
        return ""

    def _leave(self, device: str) -> None:
        self._party.set_devices(each for each in self.cards if each != device)
        self.stage.mixer.play(Sound.MERGE)
        self.tick(0)

    def _deal_cards(self, devices: list[str]) -> None:
        """Gives each device a card. Unmoved cards are kept, so that no typing is cut short."""
        self._party.set_devices(devices)
        for device, card in list(self.cards.items()):
            if devices[card.number - 1 : card.number] != [device]:
                for item in filter(None, (self.cards.pop(device), self.cursors.pop(device, None))):
                    item.discard()
        self._seats.discard()
        self._seats, self._empty_cards = Group(self._centre), []
        for number in range(MAX_LOCAL_PLAYERS):
            corner = QPointF((number - 2) * CARD_PITCH + (CARD_PITCH - CARD.width()) / 2, CARDS_TOP)
            if number >= len(devices):
                self._empty_cards.append(empty := EmptyCard(self._seats, number + 1))
                empty.set_box(CARD.translated(corner))
                empty.clicked.connect(partial(self._join, MOUSE))
            elif devices[number] not in self.cards:
                self._add_card(devices[number]).setPos(corner)

    def _add_card(self, device: str) -> Card:
        card = self.cards[device] = Card(self._centre, self.stage, self._party, device)
        card.leave.clicked.connect(partial(self._leave, device))
        if device != MOUSE:
            self.cursors[device] = Cursor(self._centre, card, self._rows)
            self.cursors[device].setZValue(1)
        return card

    def _show_choices(self) -> None:
        for card in self.cards.values():
            card.refresh()
        for cursor in self.cursors.values():
            cursor.refresh()
        for number, empty in enumerate(self._empty_cards, len(self.cards) + 1):
            empty.close_for(self._refusal(number))
        for empty in self._empty_cards[:1]:
            empty.show_value(", ".join(self._ways_to_join()))

    def _ways_to_join(self) -> list[str]:
        keys, pads = self.stage.party_keys, self.stage.pads
        halves = [half for half in HALVES if half not in self.cards]
        ways = [f"Press {spoken_key_name(keys[f'{half}.up'])}" for half in halves]
        free = [pad for slot, pad in pads.connected.items() if slot not in self.cards]
        ways += [f"Press {free[0].labels['split']} on a gamepad" if free else "Plug in a gamepad"]
        return ways if MOUSE in self.cards else [*ways, "Click to use the mouse"]
