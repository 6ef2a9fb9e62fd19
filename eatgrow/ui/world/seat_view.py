"""All that one contestant sees, in a round or a replay: the world, with its instruments."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.play.spec import RoundSpec
from eatgrow.profile.data import Profile
from eatgrow.rules.arena.bodies import Cell, Contestant
from eatgrow.rules.arena.frame import Frame
from eatgrow.rules.events import Ate, Event, MineHit, PoweredUp
from eatgrow.rules.tempo import ARENA
from eatgrow.ui import words
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.effects import Effects, FloatingText
from eatgrow.ui.kit.formats import minutes_and_seconds
from eatgrow.ui.kit.items import Group, centred
from eatgrow.ui.kit.labels import Label, Picture
from eatgrow.ui.kit.scaled_view import HEIGHT
from eatgrow.ui.kit.theme import TextStyle
from eatgrow.ui.world import colors
from eatgrow.ui.world.goal_panel import GoalPanel
from eatgrow.ui.world.instruments import Minimap, Ranking, Warnings
from eatgrow.ui.world.outfit import Outfit
from eatgrow.ui.world.stepper import Stepper
from eatgrow.ui.world.world_view import WorldView

EDGE = 16
INSTRUMENT_SECONDS = 0.1  # between redraws of the panel and the map
CLOCK = TextStyle(38, outline_width=2, drop=3)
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
        outfit = Outfit.of(profile, spec.level.look if spec.level else None)
        self.world_view = WorldView(self, frame, frame.players[0], stepper, outfit)
        self.warnings = Warnings(self)
        self.effects = Effects(self, outfit.calm)
        self.minimap = Minimap(self, self.world_view)
        self._clock = Picture(self, "plate", centred(0, EDGE + 34, 190, 68))
        self.time_label = Label(self._clock, "", CLOCK, centred(0, EDGE + 33, 140, 48))
        self.standings = (
            GoalPanel(self, words.aim_of(spec.contest)) if frame.progress else Ranking(self)
        )
        self._since_instruments = INSTRUMENT_SECONDS

    @property
    def viewer(self) -> Contestant:
        return self.world_view.viewer

    def lay_out(self, width: float) -> None:
        self.world_view.width = width
        self.minimap.setPos(width - EDGE, HEIGHT - EDGE)
        self.standings.setPos(width - EDGE, EDGE)
        self._clock.setX(width / 2)

    def take_step(self, events: Iterable[Event], steps: int = 1) -> None:
        """After the frame has gone on."""
        self.world_view.follow(steps)
        for event in events:
            self.world_view.react(event)
            self._react(event)

    def show_world(self, seconds: float, pointer: QPointF | None = None) -> None:
        self.world_view.show_world(seconds, pointer)
        self.warnings.show_threats(self._frame, self.viewer, self.world_view.view)
        self.effects.tick(seconds)
        self.time_label.set_text(time_left(self._frame))
        self._since_instruments += seconds
        if self._since_instruments >= INSTRUMENT_SECONDS:
            self.show_instruments()

    def show_instruments(self) -> None:
        self._since_instruments, ranking = 0, self._frame.ranking()
        self.minimap.show_ranking(ranking)
        if isinstance(self.standings, Ranking):
            self.standings.show_ranking(ranking, self.viewer)
        elif progress := self._frame.progress:
            self.standings.show_progress(progress)
            self.standings.show_powers(self.viewer.powers)

    def _react(self, event: Event) -> None:
        view, viewer = self.world_view, self.viewer
        match event:
            case Ate(Cell() as meal, Cell() as eater) if eater.owner is viewer:
                color = view.palette.fill(colors.HUES[meal.owner.hue])
                view.effects.burst(QPointF(meal.x, meal.y), eater.radius + 3 * meal.radius, color)
            case MineHit(_, Cell() as victim, percent) if victim.owner is viewer:
                self.effects.flash(QRectF(0, 0, view.width, HEIGHT), colors.DANGER)
                self._say(f"-{percent}%", LOSS)
            case PoweredUp(kind, Cell() as taker) if taker.owner is viewer:
                self._say(kind.title(), POWER_NAME)

    def _say(self, text: str, style: TextStyle) -> None:
        above = QPointF(self.world_view.width / 2, HEIGHT / 2 - 110)
        self.effects.take(FloatingText).begin(above, text, style)


def time_left(frame: Frame) -> str:
    return minutes_and_seconds(max(0, frame.seconds - frame.age / ARENA.rate) + 0.999)
