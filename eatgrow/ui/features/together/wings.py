"""The sides of the window in a party's finale, where each person's place is shown large."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.frame import Frame
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.field.bodies.faces import Expression
from eatgrow.ui.field.bodies.signs import Sign
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.hud.pop import pop_scale
from eatgrow.ui.hud.ranking import team_masses
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, PaintedItem, centred
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import mode_text
from eatgrow.ui.text.formats import ordinal
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.plates import Bar

PLACE = TextStyle(68, outline_width=3, drop=5)
FIRST = TextStyle(68, theme.HIGHLIGHT, outline_width=3, drop=5)
NOTE = TextStyle(21, outline_width=1.5, tracking=0)
DUSK_IN_MIDDLE, DUSK_AT_EDGE = "#38400c00", "#d0300c08"  # Black would turn yellow olive.
FULL_WIDTH = 260  # A narrower card shrinks what is on it.
FACE_RADIUS, RAYS = 58, 12
CLOSE, FAR_BEHIND = 0.75, 0.4  # shares of the leader's size, which a face goes by


class Standing(NamedTuple):
    place: int  # or 0 for somebody who is out
    share: float  # of what the leader has
    note: str


class Backing(PaintedItem):
    def __init__(self, parent: QGraphicsItem, color: QColor) -> None:
        super().__init__(parent, QRectF())
        self._color = color
        self.glow = QPointF()

    def draw(self, painter: QPainter) -> None:
        light = QRadialGradient(self.glow, 300)
        light.setColorAt(0, QColor(DUSK_IN_MIDDLE))
        light.setColorAt(1, QColor(DUSK_AT_EDGE))
        painter.setClipRect(self.box)
        painter.fillRect(self.box, self._color)
        painter.fillRect(self.box, light)
        rays = centred(self.glow.x(), self.glow.y(), HEIGHT, HEIGHT)
        painter.setPen(QPen(QColor(0, 0, 0, 0)))
        painter.setBrush(QColor(255, 255, 255, 12))
        for ray in range(RAYS):
            painter.drawPie(rays, ray * 5760 // RAYS, 2880 // RAYS)
        painter.setBrush(QColor(0, 0, 0, 0))
        for color, width in ((theme.SHADOW, 10), (theme.HUD_EDGE, 4)):
            painter.setPen(QPen(QColor(color), width))
            painter.drawRect(self.box)


class StandingCard(Group):
    def __init__(self, parent: QGraphicsItem, who: Identity, palette: Palette) -> None:
        super().__init__(parent)
        self._seat, self._place, self._since_change = who.id, 0, 1.0
        self.backing = Backing(self, palette.fill(colors.HUES[who.hue]))
        self._contents = contents = Group(self)
        self._face = portrait(contents, look_of(who, palette, named=False), 0, -58, FACE_RADIUS)
        self.place = Label(contents, "", PLACE, centred(0, 50, 220, 92))
        self._bar = Bar(contents, centred(0, 106, 200, 18))
        self.note = Label(contents, "", NOTE, centred(0, 136, 236, 30))

    def lay_out(self, box: QRectF) -> None:
        """It leaves room for the name plate, in its outer corner."""
        middle = box.center() + QPointF(0, -30 if box.top() else 30)
        self._contents.setPos(middle)
        self._contents.setScale(min(1, box.width() / FULL_WIDTH))
        self.backing.glow = middle + self._face.pos()
        self.backing.set_box(box)

    def show_standing(self, frame: Frame) -> None:
        team = frame.cast[self._seat].team
        place, share, note = _own(frame, self._seat) if team is None else _of_team(frame, team)
        if place != self._place:
            self._place, self._since_change = place, 0
        self.place.set_text(ordinal(place) if place else "Out")
        self.place.set_style(FIRST if place == 1 else PLACE)
        self._bar.set_share(share)
        self.note.set_text(note)
        mood = Expression.FIERCE if share >= CLOSE else Expression.HUNGRY
        mood = Expression.SCARED if share < FAR_BEHIND else mood
        mood = Expression.SAD if frame.steps_left <= 0 else mood
        mood = {0: Expression.DAZED, 1: Expression.CHEERING}.get(place, mood)
        if mood is not self._face.look.expression:
            self._face.look.expression = mood
            self._face.set_sign(Sign.LEADER if place == 1 and team is None else None)
            self._face.update()

    def tick(self, seconds: float, reduced_motion: bool) -> None:
        self._since_change += seconds
        self.place.setScale(1 if reduced_motion else pop_scale(self._since_change, 1))


class Wings(Group):
    """They slide in from the sides of the window, as the view between them narrows."""

    def __init__(self, parent: QGraphicsItem, people: list[Identity], palette: Palette) -> None:
        super().__init__(parent)
        self.cards = [StandingCard(self, who, palette) for who in people]
        self._spares = [Backing(self, QColor(theme.TILE_RIM)) for _ in range(len(people), 4)]
        self._wing = 0.0
        self.hide()

    def lay_out(self, width: float, wing: float) -> None:
        self._wing = wing
        boxes = [QRectF(x, y, wing, HEIGHT / 2) for y in (0, HEIGHT / 2) for x in (0, width - wing)]
        for card in self.cards:
            card.lay_out(boxes.pop(0))
        for spare, box in zip(self._spares, boxes, strict=True):
            spare.glow = box.center()
            spare.set_box(box)

    def slide_in(self, share: float) -> None:
        self.setVisible(share > 0)
        out = self._wing * (1 - share)
        cards: list[QGraphicsItem] = [*self.cards, *self._spares]
        for number, card in enumerate(cards):
            card.setX(out if number % 2 else -out)


def _own(frame: Frame, seat: int) -> Standing:
    me, ranking = frame.contestants[seat], [each for each in frame.ranking() if each.cells]
    if not me.cells:
        return Standing(0, 0, "")
    if len(ranking) == 1:
        return Standing(1, 1, "")
    place, rival = frame.shared_places()[seat], ranking[ranking[0].id == seat]
    gap, name = abs(int(me.size) - int(rival.size)), frame.cast[rival.id].name
    note = f"{gap} {'ahead of' if place == 1 else 'behind'} {name}" if gap else f"Level with {name}"
    return Standing(place, me.size / ranking[0].size, note)


def _of_team(frame: Frame, team: int) -> Standing:
    masses = team_masses(frame, team)
    total, best = sum(masses.values()) or 1, max(masses.values()) or 1
    note = f"{mode_text.TEAMS[team]} have {masses[team] / total:.0%}"
    return Standing(list(masses).index(team) + 1, masses[team] / best, note)
