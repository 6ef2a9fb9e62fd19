"""As much of SDL 2's game controller layer as the game needs.

The library comes from the pysdl2-dll wheel. PySDL2 would bind all of it, and take 165 ms to import.
"""

import ctypes
import sys
from ctypes import c_char_p, c_int, c_int16, c_uint8, c_uint16, c_uint32, c_void_p
from importlib.util import find_spec
from pathlib import Path

import eatgrow
from eatgrow.rules.text import strip_unsafe

FILES = {"win32": "SDL2.dll", "darwin": "SDL2.framework/Versions/A/SDL2"}
LINUX_FILE = "libSDL2-2.0.so"
INIT_GAMECONTROLLER = 0x2000
JOYSTICK_ADDED, BUTTON_DOWN, DEVICE_REMOVED = 0x605, 0x651, 0x654
PLAYSTATION_TYPES = (3, 4, 7)
GAMEPAD_LIKE_TYPES = (0, 1, 3, 8)  # unknown, controller, arcade stick and pad; not wheels and such
HINTS = {
    # The window is Qt's, so SDL never has the focus.
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",
    b"SDL_NO_SIGNAL_HANDLERS": b"1",
    b"SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS": b"0",  # One Joy-Con is enough for a player.
}
RUMBLE_HINTS = (b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", b"SDL_JOYSTICK_HIDAPI_PS5_RUMBLE")
USUAL_MAPPING = (
    "leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"
    "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b8,start:b9"
)


class Guid(ctypes.Structure):
    _fields_ = (("data", c_uint8 * 16),)


SIGNATURES = {  # Each entry has the result's type, and then those of the arguments.
    "SDL_GetError": (c_char_p,),
    "SDL_GameControllerOpen": (c_void_p, c_int),
    "SDL_GameControllerClose": (None, c_void_p),
    "SDL_GameControllerNameForIndex": (c_char_p, c_int),
    "SDL_GameControllerGetSerial": (c_char_p, c_void_p),
    "SDL_GameControllerGetJoystick": (c_void_p, c_void_p),
    "SDL_GameControllerGetType": (c_int, c_void_p),
    "SDL_GameControllerGetAxis": (c_int16, c_void_p, c_int),
    "SDL_GameControllerGetButton": (c_uint8, c_void_p, c_int),
    "SDL_GameControllerRumble": (c_int, c_void_p, c_uint16, c_uint16, c_uint32),
    "SDL_JoystickNameForIndex": (c_char_p, c_int),
    "SDL_JoystickGetDeviceGUID": (Guid, c_int),
    "SDL_JoystickGetAxisInitialState": (c_int, c_void_p, c_int, c_void_p),
}


class SdlEvent(ctypes.Structure):
    """The start of every controller event, and room for the rest of any other."""

    _fields_ = (
        ("type", c_uint32),
        ("timestamp", c_uint32),
        ("which", c_int),
        ("button", c_uint8),
        ("rest", c_void_p * 6),
    )


def library_path() -> Path:
    """Return the path of SDL, which a standalone build has beside its program."""
    name = FILES.get(sys.platform, LINUX_FILE)
    if (wheel := find_spec("sdl2dll")) and wheel.origin:
        return Path(wheel.origin).with_name("dll") / name
    return Path(eatgrow.__file__).parent.with_name(Path(name).name)


def start_sdl() -> ctypes.CDLL:
    """Raises OSError. Each call is to be matched by one of `SDL_QuitSubSystem`."""
    sdl = ctypes.CDLL(str(library_path()))
    for name, (result, *arguments) in SIGNATURES.items():
        getattr(sdl, name).restype, getattr(sdl, name).argtypes = result, arguments
    for hint, value in HINTS.items():
        sdl.SDL_SetHint(hint, value)
    if sdl.SDL_InitSubSystem(INIT_GAMECONTROLLER) < 0:
        raise OSError(sdl.SDL_GetError().decode(errors="replace"))
    return sdl


def name_of(sdl: ctypes.CDLL, index: int) -> str:
    name = sdl.SDL_GameControllerNameForIndex(index) or sdl.SDL_JoystickNameForIndex(index)
    return strip_unsafe((name or b"Gamepad").decode(errors="replace"))


def model_of(sdl: ctypes.CDLL, index: int) -> str:
    return bytes(sdl.SDL_JoystickGetDeviceGUID(index)).hex()


def guess_mapping(sdl: ctypes.CDLL, index: int) -> None:
    """Let a pad that SDL does not know play with the layout that most cheap ones have."""
    if sdl.SDL_JoystickGetDeviceType(index) in GAMEPAD_LIKE_TYPES:
        # For a name, "*" stands for the pad's own.
        sdl.SDL_GameControllerAddMapping(f"{model_of(sdl, index)},*,{USUAL_MAPPING}".encode())


def allow_playstation_rumble(sdl: ctypes.CDLL) -> None:
    """Over Bluetooth, a pad rumbles only in a mode that some other programs cannot read.

    It stays in that mode until it is switched off, so this waits for a rumble. SDL switches the
    open pads as the hint is set, and clearing it again spares those that are plugged in later.
    """
    for value in (b"1", b"0"):
        for hint in RUMBLE_HINTS:
            sdl.SDL_SetHint(hint, value)
