"""A living cell: a wobbling body, eyes, a name, and a cue to what touching it would do."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.things import Cell, Standing
from eatgrow.rules.shop import PLAIN
from eatgrow.ui import art, theme
from eatgrow.ui.items.base import Drawing, centred
from eatgrow.ui.items.labels import Vector
from eatgrow.ui.lettering import Lettering
from eatgrow.ui.motion import approach
from eatgrow.ui.shapes import spikes

UNIT = 100  # a cell is drawn at this radius, and scaled
REACH = 128  # with its cue or shield
WOBBLE_PHASES = 48
WOBBLE_SECONDS = 1.9
BOX = centred(0, 0, 2 * REACH, 2 * REACH)
CROWN_BOX = centred(0, -122, 90, 72)
NAME_BOX = centred(0, 52, 150, 46)
SMALLEST_NAMED = 17  # pixels of radius; below it a name is only noise


@cache
def wobble(phase: int) -> QPainterPath:
    """A circle with two slow waves running round it in opposite directions."""
    time, count = phase * math.tau / WOBBLE_PHASES, 12
    points = []
    for index in range(count):
        angle = index * math.tau / count
        radius = UNIT * (
            1.035 + 0.02 * math.sin(3 * angle + time) + 0.016 * math.sin(4 * angle - time)
        )
        points.append(QPointF(radius * math.cos(angle), radius * math.sin(angle)))
    path = QPainterPath((points[-1] + points[0]) / 2)
    for point, following in zip(points, points[1:] + points[:1], strict=True):
        path.quadTo(point, (point + following) / 2)
    return path


@cache
def beads() -> QPainterPath:
    path = QPainterPath()
    for index in range(12):
        angle = index * math.tau / 12
        path.addEllipse(QPointF(116 * math.cos(angle), 116 * math.sin(angle)), 11, 11)
    return path


@lru_cache(maxsize=96)
def name_tag(name: str, width: int) -> QPixmap:
    """Outlined text is slow to draw, so it is drawn once for each doubling of size."""
    scale = width / NAME_BOX.width()
    tag = QPixmap(width, math.ceil(NAME_BOX.height() * scale))
    tag.fill(Qt.GlobalColor.transparent)
    with QPainter(tag) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(-NAME_BOX.topLeft())
        Lettering(name, theme.CELL_NAME, NAME_BOX).draw(painter)
    return tag


class Look:
    """Threats have spikes and a frown, prey a ring of beads and wide eyes, and equals neither."""

    def __init__(self, name: str, color: str, palette: theme.Palette, skin: str = PLAIN) -> None:
        color = theme.SKINS.get(skin, color)
        self.name = name
        self.skin = skin
        self.standing = Standing.NEITHER
        self.shielded = False
        self.time = 1.0
        self.wobbles = True
        self.gaze = QPointF()  # from its centre, at most 1 long
        self._fill = palette.fill(color)
        self._rim = palette.rim(color)
        self._palette = palette

    def draw(self, painter: QPainter) -> None:
        pixels = painter.deviceTransform().m11()
        painter.setPen(Qt.PenStyle.NoPen)
        self._draw_cue(painter)
        self._draw_body(painter, rim=max(6, 2 / pixels))
        self._draw_eyes(painter)
        if self.name and pixels * UNIT >= SMALLEST_NAMED:
            tag = name_tag(self.name, 2 ** math.ceil(math.log2(NAME_BOX.width() * pixels)))
            painter.drawPixmap(NAME_BOX, tag, QRectF(tag.rect()))

    def _draw_cue(self, painter: QPainter) -> None:
        if self.shielded:
            painter.setBrush(QColor(theme.SHIELD))
            painter.drawEllipse(QPointF(), REACH - 2, REACH - 2)
        elif self.standing is Standing.THREAT:
            painter.setBrush(self._palette.fill(theme.THREAT))
            painter.drawPolygon(spikes(16, UNIT - 4, UNIT + 20))
        elif self.standing is Standing.PREY:
            painter.fillPath(beads(), self._palette.fill(theme.PREY))

    def _draw_body(self, painter: QPainter, rim: float) -> None:
        phase = int(self.time / WOBBLE_SECONDS * WOBBLE_PHASES) % WOBBLE_PHASES
        body = wobble(phase if self.wobbles else 0)
        painter.fillPath(body, self._rim)
        painter.save()
        painter.scale(1 - rim / UNIT, 1 - rim / UNIT)
        painter.fillPath(body, self._fill)
        painter.restore()
        if self.skin != PLAIN:
            art.vector(f"skin_{self.skin}").render(painter, BOX)
        painter.save()
        painter.rotate(-38)
        painter.setBrush(QColor(theme.GLOSS))
        painter.drawEllipse(QPointF(0, -72), 22, 9)
        painter.restore()

    def _draw_eyes(self, painter: QPainter) -> None:
        blinking = self.time % 4.3 < 0.12
        pupil = 8 if self.standing is Standing.PREY else 12
        for side in (-1, 1):
            eye = QPointF(side * 27, -14) + self.gaze * 11
            painter.setBrush(QColor(theme.PUPIL if blinking else theme.WHITE))
            painter.drawEllipse(eye, 23, 4 if blinking else 26)
            painter.setBrush(QColor(theme.PUPIL))
            if not blinking:
                painter.drawEllipse(eye + self.gaze * 11, pupil, pupil)
            if self.standing is Standing.THREAT:
                brow = [(-25, -17), (-22, -5), (27, -25), (23, -37)]
                painter.drawPolygon([eye + QPointF(side * x, y) for x, y in brow])


class CellItem(Drawing):
    def __init__(self, parent: QGraphicsItem, look: Look) -> None:
        super().__init__(parent, BOX, cached=False)
        self.look = look

    def follow(self, cell: Cell, place: QPointF, watched: QPointF, seconds: float) -> None:
        self.setPos(place)
        self.setScale(approach(self.scale() * UNIT, cell.radius, seconds, rate=14) / UNIT)
        self.setZValue(cell.radius)
        self.look.shielded = cell.owner.shield > 0
        self.watch(watched, seconds)

    def crown(self) -> None:
        """Mark it as the quarry of a level."""
        Vector(self, "crown", CROWN_BOX)

    def watch(self, watched: QPointF, seconds: float) -> None:
        look, towards = self.look, watched - self.pos()
        towards /= max(math.hypot(towards.x(), towards.y()), self.scale() * UNIT)
        look.gaze += (towards - look.gaze) * min(1, 16 * seconds)
        look.time += seconds
        self.update()

    def draw(self, painter: QPainter) -> None:
        self.look.draw(painter)
