"""The picture of anything in the field guide, or its silhouette."""

from functools import lru_cache, partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.data import Profile
from eatgrow.rules.evolve.genome import MUTATIONS
from eatgrow.rules.evolve.scales import HABITATS
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beast_glow import PARTS
from eatgrow.ui.field.bodies.cells import ADORNED_REACH, CellPainter
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.hud.route_map import Stop
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import PaintedItem, centred, square
from eatgrow.ui.render.sprites import picture_of
from eatgrow.ui.rounds.evolve.dioramas import (
    QUESTION,
    SILHOUETTE,
    Diorama,
    draw_beast,
    draw_halo,
    draw_silhouette,
)

BOX = square(QPointF(), ADORNED_REACH)  # Each picture is drawn in this box, and scaled.
GLOBE_RADIUS, GLOBE_RIM, GLOBE_ZOOM = 144, 12, 0.8


def plain_look(profile: Profile) -> CellPainter:
    """Returns the player with no skin, on which a mutation shows best."""
    return CellPainter("", colors.HUES[profile.hue], Palette(color_blind=profile.color_blind))


def draw_entry(
    painter: QPainter, key: str, box: QRectF, look: CellPainter, known: bool = True
) -> None:
    """The box is square. A mutation is worn by `look`, and an empty key leaves that plain."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(box.center())
    painter.scale(box.width() / BOX.width(), box.width() / BOX.width())
    if known:
        _draw_picture(key, look, painter)
    elif key in HABITATS:
        painter.fillPath(_circle(GLOBE_RADIUS + GLOBE_RIM / 2), QColor(SILHOUETTE))
    else:
        draw_silhouette(painter, BOX, partial(_draw_picture, key, look))
    if not known:
        draw_text(painter, "?", QUESTION, centred(0, 0, 200, 200))
    painter.restore()


def prepare_entry(key: str, box: QRectF, scale: float) -> Job:
    """Paints the slow part of a known entry ahead. `scale` is in pixels to a unit."""
    if key in HABITATS:
        scale = round(scale * box.width() / BOX.width(), 3)
        yield from _globe_scene(key, scale).prepare(scale)


def draw_guardian(met: set[str], look: CellPainter, painter: QPainter, stop: Stop) -> None:
    """Marks a stop of a route with its guardian."""
    guardian = stop.habitat.guardian
    if guardian not in met:
        draw_halo(painter, stop.centre, stop.radius)
    draw_entry(painter, guardian, square(stop.centre, 0.84 * stop.radius), look, guardian in met)


class EntryPicture(PaintedItem):
    def __init__(self, parent: QGraphicsItem, key: str, box: QRectF, look: CellPainter) -> None:
        super().__init__(parent, box)
        self.key, self.look = key, look
        self._picture, self._drawn = QPixmap(), ChangeDetector()

    def draw(self, painter: QPainter) -> None:
        """It is drawn once and then scaled, as the toast that shows it pops."""
        scale, box = art.pixel_scale(self, painter), self.box
        if self._drawn.changed(self.key, self.look, box, scale):
            draw = partial(draw_entry, key=self.key, box=box, look=self.look)
            self._picture = picture_of(box, (box.size() * scale).toSize(), (scale, scale), draw)
        art.copy(painter, self._picture, box)


def _draw_picture(key: str, look: CellPainter, painter: QPainter) -> None:
    painter.save()
    if key in HABITATS:
        _draw_globe(painter, key)
    elif not key or key in MUTATIONS:
        look.mutations = (key,) if key else ()
        look.draw(painter)
    elif art.exists(f"surprise_{key}"):
        art.vector(f"surprise_{key}").render(painter, BOX)
    else:
        _draw_fitted_beast(painter, key)
    painter.restore()


def _draw_globe(painter: QPainter, habitat: str) -> None:
    globe, scale = _circle(GLOBE_RADIUS), round(painter.deviceTransform().m11(), 3)
    _globe_scene(habitat, scale).fill(painter, globe, scale)
    art.vector(f"food_{habitat}_0").render(painter, centred(0, 48, 170, 170))
    painter.strokePath(globe, QPen(QColor(theme.SHADOW), GLOBE_RIM))


@lru_cache(maxsize=len(HABITATS) + 3)
def _globe_scene(habitat: str, scale: float) -> Diorama:
    """A scene holds one picture, so each scale has a scene of its own."""
    box = square(QPointF(), GLOBE_RADIUS)
    return Diorama(colors.SCENERIES[f"scale {habitat}"], box, GLOBE_ZOOM)


def _circle(radius: float) -> QPainterPath:
    circle = QPainterPath()
    circle.addEllipse(QPointF(), radius, radius)
    return circle


def _draw_fitted_beast(painter: QPainter, kind: str) -> None:
    picture, ink = art.vector(f"beast_{kind}"), QRectF()
    for group in filter(picture.elementExists, PARTS):
        ink |= picture.boundsOnElement(group)
    zoom = 0.96 * BOX.width() / max(ink.width(), ink.height(), 1)
    painter.scale(zoom, zoom)
    painter.translate(-ink.center())
    draw_beast(painter, kind)
