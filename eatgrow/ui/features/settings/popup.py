"""Settings. Each change is saved at once, and the game reads it from the profile."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF

from eatgrow.profile.data import DEAD_ZONES, FRAME_LIMITS, LOUDEST, Profile
from eatgrow.ui.features.settings.keys_page import KeysPage, SaveKeys, slots
from eatgrow.ui.input.keys import KeyMap
from eatgrow.ui.input.name_field import NameField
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
from eatgrow.ui.widgets.rows import PADDING, ChoiceRow, SliderRow, Switch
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
LIGHTS = {"white": "White", "cream": "Cream"}
LIMITS = {limit: f"{limit} fps" if limit else "Display's own" for limit in FRAME_LIMITS}
DEAD_ZONE_STEP = 5  # percent
BONUS_HABITS = {True: "Every launch", False: "Once a day"}

Value = TypeVar("Value")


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
        self._keys_page: KeysPage | None = None
        wishes = self._preferences
        pages = [
            Page("General", self._fill_general),
            Page("Keys", partial(self._fill_keys, lambda: stage.keys, wishes.set_keys)),
            Page(
                "Shared Keys",
                partial(self._fill_keys, lambda: stage.party_keys, wishes.set_party_keys),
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

    def _fill_general(self, page: Group) -> None:
        feedback, window, rows = self.feedback, self._stage.window, slots(7, pitch=61)
        wishes = self._preferences
        self._clear()

        def slider(text: str, read: Callable[[Profile], int], write: Callable[[int], None]) -> None:
            row = SliderRow(page, feedback, text, next(rows), LOUDEST)
            row.moved.connect(write)
            row.moved.connect(lambda: feedback.click())
            self._keep_showing(row.show_value, read)

        def switch(
            text: str, read: Callable[[Profile], bool], write: Callable[[bool], None]
        ) -> None:
            row = Switch(page, feedback, text, next(rows))
            row.face.clicked.connect(lambda: write(row.face.isChecked()))
            self._keep_showing(row.show_value, read)

        def choice(
            text: str,
            names: Mapping[Value, str],
            read: Callable[[Profile], Value],
            write: Callable[[Value], None],
        ) -> None:
            row = ChoiceRow(page, feedback, text, next(rows), names)
            row.chosen.connect(write)
            self._keep_showing(row.show_value, read)

        slider("Effects", lambda p: p.effects_volume, wishes.set_effects_volume)
        slider("Music", lambda p: p.music_volume, wishes.set_music_volume)
        switch("Mute", lambda p: p.muted, wishes.set_muted)
        switch(
            "Full screen", lambda _: window.isFullScreen(), lambda _: window.toggle_full_screen()
        )
        choice("Light background", LIGHTS, lambda p: p.light_background, wishes.set_background)
        choice("Frame limit", LIMITS, lambda p: p.frame_limit, wishes.set_frame_limit)
        switch("Show frame rate", lambda p: p.show_frame_rate, wishes.set_show_frame_rate)
        self._add_name(page, next(rows))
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
            box = (next(rows) | next(rows)).adjusted(70, 27, -70, -25)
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

    def _fill_keys(self, keys: Callable[[], KeyMap], save: SaveKeys, page: Group) -> None:
        self._clear()
        self._keys_page = KeysPage(page, self.feedback, keys, save)
        self._refreshers.append(self._keys_page.refresh)

    def _fill_pads(self, page: Group) -> None:
        self._clear()
        pads, rows = self._stage.pads, slots(6)
        rumble = Switch(page, self.feedback, "Rumble when hit", next(rows))
        rumble.face.clicked.connect(lambda: self._preferences.set_rumble(rumble.face.isChecked()))
        self._keep_showing(rumble.show_value, lambda profile: profile.rumble)
        self._add_dead_zone(page, next(rows))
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

    def _add_dead_zone(self, page: Group, box: QRectF) -> None:
        least, most = DEAD_ZONES
        row = SliderRow(page, self.feedback, "Dead zone", box, (most - least) // DEAD_ZONE_STEP)
        row.moved.connect(lambda n: self._preferences.set_dead_zone(least + n * DEAD_ZONE_STEP))
        row.moved.connect(lambda: self.feedback.click())

        def show(percent: int) -> None:
            row.show_value(round((percent - least) / DEAD_ZONE_STEP))
            row.set_text(f"Dead zone {percent}%")

        self._keep_showing(show, lambda profile: profile.dead_zone)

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
