"""The picture of anything in the field guide, or its silhouette."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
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
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import PaintedItem, centred, square
from eatgrow.ui.rounds.evolve.dioramas import (
    QUESTION,
    Diorama,
    draw_beast,
    draw_halo,
    draw_silhouette,
)

BOX = square(QPointF(), ADORNED_REACH)  # Each picture is drawn in this box, and scaled.
GLOBE_RADIUS, GLOBE_ZOOM = 144, 0.8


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
    else:
        draw_silhouette(painter, BOX, partial(_draw_picture, key, look))
        draw_text(painter, "?", QUESTION, centred(0, 0, 200, 200))
    painter.restore()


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

    def draw(self, painter: QPainter) -> None:
        draw_entry(painter, self.key, self.box, self.look)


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
    globe = QPainterPath()
    globe.addEllipse(QPointF(), GLOBE_RADIUS, GLOBE_RADIUS)
    scene = Diorama(colors.SCENERIES[f"scale {habitat}"], globe.boundingRect(), GLOBE_ZOOM)
    scene.fill(painter, globe, painter.deviceTransform().m11())
    art.vector(f"food_{habitat}_0").render(painter, centred(0, 48, 170, 170))
    painter.strokePath(globe, QPen(QColor(theme.SHADOW), 12))


def _draw_fitted_beast(painter: QPainter, kind: str) -> None:
    picture, ink = art.vector(f"beast_{kind}"), QRectF()
    for group in filter(picture.elementExists, PARTS):
        ink |= picture.boundsOnElement(group)
    zoom = 0.96 * BOX.width() / max(ink.width(), ink.height(), 1)
    painter.scale(zoom, zoom)
    painter.translate(-ink.center())
    draw_beast(painter, kind)
