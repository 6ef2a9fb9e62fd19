"""The podium, which shows the first three contestants on their steps."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.outcome import Portrait
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Drawing, Group, centred, rounded
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import mode_text
from eatgrow.ui.widgets.labels import Label

PLACE = TextStyle(44, outline_width=2.5, drop=3)
OURS = TextStyle(23, theme.CHOSEN, tracking=0)
# Each step has an x, a height, the radius of whoever stands on it, and a colour.
STEPS = (
    (0, 132, 56, "#ffc91f"),
    (-146, 102, 46, "#c9d3df"),
    (146, 80, 42, "#e0925a"),
)
STEP_WIDTH = 140
SIZE = replace(theme.CARD_TEXT, color=theme.INK)


def _draw_step(box: QRectF, color: QColor, painter: QPainter) -> None:
    box = box.adjusted(2, 2, -2, -2)
    shade = QLinearGradient(box.topLeft(), box.bottomLeft())
    shade.setColorAt(0, color.lighter(122))
    shade.setColorAt(1, color.darker(112))
    painter.fillPath(rounded(box, 14), shade)
    painter.strokePath(rounded(box, 14), QPen(color.darker(170), 3))


class Podium(Group):
    """Its position is the middle of its foot."""

    def __init__(self, parent: QGraphicsItem, first: Sequence[Portrait], palette: Palette) -> None:
        super().__init__(parent)
        for place, (who, (x, height, radius, color)) in enumerate(zip(first, STEPS, strict=False)):
            box = QRectF(x - STEP_WIDTH / 2, -height, STEP_WIDTH, height)
            step = Drawing(self, box, partial(_draw_step, box, QColor(color)))
            Label(step, str(place + 1), PLACE, centred(x, 30 - height, 60, 50))
            Label(step, f"size {who.size}", SIZE, centred(x, -15, 120, 22))
            look = look_of(who, palette, named=False)
            look.gaze = QPointF(-x / 200, -0.3 if place else 0)
            portrait(self, look, x, -height - radius, radius).set_crowned(place == 0)
            name = who.name if who.team is None else mode_text.TEAMS[who.team]
            style = OURS if who.ours else theme.CARD_TITLE
            Label(self, name, style, centred(x, 18, STEP_WIDTH - 4, 30))
