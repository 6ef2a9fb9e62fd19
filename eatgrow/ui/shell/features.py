"""Everything beyond the menu. The first frame does not wait for it: see preloader.py."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from eatgrow.levels.files import campaign
from eatgrow.options import Options
from eatgrow.profile.levels.library import Library
from eatgrow.ui.features.records.toast import Toast
from eatgrow.ui.flows.draft_guard import DraftGuard
from eatgrow.ui.flows.navigator import Navigator
from eatgrow.ui.input.devices import seating
from eatgrow.ui.shell.director import Director

LEVEL_SUFFIXES = (".toml", ".txt")


class Features:
    """Builds the navigator and the toast, and joins them to the running game."""

    def __init__(self, director: Director, release_reserved_disk: Callable[[], None]) -> None:
        self._director = director
        stage = director.stage
        campaign()  # It is parsed now, so that the first round does not wait for it.
        self.library = Library(stage.rounds.folder)
        draft_guard = DraftGuard(stage, self.library.drafts, release_reserved_disk)
        self.navigator = Navigator(
            stage, lambda: director.screen, director.show, director.menu_flow, self.library
        )
        self.toast = Toast(stage, lambda: director.screen)
        self.toast.shown.connect(director.narrator.announce)
        director.add_top_overlay(self.toast)
        self.toast.shown.connect(director.ticker.wake)
        director.ticker.frame.connect(self.toast.tick)
        director.ticker.chores_due.connect(draft_guard.tick)

    def obey_flags(self, options: Options) -> None:
        """Start what the command line asks for, once the popups of the launch are closed."""
        stage, navigator = self._director.stage, self.navigator
        after_popups = self._director.after_popups
        if mode := options.mode:
            if options.players:
                seats = seating(options.players, stage.pads)
                after_popups(partial(navigator.together_flow.skip_lobby, mode, seats))
            else:
                after_popups(partial(navigator.start_round, stage.rounds.contest_named(mode)))
            if stage.popups.current:
                stage.popups.current.needs_answer = True  # Closing it starts the round.
        if options.level:
            navigator.open_own_level(options.level)
        if options.replay:
            after_popups(partial(navigator.watch, options.replay))
        if options.edit:
            after_popups(partial(navigator.editor_flow.edit, options.edit))

    def open_dropped_file(self, path: Path) -> None:
        director, navigator = self._director, self.navigator
        director.screen.pause()
        popup = director.stage.popups.current
        if popup and (popup.reopens or not popup.needs_answer):
            popup.leave()
        if path.suffix.lower() in LEVEL_SUFFIXES:
            director.after_popups(partial(navigator.editor_flow.import_file, path))
        elif replay := navigator.read_replay(path):
            director.after_popups(partial(navigator.watch, replay))
        director.ticker.wake()
