"""A picture that stands in for a stopped world while something moves over it.

Otherwise every frame of a popup's slide, and every press of its buttons, would paint the world.
"""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import PaintedItem, unseen
from eatgrow.ui.stage import Screen, Stage

LINGER_SECONDS = 1.5  # after the last movement; then its memory is freed


class StillWorld(PaintedItem):
    def __init__(self, stage: Stage) -> None:
        super().__init__(None, QRectF(), cached=False)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.hide()
        self._stage = stage
        self._screen: Screen | None = None  # It is transparent while its picture shows.
        self._picture = QPixmap()
        self._popup, self._settings = ChangeDetector(), ChangeDetector()
        self._seconds_left = 0.0

    def follow(self, screen: Screen, seconds: float, overlays: list[QGraphicsItem]) -> None:
        """Call this in each frame in which a popup has stopped the screen's world."""
        stage, popups = self._stage, self._stage.popups
        # A frame that opens a popup or rebuilds the world is full already.
        opened = self._popup.changed(id(popups.current))
        rebuilt = self._settings.changed(stage.view_settings)
        moving = stage.motion.busy or not popups.settled
        self._seconds_left = LINGER_SECONDS if moving else self._seconds_left - seconds
        if rebuilt or self._seconds_left <= 0:
            self.end()
        elif moving and not (self._screen or opened):
            self.take_picture(screen, overlays)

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
