"""A key press in the same terms on every system: its symbol, its place and its modifiers.

Neither the layout nor Shift changes a key's place. Places are numbered as Linux and Windows both
number the keys that write.
"""

import string
import sys
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

Key, Modifier = Qt.Key, Qt.KeyboardModifier
PLAIN, SHIFT, ALT = Modifier.NoModifier, Modifier.ShiftModifier, Modifier.AltModifier
CONTROL, META = Modifier.ControlModifier, Modifier.MetaModifier  # on a Mac, Cmd and Control
ALTGR = CONTROL | ALT  # as Windows reports it
PUNCTUATION = set(map(ord, string.punctuation))
NOWHERE = 0
X11_OFFSET = 8  # X11 and Wayland add this to the kernel's scan codes.
US_ROWS = (  # each row's first place, and its symbols without and with Shift
    (2, "1234567890-=", "!@#$%^&*()_+"),
    (16, "QWERTYUIOP[]", "QWERTYUIOP{}"),
    (30, "ASDFGHJKL;'`", 'ASDFGHJKL:"~'),
    (43, "\\ZXCVBNM,./", "|ZXCVBNM<>?"),
)
US_PLACES = {
    ord(symbol): place
    for first, *rows in US_ROWS
    for row in rows
    for place, symbol in enumerate(row, first)
}
# A Mac's virtual key code is an index into these symbols.
MAC_ORDER = "ASDFHGZXCV\0BQWERYT123465=97-80]OU[IP\0LJ'K;\\,/NM.\0\0`"
MAC_OTHERS = 1000
LATIN_AT_A = set(map(ord, "AQU"))  # the Latin letters that some layout has where US has A


class KeyStroke(NamedTuple):
    """One press of a key. Match it with `Shortcuts` or a `KeyMap`, never by its fields."""

    key: int  # the symbol, as a Qt.Key
    place: int
    modifiers: Qt.KeyboardModifier = PLAIN

    @classmethod
    def on_us_keyboard(cls, key: int, modifiers: Qt.KeyboardModifier = PLAIN) -> "KeyStroke":
        return cls(key, US_PLACES.get(key, NOWHERE), modifiers)

    @classmethod
    def of_sequence(cls, sequence: QKeySequence) -> "KeyStroke":
        keys = sequence[0]  # type: ignore[index]
        return cls.on_us_keyboard(*_as_meant(keys.key(), keys.keyboardModifiers(), ""))

    @classmethod
    def of(cls, event: QKeyEvent) -> "KeyStroke":
        key, modifiers = _as_meant(event.key(), event.modifiers(), event.text())
        place = _place_of(event)
        return cls(key, place, modifiers) if place else cls.on_us_keyboard(key, modifiers)

    @property
    def identity(self) -> int:
        """A number that is the same for a key's release as for its press."""
        return self.place or -self.key

    @property
    def shifted(self) -> bool:
        return SHIFT in self.modifiers

    @property
    def is_shift(self) -> bool:
        return self.key == Key.Key_Shift

    @property
    def writes(self) -> bool:
        """Whether the key types a character, unlike an arrow, a function key or a modifier."""
        return self.key < Key.Key_Escape


def native_place(platform: str, scan_code: int, virtual_key: int) -> int:
    if platform == "darwin":  # A Mac has no scan codes.
        symbol = MAC_ORDER[virtual_key] if virtual_key < len(MAC_ORDER) else "\0"
        return US_PLACES.get(ord(symbol), MAC_OTHERS + virtual_key)
    return scan_code if platform == "win32" else max(NOWHERE, scan_code - X11_OFFSET)


def _place_of(event: QKeyEvent) -> int:
    """Return a number for the physical key.

    An on-screen keyboard or a remote desktop may give no codes at all.

    A Mac's key in the place of A has zeros for codes too, so only its symbol tells it from those.
    """
    key, codes = event.key(), (event.nativeScanCode(), event.nativeVirtualKey())
    if any(codes) or key in LATIN_AT_A or Key.Key_AsciiTilde < key < Key.Key_Escape:
        return native_place(sys.platform, *codes)
    return NOWHERE


def _as_meant(key: int, held: Qt.KeyboardModifier, text: str) -> tuple[int, Qt.KeyboardModifier]:
    """Leave out the modifiers that only served to reach the symbol."""
    held &= SHIFT | CONTROL | ALT | META
    if ALTGR in held and key in PUNCTUATION:
        return key, held & ~ALTGR
    if ALT in held and len(text) == 1 and ord(text) in PUNCTUATION - {key}:
        return ord(text), held & ~ALT  # A Mac's Option changes the text but not the key.
    if key == Key.Key_Escape:  # Esc must pause a round, whatever else is held.
        return key, PLAIN
    if key == Key.Key_Tab and SHIFT in held:
        return Key.Key_Backtab, held
    return Key.Key_Return if key == Key.Key_Enter else key, held
