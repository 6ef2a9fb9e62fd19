"""The general page of Settings, and the page for gamepads."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.mixer import SoundFault
from eatgrow.ui.features.settings.rows import (
    GAMEPAD_ROWS,
    GENERAL_ROWS,
    PROBLEM,
    SettingsPage,
    slots,
)
from eatgrow.ui.input.pad_slots import SLOTS
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import centred
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.tables import Table

COLUMN_HEIGHT = 427  # the rows of a column share it, however many they are
PAD_BUTTONS = (
    ("Steer", "Left stick"),
    ("Split, choose", "A"),
    ("Eject", "X"),
    ("Go back", "B"),
    ("Zoom", "Shoulders"),
    ("Emote online", "Y"),
    ("Pause", "Start"),
    ("Mute", "Back"),
)


class GeneralPage(SettingsPage):
    def __init__(self, parent: QGraphicsItem, stage: Stage, ask_reset: Action | None) -> None:
        """Without `ask_reset`, as in a round, there is no Reset Progress button."""
        per_column = (len(GENERAL_ROWS) + 3) // 2  # that button takes the place of two rows
        boxes = slots(per_column, pitch=COLUMN_HEIGHT / per_column)
        super().__init__(parent, stage, GENERAL_ROWS, boxes)
        self._mixer, self._opengl = stage.mixer, stage.opengl
        self._note = Label(self, "", PROBLEM, QRectF(-450, 710, 900, 22), LEFT)
        if ask_reset:
            middle = (next(boxes) | next(boxes)).center()
            box = centred(middle.x(), middle.y(), 310, 64)
            PillButton(self, "reset_progress", "Reset Progress", box, "orange").on_click(ask_reset)
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        problem = self._mixer.problem
        if problem is SoundFault.DEVICE_STALLED:
            problem = "the device stopped responding"
        notes = self._opengl.warning, problem and f"No sound: {problem}"
        self._note.set_text("   ".join(filter(None, notes)))


class PadsPage(SettingsPage):
    def __init__(self, parent: QGraphicsItem, stage: Stage) -> None:
        super().__init__(parent, stage, GAMEPAD_ROWS, slots(6))
        self._pads = stage.pads
        names = [(f"Gamepad {slot[-1]}", "") for slot in SLOTS]
        self._states = Table(self, names, QRectF(-458, 426, 450, 187))
        Table(self, PAD_BUTTONS, QRectF(8, 280, 450, 333))
        self._note = Label(self, "", theme.POPUP_SMALL, centred(0, 664, 900, 30))
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        pads = self._pads
        for slot, label in zip(SLOTS, self._states.values, strict=True):
            pad = pads.connected.get(slot)
            label.set_text("none" if pad is None else "steering" if any(pad.way()) else "ready")
        names = ", ".join(pad.name[:28] for pad in pads.connected.values())
        note = names or "Plug one in at any time"
        self._note.set_text(f"No gamepads: {pads.problem}" if pads.problem else note)
        self._note.set_style(PROBLEM if pads.problem else theme.POPUP_SMALL)
