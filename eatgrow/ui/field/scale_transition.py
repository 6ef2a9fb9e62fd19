"""Crossing into the next scale: the old world shrinks to a bead in the new, and is swallowed."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.rules.evolve.scales import CROSSING, SHRINK
from eatgrow.rules.geometry import clamp
from eatgrow.ui.field.camera import Camera
from eatgrow.ui.field.scenery.landscape import FOOD, Landscape
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem, square

PULL_BACK = QEasingCurve(QEasingCurve.Type.InOutSine)
SWALLOW = QEasingCurve(QEasingCurve.Type.InCubic)
SWALLOWED_BY = 1.3  # times the length of the pull back


class ScaleTransition(PaintedItem):
    def __init__(
        self,
        parent: QGraphicsItem,
        old: Landscape,
        pivot: QPointF,
        old_view: QRectF,
        height: float,
        began: int,
    ) -> None:
        """It takes ownership of the `old` landscape, which was last seen through `old_view`.

        `height` is that of the view on screen.
        """
        super().__init__(parent, EVERYWHERE, cached=False)
        self.setZValue(FOOD + 0.5)
        self._old = old
        self._pivot = self._centre = pivot
        self._began = began
        diagonal = math.hypot(old_view.width(), old_view.height())
        aside = old_view.center() - pivot
        reach = 0.56 * diagonal + math.hypot(aside.x(), aside.y())
        self._first_radius = self._radius = reach / SHRINK
        self._first_zoom = height / old_view.height() * SHRINK
        self._old_middle = pivot + aside / SHRINK
        self._first_aside: QPointF | None = None  # from the player, in interface units
        old.hide()

    def is_over(self, age: int) -> bool:
        return not 0 <= age - self._began <= SWALLOWED_BY * CROSSING

    def camera_at(self, age: float, usual: Camera, player: QPointF) -> Camera:
        """Returns a camera that starts from the old scale's last picture, and ends as `usual`."""
        share = PULL_BACK.valueForProgress(clamp((age - self._began) / CROSSING, 0, 1))
        zoom = usual.zoom * math.pow(self._first_zoom / usual.zoom, 1 - share)
        if self._first_aside is None:  # Of two players, only one is at the pivot.
            self._first_aside = (self._old_middle - player) * self._first_zoom
        aside = (QPointF(usual.x, usual.y) - player) * usual.zoom
        middle = player + (self._first_aside * (1 - share) + aside * share) / zoom
        return Camera(middle.x(), middle.y(), zoom)

    def show_at(self, age: float, view: QRectF, player: QPointF) -> None:
        gone = SWALLOW.valueForProgress(clamp((age - self._began) / CROSSING / SWALLOWED_BY, 0, 1))
        self._radius = self._first_radius * (1 - gone)
        self._centre = self._pivot + (player - self._pivot) * math.sqrt(gone)
        shown = view & square(self._centre, self._radius)
        corner = self._pivot + (shown.topLeft() - self._pivot) * SHRINK
        old_view = QRectF(corner, shown.size() * SHRINK)
        self._old.show_view(old_view, old_view)

    def draw(self, painter: QPainter) -> None:
        bead, radius = QPainterPath(), self._radius
        bead.addEllipse(self._centre, radius, radius)
        for layer in self._old.layers:
            painter.save()
            painter.setClipPath(bead, Qt.ClipOperation.IntersectClip)
            painter.translate(self._pivot)
            painter.scale(1 / SHRINK, 1 / SHRINK)
            painter.translate(-self._pivot)
            layer.draw(painter)
            painter.restore()
        painter.strokePath(bead, QPen(QColor(theme.WHITE), 4 + 0.02 * radius))
        shine = QPen(QColor(theme.GLOSS), 0.06 * radius, c=Qt.PenCapStyle.RoundCap)
        painter.setPen(shine)
        painter.drawArc(square(self._centre, 0.88 * radius), 105 * 16, 50 * 16)

    def discard(self) -> None:
        self._old.discard()
        delete(self)
