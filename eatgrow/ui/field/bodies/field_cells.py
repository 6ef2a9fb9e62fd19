"""The cells in view. The smaller one looks, the less often it is drawn afresh.

A large cell and the viewer's own are drawn for every frame. A middling one keeps a picture of
itself, redrawn 20 times a second. A tiny one shares a sprite with all that look like it.
"""

import math
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.rules.arena.bodies import Cell, Contestant
from eatgrow.rules.arena.eating import standing
from eatgrow.rules.arena.frame import Frame
from eatgrow.rules.arena.mines import is_dazed
from eatgrow.ui.field.bodies.cells import UNIT, CellItem, CellPainter, look_of
from eatgrow.ui.field.camera import Magnification
from eatgrow.ui.field.outfit import Outfit
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.motion import approach
from eatgrow.ui.render.sprites import SpriteItem, Sprites, sprite_of

TINY = 16  # interface units of radius, below which a cell's wobble and gaze cannot be seen
LARGE = 110  # likewise, above which copying a picture saves nothing
REDRAW_SECONDS = 0.045
MOST_MISFIT = 0.75  # pixels of radius between a cell and its picture


class FieldCell(CellItem):
    def __init__(self, parent: QGraphicsItem, look: CellPainter, sprites: Sprites) -> None:
        super().__init__(parent, look, sprites)
        self.live = True
        self.radius = 0.0  # as it is shown
        self.pictured = 0.0  # its picture's radius, in pixels
        self.unseen = 0.0  # seconds since its look was brought up to date
        self._store = sprites
        self._picture = SpriteItem(self)
        self._picture.hide()

    def grow(self, cell: Cell, seconds: float) -> None:
        if self.radius != (radius := cell.radius * cell.owner.traits.bulk):
            self.radius = approach(self.radius or radius, radius, seconds, rate=14)
            self.setScale(self.radius / UNIT)
            self.setZValue(cell.radius)

    def follow(self, owner: Contestant) -> None:
        self.look.shielded = owner.shield > 0
        if owner.mutations or self.look.mutations:
            self.wear(key for key in owner.mutations if key not in owner.traits.spent)
            self.setOpacity(1 if owner.traits.scent else 0.55)

    def set_live(self, live: bool) -> None:
        if live != self.live:
            self.live = live
            self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents, not live)
            self._picture.setVisible(not live)

    def take_picture(self, seen: Magnification, tiny: bool) -> None:
        look, self.pictured = self.look, self.radius * seen.pixels
        scale = self.pictured / UNIT
        if tiny:
            half = max(1, round(look.reach * scale))
            sprite = self._store.get(look.at_rest, half, look.reach, look.draw_at_rest)
        else:
            draw = partial(look.draw, sprites=self._store)
            sprite = sprite_of(math.ceil(look.reach * scale), scale, draw)
        self._picture.show_sprite(sprite, seen.pixel_ratio)

    def stretch_picture(self, seen: Magnification) -> None:
        """To follow growth and the zoom until its next turn."""
        pixels = self.radius * seen.pixels
        if self._picture.sprite and abs(pixels - self.pictured) > MOST_MISFIT:
            self._picture.show_sprite(
                self._picture.sprite, seen.pixel_ratio, pixels / self.pictured
            )


class FieldCells(Group):
    def __init__(self, parent: QGraphicsItem, frame: Frame, stepper: Stepper, outfit: Outfit):
        super().__init__(parent)
        self.items: dict[Cell, FieldCell] = {}
        self.outfit = outfit
        self.leader: Contestant | None = None
        self._frame = frame
        self._stepper = stepper
        self._sprites = Sprites()

    def show_cells(
        self,
        cells: list[Cell],
        viewer: Contestant,
        pointer: QPointF | None,
        seen: Magnification,
        seconds: float,
    ) -> None:
        """The viewer's eyes follow the `pointer`."""
        items, share = self.items, self._stepper.fraction
        for cell in items.keys() - cells:
            delete(items.pop(cell))
        for cell in cells:
            item, x, y = items.get(cell) or self._add(cell), cell.last_x, cell.last_y
            item.setPos(x + (cell.x - x) * share, y + (cell.y - y) * share)
            item.unseen += seconds
            item.grow(cell, seconds)
            if item.live or item.unseen >= REDRAW_SECONDS or not seconds:
                self._refresh(item, cell, viewer, pointer, seen)
            else:
                item.stretch_picture(seen)

    def release(self, cell: Cell) -> FieldCell:
        """For the caller to shrink and delete."""
        item = self.items.pop(cell)
        item.set_live(True)
        return item

    def change_scale(self, outfit: Outfit, shrink: float) -> None:
        self.outfit, self._sprites = outfit, Sprites()
        for item in self.items.values():
            item.radius /= shrink

    def _refresh(
        self,
        item: FieldCell,
        cell: Cell,
        viewer: Contestant,
        pointer: QPointF | None,
        seen: Magnification,
    ) -> None:
        owner, seconds, size = cell.owner, item.unseen, cell.radius * seen.units
        was_live, item.unseen = item.live, 0
        item.follow(owner)
        item.look.standing = standing(cell, viewer)
        item.set_crowned(owner.entrant.marked or (owner is self.leader and cell is owner.largest))
        if size >= TINY:
            item.look.dazed = is_dazed(owner, self._frame.age)
            watched = pointer if owner is viewer else None
            item.watch(_watched_by(cell) if watched is None else watched, seconds)
        item.set_live(size > LARGE or (owner is viewer and len(owner.cells) == 1))
        if not item.live:
            item.take_picture(seen, tiny=size < TINY)
            if was_live:  # part of the way to its next turn, so that they do not share a frame
                item.unseen = (owner.id + cell.id) % 3 * REDRAW_SECONDS / 2.5

    def _add(self, cell: Cell) -> FieldCell:
        look = look_of(cell.owner, self.outfit.palette)
        look.wobbles = not self.outfit.calm
        look.time = (cell.x + cell.y) % 7 + 0.2  # so that they do not all blink together
        self.items[cell] = item = FieldCell(self, look, self._sprites)
        return item


def _watched_by(cell: Cell) -> QPointF:
    other = cell.owner.gaze
    if other and (not isinstance(other, Cell) or other.mass):
        return QPointF(other.x, other.y)
    return QPointF(cell.x + cell.vx * 9, cell.y + cell.vy * 9)
