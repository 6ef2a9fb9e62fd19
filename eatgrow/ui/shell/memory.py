"""Frees what the last screen left behind, at a moment when a stall would not show.

It also runs Python's garbage collector, which would otherwise run in whichever thread allocates
next. Destroying a Qt object on the save thread can deadlock with the main thread.
"""

import gc

from PySide6.QtGui import QPixmapCache

from eatgrow.ui.stage import Screen

THRESHOLDS = gc.get_threshold()
BUSY_THRESHOLD = 1000  # Even in a round, a full collection follows this many lesser ones.
QUIET_SECONDS = 0.3  # By then Qt has deleted the screen and its last popup.
KEPT_SHARE = 0.1  # This share of the pixmap cache's limit is enough for the HUD.


class MemoryKeeper:
    def __init__(self) -> None:
        gc.disable()
        self._garbage = self._stale_art = False
        self._quiet_for = 0.0

    def close(self) -> None:
        gc.enable()

    def note_change(self, old: Screen, new: Screen) -> None:
        self._garbage |= old.repaints_fully
        self._stale_art = new.repaints_fully and not old.repaints_fully

    def tick(self, seconds: float, fading: bool, busy: bool) -> None:
        """Collect garbage when it is due.

        A full collection waits while the game is `busy`. In a Huge arena it takes three frames.
        """
        young, middle, old = gc.get_count()
        if young > THRESHOLDS[0]:
            full = old > (BUSY_THRESHOLD if busy else THRESHOLDS[2])
            gc.collect(2 if full else int(middle > THRESHOLDS[1]))
        if self._stale_art and not fading:
            self._stale_art, limit = False, QPixmapCache.cacheLimit()
            # Lowering the limit for a moment drops the pictures that were used longest ago.
            QPixmapCache.setCacheLimit(round(KEPT_SHARE * limit))
            QPixmapCache.setCacheLimit(limit)
        self._quiet_for = 0 if fading or busy else self._quiet_for + seconds
        if self._garbage and self._quiet_for >= QUIET_SECONDS:
            # Python counts objects and not their pixels, so it would keep several rounds' sprites.
            self._garbage = False
            gc.collect()
