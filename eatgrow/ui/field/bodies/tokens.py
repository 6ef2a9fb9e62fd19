"""Mines and props on the field, as sprites of the size that the zoom asks for."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.bodies import Mine
from eatgrow.ui.field.bodies.mines import draw_mine, reach_of, swell_at
from eatgrow.ui.field.camera import Magnification
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render.sprites import SpriteItem, Sprites, stepped
from eatgrow.ui.widgets.labels import Vector

NEW_SPRITES_A_FRAME = 2
LARGEST_PROP_SPRITE = 450  # pixels of radius; a feast may be larger than the window


class MineToken(SpriteItem):
    def __init__(self, parent: QGraphicsItem, mine: Mine, palette: Palette) -> None:
        super().__init__(parent)
        self.swell = 1.0  # of its figure
        self.fitted: Magnification | None = None  # what its sprite was made for
        self._mine = mine
        self._palette = palette

    def fit(self, seen: Magnification, sprites: Sprites, may_draw: bool) -> bool:
        """Whether it drew a new sprite. If it may not, it stretches the one that it has."""
        swell = swell_at(seen.units)
        key, reach = (self._mine.percent, swell, self._palette.dark), reach_of(self._mine, swell)
        half = stepped(reach * seen.pixels)
        new = sprites.find(key, half) is None
        if new and self.sprite is not None and not may_draw:
            stretch = 2 * reach_of(self._mine, self.swell) * seen.pixels / self.sprite.width()
            self.show_sprite(self.sprite, seen.pixel_ratio, stretch)
            return False
        self.swell, self.fitted = swell, seen
        draw = partial(draw_mine, mine=self._mine, palette=self._palette, swell=swell)
        self.show_sprite(sprites.get(key, half, reach, draw), seen.pixel_ratio)
        return new


def fit_mines(
    mines: Iterable[MineToken], seen: Magnification, sprites: Sprites, hurried: bool
) -> None:
    """When `hurried` only a few sprites are drawn, so that a change of zoom stalls no frame."""
    drawn = 0
    for mine in mines:
        if mine.fitted is not seen:
            drawn += mine.fit(seen, sprites, drawn < NEW_SPRITES_A_FRAME or not hurried)


class PropToken(Vector):
    def __init__(self, parent: QGraphicsItem, kind: str, sprites: Sprites) -> None:
        super().__init__(parent, kind, QRectF())
        self._sprites = sprites

    def draw(self, painter: QPainter) -> None:
        reach = self.box.right()
        if 0 < reach * painter.deviceTransform().m11() <= LARGEST_PROP_SPRITE:
            self._sprites.stamp(painter, self.name, reach, super().draw)
        else:
            super().draw(painter)
