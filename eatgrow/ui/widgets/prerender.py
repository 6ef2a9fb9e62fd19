"""Draws items out of sight, a few in each frame. That fills their caches, to be only copied."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import isValid

from eatgrow.ui.render import art
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.scaled_view import ScaledView
from eatgrow.ui.widgets.feedback import Chore
from eatgrow.ui.widgets.labels import Picture


class Prerender:
    def __init__(
        self,
        view: ScaledView,
        parts: Iterable[QGraphicsItem],
        monotonic: Callable[[], float],
        chores: deque[Chore] | None = None,
    ) -> None:
        self._steps = _steps(view, parts, chores)
        self._monotonic = monotonic

    def work_for(self, seconds: float) -> bool:
        """It takes one step at least. True once all is ready."""
        until = self._monotonic() + seconds
        return all(self._monotonic() <= until for _ in self._steps)


def _steps(
    view: ScaledView, parts: Iterable[QGraphicsItem], chores: deque[Chore] | None
) -> Iterator[None]:
    while chores:
        chores.popleft()()
        yield
    for part in filter(isValid, parts):  # one may be deleted between two steps
        if isinstance(part, Picture):
            yield from art.render_in_layers(part.name, part.box, view.pixels_per_unit)
        if isValid(part) and not isinstance(part, Group):
            # Qt caches the whole of an item to draw one pixel of it.
            centre = view.mapFromScene(part.sceneBoundingRect().center())
            view.viewport().grab(QRect(centre, QSize(1, 1)))
            yield
