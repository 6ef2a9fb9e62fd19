"""What a screen is given, and what is asked of it."""

from dataclasses import dataclass

from PySide6.QtCore import Qt

from eatgrow.profile.account import Account
from eatgrow.ui.features.lives.widget import LivesWidget
from eatgrow.ui.input.keys import KeyMap
from eatgrow.ui.input.window import GameWindow
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.buttons import Button
from eatgrow.ui.kit.items import Group
from eatgrow.ui.kit.motion import Motion
from eatgrow.ui.kit.popup_host import PopupHost


@dataclass(frozen=True)
class Stage:
    """The parts that outlive every screen."""

    window: GameWindow
    account: Account
    motion: Motion
    popups: PopupHost
    lives_widget: LivesWidget

    @property
    def palette(self) -> theme.Palette:
        """For the plain background."""
        account = self.account
        return theme.Palette(theme.is_dark(account.background), account.profile.color_blind)

    @property
    def keys(self) -> KeyMap:
        return KeyMap(self.account.profile.keys, self.account.profile.key_places)


class Screen(Group):
    # A scrolling world repaints whole, and its mouse buttons are controls.
    scrolls = False

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage
        self.default_button: Button | None = None  # where the focus ring starts; None in a round

    @property
    def moving(self) -> bool:
        """Whether it needs frames at the full rate."""
        return True

    @property
    def ground(self) -> str:
        """The colour behind everything."""
        return theme.BACKGROUNDS[self.stage.account.background]

    def lay_out(self, width: float) -> None:
        """Fit a window that is this many units wide."""

    def show_world(self, seconds: float) -> None:
        """Bring the items up to date."""

    def save_progress(self) -> None:
        """Record what would be lost if the game closed now."""

    def tick(self, seconds: float) -> None:
        """Advance by one frame."""

    def press_key(self, key: int, action: str | None) -> None:
        """A key that no popup took, and what it is bound to."""

    def press_button(self, button: Qt.MouseButton) -> None:
        """A mouse button, wherever the pointer is."""
