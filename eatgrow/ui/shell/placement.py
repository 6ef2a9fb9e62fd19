"""Opens the window as the player left it, remembers how that is, and keeps it on its screen."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication

from eatgrow.profile.account import Account
from eatgrow.profile.display import LARGEST_WINDOW, SMALLEST_WINDOW
from eatgrow.ui.input.window import DEFAULT_SIZE, GameWindow, size_to_fit
from eatgrow.ui.render.changes import ChangeDetector

State = Qt.WindowState
SETTLE_SECONDS = 1  # Waiting this long makes a whole drag one save.
# A desktop changes the size and the state one after the other, in either order. So a size counts
# as the normal one only when it has lasted this long in the normal state.
TRUSTED_SECONDS = 0.25


def _screen_sizes() -> list[QSize]:
    return [screen.availableSize() for screen in QGuiApplication.screens()]


class WindowGeometry:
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
        if profile.maximized and not size:
            window.setWindowState(State.WindowMaximized)
        if full_screen or (profile.full_screen and not size):
            window.toggle_full_screen()
        self._saved_size = self._normal_size = window.size()
        self._saved_full, self._saved_maximized = window.isFullScreen(), window.isMaximized()
        self._seen = ChangeDetector(window.size(), window.windowState())
        self._still_for = 0.0
        self._was_full = window.isFullScreen()
        self._screen_sizes = _screen_sizes()
        self._screens_changed = False
        self._shrunk_from: QSize | None = None  # It is forgotten once the player resizes.

    def tick(self, seconds: float) -> None:
        self._watch_screens()
        size, state = self._window.size(), self._window.windowState()
        if self._seen.changed(size, state):
            self._still_for = 0
        elif self._still_for >= SETTLE_SECONDS and not self._was_full:
            return  # Everything has been saved already.
        else:
            self._still_for += seconds
        self._was_full |= self._window.isFullScreen()
        if self._still_for >= TRUSTED_SECONDS:
            if not state & ~State.WindowActive:
                self._take_normal_size()
            self._remember_state()
        if self._still_for >= SETTLE_SECONDS:
            self._remember_size()
            if self._screens_changed and not state & ~State.WindowActive:
                self._fit_screen()

    def remember(self) -> None:
        """Save the size and state at once, as the game is closing and nothing can settle."""
        if not self._window.windowState() & ~State.WindowActive:
            self._take_normal_size()
        self._remember_state()
        self._remember_size()

    def _watch_screens(self) -> None:
        """Notice a screen that is unplugged, or given another resolution or scale."""
        before, self._screen_sizes = self._screen_sizes, _screen_sizes()
        if before != self._screen_sizes:
            # A window that fitted no screen before is as large as that on purpose.
            size = self._normal_size
            fitted = any(size.boundedTo(room) == size for room in before)
            self._screens_changed |= fitted or self._shrunk_from is not None
            self._still_for = 0

    def _fit_screen(self) -> None:
        """Shrink the window to its screen, or grow it back. Such a size is never saved."""
        self._screens_changed = False
        window, screen = self._window, self._window.screen()
        wanted = self._shrunk_from or window.size()
        if (size := size_to_fit(wanted, screen.availableSize())) != window.size():
            self._shrunk_from = None if size == wanted else wanted
            window.resize(size)
            self._saved_size = self._normal_size = window.size()
            frame = window.frameGeometry()
            frame.moveCenter(screen.availableGeometry().center())
            window.move(frame.topLeft())

    def _take_normal_size(self) -> None:
        if self._was_full:
            # On Wayland, Qt comes back from full screen smaller by the frame that it draws.
            self._was_full = False
            self._window.resize(self._normal_size)
        else:
            self._normal_size = self._window.size()

    def _remember_state(self) -> None:
        window = self._window
        if window.isMinimized():
            return
        if window.isFullScreen() != self._saved_full:
            self._saved_full = window.isFullScreen()
            self._account.change(full_screen=self._saved_full)
        # Some desktops drop the maximised state for as long as a window is full screen.
        hidden = window.isFullScreen() and not window.isMaximized()
        if window.isMaximized() != self._saved_maximized and not hidden:
            self._saved_maximized = window.isMaximized()
            self._account.change(maximized=self._saved_maximized)

    def _remember_size(self) -> None:
        if self._normal_size != self._saved_size:
            self._shrunk_from = None
            size = self._saved_size = self._normal_size
            size = size.boundedTo(QSize(*LARGEST_WINDOW)).expandedTo(QSize(*SMALLEST_WINDOW))
            self._account.change(window_width=size.width(), window_height=size.height())
