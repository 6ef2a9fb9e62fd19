"""Draws the sea's swell, and the whale."""

import cmath
import math
from functools import lru_cache, partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPen

from eatgrow.rules.evolve.nature.habitats.sea import drift_at, surge_at, swell_axis
from eatgrow.rules.evolve.nature.surprises.whale import GULP, RISES
from eatgrow.rules.geometry import Point
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.nature.canvas import Canvas, draw_art, faded, polar, share_between, spot_of
from eatgrow.ui.field.nature.shapes import draw_ring
from eatgrow.ui.field.scenery.ground import UNIT, grown, multiples

WAVE, WAVE_SPACING, WAVE_SCATTER = 70, 340, 150
OUTRUNS = 2.2  # The crests run faster than the water, so that its way is plain to one adrift in it.
DEEP, FOAM = "#04203c", "#e6fcff"
BUBBLES, SPRAY = 34, 18
BREACH, SINKS = ARENA.steps(0.3), GULP - ARENA.steps(0.9)
WHALE = 1.28  # times the radius of its ring


def _draw_wave(way: complex, painter: QPainter) -> None:
    painter.rotate(math.degrees(cmath.phase(way)))
    draw_art("nature_wave", painter)


def _draw_bubble(painter: QPainter) -> None:
    painter.setPen(QPen(QColor(FOAM), 0.18))
    painter.setBrush(faded(FOAM, 0.3))
    painter.drawEllipse(QPointF(), 0.88, 0.88)
    painter.drawArc(UNIT.adjusted(0.45, 0.45, -0.45, -0.45), 100 * 16, 70 * 16)


def draw_ground(canvas: Canvas) -> None:
    """The waves face the way that the water runs, and fade as it slackens."""
    axis, surge = swell_axis(canvas.land.layout), surge_at(canvas.age)
    drift = 0 if canvas.still else OUTRUNS * axis * drift_at(canvas.age)
    way = -axis if surge < 0 else axis
    shift = Point(drift.real, drift.imag)
    area = grown(canvas.view, WAVE).translated(-shift.x, -shift.y)
    columns = multiples(WAVE_SPACING, area.left() - WAVE_SCATTER, area.right())
    rows = multiples(WAVE_SPACING, area.top() - WAVE_SCATTER, area.bottom())
    canvas.painter.setOpacity(min(1, 1.3 * abs(surge)))
    canvas.stamp(f"wave {way}", _waves_in(columns, rows), WAVE, partial(_draw_wave, way), shift)
    canvas.painter.setOpacity(1)
    time = canvas.elapsed % GULP
    for ring, place in canvas.actors("whale") if time < RISES else ():
        near = time / RISES
        canvas.painter.setOpacity(0.15 + 0.45 * near)
        canvas.pose("whale below", place, ring.radius * (0.45 + 0.7 * near), draw=_draw_shadow)


@lru_cache(maxsize=4)
def _waves_in(columns: range, rows: range) -> list[Point]:
    return [
        Point(x + scatter // 7 % WAVE_SCATTER, y + scatter // 4099 % WAVE_SCATTER)
        for y in rows
        for x in columns
        for scatter in (hash((x, y)),)
    ]


def _draw_shadow(painter: QPainter) -> None:
    draw_art("surprise_whale", painter)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.fillRect(UNIT, faded(DEEP, 0.8))


def _draw_net(canvas: Canvas, centre: QPointF, radius: float) -> None:
    """Draws two rings of bubbles, which turn against each other."""
    for size, turn in ((17, 0.5), (10, -0.3)):
        bubbles = []
        for index in range(BUBBLES):
            angle = index * math.tau / BUBBLES + turn * canvas.seconds
            wobble = 22 * math.sin(size * index + 3 * canvas.seconds)
            bubbles.append(spot_of(centre + polar(angle, radius + wobble)))
        canvas.stamp("bubble", bubbles, size, _draw_bubble)


def draw_air(canvas: Canvas) -> None:
    painter, time = canvas.painter, canvas.elapsed % GULP
    for ring, place in canvas.actors("whale"):
        if time < RISES:
            _draw_net(canvas, place, ring.radius)
            continue
        risen, sunk = share_between(time, RISES, RISES + BREACH), share_between(time, SINKS, GULP)
        if (splash := share_between(time, RISES, SINKS)) < 1 and not canvas.still:
            draw_ring(
                painter, place, ring.radius * (1.1 + splash), 46, faded(FOAM, 0.8 * (1 - splash))
            )
            painter.setOpacity(1 - splash)
            reach = ring.radius * (1.15 + 0.9 * math.sqrt(splash))
            drops = [place + polar(n * math.tau / SPRAY, reach + n % 3 * 45) for n in range(SPRAY)]
            canvas.stamp("bubble", list(map(spot_of, drops)), 30, _draw_bubble)
        swell = 1 if canvas.still else 1 - 0.25 * (1 - risen) ** 2 - 0.35 * sunk**2
        painter.setOpacity(min(3 * risen, 1 - sunk))
        canvas.pose("surprise_whale", place, WHALE * ring.radius * swell)
