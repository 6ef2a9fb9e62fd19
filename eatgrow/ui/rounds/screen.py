"""What the rounds of every mode share: fixed steps, pausing and the results."""

from collections import Counter

from PySide6.QtCore import Qt, Signal

from eatgrow.audio.cues import Cues
from eatgrow.profile.career import Ledger
from eatgrow.rules.geometry import Point
from eatgrow.ui.input.keys import STEERING
from eatgrow.ui.input.touch import TouchButtons
from eatgrow.ui.kit.popup import Popup
from eatgrow.ui.kit.tables import Readings
from eatgrow.ui.rounds.popups import PausePopup, ResultsPopup
from eatgrow.ui.shell.ticker import Stepper
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.world.roster import POP_SECONDS

FEAT_CHECK_SECONDS = 0.5


class RoundScreen(Screen):
    """The round runs whenever no popup covers it."""

    again_requested = Signal()
    exit_requested = Signal()
    lives_requested = Signal()
    settings_requested = Signal()

    def __init__(self, stage: Stage, step_seconds: float) -> None:
        super().__init__(stage)
        self.stepper = Stepper(step_seconds)
        self.paused = False
        self.over = False
        self.cues = Cues(stage.motion.mixer)
        self.ledger = Ledger(stage.account)
        self.touch_buttons = TouchButtons(self, stage.window, stage.motion, splits=self.scrolls)
        self.touch_buttons.pressed.connect(self.act)
        self._since_feat_check = 0.0
        self._dressed_for = self._taste()

    @property
    def moving(self) -> bool:
        return not self.stage.popups.covering

    @property
    def running(self) -> bool:
        return self.moving and not (self.paused or self.over)

    def tick(self, seconds: float) -> None:
        if self.stage.window.unattended:
            self.paused = True
        if self._taste() != self._dressed_for:
            self._dressed_for = self._taste()
            self.dress()
            self.lay_out(self.stage.window.units_wide)
            self.show_world(POP_SECONDS)
        for _ in range(self.stepper.steps_due(seconds) if self.running else 0):
            if self.running:
                self.step()
        if self.moving:
            self.show_world(seconds)
            self._watch_for_achievements(seconds)
        self._open_due_popup()

    def press_key(self, key: int, action: str | None) -> None:
        self.act("pause" if key == Qt.Key.Key_Escape else action)

    def act(self, action: str | None) -> None:
        if action in STEERING:
            self.stage.window.pointer = None  # until the mouse moves again
        if action == "pause":
            self.paused = True
            self._open_due_popup()

    def steering(self) -> Point | None:
        """Where the keys point, or None while the mouse is in charge."""
        window = self.stage.window
        way = self.stage.keys.direction(window.held_keys.values())
        return way if any(way) or window.pointer is None else None

    def resume(self) -> None:
        self.paused = False

    def end(self) -> None:
        self.over = True

    def win(self) -> None:
        with self.stage.account.one_save():
            self.reward()
            self.save_progress()
            self.ledger.return_lives(1)  # last, as a fault before it undoes the whole save

    def reward(self) -> None:
        """Pay what a win earns besides the life."""

    def dress(self) -> None:
        """Make the world's items afresh, as the settings now ask."""
        raise NotImplementedError

    def save_progress(self) -> None:
        self.ledger.post(self.feats())

    def due_popup(self) -> Popup | None:
        """It follows from the state, so it comes back after any other has taken its place."""
        if self.over:
            return self.results_popup()
        if self.paused:
            return PausePopup(
                self.stage.motion,
                self.figures(),
                resume=self.resume,
                restart=self.again_requested.emit,
                settings=self.settings_requested.emit,
                end=self.end,
            )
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

    def figures(self) -> Readings:
        """How the round stands, for the pause popup."""
        raise NotImplementedError

    def results_popup(self) -> Popup:
        raise NotImplementedError

    def _taste(self) -> object:
        account, profile = self.stage.account, self.stage.account.profile
        return account.background, profile.color_blind, profile.reduced_motion, profile.name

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
            if self.over:
                self.ledger.lives_at_stake = 0  # the player has had the round in full
