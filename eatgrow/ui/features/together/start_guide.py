"""The card that shows a person their keys, beside their cell, during the countdown."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPen
from shiboken6 import delete

from eatgrow.rules.geometry import clamp
from eatgrow.ui.features.together.device_guide import BOX, DeviceGuide
from eatgrow.ui.features.together.pane import Pane
from eatgrow.ui.features.together.plate import INSET
from eatgrow.ui.hud.pop import pop_scale
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import PaintedObject, centred, rounded
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.rounds.countdown import COUNTDOWN_SECONDS
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.rows import ROW_CORNER

EDGE = 5
CARD = centred(0, 0, BOX.width() + 2 * EDGE, BOX.height() + 2 * EDGE)
NAME_ROOM, PIN_ROOM = 34, 64  # between the cell and a card below it, or above it
NUMBER_ROOM = 104


class StartGuide(PaintedObject):
    def __init__(self, pane: Pane, stage: Stage, device: str) -> None:
        super().__init__(pane, CARD)
        self._pane, self._stage, self._device = pane, stage, device
        self._keys: DeviceGuide | None = None
        self.hide()

    def show_time(self, left: float, reduced_motion: bool) -> None:
        """`left` is the time until the start. Without any, the card is put away."""
        self.setVisible(left > 0)
        if left and not self._keys:
            self._keys = DeviceGuide(self, self._stage, self._device)
            self._keys.setPos(-BOX.center())
        elif self._keys and not left:  # The keys or the pad may have changed when it next shows.
            delete(self._keys)
            self._keys = None
        if left:
            self.setPos(self._place())
            self.setScale(1 if reduced_motion else pop_scale(COUNTDOWN_SECONDS - left, left))

    def draw(self, painter: QPainter) -> None:
        card = rounded(CARD.adjusted(2, 2, -2, -2), ROW_CORNER + 2)
        painter.fillPath(card, QColor(theme.WHITE))
        painter.strokePath(card, QPen(self._pane.color, 4))

    def _place(self) -> QPointF:
        """It lies towards the middle of the window, away from the name plate."""
        pane, viewpoint = self._pane, self._pane.field_view.viewpoint
        cell = pane.field_view.viewer_in_scene()
        reach = viewpoint.contestant.size * viewpoint.screen_scale.units + CARD.height() / 2
        drop = -reach - PIN_ROOM if cell.y() > 0.6 * HEIGHT else reach + NAME_ROOM
        middle, apart = self._stage.window.units_wide / 2, NUMBER_ROOM + CARD.right()
        if pane.rect().width() <= middle:  # The number lies between the parts.
            cell.setX(max(cell.x(), middle + apart) if pane.x() else min(cell.x(), middle - apart))
        wish = pane.mapFromScene(cell + QPointF(0, drop))
        x, y = CARD.right() + INSET, CARD.bottom() + INSET
        width, height = pane.rect().width(), pane.rect().height()
        return QPointF(clamp(wish.x(), x, width - x), clamp(wish.y(), y, height - y))
