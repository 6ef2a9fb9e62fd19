"""Sprites of something that turns and swells, put together from parts that are drawn only once."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render.draw_queue import DrawQueue, Job
from eatgrow.ui.render.sprites import Draw, SpriteCache, blank

LARGE, LARGEST = 128, 400  # pixels from the centre
SHRUNK, SWOLLEN = 0.64, 1.04  # Between these shares of its size, a sprite still looks right.
PART_SECONDS = 0.002
BLEED = 2  # pixels round a part's box, for its smooth edge


class Part(NamedTuple):
    key: Hashable
    box: QRectF
    draw: Draw


class PoseCache:
    """An item's poses. A part can take much of a frame, so the queue draws one at a time."""

    def __init__(
        self, item: QGraphicsItem, sprites: SpriteCache, reach: float, queue: DrawQueue | None
    ) -> None:
        """`reach` is half of its longer side. With no queue, every pose is drawn at once."""
        self._item, self._sprites, self._reach, self._queue = item, sprites, reach, queue
        self.half = 0  # pixels from the centre, in the size that is being drawn
        self._prepared: dict[tuple[Hashable, int], QPixmap] = {}  # These parts are never dropped.
        self._shown: tuple[Hashable, int] | None = None
        self._sprite: QPixmap | None = None  # The last pose shows until the next is ready.
        self._box = self._pixels = QRectF()  # where that sprite goes, and all of it

    def forget_last(self) -> None:
        """Have the next pose drawn at once, because the last one would mislead."""
        self._shown = self._sprite = None

    def fit(self, scale: float) -> None:
        """Choose a size for `scale` pixels to a unit. It stays through a small zoom.

        A large sprite must fit closely, as turning it is slower the more pixels it has.
        """
        pixels = min(LARGEST, max(4, scale * self._reach))
        if not SHRUNK * self.half <= pixels <= SWOLLEN * self.half:
            steps = 4 if pixels > LARGE else 2  # sizes for each doubling
            self.half = min(LARGEST, round(2 ** (math.ceil(steps * math.log2(pixels)) / steps)))

    def draw(self, painter: QPainter, key: Hashable, parts: Callable[[], Sequence[Part]]) -> bool:
        """Return whether it was that pose, and not the last one standing in."""
        wanted = key, self.half
        if wanted != self._shown:
            self._change(key, parts())
        assert self._sprite is not None
        painter.drawPixmap(self._box, self._sprite, self._pixels)
        return wanted == self._shown

    def prepare(self, parts: Iterable[Part]) -> None:
        """Have the queue draw parts that will be needed later, and keep them however long."""
        self._prepared = {}
        if self._queue:
            self._queue.add(self, self._prepare(parts, self.half))

    def _change(self, key: Hashable, parts: Sequence[Part]) -> None:
        half, queue, inked = self.half, self._queue, QRectF()
        for part in parts:
            inked |= part.box
        whole, sprite = self._place(inked, half), self._sprites.find(key, half)
        if sprite is None:
            lacks_parts = any(self._find(part, half) is None for part in parts)
            if lacks_parts and queue and self._sprite is not None:
                # A job is left to finish, or no pose would be ready while they change quickly.
                if self._item not in queue:
                    queue.add(self._item, self._draw_later(parts, half))
                return
            sprite = self._sprites.keep(key, half, blank(whole.width(), whole.height()))
            with QPainter(sprite) as painter:
                for part in parts:
                    corner = self._place(part.box, half).topLeft() - whole.topLeft()
                    painter.drawPixmap(corner, self._picture(part, half))
        self._shown, self._sprite, self._pixels = (key, half), sprite, QRectF(sprite.rect())
        self._box = _scaled(QRectF(whole), self._reach / half)

    def _draw_later(self, parts: Iterable[Part], half: int) -> Job:
        for part in parts:
            if self._find(part, half) is None:
                self._picture(part, half)
                yield PART_SECONDS
        self._item.update()

    def _prepare(self, parts: Iterable[Part], half: int) -> Job:
        for part in parts:
            picture = self._find(part, half)
            self._prepared[part.key, half] = self._draw(part, half) if picture is None else picture
            yield PART_SECONDS

    def _find(self, part: Part, half: int) -> QPixmap | None:
        if (name := (part.key, half)) in self._prepared:
            return self._prepared[name]
        return self._sprites.find(name, self._place(part.box, half).width() // 2)

    def _picture(self, part: Part, half: int) -> QPixmap:
        picture = self._find(part, half)
        if picture is None:
            picture = self._draw(part, half)
            if self._queue:  # Otherwise it is a portrait, which has only the one pose.
                self._sprites.keep((part.key, half), picture.width() // 2, picture)
        return picture

    def _draw(self, part: Part, half: int) -> QPixmap:
        place = self._place(part.box, half)
        picture = blank(place.width(), place.height())
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(-place.topLeft())
            painter.scale(half / self._reach, half / self._reach)
            part.draw(painter)
        return picture

    def _place(self, box: QRectF, half: int) -> QRect:
        pixels = _scaled(box, half / self._reach).toAlignedRect()
        return pixels.adjusted(-BLEED, -BLEED, BLEED, BLEED)


def _scaled(box: QRectF, scale: float) -> QRectF:
    return QRectF(box.topLeft() * scale, box.size() * scale)
