"""The screen of every round that is played in an arena, whatever its mode."""

import math

from PySide6.QtCore import QPointF, Qt

from eatgrow.audio.sounds import Tune
from eatgrow.client.source import LiveSource
from eatgrow.protocol.commands import Rename, SeatStatus, Spectate
from eatgrow.protocol.frame import Frame
from eatgrow.rules.events import Eliminated, Event
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.clock import time_left
from eatgrow.ui.hud.instruments import STILL_LEGIBLE
from eatgrow.ui.hud.places import HINT_Y, RACE_Y, hint_width
from eatgrow.ui.hud.solo_view import SoloView
from eatgrow.ui.input.seats import KEY_REACH, ArenaSeat
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.rounds.eaten import EatenPopup
from eatgrow.ui.rounds.hints import HintLine
from eatgrow.ui.rounds.presenter import RoundPresenter
from eatgrow.ui.rounds.race import GhostRace
from eatgrow.ui.rounds.screen import RoundScreen
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import result_text
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.shortcuts import PLUS_AND_MINUS, Shortcuts

BUTTONS = {Qt.MouseButton.LeftButton: "split", Qt.MouseButton.RightButton: "eject"}
ZOOM_KEYS = Shortcuts(PLUS_AND_MINUS)
# These move a spectator to the previous or the next contestant.
SPECTATE_STEPS = {"up": -1, "left": -1, "eject": -1, "down": 1, "right": 1, "split": 1}


def seconds_until(step: int, frame: Frame) -> int:
    """Rounds up, as a countdown does, and never gives less than 1."""
    return max(1, math.ceil((step - frame.age) / ARENA.rate))


class ArenaScreen(RoundScreen):
    repaints_fully = mouse_plays = True

    def __init__(self, stage: Stage, presenter: RoundPresenter) -> None:
        super().__init__(stage, presenter)
        assert isinstance(self.attempt.source, LiveSource)
        self.source, self.seat = self.attempt.source, self.attempt.seat
        self.hints = HintLine(self, presenter.hints(), presenter.note_hints_seen)
        ghost, own = self.attempt.ghost(), self.attempt.opponent is None
        self.race = ghost and GhostRace(self, self.source, self.seat, ghost, stage.mixer, own)
        self.view = self._make_view()
        self._controller = ArenaSeat(
            self.player_input, self.source, self.seat, self.view.field_view
        )
        self._covered = ChangeDetector(False)

    @property
    def tune(self) -> Tune:
        return self.view.tune(self.in_play)

    @property
    def spectating(self) -> bool:
        return self.attempt.status is SeatStatus.SPECTATING

    def rebuild(self) -> None:
        old = self.view
        self.view.discard()
        self.view = self._make_view()
        self._controller.view = field_view = self.view.field_view
        self.view.cut_to(old.viewer)
        field_view.camera = old.field_view.camera

    def lay_out(self, width: float) -> None:
        self.view.lay_out(width)
        self.hints.setPos(width / 2, HINT_Y)
        self.hints.set_widest(hint_width(width))
        if self.race:
            self.race.setPos(width / 2, RACE_Y)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._covered.changed(covered := self.stage.popups.covering) and covered:
            self._settle()

    def act(self, action: str | None) -> None:
        super().act(action)
        if self.spectating and action in SPECTATE_STEPS:
            self.view.follow_neighbour(SPECTATE_STEPS[action])
        elif action in ("split", "eject") and self.in_play:
            self._controller.presses[action] += 1

    def use_key(self, stroke: KeyStroke, action: str | None) -> None:
        super().use_key(stroke, action)
        if action is None:
            self.turn_wheel(ZOOM_KEYS.find(stroke) or 0)

    def turn_wheel(self, notches: float) -> None:
        self.view.field_view.camera.zoom_by(notches)

    def pause(self) -> None:
        super().pause()
        if self.spectating:
            self.attempt.send(Spectate(False))

    def mouse_pressed(self, button: Qt.MouseButton) -> None:
        self.act(BUTTONS.get(button))

    def steer(self) -> None:
        self._controller.steer()

    def show_step(self, events: list[Event]) -> None:
        frame, viewer = self.source.frame, self.view.viewer
        if self.spectating:
            kills = (event for event in events if isinstance(event, Eliminated))
            eaters = (kill.eater.owner for kill in kills if kill.victim.is_cell_of(viewer))
            self._follow_the_living(next(eaters, None))
        for event in self.view.take_step(events):
            self.cues.hear(event, (viewer,), frame.age * ARENA.step_seconds, frame.cast)
        for event in events:
            self.rumble_for(self.stage.pads.in_use, event, self.seat)

    def update_items(self, seconds: float) -> None:
        if self.race:
            wanted = self.stage.account.profile.ghosts or self.attempt.opponent is not None
            self.race.show_ghost(self.view.field_view.ghost, self.stepper.fraction, wanted)
        self._show_hint(seconds)
        self.view.caption.set_text(self._caption_text())
        self.view.update_items(seconds, None if self.spectating else self._gaze())
        if self.stage.popups.covering:  # A resize, for one, draws the round again behind a popup.
            self._settle()

    def special_popup(self) -> Popup | None:
        death, status = self.attempt.outcome().death, self.attempt.status
        if not (death and status in (SeatStatus.MAY_REJOIN, SeatStatus.OUT)):
            return None if self.paused else self.presenter.pending_choice(self.resume, self.pause)
        rejoin = self._rejoin if status is SeatStatus.MAY_REJOIN else None
        left = time_left(self.source.frame)
        return EatenPopup(self.stage, death, left, rejoin, self._spectate, self.give_up)

    def _settle(self) -> None:
        """Leaves a clean picture behind a popup."""
        self.view.instruments.settle()
        self.view.hush()
        self.view.caption.set_text("")
        self.hints.hide()

    def _show_hint(self, seconds: float) -> None:
        """The hints wait while the player is out, or has won a fight or the round."""
        frame, keys, pad = self.source.frame, self.stage.keys, self.stage.pads.in_use
        player, healths = frame.contestants[self.seat], [boss.health for boss in frame.bosses()]
        if player.cells and not self.attempt.finished and max(healths, default=1):
            self.hints.tick(player, keys, pad, seconds, self.view.reduced_motion)
        else:
            self.hints.hide()

    def _caption_text(self) -> str:
        frame = self.source.frame
        player = frame.players[self.seat]
        if self.spectating:
            name = frame.cast[self.view.viewer].name
            if self.stage.pads.in_use:
                return f"Watching {name}. Steer to switch, or press Start to leave"
            return f"Watching {name}. Click to switch, or press Esc to leave"
        if (death := player.death) and player.returns_at:
            how = result_text.DEATH_CAUSES[death.cause][0]
            wait = seconds_until(player.returns_at, frame)
            return f"{result_text.eater_name(death, frame)} got you. {how}. Back in {wait}"
        return ""

    def _spectate(self) -> None:
        self.attempt.send(Spectate(True))
        death = self.source.frame.players[self.seat].death
        self._follow_the_living(death.eater if death else None)
        self.resume()

    def _follow_the_living(self, eater: int | str | None) -> None:
        """Once the viewer is eaten, the view moves to its `eater`, or else to the leader."""
        frame = self.source.frame
        if not frame.contestants[self.view.viewer].cells:
            if not (isinstance(eater, int) and frame.contestants[eater].cells):
                eater = frame.ranking()[0].id
            self.view.cut_to(eater)

    def _make_view(self) -> SoloView:
        profile = self.stage.account.profile
        self.attempt.send(Rename(profile.name))
        viewpoint = Viewpoint(self.source, self.seat, self.stepper, self.stage.queue)
        view = SoloView(self, viewpoint, profile)
        view.instruments.fade_when_over_bodies(self.stage.lives_widget)
        view.instruments.fade_when_over_bodies(self.hints, STILL_LEGIBLE)
        view.room.keep_clear(self.hints, *self.touch_buttons.buttons.values(), *self.stage.overlays)
        if self.race:
            view.room.keep_clear(self.race)
        return view

    def _gaze(self) -> QPointF:
        if (pointer := self.stage.window.pointer) is not None:
            return pointer
        heading = QPointF(*self._controller.heading)
        return self.view.field_view.viewer_in_scene() + heading * KEY_REACH

    def _rejoin(self) -> None:
        if not self.attempt.rejoin():
            self.presenter.exits.lives()
            return
        self.view.cut_to(self.seat)
        self.resume()
        self.update_items(0)
