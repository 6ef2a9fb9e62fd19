"""Shrinks each swallowed item into whatever swallowed it."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.rules.events import Ref
from eatgrow.ui.field.viewpoint import Viewpoint

SWALLOW_RATE = 11  # how quickly an item shrinks, per second


@dataclass(slots=True)
class ShrinkingItem:
    item: QGraphicsItem
    into: Ref
    left: float = 1  # the share of its size that remains


class SwallowAnimations:
    def __init__(self, viewpoint: Viewpoint) -> None:
        self._viewpoint = viewpoint
        self._items: list[ShrinkingItem] = []

    def add(self, item: QGraphicsItem, into: Ref) -> None:
        """Takes ownership of the item, and deletes it once it has shrunk away."""
        self._items.append(ShrinkingItem(item, into))

    def tick(self, seconds: float) -> None:
        share = min(1, SWALLOW_RATE * seconds)
        for each in list(self._items):
            item, into = each.item, self._viewpoint.find(each.into)
            each.left *= 1 - share
            item.setPos(item.pos() + (QPointF(into.x, into.y) - item.pos()) * share)
            item.setScale(item.scale() * (1 - share))
            item.setZValue(into.radius + 1)
            if each.left < 0.1:
                self._items.remove(each)
                delete(item)
