"""What the lobby and the online screens share: the ground, a title, Back, and a line of advice."""

from PySide6.QtCore import QRectF

from eatgrow.ui.field.scenery.ground import Ground
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Screen
from eatgrow.ui.widgets.labels import Banner, Label

TITLE = TextStyle(48, theme.CAPTION, outline_width=4, drop=4)
NOTE = TextStyle(20, tracking=0)
START = centred(0, 686, 320, 84)  # the place of the big button


class Backdrop(Group):
    """It stays in the middle of the window, with the screen's other items as its children."""

    def __init__(self, screen: Screen, title: str) -> None:
        super().__init__(screen)
        self._floor = Ground(screen, FieldStyle.of(screen.stage.account.profile).scenery)
        self._floor.setZValue(-1)
        self.title = Label(self, title, TITLE, centred(0, 46, 640, 70))
        self.back = screen.add_back_button(self, centred(-476, 46, 68, 68))
        self.note = Banner(self, "", NOTE, centred(0, 766, 1000, 38))

    def lay_out(self, width: float) -> None:
        self.setX(width / 2)
        self._floor.view = QRectF(0, 0, width, HEIGHT)
        self._floor.update()
