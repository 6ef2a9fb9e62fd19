"""Lines of advice at the foot of the screen, one at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.things import START_MASS
from eatgrow.rules.arena.world import ArenaWorld
from eatgrow.rules.geometry import clamp
from eatgrow.ui import theme
from eatgrow.ui.items.base import centred
from eatgrow.ui.items.labels import Banner
from eatgrow.ui.keys import KeyMap, key_name
from eatgrow.ui.window import HEIGHT

HINT_SECONDS = 6
FADE_SECONDS = 0.4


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
    def __init__(self, parent: QGraphicsItem, hints: Sequence[Hint], keys: KeyMap) -> None:
        super().__init__(parent, "", theme.HINT, centred(0, HEIGHT - 62, 680, 50))
        self.waiting = list(hints)
        self._left = 0.0
        # Hints name the default keys, and show the player's own.
        self._key_names = {"Space": key_name(keys["split"]), "W": key_name(keys["eject"])}

    def tick(self, world: ArenaWorld, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0 and self.waiting and self.waiting[0].due(world):
            words = self.waiting.pop(0).text.split(" ")
            self.set_text(" ".join(self._key_names.get(word, word) for word in words))
            self._left = HINT_SECONDS
        self.setOpacity(clamp(min(self._left, HINT_SECONDS - self._left) / FADE_SECONDS, 0, 1))
