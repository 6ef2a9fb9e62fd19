"""Finds what this Linux system lacks for Qt, before Qt aborts over it.

Qt blames xcb-cursor whichever library is missing, so each one is tried here by name.
This module uses only the standard library: tools/run.py calls it before anything is installed.
"""

import ctypes
import os
import sys

# Each library, with the Debian or Ubuntu package that holds it.
BASE_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
DISPLAY_LIBRARIES = {
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    },
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
}


def qt_platform() -> str:
    """Returns the platform plugin that Qt will try first."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return chosen.split(";")[0].split(":")[0]
    return "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"


def missing_libraries(platform: str) -> dict[str, str]:
    if sys.platform != "linux":
        return {}
    needed = BASE_LIBRARIES | DISPLAY_LIBRARIES.get(platform, {})
    return {library: package for library, package in needed.items() if not _loads(library)}


def startup_problem() -> str | None:
    """Why no window can open here, in plain words."""
    if sys.platform != "linux":
        return None
    platform = qt_platform()
    if missing := missing_libraries(platform):
        return (
            f"these system libraries are missing: {', '.join(missing)}\n"
            f"On Debian or Ubuntu: sudo apt-get install {' '.join(missing.values())}"
        )
    if platform == "wayland" and _wayland_answers():
        return None
    if platform not in DISPLAY_LIBRARIES:
        return None
    # Without a compositor Qt falls back to X11, unless it was told to use Wayland alone.
    display = os.environ.get("DISPLAY")
    if platform == "wayland" and (not display or os.environ.get("QT_QPA_PLATFORM") == "wayland"):
        return "the Wayland display does not answer. Start the game from a desktop."
    if not display:
        return "there is no display (DISPLAY is not set). Start the game from a desktop."
    if not _x11_answers():
        return f"the display {display!r} does not answer. Start the game from a desktop."
    return None


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _x11_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # A working connection stays open: a bare X server resets when its last client leaves,
    # and would turn Qt away meanwhile.
    return not xcb.xcb_connection_has_error(connection)


def _wayland_answers() -> bool:
    if "WAYLAND_SOCKET" in os.environ:
        return True  # an inherited connection, which trying would use up
    wayland = ctypes.CDLL("libwayland-client.so.0")
    wayland.wl_display_connect.restype = ctypes.c_void_p
    if display := wayland.wl_display_connect(None):
        wayland.wl_display_disconnect(ctypes.c_void_p(display))
    return bool(display)
