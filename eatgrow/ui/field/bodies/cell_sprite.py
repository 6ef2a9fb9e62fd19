"""A cell as plain copies of pictures: a body of its own, and eyes and a mouth that all share.

Qt paints these with no call into Python. The body is drawn again only when its size or its shape
has drifted by about a pixel, so a rival that swims in a straight line costs almost nothing.
"""

import math
from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem
from shiboken6 import delete

from eatgrow.ui.field.bodies import cells, faces
from eatgrow.ui.field.bodies.cell_figure import CellFigure
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.bodies.jelly import Matrix
from eatgrow.ui.render.sprites import Draw, SpriteCache, SpriteItem, sprite_of

MAX_MISFIT = 1.8  # pixels between a body's true outline and its picture's
FACE_SIZES = 7  # for each doubling


class FacePart(QGraphicsPixmapItem):
    """It is placed in whole pixels of the body's picture, so that the two never jitter apart."""

    def __init__(self, body: QGraphicsItem) -> None:
        super().__init__(body)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.key: Hashable = None
        self.corner = 0j


class CellSprite(SpriteItem):
    def __init__(
        self, parent: QGraphicsItem, look: cells.CellPainter, sprites: SpriteCache
    ) -> None:
        super().__init__(parent)
        self._look, self._sprites = look, sprites
        self._key: Hashable = None
        self._shape: list[float] = []  # the matrix of its picture, in pixels
        self._parts: tuple[FacePart, FacePart] | None = None

    def show_whole(self, pixels: float, pixel_ratio: float) -> None:
        """Shows a tiny cell, whose face is part of a sprite that all who look like it share."""
        look = self._look
        half = max(1, round(cells.ADORNED_REACH * pixels))
        if (key := (look.body_key, half, pixel_ratio)) == self._key:
            return
        self._key = key
        look.expression, look.gape, look.time = None, 0, 1
        sprite = self._sprites.get(look.body_key, half, cells.ADORNED_REACH, self._draw_whole)
        self.show_sprite(sprite, pixel_ratio)
        for part in self._parts or ():
            delete(part)
        self._parts = None

    def show_figure(
        self, figure: CellFigure, matrix: Matrix, pixel_ratio: float, passing: bool
    ) -> None:
        """A `passing` look, such as a ripple, is drawn now and again next time."""
        look, pixels = self._look, figure.pixels
        shape, key = [UNIT * pixels * each for each in matrix], (look.body_key, pixel_ratio)
        if passing or key != self._key or math.dist(shape, self._shape) > MAX_MISFIT:
            self._key, self._shape = None if passing else key, shape
            across, skew_y, skew_x, down, x, y = map(abs, matrix)
            stretch = max(math.hypot(across, skew_x) + x, math.hypot(down, skew_y) + y)
            half = math.ceil(look.reach * pixels * stretch)
            self.show_sprite(sprite_of(half, pixels, partial(_draw_body, figure)), pixel_ratio)
        self._parts = mouth, eyes = self._parts or (FacePart(self), FacePart(self))
        size = math.exp2(round(FACE_SIZES * math.log2(pixels)) / FACE_SIZES)
        gaze, expression = figure.gaze, look.shown_expression
        lips = expression, faces.stepped_gape(look.gape), look.fanged
        if mouth.key != (lips, size):
            self._dress(mouth, lips, size, faces.MOUTH_BOX, lambda on: faces.draw_mouth(on, *lips))
        stare = expression, faces.stepped_gaze(gaze), look.blinking
        if eyes.key != (stare, size):
            self._dress(eyes, stare, size, faces.EYES_BOX, lambda on: faces.draw_eyes(on, *stare))
        if look.picture:
            mouth.setVisible(look.has_mouth)
            eyes.setVisible(look.has_eyes)
        across, skew_y, skew_x, down, x, y = self._shape
        for part, place in (
            (mouth, faces.mouth_place(gaze, look.gape)),
            (eyes, look.eyes_place(gaze)),
        ):
            u, v = place.real / UNIT, place.imag / UNIT
            left, top = across * u + skew_x * v + x, skew_y * u + down * v + y
            part.setPos(round(left + part.corner.real), round(top + part.corner.imag))

    def _dress(self, part: FacePart, key: Hashable, size: float, box: QRectF, draw: Draw) -> None:
        part.key, part.corner = (key, size), complex(box.left(), box.top()) * size
        part.setPixmap(self._sprites.part(key, box, size, draw))

    def _draw_whole(self, painter: QPainter) -> None:
        self._look.draw_body(painter)
        self._look.draw_face(painter)


def _draw_body(figure: CellFigure, painter: QPainter) -> None:
    painter.setTransform(figure.transform(), combine=True)
    figure.draw_body(painter)
