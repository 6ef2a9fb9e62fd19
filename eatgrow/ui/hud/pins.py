"""Where the other people of a party are: over their cells, or at the edge of the view."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPolygonItem
from shiboken6 import delete

from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.spec import Person
from eatgrow.rules.geometry import distance
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import CROWNED_REACH
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import Group, PaintedItem, centred
from eatgrow.ui.render.theme import TextStyle

NUMBER = TextStyle(24, outline_width=2, tracking=0)
RADIUS, REACH = 20, 34
TOP = 116  # Pins stay below the name plates and the clock.
MAX_PINS = 8  # in a large match only the nearest people have one


def draw_number(painter: QPainter, number: int, color: QColor, radius: float = RADIUS) -> None:
    painter.setPen(QPen(QColor(theme.WHITE), 3))
    painter.setBrush(color)
    painter.drawEllipse(QPointF(), radius, radius)
    draw_text(painter, str(number), NUMBER, centred(0, 0, 1.6 * radius, 1.6 * radius))


def person_numbers(frame: Frame) -> dict[int, int]:
    """Numbers the people, by id. Those who have left are counted, so that no number shifts."""
    people = (each.id for each in frame.cast if each.is_person)
    return {person: n for n, person in enumerate(people, 1) if person in frame.players}


def person_color(person: Person, palette: Palette) -> QColor:
    return palette.fill(colors.HUES[person.shown_hue])


class Pin(PaintedItem):
    def __init__(self, parent: QGraphicsItem, number: int, color: QColor) -> None:
        super().__init__(parent, centred(0, 0, 2 * RADIUS + 4, 2 * RADIUS + 4))
        self.number = number
        self._color = color
        tip = QPolygonF([QPointF(REACH, 0), QPointF(12, -14), QPointF(12, 14)])
        self.tip = QGraphicsPolygonItem(tip, self)
        self.tip.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self.tip.setBrush(color)
        self.tip.setPen(QPen(QColor(theme.WHITE), 3, j=Qt.PenJoinStyle.RoundJoin))

    def draw(self, painter: QPainter) -> None:
        draw_number(painter, self.number, self._color)


class Pins(Group):
    def __init__(self, parent: QGraphicsItem, field_view: FieldView) -> None:
        super().__init__(parent)
        self._field_view = field_view
        self._cast: tuple[Identity, ...] = ()
        self.pins: dict[int, Pin] = {}  # by id

    def show_people(self) -> None:
        view, viewpoint = self._field_view, self._field_view.viewpoint
        frame, viewer = viewpoint.frame, viewpoint.contestant
        if frame.cast is not self._cast:
            self._make_pins(frame)
        if not self.pins:
            return
        people = (frame.contestants[player] for player in self.pins if player != viewer.id)
        living = (person for person in people if person.cells)
        nearest = sorted(living, key=partial(distance, viewer))[:MAX_PINS]
        pinned = {person.id for person in nearest}
        for player, pin in self.pins.items():
            pin.setVisible(player in pinned)
        room = QRectF(0, 0, view.width, view.height).adjusted(REACH, TOP, -REACH, -REACH)
        for person in nearest:
            pin, cell = self.pins[person.id], person.largest
            height = cell.radius * (CROWNED_REACH if person.id == view.cells.leader else 1.2)
            centre = view.mapToParent(viewpoint.place_of(cell))
            if room.contains(centre):
                reach = height * view.height / view.view.height() + REACH
                side = -1 if centre.y() - reach >= room.top() else 1  # Near the top, it goes below.
                pin.setPos(centre.x(), min(centre.y() + side * reach, room.bottom()))
                pin.tip.setRotation(-90 * side)
            else:
                way = centre - room.center()
                out = 2 * max(abs(way.x()) / room.width(), abs(way.y()) / room.height())
                pin.setPos(room.center() + way / out)
                pin.tip.setRotation(math.degrees(math.atan2(way.y(), way.x())))

    def _make_pins(self, frame: Frame) -> None:
        self._cast, view = frame.cast, self._field_view
        while self.pins:
            delete(self.pins.popitem()[1])
        if view.viewpoint.source.spec.party or len(frame.players) > 1:
            for player, number in person_numbers(frame).items():
                color = view.palette.fill(colors.HUES[frame.cast[player].hue])
                self.pins[player] = Pin(self, number, color)
