"""The window in parts. Each person has a pane, and those who are near each other share another."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from eatgrow.client.commentary import Remark
from eatgrow.profile.data import Profile
from eatgrow.rules.events import Ended, Event
from eatgrow.rules.geometry import Point
from eatgrow.ui.features.together.director import PaneDirector
from eatgrow.ui.features.together.layout import place_all, place_clock, places_for
from eatgrow.ui.features.together.pane import Pane
from eatgrow.ui.features.together.parts import wing_width
from eatgrow.ui.features.together.plate import NamePlate
from eatgrow.ui.features.together.wings import Wings
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.instruments import Instruments
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.text.formats import ordinal

FAINTEST_PLATE = 0.55  # A cell in a corner of the field shows through it.


@dataclass
class PaneAim:
    """A pointer aims by the picture in which the person's cell is shown."""

    own: Pane
    showing: Callable[[], Pane]

    def aim_at(self, pointer: QPointF) -> Point:
        return self.showing().field_view.aim_at(pointer, self.own.seat)

    def aim_along(self, way: Point) -> Point:
        return self.own.field_view.aim_along(way)


class SplitView(Group):
    def __init__(
        self, parent: QGraphicsItem, viewpoints: list[Viewpoint], profile: Profile
    ) -> None:
        super().__init__(parent)
        self.setZValue(-1)
        first, self._still = viewpoints[0], profile.reduced_motion
        self._source, self._stepper = first.source, first.stepper
        self._placed: float | None = None  # the share of a slide for which all is placed
        self.panes = [Pane(self, each, profile) for each in viewpoints]
        # Four people need the most, as two pairs slide into one view.
        spares = [Pane(self, replace(first, treats=[]), profile) for _ in viewpoints[1:]]
        self.director = PaneDirector(self.panes, spares, self._still)
        self._backdrop = QGraphicsRectItem(self)  # shows wherever no part lies
        self._backdrop.setBrush(QColor(theme.SHADOW))
        self._backdrop.setPen(Qt.PenStyle.NoPen)
        self._backdrop.setZValue(-6)
        people = [pane.person for pane in self.panes]
        self.wings = Wings(self, people, self.panes[0].field_view.palette)
        self.wings.setZValue(-5)
        self.instruments = Instruments(self, [pane.player_view for pane in (*self.panes, *spares)])
        self.plates = [
            NamePlate(self, number, pane.person.name, pane.color)
            for number, pane in enumerate(self.panes, 1)
        ]
        for plate in self.plates:
            self.instruments.fade_when_over_bodies(plate, FAINTEST_PLATE)
            for pane in (*self.panes, *spares):
                pane.player_view.room.keep_clear(plate, plate.caption)

    def aim_of(self, pane: Pane) -> PaneAim:
        return PaneAim(pane, lambda: self.director.pane_showing(self.panes.index(pane)))

    def lay_out(self, width: float) -> None:
        self.director.lay_out(width)
        self.wings.lay_out(width, wing_width(width))
        place_clock(self.instruments, width)
        self._reseat()

    def prepare_step(self) -> None:
        """Puts the parts where the last step left them, so that the frame rate changes no aim."""
        self.director.arrange(1)

    def take_step(self, events: list[Event]) -> list[Event | Remark]:
        """Returns the events, with every person's remarks on them."""
        frame, remarks = self._source.frame, []
        if Ended in map(type, events):
            self.director.joining.close(frame, self.director.width)
            self.lay_out(self.director.width)
        for pane in self.panes:
            if pane.isVisible():
                remarks.append(pane.player_view.take_step(events)[len(events) :])
            else:
                pane.field_view.follow(1)
                remarks.append([*pane.player_view.commentator.remarks(frame, events)])
        for company, pane in self.director.shown.items():
            if len(company) > 1:
                heard = pane.player_view.take_step(events)[len(events) :]
                for remark in (each for guest in company[1:] for each in remarks[guest]):
                    if remark not in heard:
                        heard.append(remark)
                        pane.field_view.react(remark)
                        pane.player_view.react(remark)
        if self.director.follow():
            self._reseat()
        said: list[Event | Remark] = []
        for own in remarks:
            said += [remark for remark in own if remark not in said]
        return [*events, *said]

    def update_items(self, seconds: float) -> None:
        self._place(self.director.arrange(self._stepper.fraction))
        for pane in self.director.shown.values():
            pane.update_items(seconds)
        if self.instruments.tick(seconds):
            self._show_figures()
        if self.wings.isVisible():
            for card in self.wings.cards:
                card.tick(seconds, self._still)

    def settle(self) -> None:
        """Leaves nothing stale or half shown behind a popup."""
        self.instruments.settle()
        self._show_figures()
        for pane in self.director.shown.values():
            pane.player_view.hush()
        for plate in self.plates:
            plate.caption.set_text("")

    def _reseat(self) -> None:
        """Gets ready for a slide that begins, or for the seating in which one has ended."""
        joining, width = self.director.joining, self.director.width
        self._start = places_for(joining.apart, self.instruments, width)
        self._end = places_for(joining.together, self.instruments, width)
        self._placed = None
        self._place(self.director.arrange(1))
        for pane in self.director.shown.values():
            pane.catch_up()
        spare = len(joining.apart.companies) == joining.apart.people == 3
        corner = QPointF(width / 2, HEIGHT / 2) * (not joining.is_sliding)
        self._backdrop.setRect(QRectF(corner, QPointF(width, HEIGHT)))
        self._backdrop.setVisible(spare or joining.is_sliding)
        self.wings.setVisible(joining.together.wings and wing_width(width) > 0)
        self._show_figures()

    def _place(self, share: float) -> None:
        if share != self._placed:
            self._placed = share
            place_all(self.instruments, self.plates, self._start, self._end, share)
            self.instruments.refresh()

    def _show_figures(self) -> None:
        frame = self._source.frame
        ranks = {each.id: rank for rank, each in enumerate(frame.ranking(), 1)}
        has_wings = self.wings.isVisible()
        for card in self.wings.cards if has_wings else ():
            card.show_standing(frame)
        for pane, plate in zip(self.panes, self.plates, strict=True):
            player = frame.contestants[pane.seat]
            figures = f"size {int(player.size)}" if player.cells else "out"
            if player.cells and not (has_wings or self._source.spec.level):
                figures = f"{ordinal(ranks[pane.seat])}, {figures}"
            plate.figures.set_text(figures)
