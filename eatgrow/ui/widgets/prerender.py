"""Draws items out of sight to fill their caches, so that a later frame only has to copy them."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import isValid

from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.items import Drawing, PaintedItem, descendants, unseen
from eatgrow.ui.render.scaled_view import ScaledView
from eatgrow.ui.widgets.controls import Control


def prerender(view: ScaledView, parts: Iterable[QGraphicsItem]) -> Job:
    """Each part takes a step. A slow one first takes those of its own job, `prepare(scale)`."""
    parts = list(parts)
    for part in filter(isValid, parts):  # A part may be deleted between two steps.
        if prepare := getattr(part, "prepare", None):
            yield from prepare(view.pixels_per_unit)
    waiting = [part for part in parts if isinstance(part, Drawing)]
    for part in filter(isValid, parts):
        if isinstance(part, PaintedItem | Control):
            # Qt caches the whole of an item to draw one pixel of it.
            centre = view.mapFromScene(part.sceneBoundingRect().center())
            # Drawings that lie over that pixel too must wait for steps of their own.
            waiting = [each for each in waiting if each is not part and isValid(each)]
            with unseen(waiting):
                view.draw_unseen(QRect(centre, QSize(1, 1)))
            yield 0


def reveal(root: QGraphicsItem, costly: Callable[[], Iterable[QGraphicsItem]] = tuple) -> Job:
    """Prerender all that is in a transparent item, and make it opaque at the end.

    Items that are `costly` to draw are left out beneath it.
    """
    yield 0  # The frame that built it is full already.
    view = root.scene().views()[0]
    assert isinstance(view, ScaledView)
    steps = prerender(view, descendants(root))
    while True:
        root.setOpacity(1)
        with unseen(costly()):
            cost = next(steps, None)
        if cost is None:
            return
        root.setOpacity(0)
        yield cost
