"""How a cell looks: its body, skin and face. The field and the portraits both draw from this."""

import math
from collections.abc import Container, Hashable, Iterable
from dataclasses import replace
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.outcome import Portrait
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.evolve.genome import FUSIONS
from eatgrow.rules.modes.teams import TEAM_HUES
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies import faces
from eatgrow.ui.field.bodies.faces import Expression
from eatgrow.ui.field.bodies.own_picture import OwnPicture
from eatgrow.ui.field.bodies.signs import Sign, draw_aura
from eatgrow.ui.field.bodies.skins import COVERING_SKINS, MASKS, SKINS
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.fitted_text import FittedText
from eatgrow.ui.render.items import PaintedItem, centred
from eatgrow.ui.render.kept_picture import Art
from eatgrow.ui.render.resampling import ANTIALIASING
from eatgrow.ui.render.shapes import shape
from eatgrow.ui.render.sprites import picture_of
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import mutation_text

UNIT = 100  # a cell is drawn at this radius, and scaled
REACH = 132  # how far a cell reaches with its glow, shield or skin
ADORNED_REACH = 160  # how far it reaches with a sign or mutations
CROWNED_REACH = 1.6  # times the radius
SKIN_BOX = centred(0, 0, 256, 256)
SIGN_BOX, SIGN_HEIGHT = centred(0, 0, 90, 72), 122
CELL_NAME = TextStyle(32, outline=colors.PUPIL, outline_width=3.5, tracking=0)
PERSON_NAME = replace(CELL_NAME, color=theme.PERSON)
NAME_BOX, NAME_DEPTH = centred(0, 0, 230, 46), 104
BADGE, BADGE_PLACE = 29, QPointF(70, -66)
BIG_BITE = 0.7  # the gape from which a picture with no face shows a mouth
FANGED = frozenset(("jaws", "hypno", "rampage", "hunter"))
FADED = 0.22
UPSTAGED = 0.86  # the size of a limb behind the uppermost fusion
TEAM_SHAPES = ("drop", "heart", "star")
GAZE_RATE = 18  # how quickly the eyes turn, per second
THREAT_FACES = {Threat.DANGER: Expression.FIERCE, Threat.PREY: Expression.SCARED}
SMALLEST_HAIRLINED = 0.45  # pixels to a unit
# PySide is slow to turn a colour into a brush, and these are used in every frame.
GLOSS, SHADOW = QBrush(QColor(theme.GLOSS)), QBrush(QColor("#24101030"))


@cache
def circle() -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(), UNIT, UNIT)
    return path


@cache
def gloss() -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(0, -74), 21, 8)
    path.addEllipse(QPointF(-33, -66), 5, 5)
    return QTransform().rotate(-34).map(path)


@lru_cache(maxsize=96)
def name_tag(name: str, width: int, style: TextStyle = CELL_NAME) -> QPixmap:
    """Outlined text is slow to draw, so each name is drawn once at each of a few widths."""
    scale = width / NAME_BOX.width()
    size = QSize(width, math.ceil(NAME_BOX.height() * scale))
    return picture_of(NAME_BOX, size, (scale, scale), FittedText(name, style, NAME_BOX).draw)


def draw_sign(sign: Sign, painter: QPainter, height: float = 0) -> None:
    art.vector(sign.value).render(painter, SIGN_BOX.translated(0, -height))


def groups_of(key: str, side: str, spent: Container[str] = ()) -> list[str]:
    """Returns what is drawn of a mutation, at the back or the front.

    What has to grow back is missing. Of a fusion, that is only the group named for it or its part.
    """
    if key not in FUSIONS:
        return [] if key in spent else [side]
    ready = [f"{side}_{each}" for each in (*FUSIONS[key], key) if each not in spent]
    return [*ready, side] if side == "back" else [side, *ready]


def team_color(team: int, palette: Palette) -> QColor:
    return palette.fill(colors.HUES[TEAM_HUES[team]])


def draw_badge(painter: QPainter, team: int, radius: float, palette: Palette) -> None:
    """Draws the team's shape, which tells teams apart where their colours do not."""
    painter.save()
    painter.setPen(QPen(QColor(theme.WHITE), 0.16 * radius))
    painter.setBrush(team_color(team, palette).darker(118))
    painter.drawEllipse(QPointF(), 0.92 * radius, 0.92 * radius)
    painter.scale(0.58 * radius, 0.58 * radius)
    painter.fillPath(shape(TEAM_SHAPES[team]), QColor(theme.WHITE))
    painter.restore()


class CellPainter:
    """Danger glows red and bares its teeth, prey glows green and sweats, and equals just smile."""

    def __init__(
        self, name: str, color: str, palette: Palette, skin: str = PLAIN, team: int | None = None
    ) -> None:
        """A skin has a colour of its own, and a team's colour replaces both."""
        self.name = name
        self.color = SKINS.get(skin, color) if team is None else colors.HUES[TEAM_HUES[team]]
        self.name_style = CELL_NAME
        self.picture = OwnPicture.worn.get(skin)
        # A replay may name an unknown skin, or somebody else's picture.
        self.skin, self.team = skin if self.picture or skin in SKINS else PLAIN, team
        self.threat = Threat.NEUTRAL
        self.shielded = False
        self.sign: Sign | None = None
        self.mutations: tuple[str, ...] = ()
        self.spent: tuple[str, ...] = ()  # those of them, or of their parts, that have to grow back
        self.faded: tuple[str, ...] = ()  # those that a card dims, so that a new one stands out
        self.expression: Expression | None = None  # None leaves it to the threat.
        self.gaze = QPointF()  # the way that it looks, at most 1 long
        self.gape = 0.0  # how wide its mouth is open, from 0 to 1
        self.time = 1.0
        self._palette = palette
        fill = palette.fill(self.color)
        self._rim = palette.rim(self.color)
        self._flesh = [
            (QBrush(each), QPen(each, 0)) for each in (self._rim, fill.darker(114), fill)
        ]

    @property
    def reach(self) -> int:
        return ADORNED_REACH if self.sign or self.mutations else REACH

    @property
    def shown_expression(self) -> Expression:
        return self.expression or THREAT_FACES.get(self.threat, Expression.CALM)

    @property
    def blinking(self) -> bool:
        return self.time % 4.3 < 0.12 and self.shown_expression is Expression.CALM

    @property
    def fanged(self) -> bool:
        return self.skin == "fang" or not FANGED.isdisjoint(self.mutations)

    @property
    def has_eyes(self) -> bool:
        return not self.picture or self.picture.has_face

    @property
    def has_mouth(self) -> bool:
        return self.has_eyes or self.gape >= BIG_BITE

    @property
    def has_costume(self) -> bool:
        return bool(self.mutations) or self.skin != PLAIN or self.team is not None

    @property
    def costume_key(self) -> Hashable:
        """A sprite key that covers all that `draw_costume` and `draw_limbs` show."""
        return self.skin, self.team, self.mutations, self.spent

    @property
    def body_key(self) -> Hashable:
        """A sprite key that covers all that `draw_body` shows."""
        return (
            self.color,
            self.threat,
            self.shielded,
            self.skin,
            self.team,
            self.mutations,
            self.spent,
        )

    def eyes_place(self, gaze: complex) -> complex:
        freedom = 0.3 if self.skin in MASKS else 1
        return faces.eyes_place(gaze * freedom, self.gape * freedom)

    def face(self, gaze: complex) -> tuple[Art | None, Art | None]:
        """Returns the nearest mouth and eyes of those that all cells share."""
        expression = self.shown_expression
        mouth = faces.mouth_art(expression, faces.stepped_gape(self.gape), self.fanged)
        eyes = faces.eyes_art(expression, faces.stepped_gaze(gaze), self.blinking)
        if self.picture:
            return mouth if self.has_mouth else None, eyes if self.has_eyes else None
        return mouth, eyes

    def draw(self, painter: QPainter) -> None:
        self.draw_body(painter)
        self.draw_face(painter)
        if self.sign:
            draw_sign(self.sign, painter, SIGN_HEIGHT)
        if self.name:
            width = 2 ** math.ceil(math.log2(NAME_BOX.width() * painter.deviceTransform().m11()))
            tag = name_tag(self.name, max(32, min(width, 1024)))
            painter.drawPixmap(NAME_BOX.translated(0, NAME_DEPTH), tag, QRectF(tag.rect()))

    def draw_body(self, painter: QPainter) -> None:
        self.draw_glow(painter)
        self.draw_limbs(painter)
        self.draw_flesh(painter, circle())
        self.draw_costume(painter)

    def draw_face(self, painter: QPainter) -> None:
        expression, gape = self.shown_expression, self.gape
        gaze = complex(self.gaze.x(), self.gaze.y())
        mouth, eyes = faces.mouth_place(gaze, gape), self.eyes_place(gaze)
        painter.save()
        painter.translate(mouth.real, mouth.imag)
        if self.has_mouth:
            faces.draw_mouth(painter, expression, gape, self.fanged)
        painter.translate((eyes - mouth).real, (eyes - mouth).imag)
        if self.has_eyes:
            faces.draw_eyes(painter, expression, gaze, self.blinking)
        painter.restore()

    def draw_glow(self, painter: QPainter) -> None:
        if self.shielded:
            painter.setPen(QPen(QColor(colors.SHIELD).lighter(110), 5))
            painter.setBrush(QColor(colors.SHIELD))
            painter.drawEllipse(QPointF(), REACH - 7, REACH - 7)
        else:
            draw_aura(painter, self.threat, UNIT, self._palette)

    def draw_limbs(self, painter: QPainter) -> None:
        self._draw_mutations(painter, "back")

    def draw_flesh(self, painter: QPainter, outline: QPainterPath, quickly: bool = True) -> None:
        """Draws the outline four times, each a little smaller or further up than the last.

        For the processor, a hard fill with a smooth hairline takes half as long as a smooth fill.
        """
        base, device = painter.transform(), painter.deviceTransform()
        pixels = math.hypot(device.m11(), device.m12())
        if self.threat is Threat.NEUTRAL:  # A glow takes the place of the shadow.
            painter.translate(4, 10)
            painter.fillPath(outline, SHADOW)
        inside = 1 - min(25, max(5.5, 1.6 / pixels)) / UNIT
        places = (1.0, 0, 0), (inside, 0, 0), (inside - 0.075, -3, -6)
        # A hairline adds half a pixel to the shape.
        hair = 0.5 / (pixels * UNIT) if quickly and pixels > SMALLEST_HAIRLINED else 0
        for (brush, hairline), (size, x, y) in zip(self._flesh, places, strict=True):
            painter.setTransform(QTransform(size - hair, 0, 0, size - hair, x, y) * base)
            if hair:
                painter.setRenderHint(ANTIALIASING, False)
            painter.fillPath(outline, brush)
            if hair:
                painter.setRenderHint(ANTIALIASING)
                painter.strokePath(outline, hairline)
        painter.setTransform(base)
        painter.fillPath(gloss(), GLOSS)

    def draw_costume(self, painter: QPainter) -> None:
        """Draws what lies between the flesh and the face."""
        if self.picture:
            self.picture.draw(painter)
        elif self.skin != PLAIN:
            art.vector(f"skin_{self.skin}").render(painter, SKIN_BOX)
            painter.fillPath(gloss(), GLOSS)
        self._draw_mutations(painter, "front")
        if self.team is not None:
            if self.picture or self.skin in COVERING_SKINS:
                self._draw_scarf(painter, self.team)
            painter.translate(BADGE_PLACE)
            draw_badge(painter, self.team, BADGE, self._palette)
            painter.translate(-BADGE_PLACE)

    def _draw_mutations(self, painter: QPainter, side: str) -> None:
        """Fusions lie on top, the last chosen uppermost, and the other limbs shrink behind them."""
        fusions = [key for key in self.mutations if key in FUSIONS]
        worn = filter(self.mutations.__contains__, mutation_text.MUTATIONS)
        for key in (*(each for each in worn if each not in fusions), *fusions):
            painter.save()
            if fusions and side == "back" and key != fusions[-1]:
                painter.scale(UPSTAGED, UPSTAGED)
            painter.setOpacity(painter.opacity() * (FADED if key in self.faded else 1))
            art.draw_groups(painter, f"mutation_{key}", groups_of(key, side, self.spent))
            painter.restore()

    def _draw_scarf(self, painter: QPainter, team: int) -> None:
        scarf = QPainterPath(QPointF(-97, 30))
        scarf.cubicTo(-60, 88, 60, 88, 97, 30)
        scarf.cubicTo(104, 70, 50, 102, 0, 124)
        scarf.cubicTo(-50, 102, -104, 70, -97, 30)
        painter.setPen(QPen(self._rim, 5, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(team_color(team, self._palette))
        painter.drawPath(scarf)


class CellItem(PaintedItem):
    """A cell outside the field, such as a portrait. It is drawn whole each time."""

    def __init__(self, parent: QGraphicsItem, look: CellPainter) -> None:
        super().__init__(parent, QRectF(), cached=False)
        self.look = look
        self._fit_bounds()

    def wear(self, mutations: Iterable[str]) -> None:
        self.look.mutations = tuple(mutations)
        self._fit_bounds()

    def set_sign(self, sign: Sign | None) -> None:
        self.look.sign = sign
        self._fit_bounds()

    def watch(self, watched: QPointF, seconds: float) -> None:
        look, towards = self.look, watched - self.pos()
        towards /= max(math.hypot(towards.x(), towards.y()), self.scale() * UNIT)
        look.gaze += (towards - look.gaze) * (1 - math.exp(-GAZE_RATE * seconds))
        look.time += seconds
        self.update()

    def draw(self, painter: QPainter) -> None:
        self.look.draw(painter)

    def _fit_bounds(self) -> None:
        self.set_box(centred(0, 0, 2 * self.look.reach, 2 * self.look.reach))
        self.update()


def look_of(who: Identity | Portrait, palette: Palette, named: bool = True) -> CellPainter:
    return CellPainter(who.name if named else "", colors.HUES[who.hue], palette, who.skin, who.team)


def portrait(
    parent: QGraphicsItem, look: CellPainter, x: float, y: float, radius: float
) -> CellItem:
    item = CellItem(parent, look)
    item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
    item.setScale(radius / UNIT)
    item.setPos(x, y)
    return item
