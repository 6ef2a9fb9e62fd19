"""A boss's face, name and health, and how it is beaten."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.protocol.bodies import ContestantState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.geometry import distance
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beasts import beast_portrait
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.hud.flat_panel import FlatPanel
from eatgrow.ui.hud.places import BOSS_BAR
from eatgrow.ui.hud.pop import IN_SECONDS, pop_scale
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Drawing, Group, PaintedItem, square
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import beast_text
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.plates import TRACK, draw_glossy

NAME = TextStyle(24, drop=1.5, tracking=0)
ADVICE = TextStyle(19, theme.CAPTION, tracking=0)
FACE, FACE_RADIUS = QPointF(-165, 38), 28
DRAIN_SECONDS = 0.6


class Pips(PaintedItem):
    """One for each point of health. A lost one flashes white, and drains away."""

    def __init__(self, parent: QGraphicsItem, color: QColor) -> None:
        super().__init__(parent, QRectF(20, 13, 170, 22))
        self.health = 0, 0
        self._color = color
        self._draining = 0.0  # the share of the last lost pip that is still white

    def show_health(self, left: int, full: int, seconds: float) -> None:
        if (left, full) != self.health:
            self._draining = float(left < self.health[0] and full == self.health[1])
            self.health = left, full
            self.update()
        if self._draining:
            self._draining = max(0, self._draining - seconds / DRAIN_SECONDS)
            self.update()

    def draw(self, painter: QPainter) -> None:
        left, full = self.health
        pitch = self.box.width() / max(1, full)
        for pip in range(full):
            box = self.box.translated(pip * pitch, 0)
            box.setWidth(0.88 * pitch)
            draw_glossy(painter, box, 6, self._color if pip < left else QColor(TRACK))
            if pip == left and self._draining:
                box.setWidth(box.width() * math.sqrt(self._draining))
                draw_glossy(painter, box, 6, QColor(theme.WHITE))


def draw_medallion(painter: QPainter) -> None:
    painter.setPen(QPen(QColor(theme.HUD_EDGE), 2.5))
    painter.setBrush(QColor(theme.TILE))
    painter.drawEllipse(FACE, FACE_RADIUS, FACE_RADIUS)


class BossBar(Group):
    """It shows the nearest boss. Its position is the middle of its top edge."""

    def __init__(self, parent: QGraphicsItem, palette: Palette, reduced_motion: bool) -> None:
        super().__init__(parent)
        self.backing = panel = FlatPanel(self, BOSS_BAR)
        medallion = Drawing(panel, square(FACE, FACE_RADIUS + 2), draw_medallion)
        self.name = Label(panel, "", NAME, QRectF(-128, 7, 140, 34), LEFT)
        self.advice = Label(panel, "", ADVICE, QRectF(-128, 40, 318, 27), LEFT)
        self._pips = Pips(panel, palette.fill(colors.THREAT).lighter(112))
        panel.absorb(medallion, self.name, self.advice, self._pips)
        self._palette, self._reduced_motion = palette, reduced_motion
        self._kind = ""
        self._portrait: QGraphicsItem | None = None
        self._age = 0.0
        self.fighting = False
        self.advises = True  # A replay may be of a release in which the boss was beaten otherwise.
        self.hide()

    @property
    def health(self) -> tuple[int, int]:
        return self._pips.health

    def show_boss(self, frame: Frame, viewer: ContestantState, seconds: float) -> None:
        if not (frame.beasts or self.fighting):
            return
        bosses = (boss for boss in frame.bosses() if boss.kind in beast_text.BOSSES)
        boss = min(bosses, key=lambda boss: distance(boss, viewer), default=None)
        if self.fighting != (boss is not None):
            self.fighting = boss is not None
            self.setVisible(self.fighting)
        if boss is None:
            self._age = 0
            return
        if boss.kind != self._kind:
            self._introduce(boss.kind)
        text = beast_text.BOSSES[boss.kind]
        line = text.weakness if self.advises else text.title
        self.advice.set_text(line if boss.health else "Beaten!")
        self._pips.show_health(boss.health, boss.full_health, seconds)
        if self._age < IN_SECONDS and not self._reduced_motion:
            self._age += seconds
            self.backing.set_pop(min(1, pop_scale(self._age)))  # It has no room to bounce.

    def _introduce(self, kind: str) -> None:
        self._kind = kind
        self.name.set_text(beast_text.BOSSES[kind].name)
        if self._portrait:
            delete(self._portrait)
        self._portrait = beast_portrait(self.backing, kind, FACE.x(), FACE.y(), 19, self._palette)
        self.backing.absorb(self._portrait)
