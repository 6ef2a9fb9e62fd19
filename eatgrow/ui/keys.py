"""Which key does what in a round. The player can change each."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from eatgrow.rules.geometry import Point

Key = Qt.Key


class Binding(NamedTuple):
    label: str
    default: int


BINDINGS = {
    "up": Binding("Steer up", Key.Key_Up),
    "down": Binding("Steer down", Key.Key_Down),
    "left": Binding("Steer left", Key.Key_Left),
    "right": Binding("Steer right", Key.Key_Right),
    "split": Binding("Split", Key.Key_Space),
    "eject": Binding("Eject mass", Key.Key_W),
    "pause": Binding("Pause", Key.Key_P),
    "mute": Binding("Mute", Key.Key_M),
}
STEERING = ("up", "down", "left", "right")
ENTER = (Key.Key_Return, Key.Key_Enter)
TABS = {Key.Key_Tab: 1, Key.Key_Backtab: -1}
ARROWS = {Key.Key_Up: (0, -1), Key.Key_Down: (0, 1), Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0)}
# These always work the interface, so that no binding can lock a player out of it.
RESERVED = (Key.Key_Escape, Key.Key_F11, *ENTER, *TABS)


def key_name(key: int) -> str:
    return QKeySequence(key).toString() or f"Key {key}"


def can_bind(key: int) -> bool:
    return 0 < key < Key.Key_unknown and key not in RESERVED


class KeyMap:
    def __init__(self, saved: Mapping[str, int]) -> None:
        self._keys = {name: int(saved.get(name, each.default)) for name, each in BINDINGS.items()}

    def __getitem__(self, action: str) -> int:
        return self._keys[action]

    def action_of(self, key: int) -> str | None:
        return next((action for action, bound in self._keys.items() if bound == key), None)

    def rebound(self, action: str, key: int) -> dict[str, int]:
        """The keys to save. An action that had this key takes the one given up."""
        swapped = {name: self[action] for name, bound in self._keys.items() if bound == key}
        return self._keys | swapped | {action: key}

    def direction(self, held: Container[object]) -> Point:
        """Each axis is -1, 0 or 1."""
        up, down, left, right = (self[action] in held for action in STEERING)
        return Point(right - left, down - up)
