"""Lines of advice at the foot of the screen, one at a time."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import ContestantState
from eatgrow.ui.hud.places import HINT_HEIGHT
from eatgrow.ui.hud.strip import Strip
from eatgrow.ui.input.keys import KeyMap, key_name
from eatgrow.ui.input.pads import Pad
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.controls import Action

HINT_TEXT = TextStyle(25, tracking=0)
HINT_SECONDS = 6
# `\b` would find no edge beside Chinese or Japanese, which have no spaces between their words.
_LATIN = "[0-9A-Za-z\u00c0-\u024f\u0300-\u036f]"
KEY_WORD = re.compile(f"(?<!{_LATIN})(Space|W)(?!{_LATIN})")
ACTIONS = {"Space": "split", "W": "eject"}  # hints name the default keys, and show the player's own


WITH_A_PAD = {
    " or left click": "",
    " or right click": "",
    "the mouse or the keys": "the stick",
    "the pointer": "the stick",
}


def worded_for(hint: str, keys: KeyMap, pad: Pad | None) -> str:
    names = pad.labels if pad else {action: key_name(keys[action]) for action in ACTIONS.values()}
    for usual, other in WITH_A_PAD.items() if pad else ():
        hint = hint.replace(usual, other)
    return KEY_WORD.sub(lambda word: names[ACTIONS[word[0]]], hint)


class Hint(NamedTuple):
    """A hint waits its turn, and then waits until `due` is true of the player."""

    text: str
    due: Callable[[ContestantState], bool] = lambda _: True
    anytime: bool = False  # It need not wait its turn.
    repeats: bool = False
    lapses: bool = False  # It goes as soon as it is no longer due.


class HintLine(Strip):
    def __init__(self, parent: QGraphicsItem, hints: Sequence[Hint], all_seen: Action) -> None:
        super().__init__(parent, HINT_TEXT, HINT_HEIGHT)
        self.waiting = list(hints)
        self._all_seen = all_seen
        self._left = 0.0
        self._hint = Hint("")
        self._wording = ChangeDetector()

    def tick(
        self, player: ContestantState, keys: KeyMap, pad: Pad | None, seconds: float, still: bool
    ) -> None:
        """With `still`, the hints come and go without a pop."""
        self._left -= seconds
        if self._hint.lapses and not self._hint.due(player):
            self._left = 0
        if self._left <= 0 and self.waiting and (hint := self._next_due(player)):
            self._hint, self._left = hint, HINT_SECONDS
            self.pop_again()
            if not hint.repeats:
                self.waiting.remove(hint)
            if not self.waiting:
                self._all_seen()
        if self._left > 0 and self._wording.changed(self._hint.text, keys, pad):
            self.set_text(worded_for(self._hint.text, keys, pad))
        self.setVisible(shown := self._left > 0)
        if shown:
            self.pop(seconds, still, self._left)

    def interrupt(self, text: str, seconds: float, still: bool) -> None:
        """Shows a line at once, in place of a tick. The other hints wait until it is over."""
        if text != self.text or not self.isVisible():
            self.set_text(text)
            self.pop_again()
            self._wording = ChangeDetector()
        self._left = 0
        self.show()
        self.pop(seconds, still)

    def _next_due(self, player: ContestantState) -> Hint | None:
        for index, hint in enumerate(self.waiting):
            if (hint.anytime or not index) and hint.due(player):
                return hint
        return None
