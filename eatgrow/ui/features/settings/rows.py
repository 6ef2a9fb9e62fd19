"""The rows of the Settings popup. A row has only words: its control follows from its setting."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, get_args

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.checks import PlayerName
from eatgrow.profile.settings import SETTING_TYPES
from eatgrow.ui.input.name_field import NameField
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.rows import PADDING, ChoiceRow, SliderRow, Switch

PROBLEM = TextStyle(19, "#a50d10", tracking=0)


class Row(NamedTuple):
    setting: str  # the name of a field of Settings
    label: str  # a slider's label may show its {value}
    choices: Mapping[Any, str] | None = None  # the words for each value of a choice
    step: int = 1  # how far one notch of a slider goes


FRAME_LIMITS = {0: "Match display", 120: "120 fps", 60: "60 fps", 30: "30 fps"}
GENERAL_ROWS = (
    Row("effects_volume", "Effects"),
    Row("music_volume", "Music"),
    Row("muted", "Mute"),
    Row("full_screen", "Full screen"),
    Row("light_background", "Light background", {"white": "White", "cream": "Cream"}),
    Row("frame_limit", "Frame limit", FRAME_LIMITS),
    Row("opengl", "Graphics card (OpenGL)"),
    Row("show_frame_rate", "Show frame rate"),
    Row("name", "Name in Arena"),
    Row("reduced_motion", "Reduced motion"),
    Row("color_blind", "Color-blind palette"),
    Row("bonus_every_launch", "Daily Bonus", {True: "Every launch", False: "Once a day"}),
    Row("ghosts", "Ghost of your best run"),
    Row("others_emotes", "Others' emotes online"),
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
        self._settings = [_add_setting(self, stage, row, next(boxes)) for row in rows]

    def refresh(self) -> None:
        for show in self._settings:
            show()


def _add_setting(page: QGraphicsItem, stage: Stage, row: Row, box: QRectF) -> Action:
    """Adds a choice, a switch, a text field or a slider. Returns what brings it up to date."""
    name, label, kind = row.setting, row.label, SETTING_TYPES[row.setting]
    read, write = _accessors(stage, name)
    if row.choices:
        choice = ChoiceRow(page, name, label, box, row.choices)
        choice.chosen.connect(write)
        return lambda: choice.show_value(read())
    if isinstance(read(), bool):
        switch = Switch(page, name, label, box)
        switch.backing_widget.clicked.connect(lambda: write(switch.backing_widget.isChecked()))
        return lambda: switch.backing_widget.setChecked(read())
    if kind == PlayerName:
        Label(page, label, theme.SETTING, box.adjusted(PADDING, 0, -256, 0), LEFT)
        NameField(page, name, label, box.adjusted(204, 0, 0, 0), read()).edited.connect(write)
        return lambda: None  # Showing the saved name would disturb the typing.
    _, limits = get_args(kind)
    slider = SliderRow(page, name, label, box, (limits.le - limits.ge) // row.step)
    slider.moved.connect(lambda notch: write(limits.ge + notch * row.step))
    slider.moved.connect(lambda: stage.context.click())

    def show_value() -> None:
        slider.show_value(round((read() - limits.ge) / row.step))
        slider.set_text(label.format(value=read()))

    return show_value


def _accessors(stage: Stage, setting: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
    """Returns the functions that read and write a setting."""
    account, window = stage.account, stage.window
    if setting == "full_screen":  # the window decides, and the profile follows it
        return window.isFullScreen, lambda _: window.toggle_full_screen()
    if setting == "opengl":  # each computer has its own
        return lambda: stage.opengl.on, stage.opengl.switch
    write = account.set_background if setting == "light_background" else account.setter(setting)
    return lambda: getattr(account.profile, setting), write
