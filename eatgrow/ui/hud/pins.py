"""Where the people of a party are: beside their cells, or at the edge of the view."""

import math
from collections.abc import Sequence
from itertools import chain

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.client.source import FrameSource, LiveSource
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
LOOK_STEPS = 5  # between looks for a place
GLIDE = 0.7  # the share of its way along the edge that a pin has left after a step
RETURN = 0.85  # the share of its way back that a pin has left after a step
SMALLEST = 0.8  # the scale of a pin in the window, however small its part draws the world
MAX_PINS = 8  # in a large match only the nearest people have one
MAX_AT_EDGE = 4  # of those, for people who are out of view


def draw_number(
    painter: QPainter, number: int | str, color: QColor, radius: float = RADIUS
) -> None:
    painter.setPen(QPen(QColor(theme.WHITE), 3))
    painter.setBrush(color)
    painter.drawEllipse(QPointF(), radius, radius)
    draw_text(painter, str(number), NUMBER, centred(0, 0, 1.6 * radius, 1.6 * radius))


def person_numbers(frame: Frame) -> dict[int, int]:
    """Numbers the people, by id. Those who have left are counted, so that no number shifts."""
    people = (each for each in frame.cast if each.is_person)
    return {person.id: n for n, person in enumerate(people, 1) if person.present}


def pin_labels(source: FrameSource) -> dict[int, int | str]:
    """Online, the people at other computers have no number that anyone knows, but an initial."""
    frame = source.frame
    labels: dict[int, int | str] = {**person_numbers(frame)}
    if isinstance(source, LiveSource) and labels.keys() - source.seats:
        labels |= zip(labels, initials([frame.cast[who].name for who in labels]), strict=True)
        if len(source.seats) > 1:
            labels |= {who: n for n, who in enumerate(source.seats, 1) if who in labels}
    return labels


def initials(names: Sequence[str]) -> list[str]:
    """Names that begin alike get a second character, so "Ann" and "Ann 2" are "An" and "A2"."""
    firsts, labels = [name[:1].upper() for name in names], list[str]()
    for name, first in zip(names, firsts, strict=True):
        rest = name[1:].lower() if firsts.count(first) > 1 else ""
        seconds = chain(filter(str.isdigit, reversed(rest)), filter(str.isalpha, rest))
        labels.append(next((first + each for each in seconds if first + each not in labels), first))
    return labels


def person_color(person: Person, palette: Palette) -> QColor:
    return palette.fill(colors.HUES[person.shown_hue])


def _beside(cell: QRectF, angle: float, reach: float) -> QPointF:
    out = HEAD * cell.width() / 2 + reach
    return cell.center() + QPointF(out * math.cos(angle), out * math.sin(angle))


class Pin(PaintedItem):
    """It turns in notches, so that its picture is seldom redrawn."""

    def __init__(self, parent: QGraphicsItem, number: int | str, color: QColor) -> None:
        super().__init__(parent, square(QPointF(), REACH))
        self.number = number
        # A pin that has given way to something glides back, so that it never hops to and fro.
        self.aside, self.claimed = QPointF(), QRectF()
        self.side = self.bearing = SIDES[0]  # of its cell: where it is going, and where it is
        self.place, self.on_cell = QPointF(), False
        self._color, self._angle = color, 0

    @property
    def reach(self) -> float:
        return self.scale() * REACH

    def point(self, way: QPointF) -> None:
        angle = math.degrees(math.atan2(way.y(), way.x()))
        if abs(math.remainder(angle - self._angle, 360)) > NOTCH:
            self._angle = round(angle)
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
        self._pinned: dict[int, Pin] = {}  # those that are shown
        self._shown_at = self._looked_at = -math.inf  # ages of the round
        self._pixel = 1.0  # of the window, in the units of this item
        self.viewer_only = False  # as in a countdown, when each person looks for their own cell

    def show_people(self) -> None:
        """Looking for places is dear, so in most frames the pins only glide to those they have."""
        viewpoint = self._field_view.viewpoint
        if viewpoint.frame.cast is not self._cast:
            self._make_pins(viewpoint.frame)
        if not (self.pins and self.opacity()):
            return
        age = viewpoint.age
        steps, self._shown_at = abs(age - self._shown_at), age
        since_look = abs(age - self._looked_at)
        if since_look >= LOOK_STEPS or not steps:
            self._looked_at = age
            self._look(since_look or math.inf)
        else:
            for pin in self._pinned.values():
                self._room.take(pin.claimed)
        left = GLIDE**steps if 0 < steps < LOOK_STEPS / 2 else 0
        for who, pin in self._pinned.items():
            if pin.on_cell and (body := self._body_of(who)):
                pin.bearing = mix(pin.side, pin.bearing, RETURN**steps if steps else 0)
                pin.place = _beside(self._box_of(body), pin.bearing, pin.reach)
            elif not pin.on_cell:
                goal = pin.claimed.center()
                pin.place = goal + (pin.place - goal) * left
            # Between two pixels its picture would change size, and so be redrawn.
            pin.setPos(QPointF((pin.place / self._pixel).toPoint()) * self._pixel)

    def _look(self, steps: float) -> None:
        viewpoint = self._field_view.viewpoint
        self._pixel = 1 / self.deviceTransform(self.scene().views()[0].viewportTransform()).m11()
        shared, viewer = bool(viewpoint.guests), viewpoint.contestant
        wanted = [each for each in self.pins if shared or (each == viewer.id) == self.viewer_only]
        bodies = {who: body for who in wanted if (body := self._body_of(who))}
        nearest = sorted(bodies, key=lambda who: distance(viewer, bodies[who]))[:MAX_PINS]
        away = [who for who in nearest if not viewpoint.view.contains(bodies[who].x, bodies[who].y)]
        nearest = [who for who in nearest if who not in away[MAX_AT_EDGE:]]
        was, self._pinned = self._pinned, {who: self.pins[who] for who in sorted(nearest)}
        for who, pin in self.pins.items():
            pin.setVisible(who in self._pinned)
        for who, pin in self._pinned.items():
            cell = self._box_of(bodies[who])
            pin.on_cell = self._room.box.contains(cell.center())
            size = CALLING if self.viewer_only else ON_CELL if pin.on_cell else AT_EDGE
            pin.setScale(size * max(1, SMALLEST / self._field_view.pane_scale))
            if pin.on_cell:
                self._find_side(pin, bodies[who], cell, RETURN**steps)
            else:
                self._find_edge(pin, cell.center(), RETURN**steps)
            pin.point(cell.center() - pin.claimed.center())
            if who not in was:
                pin.place = pin.claimed.center()

    def _body_of(self, who: int) -> BodyState | None:
        viewpoint = self._field_view.viewpoint
        person = viewpoint.frame.contestants[who]
        if person.cells:
            return person.largest
        if person.alive and person.is_located:  # Online, a distant person has only a place.
            is_stale = viewpoint.view.contains(person.x, person.y)  # They would be seen there.
            place = BodyState(person.x, person.y, person.size, person.x, person.y)
            return None if is_stale else place
        return viewpoint.frame.spook_of(who) if viewpoint.guests else None

    def _box_of(self, body: BodyState) -> QRectF:
        view = self._field_view
        return view.mapRectToParent(square(view.viewpoint.place_of(body), body.radius))

    def _find_side(self, pin: Pin, body: BodyState, cell: QRectF, left: float) -> None:
        """It goes round its cell to a clear side, and fades while there is none."""

        def box_at(angle: float) -> QRectF:
            return square(_beside(cell, angle, pin.reach), pin.reach)

        sides = (side for side in (pin.side, *SIDES) if self._is_clear(box_at(side), body))
        side = next(sides, None)
        pin.side = pin.side if side is None else side
        pin.claimed = box_at(mix(pin.side, pin.bearing, left))
        is_covered = self._is_taken(pin.claimed)
        pin.setOpacity(0 if is_covered else mix(side is not None, pin.opacity(), left))
        self._room.take(pin.claimed)

    def _is_taken(self, box: QRectF) -> bool:
        return any(map(box.adjusted(-2, -2, 2, 2).intersects, self._room.taken))

    def _is_clear(self, box: QRectF, own: BodyState) -> bool:
        if not self._room.box.contains(box) or self._is_taken(box):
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

    def _find_edge(self, pin: Pin, cell: QPointF, left: float) -> None:
        inset = pin.reach + GAP  # clear of a part's rim
        inside = self._room.box.adjusted(inset, inset, -inset, -inset)
        pin.setOpacity(inside.isValid())
        if inside.isValid():
            way = cell - inside.center()
            out = 2 * max(abs(way.x()) / inside.width(), abs(way.y()) / inside.height())
            wish = inside.center() + way / out
            pin.claimed = self._room.claim(square(wish + pin.aside * left, pin.reach))
            pin.aside = pin.claimed.center() - wish

    def _make_pins(self, frame: Frame) -> None:
        self._cast, view = frame.cast, self._field_view
        self._pinned, self._looked_at = {}, -math.inf
        while self.pins:
            delete(self.pins.popitem()[1])
        if view.viewpoint.source.spec.party or len(frame.players) > 1:
            for player, number in pin_labels(view.viewpoint.source).items():
                color = view.palette.fill(colors.HUES[frame.cast[player].hue])
                self.pins[player] = Pin(self, number, color)
