"""Keeps one item in the scene for each thing in a world's list."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QEasingCurve
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.rules.geometry import Circle, clamp

Thing = TypeVar("Thing", bound=Circle)
Item = TypeVar("Item", bound=QGraphicsItem)

POP_SECONDS = 0.25
POP_CURVE = QEasingCurve(QEasingCurve.Type.OutBack)


class ItemSet(Generic[Thing, Item]):
    """New things pop up, and things that are gone shrink away."""

    def __init__(self, make_item: Callable[[Thing], Item]) -> None:
        self._make_item = make_item
        self._presence: dict[Thing, float] = {}
        self.items: dict[Thing, Item] = {}

    def show(self, things: Iterable[Thing], seconds: float) -> None:
        present = dict.fromkeys(things)
        for thing in present:
            if thing not in self.items:
                self.items[thing] = self._make_item(thing)
                self.items[thing].setPos(thing.x, thing.y)
                self._presence[thing] = 0
        for thing, presence in list(self._presence.items()):
            if thing not in present:
                self._resize(thing, presence - seconds / POP_SECONDS)
                if self._presence[thing] == 0:
                    del self._presence[thing]
                    delete(self.items.pop(thing))
            elif presence < 1:
                self._resize(thing, presence + seconds / POP_SECONDS)

    def _resize(self, thing: Thing, presence: float) -> None:
        self._presence[thing] = clamp(presence, 0, 1)
        self.items[thing].setScale(POP_CURVE.valueForProgress(self._presence[thing]))
