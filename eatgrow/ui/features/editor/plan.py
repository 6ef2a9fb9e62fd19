"""Draws a level's field from above in the game's own art, for the editor and for thumbnails."""

import json
import math
from dataclasses import replace
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.levels.errors import KeyPath
from eatgrow.levels.format.kinds import Values, as_choice
from eatgrow.profile.data import Profile
from eatgrow.rules.arena.bodies import Current
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.arena.mines import MINE_RADIUS
from eatgrow.rules.geometry import Box
from eatgrow.rules.levels.arrangement import MINE
from eatgrow.rules.levels.level import LOOKS, Level
from eatgrow.rules.text import UNNAMED
from eatgrow.rules.twists.fences import Fence, posts_of
from eatgrow.ui.features.editor.pieces import (
    START,
    CirclePiece,
    CurrentPiece,
    FencePiece,
    Piece,
    pieces_of,
)
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beasts import beast_portrait
from eatgrow.ui.field.bodies.cells import CellPainter, portrait
from eatgrow.ui.field.bodies.mines import still_mine
from eatgrow.ui.field.bodies.signs import Sign
from eatgrow.ui.field.colors import Palette, Scenery
from eatgrow.ui.field.scenery.border import BORDER, Border
from eatgrow.ui.field.scenery.currents import BANK_REACH, Streams
from eatgrow.ui.field.scenery.designs import DESIGNS
from eatgrow.ui.field.scenery.ground import Floor, blend, box_of, grown, rect_of
from eatgrow.ui.field.scenery.terrain import Posts
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.render.items import Group, PaintedItem, centred
from eatgrow.ui.render.sprites import SpriteCache, use_pixels
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.labels import Label, Vector

RIVAL_HUES = {"grazer": 4, "coward": 2, "hunter": 0, "ambusher": 9}
MAX_DOTS = 500  # the scattered pellets are shown as at most this many dots
OVERHANG = QMarginsF(30, 30, 30, 30)  # dots and shadows may reach this far beyond a piece
FOAM_SIZE = 1.5  # A plan is seen from far away.
COUNT = TextStyle(60, outline_width=5, tracking=0)


def draw_dots(
    painter: QPainter, spots: list[QPointF], radius: float, palette: Palette, sprites: SpriteCache
) -> None:
    def draw_dot(hue: str, painter: QPainter) -> None:
        painter.setBrush(palette.fill(hue))
        painter.drawEllipse(QPointF(), pixels, pixels)

    painter.save()
    device = use_pixels(painter)
    pixels = round(radius * device.m11(), 1)
    half = math.ceil(pixels) + 1
    to_corner = device * QTransform.fromTranslate(-half, -half)
    for index, hue in enumerate(colors.HUES[::2]):
        dot = sprites.get((hue, pixels), half, half, partial(draw_dot, hue))
        for spot in spots[index::6]:
            painter.drawPixmap(to_corner.map(spot), dot)
    painter.restore()


@lru_cache(maxsize=len(LOOKS))
def land_of(scenery: Scenery) -> tuple[Floor, Border]:
    """Every edit makes a new plan, and this spares it drawing the same pictures again."""
    return Floor(scenery), Border(scenery, DESIGNS[scenery.name].within(BORDER))


class FieldItem(PaintedItem):
    def __init__(self, parent: QGraphicsItem, level: Values, style: FieldStyle, grid: int) -> None:
        side, rng = level["side"], Random(0)
        super().__init__(parent, grown(QRectF(0, 0, side, side), BORDER))
        self._field, self._style, self._grid = QRectF(0, 0, side, side), style, grid
        count = min(MAX_DOTS, int(level["pellets"]))
        self._dots = [
            QPointF(rng.uniform(9, side - 9), rng.uniform(9, side - 9)) for _ in range(count)
        ]
        self._sprites = SpriteCache()
        self._last_side = level.get("twists", {}).get("closes_to")

    def draw(self, painter: QPainter) -> None:
        scenery, field = self._style.scenery, self._field
        painter.setClipRect(self.box, Qt.ClipOperation.IntersectClip)
        floor, border = land_of(scenery)
        floor.draw(painter, field, field.height())
        border.draw(painter, self.box, field)
        if self._grid:
            painter.setPen(QPen(blend(scenery.ground, scenery.tint, 0.16), 0))
            side = field.width()
            for at in range(self._grid, int(side), self._grid):
                painter.drawLines([QLineF(at, 0, at, side), QLineF(0, at, side, at)])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(0.5)
        draw_dots(painter, self._dots, field.width() / 260, self._style.palette, self._sprites)
        if side := self._last_side:
            painter.setPen(QPen(QColor(scenery.border), 14, Qt.PenStyle.DashLine))
            painter.drawRect(centred(field.center().x(), field.center().y(), side, side))


@lru_cache(maxsize=8)
def _streams_of(currents: tuple[Current, ...], dark: bool, field: Box | None) -> Streams:
    """Shaping the banks is the slowest part of a new plan, and most edits leave them alone."""
    return Streams(currents, dark, rect_of(field) if field else None, FOAM_SIZE)


class WaterItem(PaintedItem):
    """All the currents of a plan, joined as they will be in play."""

    def __init__(
        self, parent: QGraphicsItem, pieces: list[Piece], dark: bool, field: QRectF | None = None
    ) -> None:
        currents, box = [Current(each.box, *each.values["flow"]) for each in pieces], QRectF()
        for current in currents:
            box |= grown(rect_of(current.box), BANK_REACH)
        super().__init__(parent, box & field if field else box)
        self._streams = _streams_of(tuple(currents), dark, box_of(field) if field else None)

    def draw(self, painter: QPainter) -> None:
        self._streams.draw(painter, self.box)


class Setting(NamedTuple):
    """What the level as a whole decides about the look of its pieces."""

    look: str = LOOKS[0]
    sign: Sign = Sign.QUARRY  # of a marked rival


USUAL = Setting()


class PieceItem(PaintedItem):
    def __init__(
        self,
        parent: QGraphicsItem,
        piece: Piece,
        palette: Palette,
        least: float,
        setting: Setting = USUAL,
    ) -> None:
        """Nothing is shown with a radius below `least`."""
        super().__init__(parent, rect_of(piece.box) + OVERHANG, cached=False)
        self._piece, self._palette = piece, palette
        self._sprites, self._posts = SpriteCache(), Posts(setting.look)
        if isinstance(piece, CirclePiece) and piece.section != "patches":
            figure = self._figure(piece, setting.sign)
            figure.setTransformOriginPoint(0, 0)
            figure.setScale(figure.scale() * max(1, least / piece.radius))
            figure.setPos(*piece.anchor)
            if (count := piece.values.get("count", 1)) > 1 and piece.place:
                tag = Label(figure, f"x{count}", COUNT, centred(80, 90, 150, 80))
                tag.setCacheMode(QGraphicsItem.CacheMode.NoCache)

    def draw(self, painter: QPainter) -> None:
        piece, values = self._piece, self._piece.values
        if isinstance(piece, FencePiece):
            fence = Fence(piece.handles[0], piece.handles[1], values["gap"])
            self._posts.draw(painter, posts_of(fence))
        elif isinstance(piece, CirclePiece) and piece.section == "patches":
            self._draw_patch(painter, piece)

    def _draw_patch(self, painter: QPainter, patch: CirclePiece) -> None:
        centre, count = QPointF(*patch.anchor), int(patch.values["pellets"])
        tint = QColor(colors.GOLD)
        tint.setAlphaF(0.2)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint)
        painter.drawEllipse(centre, patch.radius, patch.radius)
        lines = (
            QLineF.fromPolar(0.95 * patch.radius * math.sqrt((n + 0.5) / count), 137.5 * n)
            for n in range(count)
        )
        spots = [centre + line.p2() for line in lines]
        draw_dots(painter, spots, 1.6 * PELLET_RADIUS, self._palette, self._sprites)

    def _figure(self, piece: CirclePiece, sign: Sign) -> QGraphicsItem:
        values, palette, radius = piece.values, self._palette, piece.radius
        if piece.section == "beasts":
            return beast_portrait(self, as_choice(values["kind"]), 0, 0, radius, palette)
        if piece.section == "items":
            if (kind := as_choice(values["kind"])) == MINE:
                return still_mine(self, MINE_RADIUS, 0, palette)
            return Vector(self, f"power_{kind}", centred(0, 0, 2 * radius, 2 * radius))
        if piece.place == START:
            return portrait(self, CellPainter(UNNAMED, colors.PLAIN_COLOR, palette), 0, 0, radius)
        personality = as_choice(values["personality"])
        color = colors.HUES[RIVAL_HUES[personality]]
        look = CellPainter(values.get("name", personality.title()), color, palette)
        look.threat = Threat.DANGER if personality == "hunter" else Threat.NEUTRAL
        item = portrait(self, look, 0, 0, radius)
        item.set_sign(sign if values.get("marked") else None)
        return item


class LevelPlan(Group):
    """The field and its pieces. Its coordinates are those of the world."""

    def __init__(
        self,
        parent: QGraphicsItem,
        level: Values,
        profile: Profile,
        pieces: list[Piece],
        least: float,
        grid: int = 0,
    ) -> None:
        super().__init__(parent)
        style = FieldStyle.of(profile, as_choice(level.get("look", LOOKS[0])))
        self._palette, self._least = style.palette, least
        self._setting = Setting(
            style.look, Sign.HUNTER if level.get("goal") == "outlast" else Sign.QUARRY
        )
        self.scenery, self.side = style.scenery, level["side"]
        FieldItem(self, level, style, grid).setZValue(-2)
        self._items: dict[KeyPath, PieceItem] = {}
        self._currents = {each.place: each for each in pieces if isinstance(each, CurrentPiece)}
        self._water: WaterItem | None = None
        self._show_water()
        for piece in pieces:
            if piece.place not in self._currents:
                self.show_piece(piece)

    def show_piece(self, piece: Piece) -> None:
        """Shows a piece, replacing any item that showed it before."""
        if isinstance(piece, CurrentPiece):
            self._currents[piece.place] = piece
            self._show_water()
            return
        item = PieceItem(self, piece, self._palette, self._least, self._setting)
        if old := self._items.get(piece.place):
            item.stackBefore(old)
            delete(old)
        self._items[piece.place] = item

    def _show_water(self) -> None:
        if self._water:
            delete(self._water)
        if self._currents:
            field = QRectF(0, 0, self.side, self.side)
            self._water = WaterItem(self, [*self._currents.values()], self._palette.dark, field)
            self._water.setZValue(-1)


def thumbnail(parent: QGraphicsItem, level: Level, profile: Profile, box: QRectF) -> LevelPlan:
    values, side = json.loads(level.source), level.setup.side
    pieces, rng = pieces_of(values), Random(1)
    for index, piece in enumerate(pieces):
        if piece.is_docked:
            at = [rng.uniform(0.15, 0.85) * side for _ in "xy"]
            pieces[index] = replace(piece, values={**piece.values, "at": at})
    plan = LevelPlan(parent, values, profile, pieces, least=side / 22)
    plan.setScale(scale := box.width() / (side + 2 * BORDER))
    plan.setPos(box.topLeft() + QPointF(BORDER, BORDER) * scale)
    return plan
