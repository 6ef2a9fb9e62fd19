"""The clock, the standings, the boss bar, the running powers and the minimap."""

from collections.abc import Sequence

from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.client.rota import Chore
from eatgrow.protocol.contests import Standings
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.modes.level_goals import Defeat
from eatgrow.ui.field.bodies.signs import sign_of
from eatgrow.ui.hud.boss_bar import BossBar
from eatgrow.ui.hud.clock import Clock
from eatgrow.ui.hud.fader import HudFader
from eatgrow.ui.hud.goal_panel import GoalPanel
from eatgrow.ui.hud.journey_panel import JourneyPanel
from eatgrow.ui.hud.minimap import Minimap
from eatgrow.ui.hud.places import BOSS_BAR, CLOCK_Y, EDGE, GAP
from eatgrow.ui.hud.player_view import PlayerView
from eatgrow.ui.hud.powers import Powers
from eatgrow.ui.hud.ranking import Ranking, TeamRanking
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.text import mode_text

INSTRUMENT_SECONDS = 0.1  # between redraws of the panel and the map
SEE_THROUGH, STILL_LEGIBLE = 0.45, 0.78


class Instruments(Group):
    def __init__(self, parent: QGraphicsItem, player_views: Sequence[PlayerView]) -> None:
        super().__init__(parent)
        self.show_ranking = True  # A split screen may show each person's rank on a plate instead.
        self._player_view = main = player_views[0]
        self._views = [player_view.field_view for player_view in player_views]
        spec = main.viewpoint.source.spec
        self._boss_is_goal = bool(spec.level and isinstance(spec.level.goal, Defeat))
        self.minimap = Minimap(self, self._views)
        self.clock = Clock(self, main.reduced_motion)
        main.viewpoint.queue.add(self.clock, self.clock.figures.prepare_digits())
        self.standings = self._make_standings(spec)
        self.boss_bar = BossBar(self, main.field_view.palette, main.reduced_motion)
        self.powers = Powers(self)
        self._fader = HudFader(
            lambda cover: any(v.isVisible() and v.has_body_under(cover) for v in self._views)
        )
        self.fade_when_over_bodies(self.minimap)
        self.fade_when_over_bodies(self.standings, STILL_LEGIBLE)
        self.fade_when_over_bodies(self.boss_bar, STILL_LEGIBLE)
        parts = (self.clock, self.minimap, self.standings.backing, self.boss_bar, self.powers)
        for player_view in player_views:
            player_view.room.keep_clear(*parts)
        rota = main.viewpoint.source.rota
        self._charting, self._reading = (Chore(rota, INSTRUMENT_SECONDS) for _ in range(2))
        self._ticking = Chore(rota, 0)
        self._settled = False

    def lay_out(self, width: float) -> None:
        """Puts each in its place for a view that fills the window."""
        self.clock.setPos(width / 2, CLOCK_Y)
        self.boss_bar.setPos(width - EDGE - BOSS_BAR.right(), EDGE)
        self.standings.setPos(width - EDGE, EDGE)
        self.minimap.setPos(width - EDGE, HEIGHT - EDGE)
        self._arrange()

    def fade_when_over_bodies(self, cover: QGraphicsItem, faintest: float = SEE_THROUGH) -> None:
        """Makes an item fade whenever it lies over a cell or a mine."""
        self._fader.add(cover, faintest)

    def tick(self, seconds: float) -> bool:
        """Returns whether the standings were refreshed."""
        main = self._player_view
        if self._settled:
            self._settled = False
            self.clock.show()
        frame, clock = main.frame, self.clock
        if clock.is_behind(frame) and (self._ticking.has_turn(seconds) or not seconds):
            clock.show_time(frame, main.in_finale)
        if clock.alarmed:
            clock.beat(frame)
        had_boss = self.boss_bar.fighting
        self.boss_bar.show_boss(frame, main.viewpoint.contestant, seconds)
        if self._charting.has_turn(seconds):
            self.minimap.refresh()
        if due := self._reading.has_turn(seconds) or had_boss != self.boss_bar.fighting:
            self._read_standings()
            self._fader.look()
        self._fader.fade(seconds)
        return due

    def refresh(self) -> None:
        self.minimap.refresh()
        self._read_standings()

    def settle(self) -> None:
        """Call this when a popup opens, as the standings may be some steps behind its figures."""
        self.refresh()
        self._settled = True
        self.clock.hide()  # A sliver of it would show above the popup's heading.

    def _read_standings(self) -> None:
        frame = self._player_view.frame
        viewers = [each for view in self._views for each in view.viewpoint.own]
        self.clock.show_through(
            any(view.isVisible() and view.has_danger_under(self.clock) for view in self._views)
        )
        self._arrange()
        if self.standings.isVisible():
            self.standings.show_standings(frame, viewers)
        self.powers.show_powers(frame, viewers)

    def _arrange(self) -> None:
        """A boss bar replaces a panel that has no more to say, and pushes any other down."""
        standings, bar = self.standings, self.boss_bar
        fighting = bar.isVisible()
        replaced = self._boss_is_goal or (fighting and isinstance(standings, JourneyPanel))
        unwanted = isinstance(standings, Ranking) and not self.show_ranking
        standings.setVisible(shown := not (replaced or unwanted))
        drop, scale = 0.0, standings.scale()
        panel = QTransform.fromScale(scale, scale).mapRect(standings.backing.box)
        panel.translate(standings.pos())
        if fighting and (box := bar.mapRectToParent(bar.backing.box)).intersects(panel):
            drop = box.bottom() + GAP - panel.top()
        standings.setTransform(QTransform.fromTranslate(0, drop))
        self.powers.setScale(scale)
        self.powers.setPos(panel.right(), panel.top() + drop + (panel.height() + GAP) * shown)

    def _make_standings(self, spec: RoundSpec) -> GoalPanel | JourneyPanel | Ranking | TeamRanking:
        standings, frame = spec.contest.standings, self._player_view.frame
        if standings is Standings.JOURNEY:
            return JourneyPanel(self)
        if standings is Standings.GOAL or frame.progress:
            sign = next(filter(None, (sign_of(each, spec) for each in frame.cast)), None)
            return GoalPanel(self, mode_text.aim_of(spec.contest), sign)
        if standings is Standings.TEAMS:
            return TeamRanking(self, self._views[0].palette)
        counts_survivors = standings is Standings.SURVIVORS
        return Ranking(self, self._views[0].palette, counts_survivors, shares_places=spec.party)
