"""What a screen is given, and what is asked of it."""

from dataclasses import dataclass

from eatgrow.profile.account import Account
from eatgrow.ui.items.base import Group
from eatgrow.ui.items.lives_widget import LivesWidget
from eatgrow.ui.motion import Motion
from eatgrow.ui.popups.host import PopupHost
from eatgrow.ui.window import GameWindow


@dataclass(frozen=True)
class Stage:
    """The parts that outlive every screen."""

    window: GameWindow
    account: Account
    motion: Motion
    popups: PopupHost
    lives_widget: LivesWidget


class Screen(Group):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage

    @property
    def moving(self) -> bool:
        """Whether it needs frames at the full rate."""
        return True

    def lay_out(self, width: float) -> None:
        """Fit a window that is this many units wide."""

    def tick(self, seconds: float) -> None:
        """Advance by one frame."""

    def press_key(self, key: int) -> None:
        """A key that no popup took."""
