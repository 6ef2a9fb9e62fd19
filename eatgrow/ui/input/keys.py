"""Which key does what in a round. The player can change each."""

import sys
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from eatgrow.rules.geometry import Point
from eatgrow.ui.kit.focus import ENTER, TABS
from eatgrow.ui.kit.strokes import Stroke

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
HALVES = {  # of the keyboard, for two who share it
    "wasd": ("Left", (Key.Key_W, Key.Key_S, Key.Key_A, Key.Key_D, Key.Key_Q, Key.Key_E)),
    "arrows": (
        "Right",
        (Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right, Key.Key_Comma, Key.Key_Period),
    ),
}
PARTY_BINDINGS = {
    f"{half}.{action}": Binding(f"{side} half: {action}", key)
    for half, (side, keys) in HALVES.items()
    for action, key in zip((*STEERING, "split", "eject"), keys, strict=True)
}
SPOKEN = {",": "Comma", ".": "Period"}
# These always work the interface, so that no binding can lock a player out of it.
RESERVED = (Key.Key_Escape, Key.Key_F11, *ENTER, *TABS)


def key_name(key: int) -> str:
    name = QKeySequence(key).toString()
    if key <= sys.maxunicode:
        mark = unicodedata.category(chr(key)).startswith("M")
        name = f"\N{DOTTED CIRCLE}{name}" if mark else name  # an accent needs something to sit on
        return name if name.strip() and name.isprintable() else f"Key {key}"
    if name.isascii() and name.isprintable() and name:
        return name
    # Qt has no text for AltGr, dead keys and some others, and makes garbage of their numbers.
    known = Key(key).name or ""
    return known[4:].replace("_", " ") if known.startswith("Key_") else f"Key {key}"


def spoken_key_name(key: int) -> str:
    """For use in a sentence, where a bare comma would be lost."""
    return SPOKEN.get(name := key_name(key), name)


def can_bind(key: int) -> bool:
    return 0 < key < Key.Key_unknown and key not in RESERVED


def _is_latin_letter(key: int) -> bool:
    return Key.Key_A <= key <= Key.Key_Z


class KeyMap:
    """A binding goes by its symbol, and by its place where a layout or Shift hides the symbol."""

    def __init__(
        self,
        keys: Mapping[str, int],
        places: Mapping[str, int],
        bindings: Mapping[str, Binding] = BINDINGS,
    ) -> None:
        self.bindings = bindings
        self._strokes: dict[str, Stroke] = {}
        for action, binding in bindings.items():
            key, place = Stroke.on_us_keyboard(int(keys.get(action, binding.default)))
            self._strokes[action] = Stroke(
                key, places.get(action, place) if action in keys else place
            )

    def __getitem__(self, action: str) -> int:
        return self._strokes[action].key

    def action_of(self, stroke: Stroke) -> str | None:
        for action, bound in self._strokes.items():
            if bound.key == stroke.key:
                return action
        for action, bound in self._strokes.items():
            # A Latin layout that has another letter here has this one somewhere else.
            moved = _is_latin_letter(bound.key) and _is_latin_letter(stroke.key)
            if bound.identity == stroke.identity and not moved and stroke.key not in RESERVED:
                return action
        return None

    def rebound(self, action: str, stroke: Stroke) -> dict[str, Stroke]:
        """The bindings to save. An action that had this key takes the one given up."""
        holder = self.action_of(stroke)
        swapped = {holder: self._strokes[action]} if holder else {}
        return self._strokes | swapped | {action: stroke}

    def actions(self, held: Iterable[Stroke]) -> set[str | None]:
        return set(map(self.action_of, held))

    def direction(self, held: Iterable[Stroke], prefix: str = "") -> Point:
        """Each axis is -1, 0 or 1."""
        actions = self.actions(held)
        up, down, left, right = (prefix + way in actions for way in STEERING)
        return Point(right - left, down - up)
