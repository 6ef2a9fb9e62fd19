"""Plays the real game through mouse and key events, on a clock that is moved by hand."""

import time
from datetime import UTC, date, datetime, tzinfo
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QGuiApplication,
    QImage,
    QPointingDevice,
    QWheelEvent,
)
from PySide6.QtTest import QTest

from eatgrow.app import Game
from eatgrow.client.classic import ClassicSource
from eatgrow.client.local import LocalSource
from eatgrow.client.online.session import Session
from eatgrow.host.frames import field_of
from eatgrow.net.discovery import NearbyRoom
from eatgrow.net.hosting import Hosting
from eatgrow.net.network import Network
from eatgrow.net.visit import Visit
from eatgrow.options import Options
from eatgrow.protocol.spec import Person
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.ui.input.devices import seating_problem
from eatgrow.ui.input.pads import PadButton, Pads
from eatgrow.ui.render.items import descendants
from eatgrow.ui.rounds.screen import RoundScreen
from eatgrow.ui.shell.preloader import import_features
from eatgrow.ui.stage import Screen
from eatgrow.ui.widgets.controls import PaintedControl
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.popup import Popup
from tools.autopilots.pilot import Pilot, take_over
from tools.virtual_pad import GAME_CONTROLLER, VirtualPad

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier
SETTLE_SECONDS = 0.5


class Computer(Protocol):
    def poll(self) -> None: ...

    def close(self) -> None: ...


class HandClock:
    def __init__(self, start: datetime = datetime(2025, 10, 2, 12, tzinfo=UTC)) -> None:
        self.zone: tzinfo | None = start.tzinfo
        self._elapsed = 0.0
        self._offset = start.timestamp()
        self._freed_at: float | None = None

    def now(self) -> float:
        return self._offset + self.monotonic()

    def today(self) -> date:
        return datetime.fromtimestamp(self.now(), self.zone).date()

    def monotonic(self) -> float:
        return self._elapsed + (time.perf_counter() - self._freed_at if self._freed_at else 0)

    def run_freely(self) -> None:
        """Lets real time pass too from now on. The benchmark needs this, and no test may use it."""
        self._freed_at = time.perf_counter()

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds

    def jump(self, seconds: float) -> None:
        """Move the wall clock alone, as setting it or sleeping does."""
        self._offset += seconds


@cache
def touch_screen() -> QPointingDevice:
    return QTest.createTouchDevice()


def as_nearby(hosting: Hosting) -> NearbyRoom:
    """Returns a room as a neighbour would find it, with no secret."""
    invite, room = hosting.invite, hosting.session.room
    assert room
    people = len(room.members)
    return NearbyRoom(room.name, people, room.capacity, False, invite.addresses, invite.fingerprint)


class Driver:
    def __init__(self, options: Options, folder: Path, clock: HandClock) -> None:
        import_features()  # It freezes what exists by then, which must not include a game.
        self.clock = clock
        pads = Pads(clock.monotonic)
        if problem := seating_problem(options.players, pads):
            raise ValueError(problem)
        # Whatever the options say, it stays on this computer and moves only with the hand clock.
        self.network = Network(clock.monotonic, "127.0.0.1", 0, threaded=False, discovery=False)
        self.elsewhere: list[Computer] = []  # other computers, which each frame polls
        self.game = Game(options, folder, clock, pads, lambda: self.network)
        if not self.game.second_copy:
            self.features = self.game.load_features()  # as the preloader soon would
        self.window = self.game.window
        self.account = self.game.account
        self.stage = self.game.director.stage
        self._fingers: dict[int, QPoint] = {}
        self._pads: list[VirtualPad] = []
        self.process_events()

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

    @property
    def connection(self) -> Hosting | Visit | None:
        flow = self.features.online_flow
        return flow.membership.connection if flow and flow.membership else None

    @property
    def session(self) -> Session:
        assert self.connection
        return self.connection.session

    def show_nearby(self, *rooms: NearbyRoom) -> None:
        """On the Join screen, stands in for the rooms that would answer on a network."""
        assert self.features.online_flow and self.features.online_flow.finder
        self.features.online_flow.finder.rooms = list(rooms)
        self.wait(0.1)

    def add_guest(
        self,
        *people: str | Person,
        watching: bool = False,
        knock: bool = False,
        to: Hosting | None = None,
    ) -> Visit:
        """Brings another computer to a room, by default the game's, and waits for its answer."""
        hosting = to or self.connection
        assert isinstance(hosting, Hosting)
        persons = [Person(each) if isinstance(each, str) else each for each in people]
        target = as_nearby(hosting) if knock else hosting.invite
        self.elsewhere.append(visit := self.network.join(target, persons, watching))
        self.wait(0.5, fps=30)
        return visit

    def host_elsewhere(self, name: str = "Hana") -> Hosting:
        """Opens a room on another computer, for the game to join."""
        self.elsewhere.append(hosting := self.network.host(name, [Person(name)]))
        self.wait(0.1)
        return hosting

    def paste_invite(self, text: object) -> None:
        """On the Join screen, copies an invite or any other text, and presses Paste Invite."""
        QGuiApplication.clipboard().setText(str(text))
        self.click("paste_invite", then_wait=1.5)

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
        self.lift_fingers()
        self.game.close()
        while self.elsewhere:
            self.elsewhere.pop().close()
        self.unplug_pads()
        self.process_events()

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

    def place_of(self, target: str | QPointF) -> QPointF:
        if isinstance(target, QPointF):
            return target
        button = self.button(target)
        return button.mapToScene(button.face_box.center())

    def pixel(self, target: str | QPointF) -> QPoint:
        return self.window.mapFromScene(self.place_of(target)) + self.window.viewport().pos()

    def move(self, target: str | QPointF) -> None:
        QTest.mouseMove(self.window.windowHandle(), self.pixel(target))

    def press(self, target: str | QPointF, button: Qt.MouseButton = LEFT) -> None:
        self.move(target)
        QTest.mousePress(self.window.windowHandle(), button, NO_KEYS, self.pixel(target))

    def release(self, target: str | QPointF, button: Qt.MouseButton = LEFT) -> None:
        self.move(target)
        QTest.mouseRelease(self.window.windowHandle(), button, NO_KEYS, self.pixel(target))

    def click(self, target: str | QPointF, then_wait: float = SETTLE_SECONDS) -> None:
        """A button that is given by name is clicked once it takes clicks, and a place at once."""
        while isinstance(target, str) and self.game.director.keyboard.grace.blocks_clicks():
            self.wait(0.25, fps=4)
        place = self.place_of(target)
        self.press(place)
        self.release(place)
        self.wait(then_wait)

    def turn_wheel(
        self, notches: float, phase: Qt.ScrollPhase = Qt.ScrollPhase.NoScrollPhase
    ) -> None:
        """`notches` may be a small fraction, as it is from a trackpad."""
        place, turn = QPointF(300, 300), QPoint(0, round(120 * notches))
        buttons = Qt.MouseButton.NoButton
        event = QWheelEvent(place, place, QPoint(), turn, buttons, NO_KEYS, phase, False)
        QCoreApplication.sendEvent(self.window.windowHandle(), event)

    def drag(self, start: QPointF, end: QPointF) -> None:
        self.press(start)
        self.release(end)
        self.wait(0.1)

    def type(self, text: str) -> None:
        """Types a text, which must be ASCII."""
        for character in text:
            QTest.keyClick(self.window.windowHandle(), character)  # type: ignore[call-overload]
        self.wait(0.1)

    def tap(self, key: Qt.Key, modifiers: Qt.KeyboardModifier = NO_KEYS) -> None:
        QTest.keyClick(self.window.windowHandle(), key, modifiers)

    def key(self, key: Qt.Key, then_wait: float = SETTLE_SECONDS) -> None:
        self.tap(key)
        self.wait(then_wait)

    def plug_pad(
        self, name: str = "Virtual pad", kind: int = GAME_CONTROLLER, then_wait: float | None = 0.02
    ) -> VirtualPad:
        """With no wait, a test can set the pad up before the game first reads it."""
        self.game.pads.load()
        self._pads = [*(each for each in self._pads if each.plugged), pad := VirtualPad(name, kind)]
        if then_wait is not None:
            self.wait(then_wait)
        return pad

    def release_sticks(self) -> None:
        for pad in self._pads:
            if pad.plugged:
                pad.push(0, 0)

    def unplug_pads(self) -> None:
        while self._pads:
            self._pads.pop().unplug()

    def tap_pad(
        self, pad: VirtualPad, button: PadButton, then_wait: float = SETTLE_SECONDS
    ) -> None:
        for down in (True, False):
            pad.set(button, down)
            self.game.pads.poll()
        self.wait(then_wait)

    def hold(self, key: Qt.Key, down: bool = True) -> None:
        (QTest.keyPress if down else QTest.keyRelease)(self.window.windowHandle(), key)

    def touch(self, target: str | QPointF | None, finger: int = 0) -> None:
        """Put a finger down, or move it. None lifts it."""
        handle = self.window.windowHandle()
        sequence = QTest.touchEvent(handle, touch_screen(), False)
        for other in self._fingers.keys() - {finger}:
            sequence.stationary(other)
        if target is None:
            sequence.release(finger, self._fingers.pop(finger), handle)
        else:
            act = sequence.move if finger in self._fingers else sequence.press
            self._fingers[finger] = self.pixel(target)
            act(finger, self._fingers[finger], handle)
        sequence.commit()

    def toggle_finger(self, target: str | QPointF, finger: int = 0) -> None:
        self.touch(None if finger in self._fingers else target, finger)

    def lift_fingers(self) -> None:
        for finger in list(self._fingers):
            self.touch(None, finger)

    def drop(self, path: Path | QUrl) -> None:
        files, window = QMimeData(), self.window.windowHandle()
        files.setUrls([path if isinstance(path, QUrl) else QUrl.fromLocalFile(path)])
        for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
            event = kind(QPointF(300, 300), Qt.DropAction.CopyAction, files, LEFT, NO_KEYS)
            QCoreApplication.sendEvent(window, event)
        self.wait(2 * SETTLE_SECONDS)

    def resize(self, width: int, height: int) -> None:
        self.window.showNormal()  # a full-screen window has no edge to drag
        self.window.resize(width, height)
        self.process_events()

    def picture(self) -> QImage:
        return self.window.grab().toImage()
