"""The rows of the Settings popup. A row has only words: its control follows from its setting."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, get_args

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.checks import PlayerName
from eatgrow.profile.settings import SETTING_TYPES
from eatgrow.ui.input.name_field import NameField
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.lettering import LEFT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.rows import PADDING, ChoiceRow, SliderRow, Switch

PROBLEM = TextStyle(19, "#a50d10", tracking=0)


class Row(NamedTuple):
    setting: str  # the name of a field of Settings
    label: str  # a slider's label may show its {value}
    choices: Mapping[Any, str] | None = None  # the words for each value of a choice
    step: int = 1  # how far one notch of a slider goes


FRAME_LIMITS = {0: "Display's own", 120: "120 fps", 60: "60 fps", 30: "30 fps"}
GENERAL_ROWS = (
    Row("effects_volume", "Effects"),
    Row("music_volume", "Music"),
    Row("muted", "Mute"),
    Row("full_screen", "Full screen"),
    Row("light_background", "Light background", {"white": "White", "cream": "Cream"}),
    Row("frame_limit", "Frame limit", FRAME_LIMITS),
    Row("show_frame_rate", "Show frame rate"),
    Row("name", "Name in Arena"),
    Row("reduced_motion", "Reduced motion"),
    Row("color_blind", "Color-blind palette"),
    Row("bonus_every_launch", "Daily Bonus", {True: "Every launch", False: "Once a day"}),
    Row("ghosts", "Ghost of your best run"),
)
GAMEPAD_ROWS = (
    Row("rumble", "Rumble when hit"),
    Row("dead_zone", "Dead zone {value}%", step=5),
)


def slots(rows: int, pitch: float = 73) -> Iterator[QRectF]:
    """Yields the boxes for a page's rows: down the left column, and then down the right."""
    for left in (-458, 8):
        for row in range(rows):
            yield QRectF(left, 280 + row * pitch, 450, min(62, pitch - 6))


class SettingsPage(Group):
    def __init__(
        self, parent: QGraphicsItem, stage: Stage, rows: Iterable[Row], boxes: Iterator[QRectF]
    ) -> None:
        super().__init__(parent)
        self.controls = {row.setting: SettingControl(self, stage, row, next(boxes)) for row in rows}

    def refresh(self) -> None:
        for control in self.controls.values():
            control.refresh()


class SettingControl:
    """Shows one setting and changes it: as a choice, a switch, a text field or a slider."""

    def __init__(self, page: QGraphicsItem, stage: Stage, row: Row, box: QRectF) -> None:
        self._page, self._feedback, self._box = page, stage.feedback, box
        self._name, self._label = row.setting, row.label
        self._read, self._write = _accessors(stage, row.setting)
        self._show: Callable[[Any], None] = lambda _: None
        kind = SETTING_TYPES[row.setting]
        if row.choices:
            self._add_choice(row.choices)
        elif kind is bool:
            self._add_switch()
        elif kind == PlayerName:
            self._add_name_field()
        else:
            _, limits = get_args(kind)
            self._add_slider(limits.ge, limits.le, row.step)
        self.refresh()

    def refresh(self) -> None:
        self._show(self._read())

    def _add_choice(self, choices: Mapping[Any, str]) -> None:
        choice = ChoiceRow(self._page, self._feedback, self._name, self._label, self._box, choices)
        choice.chosen.connect(self._write)
        self._show = choice.show_value

    def _add_switch(self) -> None:
        write = self._write
        switch = Switch(self._page, self._feedback, self._name, self._label, self._box)
        switch.face.clicked.connect(lambda: write(switch.face.isChecked()))
        self._show = switch.show_value

    def _add_name_field(self) -> None:
        """The field is never refreshed, as that would disturb the typing."""
        page, box = self._page, self._box
        Label(page, self._label, theme.SETTING, box.adjusted(PADDING, 0, -256, 0), LEFT)
        field_box = box.adjusted(204, 0, 0, 0)
        self.field = NameField(page, self._name, self._label, field_box, self._read())
        self.field.edited.connect(self._write)

    def _add_slider(self, least: int, most: int, step: int) -> None:
        label, feedback, write = self._label, self._feedback, self._write
        notches = (most - least) // step
        slider = SliderRow(self._page, feedback, self._name, label, self._box, notches)
        slider.moved.connect(lambda notch: write(least + notch * step))
        slider.moved.connect(lambda: feedback.click())

        def show(value: int) -> None:
            slider.show_value(round((value - least) / step))
            slider.set_text(label.format(value=value))

        self._show = show


def _accessors(stage: Stage, setting: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
    """Returns the functions that read and write a setting."""
    account, window = stage.account, stage.window
    if setting == "full_screen":  # the window decides, and the profile follows it
        return window.isFullScreen, lambda _: window.toggle_full_screen()
    write = account.set_background if setting == "light_background" else account.setter(setting)
    return lambda: getattr(account.profile, setting), write
