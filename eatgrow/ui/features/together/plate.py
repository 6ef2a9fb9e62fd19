"""The plate that gives a person's name, place and size."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.hud.pins import draw_number
from eatgrow.ui.hud.places import GAP
from eatgrow.ui.hud.pop import LARGEST
from eatgrow.ui.hud.strip import Strip
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, RIGHT
from eatgrow.ui.render.motion import approach
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.plates import HudPanel

NAME = TextStyle(20, tracking=0)
FIGURES = TextStyle(20, theme.CAPTION, tracking=0)
CAPTION = TextStyle(19, tracking=0)
PLATE = QRectF(0, 0, 302, 46)
CAPTION_HEIGHT = 40
CLEARANCE = 14  # from a person's cell
INSET, FOOT = 10, 18  # from the edge of the window; the foot leaves room for the frame rate
CORNER_HEIGHT = PLATE.height() + CAPTION_HEIGHT + 2 * GAP  # of a plate with its caption


class Spot(NamedTuple):
    box: QRectF
    on_right: bool
    widest_caption: float


class NamePlate(HudPanel):
    """It keeps to its person's corner of their part, and so does the caption beside it."""

    def __init__(self, parent: QGraphicsItem, number: int, name: str, color: QColor) -> None:
        super().__init__(parent, PLATE)
        self._number = number
        self._color = color
        self._spot, self._size = QRectF(), 1.0
        self.is_in_the_way = False
        self._presence = 1.0
        self._on_right, self._at_foot = False, number > 2
        Label(self, name, NAME, QRectF(46, 8, 126, 30), LEFT)
        self.figures = Label(self, "", FIGURES, QRectF(176, 8, 112, 30), RIGHT)
        self.caption = Strip(parent, CAPTION, CAPTION_HEIGHT)

    def place(self, spot: Spot, size: float) -> None:
        """`size` is under 1 while it shrinks away from one spot, or grows in the next."""
        self._spot, self._on_right = spot.box, spot.on_right
        self.setPos(spot.box.center() - PLATE.center())
        self._size = size * spot.box.width() / PLATE.width()
        self.setScale(self._size * self._presence)
        self.caption.setOpacity(size)
        self.caption.set_widest(spot.widest_caption)

    def would_cover(self, cell: QRectF) -> bool:
        """It keeps away until the cell is well clear, so that it does not flicker."""
        reach = CLEARANCE * (1 + self.is_in_the_way)
        return self._spot.adjusted(-reach, -reach, reach, reach).intersects(cell)

    def give_way(self, seconds: float, reduced_motion: bool) -> None:
        goal = 0 if self.is_in_the_way else 1
        if self._presence != goal:
            self._presence = goal if reduced_motion else approach(self._presence, goal, 2 * seconds)
            self.setScale(self._size * self._presence)
            self.setVisible(self._presence > 0)

    def show_caption(self, text: str, seconds: float, reduced_motion: bool) -> None:
        self.caption.set_text(text)
        if text:
            plate, half = self._spot, LARGEST * self.caption.box.width() / 2
            apart = GAP + CAPTION_HEIGHT / 2
            x = plate.right() - half if self._on_right else plate.left() + half
            self.caption.setPos(x, plate.top() - apart if self._at_foot else plate.bottom() + apart)
            self.caption.pop(seconds, reduced_motion)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        painter.translate(24, PLATE.height() / 2)
        draw_number(painter, self._number, self._color, 14)
