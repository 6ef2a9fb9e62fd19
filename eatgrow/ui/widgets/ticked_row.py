"""A row of radio buttons for a setting. Colour alone would not say which of two is chosen."""

from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt

from eatgrow.ui.render.items import centred
from eatgrow.ui.widgets.choices import RadioRow, Value
from eatgrow.ui.widgets.labels import Picture

TICK, TICK_INSET = centred(0, 0, 38, 38), QPointF(12, 4)


class TickedRow(RadioRow[Value]):
    @cached_property
    def _tick(self) -> Picture:
        tick = Picture(self, "tick", TICK)
        tick.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        return tick

    def box_of(self, value: Value) -> QRectF:
        return self.mapRectFromScene(self._buttons[value].scene_box())

    def show_chosen(self, chosen: Value) -> None:
        super().show_chosen(chosen)
        self._tick.setPos(self.box_of(chosen).topLeft() + TICK_INSET)
