"""A card beside one of Classic's popups, for a newcomer who has not seen that there is more."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from eatgrow.ui.render import theme
from eatgrow.ui.render.items import centred, rounded
from eatgrow.ui.render.lettering import Lettering
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.buttons import Button
from eatgrow.ui.widgets.popup import Popup

TITLE = TextStyle(27, theme.CAPTION, tracking=0)
TEXT = TextStyle(18, tracking=0)
PITCHES = {
    "try_level_1": ("star", "Goals, stars", "and bosses"),
    "try_arena": ("crown", "Thirty rivals,", "three minutes"),
}


class Signpost(Button):
    def __init__(self, popup: Popup, name: str, text: str, x: float) -> None:
        super().__init__(popup, popup.feedback, name, text, centred(x, 470, 190, 250))

    def shape(self) -> QPainterPath:
        return rounded(self.face_box, 24)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        (picture, *lines), x, top = PITCHES[self.objectName()], box.center().x(), box.top()
        painter.fillPath(self.shape(), QColor(theme.SHADOW).lighter(140 if self.hovered else 100))
        painter.strokePath(self.shape(), QPen(QColor(theme.SLATE_EDGE), 4))
        self.draw_art(painter, picture, centred(x, top + 72, 100, 100 if picture == "star" else 80))
        Lettering(self.text, TITLE, centred(x, top + 152, 166, 36)).draw(painter)
        for index, line in enumerate(lines):
            Lettering(line, TEXT, centred(x, top + 190 + 25 * index, 166, 25)).draw(painter)
