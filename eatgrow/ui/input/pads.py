"""Up to four gamepads, which may come and go at any time."""

import ctypes
import math
from collections.abc import Callable, Hashable
from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from eatgrow.profile.data import Profile
from eatgrow.rules.geometry import Point
from eatgrow.ui.input.pad_slots import PadSlots
from eatgrow.ui.input.sdl import (
    BUTTON_DOWN,
    DEVICE_REMOVED,
    INIT_GAMECONTROLLER,
    JOYSTICK_ADDED,
    PLAYSTATION_TYPES,
    SdlEvent,
    allow_playstation_rumble,
    guess_mapping,
    model_of,
    name_of,
    start_sdl,
)
from eatgrow.ui.input.stick import CENTRE, Stick

POLL_MS = 25  # Pads are also polled on a timer, as an idle menu has few frames.
FULL = 32767
# A stick or trigger is pressed once it passes FLICK, and until it is back below RETURN.
FLICK, RETURN = 0.6, 0.4
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.11  # seconds


class PadButton(IntEnum):
    """SDL's numbers, and two more for the triggers."""

    A = 0
    B = 1
    X = 2
    Y = 3
    BACK = 4
    START = 6
    RIGHT_STICK = 8  # pressed in
    LEFT_SHOULDER = 9
    RIGHT_SHOULDER = 10
    UP = 11
    DOWN = 12
    LEFT = 13
    RIGHT = 14
    LEFT_TRIGGER = 100
    RIGHT_TRIGGER = 101


DIRECTIONS = (PadButton.UP, PadButton.DOWN, PadButton.LEFT, PadButton.RIGHT)
PAD_ACTIONS = {
    **{button: button.name.lower() for button in DIRECTIONS},
    **dict.fromkeys((PadButton.A, PadButton.RIGHT_TRIGGER), "split"),
    **dict.fromkeys((PadButton.X, PadButton.B, PadButton.LEFT_TRIGGER), "eject"),
    PadButton.START: "pause",
}
PAD_KEYS = {  # Outside a round, a button acts as one of these keys.
    PadButton.A: Qt.Key.Key_Return,
    PadButton.START: Qt.Key.Key_Return,
    PadButton.B: Qt.Key.Key_Escape,
    PadButton.UP: Qt.Key.Key_Up,
    PadButton.DOWN: Qt.Key.Key_Down,
    PadButton.LEFT: Qt.Key.Key_Left,
    PadButton.RIGHT: Qt.Key.Key_Right,
    PadButton.LEFT_SHOULDER: Qt.Key.Key_Backtab,
    PadButton.RIGHT_SHOULDER: Qt.Key.Key_Tab,
}
SDL_BUTTONS = {button.value: button for button in PadButton}
TRIGGER_AXES = {PadButton.LEFT_TRIGGER: 4, PadButton.RIGHT_TRIGGER: 5}


class Pad:
    def __init__(
        self, sdl: ctypes.CDLL, index: int, handle: int, sticks: dict[Hashable, Stick]
    ) -> None:
        self._sdl = sdl
        self._sticks = sticks
        self.handle = handle
        self.slot = ""
        self.instance = sdl.SDL_JoystickGetDeviceInstanceID(index)
        self.name = name_of(sdl, index)
        self.identity: Hashable = model_of(sdl, index), sdl.SDL_GameControllerGetSerial(handle)
        self._sony = sdl.SDL_GameControllerGetType(handle) in PLAYSTATION_TYPES
        split, eject = ("Cross", "Square") if self._sony else ("A", "X")
        self.labels = {"split": split, "eject": eject, "emote": "Triangle" if self._sony else "Y"}
        self._stick: Stick | None = None  # It is None until the pad's first report.
        self._stuck: set[PadButton] = set()  # These triggers have been down from the start.
        self._pushed: set[PadButton] = set()  # A stick or a trigger is holding these down.
        self._repeat: tuple[PadButton, float] | None = None

    def follow_stick(self, now: float, dead_zone: float, playing: bool) -> bool:
        """Read the stick, and return whether a thumb has just moved it."""
        place = Point(self._axis(0), self._axis(1))
        if self._stick is None and self._has_reported():
            self._stick = Stick(place, now, self._sticks.pop(self.identity, None))
            self._stuck = set(TRIGGER_AXES)
        return self._stick is not None and self._stick.follow(place, now, dead_zone, playing)

    def leave_stick(self) -> None:
        """Keep what is known of the stick, for when the pad comes back."""
        if self._stick:
            self._sticks[self.identity] = self._stick

    def way(self) -> Point:
        """Where the direction pad, or else the left stick, points. Its length is from 0 to 1."""
        up, down, left, right = map(self.is_down, DIRECTIONS)
        if length := math.hypot(x := right - left, y := down - up):
            return Point(x / length, y / length)
        return self._stick.way if self._stick else CENTRE

    def holds(self, action: str) -> bool:
        buttons = (button for button, its in PAD_ACTIONS.items() if its == action)
        return any(button in self._pushed or self.is_down(button) for button in buttons)

    def rumble(self, strength: float, seconds: float) -> None:
        if self._sony:
            allow_playstation_rumble(self._sdl)
        force = int(strength * 0xFFFF)
        self._sdl.SDL_GameControllerRumble(self.handle, force, force // 2, int(seconds * 1000))

    def flicks(self) -> list[PadButton]:
        """Return the buttons that the stick and the triggers have pressed since the last call."""
        x, y = self._stick.tilt if self._stick else CENTRE
        x, y = (x, 0.0) if abs(x) > abs(y) else (0.0, y)
        travels = dict(zip(DIRECTIONS, (-y, y, -x, x), strict=True))
        travels |= {trigger: self._axis(axis) for trigger, axis in TRIGGER_AXES.items()}
        self._stuck = {trigger for trigger in self._stuck if travels[trigger] > RETURN}
        before = self._pushed
        self._pushed = {
            each for each, far in travels.items() if far > (RETURN if each in before else FLICK)
        } - self._stuck
        return sorted(self._pushed - before)

    def repeat(self, now: float) -> PadButton | None:
        """Return the held direction when it is due to repeat, as a key does."""
        down = (each for each in DIRECTIONS if each in self._pushed or self.is_down(each))
        held = next(down, None)
        if held is None or self._repeat is None or self._repeat[0] is not held:
            self._repeat = None if held is None else (held, now + REPEAT_AFTER)
        elif now >= self._repeat[1]:
            self._repeat = held, now + REPEAT_EVERY
            return held
        return None

    def stop_repeating(self) -> None:
        """Stop a held direction from repeating until it is pressed afresh."""
        if self._repeat:
            self._repeat = self._repeat[0], math.inf

    def _has_reported(self) -> bool:
        """Until a pad has reported, every axis reads zero, wherever it is."""
        joystick = self._sdl.SDL_GameControllerGetJoystick(self.handle)
        return bool(self._sdl.SDL_JoystickGetAxisInitialState(joystick, 0, None))

    def _axis(self, number: int) -> float:
        return float(self._sdl.SDL_GameControllerGetAxis(self.handle, number)) / FULL

    def is_down(self, button: PadButton) -> bool:
        return bool(self._sdl.SDL_GameControllerGetButton(self.handle, button))


class UnknownPad(NamedTuple):
    """A pad for which SDL has no mapping."""

    model: str
    name: str
    plays: bool  # It can be played with, by a guessed mapping.


class Pads(QObject):
    pressed = Signal(object, object, bool)  # a Pad, a PadButton, and whether it is only repeating
    unplugged = Signal(str)  # the slot

    def __init__(self, monotonic: Callable[[], float]) -> None:
        super().__init__()
        self._monotonic = monotonic
        self._sdl: ctypes.CDLL | None = None
        self.slots: PadSlots[Pad] = PadSlots()
        self.unknown: dict[str, UnknownPad] = {}  # It holds all that were seen, by model.
        self.problem: str | None = None
        self.dead_zone = Profile.dead_zone  # in percent
        self.playing = False  # whether a round is running
        self.in_use: Pad | None = None  # A key, the mouse or a finger clears it.
        self.steering: Pad | None = None  # The pad moved last steers until another device does.
        self._sticks_away: dict[Hashable, Stick] = {}  # by their pads' identities
        self._event = SdlEvent()
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self.poll)
        self._timed = False

    @property
    def connected(self) -> dict[str, Pad]:
        """The pads that are plugged in, by slot."""
        return self.slots.pads

    def load(self) -> None:
        if self._sdl or self.problem:
            return
        try:
            self._sdl = start_sdl()
        except OSError as error:
            self.problem = f"SDL did not start ({str(error).rpartition(': ')[2]})"
        else:
            self._open_new(self._sdl)

    def start(self) -> None:
        """Load SDL, and from now on poll between frames too."""
        self._timed = True
        self.load()

    def close(self) -> None:
        self._timer.stop()
        if sdl := self._sdl:
            for pad in self.connected.values():
                sdl.SDL_GameControllerClose(pad.handle)
            sdl.SDL_QuitSubSystem(INIT_GAMECONTROLLER)
        self._sdl, self.slots, self.in_use, self.steering = None, PadSlots(), None, None

    def poll(self) -> None:
        if (sdl := self._sdl) is None:
            return
        event, presses, now = self._event, [], self._monotonic()
        while sdl.SDL_PollEvent(ctypes.byref(event)):
            pad = {each.instance: each for each in self.connected.values()}.get(event.which)
            if event.type == JOYSTICK_ADDED:
                self._open_new(sdl)
            elif pad and event.type == DEVICE_REMOVED:
                self._lose(sdl, pad)
            elif pad and event.type == BUTTON_DOWN and event.button in SDL_BUTTONS:
                presses.append((pad, SDL_BUTTONS[event.button], False))
        if self.playing:
            self.slots.settle()
        for pad in self.connected.values():
            if pad.follow_stick(now, self.dead_zone / 100, self.playing):
                self.in_use = self.steering = pad
            presses += [(pad, button, False) for button in pad.flicks()]
            if held := pad.repeat(now):
                presses.append((pad, held, True))
        if self._timer.isActive() != (wanted := self._timed and bool(self.connected)):
            self._timer.start() if wanted else self._timer.stop()
        for pad, button, repeating in presses:
            if self.connected.get(pad.slot) is pad:
                self.in_use = pad
                self.steering = pad if button in DIRECTIONS else self.steering
                self.pressed.emit(pad, button, repeating)

    def mark_unused(self) -> None:
        """Note that a key, the mouse or a finger has been used instead of a pad."""
        self.in_use = None
        for pad in self.connected.values():
            pad.stop_repeating()

    def stop_steering(self) -> None:
        """Another device steers, wherever a stick is, until a stick moves again."""
        self.mark_unused()
        self.steering = None

    def _open_new(self, sdl: ctypes.CDLL) -> None:
        for index in range(sdl.SDL_NumJoysticks()):
            if not sdl.SDL_IsGameController(index):
                guess_mapping(sdl, index)
                model, plays = model_of(sdl, index), bool(sdl.SDL_IsGameController(index))
                self.unknown[model] = UnknownPad(model, name_of(sdl, index), plays)
            known = {pad.instance for pad in self.connected.values()}
            if self.slots.full or sdl.SDL_JoystickGetDeviceInstanceID(index) in known:
                continue
            if handle := sdl.SDL_GameControllerOpen(index):
                sdl.SDL_JoystickUpdate()  # Opening the pad has set its triggers to zero.
                self.slots.add(Pad(sdl, index, handle, self._sticks_away))

    def _lose(self, sdl: ctypes.CDLL, pad: Pad) -> None:
        self.slots.remove(pad)
        pad.leave_stick()
        sdl.SDL_GameControllerClose(pad.handle)
        self.unplugged.emit(pad.slot)
        self.in_use = None if self.in_use is pad else self.in_use
        self.steering = None if self.steering is pad else self.steering
        self._open_new(sdl)  # A fifth pad may have been waiting for a slot.
