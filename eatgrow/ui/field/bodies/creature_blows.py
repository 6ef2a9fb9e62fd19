"""The attacks that only one creature has: shells, a breach, a searchlight and a wrecking ball."""

import math

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import BeastState, HazardState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.geometry import bearing, vector
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.bodies.beast_marks import capsule, rim
from eatgrow.ui.field.bodies.flat_fill import fill_roughly, fill_smoothly
from eatgrow.ui.field.bodies.hazards import HazardLayer, line_of, share_of
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import art
from eatgrow.ui.render.items import square
from eatgrow.ui.render.resampling import art_for, stretch
from eatgrow.ui.render.sprites import SpriteCache

KINDS = ("cannonball", "breach", "searchlight", "wrecking_ball")
FLIGHT = ARENA.steps(0.55)  # how long a shell is seen to fly
FLIGHT_HEIGHT, SHELL_RADIUS = 150, 19
LIGHT, CHAIN = "#fff3a0", "#2c2e40"
# Where each attack leaves the picture of a creature that faces right, in its radii.
MUZZLE, LAMP, BOOM = (1.5, -0.45), (1.1, 0.65), (1.22, -1.36)


class CreatureBlows(HazardLayer):
    def __init__(self, parent: QGraphicsItem, palette: Palette, reduced_motion: bool) -> None:
        super().__init__(parent, palette, reduced_motion)
        self._sources: dict[int, BeastState] = {}
        self._sprites = SpriteCache()

    def show_attacks(self, frame: Frame, age: float) -> None:
        hazards = [each for each in frame.hazards if each.kind in KINDS]
        self._sources = {each.id: each for each in frame.beasts} if hazards else {}
        self.show_hazards(hazards, age)

    def draw_hazard(self, painter: QPainter, hazard: HazardState) -> None:
        source = self._sources.get(hazard.source)  # An online guest may not be sent it.
        struck = self._age >= hazard.strikes
        match hazard.kind:
            case "cannonball" if struck:
                self._draw_burst(painter, hazard, "blast", 1.3)
            case "cannonball" if source and self._age > hazard.strikes - FLIGHT:
                self._draw_shell(painter, hazard, _point_on(source, MUZZLE, hazard))
            case "breach" if struck:
                self._draw_burst(painter, hazard, "shards", 1.9)
            case "searchlight" if source:
                self._draw_light(painter, hazard, _point_on(source, LAMP, hazard))
            case "wrecking_ball" if source and struck and self._age < hazard.ends:
                self._draw_ball(painter, hazard, _point_on(source, BOOM, hazard))

    def _draw_burst(self, painter: QPainter, hazard: HazardState, name: str, reach: float) -> None:
        over = share_of(self._age, hazard.strikes, hazard.ends)
        spread = 1 if self._reduced_motion else 1 - 0.5 * (1 - over) ** 4
        painter.setOpacity(min(1, 2.5 * (1 - over)))
        radius = reach * hazard.radius
        stretch(painter, art_for(painter, name, radius), square(QPointF(), spread * radius))

    def _draw_shell(self, painter: QPainter, hazard: HazardState, muzzle: QPointF) -> None:
        flown = share_of(self._age, hazard.strikes - FLIGHT, hazard.strikes)
        height = QPointF(0, FLIGHT_HEIGHT * math.sin(math.pi * flown))
        self._stamp_ball(painter, muzzle * (1 - flown) - height, SHELL_RADIUS)

    def _draw_light(self, painter: QPainter, hazard: HazardState, lamp: QPointF) -> None:
        """The beam is faint while it is only a warning, and bright once it would find someone."""
        across = bearing(hazard, self._sources[hazard.source]) + math.pi / 2
        side, color = QPointF(*vector(across, hazard.radius)), QColor(LIGHT)
        beam = QPainterPath()
        beam.addPolygon(QPolygonF([lamp, side, -side]))
        lit = self._age >= hazard.strikes
        color.setAlphaF(0.4 if lit else 0.2)
        fill_roughly(painter, beam, color)
        if lit:
            color.setAlphaF(0.55)
            fill_roughly(painter, capsule(0, hazard.radius), color)
            fill_smoothly(painter, rim(0, hazard.radius, 6), QColor(LIGHT))

    def _draw_ball(self, painter: QPainter, hazard: HazardState, boom: QPointF) -> None:
        side = line_of(hazard).translated(-hazard.x, -hazard.y)
        ball = side.pointAt(share_of(self._age, hazard.strikes, hazard.ends))
        chain = QPen(QColor(CHAIN), 8, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap)
        painter.setPen(chain)
        painter.drawLine(QLineF(boom, ball))
        self._stamp_ball(painter, ball, hazard.radius)

    def _stamp_ball(self, painter: QPainter, place: QPointF, radius: float) -> None:
        picture, box = art.vector("iron_ball"), square(QPointF(), radius)
        painter.translate(place)
        self._sprites.stamp(painter, radius, radius, lambda sprite: picture.render(sprite, box))


def _point_on(beast: BeastState, spot: tuple[float, float], hazard: HazardState) -> QPointF:
    """Returns a spot of a creature's picture, as seen from the start of its hazard."""
    across = math.copysign(spot[0], math.cos(beast.facing))
    return QPointF(beast.x - hazard.x, beast.y - hazard.y) + QPointF(across, spot[1]) * beast.radius
