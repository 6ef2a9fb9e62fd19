"""The purple disc with the number of a step, and the bar that fills towards the next."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from eatgrow.ui.render import art, theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import rounded
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.plates import TRACK, draw_glossy

PURPLE = "#a552f5"


def draw_step_disc(painter: QPainter, text: str, box: QRectF, picture: str = "disc_step") -> None:
    art.draw(painter, picture, box, painter.deviceTransform().m11())
    side, edge = box.height(), theme.PILL_SHADOWS["purple"]
    style = TextStyle(round(side * 0.48), outline=edge, drop=side / 30)
    draw_text(painter, text, style, box.adjusted(side * 0.17, 0, -side * 0.17, 0))


def draw_step_bar(painter: QPainter, share: float, text: str, box: QRectF) -> None:
    height = box.height()
    painter.fillPath(rounded(box, height / 2), QColor(TRACK))
    if share > 0:
        inside = box.adjusted(2, 2, -2, -2)
        inside.setWidth(inside.height() + (inside.width() - inside.height()) * share)
        draw_glossy(painter, inside, inside.height() / 2, QColor(PURPLE))
    style = TextStyle(
        round(height * 0.62), outline=theme.PILL_SHADOWS["purple"], drop=1, tracking=0
    )
    draw_text(painter, text, style, box.adjusted(height / 2, 0, -height / 2, 0))
