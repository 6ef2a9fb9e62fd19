"""Where the people of a party are: beside their cells, or at the edge of the view."""

import math
from functools import partial
from itertools import chain

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.protocol.bodies import BodyState, Identity
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.spec import Person
from eatgrow.rules.geometry import distance
from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.field.framing import mix
from eatgrow.ui.hud.places import GAP
from eatgrow.ui.hud.room import Room
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import Group, PaintedItem, centred, square
from eatgrow.ui.render.theme import TextStyle

NUMBER = TextStyle(24, outline_width=2, tracking=0)
RADIUS, REACH = 20, 35
CALLING, AT_EDGE, ON_CELL = 1.0, 0.85, 0.64  # a pin's size in a countdown, and in play
HEAD = 1.02  # times the radius of a cell, to the tip of its pin
# The crown and the words of a bite are above a cell, and its name is below.
SIDES = tuple(map(math.radians, (-150, -30, -180, 0, -125, -55, -205, 25)))
NOTCH = 15  # degrees
LOOK_STEPS = 8  # between looks for a clear side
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
    """It turns in notches, so that its picture is seldom redrawn."""

    def __init__(self, parent: QGraphicsItem, number: int, color: QColor) -> None:
        super().__init__(parent, square(QPointF(), REACH))
        self.number = number
        # A pin that has given way to something glides back, so that it never hops to and fro.
        self.aside, self.placed_at = QPointF(), 0.0
        self.side = self.bearing = SIDES[0]  # of its cell: where it is going, and where it is
        self.has_room, self.looked_at = True, -math.inf
        self._color, self._angle = color, 0

    def point(self, way: QPointF) -> None:
        angle = NOTCH * round(math.degrees(math.atan2(way.y(), way.x())) / NOTCH)
        if angle != self._angle:
            self._angle = angle
            self.update()

    def draw(self, painter: QPainter) -> None:
        tip = [QPointF(REACH - 3, 0), QPointF(12, -14), QPointF(12, 14)]
        painter.rotate(self._angle)
        # A dark edge sets the white one off from a pale ground.
        painter.setPen(QPen(QColor(theme.SHADOW), 6, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolygon(tip)
        painter.drawEllipse(QPointF(), RADIUS, RADIUS)
        painter.setPen(QPen(QColor(theme.WHITE), 3, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(self._color)
        painter.drawPolygon(tip)
        painter.rotate(-self._angle)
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
        for person in about:
            if body := person.largest if person.cells else frame.spook_of(person.id):
                self._place(self.pins[person.id], body)

    def _place(self, pin: Pin, body: BodyState) -> None:
        view = self._field_view
        cell = view.mapRectToParent(square(view.viewpoint.place_of(body), body.radius))
        steps, pin.placed_at = abs(view.viewpoint.age - pin.placed_at), view.viewpoint.age
        in_view = self._room.box.contains(cell.center())
        size = CALLING if self.viewer_only else ON_CELL if in_view else AT_EDGE
        scale = size * max(1, SMALLEST / view.pane_scale)
        if in_view:
            place = self._beside(pin, body, cell, scale * REACH, RETURN**steps)
        else:
            place = self._at_edge(pin, cell.center(), scale * REACH, RETURN**steps)
        pin.setPos(place)
        pin.setScale(scale)
        pin.point(cell.center() - place)

    def _beside(
        self, pin: Pin, body: BodyState, cell: QRectF, reach: float, left: float
    ) -> QPointF:
        """It goes round its cell to a clear side, and fades while there is none."""
        out = HEAD * cell.width() / 2 + reach

        def box_at(angle: float) -> QRectF:
            return square(cell.center() + QPointF(math.cos(angle), math.sin(angle)) * out, reach)

        if abs(pin.placed_at - pin.looked_at) >= LOOK_STEPS:
            sides = (side for side in (pin.side, *SIDES) if self._is_clear(box_at(side), body))
            side, pin.looked_at = next(sides, None), pin.placed_at
            pin.has_room, pin.side = side is not None, pin.side if side is None else side
        pin.bearing = mix(pin.side, pin.bearing, left)
        box = box_at(pin.bearing)
        if self._room.box.contains(box) and not any(map(box.intersects, self._room.taken)):
            pin.setOpacity(mix(pin.has_room, pin.opacity(), left))
            self._room.take(box)
        else:
            pin.setOpacity(0)
        return box.center()

    def _is_clear(self, box: QRectF, own: BodyState) -> bool:
        if not self._room.box.contains(box) or any(map(box.intersects, self._room.taken)):
            return False
        view = self._field_view
        head = view.mapRectFromParent(box)
        x, y, radius = head.center().x(), head.center().y(), head.width() * RADIUS / REACH / 2
        # A name or a figure hangs under each body, and so the pin keeps further off below.
        return not any(
            math.hypot(x - body.x, min(abs(y - body.y), abs(y - body.y - 1.5 * radius)))
            < body.radius + radius
            for body in chain(view.cells.shown, view.mines.shown)
            if body is not own
        )

    def _at_edge(self, pin: Pin, cell: QPointF, reach: float, left: float) -> QPointF:
        inset = reach + GAP  # clear of a part's rim
        inside = self._room.box.adjusted(inset, inset, -inset, -inset)
        pin.setOpacity(inside.isValid())
        if not inside.isValid():
            return cell
        way = cell - inside.center()
        out = 2 * max(abs(way.x()) / inside.width(), abs(way.y()) / inside.height())
        wish = inside.center() + way / out
        place = self._room.claim(square(wish + pin.aside * left, reach)).center()
        pin.aside = place - wish
        return place

    def _make_pins(self, frame: Frame) -> None:
        self._cast, view = frame.cast, self._field_view
        while self.pins:
            delete(self.pins.popitem()[1])
        if view.viewpoint.source.spec.party or len(frame.players) > 1:
            for player, number in person_numbers(frame).items():
                color = view.palette.fill(colors.HUES[frame.cast[player].hue])
                self.pins[player] = Pin(self, number, color)
