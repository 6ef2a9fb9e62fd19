"""The pictures of calls: a ribbon, a round badge for a count, and a small tag beside a cell."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPixmap, QPixmapCache, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from eatgrow.ui.hud.calls import Call, Rank
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.fitted_text import FittedText
from eatgrow.ui.render.items import centred, rounded
from eatgrow.ui.render.sprites import SHARP, SMOOTH, picture_of
from eatgrow.ui.render.theme import TextStyle

HEADLINE = TextStyle(36, outline_width=2.5, drop=2.5, tracking=0)
CLOSING = TextStyle(52, outline_width=3.5, drop=3.5, tracking=0)
DETAIL = TextStyle(19, "#fff3c9", drop=1.5, tracking=0)
COUNT = TextStyle(58, outline_width=3, drop=3)
TAG = TextStyle(23, drop=2, tracking=0)
WIDEST_TEXT = 440
TAIL, SHADOW_DROP = 34, 4


class Plate:
    """A glossy plate with round ends, which holds a call's icon and words."""

    overhang = 0  # how far it reaches beyond the plate at each end

    def __init__(self, call: Call, style: TextStyle, height: float, padding: float) -> None:
        self._call, self._color = call, QColor(call.tone.value)
        self._dark = self._color.darker(260)
        side = 1.2 * style.size if call.icon else 0
        shift = 0.6 * side  # The words move over for the icon.
        detail = replace(DETAIL, size=round(DETAIL.size * style.size / HEADLINE.size))
        above = -0.15 * height if call.detail else -1
        lines = [(call.text, style, above), (call.detail, detail, 0.275 * height)]
        self._lines = [
            FittedText(
                text, replace(each, outline=self._dark.name()), centred(shift, y, WIDEST_TEXT, 80)
            )
            for text, each, y in lines
            if text
        ]
        words = max(line.ink.width() for line in self._lines)
        self._icon = centred(-words / 2 - 0.1 * side, -1, side, side)
        self._plate = centred(0, 0, max(height, words + 2 * (shift + padding)), height)
        margin = SHADOW_DROP + 3
        self.box = self._plate.adjusted(-self.overhang - 3, -margin, self.overhang + 3, margin)

    def draw(self, painter: QPainter) -> None:
        self.draw_plate(painter, self._plate.height() / 2)
        if self._call.icon:
            draw_icon(painter, self._call.icon, self._icon)
        for line in self._lines:
            line.draw(painter)

    def draw_plate(self, painter: QPainter, corner: float) -> None:
        plate = self._plate
        painter.fillPath(rounded(plate.adjusted(-1, 0, 1, SHADOW_DROP + 1), corner), self._dark)
        fill = QLinearGradient(plate.topLeft(), plate.bottomLeft())
        for place, light in ((0, 135), (0.48, 108), (0.5, 98), (1, 88)):
            fill.setColorAt(place, self._color.lighter(light))
        painter.setBrush(fill)
        painter.setPen(QPen(self._dark, 5.5))
        painter.drawRoundedRect(plate, corner, corner)
        painter.strokePath(rounded(plate, corner), QPen(QColor(theme.TILE), 2.5))


class Ribbon(Plate):
    """A plate with a folded tail at each end, like the heading of a popup."""

    overhang = TAIL

    def draw_plate(self, painter: QPainter, corner: float) -> None:
        end, top, foot = self._plate.right(), self._plate.top() + 15, self._plate.bottom() + 4
        tip, middle = end + TAIL, (top + foot) / 2
        tail = ((end - 12, top), (tip, top), (tip - 15, middle), (tip, foot), (end - 12, foot))
        painter.setPen(QPen(self._dark, 3, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(self._color.darker(130))
        for side in (-1, 1):
            painter.drawPolygon(QPolygonF([QPointF(side * x, y) for x, y in tail]))
        super().draw_plate(painter, 12)


class Sticker(QGraphicsPixmapItem):
    """A call that is drawn once, and then only moved and scaled. Its position is its centre."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(SMOOTH)
        self.call: Call | None = None
        self.box = QRectF()
        self._parent = parent
        self.hide()

    def show_call(self, call: Call | None) -> None:
        self.call = call
        self.setVisible(call is not None)
        if call is None:
            return
        face = self.face_for(call)
        self.box = box = face.box
        window = self.scene().views()[0]
        scale = self._parent.deviceTransform(window.viewportTransform()).m11()
        scale *= window.devicePixelRatioF()
        key, picture = f"{type(face).__name__} {call} {scale:.3f}", QPixmap()
        if not QPixmapCache.find(key, picture):
            picture = picture_of(box, (box.size() * scale).toSize(), (scale, scale), face.draw)
            picture.setDevicePixelRatio(scale)
            QPixmapCache.insert(key, picture)
        self.setPixmap(picture)
        self.setOffset(box.topLeft())

    def set_pop(self, scale: float) -> None:
        """At its own size it is not filtered, since OpenGL would blur it between two pixels."""
        self.setScale(scale)
        self.setTransformationMode(SHARP if scale == 1 else SMOOTH)

    def face_for(self, call: Call) -> Plate:
        if call.is_count:
            return Plate(call, COUNT, height=84, padding=0)
        if call.rank is Rank.CLOSING:
            return Ribbon(call, CLOSING, height=112 if call.detail else 82, padding=30)
        return Ribbon(call, HEADLINE, height=80 if call.detail else 58, padding=24)


class Tag(Sticker):
    """A word about one cell."""

    def face_for(self, call: Call) -> Plate:
        return Plate(call, TAG, height=38, padding=15)


def draw_icon(painter: QPainter, name: str, box: QRectF) -> None:
    """Draws a piece of art in its own proportions, as large as fits the box."""
    picture = art.vector(name)
    size = picture.viewBoxF().size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
    picture.render(
        painter, centred(box.center().x(), box.center().y(), size.width(), size.height())
    )
