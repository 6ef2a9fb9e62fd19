"""A round for several people on this computer."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from eatgrow.audio.sounds import Tune
from eatgrow.client.source import LiveSource
from eatgrow.protocol.commands import SeatStatus
from eatgrow.rules.events import Event
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.together.evolve.choices import Choices
from eatgrow.ui.features.together.party_play import COUNTDOWN_Y, PartyPlay
from eatgrow.ui.features.together.split_view import SplitView
from eatgrow.ui.input.devices import MOUSE, is_present
from eatgrow.ui.input.pads import PAD_ACTIONS, Pad, PadButton
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.rounds.countdown import COUNTDOWN_SECONDS, Countdown
from eatgrow.ui.rounds.presenter import RoundPresenter
from eatgrow.ui.rounds.screen import BUTTONS, RoundScreen
from eatgrow.ui.stage import Stage
from eatgrow.ui.text.mutation_text import ButtonNames
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.key_stroke import KeyStroke


class PartyScreen(RoundScreen):
    repaints_fully = mouse_plays = True
    shows_lives = False

    def __init__(
        self,
        stage: Stage,
        presenter: RoundPresenter,
        devices: Sequence[str],
        note_discoveries: Action = lambda: None,
    ) -> None:
        super().__init__(stage, presenter)
        assert isinstance(self.attempt.source, LiveSource)
        self.source = source = self.attempt.source
        self.devices, self._note_discoveries = devices, note_discoveries
        self.shares_a_run = source.frame.journey is not None
        self._second = ChangeDetector()
        self._covered = ChangeDetector(False)
        self.countdown = Countdown(self, stage.mixer)
        if self.attempt.running:
            self.stepper.delay = COUNTDOWN_SECONDS
        seats = dict(zip(devices, source.seats, strict=True))
        self.play = PartyPlay(self, source, self.stepper, seats, shares_views=True)
        self.play.keep_clear(self.countdown.sticker)
        self.seats = self.play.seats
        self.choices = Choices(self, source, seats)  # A run of Evolve waits for them.
        for device in devices:
            if not is_present(device, stage.pads):
                self.lose_pad(device)

    @property
    def view(self) -> SplitView:
        return self.play.view

    @property
    def tune(self) -> Tune:
        return self.play.tune(self.in_play)

    @property
    def keeps_display_on(self) -> bool:
        return self.in_play or self.choices.board is not None

    def rebuild(self) -> None:
        self.play.rebuild()

    def lay_out(self, width: float) -> None:
        self.play.lay_out(width)
        self.choices.lay_out(width)
        self.countdown.setPos(width / 2, COUNTDOWN_Y[len(self.devices)])

    def tick(self, seconds: float) -> None:
        self.pause_note = self.play.pad_note()
        super().tick(seconds)
        if self.stage.popups.current or self.attempt.finished:
            self.choices.close()
        else:
            self.choices.tick(seconds)
        self.mouse_plays = not self.choices.board  # A finger must click on a card, and not steer.
        self.play.show_instruments(not self.choices.board)
        if self.shares_a_run and self._second.changed(self.source.frame.age // ARENA.rate):
            self._note_discoveries()
        covered = self.stage.popups.covering or self.choices.board is not None
        if self._covered.changed(covered) and covered:
            self.play.settle()
            self.countdown.hush()

    def pause(self) -> None:
        super().pause()
        if self.stepper.delay:  # Whoever needed the pause gets the whole countdown after it.
            self.stepper.delay = COUNTDOWN_SECONDS

    def resume(self) -> None:
        super().resume()
        self.play.keys = self.stage.party_keys  # the keys can change only in a pause

    def save_before_leaving(self) -> None:
        super().save_before_leaving()
        self._note_discoveries()

    def discard(self) -> None:
        self._note_discoveries()
        super().discard()

    def claim_key(self, stroke: KeyStroke, repeating: bool) -> bool:
        device, _, action = (self.play.keys.action_of(stroke) or "").partition(".")
        if not repeating:
            self._press(device, action)
        return device in self.seats

    def claim_pad(self, pad: Pad, button: PadButton, repeating: bool) -> bool:
        if not repeating:
            self._press(pad.slot, PAD_ACTIONS.get(button))
        return button is not PadButton.BACK

    def use_key(self, stroke: KeyStroke, action: str | None) -> None:
        """Ignores the keys of a solo round, except the one that pauses."""
        super().use_key(stroke, action if action == "pause" else None)

    def mouse_pressed(self, button: Qt.MouseButton) -> None:
        self.act(BUTTONS.get(button))

    def act(self, action: str | None) -> None:
        """Gives an action of the mouse or the touch screen to the mouse's player."""
        self._press(MOUSE, action)

    def lose_pad(self, slot: str) -> None:
        if slot in self.seats:
            self.pause()

    def button_names(self) -> dict[int, ButtonNames]:
        return self.play.button_names()

    def steer(self) -> None:
        self.play.steer()

    def show_step(self, events: list[Event]) -> None:
        self.play.show_step(events)

    def update_items(self, seconds: float) -> None:
        left, still = self.stepper.delay, self.stage.account.profile.reduced_motion
        if self.in_play and (left or self.countdown.sticker.call):
            self.play.show_countdown(left, self.countdown.show_time(left, seconds, still))
            if self.view.news.ribbon.call:  # It has the same place as "Go!".
                self.countdown.sticker.hide()
        self.play.update_items(seconds, self.attempt.finished)
        if self.choices.board:
            self.play.settle()

    def _open_due_popup(self) -> None:
        if self.paused or self.attempt.status is not SeatStatus.CHOOSING:
            super()._open_due_popup()

    def _press(self, device: str, action: str | None) -> None:
        if action == "pause":
            super().act(action)
        elif self.choices.board:
            self.choices.board.press(device, action)
        elif self.in_play and not self.stepper.delay:  # An early press must not act at "Go!".
            self.play.press(device, action)
