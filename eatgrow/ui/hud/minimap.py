"""A small map of the whole field."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.frame import Field, Frame
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.geometry import clamp
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.signs import Sign, sign_of
from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.field.scenery.currents import Streams
from eatgrow.ui.field.scenery.ground import fill_between, rect_of
from eatgrow.ui.hud.places import MINIMAP_SIDE
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.items import PaintedItem, centred, rounded
from eatgrow.ui.widgets.plates import HudPanel

OUTLINE, RIM = "#1e0d00", 1.2
FRAME = QMarginsF(9, 9, 9, 9)
SQUARES = 6  # along each side of the chequered ground
BRIGHT_VIEW = "#68ffffff"
CREATURES = {
    Threat.DANGER: colors.THREAT,
    Threat.PREY: colors.PREY,
    Threat.NEUTRAL: colors.POST_TOP,
}
NIGHT = Scenery("night", "#1b1638", "#3c3470", "#4a428c")


class MapGround(HudPanel):
    """All of the map that stands still: the ground, its border, the currents and the fences."""

    def __init__(self, parent: QGraphicsItem, box: QRectF, field: Field, scenery: Scenery) -> None:
        super().__init__(parent, box)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self.scenery, self._field = scenery, field

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        chart, field, scenery = self.box.marginsRemoved(FRAME), self._field, self.scenery
        painter.fillPath(rounded(chart.adjusted(-3, -3, 3, 3), 7), QColor(scenery.border))
        painter.fillRect(chart, QColor(scenery.ground))
        tint = QColor(scenery.border if scenery.dusk else scenery.tint)
        pitch = chart.width() / SQUARES
        for row, column in product(range(SQUARES), repeat=2):
            square = QRectF(chart.x() + column * pitch, chart.y() + row * pitch, pitch, pitch)
            tint.setAlphaF(0.34 if (row + column) % 2 else 0.24)
            painter.fillRect(square, tint)
        painter.translate(chart.topLeft())
        painter.scale(chart.width() / field.side, chart.height() / field.side)
        if field.currents:
            whole = QRectF(0, 0, field.side, field.side)
            painter.setClipRect(whole)
            Streams(field.currents, scenery.dark, whole, size=3).draw(painter, whole)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colors.POST_TOP).darker(130))
        for x, y, radius in field.posts:
            painter.drawEllipse(QPointF(x, y), radius, radius)


class Minimap(PaintedItem):
    """Shows the view, mines, beasts, leaders and people. Its position is its lower right."""

    SIDE = MINIMAP_SIDE
    LEADERS = 5

    def __init__(self, parent: QGraphicsItem, views: Sequence[FieldView]) -> None:
        super().__init__(parent, QRectF(-self.SIDE, -self.SIDE, self.SIDE, self.SIDE))
        self._views = views
        self.chart = self.box.marginsRemoved(FRAME)
        self._ground = MapGround(self, self.box, views[0].viewpoint.frame.field, self._scenery)

    @property
    def _scenery(self) -> Scenery:
        """A hidden part of a split screen keeps the look of the habitat that it showed last."""
        view = next((each for each in self._views if each.isVisible()), self._views[0])
        return NIGHT if view.viewpoint.frame.field.sight else view.reactions.style.scenery

    def refresh(self) -> None:
        if self._views[0].viewpoint.frame.journey and self._scenery != self._ground.scenery:
            self._ground.scenery = self._scenery
            self._ground.update()
        self.update()

    def draw(self, painter: QPainter) -> None:
        frame = self._views[0].viewpoint.frame
        scale = self.chart.width() / frame.field.side
        painter.translate(self.chart.topLeft())
        painter.save()
        painter.scale(scale, scale)
        self._draw_field(painter, frame, scale)
        painter.restore()
        self._draw_contestants(painter, frame, scale)

    def _draw_field(self, painter: QPainter, frame: Frame, scale: float) -> None:
        whole = QRectF(0, 0, frame.field.side, frame.field.side)
        dark = self._ground.scenery.dark
        painter.setPen(QPen(QColor(theme.WHITE if dark else theme.SHADOW), 0))
        painter.setBrush(QColor(colors.MAP_VIEW if dark else BRIGHT_VIEW))
        for view in filter(QGraphicsItem.isVisible, self._views):
            painter.drawRect(view.view & whole)
        painter.setPen(Qt.PenStyle.NoPen)
        if (field := rect_of(frame.bounds)) != whole:
            fill_between(painter, whole, field, QColor(self._ground.scenery.border).darker(170))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(colors.GOLD).darker(120))
        for feast in frame.feasts():
            painter.drawEllipse(QPointF(feast.x, feast.y), feast.radius, feast.radius)
        dot = (2.5 if len(frame.mines) < 80 else 1.5) / scale
        color = QColor(colors.MAP_MINE if dark else OUTLINE)
        color.setAlphaF(0.55)  # Mines must not outshine the cells.
        painter.setBrush(color)
        painter.drawRects([_speck(mine.x, mine.y, dot) for mine in frame.mines])
        if not (frame.field.sight or frame.journey):  # Those two keep their creatures a surprise.
            self._draw_creatures(painter, frame, 2.6 / scale)
        painter.setBrush(self._views[0].palette.fill(colors.THREAT).lighter(125 if dark else 100))
        for boss in (each for each in frame.bosses() if each.health):
            painter.drawEllipse(QPointF(boss.x, boss.y), boss.radius, boss.radius)
        painter.setPen(QPen(QColor(colors.GHOST).lighter(125), 2 / scale))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for piece in self._views[0].ghost.pieces[:1]:
            painter.drawEllipse(QPointF(piece.x, piece.y), 5 / scale, 5 / scale)

    def _draw_creatures(self, painter: QPainter, frame: Frame, radius: float) -> None:
        view = self._views[0]
        for beast in frame.beasts:
            if not (beast.full_health or beast.mood is Mood.HIDING):
                painter.setBrush(view.palette.fill(CREATURES[view.viewpoint.threat_of(beast)]))
                painter.drawEllipse(QPointF(beast.x, beast.y), radius, radius)

    def _notable(self, frame: Frame) -> list[int]:
        cast, ranking = frame.cast, frame.ranking()
        team = cast[self._views[0].viewpoint.viewer].team
        mates = [] if team is None else [each.id for each in ranking if cast[each.id].team == team]
        leaders = [each.id for each in ranking[: self.LEADERS]]
        return [*leaders, *[each.id for each in cast if each.marked], *frame.players, *mates]

    def _draw_contestants(self, painter: QPainter, frame: Frame, scale: float) -> None:
        """Draws in the map's own units. The viewers come last, so that nothing hides them."""
        main = next(filter(QGraphicsItem.isVisible, self._views), self._views[0])
        viewers = [each for view in self._views for each in view.viewpoint.own]
        others = [each for each in dict.fromkeys(self._notable(frame)) if each not in viewers]
        painter.setPen(Qt.PenStyle.NoPen)
        for who in (frame.cast[each] for each in (*reversed(others), *viewers)):
            contestant = frame.contestants[who.id]
            if frame.journey and (egg := frame.spook_of(who.id)):
                _draw_dot(painter, QPointF(egg.x, egg.y) * scale, 5, 6.5, QColor(colors.GOLD))
            if not (contestant.alive and contestant.is_located):
                continue
            place = QPointF(contestant.x * scale, contestant.y * scale)
            radius = core = clamp(contestant.size * scale, 5, 8)
            if who.id in viewers:
                radius += 4
                _draw_dot(painter, place, radius, radius, QColor(theme.WHITE))
            _draw_dot(painter, place, core, core, main.palette.fill(colors.HUES[who.hue]))
            leads = who.id == main.cells.leader
            if sign := Sign.LEADER if leads else sign_of(who, main.viewpoint.source.spec):
                box = centred(place.x(), max(0, place.y() - radius - 7), 22, 17.6)
                art.draw(painter, sign.value, box, painter.deviceTransform().m11())


@lru_cache(maxsize=512)
def _speck(x: float, y: float, side: float) -> QRectF:
    """Mines seldom move, and making hundreds of boxes takes longer than drawing them."""
    return centred(x, y, side, side)


def _draw_dot(painter: QPainter, place: QPointF, across: float, down: float, color: QColor) -> None:
    """Two fills are much cheaper than a fill and its outline."""
    for fill, rim in ((QColor(OUTLINE), RIM / 2), (color, -RIM / 2)):
        painter.setBrush(fill)
        painter.drawEllipse(place, across + rim, down + rim)
