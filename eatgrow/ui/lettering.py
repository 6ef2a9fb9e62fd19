"""Plain text as outlines: sharp at any scale, and never outside its box."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QTextLayout,
    QTextOption,
    QTransform,
)

from eatgrow.ui.theme import TextStyle, font

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


@lru_cache(maxsize=256)
def text_path(text: str, style: TextStyle) -> QPainterPath:
    """The text around the origin. It is centred by its capitals, so it sits still as it changes."""
    metrics = QFontMetricsF(font(style))
    advance = metrics.horizontalAdvance(text) - style.tracking * style.size
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(-advance / 2, metrics.capHeight() / 2, font(style), text)
    for index in range(path.elementCount() if style.arch else 0):
        point = path.elementAt(index)
        x, y = point.x, point.y
        path.setElementPositionAt(index, x, y + x * x / (2 * style.arch))
    return path


def wrapped(text: str, style: TextStyle, width: float) -> list[str]:
    """The text broken into lines: between words, or anywhere in one that is too long."""
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    lines = []
    for paragraph in text.split("\n"):
        units = paragraph.encode("utf-16-le", "replace")  # Qt counts in these
        layout = QTextLayout(units.decode("utf-16-le"), font(style))
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            part = units[2 * line.textStart() :][: 2 * line.textLength()]
            lines.append(part.decode("utf-16-le").strip())
        layout.endLayout()
    return lines


class Lettering:
    """One line of text, placed in a box and shrunk if it would not fit."""

    def __init__(self, text: str, style: TextStyle, box: QRectF, align: float = CENTRE) -> None:
        self._style = style
        self._path = text_path(text, style)
        rim = style.outline_width
        ink = self._path.boundingRect().adjusted(-rim, -rim, rim, rim + style.drop)
        width = 2 * max(-ink.left(), ink.right(), 1)
        self.scale = min(1, box.width() / width, box.height() / max(ink.height(), 1))
        x = box.left() + (box.width() - width * self.scale) * align + width * self.scale / 2
        y = max(box.center().y(), box.top() - ink.top() * self.scale)
        y = min(y, box.bottom() - ink.bottom() * self.scale)
        self._placement = QTransform(self.scale, 0, 0, self.scale, x, y)
        self.ink = self._placement.mapRect(ink)

    def draw(self, painter: QPainter) -> None:
        style = self._style
        painter.save()
        painter.setTransform(self._placement, combine=True)
        outline = QColor(style.outline)
        pen = QPen(outline, 2 * style.outline_width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        for drop in {0, style.drop}:
            shifted = self._path.translated(QPointF(0, drop))
            if style.outline_width:
                painter.strokePath(shifted, pen)
            if drop:
                painter.fillPath(shifted, outline)
        painter.fillPath(self._path, QColor(style.color))
        painter.restore()
