"""The eyes and the mouth of a cell, each drawn around its own origin on a body of radius 100."""

import cmath
import math
from enum import IntEnum, auto
from functools import cache, partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen

from eatgrow.ui.field import colors
from eatgrow.ui.render import theme
from eatgrow.ui.render.kept_picture import Art, ink_box
from eatgrow.ui.render.shapes import shape
from eatgrow.ui.render.sprites import NO_PEN

EYES_BOX = QRectF(-84, -52, 168, 84)
MOUTH_BOX = QRectF(-76, -44, 152, 92)
GAPE_STEPS, GAZE_STEPS = 5, 8  # Cells share their faces, so there are only so many.
EYE_SPACING = 27
INK, THROAT, DEEP_THROAT, TONGUE = colors.PUPIL, "#8c1430", "#4a0820", "#ff7d94"
BLUSH, SWEAT = "#e0ff8fa8", "#bdeeff"
INK_BRUSH, WHITE_BRUSH = QBrush(QColor(INK)), QBrush(QColor(theme.WHITE))

Mouth = list[tuple[QPainterPath, QBrush]]  # its shapes from back to front, the lips first


class Expression(IntEnum):
    CALM = auto()
    HUNGRY = auto()
    FIERCE = auto()
    SCARED = auto()
    HAPPY = auto()  # It has its cheeks full.
    CHEERING = auto()
    RELIEVED = auto()
    DAZED = auto()
    SAD = auto()


PUPILS = {Expression.HUNGRY: 15, Expression.FIERCE: 10, Expression.SCARED: 7}
# A brow runs from the nose outwards: the heights of its two ends, and its width.
BROWS = {
    Expression.FIERCE: (-12, -33, 13),
    Expression.SCARED: (-43, -32, 6),
    Expression.SAD: (-36, -24, 6),
}


def eyes_place(gaze: complex, gape: float) -> complex:
    """The face slides over the body to where it looks, and the eyes make room for the mouth."""
    return complex(gaze.real * (12 + 8 * gape), gaze.imag * 9 - 14 - 17 * gape)


def mouth_place(gaze: complex, gape: float) -> complex:
    return complex(gaze.real * (14 + 12 * gape), gaze.imag * (9 - 2 * gape) + 38 + 3 * gape)


def stepped_gaze(gaze: complex) -> complex:
    if abs(gaze) < 0.35:
        return 0
    step = math.tau / GAZE_STEPS
    return cmath.rect(1, round(cmath.phase(gaze) / step) % GAZE_STEPS * step)


def stepped_gape(gape: float) -> float:
    return round(gape * GAPE_STEPS) / GAPE_STEPS


@cache
def eyes_art(expression: Expression, gaze: complex, blinking: bool) -> Art:
    """The gaze must be stepped."""
    draw = partial(draw_eyes, expression=expression, gaze=gaze, blinking=blinking)
    return Art(draw, ink_box(draw), draw)


@cache
def mouth_art(expression: Expression, gape: float, fanged: bool) -> Art:
    """The gape must be stepped."""
    draw = partial(draw_mouth, expression=expression, gape=gape, fanged=fanged)
    return Art(draw, ink_box(draw), draw)


def draw_eyes(painter: QPainter, expression: Expression, gaze: complex, blinking: bool) -> None:
    for side in (-1, 1):
        eye = QPointF(side * EYE_SPACING, 0)
        if expression in (Expression.HAPPY, Expression.CHEERING):
            _draw_shut_eye(painter, eye, bend=-24)
        elif blinking or expression is Expression.RELIEVED:
            _draw_shut_eye(painter, eye, bend=14)
        else:
            _draw_open_eye(painter, eye, expression, gaze)
        if expression in BROWS:
            inner, outer, width = BROWS[expression]
            painter.setPen(_ink(width))
            painter.drawLine(QPointF(side * 9, inner), QPointF(side * 48, outer))
    if expression in (Expression.SCARED, Expression.RELIEVED):
        painter.save()
        painter.translate(68, -14)
        painter.scale(11, 12)
        painter.setPen(QPen(QColor(INK), 0.22))
        painter.setBrush(QColor(SWEAT))
        painter.drawPath(shape("drop"))
        painter.restore()


def draw_mouth(painter: QPainter, expression: Expression, gape: float, fanged: bool) -> None:
    """`gape` runs from 0 to 1. A `fanged` mouth shows its teeth in every mood."""
    gape = stepped_gape(max(gape, 0.6) if expression is Expression.CHEERING else gape)
    if expression is Expression.HAPPY and not gape:
        _draw_full_cheeks(painter)
    elif expression is Expression.FIERCE or (fanged and expression is not Expression.DAZED):
        _paint(painter, _open_mouth(40 + 12 * gape, 27 + 49 * gape, gape, teeth=6))
    elif expression in (Expression.SCARED, Expression.RELIEVED):
        _paint(painter, _round_mouth(13 + 24 * gape, 13 + 22 * gape))
    elif expression in (Expression.DAZED, Expression.SAD) and not gape:
        line = QPainterPath(QPointF(-24, 6))
        if expression is Expression.SAD:
            line.quadTo(0, -16, 24, 6)
        else:
            line.cubicTo(-8, -22, 8, 24, 24, -4)
        painter.strokePath(line, _ink(7))
    else:
        _paint(painter, _open_mouth(22 + 28 * gape, 19 + 57 * gape, gape, teeth=0))


@cache
def _ink(width: float, color: str = INK) -> QPen:
    return QPen(QColor(color), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def _draw_open_eye(painter: QPainter, eye: QPointF, expression: Expression, gaze: complex) -> None:
    painter.save()
    painter.translate(eye)
    if expression is Expression.FIERCE:  # The brow is the eye's upper edge.
        side, below = math.copysign(1, eye.x()), QPainterPath()
        below.moveTo(-27 * side, -7)
        for x, y in ((27, -36), (27, 30), (-27, 30)):
            below.lineTo(x * side, y)
        painter.setClipPath(below)
    painter.setPen(NO_PEN)  # Two fills are quicker than one with an outline.
    for brush, across, down in ((INK_BRUSH, 24.5, 27.5), (WHITE_BRUSH, 21.5, 24.5)):
        painter.setBrush(brush)
        painter.drawEllipse(QPointF(), across, down)
    if expression is Expression.DAZED:
        painter.setPen(_ink(7))
        painter.drawLine(-11, -11, 11, 11)
        painter.drawLine(-11, 11, 11, -11)
    else:
        size = PUPILS.get(expression, 13)
        pupil = QPointF(gaze.real * (21 - size), gaze.imag * (23 - size))
        painter.setBrush(INK_BRUSH)
        painter.drawEllipse(pupil, size, size * 1.08)
        painter.setBrush(WHITE_BRUSH)
        painter.drawEllipse(pupil - QPointF(0.35, 0.4) * size, size / 3, size / 3)
    painter.restore()


def _draw_shut_eye(painter: QPainter, eye: QPointF, bend: float) -> None:
    lid = QPainterPath(eye + QPointF(-16, -bend / 4))
    lid.quadTo(eye + QPointF(0, bend), eye + QPointF(16, -bend / 4))
    painter.strokePath(lid, _ink(13, theme.GLOSS))  # This shows it on a dark skin.
    painter.strokePath(lid, _ink(8))


def _draw_full_cheeks(painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(BLUSH))
    lips = QPainterPath(QPointF(-27, -8))
    lips.quadTo(0, 12, 27, -8)
    for side in (-1, 1):
        painter.drawEllipse(QPointF(side * 54, -12), 19, 15)
        lips.moveTo(side * 33, -19)
        lips.quadTo(side * 23, -8, side * 35, 3)
    painter.strokePath(lips, _ink(6.5))


@cache
def _round_mouth(across: float, down: float) -> Mouth:
    lips = QPainterPath()
    lips.addEllipse(QPointF(), across, down)
    return _mouth(lips, QPainterPath())


@cache
def _open_mouth(half: float, depth: float, gape: float, teeth: int) -> Mouth:
    """The upper lip sags in a smile, and arches as the mouth opens."""
    corner, arch = -depth * (0.5 - 0.25 * gape), 7 - 30 * gape
    lips = QPainterPath(QPointF(-half, corner))
    lips.cubicTo(-half * 0.75, corner + arch, half * 0.75, corner + arch, half, corner)
    chin = corner + (depth / 2 - corner) / 0.75
    lips.cubicTo(half * (0.8 + gape / 4), chin, -half * (0.8 + gape / 4), chin, -half, corner)
    top, row = corner + 0.75 * arch, QPainterPath()
    if teeth:
        pitch, length = 2 * half / teeth, 14 + 6 * gape
        row.moveTo(-half, -depth)
        for tooth in range(teeth):
            left = -half + tooth * pitch
            gum = corner + 0.75 * arch * (1 - ((left + pitch / 2) / half) ** 2)
            row.lineTo(left, gum)
            row.lineTo(left + pitch / 2, gum + length * (1.3 if tooth in (1, teeth - 2) else 1))
            row.lineTo(left + pitch, gum)
        row.lineTo(half, -depth)
    elif gape > 0.4:
        for left in (-17, 1):
            row.addRoundedRect(QRectF(left, top - 8, 16, 21), 5, 5)
    return _mouth(lips, row)


def _mouth(lips: QPainterPath, teeth: QPainterPath) -> Mouth:
    box, throat, tongue = lips.boundingRect(), QPainterPath(), QPainterPath()
    throat.addEllipse(box.center(), 0.3 * box.width(), 0.32 * box.height())
    tongue.addEllipse(QPointF(0, box.bottom()), 0.3 * box.width(), 0.36 * box.height())
    shapes = lips, throat, tongue.intersected(lips), teeth.intersected(lips)
    shades = THROAT, DEEP_THROAT, TONGUE, theme.WHITE
    return [(path, QBrush(QColor(shade))) for path, shade in zip(shapes, shades, strict=True)]


def _paint(painter: QPainter, mouth: Mouth) -> None:
    for path, brush in mouth:
        painter.fillPath(path, brush)
    painter.strokePath(mouth[0][0], _ink(4.5))
