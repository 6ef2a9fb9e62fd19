"""All that one contestant sees with the window to itself, in a round or a replay."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.client.commentary import Remark
from eatgrow.client.source import LiveSource
from eatgrow.profile.data import Profile
from eatgrow.rules.events import Eliminated, Event
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.instruments import Instruments
from eatgrow.ui.hud.kill_feed import KillFeed
from eatgrow.ui.hud.places import EDGE, GAP, hint_width
from eatgrow.ui.hud.player_view import PlayerView
from eatgrow.ui.render.scaled_view import HEIGHT


class SoloView(PlayerView):
    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, profile: Profile) -> None:
        super().__init__(parent, viewpoint, profile)
        self.setZValue(-1)
        self.instruments = instruments = Instruments(self, [self])
        self.minimap, self.standings = instruments.minimap, instruments.standings
        self.feed = KillFeed(self, self.field_view, self.reduced_motion)
        self.feed.setVisible(viewpoint.source.spec.contest.has_places)
        self.boss_bar = instruments.boss_bar
        self.room.keep_clear(self.feed)
        instruments.fade_when_over_bodies(self.feed)

    def lay_out(self, width: float) -> None:
        self.resize(width, HEIGHT)
        self.caption.set_widest(hint_width(width))
        self.instruments.lay_out(width)
        self.feed.setX(width - EDGE)
        self._place_feed()

    def cut_to(self, viewer: int) -> None:
        super().cut_to(viewer)
        self.instruments.refresh()
        self._place_feed()

    def neighbour_of(self, contestant: int, step: int) -> int:
        """Goes among the people of a party's replay, or else along the ranking."""
        order, is_live = list(self.frame.players), isinstance(self.viewpoint.source, LiveSource)
        if is_live or len(order) == 1 or contestant not in order:
            order = [
                each.id for each in self.frame.ranking() if each.alive or each.id == contestant
            ]
        if contestant not in order:
            return order[0] if order else contestant
        return order[(order.index(contestant) + step) % len(order)]

    def update_items(self, seconds: float, pointer: QPointF | None = None) -> None:
        self.feed.tick(seconds)
        if self.instruments.tick(seconds):
            self._place_feed()
        super().update_items(seconds, pointer)

    def react(self, event: Event | Remark) -> None:
        super().react(event)
        if isinstance(event, Eliminated):
            self.feed.report(event)

    def _place_feed(self) -> None:
        """The standings grow and shrink as people come and go."""
        self.feed.setY(EDGE + self.standings.backing.box.height() + GAP)
