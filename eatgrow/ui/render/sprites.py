"""Small things drawn once for each size in pixels, and copied after that.

A copy costs a tenth of an antialiased shape, but lands on whole pixels. That suits what is small
or rests in a scrolling world, and not a large circle that moves slowly.
"""

import math
from collections.abc import Callable, Hashable

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

GENERATION = 375_000  # pixels of new sprites, 1.5 MB
OVERHEAD = 400  # Each sprite counts for this many pixels more than it has.
SIZE_STEPS = 48  # Large sprites come in this many sizes for each doubling.
LARGEST_REDUCED = 256  # pixels from the centre; past it, scaling down costs more than drawing
LARGEST_AVERAGED = 128  # pixels across; averaging is finer than a painter's scaling, but slower
SMOOTHLY = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
NO_PEN, CLEAR = Qt.PenStyle.NoPen, QColor(0, 0, 0, 0)
SHARP, SMOOTH = Qt.TransformationMode.FastTransformation, Qt.TransformationMode.SmoothTransformation

Draw = Callable[[QPainter], object]


def use_pixels(painter: QPainter) -> QTransform:
    """Switch to the screen's pixels, where a sprite is a plain copy. Returns the map to them."""
    device = painter.deviceTransform()
    painter.setTransform(device.inverted()[0], True)
    return device


def blank(width: int, height: int) -> QPixmap:
    picture = QPixmap(width, height)
    picture.fill(CLEAR)
    return picture


def stepped(pixels: float) -> int:
    """Round a size, so that something large is not redrawn for each pixel that it grows."""
    if pixels < 2 * SIZE_STEPS:
        return max(1, round(pixels))
    return round(math.exp2(round(math.log2(pixels) * SIZE_STEPS) / SIZE_STEPS))


def stretched_scale(pixels: float) -> float:
    """Round up to one of two scales for each doubling, for a sprite that is resampled anyway."""
    return math.exp2(math.ceil(2 * math.log2(pixels)) / 2)


def texture_scale(pixels: float) -> float:
    """Round to one scale for each doubling, as OpenGL stretches for free but must upload each."""
    return math.exp2(math.ceil(math.log2(pixels) - 0.25))


def sprite_of(half: int, scale: float, draw: Draw) -> QPixmap:
    """Draw a new sprite, with the origin in its middle and `scale` pixels to a unit."""
    return drawn_on(blank(2 * half, 2 * half), scale, draw)


def picture_of(box: QRectF, size: QSize, scale: tuple[float, float], draw: Draw) -> QPixmap:
    """Draw what lies in a box on a new picture. `scale` is in pixels to a unit, across and down."""
    picture = blank(size.width(), size.height())
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(*scale)
        painter.translate(-box.topLeft())
        draw(painter)
    return picture


def drawn_on(sprite: QPixmap, scale: float, draw: Draw) -> QPixmap:
    half = sprite.width() / 2
    return drawn_under(sprite, QTransform(scale, 0, 0, scale, half, half), draw)


def drawn_under(picture: QPixmap, transform: QTransform, draw: Draw) -> QPixmap:
    with QPainter(picture) as painter:
        painter.setRenderHints(SMOOTHLY)
        painter.setPen(NO_PEN)
        painter.setTransform(transform)
        draw(painter)
    return picture


def scaled_down(picture: QPixmap, width: int, height: int) -> QPixmap:
    """It must keep at least half its size, as a painter looks at only four pixels for each."""
    if picture.width() <= LARGEST_AVERAGED:
        return picture.scaled(width, height, mode=SMOOTH)
    smaller = blank(width, height)
    with QPainter(smaller) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(0, 0, width, height, picture)
    return smaller


class SpriteCache:
    """A sprite goes when a whole generation of new ones has been drawn without a use of it.

    A generation ends only between frames. So what every frame needs is kept, however large the
    screen, where a fixed limit would have each frame draw it all again.
    """

    def __init__(self, generation: int = GENERATION) -> None:
        self.generation: float = generation
        self._young: dict[tuple[Hashable, int], QPixmap] = {}
        self._old: dict[tuple[Hashable, int], QPixmap] = {}
        self._drawn = 0  # pixels, in this generation

    def get(self, key: Hashable, half: int, reach: float, draw: Draw) -> QPixmap:
        """Return the sprite, drawing it if need be. `reach` units become `half` pixels."""
        sprite = self.find(key, half)
        if sprite is None:
            sprite = self.keep(key, half, sprite_of(half, half / reach, draw))
        return sprite

    def reduced(self, key: Hashable, half: int, reach: float, draw: Draw) -> QPixmap:
        """Like `get`, but intricate art is drawn once for each doubling and then scaled down."""
        sprite = self.find(key, half)
        if sprite is None:
            doubling = half if half > LARGEST_REDUCED else 2 ** math.ceil(math.log2(half))
            sprite = self.get(key, doubling, reach, draw)
            if doubling != half:
                sprite = self.keep(key, half, scaled_down(sprite, 2 * half, 2 * half))
        return sprite

    def part(self, key: Hashable, box: QRectF, scale: float, draw: Draw) -> QPixmap:
        """Return a picture of what lies in a box, at `scale` pixels to a unit.

        A small one is drawn once for each doubling of the scale, and scaled down from there.
        """
        width, name = math.ceil(box.width() * scale), (key, box.height())
        if (sprite := self.find(name, width)) is not None:
            return sprite
        size = QSize(width, math.ceil(box.height() * scale))
        doubling = math.exp2(math.ceil(math.log2(scale)))
        if doubling > 1 or math.ceil(box.width() * doubling) == width:
            fit = width / box.width(), size.height() / box.height()
            sprite = picture_of(box, size, fit, draw)
        else:
            sprite = scaled_down(self.part(key, box, doubling, draw), width, size.height())
        return self.keep(name, width, sprite)

    def stamp(self, painter: QPainter, key: Hashable, reach: float, draw: Draw) -> None:
        """Copy a sprite to the painter's origin. It leaves the painter in pixels."""
        device = use_pixels(painter)
        half = stepped(reach * device.m11())
        sprite = self.reduced(key, half, reach, draw)
        painter.drawPixmap(round(device.dx()) - half, round(device.dy()) - half, sprite)

    def find(self, key: Hashable, half: int) -> QPixmap | None:
        sprite = self._young.get((key, half))
        if sprite is None and (key, half) in self._old:
            sprite = self._young[key, half] = self._old.pop((key, half))
        return sprite

    def keep(self, key: Hashable, half: int, sprite: QPixmap) -> QPixmap:
        before, self._drawn = self._drawn, self._drawn + sprite.width() * sprite.height() + OVERHEAD
        if before < self.generation <= self._drawn:
            QTimer.singleShot(0, self._end_generation)
        self._young[key, half] = sprite
        return sprite

    def _end_generation(self) -> None:
        self._old, self._young, self._drawn = self._young, {}, 0


class SpriteItem(QGraphicsPixmapItem):
    """Shows a sprite pixel for pixel, whatever the zoom. Qt paints it with no call into Python."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.sprite: QPixmap | None = None
        self._scale = 1.0

    def show_sprite(
        self, sprite: QPixmap, pixel_ratio: float, stretch: float = 1, corner: QPoint | None = None
    ) -> None:
        """`pixel_ratio` is the screen's, which is the one scale that Qt still applies.

        The sprite is centred, unless its top left `corner` is given.
        """
        if sprite is not self.sprite:
            self.sprite = sprite
            self.setPixmap(sprite)
            if corner is None:
                self.setOffset(-sprite.width() / 2, -sprite.height() / 2)
            else:
                self.setOffset(corner)
        if (scale := stretch / pixel_ratio) != self._scale:
            self._scale = scale
            self.setTransform(QTransform.fromScale(scale, scale))
            # OpenGL would blur a smooth sprite that lies between pixels.
            self.setTransformationMode(SHARP if stretch == 1 else SMOOTH)

    def stretch_sprite(self, sprite: QPixmap, corner: QPointF, transform: QTransform) -> None:
        """Shows it in any shape, which is cheap only through OpenGL."""
        if sprite is not self.sprite:
            self.sprite = sprite
            self.setPixmap(sprite)
            self.setOffset(corner)
        self._scale = math.nan
        self.setTransform(transform)
        self.setTransformationMode(SMOOTH)
