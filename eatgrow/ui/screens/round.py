"""What the rounds of every mode share: fixed steps, pausing and the results."""

from PySide6.QtCore import Qt, Signal

from eatgrow.ui.popups.base import Popup
from eatgrow.ui.popups.rounds import Figures, PausePopup
from eatgrow.ui.screens.base import Screen, Stage
from eatgrow.ui.ticker import Stepper


class RoundScreen(Screen):
    """The round runs whenever no popup covers it."""

    again_requested = Signal()
    menu_requested = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.stepper = Stepper()
        self.paused = False
        self.over = False

    @property
    def moving(self) -> bool:
        return not self.stage.popups.covering

    def tick(self, seconds: float) -> None:
        if self.moving and self.stage.window.unattended:
            self.paused = True
        with self.stage.account.one_save():
            for _ in range(self.stepper.steps_due(seconds) if self.running else 0):
                if self.running:
                    self.step()
        self._open_due_popup()
        self.show_world(seconds)

    def press_key(self, key: int) -> None:
        if key == Qt.Key.Key_Escape:
            self.paused = True
            self._open_due_popup()

    def resume(self) -> None:
        self.paused = False

    def end(self) -> None:
        self.over = True

    def step(self) -> None:
        """Advance the world once, and act on its events."""
        raise NotImplementedError

    def show_world(self, seconds: float) -> None:
        raise NotImplementedError

    def figures(self) -> Figures:
        """How the round stands, for the pause popup."""
        raise NotImplementedError

    def results_popup(self) -> Popup:
        raise NotImplementedError

    @property
    def running(self) -> bool:
        return self.moving and not (self.paused or self.over)

    def _open_due_popup(self) -> None:
        # The popup follows from the state, so it comes back after any other has taken its place.
        popups = self.stage.popups
        if popups.current:
            return
        if self.over:
            popups.open(self.results_popup())
        elif self.paused:
            popups.open(PausePopup(self.stage.motion, self.figures(), self.resume, self.end))
