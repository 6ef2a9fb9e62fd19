"""The people at this computer, who may play alone, share the window, or only watch."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.client.online.session import Session
from eatgrow.client.remote.source import RemoteSource
from eatgrow.ui.features.together.evolve.choices import Choices
from eatgrow.ui.features.together.online_round.controls import emote_hint
from eatgrow.ui.features.together.online_round.emotes import Gesture
from eatgrow.ui.features.together.online_round.overlays import Overlays
from eatgrow.ui.features.together.online_round.signalling import Signalling
from eatgrow.ui.features.together.online_round.tray import SCORES, EmoteTray
from eatgrow.ui.features.together.online_round.watching import Watching
from eatgrow.ui.features.together.party_play import PartyPlay
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.hud.fader import HudFader
from eatgrow.ui.hud.instruments import SEE_THROUGH
from eatgrow.ui.hud.places import EDGE, GAP, MINIMAP_SIDE
from eatgrow.ui.input.devices import MOUSE
from eatgrow.ui.input.keys import STEERING
from eatgrow.ui.input.seats import SoloInput
from eatgrow.ui.input.touch import TouchButtons
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.rounds.hints import HINT_SECONDS, Hint
from eatgrow.ui.rounds.solo_play import ANY_DEVICE, SoloPlay
from eatgrow.ui.stage import Screen
from eatgrow.ui.widgets.key_stroke import KeyStroke

HINT_AFTER = 4  # seconds of play, by when a person has found their cell


class LocalPeople(Group):
    """Their seats can change in the middle of a round, and `play` is then made afresh."""

    def __init__(
        self,
        screen: Screen,
        session: Session,
        source: RemoteSource,
        stepper: Stepper,
        overlays: Overlays,
    ) -> None:
        super().__init__(screen)
        self._screen, self._stage, self._session = screen, screen.stage, session
        self._source, self._stepper, self._overlays = source, stepper, overlays
        self.touch_buttons = TouchButtons(self, self._stage.window, splits=True)
        self.touch_buttons.claim_finger = self._claim_finger
        self._view_settings = ChangeDetector(self._stage.view_settings)
        self._in_front = ChangeDetector()
        self._was_in_play = False
        self._played_for = 0.0
        self._seats = self._seats_now()
        self._make_play()

    @property
    def is_shared(self) -> bool:
        """Whether each person has only their own device."""
        return isinstance(self.play, PartyPlay)

    @property
    def viewers(self) -> tuple[int, ...]:
        return tuple(view.viewer for view in self.play.views)

    def follow_changes(self, is_over: bool) -> bool:
        """Returns whether a change of seats or of a setting has made the views afresh."""
        if not is_over and (seats := self._seats_now()) != self._seats:
            self._seats = seats
            self.play.discard()
            self.choices.discard()
            self._make_play()
        elif self._view_settings.changed(self._stage.view_settings):
            self.play.rebuild()
            self.signalling = Signalling(self._session, self.play, *self._signallers)
        else:
            return False
        self.lay_out(self._stage.window.units_wide)
        return True

    def lay_out(self, width: float) -> None:
        self.play.lay_out(width)
        self.choices.lay_out(width)
        self.tray.setPos(width - EDGE, HEIGHT - EDGE - MINIMAP_SIDE - GAP)
        self._overlays.lay_out(width, len(self.play.views))

    def step(self, steering: bool) -> None:
        self.play.steer() if steering and not self.choices.board else self.play.rest()
        events = self._source.step()
        if not self.follow_changes(is_over=False):
            self.play.show_step(events)

    def update_items(self, seconds: float, in_play: bool, is_over: bool) -> None:
        stage, play, countdown = self._stage, self.play, self._overlays.countdown
        if (left := self._session.starts_in) or countdown.sticker.call:
            play.show_countdown(left, countdown.show_time(left, seconds, stage.motion.reduced))
        if isinstance(play, PartyPlay) and in_play and not self._was_in_play:
            play.keys = stage.party_keys  # They can change only under a popup.
        self._was_in_play = in_play
        self._teach(seconds * (in_play and not left and not self.choices.board))
        play.update_items(seconds, is_over)
        self.choices.tick(seconds) if in_play else self.choices.close()
        is_choosing, covered = bool(self.choices.board), stage.popups.covering
        if self._in_front.changed(play.instruments, is_choosing, covered, is_over):
            play.instruments.clock.setOpacity(not covered)  # It would peep over a popup.
            play.show_instruments(not is_choosing)
            self.tray.setVisible(not (self.is_shared or is_over or is_choosing))
        if is_choosing:
            play.settle()
        self.signalling.tick(seconds)
        keys = None if stage.pads.in_use or stage.window.by_touch else stage.keys
        self.tray.tick(seconds, stage.window.pointer if in_play else None, keys)
        self._fader.tick(seconds)

    def settle(self) -> None:
        """Leaves a clean picture behind the results."""
        self.play.settle()
        self.signalling.hush()
        self._overlays.hush()

    def action_of(self, stroke: KeyStroke) -> str | None:
        """Returns what a key does for someone with half of the keyboard, as in "wasd.split"."""
        action = self.play.keys.action_of(stroke) if isinstance(self.play, PartyPlay) else None
        return action if action and action.partition(".")[0] in self.play.seats else None

    def press(self, device: str, action: str | None) -> None:
        if self.choices.board:
            self.choices.board.press(device, action)
            return
        window = self._stage.window
        if action in STEERING and not self.is_shared:
            window.pointer = None  # the keys steer until the mouse moves again
        pointer = window.pointer if device == MOUSE else None
        device = device if self.is_shared else ANY_DEVICE
        self.signalling.press(device, action, pointer)
        if not (self._session.starts_in and self.play.seats):  # An early press must not wait.
            self.play.press(device, action)

    def use_tray(self, gesture: Gesture) -> None:
        if gesture is SCORES:
            self._overlays.scores.toggle()
        else:
            self.signalling.press(ANY_DEVICE, gesture.action, None)

    def zoom_by(self, notches: float) -> None:
        if isinstance(self.play, SoloPlay):
            self.play.view.field_view.camera.zoom_by(notches)

    def pad_note(self) -> str:
        return self.play.pad_note() if isinstance(self.play, PartyPlay) else ""

    def _seats_now(self) -> dict[str, tuple[int, int]]:
        """Returns the member's id and the seat for each device, once the frames have that seat."""
        devices, source = self._screen.devices or [ANY_DEVICE], self._source
        return {
            device: (member.id, member.seat)
            for device, member in zip(devices, self._session.own, strict=False)
            if member.seat is not None
            and member.seat in source.seats
            and member.seat in source.frame.players
        }

    def _make_play(self) -> None:
        stage, source, overlays = self._stage, self._source, self._overlays
        members = {device: member for device, (member, _) in self._seats.items()}
        seats = {device: seat for device, (_, seat) in self._seats.items()}
        parts = self._screen, source, self._stepper
        self.play: SoloPlay | PartyPlay
        if ANY_DEVICE in seats:
            devices = SoloInput(stage.window, lambda: stage.keys, self.touch_buttons, stage.pads)
            hints = [Hint(text) for text in source.spec.level.hints] if source.spec.level else []
            self.play = SoloPlay(*parts, seats[ANY_DEVICE], devices, hints)
        elif seats:
            # A shared view would show more of the field than the host sends.
            self.play = PartyPlay(*parts, seats, shares_views=False)
        else:
            self.play = Watching(self._screen, self._session, source, self._stepper)
            members = {ANY_DEVICE: self._session.own[0].id}
        self.choices = Choices(self._screen, source, seats)
        self._signallers = members, overlays.notices
        self.signalling = Signalling(self._session, self.play, *self._signallers)
        self.tray = EmoteTray(self.play, [*self.signalling.choices, SCORES])
        self.tray.setVisible(not self.is_shared)
        self._fader = HudFader(self._hides_a_body)
        self._fader.add(self.tray, SEE_THROUGH)
        self.play.keep_clear(overlays.notices, overlays.slow_sign, overlays.countdown.sticker)
        self.play.keep_clear(self.tray, overlays.banner, *self.touch_buttons.buttons.values())

    def _hides_a_body(self, tray: QGraphicsItem) -> bool:
        return not self.tray.pointed_at and self.play.views[0].field_view.has_body_under(tray)

    def _teach(self, seconds: float) -> None:
        self._played_for += seconds
        if self._played_for < HINT_AFTER or self._stage.account.profile.emotes_taught:
            return
        if isinstance(self.play, PartyPlay):
            hint = emote_hint(self._stage, [*self.play.seats])
            self._overlays.notices.say(hint, "emote_hello", HINT_SECONDS)
            self._overlays.notices.say("Hold Tab for the scores")
        elif self.play.seats:
            self.play.hints.waiting.append(Hint(emote_hint(self._stage, ())))
        if self.play.seats:
            self._stage.account.change(emotes_taught=True)

    def _claim_finger(self, place: QPointF) -> bool:
        if gesture := self.tray.gesture_at(place):
            self.use_tray(gesture)
        elif not self.play.seats:
            self.play.press(ANY_DEVICE, "split")  # A tap is a watcher's click.
        return gesture is not None
