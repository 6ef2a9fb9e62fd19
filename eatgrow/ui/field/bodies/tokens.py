"""Mines and props on the field, as sprites of the size that the zoom asks for."""

from operator import attrgetter

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import isValid

from eatgrow.protocol.bodies import MineState, PropState
from eatgrow.rules.arena.mines import MINE_RADIUS
from eatgrow.rules.modes.feast import FEAST
from eatgrow.ui.field.bodies.item_set import ItemSet
from eatgrow.ui.field.bodies.mines import draw_mine, label_scale_at, reach_of
from eatgrow.ui.field.camera import ScreenScale
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.scenery.feast_ring import draw_feast
from eatgrow.ui.field.scenery.ground import box_of
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render import art
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.fragments import uses_opengl
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.scaled_view import ScaledView
from eatgrow.ui.render.sprites import (
    SHARP,
    SMOOTH,
    SpriteCache,
    SpriteItem,
    scaled_down,
    sprite_of,
    stepped,
    stretched_scale,
)
from eatgrow.ui.widgets.labels import Vector

MAX_MARGIN = 900  # world units around the view
SPRITE_SECONDS = 0.0002  # Resizing a mine takes about this long.
# A mine that is stretched only slightly is charged more, so that a frame resizes two at most.
SLIGHT_MISFIT, SLOW_SECONDS = 0.05, 0.001
PROP_SIZE = 2.1  # times its radius
LARGEST_PROP_SPRITE = 450  # pixels of radius; a larger prop is drawn afresh


class MineSprite(SpriteItem):
    def __init__(self, parent: QGraphicsItem, mine: MineState, palette: Palette) -> None:
        super().__init__(parent)
        self.label_scale = 1.0  # Its figure is enlarged this much, to be legible from far out.
        self.fitted: ScreenScale | None = None  # Its sprite was drawn for this scale.
        self._radius, self._percent = mine.radius, mine.percent
        self._palette = palette
        self._large = QPixmap()
        self._is_stretched = False

    def setScale(self, scale: float) -> None:
        """It is smoothed while it pops up or shrinks away."""
        super().setScale(scale)
        self.setTransformationMode(SMOOTH if scale != 1 or self._is_stretched else SHARP)

    def misfit(self, on_screen: ScreenScale) -> float:
        """Returns the share by which the zoom has changed since its sprite last fitted."""
        return abs(on_screen.pixels / (self.fitted or on_screen).pixels - 1)

    def fit(self, on_screen: ScreenScale, may_draw: bool, opengl: bool) -> bool:
        """Return whether it drew a new sprite. Unless it `may_draw`, it stretches its old one.

        OpenGL always stretches, so it needs a new sprite only twice for each doubling of the zoom.
        """
        label_scale, sprite = label_scale_at(on_screen.units), self.sprite
        exact = reach_of(self._radius, label_scale) * on_screen.pixels
        half = round(stretched_scale(exact)) if opengl else 2 * stepped(exact / 2)
        fits = sprite is not None and (self.label_scale, sprite.width()) == (label_scale, 2 * half)
        if sprite is None or (may_draw and not fits):
            sprite, fits = self._sprite_at(label_scale, half), True
        if fits:
            self.fitted = on_screen
        is_new, self._is_stretched = sprite is not self.sprite, opengl or not fits
        width = 2 * reach_of(self._radius, self.label_scale) * on_screen.pixels
        stretch = width / sprite.width() if self._is_stretched else 1
        self.show_sprite(sprite, on_screen.pixel_ratio, stretch)
        return is_new

    def _sprite_at(self, label_scale: float, half: int) -> QPixmap:
        """Scaling down is far cheaper than drawing, so it keeps a slightly large picture."""
        large = round(stretched_scale(half - 0.5))
        if (self.label_scale, self._large.width()) != (label_scale, 2 * large):
            self.label_scale = label_scale
            self._large = sprite_of(large, large / reach_of(self._radius, label_scale), self._draw)
        return self._large if half == large else scaled_down(self._large, 2 * half, 2 * half)

    def _draw(self, painter: QPainter) -> None:
        draw_mine(painter, self._radius, self._percent, self._palette, self.label_scale)


class MineLayer(Group):
    """The mines in and around the view. Those around it pop up before they scroll in."""

    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, palette: Palette) -> None:
        super().__init__(parent)
        self.palette = palette
        self.shown: list[MineState] = []
        self._viewpoint = viewpoint
        self._tokens = ItemSet[MineState, MineSprite](
            lambda mine: MineSprite(self, mine, self.palette), attrgetter("id")
        )
        self.items = self._tokens.items

    def show_mines(self, seconds: float) -> None:
        viewpoint = self._viewpoint
        margin = min(0.5 * viewpoint.view.height(), MAX_MARGIN) + MINE_RADIUS
        left, top, right, bottom = box_of(viewpoint.view.adjusted(-margin, -margin, margin, margin))
        mines = viewpoint.frame.mines
        self.shown = [mine for mine in mines if left < mine.x < right and top < mine.y < bottom]
        self._tokens.show(self.shown, seconds)
        for mine in self.shown:
            if mine.x != mine.last_x or mine.y != mine.last_y:
                self.items[mine.id].setPos(viewpoint.place_of(mine))
        scale = viewpoint.screen_scale
        if wrong_scale := [token for token in self.items.values() if token.fitted is not scale]:
            window = self.scene().views()[0]
            opengl = isinstance(window, ScaledView) and window.uses_opengl
            for token in wrong_scale:
                token.fit(scale, may_draw=False, opengl=opengl)
            viewpoint.queue.add(self, self._draw_sprites(wrong_scale, opengl))

    def _draw_sprites(self, tokens: list[MineSprite], opengl: bool) -> Job:
        """Those that fit worst come first, so that none waits for ever while the zoom moves."""
        scale = self._viewpoint.screen_scale
        tokens.sort(key=lambda token: token.misfit(scale), reverse=True)
        for token in filter(isValid, tokens):
            can_wait = token.misfit(scale) < SLIGHT_MISFIT
            if token.fitted is not scale and token.fit(scale, may_draw=True, opengl=opengl):
                yield SLOW_SECONDS if can_wait else SPRITE_SECONDS


class PropSprite(Vector):
    def __init__(self, parent: QGraphicsItem, kind: str, sprites: SpriteCache) -> None:
        super().__init__(parent, kind, QRectF())
        self._sprites = sprites

    def draw(self, painter: QPainter) -> None:
        reach = self.box.right()
        fits = 0 < reach * painter.deviceTransform().m11() <= LARGEST_PROP_SPRITE
        if self.name == FEAST:  # It is quick to draw, so a sprite pays only if it is used again.
            fits = fits and self.scale() == 1 and not uses_opengl(painter)
        if fits:
            self._sprites.stamp(painter, self.name, reach, self._draw_afresh)
        else:
            self._draw_afresh(painter)

    def _draw_afresh(self, painter: QPainter) -> None:
        if self.name == FEAST:
            draw_feast(painter, self.box.width() / PROP_SIZE, self._sprites)
        else:
            super().draw(painter)


class PropLayer(Group):
    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint) -> None:
        super().__init__(parent)
        self._viewpoint = viewpoint
        sprites = SpriteCache()
        self._tokens = ItemSet[PropState, PropSprite](
            lambda prop: PropSprite(self, prop.kind, sprites), attrgetter("id")
        )
        self.items = self._tokens.items

    def show_props(self, seconds: float) -> None:
        props = [prop for prop in self._viewpoint.frame.props if art.exists(prop.kind)]
        self._tokens.show(props, seconds)
        for prop in props:
            token = self.items[prop.id]
            token.set_box(centred(0, 0, PROP_SIZE * prop.radius, PROP_SIZE * prop.radius))
            if prop.x != prop.last_x or prop.y != prop.last_y:
                token.setPos(self._viewpoint.place_of(prop))
