"""The currents and posts that a level's twists add to the field."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.geometry import Circle, overlaps_box
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.scenery.currents import Streams
from eatgrow.ui.field.scenery.designs import DESIGNS
from eatgrow.ui.field.scenery.ground import UNIT, box_of, grown, rect_of
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render import art
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem
from eatgrow.ui.render.sprites import SpriteCache, stepped, use_pixels

POST_REACH = 1.25  # times its radius, with its shadow


class Posts:
    def __init__(self, look: str) -> None:
        self._picture = art.vector(f"post_{DESIGNS[look].post}")
        self._sprites = SpriteCache()

    def draw(self, painter: QPainter, posts: Iterable[Circle]) -> None:
        """Leaves the painter in device pixels."""
        device = use_pixels(painter)
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        for post in posts:
            half = stepped(POST_REACH * post.radius * scale)
            sprite = self._sprites.reduced("post", half, 1, self._draw_post)
            left, top = int(post.x * scale) + dx - half, int(post.y * scale) + dy - half
            painter.drawPixmap(left, top, sprite)

    def _draw_post(self, painter: QPainter) -> None:
        self._picture.render(painter, UNIT)


class Terrain(PaintedItem):
    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, style: FieldStyle) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        field = viewpoint.frame.field
        self._still = style.reduced_motion
        self._viewpoint = viewpoint
        self._streams = Streams(
            field.currents, style.scenery.dark, QRectF(0, 0, field.side, field.side)
        )
        self._posts = Posts(style.look)
        self._places = [Circle(*post) for post in field.posts]

    def draw(self, painter: QPainter) -> None:
        viewpoint = self._viewpoint
        seconds = 0 if self._still else viewpoint.age * ARENA.step_seconds
        inside = grown(viewpoint.view, 2) & rect_of(viewpoint.frame.bounds)
        self._streams.draw(painter, inside, seconds)
        edges = box_of(grown(viewpoint.view, 10))
        self._posts.draw(painter, (post for post in self._places if overlaps_box(post, edges)))
