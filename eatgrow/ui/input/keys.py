"""Which key does what in a round. The player can change each."""

import sys
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from eatgrow.rules.geometry import Point
from eatgrow.ui.widgets.key_stroke import ALT, ALTGR, META, PLAIN, SHIFT, KeyStroke
from eatgrow.ui.widgets.shortcuts import RESERVED, best_match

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
    "hello": Binding("Online: hello", Key.Key_1),
    "laugh": Binding("Online: laugh", Key.Key_2),
    "oops": Binding("Online: oops", Key.Key_3),
    "well_played": Binding("Online: well played", Key.Key_4),
    "ping": Binding("Online: team ping", Key.Key_E),
}
STEERING = ("up", "down", "left", "right")
HALVES = {  # Two people can share a keyboard, with a half each.
    "wasd": ("Left", (Key.Key_W, Key.Key_S, Key.Key_A, Key.Key_D, Key.Key_Q, Key.Key_E)),
    "arrows": (
        "Right",
        (Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right, Key.Key_Comma, Key.Key_Period),
    ),
}
EMOTE_KEYS = {"wasd": Key.Key_R, "arrows": Key.Key_Slash}
PARTY_BINDINGS = {
    f"{half}.{action}": Binding(f"{side} half: {action}", key)
    for half, (side, keys) in HALVES.items()
    for action, key in zip(
        (*STEERING, "split", "eject", "emote"), (*keys, EMOTE_KEYS[half]), strict=True
    )
}
SPARE_KEYS = tuple(map(ord, "567890TGFYHUJIKOLCVBNXZ"))  # There are more than any map has actions.
SPOKEN = {",": "Comma", ".": "Period", "/": "Slash"}
# While one of these keys is held, it adds its modifier to other presses.
MODIFIER_KEYS: dict[int, Qt.KeyboardModifier] = {
    Key.Key_Control: ALTGR,  # Windows names AltGr as this key
    Key.Key_AltGr: ALTGR,
    Key.Key_Alt: ALT,
    Key.Key_Meta: META,
    Key.Key_Super_L: META,
    Key.Key_Super_R: META,
}


def key_name(key: int) -> str:
    name = QKeySequence(key).toString()
    if key <= sys.maxunicode:
        mark = unicodedata.category(chr(key)).startswith("M")
        name = f"\N{DOTTED CIRCLE}{name}" if mark else name  # An accent needs a base to sit on.
        return name if name.strip() and name.isprintable() else f"Key {key}"
    if name.isascii() and name.isprintable() and name:
        return name
    # Qt has no text for AltGr, dead keys and some others, and makes garbage of their numbers.
    known = Key(key).name or ""
    return known[4:].replace("_", " ") if known.startswith("Key_") else f"Key {key}"


def spoken_key_name(key: int) -> str:
    """Return the key's name for use in a sentence, where a bare comma would be lost."""
    return SPOKEN.get(name := key_name(key), name)


def can_bind(stroke: KeyStroke) -> bool:
    return 0 < stroke.key < Key.Key_unknown and stroke.key not in RESERVED


class KeyMap:
    def __init__(
        self,
        keys: Mapping[str, int],
        places: Mapping[str, int],
        bindings: Mapping[str, Binding] = BINDINGS,
    ) -> None:
        self.bindings = bindings
        self._strokes: dict[str, KeyStroke] = {}
        for action in filter(keys.__contains__, bindings):
            key, place, _ = KeyStroke.on_us_keyboard(int(keys[action]))
            self._strokes[action] = KeyStroke(key, places.get(action, place))
        # The saved keys may be older than an action, and have taken its default.
        unsaved = [action for action in bindings if action not in keys]
        for action in unsaved:
            self._bind_first_free(action, [bindings[action].default])
        for action in unsaved:
            self._bind_first_free(action, SPARE_KEYS)

    def __getitem__(self, action: str) -> int:
        return self._strokes[action].key

    def action_of(self, stroke: KeyStroke) -> str | None:
        """Ctrl, Alt or Cmd makes a letter another shortcut, unless it is itself a control."""
        held = stroke.modifiers & ~SHIFT if stroke.writes else PLAIN
        for bound in self._strokes.values() if held else ():
            held &= ~MODIFIER_KEYS.get(bound.key, PLAIN)
        choices = [(bound, action) for action, bound in self._strokes.items()]
        return best_match(stroke._replace(modifiers=held), choices)

    def rebound(self, action: str, stroke: KeyStroke) -> tuple[dict[str, int], dict[str, int]]:
        """Return the symbols and places to save. An action that had this key gets the old one."""
        holder = self.action_of(stroke._replace(modifiers=PLAIN))
        swapped = {holder: self._strokes[action]} if holder else {}
        strokes = (self._strokes | swapped | {action: stroke}).items()
        return (
            {name: int(each.key) for name, each in strokes},
            {name: each.place for name, each in strokes},
        )

    def actions(self, held: Iterable[KeyStroke]) -> set[str | None]:
        return set(map(self.action_of, held))

    def direction(self, held: Iterable[KeyStroke], prefix: str = "") -> Point:
        """Return where the held keys steer. Each axis is -1, 0 or 1."""
        actions = self.actions(held)
        up, down, left, right = (prefix + way in actions for way in STEERING)
        return Point(right - left, down - up)

    def _bind_first_free(self, action: str, keys: Iterable[int]) -> None:
        if action not in self._strokes:
            strokes = (KeyStroke(*KeyStroke.on_us_keyboard(int(key))[:2]) for key in keys)
            if free := next((each for each in strokes if not self.action_of(each)), None):
                self._strokes[action] = free
