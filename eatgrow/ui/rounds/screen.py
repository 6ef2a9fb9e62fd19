"""What the screens of all rounds on this computer share: steps, pausing and the results."""

from PySide6.QtCore import Qt

from eatgrow.client.classic import ClassicSource
from eatgrow.client.source import LiveSource
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.events import Ended, Event
from eatgrow.ui.field.bodies.boss_defeat import seconds_to_gulp
from eatgrow.ui.field.bodies.item_set import POP_SECONDS
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.hud.closing import CLOSING_SECONDS, is_lost_already
from eatgrow.ui.input.keys import STEERING
from eatgrow.ui.input.pads import PAD_ACTIONS, Pad, PadButton
from eatgrow.ui.input.seats import SoloInput
from eatgrow.ui.input.touch import TouchButtons
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import centred
from eatgrow.ui.rounds.evolve.build_list import Builds
from eatgrow.ui.rounds.popups import PausePopup
from eatgrow.ui.rounds.presenter import RoundPresenter
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text.mutation_text import ButtonNames
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.popup import BUTTON_HEIGHT, BUTTON_WIDTH, SECOND_CHOICE_Y, Popup
from eatgrow.ui.widgets.shortcuts import PLUS_AND_MINUS, Shortcuts
from eatgrow.ui.widgets.tables import Table

# The most seconds that one frame spends on steps. On a computer that cannot keep up, catching up
# would make every frame longer than the last, so the round slows down instead.
STEP_BUDGET_SECONDS = 0.03
SAVING_SECONDS = 0.02  # Saving a round fills a frame, so its results are built in a later one.
ZOOM_BUTTONS = {PadButton.LEFT_SHOULDER: -1, PadButton.RIGHT_SHOULDER: 1}
ZOOM_KEYS = Shortcuts(PLUS_AND_MINUS)
BUTTONS = {Qt.MouseButton.LeftButton: "split", Qt.MouseButton.RightButton: "eject"}


def closing_seconds(source: LiveSource | ClassicSource) -> float:
    """Returns how long the end of a round is shown before its results."""
    if not isinstance(source, LiveSource):
        return CLOSING_SECONDS
    if is_lost_already(source.frame, source.spec):  # The rules have lingered on that death.
        return SAVING_SECONDS
    # A boss that is beaten as time runs out has yet to be swallowed.
    return CLOSING_SECONDS + seconds_to_gulp(source.frame)


class RoundScreen(Screen):
    """The round runs whenever no popup covers it."""

    def __init__(self, stage: Stage, presenter: RoundPresenter) -> None:
        super().__init__(stage)
        self.presenter = presenter
        self.attempt = presenter.attempt
        self.attempt.source.rota = stage.rota
        self.stepper = Stepper(self.attempt.tempo.step_seconds)
        self.paused = False
        self.touch_buttons = TouchButtons(self, stage.window, splits=self.mouse_plays)
        self.touch_buttons.pressed.connect(self.act)
        self.player_input = SoloInput(
            stage.window, lambda: stage.keys, self.touch_buttons, stage.pads
        )
        self.pause_note = ""
        self._wait = 0.0  # seconds until the results
        self._view_settings = ChangeDetector(stage.view_settings)

    @property
    def needs_full_rate(self) -> bool:
        return not self.stage.popups.covering

    @property
    def in_play(self) -> bool:
        return self.needs_full_rate and self.attempt.running and not self.paused

    @property
    def awaits_results(self) -> bool:
        return self._wait > 0

    def skip_to_results(self) -> None:
        self._wait = min(self._wait, SAVING_SECONDS)

    def tick(self, seconds: float) -> None:
        if self.stage.window.lost_focus:
            self.pause()
        if self._view_settings.changed(self.stage.view_settings):
            self.rebuild()
            self.lay_out(self.stage.window.units_wide)
            self.update_items(POP_SECONDS)
        self._wait = max(0, self._wait - seconds)
        now = self.stage.account.clock.monotonic
        until = now() + STEP_BUDGET_SECONDS
        for step in range(self.stepper.steps_due(seconds) if self.in_play else 0):
            if not step or (self.in_play and now() < until):
                self.steer()
                self._take_step()
        if self.needs_full_rate:
            self.update_items(seconds)
        self._open_due_popup()

    def use_key(self, stroke: KeyStroke, action: str | None) -> None:
        if action in STEERING:
            self.stage.pads.stop_steering()
        self.act(action)

    def go_back(self) -> None:
        self.act("pause")

    def claim_pad(self, pad: Pad, button: PadButton, repeating: bool) -> bool:
        if not repeating:
            self.act(PAD_ACTIONS.get(button))
            self.turn_wheel(ZOOM_BUTTONS.get(button, 0))
        return button is not PadButton.BACK

    def lose_pad(self, slot: str) -> None:
        pad = self.stage.pads.in_use
        if pad and pad.slot == slot:
            self.pause_note = "Your gamepad was unplugged"
            self.pause()

    def act(self, action: str | None) -> None:
        if action in STEERING:
            self.stage.window.pointer = None  # the keys steer until the mouse moves again
        if action == "pause":
            self.pause()
            self._open_due_popup()

    def pause(self) -> None:
        self.paused = True

    def resume(self) -> None:
        self.paused, self.pause_note = False, ""

    def give_up(self) -> None:
        self.attempt.give_up()
        self._wait = SAVING_SECONDS

    def save_before_leaving(self) -> None:
        self.pause()
        self.stage.rounds.save_before_leaving(self.attempt)

    def refund_after_error(self) -> None:
        self.attempt.refund()

    def rebuild(self) -> None:
        """Makes the round's items afresh, after a setting has changed how they look."""
        raise NotImplementedError

    def steer(self) -> None:
        """Reads the devices of each person here, and gives the source their controls."""
        raise NotImplementedError

    def show_step(self, events: list[Event]) -> None:
        """Plays the sounds and starts the effects of one step."""
        raise NotImplementedError

    def special_popup(self) -> Popup | None:
        """Returns the popup that takes the place of the pause popup, if there is one."""
        return None

    def _take_step(self) -> None:
        events = self.attempt.step()
        self.show_step(events)
        if self.attempt.finished:
            ended = Ended in map(type, events)
            self._wait = closing_seconds(self.attempt.source) if ended else SAVING_SECONDS

    def _open_due_popup(self) -> None:
        """Opens the popup that the round's state calls for, again if another has replaced it."""
        attempt, popups = self.attempt, self.stage.popups
        if (not self.paused and attempt.running) or popups.current or self.awaits_results:
            return
        if self.paused:
            attempt.save_progress()
        if attempt.finished:
            self._open_results()
        else:
            popups.open(self.special_popup() or self._pause_popup(attempt.outcome()))

    def _open_results(self) -> None:
        outcome, ending = self.attempt.outcome(), self.presenter.exits.ending
        results = self.presenter.results(outcome)
        self.attempt.end_refunds()  # A fault in building the results must still return the life.
        if outcome.won and ending:
            results.discard()
            ending()
        else:
            self.stage.popups.open(results)

    def button_names(self) -> dict[int, ButtonNames]:
        """Returns those of each person here, by their seat."""
        return {}

    def _note_for_pause(self) -> str:
        unsaved = self.attempt.ledger.continuable and self.stage.rounds.files.trouble
        warning = "This round cannot be saved" if unsaved else self.presenter.pause_warning()
        return self.pause_note or warning

    def _pause_popup(self, outcome: Outcome) -> Popup:
        contest, context, exits = outcome.spec.contest, self.stage.context, self.presenter.exits
        wide = isinstance(contest, Evolve)
        popup = PausePopup(context, "Paused", self._note_for_pause, self.resume, wide)
        x, full = popup.middle, (BUTTON_WIDTH, BUTTON_HEIGHT)
        left, right = (centred(x + side, 551, 224, 80) for side in (-118, 118))
        Table(popup, self.presenter.figures(outcome), centred(x, 294, 450 if wide else 460, 160))
        popup.add_choice("resume", "Resume", "green", centred(x, 440, *full), self.resume)
        popup.add_choice("restart", "Restart", "orange", left, exits.again)
        popup.add_choice("settings", "Settings", "orange", right, exits.settings)
        last = centred(x, SECOND_CHOICE_Y, *full)
        popup.add_choice("end_round", "End Round", "blue", last, self.give_up)
        if isinstance(contest, Evolve):
            palette, frame = self.stage.light_palette, self.attempt.frame
            Builds(popup, palette, frame, contest.pool, self.button_names())
        self.presenter.add_try_mode_buttons(popup)
        return popup
