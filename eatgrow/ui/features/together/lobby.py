"""Where people join, each with a press on their own device, and choose what to play."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal

from eatgrow.audio.sounds import Sound
from eatgrow.profile.party import LEVELS, Obstacle, Party
from eatgrow.protocol.modes import MAX_LOCAL_PLAYERS
from eatgrow.ui.features.together.card import CARD, Card, EmptyCard
from eatgrow.ui.features.together.cursor import Cursor
from eatgrow.ui.field.scenery.ground import Ground
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.input.devices import MOUSE, button_name, is_present
from eatgrow.ui.input.keys import HALVES, key_name, spoken_key_name
from eatgrow.ui.input.name_field import NameField
from eatgrow.ui.input.pads import PAD_ACTIONS, PAD_KEYS, Pad, PadButton
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text import mode_text
from eatgrow.ui.text.formats import counted
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.dial import Dial
from eatgrow.ui.widgets.focus import ENTER, MENU_KEYS, TABS
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.labels import Banner, Label

TITLE = TextStyle(48, theme.CAPTION, outline_width=4, drop=4)
NOTE = TextStyle(20, tracking=0)
CARDS_TOP, CARD_PITCH = 86, 258
DIALS_Y, DIAL_PITCH = 596, 206
SHARED = {  # each setting's caption, and its place in the row
    "mode": ("Game", 0),
    "bots": ("Bots", 1),
    "world": ("World", 2),
    "seconds": ("Round length", 3),
    "rounds": ("Rounds", 4),
    "level": ("Level", 1),
}
GAMES = {"arena": "Free-for-all", LEVELS: "Levels"}
OBSTACLES = {
    Obstacle.NOBODY: "Everyone joins by pressing one of their own keys or buttons",
    Obstacle.NO_OPPONENT: "You need an opponent. Add a player or bots, or switch teams",
    Obstacle.TOO_MANY_FOR_A_LEVEL: "Levels are for one or two players",
}
ARROWS = {"Up", "Down", "Left", "Right"}
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class LobbyScreen(Screen):
    start_requested = Signal()

    is_static = True
    shows_lives = False
    shortcuts = ENTER

    def __init__(self, stage: Stage, party: Party) -> None:
        super().__init__(stage)
        self._party = party
        self._centre, self._seats = Group(self), Group(self)
        self._floor = Ground(self, FieldStyle.of(stage.account.profile).scenery)
        self._floor.setZValue(-1)
        Label(self._centre, "Play Together", TITLE, centred(0, 46, 520, 70))
        self.add_back_button(self._centre, centred(-476, 46, 68, 68))
        self.dials = {name: self._make_dial(name, *SHARED[name]) for name in SHARED}
        self.start = PillButton(self._centre, "start", "Start", centred(0, 686, 320, 84), "green")
        self.default_button = self.start.on_click(self._begin)
        self.note = Banner(self._centre, "", NOTE, centred(0, 766, 900, 38))
        self.cards: dict[str, Card] = {}
        self.cursors: dict[str, Cursor] = {}
        self._empty_cards: list[EmptyCard] = []
        self._seated, self._shown = ChangeDetector(), ChangeDetector()
        self.tick(0)

    def lay_out(self, width: float) -> None:
        self._centre.setX(width / 2)
        self._floor.view = QRectF(0, 0, width, HEIGHT)
        self._floor.update()

    def tick(self, seconds: float) -> None:
        party, stage = self._party, self.stage
        if self._seated.changed(devices := [d for d in party.devices if is_present(d, stage.pads)]):
            self._deal_cards(devices)
        pointed = [cursor.current for cursor in self.cursors.values()]
        pads = list(stage.pads.connected)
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
            self.start.press()
        elif not cursor and button is PadButton.B:
            self.exit_requested.emit()
        elif action:
            self._act(pad.slot, action)
        return action is not None

    def use_key(self, stroke: KeyStroke, action: str | None) -> None:
        if MENU_KEYS.find(stroke) in ENTER:
            self.start.press()

    def _act(self, device: str, action: str) -> None:
        cursor = self.cursors.get(device)
        if cursor is None:
            self._join(device)
        elif action in DIRECTIONS:
            cursor.move(*DIRECTIONS[action])
        elif action == "eject":
            self._leave(device)
        elif isinstance(cursor.current, NameField):
            cursor.current.take_focus()
            cursor.current.field.selectAll()
        else:
            cursor.current.press()

    def _join(self, device: str) -> None:
        if device not in self.cards and len(self.cards) < MAX_LOCAL_PLAYERS:
            self._party.set_devices([*self.cards, device])
            self.stage.mixer.play(Sound.POWER)
            self.tick(0)

    def _leave(self, device: str) -> None:
        self._party.set_devices(each for each in self.cards if each != device)
        self.stage.mixer.play(Sound.MERGE)
        self.tick(0)

    def _begin(self) -> None:
        if not self._party.obstacle():
            self.start_requested.emit()

    def _make_dial(self, setting: str, caption: str, place: int) -> Dial:
        box = centred((place - 2) * DIAL_PITCH, DIALS_Y, DIAL_PITCH - 10, 62)
        box.setWidth(box.width() + DIAL_PITCH * (setting == "level"))
        turn = partial(self._party.turn, setting)
        return Dial(self._centre, setting, caption, box, turn)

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
            self.cursors[device] = Cursor(self._centre, card, list(self.dials.values()), self.start)
            self.cursors[device].setZValue(1)
        return card

    def _show_choices(self) -> None:
        party, obstacle = self._party, self._party.obstacle()
        for setting, dial in self.dials.items():
            dial.setVisible(setting == "mode" or (setting == "level") == (party["mode"] == LEVELS))
            dial.show_value(_value_text(setting, party))
        for card in self.cards.values():
            card.refresh()
        for cursor in self.cursors.values():
            cursor.refresh()
        for empty in self._empty_cards[:1]:
            empty.show_value(", ".join(self._ways_to_join()))
        self.start.set_color("wood" if obstacle else "green")
        self.note.set_text(OBSTACLES[obstacle] if obstacle else self._advice())

    def _advice(self) -> str:
        """Names the keys of whoever joined last."""
        device, keys = self._party.devices[-1], self.stage.party_keys
        if device == MOUSE:
            return "Click anything to change it, then click Start"
        steer, start = "the stick", "Start"
        if device in HALVES:
            names = [key_name(keys[f"{device}.{way}"]) for way in ("up", "left", "down", "right")]
            steer = "the arrow keys" if set(names) == ARROWS else " ".join(names)
            start = "Enter"
        leave = button_name(device, "eject", keys, self.stage.pads)
        who = f"Player {len(self._party.devices)}, choose" if len(self.cards) > 1 else "Choose"
        return f"{who} with {steer}, or press {leave} to leave. Press {start} to play!"

    def _ways_to_join(self) -> list[str]:
        keys, pads = self.stage.party_keys, self.stage.pads
        halves = [half for half in HALVES if half not in self.cards]
        ways = [f"Press {spoken_key_name(keys[f'{half}.up'])}" for half in halves]
        free = [pad for slot, pad in pads.connected.items() if slot not in self.cards]
        ways += [f"Press {free[0].labels['split']} on a gamepad" if free else "Plug in a gamepad"]
        return ways if MOUSE in self.cards else [*ways, "Click to use the mouse"]


def _value_text(setting: str, party: Party) -> str:
    value = party[setting]
    if setting == "mode":
        return GAMES.get(value) or mode_text.MODES[value].name
    if setting == "level":
        return mode_text.contest_name(party.level())
    return counted(int(value) // 60, "minute") if setting == "seconds" else value.title()
