"""Settings. Each change is saved at once, and the game reads it from the profile."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QRectF

from eatgrow.ui.features.settings.keys_page import KeysPage, SaveKeys, slots
from eatgrow.ui.features.settings.rows import GAMEPAD_ROWS, GENERAL_ROWS, Row, SettingControl
from eatgrow.ui.input.keys import KeyMap
from eatgrow.ui.input.pad_slots import SLOTS
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.lettering import LEFT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.choices import Page, Tabs
from eatgrow.ui.widgets.feedback import Feedback
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.popup import FIRST_CHOICE_Y, SECOND_CHOICE_Y, Action, Popup
from eatgrow.ui.widgets.strokes import Stroke
from eatgrow.ui.widgets.tables import Table

PROBLEM = TextStyle(19, "#a50d10", tracking=0)


PAD_BUTTONS = (
    ("Steer", "Left stick"),
    ("Split, choose", "A"),
    ("Eject", "X"),
    ("Go back", "B"),
    ("Zoom", "Shoulders"),
    ("Pause", "Start"),
    ("Mute", "Back"),
)
GENERAL_HEIGHT = 427  # each column of the General page shares this among its rows


class SettingsPopup(Popup):
    wide = True

    def __init__(self, stage: Stage, in_round: bool = False) -> None:
        super().__init__(stage.feedback, "Settings")
        self._stage = stage
        self._in_round = in_round
        self._sound_note: Label | None = None
        self.controls: dict[str, SettingControl] = {}  # those of the page on show
        self._refreshers: list[Action] = []
        self._keys_page: KeysPage | None = None
        pages = [
            Page("General", self._fill_general),
            Page("Keys", partial(self._fill_keys, lambda: stage.keys, self._save_keys)),
            Page(
                "Shared Keys",
                partial(self._fill_keys, lambda: stage.party_keys, self._save_party_keys),
            ),
            Page("Gamepads", self._fill_pads),
        ]
        Tabs(self, self.feedback, pages, centred(-24, 232, 860, 60))

    def refresh(self, seconds: float) -> None:
        for refresh in self._refreshers:
            refresh()
        if self._sound_note:
            problem = self._stage.mixer.problem
            self._sound_note.set_text(f"No sound: {problem}" if problem else "")

    def catch_key(self, stroke: Stroke) -> bool:
        return self._keys_page is not None and self._keys_page.catch_key(stroke)

    def _clear(self) -> None:
        self._refreshers, self._keys_page, self._sound_note = [], None, None
        self.controls = {}

    def _fill_general(self, page: Group) -> None:
        self._clear()
        per_column = (len(GENERAL_ROWS) + 3) // 2  # Reset Progress takes two places
        boxes = slots(per_column, pitch=GENERAL_HEIGHT / per_column)
        self._add_rows(page, GENERAL_ROWS, boxes)
        self._sound_note = Label(page, "", PROBLEM, QRectF(-450, 710, 900, 22), LEFT)
        if not self._in_round:
            box = (next(boxes) | next(boxes)).adjusted(70, 27, -70, -25)
            reset = PillButton(page, self.feedback, "Reset Progress", box, "orange")
            reset.clicked.connect(self._ask_reset)

    def _add_rows(self, page: Group, rows: tuple[Row, ...], boxes: Iterator[QRectF]) -> None:
        for row in rows:
            control = SettingControl(page, self._stage, row, next(boxes))
            self.controls[row.setting] = control
            self._refreshers.append(control.refresh)

    def _save_keys(self, keys: dict[str, int], places: dict[str, int]) -> None:
        self._stage.account.change(keys=keys, key_places=places)

    def _save_party_keys(self, keys: dict[str, int], places: dict[str, int]) -> None:
        self._stage.account.change(party_keys=keys, party_key_places=places)

    def _fill_keys(self, keys: Callable[[], KeyMap], save: SaveKeys, page: Group) -> None:
        self._clear()
        self._keys_page = KeysPage(page, self.feedback, keys, save)
        self._refreshers.append(self._keys_page.refresh)

    def _fill_pads(self, page: Group) -> None:
        self._clear()
        pads = self._stage.pads
        self._add_rows(page, GAMEPAD_ROWS, slots(6))
        found = Table(
            page, [(f"Gamepad {slot[-1]}", "") for slot in SLOTS], QRectF(-458, 426, 450, 187)
        )
        Table(page, PAD_BUTTONS, QRectF(8, 280, 450, 333))
        note = Label(page, "", theme.POPUP_SMALL, centred(0, 664, 900, 30))

        def refresh() -> None:
            for slot, label in zip(SLOTS, found.values, strict=True):
                pad = pads.connected.get(slot)
                label.set_text("none" if pad is None else "steering" if any(pad.way()) else "ready")
            names = ", ".join(pad.name[:28] for pad in pads.connected.values())
            note.set_text(
                f"No gamepads: {pads.problem}"
                if pads.problem
                else names or "Plug one in at any time"
            )
            note.set_style(PROBLEM if pads.problem else theme.POPUP_SMALL)

        self._refreshers.append(refresh)
        refresh()

    def _ask_reset(self) -> None:
        self._stage.popups.open(ResetPopup(self.feedback, self._stage.rounds.reset_progress))
        self.leave()


class ResetPopup(Popup):
    decides = True

    def __init__(self, feedback: Feedback, reset: Action) -> None:
        super().__init__(feedback, "Reset Progress?")
        text = (
            "Your coins, stars, purchases and records will be gone for good.\n"
            "Settings and replays stay, and a daily bonus that was paid is not paid again."
        )
        Paragraph(self, text, theme.POPUP_TEXT, centred(0, 350, 490, 250))
        self.add_choice("Keep It", "green", FIRST_CHOICE_Y)
        self.add_choice("Reset", "orange", SECOND_CHOICE_Y, reset)
