"""Settings. Each change is saved at once, and the game reads it from the profile."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt

from eatgrow.profile.data import LOUDEST, Profile
from eatgrow.ui.features.settings.name_field import NameField
from eatgrow.ui.input.keys import BINDINGS, can_bind, key_name
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.buttons import PillButton
from eatgrow.ui.kit.choices import Page, Tabs
from eatgrow.ui.kit.feedback import Feedback
from eatgrow.ui.kit.items import Group, centred
from eatgrow.ui.kit.labels import Label, Paragraph
from eatgrow.ui.kit.lettering import LEFT
from eatgrow.ui.kit.popup import FIRST_CHOICE_Y, SECOND_CHOICE_Y, Action, Popup
from eatgrow.ui.kit.rows import PADDING, ChoiceRow, SliderRow, Switch, ValueButton
from eatgrow.ui.kit.strokes import Stroke
from eatgrow.ui.kit.theme import TextStyle
from eatgrow.ui.stage import Stage

PROBLEM = TextStyle(19, "#a50d10", tracking=0)
KEYS_NOTE = "Esc, Enter, Tab and F11 keep their jobs, and the arrows always work the menus"


LIGHTS = {"white": "White", "cream": "Cream"}
BONUS_HABITS = {True: "Every launch", False: "Once a day"}

Value = TypeVar("Value")


def _slots(rows: int) -> Iterator[QRectF]:
    """Down the left column, then the right."""
    for left in (-458, 8):
        for row in range(rows):
            yield QRectF(left, 280 + row * 73, 450, 62)


class SettingsPopup(Popup):
    wide = True

    def __init__(self, stage: Stage, in_round: bool = False) -> None:
        super().__init__(stage.feedback, "Settings")
        self._stage = stage
        self._in_round = in_round
        self._sound_note: Label | None = None
        self._account = stage.account
        self._preferences = stage.preferences
        self._refreshers: list[Action] = []
        self._rebinding: str | None = None
        pages = [Page("General", self._fill_general), Page("Keys", self._fill_keys)]
        Tabs(self, self.feedback, pages, centred(0, 232, 480, 60))

    def refresh(self, seconds: float) -> None:
        for refresh in self._refreshers:
            refresh()
        if self._sound_note:
            problem = self._stage.mixer.problem
            self._sound_note.set_text(f"No sound: {problem}" if problem else "")

    def catch_key(self, stroke: Stroke) -> bool:
        action, key = self._rebinding, stroke.key
        if action is None:
            return False
        if can_bind(key):
            strokes = self._stage.keys.rebound(action, stroke).items()
            self._preferences.set_keys(
                {name: each.key for name, each in strokes},
                {name: each.place for name, each in strokes},
            )
        if can_bind(key) or key == Qt.Key.Key_Escape:
            self._listen_for(None)
        else:
            self._note.set_text(f"{key_name(key)} cannot be used. Press another key, or Esc")
        return True

    def _fill_general(self, page: Group) -> None:
        feedback, window, slots = self.feedback, self._stage.window, _slots(6)
        wishes = self._preferences
        self._refreshers, self._rebinding = [], None

        def slider(text: str, read: Callable[[Profile], int], write: Callable[[int], None]) -> None:
            row = SliderRow(page, feedback, text, next(slots), LOUDEST)
            row.moved.connect(write)
            row.moved.connect(lambda: feedback.click())
            self._keep_showing(row.show_value, read)

        def switch(
            text: str, read: Callable[[Profile], bool], write: Callable[[bool], None]
        ) -> None:
            row = Switch(page, feedback, text, next(slots))
            row.face.clicked.connect(lambda: write(row.face.isChecked()))
            self._keep_showing(row.show_value, read)

        def choice(
            text: str,
            names: Mapping[Value, str],
            read: Callable[[Profile], Value],
            write: Callable[[Value], None],
        ) -> None:
            row = ChoiceRow(page, feedback, text, next(slots), names)
            row.chosen.connect(write)
            self._keep_showing(row.show_value, read)

        slider("Effects", lambda p: p.effects_volume, wishes.set_effects_volume)
        slider("Music", lambda p: p.music_volume, wishes.set_music_volume)
        switch("Mute", lambda p: p.muted, wishes.set_muted)
        switch(
            "Full screen", lambda _: window.isFullScreen(), lambda _: window.toggle_full_screen()
        )
        choice("Light background", LIGHTS, lambda p: p.light_background, wishes.set_background)
        switch("Frame rate", lambda p: p.show_frame_rate, wishes.set_show_frame_rate)
        self._add_name(page, next(slots))
        switch("Reduced motion", lambda p: p.reduced_motion, wishes.set_reduced_motion)
        switch("Color-blind palette", lambda p: p.color_blind, wishes.set_color_blind)
        choice(
            "Daily Bonus",
            BONUS_HABITS,
            lambda p: p.bonus_every_launch,
            wishes.set_bonus_every_launch,
        )
        switch("Ghost of your best run", lambda p: p.ghosts, wishes.set_ghosts)
        self._sound_note = Label(page, "", PROBLEM, QRectF(-450, 710, 900, 22), LEFT)
        if not self._in_round:
            box = next(slots).adjusted(70, -2, -70, 0)
            reset = PillButton(page, feedback, "Reset Progress", box, "orange")
            reset.clicked.connect(self._ask_reset)

    def _keep_showing(
        self, show: Callable[[Value], None], read: Callable[[Profile], Value]
    ) -> None:
        self._refreshers.append(lambda: show(read(self._account.profile)))
        self._refreshers[-1]()

    def _add_name(self, page: Group, box: QRectF) -> None:
        Label(page, "Name in Arena", theme.SETTING, box.adjusted(PADDING, 0, -256, 0), LEFT)
        self.name = NameField(page, self._account.profile.name, box.adjusted(204, 0, 0, 0))
        self.name.edited.connect(self._preferences.set_name)

    def _fill_keys(self, page: Group) -> None:
        self._refreshers, self._rebinding, self._sound_note = [], None, None
        for (action, binding), box in zip(BINDINGS.items(), _slots(4), strict=True):
            row = ValueButton(page, self.feedback, binding.label, box)
            self._keep_showing(row.show_value, partial(self._key_text, action))
            row.clicked.connect(partial(self._listen_for, action))
        self._note = Label(page, KEYS_NOTE, theme.POPUP_SMALL, centred(0, 598, 900, 30))
        defaults = PillButton(
            page, self.feedback, "Default Keys", centred(0, 672, 310, 68), "orange"
        )
        defaults.clicked.connect(self._restore_keys)

    def _key_text(self, action: str, _profile: Profile) -> str:
        return "Press a key" if action == self._rebinding else key_name(self._stage.keys[action])

    def _listen_for(self, action: str | None) -> None:
        self._rebinding = action
        self._note.set_text(KEYS_NOTE)

    def _restore_keys(self) -> None:
        self._listen_for(None)
        self._preferences.set_keys({}, {})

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
