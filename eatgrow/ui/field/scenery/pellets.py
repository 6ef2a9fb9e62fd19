"""Draws all the food of an arena in one layer, as there is too much for an item each."""

from array import array
from collections.abc import Collection, Iterable
from functools import partial
from math import trunc
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.client.resting_food import RestingFood, block_of, blocks_in
from eatgrow.protocol.bodies import FoodState
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.ranges import HUES
from eatgrow.ui.field import colors
from eatgrow.ui.field.scenery.ground import UNIT, box_of
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.fragments import FIELDS, SCALE_X, SCALE_Y, draw_fragments
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem
from eatgrow.ui.render.sprites import SMOOTHLY, SpriteCache, blank, stepped, use_pixels

SMALLEST_PELLET = 3  # pixels of radius, however far the camera draws back
ART_SWELL = 2.3  # a pellet with a picture is shown larger, or it could not be made out
REACH = QMarginsF(40, 40, 40, 40)  # Food can show while its centre is outside the view.
# Qt rounds each place to the nearest pixel. This makes it round down, and keeps it clear of ties.
ROUND_DOWN = -0.49
LARGEST_IN_ATLAS = 40  # pixels of radius; larger pellets are few, and their atlas is slow to make
SPARE_BLOCKS = 40  # So many may be kept that are out of view.
BLOCKS_IN_A_CALL = 32  # A longer array would need fresh memory from the system in every frame.


class Pellets:
    """Copies a sprite for each piece of food."""

    def __init__(self, style: FieldStyle) -> None:
        self._palette, self._art = style.palette, style.scenery.art
        self._swell = ART_SWELL if self._art else 1
        self._sprites = SpriteCache()
        self._usual: tuple[int, list[QPixmap]] = 0, []  # a radius in pixels, and each hue at it

    def half_of(self, radius: float, scale: float) -> int:
        """Returns the radius in pixels at which food is shown."""
        shown = radius * self._swell if radius <= PELLET_RADIUS else radius
        return max(stepped(shown * scale), SMALLEST_PELLET)

    def draw(self, painter: QPainter, foods: Iterable[FoodState]) -> None:
        """Draws the pellets, and leaves the painter in device pixels."""
        device, copy = use_pixels(painter), painter.drawPixmap
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        usual = self.half_of(PELLET_RADIUS, scale)
        pellets, left, top = self._usual_at(usual), dx - usual, dy - usual
        # Ejected food shares a few looks, so each one's sprite is looked up only once.
        others: dict[tuple[float, int], tuple[int, QPixmap]] = {}
        for food in foods:
            x, y = trunc(food.x * scale), trunc(food.y * scale)  # This is much faster than int().
            if food.radius == PELLET_RADIUS:
                copy(x + left, y + top, pellets[food.hue])
                continue
            if (look := (food.radius, food.hue)) not in others:
                half = self.half_of(food.radius, scale)
                others[look] = half, self._sprite(food.hue, half, food.radius <= PELLET_RADIUS)
            half, sprite = others[look]
            copy(x + dx - half, y + dy - half, sprite)

    def atlas(self, half: int) -> QPixmap:
        """Returns a pellet of each hue, one below another, with a clear row after each."""
        atlas = blank(2 * half, HUES * (2 * half + 1))
        with QPainter(atlas) as painter:
            for hue, sprite in enumerate(self._usual_at(half)):
                painter.drawPixmap(0, hue * (2 * half + 1), sprite)
        return atlas

    def _usual_at(self, half: int) -> list[QPixmap]:
        if self._usual[0] != half:
            self._usual = half, [self._sprite(hue, half, True) for hue in range(HUES)]
        return self._usual[1]

    def _sprite(self, hue: int, half: int, pellet: bool) -> QPixmap:
        if self._art and pellet:
            picture = art.vector(f"food_{self._art}_{hue % 3}")
            return self._sprites.get(
                picture, half, 1, lambda painter: picture.render(painter, UNIT)
            )
        return self._sprites.get(hue, half, 1, partial(self._draw_pellet, colors.HUES[hue]))

    def _draw_pellet(self, color: str, painter: QPainter) -> None:
        for brush, centre, radius in (
            (self._palette.rim(color), QPointF(), 1),
            (self._palette.fill(color), QPointF(), 0.82),
            (QColor(theme.GLOSS), QPointF(-0.24, -0.36), 0.26),
        ):
            painter.setBrush(brush)
            painter.drawEllipse(centre, radius, radius)


class Block(NamedTuple):
    fragments: "array[float]"  # of its pellets, in the world's units
    others: list[FoodState]  # such as ejected food, which has other sizes


class RestingPellets:
    """Keeps each block's pellets ready for Qt, so that a frame runs no Python for a pellet."""

    def __init__(self, food: RestingFood, pellets: Pellets) -> None:
        self._food, self.pellets = food, pellets
        self._blocks: dict[int, Block] = {}
        self._half, self._atlas = 0, QPixmap()
        self._revision = food.revision  # of the food that the blocks hold
        self._lifted = frozenset[FoodState]()  # the food that they leave out

    def draw(self, painter: QPainter, area: QRectF, lifted: Collection[FoodState] = ()) -> None:
        """Draws the food in and around the area, except what is `lifted`."""
        scale, to_world = painter.deviceTransform().m11(), painter.transform()
        half = self.pellets.half_of(PELLET_RADIUS, scale)
        if half > LARGEST_IN_ATLAS:
            singles = [food for food in resting_in(self._food, area) if food not in lifted]
        else:
            self._drop_stale_blocks(half, frozenset(lifted))
            singles = self._draw_blocks(painter, area)
            painter.setTransform(to_world)
        if singles:
            self.pellets.draw(painter, singles)
            painter.setTransform(to_world)

    def _draw_blocks(self, painter: QPainter, area: QRectF) -> list[FoodState]:
        """Draws the pellets of each block that the area touches, and returns the other food."""
        numbers = blocks_in(*box_of(area))
        blocks = [self._blocks.get(number) or self._make(number) for number in numbers]
        if len(self._blocks) > len(blocks) + SPARE_BLOCKS:
            self._blocks = dict(zip(numbers, blocks, strict=True))
        device = use_pixels(painter)
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        painter.setRenderHints(SMOOTHLY, False)
        painter.setTransform(QTransform(scale, 0, 0, scale, dx + ROUND_DOWN, dy + ROUND_DOWN), True)
        for first in range(0, len(blocks), BLOCKS_IN_A_CALL):
            fragments = array("d")
            for block in blocks[first : first + BLOCKS_IN_A_CALL]:
                fragments += block.fragments
            # Each fragment undoes the zoom, so that its sprite is copied pixel for pixel.
            unzoomed = array("d", [1 / scale]) * (len(fragments) // FIELDS)
            fragments[SCALE_X::FIELDS] = fragments[SCALE_Y::FIELDS] = unzoomed
            draw_fragments(painter, fragments, self._atlas)
        return [food for block in blocks for food in block.others]

    def _drop_stale_blocks(self, half: int, lifted: frozenset[FoodState]) -> None:
        changed, self._revision = self._food.changed_since(self._revision), self._food.revision
        if changed is None or half != self._half:
            self._blocks.clear()
        if half != self._half:
            self._half, self._atlas = half, self.pellets.atlas(half)
        for food in (*(changed or ()), *(lifted ^ self._lifted)):
            self._blocks.pop(block_of(food), None)
        self._lifted = lifted

    def _make(self, number: int) -> Block:
        side, numbers, others = 2 * self._half, list[float](), []
        for food in self._food.in_block(number):
            if self._lifted and food in self._lifted:
                continue
            if food.radius == PELLET_RADIUS:
                numbers += food.x, food.y, 0, food.hue * (side + 1), side, side, 1, 1, 0, 1
            else:
                others.append(food)
        self._blocks[number] = block = Block(array("d", numbers), others)
        return block


class FoodLayer(PaintedItem):
    def __init__(
        self, parent: QGraphicsItem, viewpoint: Viewpoint, resting: RestingPellets
    ) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.view = QRectF()
        self.shows_resting = True  # far out, the ground shows it instead
        self.pellets = resting.pellets
        self.lifted: set[FoodState] = set()  # the resting food that another layer shows
        self._resting = resting
        self._viewpoint = viewpoint

    def draw(self, painter: QPainter) -> None:
        view = self.view + REACH
        if self.shows_resting:
            self._resting.draw(painter, view, self.lifted)
        if self._viewpoint.frame.flying_food:
            self.pellets.draw(painter, self._flying(view))

    def _flying(self, view: QRectF) -> Iterable[FoodState]:
        share, (left, top, right, bottom) = self._viewpoint.stepper.fraction, box_of(view)
        for food in self._viewpoint.frame.flying_food:
            x, y = food.last_x, food.last_y
            if left < x < right and top < y < bottom:
                x, y = x + (food.x - x) * share, y + (food.y - y) * share
                yield FoodState(x, y, food.radius, x, y, food.hue)


def resting_in(food: RestingFood, area: QRectF) -> list[FoodState]:
    return food.resting_near(*box_of(area))
