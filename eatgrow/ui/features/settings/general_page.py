"""The first page of Settings: sound, display and play."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.mixer import SoundFault
from eatgrow.ui.features.settings.rows import GENERAL_ROWS, PROBLEM, SettingsPage, slots
from eatgrow.ui.render.lettering import LEFT
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.popup import Action

COLUMN_HEIGHT = 427  # the rows of a column share it, however many they are


class GeneralPage(SettingsPage):
    def __init__(self, parent: QGraphicsItem, stage: Stage, ask_reset: Action | None) -> None:
        """Without `ask_reset`, as in a round, there is no Reset Progress button."""
        per_column = (len(GENERAL_ROWS) + 3) // 2  # that button takes the place of two rows
        boxes = slots(per_column, pitch=COLUMN_HEIGHT / per_column)
        super().__init__(parent, stage, GENERAL_ROWS, boxes)
        self._mixer = stage.mixer
        self._sound_note = Label(self, "", PROBLEM, QRectF(-450, 710, 900, 22), LEFT)
        if ask_reset:
            box = (next(boxes) | next(boxes)).adjusted(70, 27, -70, -25)
            reset = PillButton(
                self, stage.feedback, "reset_progress", "Reset Progress", box, "orange"
            )
            reset.clicked.connect(ask_reset)

    def refresh(self) -> None:
        super().refresh()
        problem = self._mixer.problem
        if problem is SoundFault.DEVICE_STALLED:
            problem = "the device stopped asking for samples"
        self._sound_note.set_text(f"No sound: {problem}" if problem else "")
