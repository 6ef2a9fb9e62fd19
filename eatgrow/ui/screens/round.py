"""What the rounds of every mode share: fixed steps, pausing and the results."""

from PySide6.QtCore import Qt, Signal

from eatgrow.ui.items.tables import Figures
from eatgrow.ui.popups.base import Popup
from eatgrow.ui.popups.rounds import PausePopup, ResultsPopup
from eatgrow.ui.screens.base import Screen, Stage
from eatgrow.ui.ticker import Stepper


class RoundScreen(Screen):
    """The round runs whenever no popup covers it."""

    again_requested = Signal()
    menu_requested = Signal()
    lives_requested = Signal()

    def __init__(self, stage: Stage, step_seconds: float) -> None:
        super().__init__(stage)
        self.stepper = Stepper(step_seconds)
        self.paused = False
        self.over = False

    @property
    def moving(self) -> bool:
        return not self.stage.popups.covering

    @property
    def running(self) -> bool:
        return self.moving and not (self.paused or self.over)

    def tick(self, seconds: float) -> None:
        if self.moving and self.stage.window.unattended:
            self.paused = True
        with self.stage.account.one_save():
            for _ in range(self.stepper.steps_due(seconds) if self.running else 0):
                if self.running:
                    self.step()
            if self.moving:
                self.show_world(seconds)
            self._open_due_popup()

    def press_key(self, key: int) -> None:
        if key == Qt.Key.Key_Escape:
            self.paused = True
            self._open_due_popup()

    def resume(self) -> None:
        self.paused = False

    def end(self) -> None:
        self.over = True

    def due_popup(self) -> Popup | None:
        """It follows from the state, so it comes back after any other has taken its place."""
        if self.over:
            return self.results_popup()
        if self.paused:
            return PausePopup(self.stage.motion, self.figures(), self.resume, self.end)
        return None

    def blank_results(self, title: str) -> Popup:
        again, menu = self.again_requested.emit, self.menu_requested.emit
        return ResultsPopup(self.stage.motion, title, again, menu)

    def step(self) -> None:
        """Advance the world once, and act on its events."""
        raise NotImplementedError

    def figures(self) -> Figures:
        """How the round stands, for the pause popup."""
        raise NotImplementedError

    def results_popup(self) -> Popup:
        raise NotImplementedError

    def _open_due_popup(self) -> None:
        if not self.stage.popups.current and (popup := self.due_popup()):
            with self.stage.account.one_save():
                self.save_progress()
            self.stage.popups.open(popup)
