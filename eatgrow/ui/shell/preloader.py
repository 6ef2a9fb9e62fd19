"""The launch's one lazy boundary: everything beyond the menu is imported here, and late.

The preloader does that a module at a time, between frames, so that no click has to wait for it.
"""

import gc
import sys
from collections.abc import Callable, Container, Iterator
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

if TYPE_CHECKING:
    from eatgrow.ui.shell.features import Features

FEATURES = "eatgrow.ui.shell.features"
BUSY_RETRY_MS = 20


@cache
def import_features() -> type["Features"]:
    """Import whatever the preloader has not reached yet, all at once."""
    features: type[Features] = import_module(FEATURES).Features
    gc.freeze()  # Modules stay for good, and searching them for garbage would stall a frame.
    return features


class Preloader(QObject):
    """Takes a step whenever no event is waiting, unless the game is `busy`.

    On a slow disk one step outlasts many frames, which would hold up a popup that is sliding in.
    """

    def __init__(self, parent: QObject, steps: Iterator[None], busy: Callable[[], bool]) -> None:
        super().__init__(parent)
        self._steps = steps
        self._busy = busy
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)

    def start(self, delay_ms: int) -> None:
        self._timer.start(delay_ms)

    def stop(self) -> None:
        self._timer.stop()

    def _step(self) -> None:
        busy = self._busy()
        self._timer.setInterval(BUSY_RETRY_MS if busy else 0)
        if not busy:
            try:
                next(self._steps)
            except StopIteration:
                self.stop()


def import_in_steps(name: str) -> Iterator[None]:
    """Import a module and all that it needs from its own package, one module in each step.

    An import is stopped as soon as it asks for a module that is not loaded. That one is imported
    first, and the other is tried again, which costs little because imports stand at the top of a
    file. No source is read to find the order, so this also works in the compiled game.
    """
    pending = [name]
    stopper = _ImportStopper(name.partition(".")[0], allowed=pending)
    while pending:
        # Another thread may be going through the list, so it is replaced instead of changed.
        sys.meta_path = [stopper, *sys.meta_path]
        try:
            import_module(pending[-1])
            pending.pop()
        except _NeededFirst as needed:
            pending.append(needed.name)
        finally:
            sys.meta_path = [finder for finder in sys.meta_path if finder is not stopper]
        yield


class _NeededFirst(Exception):
    def __init__(self, name: str) -> None:
        self.name = name


class _ImportStopper:
    """A finder that finds nothing. Python asks it only about modules that are not yet loaded."""

    def __init__(self, package: str, allowed: Container[str]) -> None:
        self._package = package
        self._allowed = allowed

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name.startswith(f"{self._package}.") and name not in self._allowed:
            raise _NeededFirst(name)
