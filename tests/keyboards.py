"""Key events with the codes that real keyboards give."""

import sys

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from eatgrow.ui.widgets.key_stroke import PLAIN, X11_OFFSET

# X11's codes, by the keys' names on a US keyboard.
ROWS = {10: "1234567890-=", 24: "QWERTYUIOP[]", 38: "ASDFGHJKL;'", 52: "ZXCVBNM,./"}
CODES = {name: code for first, row in ROWS.items() for code, name in enumerate(row, first)}
CODES |= {"Ctrl": 37, "Shift": 50, "Keypad 1": 87, "Keypad 6": 85, "AltGr": 108}
# From Apple's Events.h.
MAC_CODES = {"A": 0, "S": 1, "D": 2, "F": 3, "G": 5, "Z": 6, "X": 7, "C": 8, "V": 9, "Q": 12}
MAC_CODES |= {"W": 13, "E": 14, "Y": 16, "1": 18, "2": 19, "3": 20, "6": 22, "5": 23, "=": 24}
MAC_CODES |= {"9": 25, "-": 27, "8": 28, "]": 30, "[": 33, "P": 35, "K": 40, ";": 41, "N": 45}
MAC_CODES |= {"M": 46, "Shift": 56, "Ctrl": 55, "AltGr": 61, "Keypad 1": 83, "Keypad 6": 88}


def native_codes(place):
    """The scan code and virtual key that Qt 6 gives on this system."""
    if place is None:
        return 0, 0
    if sys.platform == "darwin":
        return 0, MAC_CODES[place]
    return CODES[place] - X11_OFFSET * (sys.platform == "win32"), 0


def key_event(key, place, modifiers=PLAIN, text="", down=True):
    """`key` is what the layout makes of the key that a US keyboard calls `place`."""
    kind = QEvent.Type.KeyPress if down else QEvent.Type.KeyRelease
    key = ord(key) if isinstance(key, str) else Qt.Key(key)
    return QKeyEvent(kind, key, modifiers, *native_codes(place), 0, text)


def send(game, down, key, place, modifiers=PLAIN, text=""):
    event = key_event(key, place, modifiers, text, down)
    QApplication.sendEvent(game.window.windowHandle(), event)


def tap(game, key, place, modifiers=PLAIN, text="", then_wait=0.5):
    for down in (True, False):
        send(game, down, key, place, modifiers, text)
    game.wait(then_wait)
