"""One chapter of the ending: the players in a habitat, as they take on what they gained there.

All of it follows from the time alone, so any moment can be shown, or kept as a still.
"""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QPixmap, QTransform

from eatgrow.rules.evolve.scales import Habitat
from eatgrow.rules.geometry import clamp
from eatgrow.ui.field.bodies.beast_glow import outline_of
from eatgrow.ui.field.bodies.cells import UNIT, CellPainter
from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.items import centred, square
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.sprites import picture_of
from eatgrow.ui.rounds.evolve.dioramas import Diorama, draw_beast, draw_halo
from eatgrow.ui.rounds.evolve.story import Build

MIDDLE = QPointF(0, HEIGHT / 2)
FIRST_GAIN, LAST_GAIN = 1.9, 3.3  # seconds; the mutations appear between these
POP_SECONDS = 0.45
POP = QEasingCurve(QEasingCurve.Type.OutBack)
ZOOM = 0.9
BEAD_PLACE, BEAD_RADIUS = QPointF(-400, 275), 88
# The x, the y and the radius of each player, by their number, when they are fully grown.
PLAYERS = {1: ((-125, 415, 110),), 2: ((-235, 485, 78), (-55, 320, 78))}
GUARDIAN = 225, 410, 96
HUNTER, SPECIALS = (455, 610, 46), ((-450, 540, 42), (450, 240, 40))
FRY = (-600, 400, 26), (-660, 470, 22), (640, 400, 26), (690, 330, 22)
BEAD_PIXELS = 400  # the height of a bead's picture, once it has shrunk
SMOOTHLY = Qt.TransformationMode.SmoothTransformation


class Mutant(NamedTuple):
    look: CellPainter
    before: Build
    after: Build

    @property
    def gains(self) -> list[str]:
        return [key for key, rank in self.after.items() if rank > self.before.get(key, 0)]


class Bead:
    """A whole world, seen through a drop."""

    def __init__(self, picture: QPixmap, box: QRectF) -> None:
        self._picture, self._box = picture, box
        self._small = self._fitted = picture.scaledToHeight(BEAD_PIXELS, SMOOTHLY)

    def let_go(self) -> None:
        """Frees the large picture, once the bead has shrunk."""
        self._picture = self._small

    def draw(self, painter: QPainter, centre: QPointF, radius: float) -> None:
        """A bead that is higher than the window shows the world at its full size."""
        is_small = radius < HEIGHT / 6
        picture = self._reduced(painter, radius) if is_small else self._picture
        zoom = min(1, 2 * radius / HEIGHT) * self._box.height() / picture.height()
        placed = QTransform().translate(centre.x(), centre.y()).scale(zoom, zoom)
        brush = QBrush(picture)
        brush.setTransform(placed.translate(-picture.width() / 2, -picture.height() / 2))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_small)
        painter.setBrush(brush)
        painter.setPen(QPen(QColor(theme.WHITE), 3 + 0.03 * radius))
        painter.drawEllipse(centre, radius, radius)
        painter.setPen(QPen(QColor(theme.GLOSS), 0.07 * radius, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(square(centre, 0.84 * radius), 105 * 16, 50 * 16)
        painter.restore()

    def _reduced(self, painter: QPainter, radius: float) -> QPixmap:
        """A painter's own smoothing would skip most of the pixels of a much larger picture."""
        height = math.ceil(2 * radius * painter.deviceTransform().m11())
        if self._fitted.height() != height:
            self._fitted = self._small.scaledToHeight(height, SMOOTHLY)
        return self._fitted


class Tableau:
    def __init__(self, habitat: Habitat, scenery: Scenery, mutants: Sequence[Mutant]) -> None:
        self.habitat, self.mutants = habitat, mutants
        self._scenery = scenery
        self._cast = [
            *((habitat.fry, "calm", place) for place in FRY),
            *((kind, "calm", at) for kind, at in zip(habitat.specials, SPECIALS, strict=False)),
            (habitat.hunter, "scared", HUNTER),
            (habitat.guardian, "dazed", GUARDIAN),
        ]
        self._sprites: list[tuple[QRectF, QPixmap]] = []
        self._land: Diorama | None = None
        self._scale = 0.0

    def prepare(self, width: float, scale: float) -> Job:
        """Paints what does not change, for a window of this width and these pixels to a unit."""
        if self._land and (self._land.box.width(), self._scale) == (width + 4, scale):
            return
        land, sprites = Diorama(self._scenery, centred(0, HEIGHT / 2, width + 4, HEIGHT), ZOOM), []
        yield from land.prepare(scale)
        for kind, face, (_, _, radius) in self._cast:
            ink, zoom = outline_of(kind, "", False).ink, scale * radius / UNIT
            draw = partial(draw_beast, kind=kind, face=face)
            sprites.append((ink, picture_of(ink, (ink.size() * zoom).toSize(), (zoom, zoom), draw)))
            yield 0
        self._land, self._sprites, self._scale = land, sprites, scale

    def let_go(self) -> None:
        self._land, self._sprites = None, []

    def gained_by(self, time: float, mutant: Mutant) -> int:
        """Returns how many of its gains a player shows at this time."""
        return sum(time >= moment for moment in gain_times(len(mutant.gains)))

    def draw(self, painter: QPainter, time: float, inner: Bead | None) -> None:
        """`inner` is the world before, which now floats in this one."""
        assert self._land
        self._land.draw(painter, self._scale)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for index, ((_, _, place), sprite) in enumerate(
            zip(self._cast, self._sprites, strict=True)
        ):
            _draw_swimmer(painter, *sprite, place, 1.7 * time + 2.1 * index)
        _draw_stars(painter, time, self._scale)
        for mutant, place in zip(self.mutants, PLAYERS[len(self.mutants)], strict=True):
            self._draw_mutant(painter, mutant, place, time)
        if inner:
            inner.draw(painter, BEAD_PLACE, BEAD_RADIUS)

    def as_bead(self, time: float, inner: Bead | None) -> Bead:
        assert self._land
        box, scale = self._land.box, self._scale
        draw = partial(self.draw, time=time, inner=inner)
        return Bead(picture_of(box, (box.size() * scale).toSize(), (scale, scale), draw), box)

    def _draw_mutant(
        self, painter: QPainter, mutant: Mutant, place: tuple[int, int, int], time: float
    ) -> None:
        """It swells a little with each gain, and ends with the build that it had here."""
        (x, y, radius), look, gains = place, mutant.look, mutant.gains
        pops = [clamp((time - at) / POP_SECONDS, 0, 1) for at in gain_times(len(gains))]
        grown = sum(map(POP.valueForProgress, pops)) / len(pops) if pops else 1
        shown = gains[: self.gained_by(time, mutant)]
        look.mutations = (*mutant.after,) if shown == gains else (*mutant.before, *shown)
        look.gaze, look.time = QPointF(0.8, -0.1), time + 1
        size = radius / UNIT * (0.7 + 0.3 * grown)
        painter.save()
        painter.translate(x, y + 9 * math.sin(1.9 * time + x))
        painter.scale(size, size)
        for pop in pops:
            if 0 < pop < 1:
                draw_halo(painter, QPointF(), UNIT * (1.4 + 1.2 * pop), 1 - pop)
        look.draw(painter)
        painter.restore()


def gain_times(count: int) -> list[float]:
    return [FIRST_GAIN + (LAST_GAIN - FIRST_GAIN) * n / max(1, count - 1) for n in range(count)]


def _draw_swimmer(
    painter: QPainter, ink: QRectF, sprite: QPixmap, place: tuple[int, int, int], phase: float
) -> None:
    x, y, radius = place
    painter.save()
    painter.translate(x + 10 * math.cos(phase / 2), y + 8 * math.sin(phase))
    painter.scale(math.copysign(radius / UNIT, -x), radius / UNIT)
    painter.drawPixmap(ink, sprite, QRectF(sprite.rect()))
    painter.restore()


def _draw_stars(painter: QPainter, time: float, scale: float) -> None:
    """They circle the guardian's head, as they do in the field."""
    x, y, radius = GUARDIAN
    for index in range(3):
        angle = 2.6 * time + index * math.tau / 3
        place = QPointF(x + 0.8 * radius * math.cos(angle), y - radius + 20 * math.sin(angle))
        art.draw(painter, "star", square(place, 19), scale)
