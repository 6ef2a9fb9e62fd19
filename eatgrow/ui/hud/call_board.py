"""Shows calls where they hide neither an instrument nor the viewer's fight."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import BodyState
from eatgrow.rules.events import Ref
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.hud.calls import Call, CallQueue, Rank
from eatgrow.ui.hud.places import EDGE
from eatgrow.ui.hud.pop import LARGEST, OUT_SECONDS, pop_scale
from eatgrow.ui.hud.room import DOWN, UP, Room
from eatgrow.ui.hud.stickers import Sticker, Tag
from eatgrow.ui.render.items import Group, centred, square
from eatgrow.ui.render.motion import approach

ELBOW_ROOM = 90  # A call keeps this far from the viewer's cells, if it can.
BOSS_REACH = 1.45  # times its radius, with its ears and horns
FACE = 0.8  # the share of a cell's radius that no call may hide
SEE_THROUGH = 0.35
TAG_SECONDS = 1.2


class Lane(NamedTuple):
    way: int  # in which a ribbon looks for a place, from the top or from the foot
    side: float  # from -1 at the left of the view to 1 at its right


LANES = [Lane(way, side) for side in (0, -0.5, 0.5, -1, 1) for way in (DOWN, UP)]  # best first


class CallBoard(Group):
    """A ribbon hangs under the clock, unless that would cover the viewer or a boss."""

    def __init__(
        self, parent: QGraphicsItem, field_view: FieldView, room: Room, reduced_motion: bool
    ) -> None:
        super().__init__(parent)
        self.field_view, self.room = field_view, room
        self.queue = CallQueue()
        self.ribbon, self.tag = Sticker(self), Tag(self)
        self._still = reduced_motion
        self._lane = LANES[0]
        self._clarity = 1.0
        self._tagged: Ref | None = None
        self._tag_age = 0.0
        self._tag_offset: QPointF | None = None  # from the middle of its cell

    def say(self, call: Call) -> None:
        self.queue.add(call)

    def tag_cell(self, cell: Ref, call: Call) -> None:
        """Shows a word beside a cell, in place of the last such word."""
        self._tagged, self._tag_age, self._tag_offset = cell, 0, None
        self.tag.show_call(call)

    def hush(self) -> None:
        self.queue.clear()
        self.ribbon.show_call(None)
        self.tag.show_call(None)

    def tick(self, seconds: float) -> None:
        self.queue.tick(seconds)
        if (call := self.queue.current) is not self.ribbon.call:
            self.ribbon.show_call(call)
            self._lane, self._clarity = self._best_lane() if call else LANES[0], 1
        if call:
            self._show_ribbon(call, seconds)
        if self.tag.call and self._tagged:
            self._show_tag(self._tagged, seconds)

    def _show_ribbon(self, call: Call, seconds: float) -> None:
        place = self.room.take(self._place_in(self._lane))
        # Nobody steers after the closing call, so it need not fade for anybody.
        faces = [] if call.rank is Rank.CLOSING else self._own_boxes(FACE)
        in_the_way = any(map(self.ribbon.box.translated(place.center()).intersects, faces))
        self._clarity = approach(self._clarity, SEE_THROUGH if in_the_way else 1, seconds)
        self._pop(self.ribbon, place, self.queue.age, call.seconds, self._clarity)

    def _show_tag(self, tagged: Ref, seconds: float) -> None:
        self._tag_age += seconds
        if self._tag_age >= TAG_SECONDS:
            self.tag.show_call(None)
            return
        viewpoint, wish = self.field_view.viewpoint, self._extent(self.tag)
        cell = viewpoint.frame.cell(tagged.key) if tagged.key else None
        body = self._box_of(cell) if cell else self._on_view(QPointF(tagged.x, tagged.y), 0)
        # The crown and the size gained are above a cell, and its name is below, so this is beside.
        wish.moveCenter(QPointF(0, body.center().y() - body.height() / 4))
        if body.right() + EDGE + wish.width() < self.room.box.right():
            wish.moveLeft(body.right() + EDGE / 2)
        else:
            wish.moveRight(body.left() - EDGE / 2)
        if self._tag_offset is not None:  # From wherever it was pushed to, it glides back.
            last = body.center() + self._tag_offset
            wish.moveCenter(last + (wish.center() - last) * min(1, 10 * seconds))
        place = self.room.claim(wish, avoiding=self._own_boxes(FACE))
        self._tag_offset = place.center() - body.center()
        self._pop(self.tag, place, self._tag_age, TAG_SECONDS)

    def _pop(
        self, sticker: Sticker, place: QRectF, age: float, length: float, opacity: float = 1
    ) -> None:
        sticker.setPos(place.center())
        sticker.setScale(1 if self._still else pop_scale(age, length - age))
        sticker.setOpacity(opacity * min(1, (length - age) / OUT_SECONDS))

    def _extent(self, sticker: Sticker) -> QRectF:
        return centred(0, 0, LARGEST * sticker.box.width(), LARGEST * sticker.box.height())

    def _place_in(self, lane: Lane) -> QRectF:
        view, wish = self.room.box, self._extent(self.ribbon)
        across = max(0, (view.width() - wish.width()) / 2 - EDGE)
        down = (view.height() - wish.height()) / 2 - EDGE
        wish.moveCenter(view.center() + QPointF(lane.side * across, -lane.way * down))
        return self.room.stacked(wish, lane.way)

    def _best_lane(self) -> Lane:
        """Chooses the lane that hides least, and of equal ones the most central."""
        own, bosses = self._own_boxes(), self.field_view.viewpoint.frame.bosses()
        elbows = [box.adjusted(-ELBOW_ROOM, -ELBOW_ROOM, ELBOW_ROOM, ELBOW_ROOM) for box in own]
        weighted = [
            *((box, 30) for box in own),
            *((self._boss_box(boss), 8) for boss in bosses),
            *((box, 0.5) for box in elbows),
        ]

        def cost(lane: Lane) -> float:
            place = self._place_in(lane)
            hidden = sum(weight * _area(place & box) for box, weight in weighted)
            return hidden / _area(place) + 0.08 * abs(lane.side)

        return min(LANES, key=cost)

    def _boss_box(self, boss: BodyState) -> QRectF:
        """The camera is about to bring the whole boss into view, so that place counts too."""
        box, view = self._box_of(boss, BOSS_REACH), self.room.box
        across = max(0, view.left() - box.left()) - max(0, box.right() - view.right())
        down = max(0, view.top() - box.top()) - max(0, box.bottom() - view.bottom())
        return box | box.translated(across, down)

    def _own_boxes(self, reach: float = 1) -> list[QRectF]:
        viewpoint = self.field_view.viewpoint
        cells = (cell for each in viewpoint.own for cell in viewpoint.frame.contestants[each].cells)
        return [self._box_of(cell, reach) for cell in cells]

    def _box_of(self, body: BodyState, reach: float = 1) -> QRectF:
        return self._on_view(self.field_view.viewpoint.place_of(body), reach * body.radius)

    def _on_view(self, place: QPointF, radius: float) -> QRectF:
        return self.field_view.mapRectToParent(square(place, radius + 1))


def _area(box: QRectF) -> float:
    return box.width() * box.height()
