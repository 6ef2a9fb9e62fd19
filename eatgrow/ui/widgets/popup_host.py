"""Shows popups one at a time: the darkening, the slide, and keeping input from the screen."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsRectItem,
    QGraphicsSceneHoverEvent,
    QGraphicsSceneMouseEvent,
)

from eatgrow.ui.render import theme
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.items import Group, PaintedObject
from eatgrow.ui.render.motion import Curve, Tween
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.widgets.controls import UiContext
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.prerender import reveal

SLIDE_SECONDS = 0.4
DIM_OPACITY = 0.47
UNSEEN = 0.002  # Qt gives no clicks to an item whose opacity is below 0.001
NO_CONTENTS = QGraphicsItem.GraphicsItemFlag.ItemHasNoContents


class Dimmer(PaintedObject):
    """Covers the screen and takes every click that no popup button wants."""

    pressed = Signal(QPointF)
    released = Signal(QPointF)

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent, QRectF())
        self.setAcceptHoverEvents(True)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setOpacity(UNSEEN)
        self.hide()

    def draw(self, painter: QPainter) -> None:
        painter.fillRect(self.box, QColor(theme.BLACK))

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self.pressed.emit(event.scenePos())

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self.released.emit(event.scenePos())

    def hoverEnterEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        """Do nothing, because Qt's own handler would repaint the whole window."""

    hoverLeaveEvent = hoverEnterEvent


class ClickBlocker(QGraphicsRectItem):
    """Takes the clicks while a popup moves, so that the second half of a double click does nothing.

    Disabling the popup would do the same, but makes Qt draw all of it again.
    """

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.setFlag(NO_CONTENTS)
        self.setZValue(1)
        self.hide()

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        event.accept()


class PopupHost(Group):
    """Its position is the top of the window's centre line."""

    opened = Signal()
    prepared = Signal()  # The popup is drawn, and its slide begins now.

    def __init__(self, context: UiContext) -> None:
        super().__init__()
        self.context = context
        self._motion, self._queue = context.motion, context.queue
        self._costly: Sequence[QGraphicsItem] = ()
        self.current: Popup | None = None
        self.covering = False  # until the last popup has left and the screen is bright again
        self.settled = True  # while no popup is on its way in or out
        self.dim = Dimmer(self)
        self.dim.pressed.connect(self._note_press)
        self.dim.released.connect(self._note_release)
        self._shield = ClickBlocker(self)
        self._fade = Tween(self._motion, self.dim, "opacity")
        self._fade.finished.connect(self._end_fade)
        self._waiting: deque[Popup] = deque()
        self._pressed_outside: Popup | None = None

    @property
    def animated(self) -> bool:
        return self.current is not None and self.current.animated

    @property
    def all_open(self) -> list[Popup]:
        """The current popup, and those that wait behind it."""
        return [self.current, *self._waiting] if self.current else []

    def lay_out(self, width: float) -> None:
        # The offset keeps it off the half pixels, where rounding would waver in a slide.
        self.setX(width / 2 + 0.003)
        self.dim.set_box(QRectF(-width / 2 - 2, -2, width + 4, HEIGHT + 4))
        self._shield.setRect(self.dim.box)

    def open(self, popup: Popup) -> None:
        """Show a popup, after those that are open or waiting."""
        popup.hide()  # Adding it while it is visible would repaint its place.
        popup.setParentItem(self)
        self._waiting.append(popup)
        if self.current is None:
            self._show_next()

    def close_all(self) -> None:
        while self._waiting:
            self._waiting.pop().discard()
        self._slide_out()

    def tick(self, seconds: float, costly: Sequence[QGraphicsItem]) -> None:
        """Items that are `costly` to draw are left out under a popup that is being prepared."""
        self._costly = costly
        if self.current:
            self.current.refresh(seconds)

    def _show_next(self) -> None:
        popup = self.current = self._waiting.popleft() if self._waiting else None
        self._set_settled(False)
        if popup is None:
            self._queue.cancel(self)
            self._fade.run(UNSEEN, SLIDE_SECONDS, Curve.InOutQuad)
            return
        self._fade.stop()
        # Until the slide the dimming cannot be seen, and must not repaint the window.
        self.dim.setFlag(NO_CONTENTS, not self.covering)
        self.dim.show()
        self.covering = True
        popup.refresh(0)
        self.opened.emit()
        popup.setOpacity(0)
        popup.show()
        popup.leaving.connect(self._slide_out)
        popup.slide.finished.connect(lambda: self._end_slide(popup))
        self._queue.add(self, self._prepare(popup), urgent=True)
        self._queue.skip_frame_budget()
        self._motion.woke.emit()

    def _prepare(self, popup: Popup) -> Job:
        """Draw the popup's parts ahead, and then slide it in. It is unseen between the steps."""
        yield from popup.build()
        popup.built = True
        yield from reveal(popup, lambda: self._costly)
        self._slide_in(popup)

    def _slide_in(self, popup: Popup) -> None:
        popup.setX(0 if self._motion.reduced else -self._off_stage(popup))
        popup.slide.run(0, SLIDE_SECONDS, Curve.OutBack)
        self.dim.setFlag(NO_CONTENTS, False)
        self._fade.run(DIM_OPACITY, SLIDE_SECONDS, Curve.InOutQuad)
        self.prepared.emit()

    def _slide_out(self) -> None:
        if popup := self.current:
            popup.leaving.disconnect(self._slide_out)
            if typing_in := self.scene().focusItem():
                typing_in.clearFocus()
            if held := self.scene().mouseGrabberItem():
                held.ungrabMouse()  # Otherwise the release would press a closed popup's button.
            popup.setVisible(not self._motion.reduced)
            popup.slide.run(self._off_stage(popup), SLIDE_SECONDS, Curve.InCubic)
            self._show_next()

    def _end_slide(self, popup: Popup) -> None:
        if popup is self.current:
            self._set_settled(True)
        else:
            popup.discard()

    def _end_fade(self) -> None:
        if self.current is None:
            self.dim.hide()
            self.covering = False
            self._set_settled(True)

    def _set_settled(self, settled: bool) -> None:
        self.settled = settled
        self._shield.setVisible(not settled)

    def _off_stage(self, popup: Popup) -> float:
        return self.x() + popup.childrenBoundingRect().right()

    def _popup_missed_by(self, place: QPointF) -> Popup | None:
        popup = self.current
        if (
            popup
            and not popup.needs_answer
            and not popup.outline().contains(popup.mapFromScene(place))
        ):
            return popup
        return None

    def _note_press(self, place: QPointF) -> None:
        self._pressed_outside = self._popup_missed_by(place)

    def _note_release(self, place: QPointF) -> None:
        popup, self._pressed_outside = self._pressed_outside, None
        if popup and popup is self._popup_missed_by(place):
            popup.dismiss()
