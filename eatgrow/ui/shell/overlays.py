"""What lies over every screen: the fade from the last one, and the frame rate."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap

from eatgrow.ui.render.fitted_text import RIGHT
from eatgrow.ui.render.items import Group, PaintedObject
from eatgrow.ui.render.motion import Curve, Motion, Tween
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.labels import Label

FRAME_RATE = TextStyle(13, outline_width=1.5, tracking=0)
FADE_SECONDS = 0.25


class CrossFade(PaintedObject):
    """A picture of the screen that has gone, fading away over the new one."""

    def __init__(self, motion: Motion) -> None:
        super().__init__(None, QRectF())
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self._picture = QPixmap()
        self.showing = self.held = False
        self._fade = Tween(motion, self, "opacity")
        self._fade.finished.connect(self.end)
        self.hide()

    @property
    def hides_all(self) -> bool:
        return self.showing and self.opacity() > 0.97

    def cover(self, picture: QPixmap, box: QRectF) -> None:
        """The picture stays opaque until `fade` is called."""
        self._picture, self.showing, self.held = picture, True, True
        self._fade.stop()
        self.set_box(box)
        self.setOpacity(1)
        self.show()

    def fade(self) -> None:
        self.held = False
        self._fade.run(0, FADE_SECONDS, Curve.InOutQuad)

    def end(self) -> None:
        self.hide()
        self._picture, self.showing = QPixmap(), False

    def shape(self) -> QPainterPath:
        return QPainterPath()  # With no shape, it lets the pointer reach the new screen at once.

    def draw(self, painter: QPainter) -> None:
        painter.resetTransform()  # The picture is in the viewport's own pixels.
        painter.drawPixmap(0, 0, self._picture)


class FrameRate(Group):
    """Its position is the window's lower right corner, where it fits below the minimap."""

    SAMPLE_SECONDS = 0.5

    def __init__(self) -> None:
        super().__init__()
        self.label = Label(self, "", FRAME_RATE, QRectF(-96, -16, 72, 16), RIGHT)
        self._frames = 0
        self._seconds = 0.0

    def count_frame(self, seconds: float, idle: bool) -> None:
        self._frames += 1
        self._seconds += seconds
        if self._seconds >= self.SAMPLE_SECONDS:
            self.label.set_text("resting" if idle else f"{self._frames / self._seconds:.0f} fps")
            self._frames, self._seconds = 0, 0
