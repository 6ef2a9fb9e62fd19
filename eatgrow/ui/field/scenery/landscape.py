"""The layers that change with the scenery: the ground, the border and the food."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.field.nature.layers import nature_layers
from eatgrow.ui.field.scenery.border import BorderItem
from eatgrow.ui.field.scenery.ground import Ground, rect_of
from eatgrow.ui.field.scenery.pellets import REACH, FoodLayer, Pellets, RestingPellets
from eatgrow.ui.field.scenery.tiles import Tiles, farness
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.fragments import uses_opengl
from eatgrow.ui.render.items import PaintedItem

GROUND, TERRAIN, FENCE, PROPS, FOOD = range(-5, 0)  # z values, below every body
AIR = 0.4  # the z value of what a habitat has above the bodies
SWAY = 26  # units by which the patches on the ground wander, as light does under water or leaves


class FieldGround(Ground):
    """Paints only where the border and the darkness do not. Far out, it paints the food too."""

    def __init__(
        self, parent: QGraphicsItem, viewpoint: Viewpoint, scenery: Scenery, food: RestingPellets
    ) -> None:
        super().__init__(parent, scenery)
        self.open = QRectF()
        self.tiled = False
        self.sway = QPointF()
        self._food = food
        self._tiles = Tiles(self._floor, food.pellets, viewpoint.source.food, viewpoint.queue)

    def draw(self, painter: QPainter) -> None:
        if not self.open.isValid():
            return
        # OpenGL draws every pellet sooner than it uploads one tile.
        if not self.tiled or uses_opengl(painter):
            self._tiles.forget()
        elif self._tiles.draw(painter, self.open, self.view.height()):
            return
        self._floor.draw(painter, self.open, self.view.height(), self.sway)
        if self.tiled:
            self._food.draw(painter, self.open + REACH)


class Landscape:
    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, style: FieldStyle) -> None:
        self._viewpoint = viewpoint
        self._still = style.reduced_motion
        pellets = RestingPellets(viewpoint.source.food, Pellets(style))
        self._ground = FieldGround(parent, viewpoint, style.scenery, pellets)
        self._border = BorderItem(parent, style.scenery)
        self.food = FoodLayer(parent, viewpoint, pellets)
        self._nature = nature_layers(parent, viewpoint, style)
        heights: dict[PaintedItem, float] = {
            self._ground: GROUND,
            self._border: FENCE,
            self.food: FOOD,
        }
        heights |= zip(self._nature, (TERRAIN, AIR), strict=False)
        self._items = list(heights)
        self.layers = self._ground, *self._nature[:1], self._border, self.food  # all but the air
        for layer, height in heights.items():
            layer.setZValue(height)

    def show_view(self, view: QRectF, lit: QRectF) -> None:
        """`lit` is the part of the view that no darkness hides."""
        ground, field = self._ground, rect_of(self._viewpoint.frame.bounds)
        seconds = 0 if self._still else self._viewpoint.age * ARENA.step_seconds
        far = farness(lit)
        # A tile holds its food, which would then lie under the habitat's own ground.
        ground.view, ground.tiled = view, far >= 1 and not self._nature
        ground.open = (lit & field).adjusted(-2, -2, 2, 2)
        # Tiles are kept pictures, so the ground comes to rest before they take over.
        sway = SWAY * max(0, min(1, 3 * (1 - far)))
        ground.sway = QPointF(math.sin(0.5 * seconds), 0.6 * math.sin(0.37 * seconds)) * sway
        self._border.view, self._border.field, self._border.seconds = lit, field, seconds
        self._border.fit(view.height())
        self.food.view, self.food.shows_resting = lit, not ground.tiled
        for layer in self._nature:
            layer.view = view

    def hide(self) -> None:
        for layer in self._items:
            layer.hide()

    def discard(self) -> None:
        for layer in self._items:
            delete(layer)
