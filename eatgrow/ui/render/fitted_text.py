"""Plain text, never read as markup: sharp at any scale, and never outside its box."""

from dataclasses import replace
from functools import lru_cache, partial
from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QGlyphRun,
    QPainter,
    QPainterPath,
    QPen,
    QTextLayout,
    QTextOption,
    QTransform,
)

from eatgrow.ui.render.sprites import SpriteCache
from eatgrow.ui.render.theme import TextStyle, font

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
DIGITS = set("0123456789:+")
BITMAP_TABLE = QFont.Tag("CBLC")
PICTURE_TABLES = BITMAP_TABLE, QFont.Tag("COLR"), QFont.Tag("sbix")  # of each system's emoji


@lru_cache(maxsize=256)
def _measure(text: str, style: TextStyle) -> tuple[QPointF, QRectF]:
    """Return where the text starts and the box of its ink, centred on the origin.

    It is centred by its capitals, so that it sits still as it changes.
    """
    metrics = QFontMetricsF(font(style))
    advance = metrics.horizontalAdvance(text) - style.tracking * style.size
    start = QPointF(-advance / 2, metrics.capHeight() / 2)
    return start, metrics.tightBoundingRect(text).translated(start)


def _glyph_runs(text: str, style: TextStyle) -> tuple[list[QGlyphRun], QPointF]:
    """Return a run for each font that the text needs, and the corner that they start from."""
    layout = QTextLayout(text, font(style))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return layout.glyphRuns(), _measure(text, style)[0] - QPointF(0, line.ascent())


@lru_cache(maxsize=256)
def glyph_paths(text: str, style: TextStyle) -> list[QPainterPath]:
    """Return a path for each letter, which Qt draws four times as fast as one for a whole line."""
    runs, corner = _glyph_runs(text, style)
    # addText is avoided: Qt 6.12 stops drawing a bitmap emoji once it is asked for its outline.
    paths = [
        face.pathForGlyph(glyph).translated(corner + place)
        for run in runs
        if (face := run.rawFont()).fontTable(BITMAP_TABLE).isEmpty()
        for glyph, place in zip(run.glyphIndexes(), run.positions(), strict=True)
    ]
    for path in paths:
        path.setFillRule(Qt.FillRule.WindingFill)
        for index in range(path.elementCount() if style.arch else 0):
            point = path.elementAt(index)
            x, y = point.x, point.y
            path.setElementPositionAt(index, x, y + x * x / (2 * style.arch))
    return paths


def text_path(text: str, style: TextStyle) -> QPainterPath:
    whole = QPainterPath()
    whole.setFillRule(Qt.FillRule.WindingFill)
    for path in glyph_paths(text, style):
        whole.addPath(path)
    return whole


def wrapped(text: str, style: TextStyle, width: float) -> list[str]:
    """Break the text into lines: between words, or anywhere in one that is too long."""
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    lines = []
    for paragraph in text.split("\n"):
        units = paragraph.encode("utf-16-le", "replace")  # Qt counts text in UTF-16 units.
        layout = QTextLayout(units.decode("utf-16-le"), font(style))
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            part = units[2 * line.textStart() :][: 2 * line.textLength()]
            lines.append(part.decode("utf-16-le").strip())
        layout.endLayout()
    return lines


def wrapped_evenly(text: str, style: TextStyle, width: float) -> list[str]:
    """Like `wrapped`, but as narrow as so many lines can be, so that the last is not left bare."""
    lines = wrapped(text, style, width)
    while len(lines) > 1 and len(even := wrapped(text, style, width := 0.94 * width)) == len(lines):
        if " ".join(even) != text:  # It has had to break a word.
            break
        lines = even
    return lines


class FittedText:
    """One line of text, placed in a box and shrunk if it would not fit."""

    def __init__(self, text: str, style: TextStyle, box: QRectF, align: float = CENTRE) -> None:
        self._text = text
        self._style = style
        # Qt's own glyphs are several times faster than a path, but cannot be outlined or bent.
        self._paths = glyph_paths(text, style) if style.outline_width or style.arch else None
        self._start, ink = _measure(text, style)
        # Colour emoji are pictures, of which a path holds nothing.
        self._may_have_pictures = not text.isascii()
        if self._paths is not None:
            outlines = text_path(text, style).boundingRect()
            ink = outlines | ink if self._may_have_pictures else outlines
        rim = style.outline_width
        ink = ink.adjusted(-rim, -rim, rim, rim + style.drop)
        width = 2 * max(-ink.left(), ink.right(), 1)
        self.scale = min(1, box.width() / width, box.height() / max(ink.height(), 1))
        x = box.left() + (box.width() - width * self.scale) * align + width * self.scale / 2
        y = max(box.center().y(), box.top() - ink.top() * self.scale)
        y = min(y, box.bottom() - ink.bottom() * self.scale)
        self._placement = QTransform(self.scale, 0, 0, self.scale, x, y)
        self.ink = self._placement.mapRect(ink)

    def draw(self, painter: QPainter) -> None:
        painter.save()
        painter.setTransform(self._placement, combine=True)
        if self._paths is None:
            self._draw_glyphs(painter)
        else:
            self._draw_paths(painter, self._paths)
        painter.restore()

    def _draw_glyphs(self, painter: QPainter) -> None:
        style = self._style
        painter.setFont(font(style))
        if style.drop:
            painter.setPen(QColor(style.outline))
            painter.drawText(self._start + QPointF(0, style.drop), self._text)
        painter.setPen(QColor(style.color))
        painter.drawText(self._start, self._text)

    def _draw_paths(self, painter: QPainter, paths: list[QPainterPath]) -> None:
        style = self._style
        if self._text and not style.arch and set(self._text) <= DIGITS:
            self._stamp_outlines(painter)
        else:
            _draw_outline(paths, style, painter)
        if self._may_have_pictures and not style.arch:
            self._draw_glyphs(painter)
            return
        color = QColor(style.color)
        for path in paths:
            painter.fillPath(path, color)
        if self._may_have_pictures:
            self._draw_arched_pictures(painter)

    def _draw_arched_pictures(self, painter: QPainter) -> None:
        """A picture cannot be bent, so each is only moved down to the arch."""
        runs, corner = _glyph_runs(self._text, self._style)
        for run in runs:
            face = run.rawFont()
            if any(not face.fontTable(table).isEmpty() for table in PICTURE_TABLES):
                middle = corner.x() + self._style.size / 2
                drops = ((middle + at.x()) ** 2 / (2 * self._style.arch) for at in run.positions())
                places = zip(run.positions(), drops, strict=True)
                run.setPositions([place + QPointF(0, drop) for place, drop in places])
                painter.drawGlyphRun(corner, run)

    def _stamp_outlines(self, painter: QPainter) -> None:
        """Outlines are slow and clocks change each second, so each digit's is drawn only once."""
        style = replace(self._style, color="")  # An outline is the same under any colour.
        advance = QFontMetricsF(font(style)).horizontalAdvance
        for index, digit in enumerate(self._text):
            before = advance(self._text[: index + 1]) - advance(digit)
            draw = partial(_draw_outline, glyph_paths(digit, style), style)
            painter.save()
            painter.translate(self._start.x() + before - _measure(digit, style)[0].x(), 0)
            _outlines().stamp(painter, (digit, style), style.size * 0.7, draw)
            painter.restore()


def draw_text(
    painter: QPainter, text: str, style: TextStyle, box: QRectF, align: float = CENTRE
) -> None:
    FittedText(text, style, box, align).draw(painter)


@lru_cache(maxsize=1)
def _outlines() -> SpriteCache:
    return SpriteCache()


def _draw_outline(paths: list[QPainterPath], style: TextStyle, painter: QPainter) -> None:
    outline = QColor(style.outline)
    pen = QPen(outline, 2 * style.outline_width, j=Qt.PenJoinStyle.RoundJoin)
    for drop, path in product({0, style.drop}, paths):
        shifted = path.translated(QPointF(0, drop))
        if style.outline_width:
            painter.strokePath(shifted, pen)
        if drop:
            painter.fillPath(shifted, outline)
