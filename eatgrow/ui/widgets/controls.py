"""The base classes of all controls, which are real Qt widgets embedded in the scene."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, cast

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsProxyWidget,
    QGraphicsSceneHoverEvent,
    QStyleOptionGraphicsItem,
    QWidget,
)
from shiboken6 import isValid

from eatgrow.ui.render.draw_queue import DrawQueue, Job
from eatgrow.ui.render.items import rounded
from eatgrow.ui.render.motion import Motion

BLEED = 12  # room around the box for a shadow and the spring back


Action = Callable[[], object]


class UiContext(NamedTuple):
    """What every control needs: the means to move, to click, and to put slow work off."""

    motion: Motion
    click: Callable[[], None]  # It plays the sound of a button.
    queue: DrawQueue


class HasContext(Protocol):
    """A screen or a popup. The controls inside it, however deep, share its context."""

    context: UiContext


class Control(QGraphicsProxyWidget):
    """Anything that the focus ring can rest on and work."""

    outgoing = False  # Its page has been turned, and shows only until the next is ready.

    def __init__(self, parent: QGraphicsItem | None, name: str) -> None:
        """`name` is how tests find it. It is unique in a screen or popup, and never translated."""
        super().__init__(parent)
        self.setObjectName(name)

    def scene_box(self) -> QRectF:
        return self.mapRectToScene(self.shape().boundingRect())

    def embed(self) -> None:
        """Make sure that the proxy holds its widget."""

    def take_focus(self) -> None:
        """Qt's own focus follows the ring, as that is what a screen reader announces."""
        self.embed()
        if self.isEnabled() and not self.widget().hasFocus():
            self.widget().setFocus()

    def press(self) -> None:
        """Respond to Enter or Space."""

    def nudge(self, step: int) -> bool:
        """Respond to Left (-1) or Right (1). Return False to let the arrow move the focus."""
        return False

    def focus_after_nudge(self) -> "Control":
        """Return where the focus goes once this has taken an arrow."""
        return self

    def type_with_pad(self, key: int) -> bool:
        """Return True to take a pad's button for entering text."""
        return False


class PaintedControl(Control):
    """A real widget, which takes the input and speaks to screen readers, under our own art.

    Embedding a widget makes a native window, which is most of what a control costs. So that is left
    to the draw queue. Until then `widget()` is None, so use `backing_widget`.
    """

    context: UiContext  # A control that has no parent sets this for itself.
    corner: float | None = None  # the radius of its corners, or None for round ends

    def __init__(
        self,
        parent: QGraphicsItem | None,
        backing_widget: QWidget,
        name: str,
        text: str,
        box: QRectF,
    ) -> None:
        super().__init__(parent, name)
        if parent:
            self.context = cast(HasContext, parent.topLevelItem()).context
        self.hovered = False
        self.face_box = QRectF()  # where it is drawn, in its own coordinates
        self._backing_widget, self._parent = backing_widget, parent
        backing_widget.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        backing_widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        backing_widget.setMinimumSize(1, 1)
        # The widget's own request comes too late for the frame, which would be painted twice.
        backing_widget.setUpdatesEnabled(False)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.text = ""
        self.set_text(text)
        self.set_box(box)
        self.context.queue.add(backing_widget, self._embed_later(), urgent=True)
        self.context.motion.woke.emit()

    def _embed_later(self) -> Job:
        if isValid(self):
            self.embed()
        else:
            self._backing_widget.deleteLater()
        yield 0

    def embed(self) -> None:
        if self.widget() is None:
            shown = self.isVisibleTo(self._parent) if self._parent else self.isVisible()
            place, enabled = self.pos(), self.isEnabled()
            self.setWidget(self._backing_widget)  # The proxy takes on the widget's place and state.
            self.setPos(place)
            self.setVisible(shown)
            self.setEnabled(enabled)

    @property
    def box(self) -> QRectF:
        return self.mapRectToParent(self.face_box)

    def set_box(self, box: QRectF) -> None:
        self.face_box = QRectF(QPointF(BLEED, BLEED), box.size())
        size = box.size().grownBy(QMarginsF(BLEED, BLEED, BLEED, BLEED)).toSize()
        self._backing_widget.resize(size)
        self.resize(QSizeF(size))
        self.setPos(box.topLeft() - self.face_box.topLeft())
        self.update()

    def set_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self._backing_widget.setAccessibleName(text)
            self.update()

    def shape(self) -> QPainterPath:
        box = self.face_box
        return rounded(box, self.corner or min(box.height(), box.width()) / 2)

    def hoverEnterEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        self.hovered = True
        self.update()

    def hoverLeaveEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        self.hovered = False
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.paint_face(painter)

    def paint_face(self, painter: QPainter) -> None:
        self.draw(painter, self.face_box)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError
