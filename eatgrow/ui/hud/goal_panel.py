"""A level's goal, and the progress towards it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.frame import Frame
from eatgrow.ui.field.bodies.signs import Sign
from eatgrow.ui.hud.flat_panel import FlatPanel
from eatgrow.ui.hud.places import PANEL_WIDTH as WIDTH
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import level_text
from eatgrow.ui.widgets.labels import Icon, Label, Paragraph
from eatgrow.ui.widgets.plates import Bar

GOAL = TextStyle(22, tracking=0)
FIGURE = TextStyle(20, drop=1.5, tracking=0)


class GoalPanel(Group):
    """It shows the `sign` that the goal's rivals wear. Its position is its upper right corner."""

    def __init__(self, parent: QGraphicsItem, goal: str, sign: Sign | None) -> None:
        super().__init__(parent)
        self.backing = FlatPanel(self, QRectF(-WIDTH, 0, WIDTH, 112))
        words = QRectF(14 - WIDTH, 8, WIDTH - 28, 58)
        self.sign = sign and Icon(self, sign.value, QRectF(14 - WIDTH, 16, 52, 42))
        self.goal = Paragraph(self, goal, GOAL, words.adjusted(54 if sign else 0, 0, 0, 0))
        box = QRectF(18 - WIDTH, 68, WIDTH - 36, 30)
        self.bar = Bar(self, box)
        self.figure = Label(self, "", FIGURE, box.adjusted(10, 0, -10, 0))
        self.backing.absorb(*filter(None, (self.sign, self.goal, self.bar, self.figure)))

    def show_standings(self, frame: Frame, viewers: Sequence[int]) -> None:
        if progress := frame.progress:
            self.bar.set_share(progress.done / progress.needed if progress.needed else 1)
            self.figure.set_text(level_text.progress_text(progress))
