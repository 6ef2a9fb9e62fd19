"""The one way in which a key press is matched, whatever the layout and the system."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from eatgrow.ui.widgets.key_stroke import SHIFT, KeyStroke

Key, Standard = Qt.Key, QKeySequence.StandardKey
Meaning = TypeVar("Meaning")
Shortcut = str | Qt.Key | QKeySequence.StandardKey
# These always work the interface, so that no binding can lock a player out of it.
RESERVED = (
    Key.Key_Escape,
    Key.Key_F11,
    Key.Key_Return,
    Key.Key_Enter,
    Key.Key_Tab,
    Key.Key_Backtab,
)


def best_match(stroke: KeyStroke, choices: Collection[tuple[KeyStroke, Meaning]]) -> Meaning | None:
    """Match a key by its symbol, or else by its place, as a layout or Shift may hide the symbol.

    The modifiers must agree, except for a Shift that no choice asks for.
    """
    for agrees in (_has_symbol, _has_place):
        for modifiers in (stroke.modifiers, stroke.modifiers & ~SHIFT):
            for wanted, meaning in choices:
                if agrees(stroke, wanted) and modifiers == wanted.modifiers:
                    return meaning
    return None


def _has_symbol(stroke: KeyStroke, wanted: KeyStroke) -> bool:
    return stroke.key == wanted.key


def _has_place(stroke: KeyStroke, wanted: KeyStroke) -> bool:
    # A Latin layout that has another letter here has this one somewhere else.
    moved = all(Key.Key_A <= each.key <= Key.Key_Z for each in (stroke, wanted))
    return stroke.identity == wanted.identity and not moved and stroke.key not in RESERVED


class Shortcuts(Generic[Meaning]):
    """What some keys mean. Each is a Qt key, a text such as "Ctrl+D", or a standard key of Qt's.

    Put all that a screen listens for in one table, so that a symbol wins over another key's place.
    Of two entries for one key, the first counts.
    """

    def __init__(self, meanings: Mapping[Shortcut, Meaning]) -> None:
        self._meanings = meanings

    def find(self, stroke: KeyStroke) -> Meaning | None:
        return best_match(stroke, self._choices)

    @cached_property
    def _choices(self) -> list[tuple[KeyStroke, Meaning]]:
        """They are found at the first press, as Qt knows no standard key until it has started."""
        return [
            (KeyStroke.of_sequence(sequence), meaning)
            for shortcut, meaning in self._meanings.items()
            for sequence in sequences_of(shortcut)
        ]


def sequences_of(shortcut: Shortcut) -> list[QKeySequence]:
    """Return the key sequences of a shortcut, with the system's usual one first."""
    if isinstance(shortcut, Standard):
        return QKeySequence.keyBindings(shortcut)
    return [QKeySequence(shortcut)]


PLUS_AND_MINUS: dict[Shortcut, int] = {
    "+": 1,
    "=": 1,
    "-": -1,
    Standard.ZoomIn: 1,
    "Ctrl+=": 1,
    Standard.ZoomOut: -1,
}
