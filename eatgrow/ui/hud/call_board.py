"""Shows headlines in a centred slot, and tags beside their cells."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import BodyState
from eatgrow.rules.events import Ref
from eatgrow.rules.geometry import clamp
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.field.framing import BOSS_REACH
from eatgrow.ui.hud.calls import Call, CallQueue, Rank
from eatgrow.ui.hud.edge_arrows import weak_spots
from eatgrow.ui.hud.places import EDGE, GAP, HEADLINE_TOP
from eatgrow.ui.hud.pop import LARGEST, OUT_SECONDS, pop_scale
from eatgrow.ui.hud.room import DOWN, UP, Room
from eatgrow.ui.hud.stickers import Sticker, Tag
from eatgrow.ui.render.items import Group, centred, square
from eatgrow.ui.render.motion import approach
from eatgrow.ui.render.scaled_view import HEIGHT

RUN_SECONDS = 1.5  # A call that follows another within this time keeps its slot.
SMALLEST_FIT = 0.65  # A ribbon shrinks this far to fit between instruments.
FACE = 0.8  # the share of a cell's radius that no call may hide
ARROWS_REACH = 3.5  # times the radius of the part that they point at
SEE_THROUGH = 0.35
TAG_SECONDS = 1.2


class CallBoard(Group):
    """A ribbon hangs under the clock, or at the foot if it would cover the viewer or a boss."""

    def __init__(
        self, parent: QGraphicsItem, field_view: FieldView, room: Room, reduced_motion: bool
    ) -> None:
        super().__init__(parent)
        self.field_view, self.room = field_view, room
        self.queue = CallQueue()
        self.ribbon, self.tag = Sticker(self), Tag(self)
        self._still = reduced_motion
        self._way = DOWN  # from the top, or else UP from the foot
        self._quiet_for = math.inf
        self._fit = 1.0
        self._clarity = 1.0
        self._tagged: Ref | None = None
        self._tag_age = 0.0
        self._tag_offset: QPointF | None = None  # from the middle of its cell
        self._tag_on_left = False

    def say(self, call: Call) -> None:
        self.queue.add(call)

    def tag_cell(self, cell: Ref, call: Call) -> None:
        """Shows a word beside a cell, in place of the last such word."""
        self._tagged, self._tag_age, self._tag_offset = cell, 0, None
        self.tag.show_call(call)

    def choose_slot_afresh(self) -> None:
        """Lets the next call leave the slot of the last."""
        self._quiet_for = math.inf

    def hush(self) -> None:
        self.queue.clear()
        self.choose_slot_afresh()
        self.ribbon.show_call(None)
        self.tag.show_call(None)

    def tick(self, seconds: float) -> None:
        self.queue.tick(seconds)
        if (call := self.queue.current) is not self.ribbon.call:
            self.ribbon.show_call(call)
            if call:
                if self._quiet_for > RUN_SECONDS:
                    self._way = UP if self._needs_the_foot() else DOWN
                self._fit, self._clarity = self._fit_in(self._way), 1
        self._quiet_for = 0 if call else self._quiet_for + seconds
        if call:
            self._show_ribbon(call, seconds)
        if self.tag.call and self._tagged:
            self._show_tag(self._tagged, seconds)

    def _show_ribbon(self, call: Call, seconds: float) -> None:
        place = self.room.take(self._slot(self._way, self._fit))
        # Nobody steers after the closing call, so it need not fade for anybody.
        faces = [] if call.rank is Rank.CLOSING else self._own_boxes(FACE)
        in_the_way = any(map(place.intersects, faces))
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
        left, right, faces = QRectF(wish), QRectF(wish), self._own_boxes(FACE)
        left.moveRight(body.left() - EDGE / 2)
        right.moveLeft(body.right() + EDGE / 2)
        if self._tag_offset is None:  # Pushed past a neighbour, it would seem to be about that one.
            self._tag_on_left = any(map(right.intersects, faces)) > any(map(left.intersects, faces))
        wish = left if self._tag_on_left or right.right() > self.room.box.right() else right
        if self._tag_offset is not None:  # From wherever it was pushed to, it glides back.
            last = body.center() + self._tag_offset
            wish.moveCenter(last + (wish.center() - last) * min(1, 10 * seconds))
        place = self.room.claim(wish, avoiding=faces)
        self._tag_offset = place.center() - body.center()
        self._pop(self.tag, place, self._tag_age, TAG_SECONDS)

    def _pop(
        self, sticker: Sticker, place: QRectF, age: float, length: float, opacity: float = 1
    ) -> None:
        sticker.setPos(place.center())
        fit = self._fit if sticker is self.ribbon else 1
        sticker.set_pop(fit * (1 if self._still else pop_scale(age, length - age)))
        sticker.setOpacity(opacity * min(1, (length - age) / OUT_SECONDS))

    def _extent(self, sticker: Sticker, fit: float = 1) -> QRectF:
        size = sticker.box.size() * (LARGEST * fit)
        return centred(0, 0, size.width(), size.height())

    def _slot(self, way: int, fit: float) -> QRectF:
        """Returns the ribbon's box on the middle line, at the top or at the foot."""
        view, wish = self.room.box, self._extent(self.ribbon, fit)
        wish.moveCenter(view.center())
        if way == DOWN:
            wish.moveTop(HEADLINE_TOP * min(1, view.height() / HEIGHT))
        else:
            wish.moveBottom(view.bottom() - EDGE)
        return self.room.stacked(wish, way)

    def _fit_in(self, way: int) -> float:
        """Returns the scale at which the ribbon passes between the instruments beside its slot."""
        slot, wanted = self._slot(way, SMALLEST_FIT), self._extent(self.ribbon)
        middle, tall = slot.center().x(), wanted.height() - slot.height() + GAP
        band = slot.adjusted(-middle, -tall * (way == UP), middle, tall * (way == DOWN))
        beside = filter(band.intersects, self.room.taken)
        free = min([middle, *(abs(box.center().x() - middle) - box.width() / 2 for box in beside)])
        return clamp(2 * (free - GAP) / wanted.width(), SMALLEST_FIT, 1)

    def _needs_the_foot(self) -> bool:
        """The viewer and a part to bite count first, unless the view is about to move."""
        view = self.field_view
        if view.centres_winner and view.spotlight is not None:
            return False
        own = [] if view.centres_winner else self._own_boxes()
        own += (
            self._box_of(spot, ARROWS_REACH)
            for spot in weak_spots(view.viewpoint.frame)
            if spot.parent
        )
        bosses = [self._box_of(boss, BOSS_REACH) for boss in view.viewpoint.frame.bosses()]

        def harm(way: int) -> tuple[bool, float]:
            slot = self._slot(way, self._fit_in(way))
            hidden = (slot & boss for boss in bosses)
            return any(map(slot.intersects, own)), sum(box.width() * box.height() for box in hidden)

        return harm(UP) < harm(DOWN)

    def _own_boxes(self, reach: float = 1) -> list[QRectF]:
        viewpoint = self.field_view.viewpoint
        cells = (cell for each in viewpoint.own for cell in viewpoint.frame.contestants[each].cells)
        return [self._box_of(cell, reach) for cell in cells]

    def _box_of(self, body: BodyState, reach: float = 1) -> QRectF:
        return self._on_view(self.field_view.viewpoint.place_of(body), reach * body.radius)

    def _on_view(self, place: QPointF, radius: float) -> QRectF:
        return self.field_view.mapRectToParent(square(place, radius + 1))
