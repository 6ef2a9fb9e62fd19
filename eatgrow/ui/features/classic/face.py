"""The eyes and the mouth of Classic's plain circle, which leave its middle to the word ME."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from eatgrow.ui.field.bodies import faces
from eatgrow.ui.field.bodies.cells import UNIT, CellPainter
from eatgrow.ui.render.sprites import Draw, SpriteCache, stretched_scale

SIZE = 0.78  # of a cell's face
KEPT_PIXELS = 80_000
EYES_HEIGHT, MOUTH_DEPTH = 48, 52


class Feature(QGraphicsPixmapItem):
    def __init__(self, parent: QGraphicsItem, box: QRectF, height: float) -> None:
        super().__init__(parent)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.shown: Hashable = None
        self._box, self._height = box, height
        self._sprites = SpriteCache(KEPT_PIXELS)

    def show_look(self, look: Hashable, radius: float, pixels: float, draw: Draw) -> None:
        """`pixels` is how many of them make a unit of the field."""
        if (look, radius, pixels) == self.shown:
            return
        self.shown, size = (look, radius, pixels), SIZE * radius / UNIT
        sharpness = stretched_scale(size * pixels)
        self.setPixmap(sprite := self._sprites.part(look, self._box, sharpness, draw))
        self.setOffset(self._box.topLeft() * sharpness)
        self.setScale(size * self._box.width() / sprite.width())
        self.setY(self._height * radius / UNIT)


class PlainFace:
    def __init__(self, circle: QGraphicsItem) -> None:
        self._eyes = Feature(circle, faces.EYES_BOX, -EYES_HEIGHT)
        self._mouth = Feature(circle, faces.MOUTH_BOX, MOUTH_DEPTH)

    def show(self, look: CellPainter, gaze: complex, radius: float, pixels: float) -> None:
        eyes = look.shown_expression, faces.stepped_gaze(gaze), look.blinking
        self._eyes.show_look(eyes, radius, pixels, lambda on: faces.draw_eyes(on, *eyes))
        mouth = look.shown_expression, faces.stepped_gape(look.gape), False
        self._mouth.show_look(mouth, radius, pixels, lambda on: faces.draw_mouth(on, *mouth))
