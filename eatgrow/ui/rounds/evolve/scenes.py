"""The picture on a card: the player with the new part lit up, acting out what it does."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from eatgrow.rules.geometry import vector
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import UNIT, CellPainter
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.items import centred

STAGE = centred(0, 0, 440, 330)  # in the units of the cell, which stands left of the middle
CELL_X = -56
RAYS = 14


class Extra(NamedTuple):
    """A picture, a beast with a face, or one of the strokes."""

    name: str
    x: float
    y: float
    radius: float
    face: str = ""


def _hunter(face: str, x: float = 160, y: float = 70, radius: float = 40) -> Extra:
    return Extra("beast_slipper", x, y, radius, face)


def _fry(x: float, y: float, face: str = "scared") -> Extra:
    return Extra("beast_germ", x, y, 20, face)


def _food(*places: tuple[float, float]) -> tuple[Extra, ...]:
    return tuple(Extra(f"food_drop_{n % 3}", x, y, 15) for n, (x, y) in enumerate(places))


STREAKS, PULL, BOLT, LICK, TWIN = "streaks", "pull", "bolt", "lick", "twin"
STARS = Extra("star", 128, 18, 14), Extra("star", 188, 10, 11)
DAZED = _hunter("dazed"), *STARS
EXTRAS: dict[str, tuple[Extra, ...]] = {
    "dash": (Extra(STREAKS, 150, 0, 50),),
    "spines": DAZED,
    "young": (Extra("young", 130, -85, 28), Extra("young", 160, 20, 28), *_food((185, -45))),
    "lure": (Extra(PULL, 118, -20, 22), _fry(175, -60, "calm"), _fry(178, 30, "calm")),
    "gut": (Extra("mine", 150, 60, 54),),
    "shell": (Extra("rock", 140, -85, 38), Extra("star", 92, -104, 17)),
    "whirl": (Extra(PULL, 128, 0, 22), *_food((165, -70), (190, -10), (170, 55), (130, 105))),
    "jaws": (_hunter("scared", 140, 50, 50),),
    "fins": (Extra(STREAKS, 150, -60, 50),),
    "spit": (Extra("trail_bubbles", 95, 90, 22), *DAZED),
    "puff": (_hunter("scared", 160, 95, 34),),
    "tail": (Extra("heart", 150, -70, 42),),
    "ink": (Extra("ink", 140, 50, 82), *DAZED),
    "tongue": (Extra(LICK, 165, 60, 0), _fry(170, 60)),
    "spark": (Extra(BOLT, 150, 0, 0), _hunter("dazed", 155, 40)),
    "frenzy": (Extra(STREAKS, 150, -60, 44), _fry(110, 70), _fry(175, 40)),
    "cloak": (_hunter("calm", 150, -40), _fry(130, 85, "calm")),
    "blink": (Extra(TWIN, 162, 80, 42),),
    "leaf": (Extra("sprout", 110, 90, 36), Extra("sprout", 160, 30, 54)),
    "bombs": (Extra("bomb", 110, 105, 36), _hunter("angry", 160, 0)),
    "elastic": (Extra(TWIN, 168, 0, 42), Extra(PULL, 104, 0, 16)),
    "ram": (Extra(STREAKS, 150, -85, 36), *DAZED),
    "rocket": (
        Extra("flame", 105, 115, 38),
        Extra("flame", 150, 80, 32),
        _hunter("dazed", 168, 0, 32),
    ),
    "pincushion": (
        Extra("quill", 130, -70, 36),
        Extra("quill", 150, 0, 36),
        _hunter("dazed", 165, 100, 32),
    ),
    "stingers": (Extra("stinger", 125, -90, 30), Extra("stinger", 175, -35, 30), _hunter("scared")),
    "decoy": (Extra("ink_double", 150, 85, 60), _hunter("angry", 160, -55, 34)),
    "maelstrom": (Extra("vortex", 145, 70, 76), Extra("mine", 160, -75, 36), _fry(150, 65)),
    "ironclad": (
        Extra("cannonball", 125, -90, 32),
        Extra("cannonball", 160, -10, 32),
        _hunter("dazed", 160, 95, 32),
    ),
    "hypno": (_hunter("dazed", 145, 70, 50), Extra(PULL, 160, -40, 22)),
    "rampage": (_fry(130, -70), _fry(180, -10), _hunter("scared", 160, 90, 34)),
    "chameleon": (Extra(LICK, 160, 70, 0), *DAZED),
    "nest": (
        Extra("twigs", 150, 80, 62),
        Extra("young", 150, 76, 26),
        _hunter("dazed", 165, -70, 32),
    ),
    "rift": (Extra("rift_hole", 155, 85, 62), _hunter("scared", 170, -40, 30)),
    "thunderclap": (Extra(BOLT, 160, 30, 0), _hunter("dazed", 160, 80, 36)),
}


def draw_rays(painter: QPainter, reach: float, color: str) -> None:
    corners = []
    for index in range(RAYS):
        edges = (index * math.tau / RAYS + turn for turn in (0, math.pi / RAYS))
        corners += [QPointF(), *(QPointF(*vector(angle, reach)) for angle in edges)]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(color))
    painter.drawPolygon(QPolygonF(corners))


def draw_cell(painter: QPainter, look: CellPainter, x: float, y: float, radius: float) -> None:
    painter.save()
    painter.translate(x, y)
    painter.scale(radius / UNIT, radius / UNIT)
    look.draw(painter)
    painter.restore()


def draw_scene(painter: QPainter, box: QRectF, look: CellPainter, key: str) -> None:
    """Draws the player, as `look` has them, acting out a mutation."""
    scale = min(box.width() / STAGE.width(), box.height() / STAGE.height())
    painter.save()
    painter.translate(box.center())
    painter.scale(scale, scale)
    draw_cell(painter, look, CELL_X, 0, UNIT)
    for extra in EXTRAS[key]:
        _draw_extra(painter, extra, look)
    painter.restore()


def _draw_extra(painter: QPainter, extra: Extra, look: CellPainter) -> None:
    name, x, y, radius, face = extra
    if name == STREAKS:
        for rise, length in ((-0.7, 0.6), (0, 1), (0.7, 0.75)):
            ends = ((x + side * length * radius, y + rise * radius) for side in (-1, 1))
            _stroke(painter, theme.WHITE, 11, *ends)
    elif name == PULL:
        for tip in (x - radius, x):
            _stroke(
                painter,
                theme.WHITE,
                9,
                (tip + radius, y - radius),
                (tip, y),
                (tip + radius, y + radius),
            )
    elif name == BOLT:
        _stroke(painter, colors.GOLD, 11, (100, -125), (x, -80), (x - 30, -55), (x, y))
    elif name == LICK:
        _stroke(painter, colors.LIMBS["frog"][0], 15, (CELL_X + 20, 48), (x, y))
    elif name == TWIN:
        worn, look.mutations = look.mutations, ()
        draw_cell(painter, look, x, y, radius)
        look.mutations = worn
    elif face:
        painter.save()
        painter.translate(x, y)
        painter.scale(-radius / UNIT, radius / UNIT)  # It faces the player.
        art.draw_groups(painter, name, ("limbs0", "body", face))
        painter.restore()
    else:
        art.vector(name).render(painter, centred(x, y, 2 * radius, 2 * radius))


def _stroke(painter: QPainter, color: str, width: float, *points: tuple[float, float]) -> None:
    line = QPolygonF([QPointF(*point) for point in points])
    for ink, broad in ((theme.FOCUS_EDGE, width + 7), (color, width)):
        round_ends = Qt.PenCapStyle.RoundCap
        painter.setPen(QPen(QColor(ink), broad, c=round_ends, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(line)
