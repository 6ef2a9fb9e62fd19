"""A part of a split screen, which shows the field to one person or to several."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from eatgrow.profile.data import Profile
from eatgrow.ui.features.together.shot import Shot
from eatgrow.ui.field import colors
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.player_view import PlayerView
from eatgrow.ui.render.motion import approach

LONG_ENOUGH = 5  # seconds in which every effect and easing of a hidden part comes to its end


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
        self.is_sliding = False  # Its pins, arrows and calls stay away meanwhile.
        self._is_stale = False

    def open_for(self, people: Sequence["Pane"], scale: float) -> None:
        """Makes this the view of those whose own parts are given."""
        first, *guests = (pane.seat for pane in people)
        self.field_view.viewpoint.guests = tuple(guests)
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
