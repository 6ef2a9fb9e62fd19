"""Lines of advice at the foot of the screen, one at a time."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.bodies import START_MASS
from eatgrow.rules.arena.world import ArenaWorld
from eatgrow.rules.geometry import clamp
from eatgrow.ui.input.keys import KeyMap, key_name
from eatgrow.ui.input.window import HEIGHT
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.items import centred
from eatgrow.ui.kit.labels import Banner

HINT_SECONDS = 6
FADE_SECONDS = 0.4
# Not `\b`, which finds no edge beside Chinese or Japanese, where words have no spaces between them.
_LATIN = "[0-9A-Za-z\u00c0-\u024f\u0300-\u036f]"
KEY_WORD = re.compile(f"(?<!{_LATIN})(Space|W)(?!{_LATIN})")
ACTIONS = {"Space": "split", "W": "eject"}  # hints name the default keys, and show the player's own


class Hint(NamedTuple):
    text: str
    due: Callable[[ArenaWorld], bool] = lambda _: True


FIRST_ROUND = (
    Hint("Steer with the mouse or the keys, and eat the pellets"),
    Hint("Beads mean prey. Spikes mean run!"),
    Hint("Space or left click: split and lunge", lambda world: world.player.mass > 3 * START_MASS),
    Hint("W or right click: shoot mass to push a mine at a giant"),
)


class HintLine(Banner):
    def __init__(self, parent: QGraphicsItem, hints: Sequence[Hint]) -> None:
        super().__init__(parent, "", theme.HINT, centred(0, HEIGHT - 62, 680, 50))
        self.waiting = list(hints)
        self._left = 0.0
        self._written = ""

    def tick(self, world: ArenaWorld, keys: KeyMap, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0 and self.waiting and self.waiting[0].due(world):
            self._written, self._left = self.waiting.pop(0).text, HINT_SECONDS
        if self._left > 0:
            self.set_text(
                KEY_WORD.sub(lambda word: key_name(keys[ACTIONS[word[0]]]), self._written)
            )
        self.setOpacity(clamp(min(self._left, HINT_SECONDS - self._left) / FADE_SECONDS, 0, 1))
