"""What every mode on Arena's world shares: the controls, the view and the instruments."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt

from eatgrow.rules.arena.bodies import STEP_SECONDS, Cell, Controls, Food
from eatgrow.rules.arena.movement import MOST_PIECES
from eatgrow.rules.arena.world import ArenaWorld
from eatgrow.rules.events import Ate, Ended, Event, MineHit
from eatgrow.rules.geometry import Point
from eatgrow.ui.input.presses import WaitingPresses
from eatgrow.ui.input.window import HEIGHT
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.effects import Effects, FloatingText
from eatgrow.ui.kit.formats import minutes_and_seconds
from eatgrow.ui.kit.items import Group, centred
from eatgrow.ui.kit.labels import Label, Picture
from eatgrow.ui.kit.popup import Popup
from eatgrow.ui.kit.tables import Headlines, Readings, Winnings
from eatgrow.ui.rounds.chart import SizeChart
from eatgrow.ui.rounds.hints import Hint, HintLine
from eatgrow.ui.rounds.screen import RoundScreen
from eatgrow.ui.stage import Stage
from eatgrow.ui.world.instruments import Minimap, Warnings
from eatgrow.ui.world.outfit import Outfit
from eatgrow.ui.world.world_view import WorldView

MARGIN = 16
KEY_REACH, RESTING_REACH = 300, 0.1  # how far ahead the keys aim
INSTRUMENT_SECONDS = 0.1  # between redraws of the ranking and the map
BUTTONS = {Qt.MouseButton.LeftButton: "split", Qt.MouseButton.RightButton: "eject"}


class ScrollingScreen(RoundScreen):
    scrolls = True

    def __init__(
        self, stage: Stage, world: ArenaWorld, hints: Sequence[Hint], look: str | None = None
    ) -> None:
        super().__init__(stage, STEP_SECONDS)
        self.world = world
        self._look = look
        self._heading = Point(0, 0)
        self._meals = self._most_pieces = 0
        self._scenery = Group(self)
        self.dress()
        self._clock = Picture(self, "plate", centred(0, MARGIN + 34, 190, 68))
        self.time_label = Label(self._clock, "", theme.CLOCK, centred(0, MARGIN + 33, 140, 48))
        self.hints = HintLine(self, hints)
        self._presses = WaitingPresses()
        self._since_instruments = INSTRUMENT_SECONDS

    def dress(self) -> None:
        self.world.player.name = self.stage.account.profile.name or "ME"
        self._outfit = Outfit.of(self.stage.account, self._look)
        self._scenery.discard()
        self._scenery = scenery = Group(self)
        scenery.setZValue(-1)
        self.world_view = WorldView(scenery, self.world, self.stepper, self._outfit)
        self.warnings = Warnings(scenery)
        self.effects = Effects(scenery, self._outfit.calm)
        self.minimap = Minimap(scenery, self.world_view)

    @property
    def above(self) -> QPointF:
        """Where a word about the player appears."""
        return QPointF(self.world_view.width / 2, HEIGHT / 2 - 110)

    def lay_out(self, width: float) -> None:
        self.world_view.width = width
        self.minimap.setPos(width - MARGIN, HEIGHT - MARGIN)
        self._clock.setX(width / 2)
        self.hints.setX(width / 2)

    def act(self, action: str | None) -> None:
        super().act(action)
        if action in ("split", "eject") and self.running:
            self._presses.add(action)

    def press_button(self, button: Qt.MouseButton) -> None:
        self.act(BUTTONS.get(button))

    def step(self) -> None:
        self.world_view.camera_before = self.world.camera
        player = self.world.player
        own = {*player.cells}  # with those that the step will take away
        events = self.world.step(self._controls())
        own.update(player.cells)
        for event in events:
            self.cues.hear(event, own, self.world.age * STEP_SECONDS)
            self.world_view.react(event)
            self.react(event)
        self._most_pieces = max(self._most_pieces, len(self.world.player.cells))

    def feats(self) -> Counter[str]:
        world, tally = self.world, self.world.player.tally
        return Counter(
            rounds=1,
            wins=int(world.won),
            seconds=int(world.age * STEP_SECONDS),
            food_eaten=self._meals,
            rivals_eaten=tally.kills,
            split_kills=tally.split_kills,
            mines_hit=tally.mines_hit,
            mines_landed=tally.mines_landed,
            swarms=int(self._most_pieces == MOST_PIECES),
        )

    def react(self, event: Event) -> None:
        player, width = self.world.player, self.world_view.width
        match event:
            case Ate(Food(), Cell() as eater) if eater.owner is player:
                self._meals += 1
            case Ate(Cell() as meal, Cell() as eater) if eater.owner is player:
                color = self._outfit.palette.fill(theme.HUES[meal.owner.hue])
                reach = eater.radius + 3 * meal.radius
                self.world_view.effects.burst(QPointF(meal.x, meal.y), reach, color)
            case MineHit(_, Cell() as victim, percent) if victim.owner is player:
                self.effects.flash(QRectF(0, 0, width, HEIGHT), theme.DANGER)
                self.effects.take(FloatingText).begin(self.above, f"-{percent}%", theme.ARENA_LOSS)
            case Ended():
                self.end()

    def show_world(self, seconds: float) -> None:
        self.world_view.show_world(self._gaze(), seconds)
        self.warnings.show_threats(self.world, self.world_view.view)
        self.effects.tick(seconds)
        self.hints.tick(self.world, self.stage.keys, seconds)
        self.time_label.set_text(self.time_left_text())
        self._since_instruments += seconds
        if self._since_instruments >= INSTRUMENT_SECONDS or self.over:
            self._since_instruments = 0
            self.show_instruments()

    def show_instruments(self) -> None:
        self.minimap.show_ranking(self.world.ranking())

    def add_summary(self, popup: Popup, headlines: Readings) -> None:
        Headlines(popup, headlines, 244)
        chart = QRectF(-250, 296, 500, 134 if self.world.won else 180)
        SizeChart(popup, self.world.size_history, chart)
        if self.world.won:
            Winnings(popup, self.ledger.winnings, 463)

    def time_left_text(self) -> str:
        return minutes_and_seconds(self.world.seconds_left + 0.999)

    def _gaze(self) -> QPointF:
        if (pointer := self.stage.window.pointer) is not None:
            return pointer
        return self.stage.window.sceneRect().center() + QPointF(*self._heading) * KEY_REACH

    def _aim(self) -> Point:
        if (way := self.steering()) is None:
            pointer = self._gaze()
            return Point(pointer.x() - self.world_view.width / 2, pointer.y() - HEIGHT / 2)
        # With no key down it all but stops, and still faces the way that it went.
        self._heading, reach = (way, KEY_REACH) if any(way) else (self._heading, RESTING_REACH)
        player, camera = self.world.player, self.world.camera
        return Point(
            (player.x - camera.x) * camera.zoom + self._heading.x * reach,
            (player.y - camera.y) * camera.zoom + self._heading.y * reach,
        )

    def _controls(self) -> Controls:
        window, player, now = self.stage.window, self.world.player, self.world.age + 1
        if not player.cells:
            self._presses.clear()
        streaming = (
            "eject" in self.stage.keys.actions(window.held_keys.values())
            or Qt.MouseButton.RightButton in window.held_buttons
            or self.touch_buttons.holds("eject")
        )
        split = self._presses.take("split", now >= player.splits_from)
        eject = self._presses.take("eject", now >= player.ejects_from)
        return Controls(self._aim(), split, eject or streaming)
