"""The screen of every round that is played alone in an arena, whatever its mode."""

from PySide6.QtCore import Qt

from eatgrow.audio.sounds import Tune
from eatgrow.client.source import LiveSource
from eatgrow.protocol.commands import Rename, SeatStatus, Spectate
from eatgrow.rules.events import Event
from eatgrow.ui.hud.clock import time_left
from eatgrow.ui.hud.places import RACE_Y
from eatgrow.ui.hud.solo_view import SoloView
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.rounds.eaten import EatenPopup
from eatgrow.ui.rounds.presenter import RoundPresenter
from eatgrow.ui.rounds.race import GhostRace
from eatgrow.ui.rounds.screen import BUTTONS, ZOOM_KEYS, RoundScreen
from eatgrow.ui.rounds.solo_play import ANY_DEVICE, SoloPlay
from eatgrow.ui.stage import Stage
from eatgrow.ui.text.mutation_text import ButtonNames
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.popup import Popup


class ArenaScreen(RoundScreen):
    repaints_fully = mouse_plays = True

    def __init__(self, stage: Stage, presenter: RoundPresenter) -> None:
        super().__init__(stage, presenter)
        assert isinstance(self.attempt.source, LiveSource)
        self.source, self.seat = source, seat = self.attempt.source, self.attempt.seat
        self.attempt.send(Rename(stage.account.profile.name))
        hints = presenter.hints(), presenter.note_hints_seen
        self.play = SoloPlay(self, source, self.stepper, seat, self.player_input, *hints)
        self.play.keep_clear(*self.touch_buttons.buttons.values())
        self.hints = self.play.hints
        ghost, own = self.attempt.ghost(), self.attempt.opponent is None
        self.race = ghost and GhostRace(self, source, seat, ghost, stage.mixer, own)
        if self.race:
            self.play.keep_clear(self.race)
        self._covered = ChangeDetector(False)

    @property
    def view(self) -> SoloView:
        return self.play.view

    @property
    def tune(self) -> Tune:
        return self.play.tune(self.in_play)

    def rebuild(self) -> None:
        self.attempt.send(Rename(self.stage.account.profile.name))
        self.play.rebuild()

    def lay_out(self, width: float) -> None:
        self.play.lay_out(width)
        if self.race:
            self.race.setPos(width / 2, RACE_Y)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._covered.changed(covered := self.stage.popups.covering) and covered:
            self.play.settle()

    def act(self, action: str | None) -> None:
        super().act(action)
        if self.in_play:
            self.play.press(ANY_DEVICE, action)

    def use_key(self, stroke: KeyStroke, action: str | None) -> None:
        super().use_key(stroke, action)
        if action is None:
            self.turn_wheel(ZOOM_KEYS.find(stroke) or 0)

    def turn_wheel(self, notches: float) -> None:
        self.view.field_view.camera.zoom_by(notches)

    def pause(self) -> None:
        super().pause()
        if self.play.spectating:
            self.play.spectating = False
            self.attempt.send(Spectate(False))

    def mouse_pressed(self, button: Qt.MouseButton) -> None:
        self.act(BUTTONS.get(button))

    def button_names(self) -> dict[int, ButtonNames]:
        return self.play.button_names()

    def steer(self) -> None:
        self.play.steer()

    def show_step(self, events: list[Event]) -> None:
        self.play.spectating = self.attempt.status is SeatStatus.SPECTATING
        self.play.show_step(events)

    def update_items(self, seconds: float) -> None:
        if self.race:
            wanted = self.stage.account.profile.ghosts or self.attempt.opponent is not None
            self.race.show_ghost(self.view.field_view.ghost, self.stepper.fraction, wanted)
        self.play.update_items(seconds, self.attempt.finished)
        if self.stage.popups.covering:  # A resize, for one, draws the round again behind a popup.
            self.play.settle()

    def special_popup(self) -> Popup | None:
        death, status = self.attempt.outcome().death, self.attempt.status
        if not (death and status in (SeatStatus.MAY_REJOIN, SeatStatus.OUT)):
            return None if self.paused else self.presenter.pending_choice(self.resume, self.pause)
        rejoin = self._rejoin if status is SeatStatus.MAY_REJOIN else None
        left = time_left(self.source.frame)
        return EatenPopup(self.stage, death, left, rejoin, self._spectate, self.give_up)

    def _spectate(self) -> None:
        self.attempt.send(Spectate(True))
        self.play.spectating = True
        death = self.source.frame.players[self.seat].death
        self.play.follow_the_living(death.eater if death else None)
        self.resume()

    def _rejoin(self) -> None:
        if not self.attempt.rejoin():
            self.presenter.exits.lives()
            return
        self.view.cut_to(self.seat)
        self.resume()
        self.update_items(0)
