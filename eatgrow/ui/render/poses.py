"""Sprites of something that turns and swells: drawn for every other size, and resampled."""

import math
from collections.abc import Callable, Hashable, Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render.draw_queue import DrawQueue, Job
from eatgrow.ui.render.sprites import Draw, SpriteCache, blank, drawn_on, stretched_scale

LARGEST = 400  # pixels from the centre
LARGEST_AT_ONCE = 64  # pixels from the centre; a smaller pose is quick enough to draw in a paint
LAYER_SECONDS = 0.002


class PoseCache:
    """An item's poses. A large one would take most of a frame, so the queue draws it in layers."""

    def __init__(
        self, item: QGraphicsItem, sprites: SpriteCache, reach: float, queue: DrawQueue | None
    ) -> None:
        """With no queue, every pose is drawn at once."""
        self._item = item
        self._sprites = sprites
        self._reach = reach
        self._queue = queue
        self.grown = 1.0  # An item that grows in is drawn for its full size, and scaled down.
        self._stand_in: QPixmap | None = None  # The last pose shows until the next is ready.

    def forget_last(self) -> None:
        """Have the next pose drawn at once, because the last one would mislead."""
        self._stand_in = None

    def draw(
        self, painter: QPainter, key: Hashable, layers: Callable[[], Iterable[Draw]], ink: QRectF
    ) -> None:
        """Only the part that lies within `ink` is resampled."""
        device, reach = painter.deviceTransform(), self._reach
        pixels = max(4, reach * math.hypot(device.m11(), device.m12()) / self.grown)
        half = min(LARGEST, round(stretched_scale(pixels)))
        sprite = self._sprites.find(key, half)
        if sprite is None and self._queue and self._stand_in is not None and half > LARGEST_AT_ONCE:
            sprite = self._stand_in
            # A job is left to finish, or no pose would be ready while they change quickly.
            if self._item not in self._queue:
                self._queue.add(self._item, self._draw_later(key, half, layers()))
        if sprite is None:
            sprite = self._sprites.keep(key, half, blank(2 * half, 2 * half))
            for layer in layers():
                drawn_on(sprite, half / reach, layer)
        self._stand_in = sprite
        part, scale = ink.translated(reach, reach), sprite.width() / (2 * reach)
        painter.drawPixmap(ink, sprite, QRectF(part.topLeft() * scale, part.size() * scale))

    def _draw_later(self, key: Hashable, half: int, layers: Iterable[Draw]) -> Job:
        sprite = blank(2 * half, 2 * half)
        for layer in layers:
            drawn_on(sprite, half / self._reach, layer)
            yield LAYER_SECONDS
        self._sprites.keep(key, half, sprite)
        self._item.update()
