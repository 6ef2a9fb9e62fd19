"""Who has just eaten whom."""

from collections import deque

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.protocol.bodies import Identity
from eatgrow.rules.events import Eliminated
from eatgrow.rules.geometry import distance
from eatgrow.ui.field import colors
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.hud.pop import IN_SECONDS
from eatgrow.ui.hud.ranking import draw_mark
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import RIGHT, FittedText
from eatgrow.ui.render.items import Group, PaintedItem, rounded
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.plates import PANEL_FILL

NAME = TextStyle(17, tracking=0)
OWN_NAME = TextStyle(17, theme.HIGHLIGHT, tracking=0)
PERSON_NAME = TextStyle(17, theme.PERSON, tracking=0)
VERB = TextStyle(14, theme.CAPTION, tracking=0)
HEIGHT, WIDEST_NAME = 27, 76
PITCH, SLIDE = 30, 260
MAX_LINES = 4
SECONDS, FADE_SECONDS = 5, 0.5
FEW_PEOPLE = 16  # Among so few, what happens to any of them is news.
EARSHOT = 4500  # world units, which cover a standard field from its middle


class FeedLine(PaintedItem):
    def __init__(
        self, parent: QGraphicsItem, eater: Identity, eaten: Identity, view: FieldView
    ) -> None:
        super().__init__(parent, QRectF())
        viewer = view.viewpoint.viewer
        names = {eater.id: eater.name, eaten.id: eaten.name}
        if view.viewpoint.you is not None:
            names[viewer] = "You" if eater.id == viewer else "you"
        self.text = f"{names[eater.id]} ate {names[eaten.id]}"
        self.left = SECONDS + 0.0
        self._words: list[FittedText] = []
        self._dots: list[tuple[float, QColor, bool]] = []
        x = -13.0  # It is laid out from its right end.
        for who in (eaten, None, eater):
            text, style = names[who.id] if who else "ate", NAME if who else VERB
            if who and who.id == viewer:
                style = OWN_NAME
            elif who and who.is_person:
                style = PERSON_NAME
            box = QRectF(x - WIDEST_NAME, 1, WIDEST_NAME, HEIGHT - 2)
            self._words.append(word := FittedText(text, style, box, RIGHT))
            x = word.ink.left() - 6
            if who:
                self._dots.append((x - 5, view.palette.fill(colors.HUES[who.hue]), who.is_person))
                x -= 17
        self.set_box(QRectF(x - 3, 0, 3 - x, HEIGHT))

    def draw(self, painter: QPainter) -> None:
        painter.fillPath(rounded(self.box, HEIGHT / 2), QColor(PANEL_FILL[1]))
        painter.setPen(Qt.PenStyle.NoPen)
        for x, color, is_person in self._dots:
            painter.setBrush(color)
            draw_mark(painter, QPointF(x, HEIGHT / 2), is_person)
        for word in self._words:
            word.draw(painter)


class KillFeed(Group):
    """The newest line comes first. Its position is its upper right corner."""

    def __init__(self, parent: QGraphicsItem, view: FieldView, reduced_motion: bool) -> None:
        super().__init__(parent)
        self._reduced_motion = reduced_motion
        self._view = view
        self.lines: deque[FeedLine] = deque()

    def report(self, kill: Eliminated) -> None:
        """Adds a kill, unless a beast made it, or it is distant and nobody of note had a part."""
        view, eater, eaten = self._view, kill.eater.owner, kill.victim.owner
        if eater is None or eaten is None:
            return
        far = distance(kill.victim, view.camera.now) > EARSHOT
        players = view.viewpoint.frame.players
        notable = [view.cells.leader, *(players if len(players) <= FEW_PEOPLE else ())]
        if far and eater not in notable and eaten not in notable:
            return
        cast = view.viewpoint.frame.cast
        self.lines.appendleft(FeedLine(self, cast[eater], cast[eaten], view))
        for index, line in enumerate(self.lines):
            line.setY(index * PITCH)
        if len(self.lines) > MAX_LINES:
            delete(self.lines.pop())

    def tick(self, seconds: float) -> None:
        for line in self.lines:
            line.left -= seconds
            if line.left < FADE_SECONDS:
                line.setOpacity(max(0, line.left / FADE_SECONDS))
            elif not self._reduced_motion and SECONDS - line.left < IN_SECONDS + seconds:
                # It slides in, as scaling would draw it again.
                line.setX(SLIDE * max(0, 1 - (SECONDS - line.left) / IN_SECONDS) ** 3)
        while self.lines and self.lines[-1].left <= 0:
            delete(self.lines.pop())
