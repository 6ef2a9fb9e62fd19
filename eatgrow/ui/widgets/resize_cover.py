"""At a new size every word and picture must be drawn afresh, which is too slow to follow a drag.

So the last picture stands in, scaled, until the window has rested and the parts are ready.
"""

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from eatgrow.ui.render.draw_queue import DrawQueue, Job
from eatgrow.ui.render.scaled_view import ScaledView
from eatgrow.ui.widgets.prerender import prerender

RESTING_SECONDS = 0.08


class ResizeCover(QWidget):
    """It is opaque, so Qt paints nothing beneath it. Clicks go through."""

    def __init__(self, view: ScaledView, queue: DrawQueue) -> None:
        super().__init__(view)
        self._view = view
        self._queue = queue
        self._picture = QPixmap()
        self._rested = 0.0
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        view.width_changed.connect(self._fit)
        view.viewport_changing.connect(self.end)

    def begin(self) -> None:
        """Cover the view with its picture. Call this before the view takes a new size."""
        if self.isHidden():
            self._picture = self._view.picture()
            if self._view.uses_opengl:  # Only its own children can lie over a native window.
                self.setParent(self._view.viewport())
                self._view.viewport().installEventFilter(self)
                self._fit()
            self.show()
        self._rested = 0
        self._queue.cancel(self)

    def end(self) -> None:
        if not self.isHidden():
            self.hide()
            self._picture = QPixmap()
            self._queue.cancel(self)
            if self._view.uses_opengl:
                self.setParent(self._view)
                self._view.viewport().removeEventFilter(self)
                self._view.viewport().update()

    def tick(self, seconds: float) -> None:
        self._rested += seconds
        if not self.isHidden() and self._rested >= RESTING_SECONDS and self not in self._queue:
            self._queue.add(self, self._prepare())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.Paint  # Qt paints an OpenGL viewport even when covered.

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRect(self.rect())
        box.setSize(self._picture.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        box.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            corner = self._picture.copy(0, 0, 1, 1).toImage().pixelColor(0, 0)
            painter.fillRect(self.rect(), corner)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(box, self._picture)

    def _prepare(self) -> Job:
        parts = [item for item in self._view.scene().items() if item.isVisible()]
        yield from prerender(self._view, parts)
        self.end()

    def _fit(self) -> None:
        viewport = self._view.viewport()
        self.setGeometry(viewport.rect() if self.parent() is viewport else viewport.geometry())
