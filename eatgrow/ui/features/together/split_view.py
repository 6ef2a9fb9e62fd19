"""The window in two or four parts, each of which shows as much of the world as any other.

While everybody is near, the first part slides over the others and becomes the view of them all.
"""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from eatgrow.client.commentary import Remark
from eatgrow.profile.data import Profile
from eatgrow.rules.events import Event
from eatgrow.rules.geometry import Point
from eatgrow.ui.features.together.layout import SMALL, parts_of, place_instruments
from eatgrow.ui.features.together.pane import INSET, NamePlate, Pane
from eatgrow.ui.field.framing import Size, mix
from eatgrow.ui.field.joining import Joining
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.instruments import Instruments
from eatgrow.ui.hud.places import BOSS_BAR, GAP
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.scaled_view import HEIGHT

PANE_SCALES = {1: 1, 2: 0.8, 3: 0.64, 4: 0.64}  # by the number of people
FAINTEST_PLATE = 0.55  # A cell in a corner of the field shows through it.


@dataclass
class PaneAim:
    """A pointer aims at what is under it in the person's own part, or in the joined view."""

    own: Pane
    first: Pane
    is_joining: Callable[[], bool]

    def aim_at(self, pointer: QPointF) -> Point:
        over_first = self.first.sceneBoundingRect().contains(pointer) or not self.own.isVisible()
        pane = self.first if over_first and self.is_joining() else self.own
        return pane.field_view.aim_at(pointer, self.own.seat)

    def aim_along(self, way: Point) -> Point:
        return self.own.field_view.aim_along(way)


class SplitView(Group):
    def __init__(
        self, parent: QGraphicsItem, viewpoints: list[Viewpoint], profile: Profile
    ) -> None:
        super().__init__(parent)
        self.setZValue(-1)
        self._source, self._stepper = viewpoints[0].source, viewpoints[0].stepper
        self._scale = PANE_SCALES[len(viewpoints)]
        self._width = 0.0
        self._arranged: float | None = None  # the share of joining for which all is laid out
        self.panes = [Pane(self, each, profile) for each in viewpoints]
        self.joining = Joining([pane.seat for pane in self.panes], self._scale)
        self._spare = QGraphicsRectItem(self)  # fills the fourth part when three people play
        self._spare.setBrush(QColor(theme.SHADOW))
        self._spare.setPen(Qt.PenStyle.NoPen)
        self.instruments = Instruments(self, [pane.player_view for pane in self.panes])
        self.plates = [
            NamePlate(self, number, pane.person.name, pane.color)
            for number, pane in enumerate(self.panes, 1)
        ]
        for pane, plate in zip(self.panes, self.plates, strict=True):
            self.instruments.fade_when_over_bodies(plate, FAINTEST_PLATE)
            for under in {pane, self.panes[0]}:  # The first part slides under every plate.
                under.player_view.room.keep_clear(plate, plate.caption)

    def aim_of(self, pane: Pane) -> PaneAim:
        return PaneAim(pane, self.panes[0], lambda: self.joining.share > 0)

    def lay_out(self, width: float) -> None:
        self._width, self._arranged = width, None
        panel = BOSS_BAR if self._source.frame.bosses() else self.instruments.standings.backing.box
        for plate in self.plates:
            plate.lay_out(width, (width - SMALL * panel.width()) / 2 - INSET - GAP)
        self._arrange(self.joining.share)
        self.instruments.refresh()

    def prepare_step(self) -> None:
        """Puts the parts where the last step left them, so that the frame rate changes no aim."""
        self._arrange(self.joining.share)

    def take_step(self, events: list[Event]) -> list[Event | Remark]:
        """Returns the events, with every part's remarks on them."""
        first, frame = self.panes[0].player_view, self._source.frame
        remarks: list[Event | Remark] = []
        for pane in self.panes:
            if pane.isVisible():
                remarks += pane.player_view.take_step(events)[len(events) :]
                continue
            pane.field_view.follow(1)
            for remark in pane.player_view.commentator.remarks(frame, events):
                if remark not in remarks:
                    remarks.append(remark)
                    first.field_view.react(remark)
                    first.react(remark)
        self.joining.follow(frame, Size(self._width, HEIGHT))
        if share := self.joining.share:
            rig, shared = first.field_view.camera, self.joining.camera
            shared = shared._replace(zoom=shared.zoom / mix(self._scale, 1, share))
            rig.now = rig.now.mixed_with(shared, share)
        return [*events, *remarks]

    def update_items(self, seconds: float) -> None:
        self._arrange(self._stepper.between(self.joining.before, self.joining.share))
        for pane in self.panes:
            pane.update_items(seconds)
        if self.instruments.tick(seconds):
            self._show_figures()

    def settle(self) -> None:
        """Leaves nothing stale or half shown behind a popup."""
        self.instruments.settle()
        self._show_figures()
        for pane, plate in zip(self.panes, self.plates, strict=True):
            pane.player_view.hush()
            plate.caption.set_text("")

    def _show_figures(self) -> None:
        frame = self._source.frame
        ranks = {each.id: rank for rank, each in enumerate(frame.ranking(), 1)}
        for pane, plate in zip(self.panes, self.plates, strict=True):
            rank = "" if self._source.spec.level else f"#{ranks.get(pane.seat)}, "
            player = frame.contestants[pane.seat]
            plate.figures.set_text(f"{rank}size {int(player.size)}" if player.cells else "out")

    def _arrange(self, joined: float) -> None:
        if joined == self._arranged:
            return
        self._arranged, (first, *others) = joined, self.panes
        parts = parts_of(len(self.panes), self._width, joined)
        first.lay_out(parts[0], mix(self._scale, 1, joined))
        first.rim.setOpacity(1 - joined)
        guests = tuple(pane.seat for pane in others) if joined else ()
        first.field_view.viewpoint.guests, first.field_view.welcome = guests, joined
        for pane, part in zip(others, parts[1:], strict=False):
            pane.lay_out(part, self._scale)
            pane.fade_overlays(max(0, 1 - 4 * joined))  # A narrow part has no room for them.
        if len(self.panes) == 3:
            self._spare.setRect(parts[3])
        place_instruments(self.instruments, len(self.panes), self._width, joined)
