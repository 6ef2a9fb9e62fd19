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
        self.face = _SliderFace(self)
        super().__init__(parent, self.face, name, text, box)
        self.face.setMaximum(most)
        self.face.valueChanged.connect(self._report)

    def show_value(self, value: int) -> None:
        if value != self.face.value():
            with QSignalBlocker(self.face):
                self.face.setValue(value)
            self.update()

    def nudge(self, step: int) -> bool:
        self.face.setValue(self.face.value() + step * self.face.singleStep())
        return bool(step)

    def track(self) -> QRectF:
        raise NotImplementedError

    def x_of(self, value: int) -> float:
        track = self.track()
        return track.left() + track.width() * value / max(1, self.face.maximum())

    def draw_track(self, painter: QPainter) -> None:
        track = self.track()
        filled = QRectF(track)
        filled.setRight(self.x_of(self.face.value()))
        painter.fillPath(rounded(track, 7), QColor(theme.SWITCH_OFF))
        painter.fillPath(rounded(filled, 7), QColor(theme.PLAYED))

    def draw_handle(self, painter: QPainter) -> None:
        draw_knob(painter, QPointF(self.x_of(self.face.value()), self.track().center().y()))

    def _report(self, value: int) -> None:
        self.update()
        self.moved.emit(value)
        self.context.motion.woke.emit()


def draw_knob(painter: QPainter, place: QPointF) -> None:
    painter.setPen(QPen(QColor(theme.SOFT_INK), 2))
    painter.setBrush(QColor(theme.WHITE))
    painter.drawEllipse(place, 15, 15)
