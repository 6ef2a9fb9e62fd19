"""A little scene of a habitat: its ground, its border, its food and whatever lives there."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QPainter,
    QPainterPath,
    QPixmap,
    QRadialGradient,
    QTransform,
)

from eatgrow.ui.field.bodies.beast_glow import outline_of
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.field.scenery.border import Border
from eatgrow.ui.field.scenery.designs import DESIGNS
from eatgrow.ui.field.scenery.ground import Floor
from eatgrow.ui.field.scenery.layers import Design
from eatgrow.ui.field.scenery.swatch import parts_of
from eatgrow.ui.render import art
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import centred, square
from eatgrow.ui.render.layered_drawing import draw_layers
from eatgrow.ui.render.sprites import Draw, blank, picture_of
from eatgrow.ui.render.theme import TextStyle

LAND = 150  # world units of the border that show along the top
FOOD_RADIUS, FOOD_SPACING = 17, 150  # in world units
SILHOUETTE = "#2b1d4d"
QUESTION = TextStyle(120, "#b9a8e8")


class Actor(NamedTuple):
    """A beast in a scene. Its place and its radius are shares of the scene's width and height."""

    kind: str
    x: float
    y: float
    radius: float
    face: str = "calm"
    known: bool = True


def draw_beast(painter: QPainter, kind: str, face: str = "calm") -> None:
    """Draws a beast about the origin, with a body of radius `UNIT`."""
    art.draw_groups(painter, f"beast_{kind}", ("limbs0", "body", face))


def draw_silhouette(painter: QPainter, box: QRectF, draw: Draw, color: str = SILHOUETTE) -> None:
    """Draws in one colour whatever `draw` would put in the box."""
    size = painter.deviceTransform().mapRect(box).size().toSize()
    scale = size.width() / box.width(), size.height() / box.height()
    shape = picture_of(box, size, scale, draw)
    with QPainter(shape) as tint:
        tint.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        tint.fillRect(shape.rect(), QColor(color))
    painter.drawPixmap(box, shape, QRectF(shape.rect()))


def draw_halo(painter: QPainter, centre: QPointF, radius: float, opacity: float = 0.7) -> None:
    glow = QRadialGradient(centre, radius)
    glow.setStops([(0.45, QColor.fromRgbF(1, 1, 1, opacity)), (1, QColor.fromRgbF(1, 1, 1, 0))])
    painter.fillRect(square(centre, radius), glow)


class Diorama:
    """It is painted once for each size in pixels, and a part at a time if there is warning."""

    def __init__(
        self, scenery: Scenery, box: QRectF, zoom: float, actors: Sequence[Actor] = ()
    ) -> None:
        self.box = box
        border = parts_of(DESIGNS[scenery.name], LAND)
        self._parts: list[Draw] = [
            *(partial(draw, scenery, box, zoom) for draw in (_draw_floor, _draw_food)),
            *(partial(_draw_border, scenery, box, zoom, part) for part in border),
            *(partial(_draw_actor, actor, box) for actor in actors),
        ]
        self._picture, self._scale = QPixmap(), 0.0

    def prepare(self, scale: float) -> Job:
        """`scale` is in pixels to a unit."""
        if abs(scale - self._scale) < 0.001:
            return
        size = (self.box.size() * scale).toSize()
        picture = blank(size.width() + 1, size.height() + 1)
        yield from draw_layers(picture, self.box, scale, self._parts)
        self._picture, self._scale = picture, scale

    def draw(self, painter: QPainter, scale: float) -> None:
        """Copies the scene, which must have been prepared at this scale."""
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        whole = QRectF(self._picture.rect())
        painter.drawPixmap(QRectF(self.box.topLeft(), whole.size() / scale), self._picture, whole)

    def fill(self, painter: QPainter, shape: QPainterPath, scale: float) -> None:
        """Shows the scene through a shape, whose edge is smooth as that of a clip would not be."""
        for _ in self.prepare(scale):
            pass
        brush, corner = QBrush(self._picture), self.box.topLeft()
        brush.setTransform(QTransform(1 / scale, 0, 0, 1 / scale, corner.x(), corner.y()))
        painter.fillPath(shape, brush)


def _enter_world(painter: QPainter, box: QRectF, zoom: float) -> QRectF:
    """Puts the painter in the world's units, and returns the view through the box."""
    painter.setClipRect(box.adjusted(-1, -1, 1, 1), Qt.ClipOperation.IntersectClip)
    painter.translate(box.topLeft())
    painter.scale(zoom, zoom)
    return QRectF(QPointF(), box.size() / zoom).adjusted(-4, -4, 4, 4)


def _draw_floor(scenery: Scenery, box: QRectF, zoom: float, painter: QPainter) -> None:
    painter.save()
    view = _enter_world(painter, box, zoom)
    Floor(scenery).draw(painter, view, view.height())
    painter.restore()


def _draw_border(
    scenery: Scenery, box: QRectF, zoom: float, part: Design, painter: QPainter
) -> None:
    painter.save()
    view = _enter_world(painter, box, zoom)
    Border(scenery, part).draw(painter, view, view.adjusted(-1000, LAND, 1000, 1000))
    painter.restore()


def _draw_food(scenery: Scenery, box: QRectF, zoom: float, painter: QPainter) -> None:
    rng, spacing, scale = Random(scenery.art), FOOD_SPACING * zoom, painter.transform().m11()
    for row in range(1, int(box.height() / spacing) + 1):
        for column in range(int(box.width() / spacing) + 1):
            place = box.topLeft() + QPointF(column + rng.random(), row + rng.random()) * spacing
            name = f"food_{scenery.art}_{rng.randrange(3)}"
            art.draw(painter, name, square(place, FOOD_RADIUS * zoom), scale)


def _draw_actor(actor: Actor, box: QRectF, painter: QPainter) -> None:
    """Everything faces the middle of the scene."""
    size = actor.radius * box.height() / UNIT
    painter.translate(box.left() + actor.x * box.width(), box.top() + actor.y * box.height())
    painter.scale(size, size)
    if actor.known:
        painter.scale(-1 if actor.x > 0.5 else 1, 1)
        draw_beast(painter, actor.kind, actor.face)
        return
    ink = outline_of(actor.kind, "", True).ink
    draw_halo(painter, QPointF(), 1.9 * UNIT)
    draw_silhouette(painter, ink, lambda shape: draw_beast(shape, actor.kind))
    draw_text(painter, "?", QUESTION, centred(0, 0, 2 * UNIT, 2 * UNIT))
