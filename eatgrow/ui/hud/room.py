"""The part of a view that no instrument covers, shared out afresh in each frame."""

import heapq
from collections.abc import Sequence

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.hud.places import GAP
from eatgrow.ui.render.items import full_rect

UP, DOWN = -1, 1
MARGINS = QMarginsF(GAP - 1, GAP - 1, GAP - 1, GAP - 1)  # Neighbours a gap apart do not touch.


class Room:
    """Whatever moves over the field claims its box here, and gives way to earlier claims."""

    def __init__(self, view: QGraphicsItem) -> None:
        self.box = QRectF()  # the whole view
        self._view = view
        self._instruments: list[QGraphicsItem] = []
        self._taken: list[QRectF] | None = None
        self._early: list[QRectF] = []  # taken before anything has looked for a place

    def keep_clear(self, *instruments: QGraphicsItem) -> None:
        """Keeps claims off some items, wherever in the scene they are, while they are visible."""
        self._instruments += instruments

    def begin_frame(self) -> None:
        self._taken, self._early = None, []

    @property
    def taken(self) -> list[QRectF]:
        """The instruments are measured only in a frame in which something looks for a place."""
        if self._taken is None:
            shown = (item for item in self._instruments if item.isVisible())
            boxes = (self._view.mapRectFromItem(item, full_rect(item)) for item in shown)
            self._taken = [box for box in boxes if box.intersects(self.box)] + self._early
        return self._taken

    def take(self, box: QRectF) -> QRectF:
        (self._early if self._taken is None else self._taken).append(box)
        return box

    def stacked(self, wish: QRectF, way: int) -> QRectF:
        """Returns the first clear box straight `UP` or `DOWN` from a wish, without taking it."""
        box = QRectF(wish)
        while blocker := self._blocker_of(box):
            if way == DOWN:
                box.moveTop(blocker.bottom() + GAP)
            else:
                box.moveBottom(blocker.top() - GAP)
        return box

    def claim(self, wish: QRectF, avoiding: Sequence[QRectF] = ()) -> QRectF:
        """Takes the clear box that is nearest to a wish. In a full view, the wish has to do."""
        width, height, view = wish.width(), wish.height(), self.box
        x = max(view.left(), min(wish.x(), view.right() - width))
        y = max(view.top(), min(wish.y(), view.bottom() - height))
        tries, seen = [(0.0, x, y)], {(x, y)}
        while tries:
            _, left, top = heapq.heappop(tries)
            box = QRectF(left, top, width, height)
            if (blocker := self._blocker_of(box, avoiding)) is None:
                return self.take(box)
            for spot in (
                (blocker.left() - GAP - width, top),
                (blocker.right() + GAP, top),
                (left, blocker.top() - GAP - height),
                (left, blocker.bottom() + GAP),
            ):
                if spot not in seen and view.contains(QRectF(*spot, width, height)):
                    seen.add(spot)
                    heapq.heappush(tries, ((spot[0] - x) ** 2 + (spot[1] - y) ** 2, *spot))
        return QRectF(x, y, width, height)

    def _blocker_of(self, box: QRectF, others: Sequence[QRectF] = ()) -> QRectF | None:
        return next(filter(box.marginsAdded(MARGINS).intersects, (*self.taken, *others)), None)
