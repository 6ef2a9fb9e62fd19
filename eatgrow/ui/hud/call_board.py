"""Shows calls where they hide neither an instrument nor the viewer's fight."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import BodyState
from eatgrow.rules.events import Ref
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.hud.calls import Call, CallQueue
from eatgrow.ui.hud.places import EDGE
from eatgrow.ui.hud.pop import LARGEST, OUT_SECONDS, pop_scale
from eatgrow.ui.hud.room import DOWN, UP, Room
from eatgrow.ui.hud.stickers import Sticker, Tag
from eatgrow.ui.render.items import Group, centred, square
from eatgrow.ui.render.motion import approach

ELBOW_ROOM = 90  # A call keeps this far from the viewer's cells, if it can.
SEE_THROUGH = 0.35
TAG_SECONDS = 1.2


class CallBoard(Group):
    """A ribbon hangs under the clock, or stands at the foot if the viewer is near the top."""

    def __init__(
        self, parent: QGraphicsItem, field_view: FieldView, room: Room, reduced_motion: bool
    ) -> None:
        super().__init__(parent)
        self.field_view, self.room = field_view, room
        self.queue = CallQueue()
        self.ribbon, self.tag = Sticker(self), Tag(self)
        self._still = reduced_motion
        self._way = DOWN  # in which the ribbon looks for a place, from the top or from the foot
        self._clarity = 1.0
        self._tagged: Ref | None = None
        self._tag_age = 0.0

    def say(self, call: Call) -> None:
        self.queue.add(call)

    def tag_cell(self, cell: Ref, call: Call) -> None:
        """Shows a word beside a cell, in place of the last such word."""
        self._tagged, self._tag_age = cell, 0
        self.tag.show_call(call)

    def hush(self) -> None:
        self.queue.clear()
        self.ribbon.show_call(None)
        self.tag.show_call(None)

    def tick(self, seconds: float) -> None:
        self.queue.tick(seconds)
        if (call := self.queue.current) is not self.ribbon.call:
            self.ribbon.show_call(call)
            self._way, self._clarity = self._best_way() if call else DOWN, 1
        if call:
            self._show_ribbon(call, seconds)
        if self.tag.call and self._tagged:
            self._show_tag(self._tagged, seconds)

    def _show_ribbon(self, call: Call, seconds: float) -> None:
        place = self.room.take(self._lane(self._way))
        in_the_way = any(map(place.intersects, self._own_boxes()))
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
        self._pop(self.tag, self.room.claim(wish), self._tag_age, TAG_SECONDS)

    def _pop(
        self, sticker: Sticker, place: QRectF, age: float, length: float, opacity: float = 1
    ) -> None:
        sticker.setPos(place.center())
        sticker.setScale(1 if self._still else pop_scale(age, length - age))
        sticker.setOpacity(opacity * min(1, (length - age) / OUT_SECONDS))

    def _extent(self, sticker: Sticker) -> QRectF:
        return centred(0, 0, LARGEST * sticker.box.width(), LARGEST * sticker.box.height())

    def _lane(self, way: int) -> QRectF:
        view, wish = self.room.box, self._extent(self.ribbon)
        reach = (view.height() - wish.height()) / 2 - EDGE
        wish.moveCenter(view.center() - QPointF(0, way * reach))
        return self.room.stacked(wish, way)

    def _best_way(self) -> int:
        """Chooses the lane that is clear of the viewer's cells, and then of any boss."""
        own = self._own_boxes()
        bosses = [self._box_of(boss) for boss in self.field_view.viewpoint.frame.bosses()]

        def clearance(way: int) -> tuple[float, bool]:
            lane = self._lane(way)
            gap = min([ELBOW_ROOM, *(_gap_between(lane, box) for box in own)])
            return gap, not any(map(lane.intersects, bosses))

        return max(DOWN, UP, key=clearance)

    def _own_boxes(self) -> list[QRectF]:
        viewpoint = self.field_view.viewpoint
        contestants = viewpoint.frame.contestants
        return [self._box_of(cell) for each in viewpoint.own for cell in contestants[each].cells]

    def _box_of(self, body: BodyState) -> QRectF:
        return self._on_view(self.field_view.viewpoint.place_of(body), body.radius)

    def _on_view(self, place: QPointF, radius: float) -> QRectF:
        return self.field_view.mapRectToParent(square(place, radius + 1))


def _gap_between(a: QRectF, b: QRectF) -> float:
    across = max(0, a.left() - b.right(), b.left() - a.right())
    return math.hypot(across, max(0, a.top() - b.bottom(), b.top() - a.bottom()))
