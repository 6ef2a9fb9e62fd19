"""At a new size every word and picture must be drawn afresh, which is too slow to follow a drag.

So the last picture stands in, scaled, until the window has rested and the parts are ready.
"""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from eatgrow.ui.render.scaled_view import ScaledView
from eatgrow.ui.widgets.prerender import Prerender

RESTING_SECONDS = 0.08
DRAWING_SECONDS = 0.012  # of each frame


class ResizeCover(QWidget):
    """It is opaque, so Qt paints nothing beneath it. Clicks go through."""

    def __init__(self, view: ScaledView, monotonic: Callable[[], float]) -> None:
        super().__init__(view)
        self._view = view
        self._monotonic = monotonic
        self._picture = QPixmap()
        self._rested = 0.0
        self._prerender: Prerender | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        view.width_changed.connect(self._fit)

    def begin(self) -> None:
        """Before the view takes a new size."""
        if self.isHidden():
            self._picture = self._view.viewport().grab()
            self.show()
        self._rested, self._prerender = 0, None

    def end(self) -> None:
        if not self.isHidden():
            self.hide()
            self._picture, self._prerender = QPixmap(), None

    def tick(self, seconds: float) -> None:
        self._rested += seconds
        if self.isHidden() or self._rested < RESTING_SECONDS:
            return
        if not self._prerender:
            parts = [item for item in self._view.scene().items() if item.isVisible()]
            self._prerender = Prerender(self._view, parts, self._monotonic)
        if self._prerender.work_for(DRAWING_SECONDS):
            self.end()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRect(self.rect())
        box.setSize(self._picture.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        box.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            corner = self._picture.copy(0, 0, 1, 1).toImage().pixelColor(0, 0)
            painter.fillRect(self.rect(), corner)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(box, self._picture)

    def _fit(self) -> None:
        self.setGeometry(self._view.viewport().geometry())
