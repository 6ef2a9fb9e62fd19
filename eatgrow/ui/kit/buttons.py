"""Real push buttons, embedded in the scene and painted in the game's styles."""

from PySide6.QtCore import Property, QMarginsF, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsSceneHoverEvent,
    QPushButton,
)

from eatgrow.audio.sounds import Sound
from eatgrow.ui.kit import art, theme
from eatgrow.ui.kit.controls import Control
from eatgrow.ui.kit.items import centred, rounded
from eatgrow.ui.kit.lettering import Lettering
from eatgrow.ui.kit.motion import Curve, Motion, Tween
from eatgrow.ui.kit.theme import TextStyle

BLEED = 12  # room around the box for a shadow and the spring back
PRESSED_ZOOM = 0.93


def zoom_about(painter: QPainter, centre: QPointF, zoom: float) -> None:
    painter.translate(centre)
    painter.scale(zoom, zoom)
    painter.translate(-centre)


class _Face(QPushButton):
    def __init__(self, owner: "Button") -> None:
        super().__init__()
        self._owner = owner
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def hitButton(self, pos: QPoint) -> bool:
        return self._owner.shape().contains(QPointF(pos))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._owner.paint_face(painter)


class Button(Control):
    """Reacts inside its rounded shape only, on release, and squashes while it is held."""

    clicked = Signal()

    def __init__(self, parent: QGraphicsItem | None, motion: Motion, text: str, box: QRectF):
        super().__init__(parent)
        self.motion = motion
        self.hovered = False
        self.face_box = QRectF()  # where the button is drawn, in its own coordinates
        self._zoom = 1.0
        self._squash = Tween(motion, self, "zoom")
        self.face = _Face(self)
        self.face.clicked.connect(self.clicked)
        self.face.pressed.connect(self._squash_down)
        self.face.released.connect(self._spring_back)
        self.setWidget(self.face)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.text = ""
        self.set_text(text)
        self.set_box(box)

    def _get_zoom(self) -> float:
        return self._zoom

    def _set_zoom(self, zoom: float) -> None:
        self._zoom = zoom
        self.update()

    # Only the picture squashes: a shrinking shape would lose clicks near its edge.
    zoom = Property(float, _get_zoom, _set_zoom)

    @property
    def box(self) -> QRectF:
        return self.mapRectToParent(self.face_box)

    def set_box(self, box: QRectF) -> None:
        self.face_box = QRectF(QPointF(BLEED, BLEED), box.size())
        self.face.resize(box.size().grownBy(QMarginsF(BLEED, BLEED, BLEED, BLEED)).toSize())
        self.setPos(box.topLeft() - self.face_box.topLeft())
        self.update()

    def set_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.face.setAccessibleName(text)
            self.update()

    def press(self) -> None:
        self._set_zoom(PRESSED_ZOOM)
        self.face.click()

    def shape(self) -> QPainterPath:
        return rounded(self.face_box, min(self.face_box.height(), self.face_box.width()) / 2)

    def hoverEnterEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        self.hovered = True
        self.update()

    def hoverLeaveEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        self.hovered = False
        self.update()

    def paint_face(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self._pixel_scale = art.pixel_scale(self, painter)
        zoom_about(painter, self.face_box.center(), self._zoom)
        self.draw(painter, self.face_box)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def draw_art(self, painter: QPainter, name: str, box: QRectF) -> None:
        """Art that lightens under the pointer and darkens when pressed."""
        hover_tint = theme.HOVER_TINT if self.hovered else None
        tint = theme.PRESSED_TINT if self.face.isDown() else hover_tint
        art.draw(painter, name, box, self._pixel_scale, tint)

    def _squash_down(self) -> None:
        self.motion.sound(Sound.BUTTON)
        self._squash.run(PRESSED_ZOOM, 0.06)

    def _spring_back(self) -> None:
        self._squash.run(1, 0.25, Curve.OutBack)


class EllipseButton(Button):
    """The menu's red button."""

    RIM = 3

    def __init__(
        self, parent: QGraphicsItem, motion: Motion, text: str, box: QRectF, style: TextStyle
    ) -> None:
        super().__init__(parent, motion, text, box)
        self.text_style = style

    def shape(self) -> QPainterPath:
        path = QPainterPath()
        path.addEllipse(self.face_box)
        return path

    def draw(self, painter: QPainter, box: QRectF) -> None:
        inset = self.RIM / 2
        painter.setPen(QPen(QColor(theme.BUTTON_RIM), self.RIM))
        painter.setBrush(QColor(theme.BUTTON_HOVER if self.hovered else theme.BUTTON))
        painter.drawEllipse(box.adjusted(inset, inset, -inset, -inset))
        height = box.height()
        gloss = centred(
            box.center().x(), box.top() + height * 0.23, box.width() * 0.62, height * 0.3
        )
        fade = QLinearGradient(gloss.topLeft(), gloss.bottomLeft())
        fade.setColorAt(0, QColor(theme.GLOSS))
        fade.setColorAt(1, Qt.GlobalColor.transparent)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fade)
        painter.drawEllipse(gloss)
        Lettering(self.text, self.text_style, box).draw(painter)


class PillButton(Button):
    """The popups' glossy button: green, blue, orange or wood."""

    ART_HEIGHT = 95 / 87  # the art's shadow lies below the button

    def __init__(self, parent: QGraphicsItem, motion: Motion, text: str, box: QRectF, color: str):
        super().__init__(parent, motion, text, box)
        self.color = color

    def set_color(self, color: str) -> None:
        if color != self.color:
            self.color = color
            self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        height = box.height()
        with_shadow = QRectF(box.left(), box.top(), box.width(), height * self.ART_HEIGHT)
        self.draw_art(painter, f"pill_{self.color}", with_shadow)
        shadow = theme.PILL_SHADOWS[self.color]
        style = TextStyle(round(height * 0.43), outline=shadow, drop=height / 40)
        inside = box.adjusted(height * 0.3, 0, -height * 0.3, -height * 0.08)
        Lettering(self.text, style, inside).draw(painter)


class ArtButton(Button):
    """A round button that is all picture. Its text is its accessible name."""

    def __init__(self, parent: QGraphicsItem, motion: Motion, text: str, box: QRectF, name: str):
        super().__init__(parent, motion, text, box)
        self.name = name

    def draw(self, painter: QPainter, box: QRectF) -> None:
        self.draw_art(painter, self.name, box)
