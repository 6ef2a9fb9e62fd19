"""What the rounds of every mode share: fixed steps, pausing and the results."""

from collections import Counter

from PySide6.QtCore import Qt, Signal

from eatgrow.audio.cues import Cues
from eatgrow.profile.career import Ledger
from eatgrow.rules.geometry import Point
from eatgrow.ui.items.tables import Figures
from eatgrow.ui.keys import STEERING
from eatgrow.ui.popups.base import Popup
from eatgrow.ui.popups.rounds import PausePopup, ResultsPopup
from eatgrow.ui.screens.base import Screen, Stage
from eatgrow.ui.ticker import Stepper

FEAT_CHECK_SECONDS = 0.5


class RoundScreen(Screen):
    """The round runs whenever no popup covers it."""

    again_requested = Signal()
    exit_requested = Signal()
    lives_requested = Signal()

    def __init__(self, stage: Stage, step_seconds: float) -> None:
        super().__init__(stage)
        self.stepper = Stepper(step_seconds)
        self.paused = False
        self.over = False
        self.cues = Cues(stage.motion.mixer)
        self.ledger = Ledger(stage.account)
        self._since_feat_check = 0.0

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
                self._watch_for_achievements(seconds)
            self._open_due_popup()

    def press_key(self, key: int) -> None:
        action = self.stage.keys.action_of(key)
        if action in STEERING:
            self.stage.window.pointer = None  # until the mouse moves again
        if key == Qt.Key.Key_Escape or action == "pause":
            self.paused = True
            self._open_due_popup()

    def steering(self) -> Point | None:
        """Where the keys point, or None while the mouse is in charge."""
        window = self.stage.window
        way = self.stage.keys.direction(window.held)
        return way if any(way) or window.pointer is None else None

    def resume(self) -> None:
        self.paused = False

    def end(self) -> None:
        self.over = True

    def win(self, contest: str) -> None:
        self.stage.account.gain_lives(1)
        self.ledger.pay_win(contest)

    def save_progress(self) -> None:
        self.ledger.post(self.feats())

    def due_popup(self) -> Popup | None:
        """It follows from the state, so it comes back after any other has taken its place."""
        if self.over:
            return self.results_popup()
        if self.paused:
            return PausePopup(self.stage.motion, self.figures(), self.resume, self.end)
        return None

    def blank_results(self, title: str) -> Popup:
        again, menu = self.again_requested.emit, self.exit_requested.emit
        return ResultsPopup(self.stage.motion, title, ("Play Again", again), ("Menu", menu))

    def step(self) -> None:
        """Advance the world once, and act on its events."""
        raise NotImplementedError

    def feats(self) -> Counter[str]:
        """What the round adds to the lifetime totals, so far."""
        raise NotImplementedError

    def figures(self) -> Figures:
        """How the round stands, for the pause popup."""
        raise NotImplementedError

    def results_popup(self) -> Popup:
        raise NotImplementedError

    def _watch_for_achievements(self, seconds: float) -> None:
        self._since_feat_check += seconds
        if self._since_feat_check >= FEAT_CHECK_SECONDS:
            self._since_feat_check = 0
            if self.ledger.would_unlock(self.feats()):
                self.save_progress()

    def _open_due_popup(self) -> None:
        if not self.stage.popups.current and (popup := self.due_popup()):
            with self.stage.account.one_save():
                self.save_progress()
            self.stage.popups.open(popup)
