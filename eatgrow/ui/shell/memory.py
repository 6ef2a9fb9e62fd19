"""Frees what the last screen left behind, at a moment when a stall would not show.

It also runs Python's garbage collector, which would otherwise run in whichever thread allocates
next. Destroying a Qt object on the save thread can deadlock with the main thread.
"""

import ctypes
import gc
import sys

from PySide6.QtGui import QPixmapCache

from eatgrow.client.rota import Chore, Rota
from eatgrow.ui.render import art
from eatgrow.ui.stage import Screen

NEW_OBJECTS = gc.get_threshold()[0]
# A full collection follows this many lesser ones: at rest, and even in a round.
QUIET_THRESHOLD, BUSY_THRESHOLD = 100, 10_000
QUIET_SECONDS = 0.3  # By then Qt has deleted the screen and its last popup.
KEPT_SHARE = 0.1  # This share of the pixmap cache's limit is enough for the HUD.
FADE_SHARE = 0.15  # and this one for the last picture of a screen


class MemoryKeeper:
    def __init__(self) -> None:
        gc.disable()
        self._garbage = self._stale_art = False
        self._quiet_for = 0.0
        self._collecting = Chore(Rota(), 0)

    def close(self) -> None:
        gc.enable()

    def make_room_for_fade(self) -> None:
        """The fade's picture would otherwise come on top of all the art of the menu's popups."""
        art.drop_layered()
        _shrink_pixmap_cache(FADE_SHARE)
        _return_free_pages()

    def note_change(self, old: Screen, new: Screen) -> None:
        self._collecting = Chore(new.stage.rota, 0)
        self._garbage |= old.repaints_fully
        self._stale_art = new.repaints_fully and not old.repaints_fully

    def tick(self, seconds: float, fading: bool, busy: bool) -> None:
        """Collect garbage when it is due.

        A full collection waits while the game is `busy`. In a Huge arena it takes three frames.
        """
        young, _, old = gc.get_count()
        if young > NEW_OBJECTS and self._collecting.has_turn(seconds):
            # What survives must skip the middle generation, or a later frame would search a world.
            gc.collect(2 if old > (BUSY_THRESHOLD if busy else QUIET_THRESHOLD) else 1)
        if self._stale_art and not fading:
            self._stale_art = False
            _shrink_pixmap_cache(KEPT_SHARE)
        self._quiet_for = 0 if fading or busy else self._quiet_for + seconds
        if self._garbage and self._quiet_for >= QUIET_SECONDS:
            # Python counts objects and not their pixels, so it would keep several rounds' sprites.
            self._garbage = False
            gc.collect()
            _return_free_pages()


def _shrink_pixmap_cache(share: float) -> None:
    """Lowering the limit for a moment drops the pictures that were used longest ago."""
    limit = QPixmapCache.cacheLimit()
    QPixmapCache.setCacheLimit(round(share * limit))
    QPixmapCache.setCacheLimit(limit)


def _return_free_pages() -> None:
    """glibc keeps the holes that freed pictures leave in its heap, unless it is asked."""
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)
