"""The way from My Levels to the editor, to a trial, and back."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from eatgrow.audio.sounds import Sound
from eatgrow.levels.errors import LevelError
from eatgrow.profile.levels.drafts import Draft
from eatgrow.profile.levels.library import Library
from eatgrow.profile.levels.open_level import ChangedOnDisk, OpenLevel
from eatgrow.profile.notices import Notice, Topic
from eatgrow.rules.levels.level import Level
from eatgrow.rules.text import harmless
from eatgrow.ui.features.editor.bench import Bench
from eatgrow.ui.features.editor.editor import MEND_FIRST, EditorScreen
from eatgrow.ui.features.editor.my_levels import IMPORTED, MyLevelsScreen
from eatgrow.ui.features.editor.popups import Question, TrialPresenter
from eatgrow.ui.features.settings.popup import SettingsPopup
from eatgrow.ui.rounds.arena_screen import ArenaScreen
from eatgrow.ui.rounds.popups import Choice
from eatgrow.ui.rounds.presenter import Exits
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text.level_errors import level_error_text
from eatgrow.ui.text.notices import (
    Message,
    bad_level,
    level_not_saved,
    word_notice,
)
from eatgrow.ui.widgets.popup import Action


class WaysOut(NamedTuple):
    show: Callable[[Screen], None]
    tell: Callable[[Message], None]
    leave: Action
    play: Callable[[Level], object]
    play_together: Callable[[Level], object]


class EditorFlow:
    def __init__(self, stage: Stage, library: Library, ways: WaysOut) -> None:
        self._stage = stage
        self._ways = ways
        self._library = library
        self._drafts = self._library.drafts
        self._latest: Path | None = None
        if self._drafts.loss_mark.take():
            ways.tell(word_notice(Notice(Topic.DRAFT_LOST)))
        with suppress(OSError):  # the first change that fails says why
            self._library.stock()
        self._library.rescue_saves()

    def show_list(self, news: str = "") -> None:
        screen, ways = (
            MyLevelsScreen(self._stage, self._library, self._ways.tell, self._latest),
            self._ways,
        )

        def play(level: Level) -> None:
            self._latest = screen.chosen.path if screen.chosen else None
            ways.play(level)

        screen.exit_requested.connect(ways.leave)
        screen.play_requested.connect(play)
        screen.party_requested.connect(ways.play_together)
        screen.edit_requested.connect(self.edit)
        screen.note.set_text(news or screen.note.text)
        ways.show(screen)

    def import_file(self, path: Path) -> None:
        try:
            self._latest = self._library.import_file(path)
        except LevelError as error:
            self._ways.tell(bad_level(harmless(str(path)), level_error_text(error)))
        except OSError as error:
            self._tell_trouble(self._library.folder, error)
        else:
            self.show_list(IMPORTED)

    def edit(self, path: Path) -> None:
        """A level's file, or a draft that My Levels lists by itself."""
        if self._drafts.owns(path):
            if draft := self._drafts.read(path):
                self._open(draft.level, draft)
            return
        draft, stale = self._drafts.of(path), self._drafts.begun_on(path)
        if draft or not stale:
            self._open(path, draft)
        elif not os.path.lexists(path):
            self._open(path, stale[0])
        else:
            text = "The file has changed since your unsaved work on it. My Levels lists both."
            choices = [
                ("Open My Work", partial(self._open, path, stale[0])),
                ("Open the File", partial(self._open, path, None)),
            ]
            self._ask("Two Versions", text, choices)

    def _open(self, path: Path, draft: Draft | None) -> None:
        try:
            file = OpenLevel(path, self._drafts, draft)
        except LevelError as error:
            self._ways.tell(bad_level(harmless(path.name), level_error_text(error)))
            return
        bench = Bench(file, self._tell_draft_trouble)
        if file.is_new and not draft:
            self._save(bench)
        self._show_editor(bench)

    def _show_editor(self, bench: Bench) -> None:
        editor, self._latest = EditorScreen(self._stage, bench), bench.file.path

        def if_sound(action: Callable[[Bench], object]) -> None:
            editor.news = "" if bench.level else MEND_FIRST
            if bench.level:
                action(bench)

        editor.exit_requested.connect(partial(self._leave_editor, bench))
        editor.save_requested.connect(partial(if_sound, self._save))
        editor.trial_requested.connect(partial(if_sound, self._try))
        self._ways.show(editor)

    def _leave_editor(self, bench: Bench) -> None:
        def discard() -> None:
            bench.file.discard_draft()
            if self._drafts.trouble and not self._drafts.at_risk:
                self._tell_trouble(self._drafts.folder, self._drafts.trouble)
            self.show_list()

        def keep() -> None:
            bench.file.keep_draft(bench.text)
            self._tell_draft_trouble()
            self.show_list()

        bench.look_at_file()
        if not bench.is_changed:
            self.show_list()
            return
        choices: list[Choice] = [("Keep for Later", keep), ("Discard", discard)]
        text = "It has a problem, so it cannot be saved yet."
        if bench.level:
            choices.insert(0, ("Save", partial(self._save, bench, then=self.show_list)))
            text = "This level has changes that are not saved."
        self._ask("Not Saved", text, choices)

    def _save(self, bench: Bench, replacing: bool = False, then: Action = lambda: None) -> None:
        try:
            bench.file.save(bench.text, replacing)
        except ChangedOnDisk:
            text = "The file was changed elsewhere. Yours can become a new level, or replace it."
            choices = [
                ("Keep Both", partial(self._save_as_new, bench, then)),
                ("Replace It", partial(self._save, bench, True, then)),
            ]
            self._ask("Two Versions", text, choices)
        except OSError as error:
            notice = level_not_saved(bench.file.path, error)
            choices = [("Save as New", partial(self._save_as_new, bench, then))]
            self._ask(notice.title, notice.text, choices)
        else:
            bench.history.setClean()  # so that no later edit merges into one that was saved
            self._stage.mixer.play(Sound.STAR)
            then()

    def _save_as_new(self, bench: Bench, then: Action) -> None:
        try:
            self._latest = self._library.add(bench.file.encoded(bench.text))
        except OSError as error:
            self._tell_trouble(self._library.folder, error)
        else:
            bench.file.discard_draft()
            bench.file = OpenLevel(self._latest, self._drafts)
            bench.history.setClean()
            then()

    def _try(self, bench: Bench) -> None:
        assert bench.level
        stage, attempt = self._stage, self._stage.rounds.begin_trial(bench.level)

        def take_stars(marks: list[int]) -> None:
            bench.change("stars", {("stars",): marks})
            self._show_editor(bench)

        exits = Exits(
            again=partial(self._try, bench),
            leave=("Editor", partial(self._show_editor, bench)),
            next_level=None,
            watch=None,
            lives=lambda: None,
            settings=lambda: stage.popups.open(SettingsPopup(stage, in_round=True)),
            untried=(),
        )
        self._ways.show(ArenaScreen(stage, TrialPresenter(stage, attempt, exits, take_stars)))

    def _ask(self, title: str, text: str, choices: Sequence[Choice]) -> None:
        self._stage.popups.open(Question(self._stage.feedback, title, text, choices))

    def _tell_draft_trouble(self) -> None:
        if notice := self._drafts.warning():
            self._ways.tell(word_notice(notice))

    def _tell_trouble(self, path: Path, error: OSError) -> None:
        self._ways.tell(level_not_saved(path, error))
