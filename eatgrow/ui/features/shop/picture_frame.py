"""The window in which a picture is slid and enlarged under a circle."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsSceneMouseEvent

from eatgrow.ui.features.shop.picture_framing import Framing, Photo
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import centred
from eatgrow.ui.widgets.buttons import Button
from eatgrow.ui.widgets.focus import ARROWS, TABS

CIRCLE = 0.82  # of the window's side
STEP = 0.04  # of the diameter, for one press of an arrow
ZOOM_STEP = 0.05
BACKDROP, SHADE = "#3a3450", "#a0241e38"
LETTING_GO = (Qt.Key.Key_Return, Qt.Key.Key_Escape)


class PictureFrame(Button):
    """While it is empty it is a button, which asks for a picture."""

    corner = 22

    def __init__(self, parent: QGraphicsItem, box: QRectF, ground: QColor) -> None:
        """`ground` shows through a transparent picture, as the cell's colour will."""
        super().__init__(parent, "frame", "Picture", box)
        self.photo: Photo | None = None
        self.framing = Framing()
        self.held_by_pad = False  # The pad moves the picture, and not the focus ring.
        self._ground = ground

    def show_photo(self, photo: Photo, framing: Framing) -> None:
        self.photo = photo
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self._set_framing(photo.fitted(framing))

    def slide(self, by: QPointF) -> None:
        """`by` is in diameters."""
        if self.photo:
            self._set_framing(self.photo.moved(self.framing, by))

    def zoom_to(self, zoom: float) -> None:
        if self.photo:
            self._set_framing(self.photo.fitted(self.framing._replace(zoom=zoom)))

    def zoom_by(self, steps: float) -> None:
        self.zoom_to(self.framing.zoom + steps * ZOOM_STEP)

    def press(self) -> None:
        if not self.photo:
            super().press()

    def type_with_pad(self, key: int) -> bool:
        if not self.photo or not (self.held_by_pad or key == Qt.Key.Key_Return):
            return False
        if key in LETTING_GO:
            self.held_by_pad = not self.held_by_pad
            self.context.click()
            self.update()
        elif key in TABS:
            self.zoom_by(TABS[Qt.Key(key)])
        else:
            self.slide(QPointF(*ARROWS[Qt.Key(key)]) * STEP)
        return True

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if self.photo:
            self.scene().clearFocus()  # The slider must not keep the arrows.
        else:
            super().mousePressEvent(event)

    mouseDoubleClickEvent = mousePressEvent

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if self.photo:
            self.slide((event.pos() - event.lastPos()) / (CIRCLE * self.face_box.width()))
        else:
            super().mouseMoveEvent(event)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        diameter, ring = CIRCLE * box.width(), QPainterPath()
        ring.addEllipse(box.center(), diameter / 2, diameter / 2)
        if self.photo:
            self._draw_photo(painter, self.photo, ring)
        else:
            self._draw_invitation(painter, ring)

    def _draw_photo(self, painter: QPainter, photo: Photo, ring: QPainterPath) -> None:
        outline = self.shape()
        painter.fillPath(outline, QColor(BACKDROP))
        painter.fillPath(ring, self._ground)
        painter.save()
        painter.setClipPath(outline)
        photo.draw(painter, self.framing, self.face_box, ring.boundingRect().width())
        painter.restore()
        around = QPainterPath(outline)
        around.addPath(ring)
        painter.fillPath(around, QColor(SHADE))
        color, width = (theme.FOCUS, 8) if self.held_by_pad else (theme.WHITE, 4)
        painter.strokePath(ring, QPen(QColor(color), width))
        painter.strokePath(outline, QPen(QColor(theme.TILE_RIM), 4))

    def _draw_invitation(self, painter: QPainter, ring: QPainterPath) -> None:
        painter.fillPath(self.shape(), QColor(theme.WHITE if self.hovered else theme.TILE))
        painter.strokePath(self.shape(), QPen(QColor(theme.TILE_RIM), 3))
        dashes = QPen(QColor(theme.TILE_RIM), 6, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap)
        painter.strokePath(ring, dashes)
        x, y = self.face_box.center().x(), self.face_box.center().y()
        self.draw_art(painter, "add_picture", centred(x, y - 36, 170, 170))
        draw_text(painter, "Drop a PNG or JPEG", theme.POPUP_NOTE, centred(x, y + 72, 280, 36))

    def _set_framing(self, framing: Framing) -> None:
        self.framing = framing
        self.update()
