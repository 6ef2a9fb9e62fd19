"""Leads from My Levels to the editor, to a trial, and back."""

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
from eatgrow.rules.text import escape_unsafe
from eatgrow.ui.features.editor.editor import FIX_FIRST, EditorScreen
from eatgrow.ui.features.editor.my_levels import IMPORTED, MyLevelsScreen
from eatgrow.ui.features.editor.popups import Question, TrialPresenter
from eatgrow.ui.features.editor.session import EditSession
from eatgrow.ui.features.settings.popup import SettingsPopup
from eatgrow.ui.rounds.arena_screen import ArenaScreen
from eatgrow.ui.rounds.popups import Choice
from eatgrow.ui.rounds.presenter import RoundExits
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text.level_errors import level_error_text
from eatgrow.ui.text.notices import bad_level, level_not_saved, word_notice
from eatgrow.ui.widgets.controls import Action


class EditorRoutes(NamedTuple):
    show: Callable[[Screen], None]
    leave: Action
    play: Callable[[Level], object]
    play_together: Callable[[Level], object]


class EditorFlow:
    def __init__(self, stage: Stage, library: Library, routes: EditorRoutes) -> None:
        self._stage = stage
        self._routes = routes
        self._library = library
        self._drafts = self._library.drafts
        self._latest: Path | None = None
        if self._drafts.loss_mark.take():
            stage.tell(word_notice(Notice(Topic.DRAFT_LOST)))
        with suppress(OSError):  # the first change that fails says why
            self._library.add_examples()
        self._library.rescue_saves()

    def show_list(self, news: str = "") -> None:
        screen, routes = MyLevelsScreen(self._stage, self._library, self._latest), self._routes

        def play(level: Level) -> None:
            self._latest = screen.chosen.path if screen.chosen else None
            routes.play(level)

        screen.exit_requested.connect(routes.leave)
        screen.play_requested.connect(play)
        screen.party_requested.connect(routes.play_together)
        screen.edit_requested.connect(self.edit)
        screen.note.set_text(news or screen.note.text)
        routes.show(screen)

    def import_file(self, path: Path) -> None:
        try:
            self._latest = self._library.import_file(path)
        except LevelError as error:
            self._stage.tell(bad_level(escape_unsafe(str(path)), level_error_text(error)))
        except OSError as error:
            self._tell_not_saved(self._library.folder, error)
        else:
            self.show_list(IMPORTED)

    def edit(self, path: Path) -> None:
        """Opens a level's file, or a draft that My Levels lists by itself, in the editor."""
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
            text = "The file changed while you had unsaved work. Both are in My Levels."
            choices = [
                Choice("open_my_work", "Open My Work", partial(self._open, path, stale[0])),
                Choice("open_the_file", "Open the File", partial(self._open, path, None)),
            ]
            self._ask("Two Versions", text, choices)

    def _open(self, path: Path, draft: Draft | None) -> None:
        try:
            file = OpenLevel(path, self._drafts, draft)
        except LevelError as error:
            self._stage.tell(bad_level(escape_unsafe(path.name), level_error_text(error)))
            return
        session = EditSession(file, self._warn_of_unwritten_draft)
        if file.is_new and not draft:
            self._save(session)
        self._show_editor(session)

    def _show_editor(self, session: EditSession) -> None:
        editor, self._latest = EditorScreen(self._stage, session), session.file.path

        def if_valid(action: Callable[[EditSession], object]) -> None:
            editor.news = "" if session.level else FIX_FIRST
            if session.level:
                action(session)

        editor.exit_requested.connect(partial(self._leave_editor, session))
        editor.save_requested.connect(partial(if_valid, self._save))
        editor.trial_requested.connect(partial(if_valid, self._start_trial))
        self._routes.show(editor)

    def _leave_editor(self, session: EditSession) -> None:
        def discard() -> None:
            session.file.discard_draft()
            if self._drafts.write_error and not self._drafts.at_risk:
                self._tell_not_saved(self._drafts.folder, self._drafts.write_error)
            self.show_list()

        def keep() -> None:
            session.file.keep_draft(session.text)
            self._warn_of_unwritten_draft()
            self.show_list()

        session.check_file()
        if not session.is_changed:
            self.show_list()
            return
        choices = [
            Choice("keep_for_later", "Keep for Later", keep),
            Choice("discard", "Discard", discard),
        ]
        text = "It has a problem, so it cannot be saved yet."
        if session.level:
            save = partial(self._save, session, then=self.show_list)
            choices.insert(0, Choice("save", "Save", save))
            text = "This level has unsaved changes."
        self._ask("Not Saved", text, choices)

    def _save(
        self, session: EditSession, replacing: bool = False, then: Action = lambda: None
    ) -> None:
        try:
            session.file.save(session.text, replacing)
        except ChangedOnDisk:
            text = "The file was changed elsewhere. Keep both versions, or replace it with yours?"
            choices = [
                Choice("keep_both", "Keep Both", partial(self._save_as_new, session, then)),
                Choice("replace_it", "Replace It", partial(self._save, session, True, then)),
            ]
            self._ask("Two Versions", text, choices)
        except OSError as error:
            notice = level_not_saved(session.file.path, error)
            save = Choice("save_as_new", "Save as New", partial(self._save_as_new, session, then))
            self._ask(notice.title, notice.text, [save])
        else:
            session.history.setClean()  # no later edit may merge into one that was saved
            self._stage.mixer.play(Sound.STAR)
            then()

    def _save_as_new(self, session: EditSession, then: Action) -> None:
        try:
            self._latest = self._library.add(session.file.encoded(session.text))
        except OSError as error:
            self._tell_not_saved(self._library.folder, error)
        else:
            session.file.discard_draft()
            session.file = OpenLevel(self._latest, self._drafts)
            session.history.setClean()
            then()

    def _start_trial(self, session: EditSession) -> None:
        assert session.level
        stage, attempt = self._stage, self._stage.rounds.begin_trial(session.level)

        def take_stars(marks: list[int]) -> None:
            session.change("stars", {("stars",): marks})
            self._show_editor(session)

        exits = RoundExits(
            again=partial(self._start_trial, session),
            leave=Choice("editor", "Editor", partial(self._show_editor, session)),
            settings=lambda: stage.popups.open(SettingsPopup(stage, in_round=True)),
        )
        self._routes.show(ArenaScreen(stage, TrialPresenter(stage, attempt, exits, take_stars)))

    def _ask(self, title: str, text: str, choices: Sequence[Choice]) -> None:
        self._stage.popups.open(Question(self._stage.context, title, text, choices))

    def _warn_of_unwritten_draft(self) -> None:
        if notice := self._drafts.warning():
            self._stage.tell(word_notice(notice))

    def _tell_not_saved(self, path: Path, error: OSError) -> None:
        self._stage.tell(level_not_saved(path, error))
