"""Opens the window as the player left it, and remembers how that is."""

from PySide6.QtCore import QSize

from eatgrow.profile.account import Account
from eatgrow.profile.data import LARGEST_WINDOW, SMALLEST_WINDOW
from eatgrow.ui.window import DEFAULT_SIZE, GameWindow, size_to_fit

SETTLE_SECONDS = 1  # so that a drag is one save


class Placement:
    def __init__(
        self, window: GameWindow, account: Account, size: tuple[int, int] | None, full_screen: bool
    ) -> None:
        """A size or full screen asked for here holds for this run, and is not remembered."""
        self._window = window
        self._account = account
        profile = account.profile
        saved = QSize(profile.window_width or 0, profile.window_height or 0)
        usual = DEFAULT_SIZE if saved.isEmpty() else saved
        window.resize(QSize(*size) if size else size_to_fit(usual, window.screen().availableSize()))
        self._kept = self._seen = window.size()
        self._still_for = 0.0
        if full_screen or (profile.full_screen and not size):
            window.toggle_full_screen()
        window.full_screen_toggled.connect(lambda on: account.change(full_screen=on))

    def tick(self, seconds: float) -> None:
        size = self._window.size()
        self._still_for = self._still_for + seconds if size == self._seen else 0
        self._seen = size
        if self._still_for >= SETTLE_SECONDS:
            self.remember()

    def remember(self) -> None:
        if self._window.size() != self._kept and not self._window.isFullScreen():
            self._kept = self._window.size()
            size = self._kept.boundedTo(QSize(*LARGEST_WINDOW)).expandedTo(QSize(*SMALLEST_WINDOW))
            self._account.change(window_width=size.width(), window_height=size.height())
