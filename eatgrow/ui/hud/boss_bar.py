"""A boss's name, its health, and how it is beaten."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import ContestantState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.geometry import distance
from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import rounded
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import beast_text
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.plates import HudPanel

BOSS_BAR_ROOM = 86  # how far a banner under the clock moves down for the bar
BOX = QRectF(-186, 90, 372, 80)
PIPS = QRectF(-16, 102, 186, 22)
NAME = TextStyle(24, tracking=0)
ADVICE = TextStyle(19, theme.CAPTION, tracking=0)


class BossBar(HudPanel):
    """It shows the nearest boss. Its position is the top of the window's centre line."""

    def __init__(self, parent: QGraphicsItem, palette: Palette) -> None:
        super().__init__(parent, BOX)
        self.name = Label(self, "", NAME, QRectF(-170, 97, 148, 32), LEFT)
        self.advice = Label(self, "", ADVICE, QRectF(-174, 132, 348, 28))
        self.health = 0, 0
        self._color = palette.fill(colors.THREAT).lighter(120)
        self.hide()

    def show_boss(self, frame: Frame, viewer: ContestantState) -> None:
        bosses = (boss for boss in frame.bosses() if boss.kind in beast_text.BOSSES)
        boss = min(bosses, key=lambda boss: distance(boss, viewer), default=None)
        self.setVisible(boss is not None)
        if boss:
            self.name.set_text(beast_text.BOSSES[boss.kind].name)
            self.advice.set_text(beast_text.BOSSES[boss.kind].weakness)
            if self.health != (boss.health, boss.full_health):
                self.health = boss.health, boss.full_health
                self.update()

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        left, full = self.health
        pitch = PIPS.width() / max(1, full)
        for pip in range(full):
            box = QRectF(PIPS.left() + pip * pitch, PIPS.top(), 0.88 * pitch, PIPS.height())
            color = self._color if pip < left else QColor(colors.MAP_VIEW)
            painter.fillPath(rounded(box, 7), color)
            if pip < left:
                painter.fillPath(rounded(box.adjusted(3, 3, -3, -13), 3), QColor(theme.GLOSS))
