"""The screen of every round that is played in an arena, whatever its mode."""

from PySide6.QtCore import QPointF, Qt

from eatgrow.audio.cues import CellsOf
from eatgrow.play.arena_round import ArenaRound
from eatgrow.rules.events import Event
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.input.seats import KEY_REACH, ArenaSeat
from eatgrow.ui.kit.popup import Popup
from eatgrow.ui.rounds.hints import HintLine
from eatgrow.ui.rounds.popups import EatenPopup
from eatgrow.ui.rounds.race import Race
from eatgrow.ui.rounds.screen import RoundScreen
from eatgrow.ui.rounds.story import Story
from eatgrow.ui.stage import Stage
from eatgrow.ui.world.seat_view import SeatView

BUTTONS = {Qt.MouseButton.LeftButton: "split", Qt.MouseButton.RightButton: "eject"}


class ArenaScreen(RoundScreen):
    scrolls = steered = True

    def __init__(self, stage: Stage, story: Story) -> None:
        super().__init__(stage, story)
        assert isinstance(self.attempt.round, ArenaRound)
        self.round = self.attempt.round
        self.world, self.player = self.round.world, self.round.player
        self.view = self._make_view()
        self._seat = ArenaSeat(self.hands, self.world, self.player, self.view.world_view)
        self.round.take_seat(self._seat)
        self.hints = HintLine(self, story.hints(), story.note_hints_seen)
        ghost = self.attempt.ghost()
        self.race = ghost and Race(
            self, self.round, ghost, stage.mixer, self.attempt.opponent is None
        )

    def dress(self) -> None:
        camera = self.view.world_view.camera
        self.view.discard()
        self.view = self._make_view()
        self._seat.lens = world_view = self.view.world_view
        world_view.camera = world_view.camera_before = camera

    def lay_out(self, width: float) -> None:
        self.view.lay_out(width)
        self.hints.setX(width / 2)
        if self.race:
            self.race.setX(width / 2)

    def act(self, action: str | None) -> None:
        super().act(action)
        if action in ("split", "eject") and self.running:
            self._seat.presses.add(action)

    def press_button(self, button: Qt.MouseButton) -> None:
        self.act(BUTTONS.get(button))

    def show_step(self, events: list[Event]) -> None:
        self.view.take_step(events)
        own, now = CellsOf(self.player), self.world.age * ARENA.step_seconds
        for event in events:
            self.cues.hear(event, own, now)

    def show_world(self, seconds: float) -> None:
        if self.race:
            wanted = self.stage.account.profile.ghosts or self.attempt.opponent is not None
            self.race.show_ghost(self.view.world_view.ghost, self.stepper.fraction, wanted)
        self.view.show_world(seconds, self._gaze())
        self.hints.tick(self.player, self.stage.keys, seconds)
        if self.round.over:
            self.view.show_instruments()

    def interlude(self) -> Popup | None:
        if not self.round.may_rejoin:
            return None
        eater = self.round.outcome().eaten_by or ""
        return EatenPopup(self.stage.feedback, eater, self._rejoin, self.round.give_up)

    def _make_view(self) -> SeatView:
        profile = self.stage.account.profile
        self.round.rename(profile.name)
        return SeatView(self, self.round.spec, self.world, self.stepper, profile)

    def _gaze(self) -> QPointF:
        if (pointer := self.stage.window.pointer) is not None:
            return pointer
        return self.stage.window.sceneRect().center() + QPointF(*self._seat.heading) * KEY_REACH

    def _rejoin(self) -> None:
        if not self.attempt.rejoin():
            self.story.exits.lives()
            return
        self.view.world_view.cut_to(self.player)
        self.resume()
        self.show_world(0)
