"""A gamepad that SDL itself makes up. The game finds and reads it as it would a real one."""

import ctypes
from ctypes import CFUNCTYPE, c_char_p, c_int, c_int16, c_uint8, c_uint16, c_uint32, c_void_p

from eatgrow.ui.input.pads import FULL, TRIGGER_AXES, PadButton
from eatgrow.ui.input.sdl import INIT_GAMECONTROLLER, start_sdl

VENDOR, PRODUCT = 0x1209, 0x0001  # these USB ids are set aside for tests
AXES, BUTTONS = 6, 15
UNMAPPED, GAME_CONTROLLER, WHEEL = 0, 1, 2  # SDL's types of joystick
Rumble = CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)


class Description(ctypes.Structure):
    """This mirrors the C structure SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, c_uint16) for name in ("vendor", "product", "padding")),
        ("masks", c_uint32 * 2),
        ("name", c_char_p),
        ("hooks_before", c_void_p * 3),
        ("rumble", Rumble),
        ("hooks_after", c_void_p * 3),
    )


class VirtualPad:
    def __init__(self, name: str = "Virtual pad", kind: int = GAME_CONTROLLER) -> None:
        """SDL tells two pads apart only if their names differ."""
        self._sdl = sdl = start_sdl()
        self.rumbles: list[float] = []  # the strength of each rumble that the game asked for
        self._on_rumble = Rumble(self._note_rumble)
        description = Description(1, kind, AXES, BUTTONS, 0, VENDOR, PRODUCT)
        description.name, description.rumble = name.encode(), self._on_rumble
        sdl.SDL_JoystickOpen.restype = c_void_p
        index = sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self._instance = sdl.SDL_JoystickGetDeviceInstanceID(index)
        self._joystick = c_void_p(sdl.SDL_JoystickOpen(index))
        self.plugged = True
        for trigger in TRIGGER_AXES:
            self.set(trigger, False)

    def set(self, button: PadButton, down: bool) -> None:
        if button in TRIGGER_AXES:
            self._set_axis(TRIGGER_AXES[button], 1 if down else -1)
        else:
            self._sdl.SDL_JoystickSetVirtualButton(self._joystick, button.value, c_uint8(down))

    def push(self, x: float, y: float) -> None:
        """Push the left stick, from -1 to 1 on each axis."""
        self._set_axis(0, x)
        self._set_axis(1, y)

    def unplug(self) -> None:
        sdl = self._sdl
        if self.plugged:
            self.plugged = False
            instances = list(
                map(sdl.SDL_JoystickGetDeviceInstanceID, range(sdl.SDL_NumJoysticks()))
            )
            sdl.SDL_JoystickClose(self._joystick)
            sdl.SDL_JoystickDetachVirtual(instances.index(self._instance))
            sdl.SDL_QuitSubSystem(INIT_GAMECONTROLLER)

    def _set_axis(self, axis: int, value: float) -> None:
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, c_int16(round(value * FULL)))

    def _note_rumble(self, _data: int | None, low: int, _high: int) -> int:
        if low:
            self.rumbles.append(low / 0xFFFF)
        return 0
