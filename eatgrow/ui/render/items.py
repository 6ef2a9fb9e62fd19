"""The kinds of item that the others build on."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsObject,
    QGraphicsRectItem,
    QStyleOptionGraphicsItem,
    QWidget,
)

from eatgrow.ui.render.draw_queue import Job

EVERYWHERE = QRectF(-1e6, -1e6, 2e6, 2e6)  # the box of a layer that draws all over a world
NO_PEN = QPen(Qt.PenStyle.NoPen)


def centred(x: float, y: float, width: float, height: float) -> QRectF:
    return QRectF(x - width / 2, y - height / 2, width, height)


def square(centre: QPointF, radius: float) -> QRectF:
    return centred(centre.x(), centre.y(), 2 * radius, 2 * radius)


def grid_box(first: QRectF, index: int, columns: int, gap: float) -> QRectF:
    """Return a box of a grid that is filled row by row, from its `first` box."""
    row, column = divmod(index, columns)
    return first.translated(column * (first.width() + gap), row * (first.height() + gap))


def rounded(box: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box, radius, radius)
    return path


def full_rect(item: QGraphicsItem) -> QRectF:
    return item.boundingRect() | item.childrenBoundingRect()


def descendants(item: QGraphicsItem) -> list[QGraphicsItem]:
    """Return the item's visible children, their children, and so on."""
    children = [
        child
        for child in item.childItems()
        if child.isVisible() and not (isinstance(child, Group) and child.outgoing)
    ]
    return [each for child in children for each in (child, *descendants(child))]


@contextmanager
def unseen(items: Iterable[QGraphicsItem]) -> Iterator[None]:
    """Make items transparent for a while. Hiding them would take their focus and their caches."""
    opacities = {item: item.opacity() for item in items}
    for item in opacities:
        item.setOpacity(0)
    try:
        yield
    finally:
        for item, opacity in opacities.items():
            item.setOpacity(opacity)


class PaintedItem(QGraphicsRectItem):
    """An item that draws inside a box, and is cached until it changes.

    Qt asks for an item's bounds three times a frame. As a rectangle, it answers without Python.
    """

    def __init__(self, parent: QGraphicsItem | None, box: QRectF, cached: bool = True) -> None:
        super().__init__(box, parent)
        self.box = box
        self.setPen(NO_PEN)  # A pen would widen the bounds.
        self.setTransformOriginPoint(box.center())
        if cached:
            self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def set_box(self, box: QRectF) -> None:
        if box != self.box:
            self.box = box
            self.setRect(box)
            self.setTransformOriginPoint(box.center())

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class Drawing(PaintedItem):
    """A picture that never changes, and is made by a function."""

    def __init__(
        self,
        parent: QGraphicsItem,
        box: QRectF,
        draw: Callable[[QPainter], object],
        prepare: Callable[[float], Job] | None = None,
    ) -> None:
        """If the picture is slow, `prepare` does parts of it ahead, at so many pixels to a unit."""
        super().__init__(parent, box)
        self._draw, self._prepare = draw, prepare

    def prepare(self, scale: float) -> Job:
        if self._prepare:
            yield from self._prepare(scale)

    def draw(self, painter: QPainter) -> None:
        self._draw(painter)


class Group(QGraphicsObject):
    """Moves, fades and deletes its children together, and draws nothing itself."""

    outgoing = False  # It shows only until its successor is ready, and is nobody's descendant.

    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        super().__init__()
        if parent:
            # PySide's QGraphicsObject(parent) leaves the item to Python, which would collect it.
            self.setParentItem(parent)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)

    def boundingRect(self) -> QRectF:
        return QRectF()

    def discard(self) -> None:
        # Deleting at once would crash when a child button's own click asked for it.
        self.hide()
        self.deleteLater()


class PaintedObject(Group):
    """Like an uncached PaintedItem but slower, for one that needs signals or a Tween."""

    def __init__(self, parent: QGraphicsItem | None, box: QRectF) -> None:
        super().__init__(parent)
        self.box = box
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents, False)
        self.setTransformOriginPoint(box.center())

    def set_box(self, box: QRectF) -> None:
        if box != self.box:
            self.prepareGeometryChange()
            self.box = box
            self.setTransformOriginPoint(box.center())
            self.update()

    def boundingRect(self) -> QRectF:
        return self.box

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError
