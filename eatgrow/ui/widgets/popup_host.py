"""Shows popups one at a time: the darkening, the slide, and keeping input from the screen."""

from collections import deque
from collections.abc import Callable, Iterable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsRectItem,
    QGraphicsSceneHoverEvent,
    QGraphicsSceneMouseEvent,
)

from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, PaintedItem, descendants, unseen
from eatgrow.ui.render.motion import Curve, Tween
from eatgrow.ui.render.scaled_view import HEIGHT, ScaledView
from eatgrow.ui.widgets.feedback import Feedback
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.prerender import Prerender

SLIDE_SECONDS = 0.4
DIM_OPACITY = 0.47
PREPARING_SECONDS = 0.005  # of each frame before a slide
UNSEEN = 0.002  # Qt gives no clicks to an item whose opacity is below 0.001
NO_CONTENTS = QGraphicsItem.GraphicsItemFlag.ItemHasNoContents


class Dim(PaintedItem):
    """Covers the screen and takes every click that no popup button wants."""

    pressed = Signal(QPointF)
    released = Signal(QPointF)

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent, QRectF(), cached=False)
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
        """Qt's own would repaint the whole window."""

    hoverLeaveEvent = hoverEnterEvent


class Shield(QGraphicsRectItem):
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
    prepared = Signal()  # after work that is no part of the slide

    def __init__(self, feedback: Feedback, monotonic: Callable[[], float]) -> None:
        super().__init__()
        self._monotonic = monotonic
        self._prerender: Prerender | None = None
        self._spare_seconds = 0.0  # for preparing, in this frame
        self._motion, self._chores = feedback.motion, feedback.chores
        self.current: Popup | None = None
        self.dim = Dim(self)
        self.dim.pressed.connect(self._note_press)
        self.dim.released.connect(self._note_release)
        self._shield = Shield(self)
        self._fade = Tween(self._motion, self.dim, "opacity")
        self._fade.finished.connect(self._end_fade)
        self._waiting: deque[Popup] = deque()
        self._pressed_outside: Popup | None = None

    @property
    def covering(self) -> bool:
        """True until the last popup has left and the screen is bright again."""
        return self.dim.isVisible()

    @property
    def settled(self) -> bool:
        """True while no popup is on its way in or out."""
        return not self._shield.isVisible()

    @property
    def lively(self) -> bool:
        return self.current is not None and (self.current.lively or bool(self._prerender))

    def lay_out(self, width: float) -> None:
        self.setX(width / 2 + 0.003)  # off the half pixels, where rounding would waver in a slide
        self.dim.set_box(QRectF(-width / 2 - 2, -2, width + 4, HEIGHT + 4))
        self._shield.setRect(self.dim.box)

    def open(self, popup: Popup) -> None:
        """Show a popup, after those that are open or waiting."""
        popup.hide()  # first, or its place would be repainted
        popup.setParentItem(self)
        self._waiting.append(popup)
        if self.current is None:
            self._show_next()

    def close_all(self) -> None:
        while self._waiting:
            self._waiting.pop().discard()
        self._slide_out()

    def tick(self, seconds: float, costly: Iterable[QGraphicsItem]) -> None:
        """What is `costly` to draw is left out under the parts that are being prepared."""
        if self.current:
            self.current.refresh(seconds)
        if self.current and self._prerender and seconds:  # a screen's first frame has enough to do
            with unseen(costly):
                self._prepare(self.current, self._prerender)
        while self._chores and not self._prerender:  # or else it shares them out among its frames
            self._chores.popleft()()

    def _show_next(self) -> None:
        popup = self.current = self._waiting.popleft() if self._waiting else None
        self._shield.show()
        self._prerender = None
        if popup is None:
            self._fade.run(UNSEEN, SLIDE_SECONDS, Curve.InOutQuad)
            return
        self._fade.stop()
        self.dim.setFlag(NO_CONTENTS, not self.covering)  # it would repaint the window for nothing
        self.dim.show()
        popup.refresh(0)
        self.opened.emit()
        popup.setOpacity(0)
        popup.show()
        popup.leaving.connect(self._slide_out)
        popup.slide.finished.connect(lambda: self._end_slide(popup))
        view, parts = self.scene().views()[0], descendants(popup)
        assert isinstance(view, ScaledView)
        self._prerender = Prerender(view, parts, self._monotonic, self._chores)
        self._spare_seconds = 0  # building it has used them
        self._motion.woke.emit()

    def _prepare(self, popup: Popup, prerender: Prerender) -> None:
        popup.setOpacity(1)
        seconds, self._spare_seconds = self._spare_seconds, PREPARING_SECONDS
        if not prerender.work_for(seconds):
            popup.setOpacity(0)
            return
        self._prerender = None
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
                held.ungrabMouse()  # or letting go would press a button of a closed popup
            popup.setVisible(not self._motion.reduced)
            popup.slide.run(self._off_stage(popup), SLIDE_SECONDS, Curve.InCubic)
            self._show_next()

    def _end_slide(self, popup: Popup) -> None:
        if popup is self.current:
            self._shield.hide()
        else:
            popup.discard()

    def _end_fade(self) -> None:
        if self.current is None:
            self.dim.hide()
            self._shield.hide()

    def _off_stage(self, popup: Popup) -> float:
        return self.x() + popup.childrenBoundingRect().right()

    def _popup_missed_by(self, place: QPointF) -> Popup | None:
        popup = self.current
        if popup and not popup.decides and not popup.outline().contains(popup.mapFromScene(place)):
            return popup
        return None

    def _note_press(self, place: QPointF) -> None:
        self._pressed_outside = self._popup_missed_by(place)

    def _note_release(self, place: QPointF) -> None:
        popup, self._pressed_outside = self._pressed_outside, None
        if popup and popup is self._popup_missed_by(place):
            popup.dismiss()
