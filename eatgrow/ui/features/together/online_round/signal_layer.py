"""Shows emotes over the cells of one view, and team pings on its field or at its edge."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsEllipseItem, QGraphicsItem
from shiboken6 import delete

from eatgrow.rules.geometry import Point, clamp
from eatgrow.ui.features.together.online_round.emotes import PING, Bubble, Gesture
from eatgrow.ui.features.together.online_round.picker import Picker
from eatgrow.ui.hud.edge_arrows import GOAL_REACH, SMALLEST, TIP, Arrow
from eatgrow.ui.hud.minimap import Minimap
from eatgrow.ui.hud.player_view import PlayerView
from eatgrow.ui.hud.pop import pop_scale
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, square
from eatgrow.ui.widgets.labels import Icon

PING_SECONDS, RIPPLE_SECONDS = 5, 1
RIPPLE_REACH = 70
FLAG_HEIGHT = 58  # above its place, so that it hides no small cell there
MOST_BUBBLES, MOST_PINGS = 8, 3
HEADROOM = 10  # between a cell and its bubble


class PingMarker(Group):
    """A flag over a ripple, or with a tip that points to a place beyond the view."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.ripple = QGraphicsEllipseItem(self)
        self.ripple.setPen(QPen(QColor(theme.HUD_EDGE), 5))
        self.tip = Arrow(self, TIP, QColor(theme.CHOSEN), theme.WHITE)
        self.flag = Icon(self, PING.art, square(QPointF(), 27))


@dataclass
class Mark:
    place: QPointF
    marker: PingMarker
    on_map: Icon
    age: float = 0


class SignalLayer(Group):
    def __init__(self, view: PlayerView, minimap: Minimap) -> None:
        super().__init__(view)
        self.stackBefore(view.glow)  # A bubble passes under the instruments, as its cell does.
        self._view, self._minimap = view, minimap
        self.bubbles: dict[int, Bubble] = {}  # by the contestant
        self.marks: dict[int, Mark] = {}  # by the contestant who made each

    @property
    def _size(self) -> float:
        """A small part of a split screen shrinks them only a little."""
        return max(1, SMALLEST / self._view.field_view.pane_scale)

    def show_emote(self, seat: int, gesture: Gesture) -> bool:
        """Returns False if that person is not in view."""
        if self._head_of(seat) is None:
            return False
        if old := self.bubbles.pop(seat, None):
            delete(old)
        if len(self.bubbles) >= MOST_BUBBLES:
            delete(self.bubbles.pop(next(iter(self.bubbles))))
        self.bubbles[seat] = Bubble(self, gesture)
        return True

    def show_ping(self, seat: int, place: Point) -> None:
        if seat in self.marks:
            self._remove_mark(seat)
        elif len(self.marks) >= MOST_PINGS:
            self._remove_mark(next(iter(self.marks)))
        chart, side = self._minimap.chart, self._view.frame.field.side
        spot = QPointF(clamp(place.x, 0, side), clamp(place.y, 0, side))
        on_map = square(chart.topLeft() + spot * (chart.width() / side), 9)
        self.marks[seat] = Mark(spot, PingMarker(self), Icon(self._minimap, PING.art, on_map))

    def tick(self, seconds: float) -> None:
        """Call this after the view's own update, as the markers give way to all else."""
        for seat, bubble in list(self.bubbles.items()):
            bubble.tick(seconds, self._view.reduced_motion, self._size)
            if bubble.left <= 0:
                delete(self.bubbles.pop(seat))
            else:
                self.stand_over(seat, bubble)
        for seat, mark in list(self.marks.items()):
            mark.age += seconds
            if mark.age >= PING_SECONDS:
                self._remove_mark(seat)
            else:
                self._show_mark(mark)

    def stand_over(self, seat: int, item: Bubble | Picker) -> None:
        head = self._head_of(seat)
        item.setVisible(head is not None)
        if head is not None:
            if isinstance(item, Picker):
                item.setScale(self._size)
            view, reach = self._view.room.box, item.box.size() * self._size
            x = clamp(head.x(), reach.width() / 2, view.width() - reach.width() / 2)
            item.setPos(x, max(head.y(), reach.height()))

    def _head_of(self, seat: int) -> QPointF | None:
        """Returns the place just above a person's largest cell or their spook, if it is in view."""
        view, frame = self._view.field_view, self._view.frame
        if seat >= len(frame.contestants):
            return None
        person = frame.contestants[seat]
        if person.cells and not any(cell.owner == seat for cell in view.cells.shown):
            return None  # It may be hidden by darkness.
        if body := person.largest if person.cells else frame.spook_of(seat):
            box = view.mapRectToParent(square(view.viewpoint.place_of(body), body.radius))
            top = QPointF(box.center().x(), box.top() - HEADROOM)
            return top if box.intersects(self._view.room.box) else None
        return (
            view.mapToParent(view.viewpoint.viewer_place()) if seat == self._view.viewer else None
        )

    def _show_mark(self, mark: Mark) -> None:
        view, marker, still = self._view, mark.marker, self._view.reduced_motion
        marker.setScale(self._size * (1 if still else pop_scale(mark.age, PING_SECONDS - mark.age)))
        place, reach = view.field_view.mapToParent(mark.place), GOAL_REACH * self._size
        is_in_view = view.room.box.contains(place)
        marker.tip.setVisible(not is_in_view)
        marker.ripple.setVisible(is_in_view)
        marker.flag.setY(-FLAG_HEIGHT * is_in_view)
        if is_in_view:
            share = 0.3 if still else mark.age % RIPPLE_SECONDS / RIPPLE_SECONDS
            marker.ripple.setRect(square(QPointF(), RIPPLE_REACH * (0.1 + 0.9 * share)))
            marker.ripple.setOpacity(1 - share**2)
            marker.setPos(place)
        else:
            marker.setPos(view.room.claim(square(_at_edge(view.room.box, place), reach)).center())
            way = place - marker.pos()
            marker.tip.setRotation(math.degrees(math.atan2(way.y(), way.x())))

    def _remove_mark(self, seat: int) -> None:
        mark = self.marks.pop(seat)
        delete(mark.marker)
        delete(mark.on_map)


def _at_edge(view: QRectF, place: QPointF) -> QPointF:
    """Returns where the line from the middle of a view to a place beyond it leaves the view."""
    way = place - view.center()
    return view.center() + way / (
        2 * max(abs(way.x()) / view.width(), abs(way.y()) / view.height())
    )
