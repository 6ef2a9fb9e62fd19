"""As much of SDL 2's game controller layer as the game needs.

The library comes from the pysdl2-dll wheel. PySDL2 would bind all of it, and take 165 ms to import.
"""

import ctypes
import sys
from ctypes import c_char_p, c_int, c_int16, c_uint8, c_uint16, c_uint32, c_void_p
from importlib.util import find_spec
from pathlib import Path

import eatgrow

FILES = {"win32": "SDL2.dll", "darwin": "SDL2.framework/Versions/A/SDL2"}
LINUX_FILE = "libSDL2-2.0.so"
INIT_GAMECONTROLLER = 0x2000
BUTTON_DOWN, DEVICE_ADDED, DEVICE_REMOVED = 0x651, 0x653, 0x654
PLAYSTATION_TYPES = (3, 4, 7)
HINTS = (
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS",  # the window is Qt's, so SDL never has the focus
    b"SDL_NO_SIGNAL_HANDLERS",
    b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE",  # over Bluetooth
)
SIGNATURES = {  # the result, then the arguments
    "SDL_GetError": (c_char_p,),
    "SDL_GameControllerOpen": (c_void_p, c_int),
    "SDL_GameControllerClose": (None, c_void_p),
    "SDL_GameControllerName": (c_char_p, c_void_p),
    "SDL_GameControllerGetType": (c_int, c_void_p),
    "SDL_GameControllerGetAxis": (c_int16, c_void_p, c_int),
    "SDL_GameControllerGetButton": (c_uint8, c_void_p, c_int),
    "SDL_GameControllerRumble": (c_int, c_void_p, c_uint16, c_uint16, c_uint32),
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
    """A standalone build has the one file beside its program."""
    name = FILES.get(sys.platform, LINUX_FILE)
    if (wheel := find_spec("sdl2dll")) and wheel.origin:
        return Path(wheel.origin).with_name("dll") / name
    return Path(eatgrow.__file__).parent.with_name(Path(name).name)


def start_sdl() -> ctypes.CDLL:
    """Raises OSError. Each call is to be matched by one of `SDL_QuitSubSystem`."""
    sdl = ctypes.CDLL(str(library_path()))
    for name, (result, *arguments) in SIGNATURES.items():
        getattr(sdl, name).restype, getattr(sdl, name).argtypes = result, arguments
    for hint in HINTS:
        sdl.SDL_SetHint(hint, b"1")
    if sdl.SDL_InitSubSystem(INIT_GAMECONTROLLER) < 0:
        raise OSError(sdl.SDL_GetError().decode(errors="replace"))
    return sdl
