"""Where the people of a party are: over their cells, or at the edge of the view."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPolygonItem
from shiboken6 import delete

from eatgrow.protocol.bodies import ContestantState, Identity
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.spec import Person
from eatgrow.rules.geometry import clamp, distance
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import CROWNED_REACH
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.hud.places import GAP
from eatgrow.ui.hud.room import Room
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import Group, PaintedItem, centred, square
from eatgrow.ui.render.theme import TextStyle

NUMBER = TextStyle(24, outline_width=2, tracking=0)
RADIUS, REACH = 20, 34
HEAD = 1.2  # times the radius of a cell, to the top of its skin
RETURN = 0.85  # the share of its way back that a pin has left after a step
SMALLEST = 0.8  # the scale of a pin in the window, however small its part draws the world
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
        # A pin that has given way to something glides back, so that it never hops to and fro.
        self.aside, self.placed_at = QPointF(), 0.0
        self._color = color
        tip = QPolygonF([QPointF(REACH, 0), QPointF(12, -14), QPointF(12, 14)])
        self.tip = QGraphicsPolygonItem(tip, self)
        self.tip.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self.tip.setBrush(color)
        self.tip.setPen(QPen(QColor(theme.WHITE), 3, j=Qt.PenJoinStyle.RoundJoin))

    def draw(self, painter: QPainter) -> None:
        draw_number(painter, self.number, self._color)


class Pins(Group):
    """A view that several people share pins them all, so that each finds their own cell."""

    def __init__(self, parent: QGraphicsItem, field_view: FieldView, room: Room) -> None:
        super().__init__(parent)
        self._field_view, self._room = field_view, room
        self._cast: tuple[Identity, ...] = ()
        self.pins: dict[int, Pin] = {}  # by id
        self.viewer_only = False  # as in a countdown, when each person looks for their own cell

    def show_people(self) -> None:
        viewpoint = self._field_view.viewpoint
        frame, viewer = viewpoint.frame, viewpoint.contestant
        if frame.cast is not self._cast:
            self._make_pins(frame)
        if not (self.pins and self.opacity()):
            return
        shared = bool(viewpoint.guests)
        wanted = [each for each in self.pins if shared or (each == viewer.id) == self.viewer_only]
        people = (frame.contestants[each] for each in wanted)
        about = [each for each in people if each.cells or (shared and frame.spook_of(each.id))]
        if len(about) > MAX_PINS:
            about = sorted(about, key=partial(distance, viewer))[:MAX_PINS]
        pinned = {person.id for person in about}
        for player, pin in self.pins.items():
            pin.setVisible(player in pinned)
        boxes = {person.id: self._box_of(person) for person in (viewer, *about)}
        for box in boxes.values():
            if box.width() < 4 * REACH:  # A pin could hide a cell as small as this.
                self._room.take(box)
        for person in about:
            crowned = person.id == self._field_view.cells.leader
            self._place(self.pins[person.id], boxes[person.id], CROWNED_REACH if crowned else HEAD)

    def _box_of(self, person: ContestantState) -> QRectF:
        view, viewpoint = self._field_view, self._field_view.viewpoint
        body = person.largest if person.cells else viewpoint.frame.spook_of(person.id)
        return (
            view.mapRectToParent(square(viewpoint.place_of(body), body.radius))
            if body
            else QRectF()
        )

    def _place(self, pin: Pin, cell: QRectF, head: float) -> None:
        scale = max(1, SMALLEST / self._field_view.pane_scale)
        reach, centre, radius = scale * REACH, cell.center(), cell.width() / 2
        inset = reach + GAP  # clear of a part's rim
        inside = self._room.box.adjusted(inset, inset, -inset, -inset)
        if not inside.isValid():
            pin.hide()
            return
        if self._room.box.contains(centre):
            wish = centre - QPointF(0, head * radius + GAP + reach)
            if wish.y() < inside.top():  # Near the top it goes below, and leaves room for the name.
                wish = centre + QPointF(0, head * radius + 2 * reach)
            # A large cell wears it on its shoulder, as over its head there may be another.
            shoulder = centre - QPointF(0.75 * radius, 0.75 * radius)
            wish += (shoulder - wish) * clamp(radius / REACH - 2, 0, 1)
        else:
            way = centre - inside.center()
            out = 2 * max(abs(way.x()) / inside.width(), abs(way.y()) / inside.height())
            wish = inside.center() + way / out
        age = self._field_view.viewpoint.age
        pin.aside *= RETURN ** abs(age - pin.placed_at)
        place = self._room.claim(square(wish + pin.aside, reach)).center()
        pin.aside, pin.placed_at = place - wish, age
        pin.setPos(place)
        pin.setScale(scale)
        way = centre - place
        pin.tip.setRotation(math.degrees(math.atan2(way.y(), way.x())))

    def _make_pins(self, frame: Frame) -> None:
        self._cast, view = frame.cast, self._field_view
        while self.pins:
            delete(self.pins.popitem()[1])
        if view.viewpoint.source.spec.party or len(frame.players) > 1:
            for player, number in person_numbers(frame).items():
                color = view.palette.fill(colors.HUES[frame.cast[player].hue])
                self.pins[player] = Pin(self, number, color)
