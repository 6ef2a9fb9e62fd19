"""The cells in view. The smaller one looks, the less often it is drawn afresh.

A large cell and the viewer's own are drawn for every frame. A middling one keeps a picture of
itself, redrawn 20 times a second. A tiny one shares a sprite with all that look like it.
"""

import math
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.protocol.bodies import CellState, Identity, PlayerState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.events import Ref
from eatgrow.rules.geometry import Box
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.bodies.cells import CROWNED_REACH, UNIT, CellItem, CellPainter, look_of
from eatgrow.ui.field.bodies.swallowing import SwallowAnimations
from eatgrow.ui.field.camera import ScreenScale
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.motion import approach
from eatgrow.ui.render.sprites import SpriteCache, SpriteItem, sprite_of

TINY = 16  # interface units of radius, below which a cell's wobble and gaze cannot be seen
LARGE = 110  # interface units of radius, above which copying a picture saves nothing
REDRAW_SECONDS = 0.045
MAX_MISFIT = 0.75  # pixels of radius between a cell and its picture
MARGIN = 40  # world units around the view
LOOK_AHEAD = 9 * ARENA.rate  # steps; a cell with nothing to watch looks where it is going


def cells_near(frame: Frame, box: Box) -> list[CellState]:
    """Returns the cells of which anything, such as a crown, could show in the box."""
    left, top, right, bottom = box
    return [
        cell
        for contestant in frame.contestants
        for cell in contestant.cells
        if left - (reach := cell.radius * CROWNED_REACH + MARGIN) < cell.x < right + reach
        and top - reach < cell.y < bottom + reach
    ]


class FieldCell(CellItem):
    def __init__(self, parent: QGraphicsItem, look: CellPainter, sprites: SpriteCache) -> None:
        super().__init__(parent, look, sprites)
        self.live = True  # it is drawn afresh for each frame, and not from a kept picture
        self.radius = 0.0  # as it is shown
        self.pictured = 0.0  # its picture's radius, in pixels
        self.stale_for = 0.0  # seconds since its look was brought up to date
        self._sprites: SpriteCache = sprites
        self._picture = SpriteItem(self)
        self._picture.hide()

    def grow(self, radius: float, bulk: float, seconds: float) -> None:
        if self.radius != (puffed := radius * bulk):
            self.radius = approach(self.radius or puffed, puffed, seconds, rate=14)
            self.setScale(self.radius / UNIT)
            self.setZValue(radius)

    def show_mutations(self, player: PlayerState) -> None:
        if player.mutations or self.look.mutations:
            self.wear(key for key in player.mutations if key not in player.traits.spent)
            self.setOpacity(1 if player.traits.scent else 0.55)

    def set_live(self, live: bool) -> None:
        if live != self.live:
            self.live = live
            self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents, not live)
            self._picture.setVisible(not live)

    def take_picture(self, on_screen: ScreenScale, tiny: bool) -> None:
        look, self.pictured = self.look, self.radius * on_screen.pixels
        scale = self.pictured / UNIT
        if tiny:
            half = max(1, round(look.reach * scale))
            sprite = self._sprites.get(look.at_rest, half, look.reach, look.draw_at_rest)
        else:
            draw = partial(look.draw, sprites=self._sprites)
            sprite = sprite_of(math.ceil(look.reach * scale), scale, draw)
        self._picture.show_sprite(sprite, on_screen.pixel_ratio)

    def stretch_picture(self, on_screen: ScreenScale) -> None:
        """Makes the kept picture follow growth and the zoom until it is redrawn."""
        pixels = self.radius * on_screen.pixels
        if (sprite := self._picture.sprite) and abs(pixels - self.pictured) > MAX_MISFIT:
            self._picture.show_sprite(sprite, on_screen.pixel_ratio, pixels / self.pictured)


class CellLayer(Group):
    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, style: FieldStyle) -> None:
        super().__init__(parent)
        self.items: dict[tuple[int, int], FieldCell] = {}  # by the cell's key
        self.shown: list[CellState] = []
        self.leader: int | None = None  # who wears the crown
        self._viewpoint = viewpoint
        self._style = style
        self._cast = viewpoint.frame.cast
        self._sprites = SpriteCache()
        self._swallowed = SwallowAnimations(viewpoint)

    def show_cells(self, lit: Box, pointer: QPointF | None, seconds: float) -> None:
        """Shows those that reach into the `lit` box. The viewer's eyes follow the `pointer`."""
        viewpoint, items = self._viewpoint, self.items
        frame, share = viewpoint.frame, viewpoint.stepper.fraction
        if frame.cast is not self._cast:
            self._change_cast(frame.cast)
        self.shown = cells_near(frame, lit)
        cells = {(cell.owner, cell.id): cell for cell in self.shown}
        for key in items.keys() - cells.keys():
            delete(items.pop(key))
        for key, cell in cells.items():
            item, x, y = items.get(key) or self._add(cell), cell.last_x, cell.last_y
            item.setPos(x + (cell.x - x) * share, y + (cell.y - y) * share)
            item.stale_for += seconds
            player = frame.players.get(cell.owner)
            item.grow(cell.radius, player.traits.bulk if player else 1, seconds)
            if item.live or item.stale_for >= REDRAW_SECONDS or not seconds:
                self._refresh(item, cell, pointer)
            else:
                item.stretch_picture(viewpoint.screen_scale)
        self._swallowed.tick(seconds)

    def swallow(self, cell: Ref, into: Ref) -> None:
        if cell.key and (item := self.items.pop(cell.key, None)):
            item.set_live(True)
            self._swallowed.add(item, into)

    def change_scale(self, style: FieldStyle, shrink: float) -> None:
        self._style, self._sprites = style, SpriteCache()
        for item in self.items.values():
            item.radius /= shrink

    def _change_cast(self, cast: tuple[Identity, ...]) -> None:
        """Drops the items of anyone who has been renamed or replaced, so that they are remade."""
        changed = {old.id for old, new in zip(self._cast, cast, strict=False) if old != new}
        for key in [key for key in self.items if key[0] in changed]:
            delete(self.items.pop(key))
        self._cast = cast

    def _refresh(self, item: FieldCell, cell: CellState, pointer: QPointF | None) -> None:
        viewpoint = self._viewpoint
        frame, on_screen = viewpoint.frame, viewpoint.screen_scale
        owner, own = frame.contestants[cell.owner], cell.owner == viewpoint.viewer
        seconds, size = item.stale_for, cell.radius * on_screen.units
        was_live, item.stale_for = item.live, 0
        if player := frame.players.get(owner.id):
            item.show_mutations(player)
        item.look.shielded, item.look.threat = owner.shielded, viewpoint.threat_of(cell)
        leads = owner.id == self.leader and cell is owner.largest
        item.set_crowned(leads or frame.cast[owner.id].marked)
        if size >= TINY:
            item.look.dazed = owner.dazed
            item.watch(pointer if own and pointer is not None else _gaze_of(cell, frame), seconds)
        item.set_live(size > LARGE or (own and len(owner.cells) == 1))
        if not item.live:
            item.take_picture(on_screen, tiny=size < TINY)
            if was_live:  # Stagger the redraws, so that they do not all fall in one frame.
                item.stale_for = (owner.id + cell.id) % 3 * REDRAW_SECONDS / 2.5

    def _add(self, cell: CellState) -> FieldCell:
        look = look_of(self._cast[cell.owner], self._style.palette)
        look.wobbles = not self._style.reduced_motion
        look.time = (cell.x + cell.y) % 7 + 0.2  # Cells must not all blink together.
        self.items[cell.key] = item = FieldCell(self, look, self._sprites)
        return item


def _gaze_of(cell: CellState, frame: Frame) -> QPointF:
    gaze = frame.contestants[cell.owner].gaze
    if gaze and (other := frame.cell(gaze)):
        return QPointF(other.x, other.y)
    return QPointF(
        cell.x + (cell.x - cell.last_x) * LOOK_AHEAD, cell.y + (cell.y - cell.last_y) * LOOK_AHEAD
    )
