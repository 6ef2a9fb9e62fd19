"""Frees what the last screen left behind, at a moment when a stall would not show.

It also runs Python's collector, which would otherwise run in whichever thread allocates next. Qt's
objects must die in the main one: elsewhere they can wait for it, while it waits for a save.
"""

import gc

from PySide6.QtGui import QPixmapCache

from eatgrow.ui.stage import Screen

USUAL = gc.get_threshold()
SELDOM = 1000  # lesser collections to a full one, which bounds the garbage of a very long round
CALM_SECONDS = 0.3  # by which Qt has deleted the screen and its last popup
KEPT_SHARE = 0.1  # of the pixmap cache's limit: enough for the instruments


class MemoryKeeper:
    def __init__(self) -> None:
        gc.disable()
        self._garbage = self._stale_art = False
        self._calm_for = 0.0

    def close(self) -> None:
        gc.enable()

    def note_change(self, old: Screen, new: Screen) -> None:
        self._garbage |= old.scrolls
        self._stale_art = new.scrolls and not old.scrolls

    def tick(self, seconds: float, fading: bool, busy: bool) -> None:
        """A full collection visits every pellet, which takes three frames in the largest world."""
        young, middle, old = gc.get_count()
        if young > USUAL[0]:
            gc.collect(2 if old > (SELDOM if busy else USUAL[2]) else int(middle > USUAL[1]))
        if self._stale_art and not fading:
            self._stale_art, limit = False, QPixmapCache.cacheLimit()
            QPixmapCache.setCacheLimit(round(KEPT_SHARE * limit))  # the least recently used go
            QPixmapCache.setCacheLimit(limit)
        self._calm_for = 0 if fading or busy else self._calm_for + seconds
        if self._garbage and self._calm_for >= CALM_SECONDS:
            # Python counts objects and not their pixels, so it would keep several rounds' sprites.
            self._garbage = False
            gc.collect()
