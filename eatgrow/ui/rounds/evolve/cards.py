"""A card that offers a mutation, a rank or a fusion, and shows what it would change."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap, QPolygonF, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import Identity
from eatgrow.rules.evolve.genome import (
    MAX_MUTATIONS,
    Change,
    Ranks,
    build_with,
    change_of,
    in_slots,
)
from eatgrow.ui.field.bodies.cells import look_of
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.fitted_text import LEFT, RIGHT, draw_text, wrapped_evenly
from eatgrow.ui.render.items import centred, rounded
from eatgrow.ui.render.sprites import picture_of
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.evolve.scenes import draw_rays, draw_scene
from eatgrow.ui.rounds.popups import ALERT
from eatgrow.ui.text import card_text
from eatgrow.ui.text.card_text import FigureText, Line, Voice
from eatgrow.ui.text.mutation_text import ButtonNames, mutation_name
from eatgrow.ui.widgets.buttons import Button
from eatgrow.ui.widgets.rows import draw_tile


class Colors(NamedTuple):
    strong: str
    pale: str


COLORS = {
    Change.NEW: Colors("#12903a", "#a4e59a"),
    Change.RANK: Colors("#1c66d8", "#a6d4fa"),
    Change.TRICK: Colors("#b87400", "#ffd95a"),
    Change.FUSION: Colors("#7a35e0", "#b98cf7"),
    Change.SWAP: Colors("#d2431a", "#ffb894"),
}
FUSING = "#6320c4"
VOICES = {
    Voice.GIFT: TextStyle(22, theme.INK, tracking=0),
    Voice.REMINDER: TextStyle(19, theme.SOFT_INK, tracking=0),
    Voice.NEWS: TextStyle(22, theme.CHOSEN, tracking=0),
    Voice.AHEAD: TextStyle(17, theme.SOFT_INK, tracking=0),
    Voice.FUSING: TextStyle(18, FUSING, tracking=0),
    Voice.PRICE: TextStyle(18, ALERT.color, tracking=0),
}
NAME, TAG = TextStyle(34, theme.INK), TextStyle(21, drop=1.5, tracking=0)
FIGURE = TextStyle(19, theme.INK, tracking=0)
SLOTS = TextStyle(17, theme.SOFT_INK, tracking=0)
MARGIN, LINE_SPACING, PARAGRAPH_GAP, FIGURE_HEIGHT = 10, 1.16, 7, 30
TAG_HEIGHT, FOOTER, RAYS = 30, 24, "#70ffffff"
PICTURE_HEIGHT, PICTURE_WIDTH = 0.44, 0.33  # as shares of a tall card, and of a wide one
TEXT_SCALES = (1.1, 1, 0.92, 0.85, 0.78, 0.7, 0.62)


def draw_slots(painter: QPainter, box: QRectF, used: int, before: int, color: str) -> None:
    """Draws a pip for each slot, of which those that are being filled or freed stand out."""
    pitch = box.width() / MAX_MUTATIONS
    radius = min(0.4 * pitch, 0.4 * box.height())
    for index in range(MAX_MUTATIONS):
        changes = min(used, before) <= index < max(used, before)
        ink = QColor(color if changes else theme.SOFT_INK)
        painter.setPen(QPen(ink, radius * (0.36 if changes else 0.2)))
        painter.setBrush(ink if index < used else QColor(theme.WHITE))
        centre = QPointF(box.left() + (index + 0.5) * pitch, box.center().y())
        painter.drawEllipse(centre, radius, radius)


class MutationCard(Button):
    """It fits any box. One that is much wider than tall has its picture beside its words."""

    corner = 26

    def __init__(
        self,
        parent: QGraphicsItem,
        palette: Palette,
        player: Identity,
        build: Ranks,
        key: str,
        box: QRectF,
        buttons: ButtonNames,
    ) -> None:
        after = build_with(build, key)
        super().__init__(parent, key, mutation_name(key, after[key]), box)
        self.change = change_of(build, key)
        self._key, self._colors = key, COLORS[self.change]
        self._slots = len(in_slots(after)), len(in_slots(build))
        self._parts: list[Line | FigureText] = [
            *card_text.gifts_of(build, key, buttons),
            *card_text.figures_of(key, after[key], build.get(key)),
            *card_text.terms_of(build, key),
        ]
        self._slots_text = f"{self._slots[0]} of {MAX_MUTATIONS} slots"
        said = (each.text if isinstance(each, Line) else str(each) for each in self._parts)
        self.show_value(". ".join((card_text.TAGS[self.change], *said, self._slots_text)))
        self._look = look_of(player, palette, named=False)
        self._look.mutations = tuple(after)
        self._look.faded = tuple(each for each in after if each != key)
        self._picture, self._drawn = QPixmap(), ChangeDetector()

    def prepare(self, scale: float) -> Job:
        """The picture is the slow half. It is kept, as a hover draws the card again."""
        box = _layout(self.face_box)[0]
        if self._drawn.changed(box, round(scale, 3)):
            size, draw = (box.size() * scale).toSize(), partial(self._draw_picture, box=box)
            self._picture = picture_of(box, size, (scale, scale), draw)
            yield 0

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_tile(self, painter)
        if self.change is Change.FUSION:
            rim = rounded(box.adjusted(2, 2, -2, -2), self.corner - 2)
            painter.strokePath(rim, QPen(QColor(self._colors.strong), 6))
        picture, words, footer = _layout(box)
        for _ in self.prepare(painter.deviceTransform().m11()):
            pass
        art.copy(painter, self._picture, picture)
        name = QRectF(words.left(), words.top(), words.width(), min(42, 0.19 * words.height()))
        style = replace(NAME, size=min(NAME.size, round(0.82 * name.height())))
        draw_text(painter, self.text, style, name)
        self._draw_parts(painter, words.adjusted(0, name.height(), 0, 0))
        half = footer.width() / 2
        draw_text(painter, self._slots_text, SLOTS, footer.adjusted(4, 0, -half - 2, 0), LEFT)
        draw_slots(painter, footer.adjusted(half, 0, -4, 0), *self._slots, self._colors.strong)

    def _draw_picture(self, painter: QPainter, box: QRectF) -> None:
        """Draws the scene in a frame of the card's colour, whose broad top holds the tag."""
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        strong, corner = QColor(self._colors.strong), self.corner - 8
        painter.fillPath(rounded(box, corner), strong)
        tag = QRectF(box.left(), box.top(), box.width(), TAG_HEIGHT)
        style = replace(TAG, outline=strong.darker(170).name())
        draw_text(painter, card_text.TAGS[self.change], style, tag.adjusted(10, 2, -10, -2))
        scene = box.adjusted(3, TAG_HEIGHT, -3, -3)
        window, heart = rounded(scene, corner - 3), scene.center() - QPointF(0.12 * box.width(), 0)
        light = QRadialGradient(heart, 0.7 * max(scene.width(), scene.height()))
        light.setStops([(0.2, QColor(theme.WHITE)), (1, QColor(self._colors.pale))])
        painter.fillPath(window, light)
        if self.change in (Change.FUSION, Change.TRICK):
            painter.save()
            painter.setClipPath(window, Qt.ClipOperation.IntersectClip)
            painter.translate(heart)
            draw_rays(painter, 0.7 * math.hypot(scene.width(), scene.height()), RAYS)
            painter.restore()
        draw_scene(painter, scene, self._look, self._key)

    def _draw_parts(self, painter: QPainter, box: QRectF) -> None:
        """Draws the words and figures as large as will fit."""
        for scale in TEXT_SCALES:
            rows = _rows_of(self._parts, box.width() / scale)
            if scale * sum(height for _, height in rows) <= box.height():
                break
        painter.save()
        painter.translate(box.center().x(), box.top())
        painter.scale(scale, scale)
        top = (box.height() / scale - sum(height for _, height in rows)) / 4
        for part, height in rows:
            row = centred(0, top + height / 2, box.width() / scale, height)
            if isinstance(part, Line):
                draw_text(painter, part.text, VOICES[part.voice], row.adjusted(0, -4, 0, 4))
            elif part:
                self._draw_figure(painter, part, row.adjusted(0, 1.5, 0, -1.5))
            top += height
        painter.restore()

    def _draw_figure(self, painter: QPainter, figure: FigureText, box: QRectF) -> None:
        painter.fillPath(rounded(box, box.height() / 2), QColor(theme.INSET_PANEL))
        row, advance = (
            box.adjusted(12, 0, -12, 0),
            QFontMetricsF(theme.font(FIGURE)).horizontalAdvance,
        )
        draw_text(painter, figure.after, replace(FIGURE, color=theme.CHOSEN), row, RIGHT)
        row.setRight(row.right() - advance(figure.after) - 5)
        if figure.before:
            x, y = row.right(), row.center().y()
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.CHOSEN))
            painter.drawPolygon(
                QPolygonF([QPointF(x, y), QPointF(x - 10, y - 6), QPointF(x - 10, y + 6)])
            )
            row.setRight(x - 16)
            draw_text(painter, figure.before, replace(FIGURE, color=theme.SOFT_INK), row, RIGHT)
            row.setRight(row.right() - advance(figure.before) - 8)
        draw_text(painter, figure.label, FIGURE, row, LEFT)


def _layout(box: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    """Returns the boxes of a card's picture, of its words and of its footer."""
    inside = box.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
    picture, words = QRectF(inside), inside.adjusted(4, 0, -4, 0)
    footer = QRectF(words.left(), words.bottom() - FOOTER, words.width(), FOOTER)
    if box.width() > 1.15 * box.height():
        picture.setSize(QSizeF(PICTURE_WIDTH * box.width(), inside.height() - FOOTER))
        words.setLeft(picture.right() + MARGIN)
        footer = QRectF(picture.left(), footer.top() + 4, picture.width(), FOOTER - 4)
    else:
        picture.setHeight(PICTURE_HEIGHT * box.height())
        words.setTop(picture.bottom() + 6)
        words.setBottom(footer.top())
    return picture, words, footer


def _rows_of(
    parts: Sequence[Line | FigureText], width: float
) -> list[tuple[Line | FigureText | None, float]]:
    """Returns each line, figure and gap, with its height."""
    rows: list[tuple[Line | FigureText | None, float]] = []
    for part in parts:
        if isinstance(part, Line):
            style = VOICES[part.voice]
            lines = wrapped_evenly(part.text, style, width)
            rows += ((Line(line, part.voice), LINE_SPACING * style.size) for line in lines)
        else:
            rows.append((part, FIGURE_HEIGHT))
        rows.append((None, PARAGRAPH_GAP if isinstance(part, Line) else 3))
    return rows
