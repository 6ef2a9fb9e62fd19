"""A part of a split screen, which shows the field to one person or to several."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from eatgrow.profile.data import Profile
from eatgrow.ui.features.together.iris import Shot
from eatgrow.ui.field import colors
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.player_view import PlayerView
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem
from eatgrow.ui.render.motion import approach

RIM = 4
LONG_ENOUGH = 5  # seconds in which every effect and easing of a hidden part comes to its end


class Rim(PaintedItem):
    """It has the colours of all whose part it is."""

    def __init__(self, parent: QGraphicsItem, color: QColor) -> None:
        super().__init__(parent, QRectF(), cached=False)
        self.colors = [color]
        self._brush, self._sides = QBrush(color), list[QRectF]()

    def surround(self, box: QRectF) -> None:
        self.set_box(box)
        x, y, width, height = box.x(), box.y(), box.width(), box.height()
        self._sides = [QRectF(x, top, width, RIM) for top in (y, y + height - RIM)]
        self._sides += [QRectF(left, y, RIM, height) for left in (x, x + width - RIM)]
        if (bands := len(self.colors)) > 1:
            gradient = QLinearGradient(box.topLeft(), box.bottomRight())
            for band, color in enumerate(self.colors):
                gradient.setColorAt((band + 0.02) / bands, color)
                gradient.setColorAt((band + 0.98) / bands, color)
            self._brush = QBrush(gradient)

    def draw(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for side in self._sides:
            painter.fillRect(side, self._brush)


class Pane(QGraphicsRectItem):
    """Qt clips to a rectangle faster than to any other shape."""

    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, profile: Profile) -> None:
        super().__init__(parent)
        self.setPen(Qt.PenStyle.NoPen)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape)
        self.seat, self.person = viewpoint.viewer, viewpoint.frame.cast[viewpoint.viewer]
        self.player_view = PlayerView(self, viewpoint, profile)
        self.field_view = self.player_view.field_view
        self.color = self.field_view.palette.fill(colors.HUES[self.person.hue])
        self._shade = QGraphicsRectItem(EVERYWHERE, self)
        self._shade.setBrush(QColor(Qt.GlobalColor.black))
        self._shade.hide()
        self.rim = Rim(self, self.color)
        self.is_sliding = False  # Its pins, arrows and calls stay away meanwhile.
        self._is_stale = False

    def open_for(self, people: Sequence["Pane"], scale: float) -> None:
        """Makes this the view of those whose own parts are given."""
        first, *guests = (pane.seat for pane in people)
        self.field_view.viewpoint.guests = tuple(guests)
        self.rim.colors = [pane.color for pane in people]
        self.player_view.setScale(scale)
        self.field_view.pane_scale = scale
        self.setZValue(-len(people))
        if not self.isVisible():
            self.player_view.cut_to(first)
            self._show_overlays(0)
            self._is_stale = True
            self.show()

    def lay_out(self, part: QRectF) -> None:
        box, scale = QRectF(QPointF(), part.size()), self.field_view.pane_scale
        self.setPos(part.topLeft())
        self.setRect(box)
        self.player_view.resize(box.width() / scale, box.height() / scale)

    def surround(self, part: QRectF, opacity: float) -> None:
        self.rim.surround(part.translated(-self.pos()))
        self.rim.setOpacity(opacity)

    def dim(self, darkness: float) -> None:
        self._shade.setVisible(darkness > 0)
        self._shade.setOpacity(darkness)

    def direct(self, shot: Shot) -> None:
        """Shows this instead of what the part's own camera would."""
        camera = shot.camera
        self.field_view.directed = camera._replace(zoom=camera.zoom / self.field_view.pane_scale)

    def catch_up(self) -> None:
        """Ends whatever a pane that has just been opened was showing when it was hidden."""
        if self._is_stale:
            self._is_stale = False
            self.field_view.update_items(LONG_ENOUGH)

    def update_items(self, seconds: float) -> None:
        opacity, goal = self.player_view.pins.opacity(), 0 if self.is_sliding else 1
        if opacity != goal:
            self._show_overlays(goal and approach(opacity, goal, 2 * seconds))
        if self.player_view.closed:
            self.player_view.pins.hide()
        self.player_view.update_items(seconds)

    def _show_overlays(self, opacity: float) -> None:
        view = self.player_view
        for overlay in (view.pins, view.warnings, view.announcements):
            overlay.setOpacity(opacity)
