"""Settings. Each change is saved at once, and the game reads it from the profile."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QRectF, Qt

from eatgrow.profile.career import reset_progress
from eatgrow.ui.input.keys import BINDINGS, can_bind, key_name
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.buttons import PillButton
from eatgrow.ui.kit.choices import Tabs
from eatgrow.ui.kit.items import Group, centred
from eatgrow.ui.kit.labels import Label, Paragraph
from eatgrow.ui.kit.lettering import LEFT
from eatgrow.ui.kit.motion import Motion
from eatgrow.ui.kit.popup import Action, Popup
from eatgrow.ui.kit.rows import PADDING, NameField, Row, Slider, Switch
from eatgrow.ui.kit.strokes import Stroke
from eatgrow.ui.rounds.popups import FIRST_CHOICE_Y, SECOND_CHOICE_Y
from eatgrow.ui.stage import Stage

KEYS_NOTE = "Esc, Enter, Tab and F11 keep their jobs, and the arrows always work the menus"


def _slots(rows: int) -> Iterator[QRectF]:
    """Down the left column, then the right."""
    for left in (-458, 8):
        for row in range(rows):
            yield QRectF(left, 280 + row * 73, 450, 62)


class SettingsPopup(Popup):
    wide = True

    def __init__(self, stage: Stage, in_round: bool = False) -> None:
        super().__init__(stage.motion, "Settings")
        self._stage = stage
        self._in_round = in_round
        self._sound_note: Label | None = None
        self._account = stage.account
        self._rows: list[Row] = []
        self._rebinding: str | None = None
        pages = {"General": self._fill_general, "Keys": self._fill_keys}
        Tabs(self, self.motion, pages, centred(0, 232, 480, 60))

    def refresh(self, seconds: float) -> None:
        for row in self._rows:
            row.refresh()
        if self._sound_note:
            problem = self.motion.mixer.problem
            self._sound_note.set_text(f"No sound: {problem}" if problem else "")

    def catch_key(self, stroke: Stroke) -> bool:
        action, key = self._rebinding, stroke.key
        if action is None:
            return False
        if can_bind(key):
            strokes = self._stage.keys.rebound(action, stroke).items()
            self._account.change(
                keys={name: each.key for name, each in strokes},
                key_places={name: each.place for name, each in strokes},
            )
        if can_bind(key) or key == Qt.Key.Key_Escape:
            self._listen_for(None)
        else:
            self._note.set_text(f"{key_name(key)} cannot be used. Press another key, or Esc")
        return True

    def _fill_general(self, page: Group) -> None:
        account, window, slots = self._account, self._stage.window, _slots(6)
        self._rows, self._rebinding = [], None

        def add(kind: type[Row], text: str, read: Callable[[], object], act: Action) -> None:
            self._rows.append(row := kind(page, self.motion, text, next(slots), read))
            row.clicked.connect(act)

        def add_flag(text: str, name: str) -> None:
            add(Switch, text, partial(self._read, name), partial(self._flip, name))

        for text, name in (("Effects", "effects_volume"), ("Music", "music_volume")):
            self._rows.append(
                row := Slider(page, self.motion, text, next(slots), partial(self._read, name))
            )
            row.moved.connect(partial(self._write, name))
        add_flag("Mute", "muted")
        add(Switch, "Full screen", window.isFullScreen, window.toggle_full_screen)
        add(
            Row,
            "Light background",
            lambda: account.profile.light_background.title(),
            self._swap_light,
        )
        add_flag("Frame rate", "show_frame_rate")
        self._add_name(page, next(slots))
        add_flag("Reduced motion", "reduced_motion")
        add_flag("Color-blind palette", "color_blind")
        add(Row, "Daily Bonus", self._bonus_habit, partial(self._flip, "bonus_every_launch"))
        self._sound_note = Label(page, "", theme.PROBLEM, next(slots))
        if not self._in_round:
            box = next(slots).adjusted(70, -6, -70, 0)
            reset = PillButton(page, self.motion, "Reset Progress", box, "orange")
            reset.clicked.connect(self._ask_reset)

    def _add_name(self, page: Group, box: QRectF) -> None:
        Label(page, "Name in Arena", theme.SETTING, box.adjusted(PADDING, 0, -256, 0), LEFT)
        self.name = NameField(page, self._account.profile.name, box.adjusted(204, 0, 0, 0))
        self.name.edited.connect(partial(self._write, "name"))

    def _fill_keys(self, page: Group) -> None:
        self._rows, self._rebinding, self._sound_note = [], None, None
        for (action, binding), box in zip(BINDINGS.items(), _slots(4), strict=True):
            read = partial(self._key_text, action)
            self._rows.append(row := Row(page, self.motion, binding.label, box, read))
            row.clicked.connect(partial(self._listen_for, action))
        self._note = Label(page, KEYS_NOTE, theme.POPUP_SMALL, centred(0, 598, 900, 30))
        defaults = PillButton(page, self.motion, "Default Keys", centred(0, 672, 310, 68), "orange")
        defaults.clicked.connect(self._restore_keys)

    def _read(self, name: str) -> object:
        return getattr(self._account.profile, name)

    def _write(self, name: str, value: object) -> None:
        self._account.change(**{name: value})

    def _flip(self, name: str) -> None:
        self._write(name, not self._read(name))

    def _swap_light(self) -> None:
        is_white = self._account.profile.light_background == "white"
        self._account.choose_background("cream" if is_white else "white")

    def _bonus_habit(self) -> str:
        return "Every launch" if self._account.profile.bonus_every_launch else "Once a day"

    def _key_text(self, action: str) -> str:
        return "Press a key" if action == self._rebinding else key_name(self._stage.keys[action])

    def _listen_for(self, action: str | None) -> None:
        self._rebinding = action
        self._note.set_text(KEYS_NOTE)

    def _restore_keys(self) -> None:
        self._listen_for(None)
        self._account.change(keys={}, key_places={})

    def _ask_reset(self) -> None:
        self._stage.popups.open(ResetPopup(self.motion, partial(reset_progress, self._account)))
        self.leave()


class ResetPopup(Popup):
    decides = True

    def __init__(self, motion: Motion, reset: Action) -> None:
        super().__init__(motion, "Reset Progress?")
        text = (
            "Your coins, stars, purchases and records will be gone for good.\n"
            "Settings stay, and a daily bonus that was paid is not paid again."
        )
        Paragraph(self, text, theme.POPUP_TEXT, centred(0, 350, 490, 250))
        self.add_choice("Keep It", "green", FIRST_CHOICE_Y)
        self.add_choice("Reset", "orange", SECOND_CHOICE_Y, reset)
