"""Draws the pond's lilies, raindrops and ripples, and the worm on its hook."""

import math
from functools import lru_cache, partial
from itertools import product

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QTransform

from eatgrow.rules.evolve.nature.habitats.pond import CREST, FALL, SPREAD, ripple_radius
from eatgrow.rules.evolve.nature.scatter import Scatter
from eatgrow.rules.evolve.nature.surprises.hook import CAST, SINKS, YANK
from eatgrow.rules.geometry import Point
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.bodies.flat_fill import fill_roughly
from eatgrow.ui.field.nature.canvas import Canvas, draw_art, faded, polar, share_between
from eatgrow.ui.field.nature.shapes import disc, draw_ring
from eatgrow.ui.field.scenery.ground import UNIT, multiples
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.render import theme
from eatgrow.ui.render.sprites import Draw

WAVE, SHADOW, LINE = "#1c9cc0", "#1c6a58", "#44506a"
DROP, DROP_HEIGHT, DROP_SEEN = 26, 520, ARENA.steps(0.4)
ARROW = QPolygonF(
    [QPointF(x, y) for x, y in ((9, 0), (-5, 20), (-14, 20), (0, 0), (-14, -20), (-5, -20))]
)
ARROWS = 14
DRIZZLE, DRIZZLE_SPACING, DRIZZLE_STAGES = 68, 280, 16
WORM, EYELET = 82, QPointF(18, -72)  # from the picture's middle to where the line is tied
LILIES = Scatter(860, (150, 150))
ROD = QPointF(260, -1400)


def draw_ground(canvas: Canvas) -> None:
    painter = canvas.painter
    _draw_drizzle(canvas)
    _draw_lilies(canvas)
    for x, y, lands in canvas.land.raindrops:
        centre, time = QPointF(x, y), canvas.age - lands
        if -FALL < time < 0:
            near = 1 + time / FALL
            fill_roughly(painter, disc(centre, 12 + 20 * near), faded(SHADOW, 0.25 * near))
            draw_ring(painter, centre, 90 - 50 * near, 7, faded(WAVE, near))
        elif 0 <= time < SPREAD:
            _draw_ripple(canvas, centre, ripple_radius(lands, canvas.age), time / SPREAD)


def _draw_lilies(canvas: Canvas) -> None:
    rafts = LILIES.within(canvas.land.layout, canvas.around(0))
    for sort, name in enumerate(("nature_lilies_0", "nature_lilies_1")):
        places = [each for each in rafts if (each.column + each.row) % 2 == sort]
        canvas.stamp(name, places, LILIES.radii[0], partial(_draw_veiled, name, canvas.style))


def _draw_veiled(name: str, style: FieldStyle, painter: QPainter) -> None:
    draw_art(name, painter)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.fillRect(UNIT, faded(style.scenery.ground, 0.62 if style.scenery.dusk else 0.12))


def _draw_drizzle(canvas: Canvas) -> None:
    """Small rings come and go all over, so that it is seen to rain between the big drops."""
    left, top, right, bottom = canvas.around(DRIZZLE)
    columns = multiples(DRIZZLE_SPACING, left - DRIZZLE_SPACING, right)
    rows = multiples(DRIZZLE_SPACING, top - DRIZZLE_SPACING, bottom)
    stages = _drizzle_in(columns, rows, int(20 * canvas.seconds))
    for (name, radius, draw), places in zip(SPLASHES, stages, strict=True):
        canvas.stamp(name, places, radius, draw)


@lru_cache(maxsize=4)
def _drizzle_in(columns: range, rows: range, moment: int) -> list[list[Point]]:
    """Returns the places of the rings at each stage of their spreading."""
    stages: list[list[Point]] = [[] for _ in range(DRIZZLE_STAGES)]
    for x, y in product(columns, rows):
        turn, stage = divmod(moment + hash((x, y)) % 1009, 2 * DRIZZLE_STAGES)
        if stage < DRIZZLE_STAGES:
            dx, dy = divmod(hash((turn, x)) % DRIZZLE_SPACING**2, DRIZZLE_SPACING)
            stages[stage].append(Point(x + dx, y + dy))
    return stages


def _splash(stage: int) -> tuple[str, float, Draw]:
    """Returns the name, the radius and the drawing of a sprite that just holds the ring."""
    spread = (stage + 1) / DRIZZLE_STAGES
    reach = 0.92 * spread + 0.06

    def draw(painter: QPainter) -> None:
        painter.scale(1 / reach, 1 / reach)
        for color, radius in ((WAVE, 0.92 * spread), (theme.WHITE, 0.6 * spread)):
            painter.setPen(QPen(faded(color, 0.85 * (1.05 - spread)), 0.08))
            painter.drawEllipse(QPointF(), radius, radius)

    return f"drizzle {stage}", DRIZZLE * reach, draw


SPLASHES = [_splash(stage) for stage in range(DRIZZLE_STAGES)]


def _draw_ripple(canvas: Canvas, centre: QPointF, radius: float, spent: float) -> None:
    painter, strength = canvas.painter, min(1, 4 * (1 - spent))
    if canvas.still or canvas.style.scenery.dusk:
        strength *= 0.65
    draw_ring(painter, centre, radius + CREST / 3, 0.9 * CREST, faded(WAVE, 0.3 * strength))
    draw_ring(painter, centre, radius + CREST / 3, 9, faded(theme.WHITE, 0.9 * strength))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(theme.WHITE, 0.85 * strength * min(1, 6 * spent)))
    for index in range(ARROWS):
        angle = index * math.tau / ARROWS
        if canvas.view.contains(at := centre + polar(angle, radius - 8)):
            painter.drawPolygon(
                QTransform().translate(at.x(), at.y()).rotateRadians(angle).map(ARROW)
            )


def draw_air(canvas: Canvas) -> None:
    for x, y, lands in () if canvas.still else canvas.land.raindrops:
        if 0 < (left := (lands - canvas.age) / DROP_SEEN) < 1:
            canvas.painter.setOpacity(min(1, 3 * (1 - left)))
            canvas.stamp("nature_raindrop", [Point(x, y - DROP_HEIGHT * left)], DROP)
    for _, place in canvas.actors("hook"):
        _draw_hook(canvas, place)


def _draw_hook(canvas: Canvas, place: QPointF) -> None:
    painter, time = canvas.painter, canvas.elapsed % CAST
    raised = max(1 - share_between(time, 0, SINKS), share_between(time, YANK, CAST)) ** 2
    painter.setOpacity(1 - raised)
    for landed in (SINKS, YANK):
        if 0 < (splash := (time - landed) / 30) < 1:
            draw_ring(painter, place, 60 + 130 * splash, 12, faded(theme.WHITE, 1 - splash))
    if not canvas.still:
        place = place + ROD * (0.6 * raised)
    painter.setPen(QPen(QColor(theme.WHITE if canvas.style.scenery.dark else LINE), 3))
    painter.drawLine(place + EYELET, place + EYELET + ROD)
    canvas.pose("surprise_hook", place, WORM, 0.07 * math.sin(9 * canvas.seconds))
