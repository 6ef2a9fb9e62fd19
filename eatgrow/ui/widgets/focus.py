"""The ring that Tab and the arrows move from button to button."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import isValid

from eatgrow.ui.render import theme
from eatgrow.ui.render.items import PaintedItem, descendants
from eatgrow.ui.widgets.controls import Control
from eatgrow.ui.widgets.shortcuts import Shortcuts, Standard

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
TABS = {Qt.Key.Key_Tab: 1, Qt.Key.Key_Backtab: -1}
ARROWS = {
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
}
RING_KEYS = (*ARROWS, *TABS, *ENTER, Qt.Key.Key_Space)
MENU_KEYS = Shortcuts({key: key for key in RING_KEYS} | {Standard.Cancel: Qt.Key.Key_Escape})
RING_WIDTH = 10
SIDEWAYS_COST = 4  # how much an arrow prefers what is in line to what is near


class FocusRing(PaintedItem):
    """It shows once a key has asked for it, until the mouse is used or a round runs."""

    def __init__(self) -> None:
        super().__init__(None, QRectF(), cached=False)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.current: Control | None = None
        self._scope: list[QGraphicsItem] = []
        self._default: Control | None = None
        self._outline = QPainterPath()
        self.hide()

    def confine(
        self, scope: list[QGraphicsItem], default: Control | None, ready: bool = True
    ) -> None:
        """Keep to the controls in these items. Call it each frame, as they come and go.

        Until they are `ready` it picks none, as the default may be yet to come.
        """
        if scope != self._scope:
            self.current = None
        self._scope, self._default = scope, default
        if ready and self.isVisible():
            self._follow()

    def press_key(self, key: int) -> bool:
        """Return whether the ring has used the key."""
        if not self._scope or key not in RING_KEYS:
            return False
        if not self.isVisible():
            typing_in = self.scene().focusItem()
            self.current = next((each for each in self.controls() if each is typing_in), None)
            self.show()
        elif self.current and self.current.isEnabled() and not self.current.outgoing:
            self._apply_key(self.current, Qt.Key(key))
        self._follow()
        return True

    def draw(self, painter: QPainter) -> None:
        painter.strokePath(self._outline, QPen(QColor(theme.FOCUS_EDGE), RING_WIDTH))
        painter.strokePath(self._outline, QPen(QColor(theme.FOCUS), RING_WIDTH / 2.5))

    def shape(self) -> QPainterPath:
        return QPainterPath()  # A shape would take the hover from the button under the ring.

    def controls(self) -> list[Control]:
        roots = [root for root in self._scope if isValid(root)]
        items = [item for root in roots for item in (root, *descendants(root))]
        return [item for item in items if isinstance(item, Control)]

    def _apply_key(self, control: Control, key: Qt.Key) -> None:
        if key in TABS:
            controls = self.controls()
            self.current = controls[(controls.index(control) + TABS[key]) % len(controls)]
        elif key not in ARROWS:
            control.press()
        elif control.nudge(ARROWS[key][0]):
            self.current = control.focus_after_nudge()
        else:
            self.current = self._neighbour(control, QPointF(*ARROWS[key]))

    def _neighbour(self, start: Control, direction: QPointF) -> Control:
        best, least, here = start, float("inf"), start.scene_box()
        for control in self.controls():
            there = control.scene_box()
            step = there.center() - here.center()
            ahead = QPointF.dotProduct(step, direction)
            aside, both = abs(step.y() if direction.x() else step.x()), here.size() + there.size()
            in_line = (both.height() if direction.x() else both.width()) / 2
            cost = ahead + SIDEWAYS_COST * max(0, aside - in_line + 10) + aside / 10
            if ahead > 20 and cost < least:
                best, least = control, cost
        return best

    def _follow(self) -> None:
        current = self.current
        if not (current and isValid(current) and current.isVisible()) or current.outgoing:
            controls = self.controls()
            first = next(iter(controls), None)
            self.current = self._default if self._default in controls else first
        if self.current is None:
            self.hide()
            return
        self.current.take_focus()
        outline = self.current.mapToScene(self.current.shape())
        if outline != self._outline:
            self._outline, edge = outline, RING_WIDTH / 2 + 1
            self.set_box(outline.boundingRect().adjusted(-edge, -edge, edge, edge))
            self.update()
