"""All that one contestant sees, in a round or a replay: the world, with its instruments."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.play.commentary import Commentator
from eatgrow.play.spec import ARENA_MODES, Arena, RoundSpec
from eatgrow.profile.data import Profile
from eatgrow.rules.arena.bodies import Cell, Contestant
from eatgrow.rules.arena.frame import Frame
from eatgrow.rules.events import (
    Ate,
    Countdown,
    Crowned,
    Eaten,
    Event,
    FinaleBegan,
    MineHit,
    PoweredUp,
)
from eatgrow.rules.modes.feast import feasts_of
from eatgrow.rules.modes.last_one import LastOne
from eatgrow.rules.modes.teams import Teams
from eatgrow.rules.tempo import ARENA
from eatgrow.ui import words
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.effects import Effects, FloatingText, Proclamation
from eatgrow.ui.kit.formats import minutes_and_seconds
from eatgrow.ui.kit.items import Group, centred
from eatgrow.ui.kit.labels import Label, Picture
from eatgrow.ui.kit.motion import approach
from eatgrow.ui.kit.scaled_view import HEIGHT
from eatgrow.ui.kit.theme import TextStyle
from eatgrow.ui.world import colors
from eatgrow.ui.world.feed import Feed
from eatgrow.ui.world.glow import FinaleGlow
from eatgrow.ui.world.goal_panel import GoalPanel
from eatgrow.ui.world.minimap import Minimap
from eatgrow.ui.world.outfit import Outfit
from eatgrow.ui.world.ranking import Ranking, TeamRanking
from eatgrow.ui.world.stepper import Stepper
from eatgrow.ui.world.warnings import Warnings
from eatgrow.ui.world.world_view import WorldView

EDGE = 16
INSTRUMENT_SECONDS = 0.1  # between redraws of the panel and the map
CLOCK = TextStyle(38, outline_width=2, drop=3)
LATE_CLOCK = replace(CLOCK, color=theme.HIGHLIGHT)
CALL = TextStyle(48, theme.HIGHLIGHT, outline_width=4, drop=4)
FINALE_CALL = TextStyle(72, colors.GOLD, outline_width=5, drop=5)
STREAKS = ("Double!", "Triple!", "Feeding frenzy!")
SEE_THROUGH = 0.3
LOSS = TextStyle(52, colors.DANGER, outline=theme.WHITE, outline_width=4)
POWER_NAME = TextStyle(34, outline_width=3.5, drop=3, tracking=0)


class SeatView(Group):
    def __init__(
        self,
        parent: QGraphicsItem,
        spec: RoundSpec,
        frame: Frame,
        stepper: Stepper,
        profile: Profile,
    ) -> None:
        """It follows the first player."""
        super().__init__(parent)
        self.setZValue(-1)
        self._frame = frame
        self._mode = ARENA_MODES[spec.contest.mode] if isinstance(spec.contest, Arena) else None
        self.commentator = Commentator(frame, ranked=self._mode is not None)
        outfit = Outfit.of(profile, spec.level.look if spec.level else None)
        self.world_view = WorldView(self, frame, frame.players[0], stepper, outfit)
        self.glow = FinaleGlow(self, outfit.calm)
        self.minimap = Minimap(self, self.world_view)
        self._clock = Picture(self, "plate", centred(0, EDGE + 34, 190, 68))
        self.time_label = Label(self._clock, "", CLOCK, centred(0, EDGE + 33, 140, 48))
        self.standings = self._make_standings(spec)
        self.feed = Feed(self, self.world_view)
        self.warnings = Warnings(self)
        self.effects = Effects(self, outfit.calm)
        self._covers: dict[QGraphicsItem, float] = {}  # the opacity that each is to have
        for cover in (self.minimap, self._clock, self.standings, self.feed):
            self.keep_clear(cover)
        self._since_instruments = INSTRUMENT_SECONDS

    @property
    def viewer(self) -> Contestant:
        return self.world_view.viewer

    def keep_clear(self, cover: QGraphicsItem) -> None:
        """Let an item fade whenever it lies over a cell or a mine."""
        self._covers[cover] = 1

    def lay_out(self, width: float) -> None:
        self.world_view.width = width
        self.glow.set_box(QRectF(0, 0, width, HEIGHT))
        self.minimap.setPos(width - EDGE, HEIGHT - EDGE)
        self.standings.setPos(width - EDGE, EDGE)
        self.feed.setPos(width - EDGE, EDGE + self.standings.slate.box.height() + 6)
        self._clock.setX(width / 2)

    def cut_to(self, viewer: Contestant) -> None:
        self.world_view.cut_to(viewer)
        self.commentator.catch_up(viewer)

    def follow_neighbour(self, step: int) -> None:
        """In the ranking."""
        viewer = self.viewer
        ranking = [each for each in self._frame.ranking() if each.cells or each is viewer]
        self.cut_to(ranking[(ranking.index(viewer) + step) % len(ranking)])

    def take_step(self, events: Iterable[Event], steps: int = 1) -> list[Event]:
        """After the frame has gone on. Returns the events, with the remarks on them."""
        self.world_view.follow(steps)
        events = [*events, *self.commentator.remarks(self.viewer)]
        for event in events:
            self.world_view.react(event)
            self._react(event)
        return events

    def show_world(self, seconds: float, pointer: QPointF | None = None) -> None:
        frame, view, commentator = self._frame, self.world_view, self.commentator
        view.leader, view.aimed = commentator.leader, commentator.aimed
        view.show_world(seconds, pointer)
        self.warnings.show_threats(frame, self.viewer, view.view)
        self.warnings.show_feast(frame, view.view)
        self.glow.show_finale(commentator.finale, frame.age / ARENA.rate)
        self.effects.tick(seconds)
        self.feed.tick(seconds)
        self.time_label.set_text(time_left(frame))
        self.time_label.set_style(LATE_CLOCK if commentator.finale else CLOCK)
        self._since_instruments += seconds
        if self._since_instruments >= INSTRUMENT_SECONDS:
            self.show_instruments()
        for cover, opacity in self._covers.items():
            cover.setOpacity(approach(cover.opacity(), opacity, seconds))

    def show_instruments(self) -> None:
        self._since_instruments = 0
        self.minimap.show_ranking(self._frame.ranking())
        self.standings.show_standing(self._frame, self.viewer)
        for cover in self._covers:
            self._covers[cover] = SEE_THROUGH if self.world_view.has_body_under(cover) else 1

    def _make_standings(self, spec: RoundSpec) -> GoalPanel | Ranking | TeamRanking:
        if self._frame.progress:
            return GoalPanel(self, words.aim_of(spec.contest))
        if isinstance(self._mode, Teams):
            return TeamRanking(self, self.world_view.palette)
        return Ranking(self, counts_survivors=isinstance(self._mode, LastOne))

    def _react(self, event: Event) -> None:
        view, viewer = self.world_view, self.viewer
        match event:
            case Ate(Cell() as meal, Cell() as eater) if eater.owner is viewer:
                color = view.palette.fill(colors.HUES[meal.owner.hue])
                view.effects.burst(QPointF(meal.x, meal.y), eater.radius + 3 * meal.radius, color)
            case Eaten(Cell() as meal, Cell() as eater, streak):
                if self._mode:
                    self.feed.report(eater, meal)
                if streak > 1 and eater.owner is viewer:
                    self._say(STREAKS[min(streak - 2, len(STREAKS) - 1)], CALL, 170)
            case MineHit(_, Cell() as victim, percent) if victim.owner is viewer:
                self.effects.flash(QRectF(0, 0, view.width, HEIGHT), colors.DANGER)
                self._say(f"-{percent}%", LOSS)
            case PoweredUp(kind, Cell() as taker) if taker.owner is viewer:
                self._say(kind.title(), POWER_NAME)
            case Crowned():
                self._say("You wear the crown!", POWER_NAME)
            case FinaleBegan():
                text = "To the feast!" if feasts_of(self._frame) else "The big squeeze!"
                self.effects.take(Proclamation).begin(
                    QPointF(view.width / 2, 220), text, FINALE_CALL
                )
            case Countdown(seconds):
                self._say(str(seconds), FINALE_CALL, 170)

    def _say(self, text: str, style: TextStyle, height: float = 110) -> None:
        above = QPointF(self.world_view.width / 2, HEIGHT / 2 - height)
        self.effects.take(FloatingText).begin(above, text, style)


def time_left(frame: Frame) -> str:
    return minutes_and_seconds(max(0, frame.seconds - frame.age / ARENA.rate) + 0.999)
