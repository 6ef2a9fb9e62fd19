"""The glow and the flash of a beast, which both follow its outline.

They are soft, so a small picture of each serves at every size.
"""

import math
from functools import cached_property, lru_cache

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPixmap

from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.geometry import vector
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beast_hull import bands_of, hull_of
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.bodies.tentacles import PIECE_REACH, draw_piece
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.items import centred, square
from eatgrow.ui.render.sprites import blank, sprite_of

THIN_LIMBED = ("dumpling",)  # A rim would flood these limbs, so the body alone glows.
FACES = ("calm", "angry", "scared", "dazed")
PARTS = ("limbs0", "limbs1", "body", *FACES)
HALF = 96  # pixels from the centre
BOSS_GLOW, CREATURE_GLOW = 20, 44  # in the units of the art; a small body needs a wider glow
CORNERS = QMarginsF(5, 5, 5, 5)  # A line's sharp corner reaches past the bounds that Qt gives.
DEEP, FROST = "#143c70", "#d8f2ff"
SMOOTHLY = Qt.TransformationMode.SmoothTransformation


class Outline:
    """The outline of one kind of beast, or of the end of a boss's tentacle."""

    def __init__(self, kind: str, limb_of: str, boss: bool) -> None:
        self._kind, self._limb_of = kind, limb_of
        self._width = BOSS_GLOW if boss else CREATURE_GLOW
        glow = 0.85 * self._width  # The rest of it is too faint to see.
        self.ink = ink = self._measure().adjusted(-glow, -glow, glow, glow)
        self.reach = max(-ink.left(), -ink.top(), ink.right(), ink.bottom())

    @cached_property
    def hull(self) -> QPainterPath:
        """A line round all that any pose inks, which is about three quarters of `ink`."""
        silhouettes = [_silhouette(self, pose) for pose in (0, 1)]
        inked = [box for each in silhouettes for box in bands_of(each, 2 * self.reach)]
        return hull_of([*inked, *map(self.box_of, FACES)], self._width)

    def box_of(self, group: str) -> QRectF:
        """Returns where a group of the art lies. A limb's piece is not from the art."""
        if self._limb_of and group == "body":
            return self.ink
        return _bounds(self._kind, group) + CORNERS

    def draw_part(self, painter: QPainter, group: str) -> None:
        """Draws one group of the beast's art."""
        if self._limb_of and group == "body":
            draw_piece(painter, self._limb_of, UNIT)
        elif art.exists(name := f"beast_{self._kind}"):  # A replay may name any kind.
            art.draw_groups(painter, name, [group])

    def draw_flash(self, painter: QPainter, pose: int | None) -> None:
        self._stretch(painter, _silhouette(self, pose))

    def draw_shadow(self, painter: QPainter, pose: int | None, face: str) -> None:
        """Draws it as it is seen through ice. The pale rim parts one shadow from the next."""
        shape = _silhouette(self, pose)
        shadow = _tinted(_widened(shape, 1.5), QColor(FROST))
        with QPainter(shadow) as inner:
            inner.drawPixmap(0, 0, _tinted(shape, QColor(DEEP)))
        self._stretch(painter, shadow)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(0.22)
        self.draw_part(painter, face)
        painter.restore()

    def draw_glow(
        self, painter: QPainter, pose: int | None, threat: Threat, palette: Palette
    ) -> None:
        pose = None if self._kind in THIN_LIMBED else pose
        self._stretch(painter, _glow(self, pose, threat, palette))

    def make_glow(self, pose: int | None, threat: Threat, palette: Palette) -> QPixmap:
        """Danger has a red rim. Prey has a white one inside the green, to show on green ground."""
        width, danger = self._width * HALF / self.reach, threat is Threat.DANGER
        color = palette.fill(colors.THREAT).lighter(118) if danger else palette.fill(colors.PREY)
        inner = _widened(_silhouette(self, pose), 0.24 * width)
        outer = _widened(inner, 0.24 * width)
        glow = outer.scaledToWidth(round(4.5 * HALF / width), SMOOTHLY)
        glow = glow.scaledToWidth(3 * glow.width() // 2, SMOOTHLY)  # One step would show squares.
        glow = _tinted(glow.scaledToWidth(2 * HALF, SMOOTHLY), color, 0.62 if danger else 0.8)
        with QPainter(glow) as painter:
            if not danger:
                painter.drawPixmap(0, 0, _tinted(outer, color))
            painter.drawPixmap(0, 0, _tinted(inner, color if danger else QColor(theme.WHITE)))
            if self._kind == "jelly":  # It fades out before it would cross the thin tentacles.
                fade = QLinearGradient(0, 0.95 * HALF, 0, 1.35 * HALF)
                fade.setStops([(0, QColor(0, 0, 0)), (1, QColor(0, 0, 0, 0))])
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
                painter.fillRect(glow.rect(), fade)
        return glow

    def _measure(self) -> QRectF:
        if not art.exists(f"beast_{self._kind}") or self._limb_of:
            return square(QPointF(), PIECE_REACH * UNIT)
        box = square(QPointF(), UNIT / 2)
        for group in PARTS:
            box |= _bounds(self._kind, group)
        return box

    def _stretch(self, painter: QPainter, picture: QPixmap) -> None:
        box = centred(0, 0, 2 * self.reach, 2 * self.reach)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # It has no edge to smooth.
        painter.drawPixmap(box, picture, QRectF(picture.rect()))


outline_of = lru_cache(64)(Outline)
_glow = lru_cache(24)(Outline.make_glow)


@lru_cache(16)
def _silhouette(outline: Outline, pose: int | None) -> QPixmap:
    def draw(painter: QPainter) -> None:
        for group in (f"limbs{pose}", "body"):
            outline.draw_part(painter, group)

    return _tinted(sprite_of(HALF, HALF / outline.reach, draw), QColor(theme.WHITE))


@lru_cache(256)
def _bounds(kind: str, group: str) -> QRectF:
    if art.exists(name := f"beast_{kind}") and art.vector(name).elementExists(group):
        return art.vector(name).boundsOnElement(group)
    return QRectF()


def _widened(picture: QPixmap, pixels: float) -> QPixmap:
    wider = blank(picture.width(), picture.height())
    with QPainter(wider) as painter:
        for index in range(12):
            painter.drawPixmap(QPointF(*vector(index * math.tau / 12, pixels)), picture)
    return wider


def _tinted(picture: QPixmap, color: QColor, opacity: float = 1) -> QPixmap:
    tinted, color = picture.copy(), QColor(color)
    color.setAlphaF(opacity)
    with QPainter(tinted) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(tinted.rect(), color)
    return tinted
