"""A picture that stands in for a world while a popup has stopped it.

Otherwise every frame of a popup's slide, and every press of its buttons, would paint the world.
"""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import PaintedItem, unseen
from eatgrow.ui.stage import Screen, Stage

REST_SECONDS = 0.3


class StillWorld(PaintedItem):
    def __init__(self, stage: Stage) -> None:
        super().__init__(None, QRectF(), cached=False)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.hide()
        self._stage = stage
        self._screen: Screen | None = None  # It is transparent while its picture shows.
        self._picture = QPixmap()
        self._popup, self._settings = ChangeDetector(), ChangeDetector()
        self._rested = 0.0
        self._may_be_rough = False  # It may be out of date, or not yet sharp.

    def follow(self, screen: Screen, seconds: float, overlays: list[QGraphicsItem]) -> None:
        """Call this in each frame in which a popup has stopped the screen's world."""
        stage = self._stage
        opened = self._popup.changed(id(stage.popups.current))
        self._may_be_rough |= opened  # The screen may have put things away for the new popup.
        self._rested = 0 if stage.motion.busy or stage.queue.busy else self._rested + seconds
        if self._settings.changed(stage.view_settings):
            self.end()
        elif not self._screen:
            if not opened:  # A frame that opens a popup is full already.
                self.take_picture(screen, overlays)
                self._may_be_rough = True
        elif self._may_be_rough and self._rested >= REST_SECONDS:
            self.end()
            self.take_picture(screen, overlays)
            self._may_be_rough = False

    def take_picture(self, screen: Screen, overlays: list[QGraphicsItem]) -> None:
        window = self._stage.window
        with unseen(overlays):
            self._picture, self._screen = window.picture(), screen
        screen.setOpacity(0)
        self.set_box(window.sceneRect().adjusted(-2, -2, 2, 2))
        self.show()
        self._stage.queue.skip_frame_budget()

    def end(self) -> None:
        if self._screen:
            self._screen.setOpacity(1)
            self._picture, self._screen = QPixmap(), None
            self.hide()

    def draw(self, painter: QPainter) -> None:
        painter.resetTransform()  # The picture is in the viewport's own pixels.
        painter.drawPixmap(0, 0, self._picture)
