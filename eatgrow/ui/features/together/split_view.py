"""The window in parts. Each person has a pane, and those who are near each other share another."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from eatgrow.client.commentary import FinaleBegan, Remark
from eatgrow.profile.data import Profile
from eatgrow.rules.events import Ended, Event
from eatgrow.rules.geometry import Point, clamp
from eatgrow.ui.features.together.director import PaneDirector
from eatgrow.ui.features.together.layout import place_all, place_clock, places_for
from eatgrow.ui.features.together.news import News
from eatgrow.ui.features.together.pane import Pane
from eatgrow.ui.features.together.parts import home_of, wing_width
from eatgrow.ui.features.together.plate import NamePlate
from eatgrow.ui.features.together.rims import Rims
from eatgrow.ui.features.together.wings import Wings
from eatgrow.ui.field.framing import mix, smooth
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.announcements import finale_call
from eatgrow.ui.hud.closing import closing_of
from eatgrow.ui.hud.instruments import Instruments
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, square
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.text.formats import ordinal

FAINTEST_PLATE = 0.55  # A bot or a mine shows through it. For a person, it goes away.
WING_SECONDS = 0.45


@dataclass
class PaneAim:
    """A pointer aims by the picture in which the person's cell is shown."""

    own: Pane
    showing: Callable[[], Pane]

    def aim_at(self, pointer: QPointF) -> Point:
        return self.showing().field_view.aim_at(pointer, self.own.seat)

    def aim_along(self, way: Point) -> Point:
        return self.own.field_view.aim_along(way)


class NamePlates(Group):
    """Holds the plates and their captions, which hide together behind the cards of a choice."""


class SplitView(Group):
    def __init__(
        self,
        parent: QGraphicsItem,
        viewpoints: list[Viewpoint],
        profile: Profile,
        shares_views: bool,
    ) -> None:
        """A shared view shows more than its people's own, so it needs frames of the whole field."""
        super().__init__(parent)
        self.setZValue(-1)
        first, self._still = viewpoints[0], profile.reduced_motion
        self._source, self._stepper = first.source, first.stepper
        self._placed: float | None = None  # the share of a slide for which all is placed
        self.panes = [Pane(self, each, profile) for each in viewpoints]
        self._wings_in = 0.0  # from 0 to 1
        self._is_over = self._shows_results = False
        self._winner: int | None = None
        # No more than two shared panes are ever shown at once.
        sharers = viewpoints[1:3] if shares_views else []
        spares = [Pane(self, replace(first, treats=[]), profile) for _ in sharers]
        self.director = PaneDirector(self.panes, spares, self._still)
        self._backdrop = QGraphicsRectItem(self)  # of the map's quarter, for three people
        self._backdrop.setBrush(QColor(theme.SHADOW))
        self._backdrop.setPen(Qt.PenStyle.NoPen)
        self._backdrop.setVisible(len(self.panes) == 3)
        self._rims = Rims(self, [pane.color for pane in self.panes])
        people = [pane.person for pane in self.panes]
        self.wings = Wings(self, people, self.panes[0].field_view.palette)
        self.instruments = Instruments(self, [pane.player_view for pane in (*self.panes, *spares)])
        self._name_plates = NamePlates(self)
        self.plates = [
            NamePlate(self._name_plates, number, pane.person.name, pane.color)
            for number, pane in enumerate(self.panes, 1)
        ]
        for plate in self.plates:
            self.instruments.fade_when_over_bodies(plate, FAINTEST_PLATE)
            for pane in (*self.panes, *spares):
                pane.player_view.room.keep_clear(plate, plate.caption)
        self.news = News(self, self._still)
        for pane in (*self.panes, *spares):
            pane.player_view.room.keep_clear(self.news.ribbon)

    def aim_of(self, pane: Pane) -> PaneAim:
        return PaneAim(pane, lambda: self.director.pane_showing(self.panes.index(pane)))

    def lay_out(self, width: float) -> None:
        self.director.lay_out(width)
        self.wings.lay_out(width, wing_width(width))
        self._rims.lay_out(width)
        self._backdrop.setRect(home_of(3, 4, width))
        self.news.ribbon.setPos(width / 2, HEIGHT / 2)
        place_clock(self.instruments, width)
        self._reseat()

    def show_instruments(self, shown: bool) -> None:
        self.instruments.setVisible(shown)
        self._name_plates.setVisible(shown)

    def prepare_step(self) -> None:
        """Puts the parts where the last step left them, so that the frame rate changes no aim."""
        self.director.arrange(1)

    def take_step(self, events: list[Event]) -> list[Event | Remark]:
        """Returns the events, with every person's remarks on them."""
        frame, remarks = self._source.frame, []
        if Ended in map(type, events):
            self._close(events)
        is_split = len(self.director.shown) > 1
        for pane in self.director.shown.values():
            pane.player_view.announcements.calls_the_finale = not is_split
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
        if not self._is_over and self.director.follow():
            self._reseat()
        said: list[Event | Remark] = []
        for own in remarks:
            said += [remark for remark in own if remark not in said]
        if is_split and FinaleBegan() in said:
            self.news.say(finale_call(frame))
        return [*events, *said]

    def update_items(self, seconds: float) -> None:
        if self._winner is not None:
            self.director.close_in_on(self._winner, seconds)
        joining = self.director.joining
        wanted = joining.is_finale and not (joining.is_sliding or self._shows_results)
        way = 1 if self._still else seconds / WING_SECONDS
        self._move_wings(self._wings_in + (way if wanted else -way))
        self._place(self.director.arrange(self._stepper.fraction))
        self.news.tick(seconds)
        for plate in self.plates:
            plate.give_way(seconds, self._still)
        for pane in self.director.shown.values():
            pane.update_items(seconds)
        if self.instruments.tick(seconds):
            self._show_figures()
        if self.wings.isVisible():
            for card in self.wings.cards:
                card.tick(seconds, self._still)

    def settle(self) -> None:
        """Leaves nothing stale or half shown behind a popup."""
        self._shows_results = self._is_over
        if self._wings_in:
            self._move_wings(0)
            self._place(1)
            self.director.pane_showing(0).update_items(0)
        self.news.say(None)
        self.instruments.settle()
        self._show_figures()
        for pane in self.director.shown.values():
            pane.player_view.hush()
        for plate in self.plates:
            plate.caption.set_text("")

    def _close(self, events: list[Event]) -> None:
        frame, spec, director = self._source.frame, self._source.spec, self.director
        self._is_over = True
        director.joining.close(frame, director.width)
        self.lay_out(director.width)
        if spec.contest.has_places and (closing := closing_of(events, frame, spec, ())):
            self._winner = next((w for w in closing.winners if frame.contestants[w].cells), None)

    def _reseat(self) -> None:
        """Gets ready for a slide that begins, or for the seating in which one has ended."""
        joining, width = self.director.joining, self.director.width
        self._start = places_for(joining.apart, self.instruments, width, wings=False)
        self._end = places_for(joining.together, self.instruments, width, wings=False)
        self._winged = places_for(joining.together, self.instruments, width, wings=True)
        if self._is_over and len(joining.together.companies) == 1:
            put_away = self._end.minimap._replace(scale=0)
            self._start = self._end = self._end._replace(minimap=put_away)
        self._placed = None
        self._move_wings(self._wings_in)
        self._place(self.director.arrange(1))
        for pane in self.director.shown.values():
            pane.catch_up()
        self._show_figures()

    def _move_wings(self, share: float) -> None:
        was, self._wings_in = self._wings_in, clamp(share, 0, wing_width(self.director.width) > 0)
        if was != self._wings_in or (was and self._placed is None):
            self._placed = None
            self.wings.slide_in(smooth(self._wings_in))
            self.director.make_room_for_wings(smooth(self._wings_in))
            if not was:
                self._show_figures()

    def _place(self, share: float) -> None:
        if share == self._placed:
            return
        self._placed, joining = share, self.director.joining
        if self._wings_in:
            place_all(self.instruments, self.plates, self._end, self._winged, self._wings_in)
        else:
            place_all(self.instruments, self.plates, self._start, self._end, share)
        self._rims.show_slide(joining.apart, joining.together, share)
        was, will = (len(each.companies) > 1 for each in (joining.apart, joining.together))
        self._backdrop.setOpacity(mix(was, will, share))
        self.instruments.refresh()

    def _cells_of_people(self) -> list[QRectF]:
        """Returns where each person's largest cell is in the window."""
        contestants, cells = self._source.frame.contestants, []
        for person, pane in enumerate(self.panes):
            if (player := contestants[pane.seat]).cells:
                view, cell = self.director.pane_showing(person).field_view, player.largest
                cells.append(view.mapRectToScene(square(QPointF(cell.x, cell.y), cell.radius)))
        return cells

    def _show_figures(self) -> None:
        frame = self._source.frame
        ranks, has_places = frame.shared_places(), self._source.spec.contest.has_places
        has_wings, cells = self.wings.isVisible(), self._cells_of_people()
        for card in self.wings.cards if has_wings else ():
            card.show_standing(frame)
        for pane, plate in zip(self.panes, self.plates, strict=True):
            player = frame.contestants[pane.seat]
            eaten = "egg" if frame.journey and frame.spook_of(pane.seat) else "out"
            figures = f"size {int(player.size)}" if player.cells else eaten
            if player.cells and frame.age and has_places and not has_wings:
                figures = f"{ordinal(ranks[pane.seat])}, {figures}"
            plate.figures.set_text(figures)
            plate.is_in_the_way = not has_wings and any(map(plate.would_cover, cells))
