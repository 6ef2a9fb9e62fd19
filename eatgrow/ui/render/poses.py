"""Sprites of something that turns and swells: drawn for every other size, and resampled."""

import math
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap

from eatgrow.ui.render.items import centred
from eatgrow.ui.render.sprites import Draw, Sprites, blank, drawn_on

LARGEST = 400  # pixels from the centre
DRAWN_AT_ONCE = 64  # likewise


class Draft(NamedTuple):
    name: tuple[Hashable, int]
    sprite: QPixmap
    layers: deque[Draw]  # those that it still lacks


class Poses:
    """A large one takes most of a frame. In a hurry it gets a layer a frame, behind the last."""

    def __init__(self, sprites: Sprites, reach: float) -> None:
        self._sprites = sprites
        self._reach = reach
        self._shown: QPixmap | None = None
        self._draft: Draft | None = None

    def draw(
        self, painter: QPainter, key: Hashable, layers: Callable[[], Iterable[Draw]], hurried: bool
    ) -> None:
        device, reach = painter.deviceTransform(), self._reach
        pixels = max(4, reach * math.hypot(device.m11(), device.m12()))
        half = min(LARGEST, round(2 ** (math.ceil(2 * math.log2(pixels)) / 2)))
        if not hurried:
            self._draft = None
        while (sprite := self._sprites.find(key, half)) is None:
            if self._draft is None:  # else it is finished first, or in a flurry none would be
                self._draft = Draft((key, half), blank(2 * half, 2 * half), deque(layers()))
            self._add_layer(self._draft)
            if hurried and half > DRAWN_AT_ONCE and (sprite := self._shown) is not None:
                break
        self._shown = sprite
        painter.drawPixmap(centred(0, 0, 2 * reach, 2 * reach), sprite, QRectF(sprite.rect()))

    def _add_layer(self, draft: Draft) -> None:
        if draft.layers:
            drawn_on(draft.sprite, draft.name[1] / self._reach, draft.layers.popleft())
        if not draft.layers:
            self._sprites.keep(*draft.name, draft.sprite)
            self._draft = None
