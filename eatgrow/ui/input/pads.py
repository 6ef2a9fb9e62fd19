"""Up to four gamepads, which may come and go at any time."""

import ctypes
import math
from collections.abc import Callable
from enum import IntEnum

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from eatgrow.rules.geometry import Point, clamp
from eatgrow.rules.text import without_harm
from eatgrow.ui.input.sdl import (
    BUTTON_DOWN,
    DEVICE_ADDED,
    DEVICE_REMOVED,
    INIT_GAMECONTROLLER,
    PLAYSTATION_TYPES,
    SdlEvent,
    start_sdl,
)

SLOTS = tuple(f"pad{number}" for number in range(1, 5))
FULL = 32767
DEAD_ZONE, SATURATION = 0.2, 0.92  # of a stick's travel
FLICK, RETURN = 0.6, 0.4  # a stick or trigger counts as pressed from the first, down to the second
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.11  # seconds
POLL_MS = 25  # for menus, whose frames are slow while nothing moves


class PadButton(IntEnum):
    """SDL's numbers, and two more for the triggers."""

    A = 0
    B = 1
    X = 2
    Y = 3
    BACK = 4
    START = 6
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
PAD_KEYS = {  # outside a round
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


class Pad:
    def __init__(self, sdl: ctypes.CDLL, index: int, slot: str) -> None:
        self._sdl = sdl
        self.slot = slot
        self.instance = sdl.SDL_JoystickGetDeviceInstanceID(index)
        self.handle = sdl.SDL_GameControllerOpen(index)
        self.name = without_harm(
            (sdl.SDL_GameControllerName(self.handle) or b"").decode(errors="replace")
        )
        sony = sdl.SDL_GameControllerGetType(self.handle) in PLAYSTATION_TYPES
        self.labels = (
            {"split": "Cross", "eject": "Square"} if sony else {"split": "A", "eject": "X"}
        )
        self._pushed: set[PadButton] = set()  # by a stick or a trigger
        self._repeat: tuple[PadButton, float] | None = None

    def way(self) -> Point:
        """Of the direction pad or else the left stick, from 0 to 1 long."""
        up, down, left, right = map(self._is_down, DIRECTIONS)
        x, y = (right - left, down - up) if up or down or left or right else map(self._axis, (0, 1))
        length = math.hypot(x, y)
        strength = clamp((length - DEAD_ZONE) / (SATURATION - DEAD_ZONE), 0, 1)
        return Point(x / length * strength, y / length * strength) if strength else Point(0, 0)

    def holds(self, action: str) -> bool:
        buttons = (button for button, its in PAD_ACTIONS.items() if its == action)
        return any(button in self._pushed or self._is_down(button) for button in buttons)

    def rumble(self, strength: float, seconds: float) -> None:
        force = int(strength * 0xFFFF)
        self._sdl.SDL_GameControllerRumble(self.handle, force, force // 2, int(seconds * 1000))

    def flicks(self) -> list[PadButton]:
        """What the stick and the triggers have pressed since it was last asked."""
        x, y = map(self._axis, (0, 1))
        x, y = (x, 0.0) if abs(x) > abs(y) else (0.0, y)
        buttons = (*DIRECTIONS, PadButton.LEFT_TRIGGER, PadButton.RIGHT_TRIGGER)
        travels = zip(buttons, (-y, y, -x, x, self._axis(4), self._axis(5)), strict=True)
        before = self._pushed
        self._pushed = {
            each for each, far in travels if far > (RETURN if each in before else FLICK)
        }
        return sorted(self._pushed - before)

    def repeat(self, now: float) -> PadButton | None:
        """A direction that is held goes on pressing, as a key does."""
        held = next(
            (each for each in DIRECTIONS if each in self._pushed or self._is_down(each)), None
        )
        if held is None or self._repeat is None or self._repeat[0] is not held:
            self._repeat = None if held is None else (held, now + REPEAT_AFTER)
        elif now >= self._repeat[1]:
            self._repeat = held, now + REPEAT_EVERY
            return held
        return None

    def _axis(self, number: int) -> float:
        return float(self._sdl.SDL_GameControllerGetAxis(self.handle, number)) / FULL

    def _is_down(self, button: PadButton) -> bool:
        return bool(self._sdl.SDL_GameControllerGetButton(self.handle, button))


class Pads(QObject):
    """A pad takes the first free slot, so one that is plugged in again is its player's again."""

    pressed = Signal(object, object, bool)  # a Pad, a PadButton, and whether it is only repeating
    unplugged = Signal(str)  # the slot

    def __init__(self, monotonic: Callable[[], float]) -> None:
        super().__init__()
        self._monotonic = monotonic
        self._sdl: ctypes.CDLL | None = None
        self.connected: dict[str, Pad] = {}  # by slot
        self.problem: str | None = None
        self.in_use: Pad | None = None  # until a key, the mouse or a finger is used
        self._event = SdlEvent()
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self.poll)
        self._timed = False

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
        """From now on it also looks between frames."""
        self._timed = True
        self.load()

    def close(self) -> None:
        self._timer.stop()
        if sdl := self._sdl:
            for pad in self.connected.values():
                sdl.SDL_GameControllerClose(pad.handle)
            sdl.SDL_QuitSubSystem(INIT_GAMECONTROLLER)
        self._sdl, self.connected, self.in_use = None, {}, None

    def poll(self) -> None:
        if (sdl := self._sdl) is None:
            return
        event, presses, now = self._event, [], self._monotonic()
        while sdl.SDL_PollEvent(ctypes.byref(event)):
            pad = next(
                (each for each in self.connected.values() if each.instance == event.which), None
            )
            if event.type == DEVICE_ADDED:
                self._open_new(sdl)
            elif pad and event.type == DEVICE_REMOVED:
                self._lose(sdl, pad)
            elif pad and event.type == BUTTON_DOWN and event.button in SDL_BUTTONS:
                presses.append((pad, SDL_BUTTONS[event.button], False))
        for pad in self.connected.values():
            presses += [(pad, button, False) for button in pad.flicks()]
            if held := pad.repeat(now):
                presses.append((pad, held, True))
        if self._timer.isActive() != (wanted := self._timed and bool(self.connected)):
            self._timer.start() if wanted else self._timer.stop()
        for pad, button, repeating in presses:
            if self.connected.get(pad.slot) is pad:
                self.in_use = pad
                self.pressed.emit(pad, button, repeating)

    def put_down(self) -> None:
        self.in_use = None

    def _open_new(self, sdl: ctypes.CDLL) -> None:
        for index in filter(sdl.SDL_IsGameController, range(sdl.SDL_NumJoysticks())):
            known = {pad.instance for pad in self.connected.values()}
            slot = next((slot for slot in SLOTS if slot not in self.connected), None)
            if slot and sdl.SDL_JoystickGetDeviceInstanceID(index) not in known:
                pad = Pad(sdl, index, slot)
                self.connected |= {slot: pad} if pad.handle else {}

    def _lose(self, sdl: ctypes.CDLL, pad: Pad) -> None:
        del self.connected[pad.slot]
        sdl.SDL_GameControllerClose(pad.handle)
        self.unplugged.emit(pad.slot)
        if self.in_use is pad:
            self.in_use = None
        self._open_new(sdl)  # a fifth may have been waiting
