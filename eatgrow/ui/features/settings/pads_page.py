"""The page with the gamepads' settings, their buttons, and which of them are connected."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.features.settings.rows import GAMEPAD_ROWS, PROBLEM, SettingsPage, slots
from eatgrow.ui.input.pad_slots import SLOTS
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import centred
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.tables import Table

PAD_BUTTONS = (
    ("Steer", "Left stick"),
    ("Split, choose", "A"),
    ("Eject", "X"),
    ("Go back", "B"),
    ("Zoom", "Shoulders"),
    ("Pause", "Start"),
    ("Mute", "Back"),
)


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
        self._note.set_text(
            f"No gamepads: {pads.problem}" if pads.problem else names or "Plug one in at any time"
        )
        self._note.set_style(PROBLEM if pads.problem else theme.POPUP_SMALL)
