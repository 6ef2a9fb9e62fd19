"""Far out, the ground and its thousands of pellets are kept as opaque tiles, and only copied.

A tile is a whole number of pixels wide, so it serves until the zoom has changed that number. It is
then stretched until the draw queue makes it again. Where food changes, only that spot is redrawn.
"""

import math
from collections import defaultdict
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QPainter, QPixmap, QTransform

from eatgrow.client.resting_food import RestingFood
from eatgrow.protocol.packed_food import BLOCK_SIDE
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.ui.field.scenery.ground import Floor, box_of, grown
from eatgrow.ui.field.scenery.pellets import Pellets, resting_in
from eatgrow.ui.render.draw_queue import DrawQueue, Job
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.sprites import use_pixels

TILES_FROM = 96  # blocks of food in view; with fewer, drawing each pellet is faster
USUAL_SIDE, MIN_SIDE, MAX_SIDE = 220, 120, 400  # pixels
BLEED = 2  # pixels on each side, which hide the gap beside a tile that is a little too small
AHEAD = 24  # pixels beyond the view in which tiles are made before they are needed
MAX_AT_ONCE = 10  # Making this many tiles costs no more than a frame without any.
TILE_SECONDS = 0.0004  # Making a tile takes about this long.
MAX_MENDS = 30  # If more tiles change at once, as in a replay's seek, every one is made again.

Square = tuple[int, int]  # a column and a row


def farness(view: QRectF) -> float:
    """Returns how much of the world is in view. From 1 upwards, tiles are worth keeping."""
    return view.width() * view.height() / (TILES_FROM * BLOCK_SIDE**2)


def squares_in(area: QRectF, side: float) -> list[Square]:
    """They come row by row, which is the order that suits the screen's memory."""
    columns = range(int(area.left() // side), int(area.right() // side) + 1)
    rows = range(int(area.top() // side), int(area.bottom() // side) + 1)
    return [(column, row) for row in rows for column in columns]


@dataclass(slots=True)
class Tile:
    picture: QPixmap
    pixels: int  # its side, without the bleed
    extent: float  # the height of the view for which it was made


class Tiles:
    def __init__(self, floor: Floor, pellets: Pellets, food: RestingFood, queue: DrawQueue) -> None:
        self._floor = floor
        self._pellets = pellets
        self._food = food
        self._queue = queue
        self._side = 0  # in the world's units
        self._tiles: dict[Square, Tile] = {}
        self._corners: tuple[Square, Square] | None = None  # the first tile wanted and the last
        self._revision = food.revision  # of the food that the tiles show

    def forget(self) -> None:
        self._tiles, self._corners = {}, None
        self._queue.cancel(self)

    def draw(self, painter: QPainter, area: QRectF, extent: float) -> bool:
        """Return False, with nothing drawn, while many tiles in view have yet to be made."""
        device = painter.deviceTransform()
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        if not MIN_SIDE <= self._side * scale <= MAX_SIDE:
            self._side = round(USUAL_SIDE / scale)
            self.forget()
        side, around = self._side, grown(area, AHEAD / scale)
        pixels, shown, wanted = (
            round(side * scale),
            squares_in(area, side),
            squares_in(around, side),
        )
        self._keep_only(wanted)
        self._mend(around, scale)
        tiles = self._tiles
        if len(tiles) < len(wanted) or any(tile.pixels != pixels for tile in tiles.values()):
            self._queue.add(self, self._renew([*shown, *wanted], pixels, extent))
        missing = [square for square in shown if square not in self._tiles]
        if len(missing) > MAX_AT_ONCE:
            return False
        for square in missing:
            self._make(square, pixels, extent)
        use_pixels(painter)
        # Stretching without smoothing is six times faster.
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        for column, row in shown:
            tile = self._tiles[column, row]
            x, y = int(column * side * scale) + dx - BLEED, int(row * side * scale) + dy - BLEED
            if abs(tile.pixels - pixels) < BLEED:
                painter.drawPixmap(x, y, tile.picture)
            else:
                painter.drawPixmap(x, y, pixels + 2 * BLEED, pixels + 2 * BLEED, tile.picture)
        return True

    def _keep_only(self, wanted: list[Square]) -> None:
        if self._corners != (wanted[0], wanted[-1]):
            self._corners = wanted[0], wanted[-1]
            self._tiles = {each: self._tiles[each] for each in wanted if each in self._tiles}

    def _mend(self, area: QRectF, scale: float) -> None:
        """Redraws the spot around each food that has come or gone since the last frame."""
        changed, self._revision = self._food.changed_since(self._revision), self._food.revision
        margin = self._side + self._food.largest
        left, top, right, bottom = box_of(area.adjusted(-margin, -margin, margin, margin))
        spots: dict[Square, QRectF] = defaultdict(QRectF)  # one for each tile
        for food in changed or ():
            if left < food.x < right and top < food.y < bottom:
                across = 2 * (self._pellets.half_of(food.radius, scale) + 2 * BLEED) / scale
                spot = centred(food.x, food.y, across, across)
                for square in squares_in(spot, self._side):
                    spots[square] |= spot
        if changed is None or len(spots) > MAX_MENDS:
            self._tiles = {}
        for square, spot in spots.items():
            if tile := self._tiles.get(square):
                self._paint(tile, square, spot)

    def _renew(self, squares: list[Square], pixels: int, extent: float) -> Job:
        """Make the missing tiles in the order given, and then those that fit the zoom worst."""

        def misfit(square: Square) -> float:
            tile = self._tiles.get(square)
            return abs(tile.pixels - pixels) if tile else math.inf

        for square in sorted(filter(misfit, dict.fromkeys(squares)), key=misfit, reverse=True):
            can_wait = misfit(square) < BLEED
            self._make(square, pixels, extent)
            yield TILE_SECONDS
            if can_wait:  # The rest are still copied as they are, so one in a frame is enough.
                return

    def _make(self, square: Square, pixels: int, extent: float) -> None:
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
        radii = PELLET_RADIUS, self._food.largest
        reach = (max(self._pellets.half_of(radius, scale) for radius in radii) + 1) / scale
        with QPainter(tile.picture) as painter:
            painter.setClipRect(clip)
            painter.setTransform(placed)
            self._floor.draw(painter, area, tile.extent)
            self._pellets.draw(painter, resting_in(self._food, grown(area, reach)))
