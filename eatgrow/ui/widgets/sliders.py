"""A real slider, whose handle goes straight to the pointer."""

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QSlider

from eatgrow.ui.render import theme
from eatgrow.ui.render.items import rounded
from eatgrow.ui.widgets.controls import PaintedControl

GRIP = 30  # how far beyond its track a press still takes the handle


class _SliderFace(QSlider):
    def __init__(self, owner: "Slider") -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._owner = owner

    def mousePressEvent(self, event: QMouseEvent) -> None:
        track, x = self._owner.track(), event.position().x()
        self.setSliderDown(track.left() - GRIP <= x <= track.right() + GRIP)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            track = self._owner.track()
            share = (event.position().x() - track.left()) / track.width()
            self.setSliderPosition(round(share * self.maximum()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)


class Slider(PaintedControl):
    """A slider whose values run from 0 to `most`."""

    moved = Signal(int)  # It is sent only when the player moves it.

    def __init__(self, parent: QGraphicsItem, name: str, text: str, box: QRectF, most: int) -> None:
        self.backing_widget = _SliderFace(self)
        super().__init__(parent, self.backing_widget, name, text, box)
        self.backing_widget.setMaximum(most)
        self.backing_widget.valueChanged.connect(self._report)

    def show_value(self, value: int) -> None:
        if value != self.backing_widget.value():
            with QSignalBlocker(self.backing_widget):
                self.backing_widget.setValue(value)
            self.update()

    def nudge(self, step: int) -> bool:
        self.backing_widget.setValue(
            self.backing_widget.value() + step * self.backing_widget.singleStep()
        )
        return bool(step)

    def track(self) -> QRectF:
        raise NotImplementedError

    def x_of(self, value: int) -> float:
        track = self.track()
        return track.left() + track.width() * value / max(1, self.backing_widget.maximum())

    def draw_track(self, painter: QPainter) -> None:
        track = self.track()
        filled = QRectF(track)
        filled.setRight(self.x_of(self.backing_widget.value()))
        painter.fillPath(rounded(track, 7), QColor(theme.SWITCH_OFF))
        painter.fillPath(rounded(filled, 7), QColor(theme.PLAYED))

    def draw_handle(self, painter: QPainter) -> None:
        draw_knob(
            painter, QPointF(self.x_of(self.backing_widget.value()), self.track().center().y())
        )

    def _report(self, value: int) -> None:
        self.update()
        self.moved.emit(value)
        self.context.motion.woke.emit()


def draw_knob(painter: QPainter, place: QPointF) -> None:
    painter.setPen(QPen(QColor(theme.SOFT_INK), 2))
    painter.setBrush(QColor(theme.WHITE))
    painter.drawEllipse(place, 15, 15)
