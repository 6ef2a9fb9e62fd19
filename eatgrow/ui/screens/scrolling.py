"""What every mode on Arena's world shares: the controls, the view and the instruments."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt

from eatgrow.rules.arena.things import STEP_SECONDS, Cell, Controls
from eatgrow.rules.arena.world import ArenaWorld
from eatgrow.rules.events import Ate, Ended, Event, MineHit
from eatgrow.rules.geometry import Point
from eatgrow.ui import theme
from eatgrow.ui.arena.hints import Hint, HintLine
from eatgrow.ui.arena.instruments import Minimap, Warnings
from eatgrow.ui.arena.world_view import WorldView
from eatgrow.ui.formats import minutes_and_seconds
from eatgrow.ui.items.base import centred
from eatgrow.ui.items.effects import Effects, Flash, FloatingText, Ring
from eatgrow.ui.items.labels import Label, Picture
from eatgrow.ui.screens.base import Stage
from eatgrow.ui.screens.round import RoundScreen
from eatgrow.ui.window import HEIGHT

MARGIN = 16
INSTRUMENT_SECONDS = 0.1  # between redraws of the ranking and the map


class ScrollingScreen(RoundScreen):
    scrolls = True

    def __init__(self, stage: Stage, world: ArenaWorld, hints: Sequence[Hint]) -> None:
        super().__init__(stage, STEP_SECONDS)
        self.world = world
        self.world_view = WorldView(self, world, self.stepper, stage.account.background)
        self.warnings = Warnings(self)
        self.effects = Effects(self)
        self.minimap = Minimap(self, self.world_view)
        self._clock = Picture(self, "plate", centred(0, MARGIN + 34, 190, 68))
        self.time_label = Label(self._clock, "", theme.CLOCK, centred(0, MARGIN + 33, 140, 48))
        self.hints = HintLine(self, hints)
        self._wants_split = self._wants_eject = False
        self._since_instruments = INSTRUMENT_SECONDS

    def lay_out(self, width: float) -> None:
        self.world_view.width = width
        self.minimap.setPos(width - MARGIN, HEIGHT - MARGIN)
        self._clock.setX(width / 2)
        self.hints.setX(width / 2)

    def press_key(self, key: int) -> None:
        super().press_key(key)
        self._want(key == Qt.Key.Key_Space, key == Qt.Key.Key_W)

    def press_button(self, button: Qt.MouseButton) -> None:
        self._want(button == Qt.MouseButton.LeftButton, button == Qt.MouseButton.RightButton)

    def step(self) -> None:
        self.world_view.camera_before = self.world.camera
        for event in self.world.step(self._controls()):
            self.world_view.react(event)
            self.react(event)

    def react(self, event: Event) -> None:
        player, width = self.world.player, self.world_view.width
        above = QPointF(width / 2, HEIGHT / 2 - 110)
        match event:
            case Ate(Cell() as meal, Cell() as eater) if eater.owner is player:
                ring = self.world_view.effects.take(Ring)
                ring.begin(QPointF(meal.x, meal.y), meal.radius * 3, theme.HUES[meal.owner.hue])
            case MineHit(_, Cell() as victim, percent) if victim.owner is player:
                self.effects.take(Flash).begin(QRectF(0, 0, width, HEIGHT), theme.DANGER)
                self.effects.take(FloatingText).begin(above, f"-{percent}%", theme.ARENA_LOSS)
            case Ended():
                self.end()

    def show_world(self, seconds: float) -> None:
        self.world_view.show_world(self._pointer(), seconds)
        self.warnings.show_threats(self.world, self.world_view.view)
        self.effects.tick(seconds)
        self.hints.tick(self.world, seconds)
        self.time_label.set_text(self.time_left_text())
        self._since_instruments += seconds
        if self._since_instruments >= INSTRUMENT_SECONDS or self.over:
            self._since_instruments = 0
            self.show_instruments()

    def show_instruments(self) -> None:
        self.minimap.show_ranking(self.world.ranking())

    def time_left_text(self) -> str:
        return minutes_and_seconds(self.world.seconds_left + 0.999)

    def _want(self, split: bool, eject: bool) -> None:
        # Remembered until the next step, so that a tap between two steps is not lost.
        self._wants_split |= split and self.running
        self._wants_eject |= eject and self.running

    def _pointer(self) -> QPointF:
        pointer = self.stage.window.pointer
        return QPointF(self.world_view.width / 2, HEIGHT / 2) if pointer is None else pointer

    def _controls(self) -> Controls:
        pointer, held = self._pointer(), self.stage.window.held
        aim = Point(pointer.x() - self.world_view.width / 2, pointer.y() - HEIGHT / 2)
        eject = self._wants_eject or Qt.Key.Key_W in held or Qt.MouseButton.RightButton in held
        controls = Controls(aim, self._wants_split, eject)
        self._wants_split = self._wants_eject = False
        return controls
