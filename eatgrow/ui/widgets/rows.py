"""Rows for settings. Each is one control: its label at the left, its state at the right."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QComboBox, QGraphicsItem

from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, RIGHT, draw_text
from eatgrow.ui.render.items import centred, rounded
from eatgrow.ui.widgets.buttons import Button, CheckFace
from eatgrow.ui.widgets.controls import PaintedControl
from eatgrow.ui.widgets.sliders import Slider, draw_knob

ROW_CORNER, PADDING = 20, 22
VALUE_WIDTH, SWITCH_WIDTH, SLIDER_WIDTH = 190, 76, 250


class ValueButton(Button):
    """A push button that shows a value."""

    corner = ROW_CORNER

    def draw(self, painter: QPainter, box: QRectF) -> None:
        _draw_value(self, painter, self.value)


class Switch(Button):
    corner = ROW_CORNER
    face_kind = CheckFace

    def draw(self, painter: QPainter, box: QRectF) -> None:
        on, centre = (
            self.backing_widget.isChecked(),
            _draw_row(self, painter, SWITCH_WIDTH).center(),
        )
        track = centred(centre.x(), centre.y(), SWITCH_WIDTH, 38)
        painter.fillPath(rounded(track, 19), QColor(theme.PLAYED if on else theme.SWITCH_OFF))
        draw_knob(painter, centre + QPointF(19 if on else -19, 0))


class SliderRow(Slider):
    corner = ROW_CORNER

    def track(self) -> QRectF:
        centre = _state_box(self, SLIDER_WIDTH).center()
        return centred(centre.x(), centre.y(), SLIDER_WIDTH - 30, 14)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        _draw_row(self, painter, SLIDER_WIDTH)
        self.draw_track(painter)
        self.draw_handle(painter)


class _CyclingFace(QComboBox):
    """With so few entries, a press turns to the next instead of dropping a list."""

    def showPopup(self) -> None:
        self.setCurrentIndex((self.currentIndex() + 1) % self.count())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        inside = self.rect().contains(event.position().toPoint())
        if inside and event.button() == Qt.MouseButton.LeftButton:
            self.showPopup()


class ChoiceRow(PaintedControl):
    corner = ROW_CORNER
    chosen = Signal(object)  # It is sent only for the player's own choice.

    def __init__(
        self, parent: QGraphicsItem, name: str, text: str, box: QRectF, labels: Mapping[Any, str]
    ) -> None:
        """`labels` gives the text for each value."""
        self.backing_widget = _CyclingFace()
        super().__init__(parent, self.backing_widget, name, text, box)
        self._values = list(labels)
        self.backing_widget.addItems(list(labels.values()))
        self.backing_widget.currentIndexChanged.connect(self._report)

    def show_value(self, value: object) -> None:
        if (index := self._values.index(value)) != self.backing_widget.currentIndex():
            with QSignalBlocker(self.backing_widget):
                self.backing_widget.setCurrentIndex(index)
            self.update()

    def press(self) -> None:
        self.backing_widget.showPopup()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        _draw_value(self, painter, self.backing_widget.currentText())

    def _report(self, index: int) -> None:
        self.update()
        self.chosen.emit(self._values[index])
        self.context.click()
        self.context.motion.woke.emit()


def draw_tile(row: PaintedControl, painter: QPainter) -> None:
    painter.fillPath(row.shape(), QColor(theme.WHITE if row.hovered else theme.TILE))
    painter.strokePath(row.shape(), QPen(QColor(theme.TILE_RIM), 2.5))


def _state_box(row: PaintedControl, width: float) -> QRectF:
    box = row.face_box.adjusted(0, 0, -PADDING, 0)
    return box.adjusted(box.width() - width, 0, 0, 0)


def _draw_row(row: PaintedControl, painter: QPainter, state_width: float) -> QRectF:
    """Draw the tile and the label, and return the box that is left for the state."""
    draw_tile(row, painter)
    box = row.face_box.adjusted(PADDING, 0, -state_width - PADDING - 12, 0)
    draw_text(painter, row.text, theme.SETTING, box, LEFT)
    return _state_box(row, state_width)


def _draw_value(row: PaintedControl, painter: QPainter, text: str) -> None:
    draw_text(painter, text, theme.SETTING_VALUE, _draw_row(row, painter, VALUE_WIDTH), RIGHT)
