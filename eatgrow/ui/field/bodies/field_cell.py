"""A cell on the field, put together from sprites that all cells share.

A tiny one is a single sprite. Any other has a body, eyes and a mouth, which one transform
stretches together. The body is a sprite too, unless it is large, dented or the viewer's own.
"""

import math
from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from eatgrow.rules.economy.shop import PLAIN
from eatgrow.ui.field.bodies import cells, faces
from eatgrow.ui.field.bodies.cells import UNIT, CellPainter
from eatgrow.ui.field.bodies.jelly import Jelly
from eatgrow.ui.field.bodies.moods import Mood
from eatgrow.ui.field.camera import ScreenScale
from eatgrow.ui.render.items import PaintedItem, centred
from eatgrow.ui.render.parts import Part, part_scale, part_sprite
from eatgrow.ui.render.sprites import SpriteCache, SpriteItem

TINY = 14  # interface units of radius, below which a face's movement cannot be seen
LARGE = 90  # interface units of radius, above which filling a shape is faster than a sprite
SMALLEST_NAMED = 19
NAME_SIZES = ((130, 26), (60, 21), (0, 16))  # the size of the letters, from each radius upwards
SMALLEST_SIGN, LARGEST_SIGN = 0.4, 1.3  # interface units to one of the sign's own
GROWTH_RATE = 13  # how quickly the shown size follows the true one, per second
NO_CONTENTS = QGraphicsItem.GraphicsItemFlag.ItemHasNoContents


def smooth_path(points: list[complex]) -> QPainterPath:
    """Returns a closed curve that rounds off the corners of an outline."""
    last = points[-1] * UNIT
    start = (last + points[-2] * UNIT) / 2
    path = QPainterPath(QPointF(start.real, start.imag))
    for point in points:
        corner, last = last, point * UNIT
        path.quadTo(corner.real, corner.imag, (corner + last).real / 2, (corner + last).imag / 2)
    return path


class SoftBody(PaintedItem):
    """A body that is drawn afresh in each frame, in whatever shape its jelly has."""

    def __init__(self, parent: QGraphicsItem, look: CellPainter, sprites: SpriteCache) -> None:
        side = 2 * cells.ADORNED_REACH
        super().__init__(parent, centred(0, 0, side, side), cached=False)
        self.outline = cells.circle()
        self.flash = 0.0  # how white a blow has made it
        self.sharpness = 1.0  # the pixels to a unit of its sprites
        self._look, self._sprites = look, sprites

    def draw(self, painter: QPainter) -> None:
        look = self._look
        look.draw_glow(painter)
        if look.mutations:
            self._copy(painter, "limbs", self.box)
        look.draw_flesh(painter, self.outline)
        if look.mutations or look.skin != PLAIN or look.team is not None:
            self._copy(painter, "costume", self.box if look.mutations else cells.SKIN_BOX)
        if self.flash:
            painter.fillPath(self.outline, QColor.fromRgbF(1, 1, 1, self.flash))

    def _copy(self, painter: QPainter, layer: str, box: QRectF) -> None:
        look = self._look
        draw = look.draw_limbs if layer == "limbs" else look.draw_costume
        sprite = part_sprite(self._sprites, (layer, look.costume_key), box, self.sharpness, draw)
        painter.drawPixmap(box, sprite, QRectF(sprite.rect()))


class FieldCell(QGraphicsRectItem):
    def __init__(
        self, parent: QGraphicsItem, look: CellPainter, sprites: SpriteCache, still: bool
    ) -> None:
        """A `still` cell keeps its shape, for a player who wants less motion."""
        super().__init__(parent)
        self.setFlag(NO_CONTENTS)
        self.look, self.mood, self.jelly = look, Mood(), Jelly(look.time)
        self.place = 0j
        self.radius = 0.0  # as it is shown
        self.tiny = True
        self.own = False
        self.stale_for = math.inf  # seconds since its look was brought up to date
        self._sprites, self._still = sprites, still
        self._dot = SpriteItem(self)
        self._dot_key: Hashable = None
        self.parts: CellParts | None = None  # Most cells of a huge arena never need any.
        self._name: SpriteItem | None = None
        self._sign: Part | None = None

    @property
    def mouth(self) -> complex:
        """Where its mouth is in the world."""
        return self.place + faces.mouth_place(self.mood.gaze, self.look.gape) * self.radius / UNIT

    def grow(self, radius: float, seconds: float) -> None:
        """A cell that is still swallowing keeps its size until the gulp."""
        if radius == self.radius or (self.mood.biting and radius > self.radius):
            return
        left = (self.radius - radius) * math.exp(-GROWTH_RATE * seconds) if self.radius else 0
        self.radius = radius + left if abs(left) > 0.02 else radius
        self.setScale(self.radius / UNIT)
        self.setZValue(-radius)  # Prey lies over whatever is about to eat it, so the bite shows.

    def animate(self, seconds: float, pace: complex, on_screen: ScreenScale) -> None:
        """Moves the body and the face on. A tiny cell has no need of it."""
        assert self.parts
        look, jelly = self.look, self.jelly
        self.mood.tick(seconds, look, jelly)
        if self._still:
            jelly.ripples.clear()
        else:
            jelly.tick(seconds, pace)
            across, skew_y, skew_x, down, x, y = jelly.matrix()
            self.parts.setTransform(QTransform(across, skew_y, skew_x, down, x * UNIT, y * UNIT))
        shaped = not self._still and (self.own or jelly.is_dented)
        sharpness = part_scale(self.radius * on_screen.pixels / UNIT)
        if shaped or self.mood.flash or self.radius * on_screen.units > LARGE:
            outline = smooth_path(jelly.outline(tail=self.own)) if shaped else cells.circle()
            self.parts.show_soft_body(outline, self.mood.flash, sharpness)
        else:
            self.parts.show_kept_body(sharpness)
        self.parts.show_face(self.mood.gaze, sharpness)

    def dress(self, on_screen: ScreenScale, named: bool) -> None:
        """Suits the cell to its size on screen, and shows its name and its sign."""
        size = self.radius * on_screen.units
        if self.tiny != (size < TINY):
            self.tiny = size < TINY
            self.parts = self.parts or CellParts(self, self.look, self._sprites)
            self.parts.setVisible(not self.tiny)
            self._dot.setVisible(self.tiny)
        if self.tiny:
            self._show_dot(on_screen)
        self._show_name(on_screen, named and size >= SMALLEST_NAMED)
        self._show_sign(on_screen)

    def _show_dot(self, on_screen: ScreenScale) -> None:
        look = self.look
        half = max(1, round(cells.ADORNED_REACH * self.radius * on_screen.pixels / UNIT))
        if (key := (look.body_key, half, on_screen.pixel_ratio)) != self._dot_key:
            self._dot_key = key
            self.mood = Mood()
            look.expression, look.gape, look.time = None, 0, 1
            sprite = self._sprites.get(look.body_key, half, cells.ADORNED_REACH, self._draw_dot)
            self._dot.show_sprite(sprite, on_screen.pixel_ratio)

    def _draw_dot(self, painter: QPainter) -> None:
        self.look.draw_body(painter)
        self.look.draw_face(painter)

    def _show_name(self, on_screen: ScreenScale, wanted: bool) -> None:
        if not (wanted and self.look.name):
            if self._name:
                self._name.hide()
            return
        size = self.radius * on_screen.units
        letters = next(letters for least, letters in NAME_SIZES if size >= least)
        width = cells.NAME_BOX.width() * letters / cells.CELL_NAME.size
        tag = cells.name_tag(self.look.name, round(width * on_screen.pixels / on_screen.units))
        self._name = self._name or SpriteItem(self)
        self._name.show_sprite(tag, on_screen.pixel_ratio)
        self._name.setY(UNIT * (1.06 + 0.6 * letters / size))
        self._name.show()

    def _show_sign(self, on_screen: ScreenScale) -> None:
        if not (sign := self.look.sign):
            if self._sign:
                self._sign.hide()
            return
        units = self.radius * on_screen.units / UNIT
        scale = min(max(units, SMALLEST_SIGN), LARGEST_SIGN) / units
        sharpness = part_scale(scale * self.radius * on_screen.pixels / UNIT)
        self._sign = self._sign or Part(self, self._sprites)
        self._sign.show_part(sign, cells.SIGN_BOX, sharpness, partial(cells.draw_sign, sign))
        self._sign.setScale(scale)
        self._sign.setY(-UNIT - (cells.SIGN_HEIGHT - UNIT) * scale)
        self._sign.setZValue(1)
        self._sign.show()


class CellParts(QGraphicsRectItem):
    """The body and the face, which stretch as one while the name and the sign stay upright."""

    def __init__(self, parent: QGraphicsItem, look: CellPainter, sprites: SpriteCache) -> None:
        super().__init__(parent)
        self.setFlag(NO_CONTENTS)
        self.setZValue(-1)
        self.soft = False
        self._look = look
        self._kept_body, self._soft_body = Part(self, sprites), SoftBody(self, look, sprites)
        self._mouth, self._eyes = Part(self, sprites), Part(self, sprites)
        self._soft_body.hide()

    def show_kept_body(self, sharpness: float) -> None:
        look = self._look
        self._choose_body(soft=False)
        if not self._kept_body.shows(look.body_key, sharpness):
            side = 2 * (cells.ADORNED_REACH if look.mutations else cells.REACH)
            box = centred(0, 0, side, side)
            self._kept_body.show_part(look.body_key, box, sharpness, look.draw_body)

    def show_soft_body(self, outline: QPainterPath, flash: float, sharpness: float) -> None:
        body = self._soft_body
        self._choose_body(soft=True)
        body.outline, body.flash, body.sharpness = outline, flash, sharpness
        body.update()

    def show_face(self, gaze: complex, sharpness: float) -> None:
        look = self._look
        expression, gape = look.shown_expression, look.gape
        eyes = expression, faces.stepped_gaze(gaze), look.blinking
        if not self._eyes.shows(key := ("eyes", eyes), sharpness):
            self._eyes.show_part(
                key, faces.EYES_BOX, sharpness, lambda painter: faces.draw_eyes(painter, *eyes)
            )
        mouth = expression, faces.stepped_gape(gape), look.fanged
        if not self._mouth.shows(key := ("mouth", mouth), sharpness):
            self._mouth.show_part(
                key, faces.MOUTH_BOX, sharpness, lambda painter: faces.draw_mouth(painter, *mouth)
            )
        place = look.eyes_place(gaze)
        self._eyes.setPos(place.real, place.imag)
        place = faces.mouth_place(gaze, gape)
        self._mouth.setPos(place.real, place.imag)

    def _choose_body(self, soft: bool) -> None:
        if soft != self.soft:
            self.soft = soft
            self._soft_body.setVisible(soft)
            self._kept_body.setVisible(not soft)
