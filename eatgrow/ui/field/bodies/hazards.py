"""The ground that an attack is about to strike, and then the blow itself."""

import math

from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import HazardState
from eatgrow.rules.geometry import clamp
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beast_marks import GUST, STINGS, capsule, lightning, rim, sign
from eatgrow.ui.field.bodies.flat_fill import fill_roughly, fill_smoothly
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem, centred
from eatgrow.ui.render.resampling import art_for, stretch

FALL = ARENA.steps(0.45)  # how long a rock is seen to drop
COVERED_BY_THE_BLOW = ("limb", "bolt")
FALLING = ("rock", "meteor", "icicle")
LEAPS = ("pound", "pounce")
SILK, SILK_EDGE = "#ffffff", "#5c4890"
MARK_SIGN, FILLING = QColor("#c8ffffff"), 0.36  # the second is an opacity
FLAMES = (("#70ff6a1f", 1.2), (colors.FLARE, 0.85), (colors.FLARE_CORE, 0.5))  # colours and widths
GUSTS = 21
EDGE = 6


def _rgb(color: QColor) -> tuple[float, float, float]:
    return color.redF(), color.greenF(), color.blueF()


def _over(top: QColor, opacity: float, below: QColor) -> QColor:
    """Returns the one colour that tints the ground as `below` and then `top` would."""
    alpha = opacity + below.alphaF() * (1 - opacity)
    share, pairs = opacity / alpha, zip(_rgb(top), _rgb(below), strict=True)
    red, green, blue = (share * a + (1 - share) * b for a, b in pairs)
    return QColor.fromRgbF(red, green, blue, alpha)


def line_of(hazard: HazardState) -> QLineF:
    return QLineF(hazard.x, hazard.y, hazard.end_x, hazard.end_y)


def share_of(age: float, start: int, end: int) -> float:
    return clamp((age - start) / max(1, end - start), 0, 1)


def _draw_strand(painter: QPainter, hazard: HazardState, color: QColor | str, width: float) -> None:
    line = line_of(hazard)
    painter.rotate(-line.angle())
    fill_smoothly(painter, capsule(line.length(), width * hazard.radius), QColor(color))
    painter.rotate(line.angle())


class HazardLayer(PaintedItem):
    def __init__(self, parent: QGraphicsItem, palette: Palette, reduced_motion: bool) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.hazards: list[HazardState] = []
        self._age = 0.0
        self._reduced_motion = reduced_motion
        self.set_palette(palette)
        self.hide()

    def set_palette(self, palette: Palette) -> None:
        self._pull = palette.rim(colors.PULL) if palette.dark else QColor(colors.PULL)
        self._danger = palette.fill(colors.THREAT).lighter(125)
        # Plain red would turn a pale blue ground gray.
        self._tint = self._danger.lighter(100 if palette.dark else 135)
        self._tint.setAlphaF(0.24 if palette.dark else 0.42)
        self._filling = _over(self._danger, FILLING, self._tint)

    def show_hazards(self, hazards: list[HazardState], age: float) -> None:
        if hazards or self.hazards:
            self.hazards, self._age = hazards, age
            self.setVisible(bool(hazards))

    def draw(self, painter: QPainter) -> None:
        for hazard in self.hazards:
            painter.save()
            painter.translate(hazard.x, hazard.y)
            self.draw_hazard(painter, hazard)
            painter.restore()

    def draw_hazard(self, painter: QPainter, hazard: HazardState) -> None:
        raise NotImplementedError


class HazardMarks(HazardLayer):
    """Outlines the ground under an attack. The outline fills up as the blow comes nearer."""

    def draw_hazard(self, painter: QPainter, hazard: HazardState) -> None:
        due = share_of(self._age, hazard.announced, hazard.strikes)
        if hazard.kind == "pull":
            self._draw_pull(painter, hazard, due)
        elif hazard.kind == "beam" and due == 1:
            self._draw_beam(painter, hazard)
        elif hazard.kind == "silk" and due < 1:  # A thread thickens in its mark until it strikes.
            _draw_strand(painter, hazard, self._danger.lighter(115), 1)
            _draw_strand(painter, hazard, SILK, 0.12 + 0.3 * due)
        elif hazard.kind == "silk":  # The blows draw the rest, so that strands join.
            painter.setOpacity(min(1, 3 * (1 - share_of(self._age, hazard.strikes, hazard.ends))))
            _draw_strand(painter, hazard, SILK_EDGE, 1)
        elif due < 1 or hazard.kind not in COVERED_BY_THE_BLOW:
            self._draw_mark(painter, hazard, due)

    def _draw_mark(self, painter: QPainter, hazard: HazardState, due: float) -> None:
        line, radius = line_of(hazard), hazard.radius
        length, inner = line.length(), radius - EDGE / 2
        painter.rotate(-line.angle())
        painter.setOpacity(min(0.6 + 6 * due, 1 - share_of(self._age, hazard.strikes, hazard.ends)))
        filled = capsule(due * length, inner) if length else capsule(0, due * inner)
        fill_roughly(painter, filled, self._filling)
        if due < 1:  # The filled part is left out as a hole, so that no pixel is tinted twice.
            filled.addPath(capsule(length, inner))
            fill_roughly(painter, filled, self._tint)
        fill_smoothly(painter, rim(length, radius, EDGE), self._danger)
        if length or hazard.kind != "sting":
            fill_smoothly(painter, sign(length, radius), MARK_SIGN)

    def _draw_beam(self, painter: QPainter, hazard: HazardState) -> None:
        line, over = line_of(hazard), share_of(self._age, hazard.strikes, hazard.ends)
        painter.rotate(-line.angle())
        throb = 1 if self._reduced_motion else 1 + 0.1 * math.sin(0.9 * self._age)
        for color, share in FLAMES:
            fill = fill_smoothly if QColor(color).alphaF() == 1 else fill_roughly
            half = hazard.radius * share * throb * (1 - over**3)
            fill(painter, capsule(line.length(), half), QColor(color))

    def _draw_pull(self, painter: QPainter, hazard: HazardState, due: float) -> None:
        """Draws gusts that curl inwards, and that flow once the pull has begun."""
        flow = 0 if self._reduced_motion else max(0, self._age - hazard.strikes) / 55
        strength = (0.15 + 0.75 * due) * (1 - share_of(self._age, hazard.ends - 12, hazard.ends))
        painter.setOpacity(0.55 * strength)
        fill_smoothly(painter, rim(0, hazard.radius - EDGE / 2, EDGE), self._pull)
        painter.scale(hazard.radius, hazard.radius)
        for index in range(GUSTS):
            inwards = (index * 0.382 + flow) % 1
            painter.save()
            painter.setOpacity(strength * min(1, 0.3 + 5 * inwards, 4 * (1 - inwards)))
            painter.rotate(index * 360 / GUSTS + 25 * inwards)
            painter.scale(1 - 0.62 * inwards, 1 - 0.62 * inwards)
            fill_smoothly(painter, GUST, self._pull)
            painter.restore()


class HazardBlows(HazardLayer):
    """Draws each blow as it lands, except the limbs and beams that come from under a boss."""

    def show_hazards(self, hazards: list[HazardState], age: float) -> None:
        blows = (each for each in hazards if each.kind in (*FALLING, "bolt", "silk", "sting"))
        super().show_hazards([each for each in blows if age > each.strikes - FALL], age)

    def draw_hazard(self, painter: QPainter, hazard: HazardState) -> None:
        radius, over = hazard.radius, share_of(self._age, hazard.strikes, hazard.ends)
        painter.setOpacity(min(1, 3 * (1 - over)))
        if hazard.kind in FALLING:
            fallen = share_of(self._age, hazard.strikes - FALL, hazard.strikes)
            height = 0 if self._reduced_motion else 700 * (1 - fallen**2)
            painter.setOpacity(min(painter.opacity(), 4 * fallen))
            box = centred(0, -height, 2 * radius, 2 * radius)
            stretch(painter, art_for(painter, hazard.kind, radius), box)
        if self._age < hazard.strikes:
            return
        if hazard.kind == "bolt":
            painter.fillPath(capsule(0, radius), QColor(FLAMES[0][0]))
            for shape, edge in lightning(radius):
                fill_roughly(painter, shape, QColor(colors.FLARE_CORE))
                fill_smoothly(painter, edge, QColor(colors.FLARE))
        elif hazard.kind == "silk":
            _draw_strand(painter, hazard, SILK, 0.6)
        elif hazard.kind == "sting":
            far = radius * (0.82 if self._reduced_motion else 0.9 - 0.45 * (1 - over) ** 3)
            painter.scale(far, far)
            for barbs, color in STINGS:
                fill_smoothly(painter, barbs, color)


class LandingRims(HazardLayer):
    """A beast covers the mark that it is to land on or burst from, so its rim lies over beasts."""

    def show_hazards(self, hazards: list[HazardState], age: float) -> None:
        landings = (each for each in hazards if each.kind in (*LEAPS, "breach"))
        super().show_hazards([each for each in landings if age < each.strikes], age)

    def draw_hazard(self, painter: QPainter, hazard: HazardState) -> None:
        for color, width in ((QColor(theme.WHITE), 1.6 * EDGE), (self._danger, EDGE)):
            fill_smoothly(painter, rim(0, hazard.radius, width), color)
