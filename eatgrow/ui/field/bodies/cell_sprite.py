"""A cell as plain copies of pictures: a body of its own, and eyes and a mouth that all share.

Qt paints these with no call into Python. The body is drawn again only when its size or its shape
has drifted by about a pixel, so a rival that swims in a straight line costs almost nothing.
Through OpenGL it is never drawn again, since the graphics card stretches a round one.
"""

import math
from collections.abc import Hashable, Sequence
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem
from shiboken6 import delete

from eatgrow.ui.field.bodies import cells, faces
from eatgrow.ui.field.bodies.cell_figure import CellFigure
from eatgrow.ui.field.bodies.cell_pictures import CellPictures
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.bodies.jelly import Matrix
from eatgrow.ui.render.kept_picture import Art, picture_under
from eatgrow.ui.render.sprites import SMOOTH, SpriteItem, texture_scale

GROSS_MISFIT = 0.3  # of its radius; such a picture cannot wait for its turn
AREA_SIDE = 2.4  # times its radius, for the cost of a picture
FACE_SIZES = 7  # for each doubling


class FacePart(QGraphicsPixmapItem):
    """It is placed in whole pixels of the body's picture, so that the two never jitter apart."""

    def __init__(self, body: QGraphicsItem, pictures: CellPictures) -> None:
        super().__init__(body)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(SMOOTH)
        self._sprites = pictures.faces
        self._art: Art | None = None
        self._size = 0.0
        self._corner = 0j
        self._at = 0, 0

    def wear(self, art: Art | None, size: float, place: complex, body: Sequence[float]) -> bool:
        """`body` is the matrix of the body's picture. Returns whether anything has changed."""
        if changed := art is not self._art or size != self._size:
            self._art, self._size = art, size
            sprite = self._sprites.part(art.key, art.box, size, art.draw) if art else QPixmap()
            self.setPixmap(sprite)
            middle = complex(art.box.center().x(), art.box.center().y()) * size if art else 0
            self._corner = middle - complex(sprite.width(), sprite.height()) / 2
        across, skew_y, skew_x, down, x, y = body
        u, v, corner = place.real / UNIT, place.imag / UNIT, self._corner
        left, top = across * u + skew_x * v + x, skew_y * u + down * v + y
        if (at := (round(left + corner.real), round(top + corner.imag))) == self._at:
            return changed
        self._at = at
        self.setPos(*at)
        return True


class CellSprite(SpriteItem):
    def __init__(
        self, parent: QGraphicsItem, look: cells.CellPainter, pictures: CellPictures
    ) -> None:
        super().__init__(parent)
        self._look, self._pictures = look, pictures
        self._key: Hashable = None
        self._shape: Sequence[float] = ()  # the matrix that it shows, in pixels
        self._passing = False  # Its picture has a look that soon passes, such as a ripple.
        self._parts: tuple[FacePart, FacePart] | None = None
        self._face_size = 1.0  # pixels to a unit
        self._face_ground: Sequence[float] = ()  # the matrix by which the face is placed

    def forget(self) -> None:
        """Gives its picture up, while something else shows the cell."""
        self._pictures.cancel(self)
        self._key = None

    def show_whole(self, pixels: float, pixel_ratio: float) -> bool:
        """Shows a tiny cell, whose face is part of a sprite that all who look like it share.

        Returns whether that is a change.
        """
        look, reach = self._look, cells.ADORNED_REACH
        half = max(1, round(reach * pixels))
        if (key := (look.body_key, half, pixel_ratio)) == self._key:
            return False
        self.forget()
        self._key = key
        look.expression, look.gape, look.time = None, 0, 1
        sprite = self._pictures.faces.get(look.body_key, half, reach, self._draw_whole)
        self.show_sprite(sprite, pixel_ratio)
        for part in self._parts or ():
            delete(part)
        self._parts = None
        return True

    def show_figure(
        self, figure: CellFigure, matrix: Matrix, pixel_ratio: float, passing: bool
    ) -> bool:
        """Returns whether it changes. A `passing` look, such as a ripple, is drawn each time."""
        radius, pictures = UNIT * figure.pixels, self._pictures
        shape = [radius * each for each in matrix]
        key = pictures.opengl, figure.body.key, pixel_ratio
        misfit = math.dist(shape, self._shape) if key == self._key else math.inf
        self._key = key
        if misfit <= pictures.max_misfit and not (passing or self._passing):
            pictures.cancel(self)
            return self._show_face(figure)
        area = (AREA_SIDE * radius) ** 2
        if pictures.opengl:
            self._stretch(figure, shape, pixel_ratio)
        elif misfit > GROSS_MISFIT * radius:
            pictures.charge(area)
            self._redraw(figure, shape, pixel_ratio, passing)
        else:
            redraw = partial(self._redraw, figure, shape, pixel_ratio, passing)
            pictures.redraw_soon(self, redraw, area)
        return True

    def _redraw(
        self, figure: CellFigure, shape: Sequence[float], pixel_ratio: float, passing: bool
    ) -> None:
        self._pictures.cancel(self)
        self._shape = self._face_ground = shape
        self._passing = passing
        self._face_size = math.exp2(round(FACE_SIZES * math.log2(figure.pixels)) / FACE_SIZES)
        picture, corner = picture_under(_transform(shape), figure.body_box, figure.draw_body)
        self.show_sprite(picture, pixel_ratio, corner=corner)
        self._show_face(figure)

    def _stretch(self, figure: CellFigure, shape: Sequence[float], pixel_ratio: float) -> None:
        """The face lies on the round sprite, and is stretched with it."""
        self._pictures.cancel(self)
        self._shape, self._passing, self._face_size = shape, False, texture_scale(figure.pixels)
        key, box, draw = figure.body
        sprite = self._pictures.bodies.part(key, box, self._face_size, draw)
        across, down = sprite.width() / box.width(), sprite.height() / box.height()
        self._face_ground = UNIT * across, 0, 0, UNIT * down, 0, 0
        stretch = _transform([each / pixel_ratio for each in shape]).scale(1 / across, 1 / down)
        self.stretch_sprite(sprite, QPointF(box.left() * across, box.top() * down), stretch)
        self._show_face(figure)

    def _show_face(self, figure: CellFigure) -> bool:
        look, gaze, size, body = self._look, figure.gaze, self._face_size, self._face_ground
        if not self._parts:
            self._parts = FacePart(self, self._pictures), FacePart(self, self._pictures)
        (mouth, eyes), (lips, stare) = self._parts, look.face(gaze)
        changed = mouth.wear(lips, size, faces.mouth_place(gaze, look.gape), body)
        return eyes.wear(stare, size, look.eyes_place(gaze), body) or changed

    def _draw_whole(self, painter: QPainter) -> None:
        self._look.draw_body(painter)
        self._look.draw_face(painter)


def _transform(shape: Sequence[float]) -> QTransform:
    """Returns the map from a body's units to pixels."""
    across, skew_y, skew_x, down, x, y = shape
    return QTransform(across / UNIT, skew_y / UNIT, skew_x / UNIT, down / UNIT, x, y)
