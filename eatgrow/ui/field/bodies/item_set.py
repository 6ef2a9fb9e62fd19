"""Keeps one item in the scene for each thing in a world's list."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QEasingCurve
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.rules.geometry import HasPosition, clamp

Thing = TypeVar("Thing", bound=HasPosition)
Item = TypeVar("Item", bound=QGraphicsItem)

POP_SECONDS = 0.25
POP_CURVE = QEasingCurve(QEasingCurve.Type.OutBack)


class ItemSet(Generic[Thing, Item]):
    """New things pop up, and things that are gone shrink away."""

    def __init__(
        self,
        make_item: Callable[[Thing], Item],
        key: Callable[[Thing], object] = lambda thing: thing,
    ) -> None:
        """The `key` is what stays the same about a thing from one frame to the next."""
        self._make_item = make_item
        self._key = key
        self._presence: dict[object, float] = {}
        self._at_rest: list[Thing] | None = None  # what is shown, while no item grows or shrinks
        self.items: dict[object, Item] = {}

    def show(self, things: list[Thing], seconds: float) -> None:
        if things == self._at_rest:
            return
        self._at_rest = things[:]
        present = {self._key(thing): thing for thing in things}
        for key, thing in present.items():
            if key not in self.items:
                self.items[key] = self._make_item(thing)
                self._presence[key] = 0
            # Online, a mine that was only on the map may turn out to be elsewhere.
            self.items[key].setPos(thing.x, thing.y)
        for key, presence in list(self._presence.items()):
            if key not in present:
                self._resize(key, presence - seconds / POP_SECONDS)
                if self._presence[key] == 0:
                    del self._presence[key]
                    delete(self.items.pop(key))
            elif presence < 1:
                self._resize(key, presence + seconds / POP_SECONDS)

    def _resize(self, key: object, presence: float) -> None:
        self._at_rest = None
        self._presence[key] = clamp(presence, 0, 1)
        self.items[key].setScale(POP_CURVE.valueForProgress(self._presence[key]))
