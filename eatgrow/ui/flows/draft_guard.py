"""Looks after edits that are not on disk: it keeps trying, and asks before the game quits."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QCloseEvent, QGuiApplication

from eatgrow.levels.sharing import for_sharing
from eatgrow.profile.levels.drafts import Drafts
from eatgrow.ui.features.editor.popups import Question
from eatgrow.ui.rounds.popups import Choice
from eatgrow.ui.stage import Stage
from eatgrow.ui.text.notices import word_error

RETRY_SECONDS = 2


class DraftGuard(QObject):
    """The guard lives as long as the window, since the player may go on to any other screen."""

    def __init__(
        self, stage: Stage, drafts: Drafts, release_reserved_disk: Callable[[], None]
    ) -> None:
        """`release_reserved_disk` frees the space that is kept on the disk for a last save."""
        super().__init__(stage.window)
        self._stage, self._drafts = stage, drafts
        self._question: Question | None = None
        self._waited = 0.0
        self._release_reserved_disk = release_reserved_disk
        stage.window.closing.connect(self._before_closing)

    def _before_closing(self, event: QCloseEvent) -> None:
        if self._drafts.at_risk:
            self._release_reserved_disk()
        self._drafts.flush()
        insists = self._question is not None and self._stage.popups.current is self._question
        if not insists and self._drafts.write_error and self._drafts.at_risk:
            event.ignore()
            self._ask(word_error(self._drafts.write_error))

    def tick(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited >= RETRY_SECONDS:
            self._waited = 0
            self._drafts.flush()

    def _ask(self, cause: str) -> None:
        text = f"Your changes to a level could not be written: {cause}. Quitting loses them."
        choices = [
            Choice("stay", "Stay", lambda: None),
            Choice("copy_the_level", "Copy the Level", self._copy),
            Choice("quit_anyway", "Quit Anyway", self._quit),
        ]
        self._question = Question(self._stage.context, "Not Saved", text, choices)
        self._stage.popups.close_all()
        self._stage.popups.open(self._question)

    def _copy(self) -> None:
        texts = (for_sharing(draft.text) for draft in self._drafts.at_risk)
        QGuiApplication.clipboard().setText("\n".join(texts))

    def _quit(self) -> None:
        self._stage.window.closing.disconnect(self._before_closing)
        self._stage.window.close()
