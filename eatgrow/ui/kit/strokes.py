"""Where a key lies on the keyboard, which neither the layout nor Shift changes.

Places are numbered as Linux and Windows both number the keys that write.
"""

import sys
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent

NOWHERE = 0
X11_OFFSET = 8  # Wayland has it too
US_ROWS = (  # the first place of each, and its symbols without and with Shift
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
MAC_ORDER = "ASDFHGZXCV\0BQWERYT123465=97-80]OU[IP\0LJ'K;\\,/NM.\0\0`"  # of its virtual key codes
MAC_OTHERS = 1000


class Stroke(NamedTuple):
    key: int  # the symbol, as a Qt.Key
    place: int

    @classmethod
    def on_us_keyboard(cls, key: int) -> "Stroke":
        return cls(key, US_PLACES.get(key, NOWHERE))

    @classmethod
    def of(cls, event: QKeyEvent) -> "Stroke":
        place = native_place(sys.platform, event.nativeScanCode(), event.nativeVirtualKey())
        return cls(event.key(), place) if place else cls.on_us_keyboard(event.key())

    @property
    def identity(self) -> int:
        """The same for a key's release as for its press."""
        return self.place or -self.key


def native_place(platform: str, scan_code: int, virtual_key: int) -> int:
    """An on-screen keyboard or a remote desktop may give no codes at all."""
    if platform == "darwin" and (scan_code or virtual_key):
        symbol = MAC_ORDER[virtual_key] if virtual_key < len(MAC_ORDER) else "\0"
        return US_PLACES.get(ord(symbol), MAC_OTHERS + virtual_key)
    return scan_code if platform == "win32" else max(NOWHERE, scan_code - X11_OFFSET)
