"""Sprites of something that turns and swells, put together from parts that are drawn only once."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render.draw_queue import DrawQueue, Job
from eatgrow.ui.render.sprites import Draw, SpriteCache, blank, stretched_scale

LARGEST = 400  # pixels from the centre
SHRUNK, SWOLLEN = 0.55, 1.04  # Between these shares of its size, a sprite still looks right.
PART_SECONDS = 0.002
BLEED = 3  # pixels round a part's box, for its smooth edge


class Part(NamedTuple):
    key: Hashable
    box: QRectF
    draw: Draw


class PoseCache:
    """An item's poses. A part can take much of a frame, so the queue draws one at a time."""

    def __init__(
        self, item: QGraphicsItem, sprites: SpriteCache, ink: QRectF, queue: DrawQueue | None
    ) -> None:
        """Every pose lies within `ink`. With no queue, it is drawn at once."""
        self._item, self._sprites, self._ink, self._queue = item, sprites, ink, queue
        self._reach = max(ink.width(), ink.height()) / 2
        self.half = 0  # pixels from the centre, in the size that is being drawn
        self._shown: tuple[Hashable, int] | None = None
        self._sprite: QPixmap | None = None  # The last pose shows until the next is ready.

    def forget_last(self) -> None:
        """Have the next pose drawn at once, because the last one would mislead."""
        self._shown = self._sprite = None

    def fit(self, scale: float) -> None:
        """Choose a size for `scale` pixels to a unit. It stays through a small zoom."""
        pixels = min(LARGEST, max(4, scale * self._reach))
        if not SHRUNK * self.half <= pixels <= SWOLLEN * self.half:
            self.half = min(LARGEST, round(stretched_scale(pixels)))

    def draw(self, painter: QPainter, key: Hashable, parts: Callable[[], Sequence[Part]]) -> bool:
        """Return whether it was that pose, and not the last one standing in."""
        wanted = key, self.half
        if wanted != self._shown and (sprite := self._find(key, parts)) is not None:
            self._shown, self._sprite = wanted, sprite
        assert self._sprite is not None
        painter.drawPixmap(self._ink, self._sprite, QRectF(self._sprite.rect()))
        return wanted == self._shown

    def prepare(self, parts: Iterable[Part]) -> None:
        """Have the queue draw parts that will be needed later."""
        if self._queue:
            self._queue.add(self, self._draw_parts(parts, self.half))

    def _find(self, key: Hashable, parts_of: Callable[[], Sequence[Part]]) -> QPixmap | None:
        half, queue = self.half, self._queue
        if (sprite := self._sprites.find(key, half)) is not None:
            return sprite
        parts = parts_of()
        if queue and self._sprite is not None and any(self._lacks(each, half) for each in parts):
            # A job is left to finish, or no pose would be ready while they change quickly.
            if self._item not in queue:
                queue.add(self._item, self._draw_later(parts, half))
            return None
        whole = self._map(half).mapRect(self._ink).toRect()
        sprite = blank(whole.width(), whole.height())
        with QPainter(sprite) as painter:
            for part in parts:
                painter.drawPixmap(self._place(part, half).topLeft(), self._picture(part, half))
        return self._sprites.keep(key, half, sprite)

    def _draw_later(self, parts: Iterable[Part], half: int) -> Job:
        yield from self._draw_parts(parts, half)
        self._item.update()

    def _draw_parts(self, parts: Iterable[Part], half: int) -> Job:
        for part in parts:
            if self._lacks(part, half):
                self._picture(part, half)
                yield PART_SECONDS

    def _lacks(self, part: Part, half: int) -> bool:
        return self._sprites.find(*self._name(part, half)) is None

    def _picture(self, part: Part, half: int) -> QPixmap:
        name, place = self._name(part, half), self._place(part, half)
        if (picture := self._sprites.find(*name)) is not None:
            return picture
        picture = blank(place.width(), place.height())
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(-place.topLeft())
            painter.setTransform(self._map(half), combine=True)
            part.draw(painter)
        # Without a queue it is a portrait, which has only the one pose.
        return self._sprites.keep(*name, picture) if self._queue else picture

    def _name(self, part: Part, half: int) -> tuple[Hashable, int]:
        """Return the part's key in the cache, and the size that it counts for there."""
        return (part.key, half), self._place(part, half).width() // 2

    def _place(self, part: Part, half: int) -> QRect:
        box = self._map(half).mapRect(part.box).toAlignedRect()
        return box.adjusted(-BLEED, -BLEED, BLEED, BLEED)

    def _map(self, half: int) -> QTransform:
        """Return the map from units to the pixels of a pose, which the ink fills exactly."""
        ink, scale = self._ink, half / self._reach
        across, down = (math.ceil(side * scale) / side for side in (ink.width(), ink.height()))
        return QTransform(across, 0, 0, down, -ink.x() * across, -ink.y() * down)
