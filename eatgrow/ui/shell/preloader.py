"""Imports what the launch left out, a little at a time, so that no screen has to wait for it."""

import gc
from collections.abc import Iterator
from functools import cache
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

# Each comes after most of what it imports, so that a step takes only part of a frame.
# This only saves time: whatever uses a module imports it in the ordinary way.
STEPS = (
    "rules.arena.frame", "rules.arena.world", "rules.modes.feast", "rules.beasts.attacks",
    "rules.beasts.bosses.roster", "rules.beasts.bestiary", "rules.evolve.genome",
    "rules.evolve.evolution", "rules.levels.level", "rules.modes.teams", "rules.modes.house",
    "rules.modes.league", "play.spec", "play.storage.blocks", "play.level_format.twists",
    "play.level_format.reader", "play.storage.replay", "play.seats", "play.arena_round",
    "play.storage.recorder", "profile.ledger", "profile.attempt", "profile.levels.files",
    "play.storage.snapshot", "profile.rounds", "ui.words", "ui.world.illustration",
    "ui.world.wilds", "ui.world.world_view", "ui.world.seat_view", "ui.rounds.screen",
    "ui.rounds.arena_screen", "ui.features.arena.story", "ui.features.classic.screen",
    "ui.features.daily.popup", "ui.features.evolve.popup", "ui.features.evolve.story",
    "ui.features.levels.level_map", "ui.features.levels.story", "ui.features.records.popup",
    "ui.features.replays.screen", "ui.features.settings.popup", "ui.features.shop.popup",
    "ui.shell.parties", "ui.shell.navigator",
)  # fmt: skip


class Preloader(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps = load_in_steps()
        self._timer = QTimer(self, interval=0)  # so it fires whenever no event is waiting
        self._timer.timeout.connect(self._step)

    def start(self) -> None:
        self._timer.start()

    def _step(self) -> None:
        if next(self._steps, None) is None:
            self._timer.stop()


def load_in_steps() -> Iterator[str]:
    for name in STEPS:
        import_module(f"eatgrow.{name}")
        yield name
    _spare_the_collector()


def finish_loading() -> None:
    """For a player who is quicker than the preloader."""
    for _ in load_in_steps():
        pass


@cache
def _spare_the_collector() -> None:
    """What is loaded by now stays for good. Searching it for garbage would stall a frame."""
    gc.freeze()
