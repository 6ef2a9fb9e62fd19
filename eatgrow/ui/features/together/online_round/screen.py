"""The screen of a round that runs in a room. Nothing that happens here stops it."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt
from shiboken6 import delete

from eatgrow.audio.sounds import Tune
from eatgrow.client.online.connection import Connection
from eatgrow.client.online.session import Session
from eatgrow.profile.rounds.online_replay import OnlineReplay
from eatgrow.protocol.online.room_state import Emoted
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.together.evolve.results import Discoveries
from eatgrow.ui.features.together.online_round.controls import (
    MOUSE_ACTIONS,
    ONLINE_PAD_ACTIONS,
    wants_scores,
)
from eatgrow.ui.features.together.online_round.emotes import EMOTES, PING
from eatgrow.ui.features.together.online_round.exits import OnlineExits
from eatgrow.ui.features.together.online_round.local_people import LocalPeople
from eatgrow.ui.features.together.online_round.overlays import Overlays
from eatgrow.ui.features.together.online_round.pause import OnlinePause
from eatgrow.ui.features.together.online_round.results import OnlineResults, awaited
from eatgrow.ui.features.together.online_round.run_results import RunResults
from eatgrow.ui.field.bodies.item_set import POP_SECONDS
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.input.devices import MOUSE
from eatgrow.ui.input.keys import STEERING
from eatgrow.ui.input.pads import Pad, PadButton
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.rounds.screen import (
    SAVING_SECONDS,
    STEP_BUDGET_SECONDS,
    ZOOM_BUTTONS,
    ZOOM_KEYS,
    closing_seconds,
)
from eatgrow.ui.rounds.solo_play import ANY_DEVICE
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.widgets.focus import MENU_KEYS, TABS
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.popup import Popup

__all__ = ["OnlineExits", "OnlineScreen"]

LONGEST_CATCH_UP = 1.5  # seconds for the last frames to be shown, once the results have come
SIGNAL_GAP = 0.25  # seconds between the sounds of emotes, however many people make them


class OnlineScreen(Screen):
    repaints_fully = mouse_plays = True
    shows_lives = False

    def __init__(
        self,
        stage: Stage,
        session: Session,
        devices: Sequence[str],
        exits: OnlineExits,
        discoveries: Discoveries,
    ) -> None:
        """`devices` has one for each of `session.own`, or none for someone alone."""
        super().__init__(stage)
        assert session.round
        self.session, self.source, self.devices = session, session.round, devices
        self._exits, self._discoveries = exits, discoveries
        self.shares_a_run = self.source.frame.journey is not None
        self.stepper = Stepper(ARENA.step_seconds)
        self.overlays = Overlays(self, session)
        self.people = LocalPeople(self, session, self.source, self.stepper, self.overlays)
        self.people.touch_buttons.pressed.connect(self._act)
        self._replay = OnlineReplay(self.source, stage.rounds.replays, stage.account.clock)
        self._replay.follow(self.people.viewers)
        self.paused = self._is_over = self._is_settled = False
        self._pause_note = ""
        self._wait = 0.0  # seconds until the results
        self._overdue = 0.0  # seconds since the room had its results
        self._heard_at = -math.inf
        self._popup: Popup | None = None  # the latest that this screen opened
        self._popup_state = ChangeDetector()

    @property
    def needs_full_rate(self) -> bool:
        return not (self._is_over and self.stage.popups.covering)

    @property
    def in_play(self) -> bool:
        return not (self._is_over or self.paused or self.stage.popups.current)

    @property
    def awaits_results(self) -> bool:
        return self._wait > 0 and not self.stage.popups.current

    @property
    def tune(self) -> Tune:
        return self.people.play.tune(not self._is_over)

    def skip_to_results(self) -> None:
        self._wait = min(self._wait, SAVING_SECONDS)

    def lay_out(self, width: float) -> None:
        self.people.lay_out(width)

    def tick(self, seconds: float) -> None:
        if self.stage.window.lost_focus and self.people.play.seats:  # A watcher may look away.
            self.pause()
        if self.people.follow_changes(self._is_over):
            self.update_items(POP_SECONDS)
        self._wait = max(0, self._wait - seconds)
        if not self._is_over:
            self._take_steps(seconds)
        self._show_signals()
        self._discoveries.note(self.source.met)
        if not (self._is_settled and self.stage.popups.covering):
            self.update_items(seconds)
        self.mouse_plays = not self.people.choices.board  # A finger must click on a card.
        self.overlays.show_banner(seconds, self._warning())
        self._open_due_popup()

    def update_items(self, seconds: float) -> None:
        session, covered, overlays = self.session, self.stage.popups.covering, self.overlays
        is_moving = not (self._is_over or session.starts_in)
        overlays.show_news(seconds, self.source.frame.age if is_moving else None)
        if not self.stage.window.out_of_sight:
            self.people.update_items(seconds, self.in_play, self._is_over)
        scores = self.in_play and wants_scores(self.stage)
        overlays.scores.tick(seconds, scores, self.source.frame, self.stage.light_palette)
        self._is_settled = self._is_over and covered and not self._wait
        if self._is_settled:
            self.people.settle()

    def pause(self) -> None:
        self.paused |= not self._is_over

    @property
    def has_replay(self) -> bool:
        return self._replay.is_worth_keeping

    def save_before_leaving(self) -> None:
        self._replay.keep()
        self._discoveries.note(self.source.met)

    def discard(self) -> None:
        self.save_before_leaving()
        delete(self.overlays.banner)
        super().discard()

    def claim_key(self, stroke: KeyStroke, repeating: bool) -> bool:
        if (board := self.people.choices.board) and not repeating and board.catch_key(stroke):
            return True
        device, _, action = (self.people.action_of(stroke) or "").partition(".")
        if device and not repeating:
            self._act(action, device)
        return bool(device) or MENU_KEYS.find(stroke) in TABS

    def use_key(self, stroke: KeyStroke, action: str | None) -> None:
        if self.people.is_shared and action != "pause":
            return
        if action in STEERING:
            self.stage.pads.stop_steering()
        self._act(action, ANY_DEVICE if self.people.choices.board else MOUSE)
        if action is None:
            self.turn_wheel(ZOOM_KEYS.find(stroke) or 0)

    def claim_pad(self, pad: Pad, button: PadButton, repeating: bool) -> bool:
        if not repeating:
            self._act(ONLINE_PAD_ACTIONS.get(button), pad.slot)
            self.turn_wheel(ZOOM_BUTTONS.get(button, 0))
        return button is not PadButton.BACK

    def mouse_pressed(self, button: Qt.MouseButton) -> None:
        pointed_at = button is Qt.MouseButton.LeftButton and self.people.tray.pointed_at
        if pointed_at and self.in_play:
            self.people.use_tray(pointed_at)
        elif not self.stage.popups.covering:
            self._act(MOUSE_ACTIONS.get(button))

    def turn_wheel(self, notches: float) -> None:
        self.people.zoom_by(notches)

    def go_back(self) -> None:
        self._act("pause")

    def lose_pad(self, slot: str) -> None:
        pad = self.stage.pads.in_use
        if slot in self.devices or (not self.devices and pad and pad.slot == slot):
            self._pause_note = "" if self.devices else "Your gamepad was unplugged"
            self.pause()

    def _act(self, action: str | None, device: str = MOUSE) -> None:
        if action == "pause":
            self.pause()
            self._open_due_popup()
        elif self.in_play:
            self.people.press(device, action)

    def _resume(self) -> None:
        self.paused, self._pause_note = False, ""

    def _open_menu(self) -> None:
        self.paused = True

    def _take_steps(self, seconds: float) -> None:
        session, source, now = self.session, self.source, self.stage.account.clock.monotonic
        until = now() + STEP_BUDGET_SECONDS
        for _ in range(0 if session.starts_in else self.stepper.steps_due(seconds)):
            if now() < until and not source.is_over:
                self.people.step(self.in_play and session.stage is Connection.CONNECTED)
                self._replay.follow(self.people.viewers)
        self._overdue += seconds * bool(session.outcomes)
        if source.is_over or session.round is not source or self._overdue > LONGEST_CATCH_UP:
            self._is_over = True
            is_called = any(view.closed for view in self.people.play.views)
            self._wait = closing_seconds(source) if is_called else SAVING_SECONDS
            self._resume()
            self.save_before_leaving()

    def _show_signals(self) -> None:
        session, popup, signalling = self.session, self.stage.popups.current, self.people.signalling
        signals, now = session.take_signals(), self.stage.account.clock.monotonic()
        members = (
            {each.id: each for each in session.room.members} if signals and session.room else {}
        )
        for signal in signals:
            member, gesture = members[signal.member], PING
            if isinstance(signal, Emoted):
                gesture, is_own = EMOTES[signal.emote], member.computer == session.computer
                shower = popup if isinstance(popup, OnlineResults) else signalling
                wanted = is_own or self.stage.account.profile.others_emotes
                shown = wanted and shower.show_emote(member, gesture)
            else:
                shown = signalling.show_ping(member, signal.place)
            if shown and now - self._heard_at >= SIGNAL_GAP:
                self._heard_at = now
                self.stage.mixer.play(gesture.sound)

    def _open_due_popup(self) -> None:
        """Replaces its own popup when the room moves on, and waits for any other to close."""
        session, popups, match = self.session, self.stage.popups, self.session.match
        has_results = self._is_over and not self._wait and bool(session.outcomes)
        state = self.paused, has_results, has_results and match and (match.over, len(match.played))
        if self._popup_state.changed(*state) and self._popup and self._popup is popups.current:
            self._popup.leave()
        if popups.current:
            return
        if self.paused:
            parts = session, self.source, self._note, self._resume, self._exits
            self._popup = OnlinePause(self.stage, *parts, self.people.play.button_names())
            popups.open(self._popup)
        elif has_results:
            self._open_results()

    def _open_results(self) -> None:
        session, source, exits, menu = self.session, self.source, self._exits, self._open_menu
        if not source.frame.journey:
            self._popup = OnlineResults(self.stage, session, source.spec, exits, menu)
        elif exits.ending and any(each.won for each in session.outcomes.values()):
            exits.ending()
            return
        else:
            self._popup = RunResults(self.stage, session, source, exits, menu, self._discoveries)
        self._popup.decides_for_others = session.is_host
        self.stage.popups.open(self._popup)

    def _note(self) -> str:
        return self._pause_note or self.people.pad_note() or self._status()

    def _warning(self) -> str:
        """Someone who is in Settings, for one, must know that the room does not wait for them."""
        popup = self.stage.popups.current
        return self._status() if popup and popup is not self._popup else ""

    def _status(self) -> str:
        if self._is_over:
            return awaited(self.session) if self.session.outcomes else ""
        if seconds := self.session.starts_in:
            return f"The round starts in {math.ceil(seconds)}"
        cells = len(self.people.play.seats)
        rests = ("", ", and your cell rests", ", and your cells rest")[min(cells, 2)]
        return f"The round goes on{rests}"
