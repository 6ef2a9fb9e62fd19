"""Starts the real game on a hand clock, moves time on, and reads or arranges what it shows."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QImage

from eatgrow.app import Game
from eatgrow.client.classic import ClassicSource
from eatgrow.client.local import LocalSource
from eatgrow.host.frames import field_of
from eatgrow.options import Options
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.ui.input.devices import seating_problem
from eatgrow.ui.input.pads import Pads
from eatgrow.ui.render.items import descendants
from eatgrow.ui.rounds.screen import RoundScreen
from eatgrow.ui.shell.preloader import import_features
from eatgrow.ui.stage import Screen
from eatgrow.ui.widgets.controls import PaintedControl
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.popup import Popup
from tools.autopilots.pilot import Pilot, take_over
from tools.driver.hand_clock import HandClock

if TYPE_CHECKING:
    from eatgrow.net.network import Network

SETTLE_SECONDS = 0.5


class Computer(Protocol):
    def poll(self) -> None: ...

    def close(self) -> None: ...


class RunningGame:
    def __init__(self, options: Options, folder: Path, clock: HandClock) -> None:
        import_features()  # It freezes what exists by then, which must not include a game.
        self.clock = clock
        pads = Pads(clock.monotonic)
        if problem := seating_problem(options.players, pads):
            raise ValueError(problem)
        self.elsewhere: list[Computer] = []  # other computers, which each frame polls
        self.game = Game(options, folder, clock, pads, lambda: self.network)
        if not self.game.second_copy:
            self.features = self.game.load_features()  # as the preloader soon would
        self.window = self.game.window
        self.account = self.game.account
        self.stage = self.game.director.stage
        self.process_events()

    @cached_property
    def network(self) -> "Network":
        """Whatever the options say, it stays on this computer and moves only with the hand clock.

        It is loaded as late as the game's, or the benchmark would count its memory in solo play.
        """
        from eatgrow.net.network import Network

        return Network(self.clock.monotonic, "127.0.0.1", 0, threaded=False, discovery=False)

    @property
    def screen(self) -> Screen:
        return self.game.director.screen

    @property
    def popup(self) -> Popup | None:
        return self.stage.popups.current

    @property
    def round(self) -> Any:
        """The arena's or Classic's round behind the screen, in which to arrange a scene."""
        assert isinstance(self.screen, RoundScreen)
        source = self.screen.attempt.source
        assert isinstance(source, LocalSource | ClassicSource)
        return source.host if isinstance(source, LocalSource) else source.round

    @property
    def world(self) -> Any:
        return self.round.world

    @property
    def player(self) -> Contestant:
        """The live contestant of the first person at this computer."""
        assert isinstance(self.screen, RoundScreen)
        player: Contestant = self.world.roster[self.screen.attempt.seat]
        return player

    def autopilot(self, pilot: Pilot, seat: int | None = None) -> None:
        """Lets a pilot steer in place of a person, by default the first at this computer."""
        take_over(self.round, pilot, self.player.id if seat is None else seat)

    def redraw(self, seconds: float = 0) -> None:
        """Shows a world that was rearranged, without taking a step. Its food waits for one."""
        assert isinstance(self.screen, RoundScreen)
        source = self.screen.attempt.source
        assert isinstance(source, LocalSource)
        source.host.frames.field = field_of(self.world)
        source.frame = source.host.frame()
        self.screen.update_items(seconds)

    def close(self) -> None:
        self.game.close()
        while self.elsewhere:
            self.elsewhere.pop().close()

    def set_profile(self, **values: Any) -> None:
        """Sets fields of the profile, without the play that would lead to them."""
        self.account.change(**values)

    def process_events(self) -> None:
        self.game.wait_for_disk()
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def frame(self, seconds: float) -> None:
        self.clock.advance(seconds)
        for computer in self.elsewhere:
            computer.poll()
        self.game.director.ticker.tick()

    def wait(self, seconds: float = SETTLE_SECONDS, fps: float = 20) -> None:
        """The beat between a round's end and its popup comes on top. `frame` can stop in it."""
        frames = max(1, round(seconds * fps))
        for _ in range(frames):
            self.frame(seconds / frames)
            while self.screen.awaits_results:
                self.frame(0.25)
        self.process_events()

    def texts(self) -> list[str]:
        """Returns the texts of the popup, or of the screen if no popup is open."""
        items = descendants(self.popup or self.screen)
        return [item.text for item in items if isinstance(item, Label)]

    def buttons(self) -> dict[str, PaintedControl]:
        """The popup's controls by name, or else the screen's. Text fields are left out."""
        items = descendants(self.popup) if self.popup else descendants(self.screen)
        if not self.popup and self.screen.shows_lives:
            items.append(self.stage.lives_widget)
        return {item.objectName(): item for item in items if isinstance(item, PaintedControl)}

    def button(self, name: str) -> PaintedControl:
        if name not in (buttons := self.buttons()):
            raise LookupError(f"there is no {name!r} here, only: {', '.join(buttons)}")
        return buttons[name]

    def label(self, name: str) -> str:
        """Returns a control's words, which are also what a screen reader calls it."""
        return self.button(name).text

    def labels(self) -> list[str]:
        return [button.text for button in self.buttons().values()]

    def focused(self) -> str | None:
        """Returns the name of the control that the focus ring is on, if the ring shows."""
        ring = self.game.director.keyboard.ring
        return ring.current.objectName() if ring.isVisible() and ring.current else None

    def resize(self, width: int, height: int) -> None:
        self.window.showNormal()  # a full-screen window has no edge to drag
        self.window.resize(width, height)
        self.process_events()

    def picture(self) -> QImage:
        return self.window.grab().toImage()
