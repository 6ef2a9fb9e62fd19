"""Far out, the ground and its thousands of pellets are kept as opaque tiles, and only copied.

A tile is a whole number of pixels wide, so it serves until the zoom has changed that number. It is
then stretched until its turn comes to be made again. Where food changes, only that spot is redrawn.
"""

import math
from dataclasses import dataclass
from itertools import product

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QPainter, QPixmap, QTransform

from eatgrow.client.resting_food import RestingFood
from eatgrow.protocol.bodies import FoodState
from eatgrow.rules.arena.food import BLOCK, PELLET_RADIUS
from eatgrow.ui.field.scenery.ground import Floor
from eatgrow.ui.field.scenery.pellets import Pellets, resting_in
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.sprites import use_pixels

TILES_FROM = 64  # blocks of food in view; with fewer, drawing each pellet is steadier
USUAL_SIDE, LEAST_SIDE, MOST_SIDE = 220, 120, 400  # pixels
BLEED = 2  # pixels on each side, which hide the gap beside a tile that is a little too small
AHEAD = 24  # pixels beyond the view in which tiles are made before they are needed
REMADE_A_FRAME, MADE_A_FRAME = 2, 7
MOST_MENDS = 60  # in a frame; after a jump in a replay, starting afresh is quicker

Square = tuple[int, int]  # a column and a row


def is_far_out(view: QRectF) -> bool:
    return view.width() * view.height() >= TILES_FROM * BLOCK**2


def squares_in(area: QRectF, side: float) -> list[Square]:
    columns = range(int(area.left() // side), int(area.right() // side) + 1)
    return list(product(columns, range(int(area.top() // side), int(area.bottom() // side) + 1)))


@dataclass(slots=True)
class Tile:
    picture: QPixmap
    pixels: int  # its side, without the bleed
    extent: float  # the height of the view for which it was made


class Tiles:
    def __init__(self, floor: Floor, pellets: Pellets, food: RestingFood) -> None:
        self._floor = floor
        self._pellets = pellets
        self._food = food
        self._side = 0  # in the world's units
        self._tiles: dict[Square, Tile] = {}
        self._blocks: dict[Square, tuple[int, list[FoodState]]] = {}  # the food that the tiles show
        self._watched: tuple[Square, Square] | None = None  # the first tile and the last
        self._largest: float = PELLET_RADIUS

    def forget(self) -> None:
        self._tiles, self._blocks, self._watched = {}, {}, None

    def draw(self, painter: QPainter, area: QRectF, extent: float) -> bool:
        """False, with nothing drawn, while some are yet to be made."""
        device = painter.deviceTransform()
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        if not LEAST_SIDE <= self._side * scale <= MOST_SIDE:
            self._side = round(USUAL_SIDE / scale)
            self.forget()
        side, ahead = self._side, AHEAD / scale
        pixels, shown = round(side * scale), squares_in(area, side)
        wanted = squares_in(area.adjusted(-ahead, -ahead, ahead, ahead), side)
        self._watch(wanted)
        self._mend(scale)
        self._renew(shown, wanted, pixels, extent)
        if not all(square in self._tiles for square in shown):
            return False
        use_pixels(painter)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)  # six times faster
        for column, row in shown:
            tile = self._tiles[column, row]
            x, y = int(column * side * scale) + dx - BLEED, int(row * side * scale) + dy - BLEED
            if abs(tile.pixels - pixels) < BLEED:
                painter.drawPixmap(x, y, tile.picture)
            else:
                painter.drawPixmap(x, y, pixels + 2 * BLEED, pixels + 2 * BLEED, tile.picture)
        return True

    def _watch(self, wanted: list[Square]) -> None:
        """Keep these tiles, and follow the food that could reach into them."""
        if self._watched == (wanted[0], wanted[-1]):
            return
        (left, top), (right, bottom) = self._watched = wanted[0], wanted[-1]
        self._tiles = {square: self._tiles[square] for square in wanted if square in self._tiles}
        side, reach = self._side, BLOCK / 4
        area = QRectF(left * side, top * side, (right - left + 1) * side, (bottom - top + 1) * side)
        self._blocks = {
            block: self._blocks.get(block) or self._look_at(block)
            for block in squares_in(area.adjusted(-reach, -reach, reach, reach), BLOCK)
            if min(block) >= 0
        }

    def _look_at(self, block: Square) -> tuple[int, list[FoodState]]:
        left, top = block[0] * BLOCK, block[1] * BLOCK
        foods = list(self._food.resting_near(left, top, left + BLOCK - 1, top + BLOCK - 1))
        self._largest = max([self._largest, *[food.radius for food in foods]])
        return self._food.revisions[block], foods

    def _mend(self, scale: float) -> None:
        revision_of = self._food.revisions.get
        changed = [
            block for block, (seen, _) in self._blocks.items() if revision_of(block, 0) != seen
        ]
        if len(changed) > MOST_MENDS:
            self._tiles = {}
        for block in changed:
            before, self._blocks[block] = self._blocks[block][1], self._look_at(block)
            if not self._tiles:
                continue
            spot = self._spot_of(set(before) ^ set(self._blocks[block][1]), scale)
            for square in squares_in(spot, self._side):
                if tile := self._tiles.get(square):
                    self._paint(tile, square, spot)

    def _spot_of(self, foods: set[FoodState], scale: float) -> QRectF:
        """All that this food covered or covers, with room for a neighbour's bleed."""
        spot = QRectF()
        for food in foods:
            across = 2 * (self._pellets.half_of(food.radius, scale) + 2 * BLEED) / scale
            spot |= centred(food.x, food.y, across, across)
        return spot

    def _renew(self, shown: list[Square], wanted: list[Square], pixels: int, extent: float) -> None:
        def misfit(square: Square) -> float:
            tile = self._tiles.get(square)
            return abs(tile.pixels - pixels) if tile else math.inf

        needed = [square for square in shown if square not in self._tiles][:MADE_A_FRAME]
        for square in needed or sorted(filter(misfit, wanted), key=misfit)[-REMADE_A_FRAME:]:
            picture = QPixmap(pixels + 2 * BLEED, pixels + 2 * BLEED)
            self._tiles[square] = tile = Tile(picture, pixels, extent)
            self._paint(tile, square)

    def _paint(self, tile: Tile, square: Square, spot: QRectF | None = None) -> None:
        scale, (column, row) = tile.pixels / self._side, square
        placed = QTransform(
            scale, 0, 0, scale, BLEED - column * tile.pixels, BLEED - row * tile.pixels
        )
        clip = QRect(QPoint(), tile.picture.size())
        if spot is not None:
            clip &= placed.mapRect(spot).toAlignedRect()
        area = placed.inverted()[0].mapRect(QRectF(clip.adjusted(-1, -1, 1, 1)))
        reach = max(self._pellets.half_of(r, scale) for r in (PELLET_RADIUS, self._largest)) / scale
        with QPainter(tile.picture) as painter:
            painter.setClipRect(clip)
            painter.setTransform(placed)
            self._floor.draw(painter, area, tile.extent)
            foods = resting_in(self._food, area.adjusted(-reach, -reach, reach, reach))
            self._pellets.draw(painter, foods)
