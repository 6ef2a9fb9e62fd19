"""The clock, the standings and the minimap. The view that owns them lays them out."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.contests import Standings
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.hud.fader import HudFader
from eatgrow.ui.hud.goal_panel import GoalPanel
from eatgrow.ui.hud.journey_panel import JourneyPanel
from eatgrow.ui.hud.minimap import Minimap
from eatgrow.ui.hud.player_view import PlayerView
from eatgrow.ui.hud.ranking import Ranking, TeamRanking
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import mode_text
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.labels import Label, Picture

CLOCK = TextStyle(38, outline_width=2, drop=3)
LATE_CLOCK = replace(CLOCK, color=theme.HIGHLIGHT)
INSTRUMENT_SECONDS = 0.1  # between redraws of the panel and the map
SEE_THROUGH, STILL_LEGIBLE = 0.45, 0.7


class Instruments(Group):
    def __init__(self, parent: QGraphicsItem, player_views: Sequence[PlayerView]) -> None:
        super().__init__(parent)
        self._player_view = player_views[0]
        self._views = [player_view.field_view for player_view in player_views]
        self.minimap = Minimap(self, self._views)
        self.clock = Picture(self, "plate", centred(0, 0, 190, 68))
        self.clock.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.time_label = Label(self.clock, "", CLOCK, centred(0, -1, 140, 48))
        self.standings = self._make_standings(self._player_view.viewpoint.source.spec)
        self._fader = HudFader(
            lambda cover: any(view.has_body_under(cover) for view in self._views)
        )
        self.fade_when_over_bodies(self.minimap)
        self.fade_when_over_bodies(self.clock)
        self.fade_when_over_bodies(self.standings, STILL_LEGIBLE)
        self._since_read = INSTRUMENT_SECONDS

    def fade_when_over_bodies(self, cover: QGraphicsItem, faintest: float = SEE_THROUGH) -> None:
        """Makes an item fade whenever it lies over a cell or a mine."""
        self._fader.add(cover, faintest)

    def tick(self, seconds: float) -> bool:
        """Returns whether the standings and the minimap were refreshed."""
        self.time_label.set_text(time_left(self._player_view.frame))
        self.time_label.set_style(LATE_CLOCK if self._player_view.in_finale else CLOCK)
        self._since_read += seconds
        if due := self._since_read >= INSTRUMENT_SECONDS:
            self.refresh()
        self._fader.tick(seconds)
        return due

    def refresh(self) -> None:
        frame, self._since_read = self._player_view.frame, 0
        self.minimap.update()
        if self.standings.isVisible():
            self.standings.show_standings(frame, [view.viewpoint.viewer for view in self._views])

    def _make_standings(self, spec: RoundSpec) -> GoalPanel | JourneyPanel | Ranking | TeamRanking:
        standings = spec.contest.standings
        if standings is Standings.JOURNEY:
            return JourneyPanel(self)
        if standings is Standings.GOAL or self._player_view.frame.progress:
            return GoalPanel(self, mode_text.aim_of(spec.contest))
        if standings is Standings.TEAMS:
            return TeamRanking(self, self._views[0].palette)
        return Ranking(self, counts_survivors=standings is Standings.SURVIVORS)


def time_left(frame: Frame) -> str:
    """Returns the text of the clock, which counts up instead in a run of Evolve."""
    if frame.journey:
        return minutes_and_seconds(frame.age / ARENA.rate)
    return minutes_and_seconds(max(0, frame.field.seconds - frame.age / ARENA.rate) + 0.999)
