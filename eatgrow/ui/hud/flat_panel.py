"""A panel whose words and bars are drawn into its own picture, so that Qt copies only that one."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QMargins, QRect, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import isValid

from eatgrow.ui.hud.mendable_item import MendableItem
from eatgrow.ui.render.items import PaintedItem, rounded
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.plates import PANEL_FILL, HudPanel

RIM, INNER_CORNER = 6.5, 11.5
SOFT_EDGE = QMargins(2, 2, 2, 2)


class FlatPanel(MendableItem, HudPanel):
    """A part that changes has only its own place drawn again."""

    def __init__(self, parent: QGraphicsItem, box: QRectF) -> None:
        super().__init__(parent, box)
        self._holder = parent
        self._parts: list[PaintedItem] = []
        self._places: dict[PaintedItem, QRect] = {}  # of those that are shown

    def absorb(self, *items: QGraphicsItem) -> None:
        """Takes over the drawing of some items and of their children, in this order."""
        self._absorb(items)
        self.rearrange()

    def rearrange(self) -> None:
        """Call this after a part has been moved, shown, hidden or deleted."""
        self._parts = list(filter(isValid, self._parts))
        shown = (part for part in self._parts if part.isVisibleTo(self._holder))
        self._places = {part: self._place_of(part) for part in shown}
        self.update()

    def draw(self, painter: QPainter) -> None:
        stale = painter.clipRegion()
        self._draw_backing(painter, QRectF(stale.boundingRect() + SOFT_EDGE))
        for part, place in self._places.items():
            if stale.intersects(place):
                painter.save()
                painter.setTransform(part.itemTransform(self)[0], combine=True)
                part.draw(painter)
                painter.restore()

    def _absorb(self, items: Iterable[QGraphicsItem]) -> None:
        for item in items:
            if isinstance(item, PaintedItem):
                item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
                item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
                item.update = partial(self._update_part, item)  # type: ignore[method-assign]
                self._parts.append(item)
            self._absorb(item.childItems())

    def _draw_backing(self, painter: QPainter, stale: QRectF) -> None:
        """The rim is dear, and most changes do not reach it."""
        box = self.box
        if rounded(box.adjusted(RIM, RIM, -RIM, -RIM), INNER_CORNER).contains(stale):
            fill = QLinearGradient(box.topLeft(), box.bottomLeft())
            for end, color in enumerate(PANEL_FILL):
                fill.setColorAt(end, QColor(color))
            painter.fillRect(stale, fill)
        else:
            super().draw(painter)

    def _update_part(self, part: PaintedItem) -> None:
        if part in self._places:
            before, self._places[part] = self._places[part], self._place_of(part)
            self.update(QRectF(before | self._places[part]))

    def _place_of(self, part: PaintedItem) -> QRect:
        """Words take up only their ink, unless they may hold an emoji, which can overhang it."""
        box = (
            part.fitted_text().ink if isinstance(part, Label) and part.text.isascii() else part.box
        )
        return self.mapRectFromItem(part, box).toAlignedRect() + SOFT_EDGE
