"""The pictures that only How to Play needs."""

from functools import partial
from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from eatgrow.rules.arena.eating import Threat
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import CellPainter, portrait
from eatgrow.ui.field.bodies.egg import draw_egg
from eatgrow.ui.field.bodies.faces import Expression
from eatgrow.ui.field.bodies.signs import Sign
from eatgrow.ui.field.illustration import Illustration
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Drawing, centred, rounded
from eatgrow.ui.widgets.key_caps import KeyCap, PadCap, add_steering_keys
from eatgrow.ui.widgets.labels import Picture

VIEW = "#e4f5ee"


class Sketch(Illustration):
    def hungry(self, x: float, radius: float) -> Self:
        """Adds the player's cell, about to bite what is on its right."""
        look = CellPainter("", colors.PLAIN_COLOR, self._palette)
        look.expression, look.gape, look.gaze = Expression.HUNGRY, 0.8, QPointF(1, 0)
        portrait(self, look, x, 0, radius)
        return self

    def marked(self, x: float, radius: float, hue: int, threat: Threat, sign: Sign) -> Self:
        look = CellPainter("", colors.HUES[hue], self._palette)
        look.threat = threat
        portrait(self, look, x, 58 - radius, radius)
        # The sign is larger than on the field, as it is what the picture is about.
        Picture(self, sign.value, centred(x, 38 - 2 * radius, 65, 52))
        return self

    def view(self, x: float, width: float, hue: int | None = None) -> Self:
        """Adds a part of a split screen, framed in its owner's colour."""
        box = centred(x, 0, width, 84)
        frame = QColor(theme.SHADOW) if hue is None else self._palette.fill(colors.HUES[hue])
        Drawing(self, box, partial(_draw_view, box, frame))
        return self

    def egg(self, x: float, hue: int) -> Self:
        color = self._palette.fill(colors.HUES[hue])
        egg = Drawing(self, centred(0, 0, 240, 260), partial(draw_egg, color=color, warmth=0.6))
        egg.setX(x)
        egg.setScale(0.45)
        return self

    def cap(self, x: float, name: str, width: float, height: float) -> Self:
        KeyCap(self, name, centred(x, 0, width, height))
        return self

    def captioned(self, x: float, picture: str, key: str) -> Self:
        """Adds a picture above the key that sends it."""
        Picture(self, picture, centred(x, -28, 60, 60))
        KeyCap(self, key, centred(x, 34, 52, 52))
        return self

    def caps(self, *names: str) -> None:
        side = min(76, 272 / len(names) - 4)
        for index, name in enumerate(names):
            self.cap((side + 5) * (index - (len(names) - 1) / 2), name, side, side)

    def steering(self, x: float, names: list[str], side: float) -> Self:
        add_steering_keys(self, names, QPointF(x, 0), side)
        return self

    def pad_button(self, x: float, name: str) -> Self:
        PadCap(self, name, centred(x, 0, 52, 52))
        return self


def _draw_view(box: QRectF, frame: QColor, painter: QPainter) -> None:
    outline = rounded(box.adjusted(2, 2, -2, -2), 8)
    painter.fillPath(outline, QColor(VIEW))
    painter.strokePath(outline, QPen(frame, 4))
