"""Follows each finger on a touch screen."""

from PySide6.QtCore import QEvent, QObject, QPointF, Signal
from PySide6.QtGui import QEventPoint, QInputDevice, QTouchEvent
from PySide6.QtWidgets import QGraphicsView

TOUCHING = (QInputDevice.DeviceType.TouchScreen, QInputDevice.DeviceType.Stylus)


class Fingers(QObject):
    """It filters the native window's events. On the viewport it would run for every paint."""

    touched = Signal()
    landed = Signal(int, QPointF)  # in the scene
    moved = Signal(int, QPointF)
    lifted = Signal(int)

    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view)
        self.tracked = False  # While this is False, Qt treats the first finger as a mouse.
        self._view = view
        self._down: set[int] = set()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent):
            return False
        on_screen = event.deviceType() in TOUCHING  # A touch pad reports its fingers too.
        if on_screen:
            self.touched.emit()
        # A touch that began as a mouse must end as one, or its button would stay down.
        ours = self.tracked if event.type() == QEvent.Type.TouchBegin else bool(self._down)
        event.setAccepted(on_screen and ours)
        if event.isAccepted():
            self._track(event)
        return True

    def _track(self, event: QTouchEvent) -> None:
        down, viewport = set(), self._view.viewport()
        for point in event.points():
            place = viewport.mapFromGlobal(point.globalPosition()) / self._view.transform().m11()
            if point.state() == QEventPoint.State.Pressed:
                self.landed.emit(point.id(), place)
            elif point.state() == QEventPoint.State.Updated:
                self.moved.emit(point.id(), place)
            if point.state() != QEventPoint.State.Released:
                down.add(point.id())
        if event.type() == QEvent.Type.TouchCancel:
            down.clear()
        for finger in self._down - down:
            self.lifted.emit(finger)
        self._down = down
