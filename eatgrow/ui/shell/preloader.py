"""Imports what the launch left out, a little at a time, so that no screen has to wait for it."""

import gc
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

# Each comes after most of what it imports, so that a step takes only part of a frame.
# This only saves time: whatever uses a module imports it in the ordinary way.
STEPS = (
    "rules.arena.world",
    "rules.beasts.attacks",
    "rules.beasts.bestiary",
    "rules.levels.level",
    "rules.modes.party_rules",
    "protocol.spec",
    "protocol.blocks",
    "levels.format.reader",
    "client.replays.replay",
    "host.arena_round",
    "profile.rounds.attempt",
    "profile.rounds.launcher",
    "ui.field.illustration",
    "ui.field.field_view",
    "ui.rounds.screen",
    "ui.features.arena.presenter",
    "ui.features.evolve.presenter",
    "ui.features.replays.screen",
    "ui.features.records.popup",
    "ui.features.levels.level_map",
    "ui.flows.together_flow",
    "ui.flows.navigator",
)
BUSY_RETRY_MS = 20


class Preloader(QObject):
    """It stands aside while the game is `busy`, as it is while a popup is prepared or slides.

    On a slow disk a step outlasts many frames, and a popup that needs twenty would wait for it all.
    `first` is other slow work of the launch, to be done before the imports.
    """

    def __init__(
        self, parent: QObject, busy: Callable[[], bool], first: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._busy = busy
        self._first: Callable[[], object] | None = first
        self._steps = load_in_steps()
        self._timer = QTimer(self, interval=0)  # so it fires whenever no event is waiting
        self._timer.timeout.connect(self._step)

    def start(self) -> None:
        self._timer.start()

    def _step(self) -> None:
        busy = self._busy()
        self._timer.setInterval(BUSY_RETRY_MS if busy else 0)
        if busy:
            return
        if first := self._first:
            self._first = None
            first()
        elif next(self._steps, None) is None:
            self._timer.stop()


def load_in_steps() -> Iterator[str]:
    for name in STEPS:
        import_module(f"eatgrow.{name}")
        yield name
    import_module("eatgrow.levels.files").campaign()  # or the first round would parse it
    _spare_the_collector()


def finish_loading() -> None:
    """All that is left, at once: for a player who is quicker than the preloader."""
    for _ in load_in_steps():
        pass


@cache
def _spare_the_collector() -> None:
    """What is loaded by now stays for good. Searching it for garbage would stall a frame."""
    gc.freeze()
