"""A living cell: a wobbling body, eyes, a name, and a cue to what touching it would do."""

import math
from collections.abc import Hashable, Iterable
from functools import cache, lru_cache, partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPixmap, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.outcome import Portrait
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.modes.teams import TEAM_HUES
from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.fitted_text import FittedText
from eatgrow.ui.render.items import PaintedItem, centred
from eatgrow.ui.render.shapes import shape, spikes
from eatgrow.ui.render.sprites import Draw, SpriteCache, picture_of
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import beast_text

CELL_NAME = TextStyle(32, outline=colors.PUPIL, outline_width=3, tracking=0)
UNIT = 100  # a cell is drawn at this radius, and scaled
REACH = 128  # how far a cell reaches with its cue or shield
ADORNED_REACH = 160  # how far it reaches with a crown or mutations
CROWNED_REACH = 1.6  # times the radius
WOBBLE_PHASES = 48
WOBBLE_SECONDS = 1.9
GAZE_RATE = 18  # how quickly the eyes turn, per second
BOX = centred(0, 0, 2 * REACH, 2 * REACH)
CROWN_BOX, CROWN_HEIGHT = centred(0, 0, 90, 72), 122
NAME_BOX = centred(0, 52, 150, 46)
BADGE, BADGE_HEIGHT = 25, 70
TEAM_SHAPES = ("drop", "heart", "star")
LARGEST_SPRITE = 512  # pixels of radius; a giant beside a small viewer can be far larger
SMALLEST_NAMED = 17  # pixels of radius; below it a name is only noise
# PySide is slow to turn a colour into a brush, and these are used for every cell in every frame.
PUPIL, EYE_WHITE, GLOSS = (QBrush(QColor(c)) for c in (colors.PUPIL, theme.WHITE, theme.GLOSS))


@cache
def wobble(phase: int) -> QPainterPath:
    """Returns a circle with two slow waves running round it in opposite directions."""
    time, count = phase * math.tau / WOBBLE_PHASES, 12
    points = []
    for index in range(count):
        angle = index * math.tau / count
        ripple = 0.02 * math.sin(3 * angle + time) + 0.016 * math.sin(4 * angle - time)
        radius = UNIT * (1.035 + ripple)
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


@cache
def gloss() -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(0, -72), 22, 9)
    return QTransform().rotate(-38).map(path)


@lru_cache(maxsize=96)
def name_tag(name: str, width: int) -> QPixmap:
    """Outlined text is slow to draw, so it is drawn once for each doubling of size."""
    scale = width / NAME_BOX.width()
    size = QSize(width, math.ceil(NAME_BOX.height() * scale))
    return picture_of(NAME_BOX, size, (scale, scale), FittedText(name, CELL_NAME, NAME_BOX).draw)


def team_color(team: int, palette: Palette) -> QColor:
    return palette.fill(colors.HUES[TEAM_HUES[team]])


def draw_badge(painter: QPainter, team: int, radius: float, palette: Palette) -> None:
    """Draws the team's shape, since a skin may cover its colour."""
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.WHITE))
    painter.drawEllipse(QPointF(), radius, radius)
    painter.scale(0.68 * radius, 0.68 * radius)
    painter.fillPath(shape(TEAM_SHAPES[team]), team_color(team, palette).darker(112))
    painter.restore()


class CellPainter:
    """Threats have spikes and a frown, prey a ring of beads and wide eyes, and equals neither."""

    def __init__(self, name: str, color: str, palette: Palette, skin: str = PLAIN) -> None:
        color = colors.SKINS.get(skin, color)
        self.name = name
        self.color = color
        self.skin = skin
        self.threat = Threat.NEUTRAL
        self.shielded = self.dazed = self.crowned = False
        self.team: int | None = None
        self.mutations: tuple[str, ...] = ()
        self.time = 1.0
        self.wobbles = True
        self.gaze = QPointF()  # the way that its eyes look, at most 1 long
        self._fill = QBrush(palette.fill(color))
        self._rim = QBrush(palette.rim(color))
        self._palette = palette

    @property
    def reach(self) -> int:
        return ADORNED_REACH if self.crowned or self.mutations else REACH

    @property
    def at_rest(self) -> Hashable:
        """A sprite key that covers everything that `draw_at_rest` shows."""
        return self.color, self.skin, self.threat, self.shielded, self.team, self.crowned

    def draw(self, painter: QPainter, sprites: SpriteCache | None = None) -> None:
        """With `sprites`, the parts that keep their shape are copied instead of drawn."""
        pixels = painter.deviceTransform().m11()

        def part(key: Hashable, draw: Draw, reach: float = REACH, height: float = 0) -> None:
            painter.save()
            painter.translate(0, -height)
            if sprites and pixels * reach <= LARGEST_SPRITE:
                sprites.stamp(painter, key, reach, draw)
            else:
                draw(painter)
            painter.restore()

        painter.setPen(Qt.PenStyle.NoPen)
        if self.shielded or self.threat is not Threat.NEUTRAL:
            part(self.shielded or self.threat, self._draw_cue)
        if self.mutations:
            part(("back", self.mutations), partial(self._draw_mutations, "back"), ADORNED_REACH)
        self._draw_body(painter, rim=max(6, 2 / pixels))
        if self.skin != PLAIN:
            part(self.skin, self._draw_skin)
        painter.fillPath(gloss(), GLOSS)
        if self.mutations:
            part(("front", self.mutations), partial(self._draw_mutations, "front"), ADORNED_REACH)
        self._draw_eyes(painter)
        if self.team is not None:
            part(("team", self.team), self._draw_badge, BADGE + 1, BADGE_HEIGHT)
        if self.name and not self.mutations and pixels * UNIT >= SMALLEST_NAMED:
            width = 2 ** math.ceil(math.log2(NAME_BOX.width() * pixels))
            tag = name_tag(self.name, min(width, 2 * LARGEST_SPRITE))
            painter.drawPixmap(NAME_BOX, tag, QRectF(tag.rect()))
        if self.crowned:
            part("crown", self._draw_crown, CROWN_BOX.right(), CROWN_HEIGHT)

    def draw_at_rest(self, painter: QPainter) -> None:
        """Leaves out the name, gaze and wobble, so that cells of one colour share a sprite."""
        plain = CellPainter("", self.color, self._palette, self.skin)
        plain.threat, plain.shielded, plain.team = self.threat, self.shielded, self.team
        plain.crowned = self.crowned
        plain.draw(painter)

    def _draw_cue(self, painter: QPainter) -> None:
        if self.shielded:
            painter.setBrush(QColor(colors.SHIELD))
            painter.drawEllipse(QPointF(), REACH - 2, REACH - 2)
        elif self.threat is Threat.DANGER:
            painter.setBrush(self._palette.fill(colors.THREAT))
            painter.drawPolygon(spikes(16, UNIT - 4, UNIT + 20))
        elif self.threat is Threat.PREY:
            painter.fillPath(beads(), self._palette.fill(colors.PREY))

    def _draw_body(self, painter: QPainter, rim: float) -> None:
        phase = int(self.time / WOBBLE_SECONDS * WOBBLE_PHASES) % WOBBLE_PHASES
        body = wobble(phase if self.wobbles else 0)
        painter.fillPath(body, self._rim)
        painter.save()
        painter.scale(1 - rim / UNIT, 1 - rim / UNIT)
        painter.fillPath(body, self._fill)
        painter.restore()

    def _draw_skin(self, painter: QPainter) -> None:
        art.vector(f"skin_{self.skin}").render(painter, BOX)

    def _draw_mutations(self, side: str, painter: QPainter) -> None:
        for key in filter(self.mutations.__contains__, beast_text.MUTATIONS):
            art.draw_groups(painter, f"mutation_{key}", (side,))

    def _draw_badge(self, painter: QPainter) -> None:
        assert self.team is not None
        draw_badge(painter, self.team, BADGE, self._palette)

    def _draw_crown(self, painter: QPainter) -> None:
        art.vector("crown").render(painter, CROWN_BOX)

    def _draw_eyes(self, painter: QPainter) -> None:
        blinking = self.time % 4.3 < 0.12 and not self.dazed
        pupil = 8 if self.threat is Threat.PREY else 12
        for side in (-1, 1):
            eye = QPointF(side * 27, -14) + self.gaze * 11
            painter.setBrush(PUPIL if blinking else EYE_WHITE)
            painter.drawEllipse(eye, 23, 4 if blinking else 26)
            painter.setBrush(PUPIL)
            if self.dazed:
                for turn in (45, -45):
                    bar = QTransform().translate(eye.x(), eye.y()).rotate(turn)
                    painter.drawPolygon(bar.map(QPolygonF(centred(0, 0, 34, 8))))
            elif not blinking:
                painter.drawEllipse(eye + self.gaze * 11, pupil, pupil)
            if self.threat is Threat.DANGER:
                brow = [(-25, -17), (-22, -5), (27, -25), (23, -37)]
                painter.drawPolygon([eye + QPointF(side * x, y) for x, y in brow])


class CellItem(PaintedItem):
    def __init__(
        self, parent: QGraphicsItem, look: CellPainter, sprites: SpriteCache | None = None
    ) -> None:
        super().__init__(parent, BOX, cached=False)
        self.look = look
        self._sprites = sprites

    @property
    def crowned(self) -> bool:
        return self.look.crowned

    def wear(self, mutations: Iterable[str]) -> None:
        self.look.mutations = tuple(mutations)
        self._fit_bounds()

    def set_crowned(self, crowned: bool) -> None:
        """Shows or hides the crown, which marks the leader or the target of a level's goal."""
        if crowned != self.crowned:
            self.look.crowned = crowned
            self._fit_bounds()

    def watch(self, watched: QPointF, seconds: float) -> None:
        look, towards = self.look, watched - self.pos()
        towards /= max(math.hypot(towards.x(), towards.y()), self.scale() * UNIT)
        look.gaze += (towards - look.gaze) * (1 - math.exp(-GAZE_RATE * seconds))
        look.time += seconds
        self.update()

    def draw(self, painter: QPainter) -> None:
        self.look.draw(painter, self._sprites)

    def _fit_bounds(self) -> None:
        self.set_box(centred(0, 0, 2 * self.look.reach, 2 * self.look.reach))


def look_of(who: Identity | Portrait, palette: Palette, named: bool = True) -> CellPainter:
    skin = who.skin if who.skin in colors.SKINS else PLAIN  # a replay may name an unknown skin
    look = CellPainter(who.name if named else "", colors.HUES[who.hue], palette, skin)
    look.team = who.team
    return look


def portrait(
    parent: QGraphicsItem, look: CellPainter, x: float, y: float, radius: float
) -> CellItem:
    item = CellItem(parent, look)
    item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
    item.setScale(radius / UNIT)
    item.setPos(x, y)
    return item
