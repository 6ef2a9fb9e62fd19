"""Draws items out of sight, a few in each frame. That fills their caches, to be only copied."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QGraphicsItem, QGraphicsView

from eatgrow.ui.kit.items import Group


class Rehearsal:
    def __init__(
        self, view: QGraphicsView, parts: Sequence[QGraphicsItem], monotonic: Callable[[], float]
    ) -> None:
        self._viewport = view.viewport()
        self._monotonic = monotonic
        # Qt caches the whole of an item to draw one pixel of it.
        self._undrawn = [
            QRect(view.mapFromScene(part.sceneBoundingRect().center()), QSize(1, 1))
            for part in reversed(parts)
            if not isinstance(part, Group)
        ]

    def work_for(self, seconds: float) -> bool:
        """True once every part has been drawn."""
        until = self._monotonic() + seconds
        while self._undrawn and self._monotonic() < until:
            self._viewport.grab(self._undrawn.pop())
        return not self._undrawn
