"""A round for several people, each with a device and a part of the window."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from eatgrow.audio.cues import Cues
from eatgrow.audio.sounds import Tune
from eatgrow.client.source import LiveSource
from eatgrow.rules.events import Event
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.together.split_view import SplitView
from eatgrow.ui.features.together.start_guide import StartGuide
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.input.devices import MOUSE, DeviceInput, button_name, is_present
from eatgrow.ui.input.pads import PAD_ACTIONS, Pad, PadButton
from eatgrow.ui.input.seats import ArenaSeat
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.rounds.arena_screen import BUTTONS, seconds_until
from eatgrow.ui.rounds.countdown import COUNTDOWN_SECONDS, Countdown
from eatgrow.ui.rounds.presenter import RoundPresenter
from eatgrow.ui.rounds.screen import RoundScreen
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import result_text
from eatgrow.ui.widgets.key_stroke import KeyStroke

ROOM_FOR_NAMES = 30  # the characters that fit in the pause popup's note
COUNTDOWN_Y = {1: 200, 2: 400, 3: 300, 4: 400}  # by the number of people, clear of cells and map
RING_REACH = 110  # world units round each cell, at each number of the countdown


class PartyScreen(RoundScreen):
    repaints_fully = mouse_plays = True
    shows_lives = False

    def __init__(self, stage: Stage, presenter: RoundPresenter, devices: Sequence[str]) -> None:
        super().__init__(stage, presenter)
        assert isinstance(self.attempt.source, LiveSource)
        self.source = self.attempt.source
        self.devices = devices
        self.cues = Cues(stage.mixer, listeners=len(devices))
        self._keys = stage.party_keys
        self._covered = ChangeDetector(False)
        self.countdown = Countdown(self, stage.mixer)
        if self.attempt.running:
            self.stepper.delay = COUNTDOWN_SECONDS
        self._make_view()
        self.seats: dict[str, ArenaSeat] = {}
        for device, pane in self._panes.items():
            player_input = DeviceInput(device, stage.window, lambda: self._keys, stage.pads)
            self.seats[device] = ArenaSeat(
                player_input, self.source, pane.seat, self.view.aim_of(pane)
            )
        for device in devices:
            if not is_present(device, stage.pads):
                self.lose_pad(device)

    @property
    def tune(self) -> Tune:
        return self.view.panes[0].player_view.tune(self.in_play)

    def rebuild(self) -> None:
        old = self.view
        old.discard()
        self._make_view()
        self.view.director.carry_on_from(old.director)
        for device, pane in self._panes.items():
            self.seats[device].view = self.view.aim_of(pane)

    def lay_out(self, width: float) -> None:
        self.view.lay_out(width)
        self.countdown.setPos(width / 2, COUNTDOWN_Y[len(self.devices)])

    def tick(self, seconds: float) -> None:
        self.pause_note = self._pad_note()
        super().tick(seconds)
        if self._covered.changed(covered := self.stage.popups.covering) and covered:
            self._settle()

    def pause(self) -> None:
        super().pause()
        if self.stepper.delay:  # Whoever needed the pause gets the whole countdown after it.
            self.stepper.delay = COUNTDOWN_SECONDS

    def resume(self) -> None:
        super().resume()
        self._keys = self.stage.party_keys  # the keys can change only in a pause

    def claim_key(self, stroke: KeyStroke, repeating: bool) -> bool:
        device, _, action = (self._keys.action_of(stroke) or "").partition(".")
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

    def steer(self) -> None:
        self.view.prepare_step()
        for seat in self.seats.values():
            seat.steer()

    def show_step(self, events: list[Event]) -> None:
        frame = self.source.frame
        for event in self.view.take_step(events):
            self.cues.hear(event, self.source.seats, frame.age * ARENA.step_seconds, frame.cast)
        for slot in self._panes.keys() & self.stage.pads.connected.keys():
            for event in events:
                self.rumble_for(self.stage.pads.connected[slot], event, self.seats[slot].id)

    def update_items(self, seconds: float) -> None:
        still = self.stage.account.profile.reduced_motion
        if self.in_play and (self.stepper.delay or self.countdown.sticker.call):
            self._count_down(seconds, still)
            if self.view.news.ribbon.call:  # It has the same place as "Go!".
                self.countdown.sticker.hide()
        for device, plate in zip(self.devices, self.view.plates, strict=True):
            plate.show_caption(self._caption(device), seconds, still)
        self.view.update_items(seconds)

    def _settle(self) -> None:
        """Leaves a clean picture behind a popup."""
        self.view.settle()
        self.countdown.hush()
        for guide in self._guides:
            guide.show_time(0, reduced_motion=True)

    def _count_down(self, seconds: float, still: bool) -> None:
        left = self.stepper.delay
        called = self.countdown.show_time(left, seconds, still)
        for pane, guide in zip(self.view.panes, self._guides, strict=True):
            guide.show_time(left, still)
            pane.player_view.pins.viewer_only = left > 0
            if called:
                place = pane.field_view.viewpoint.viewer_place()
                size = self.source.frame.contestants[pane.seat].size
                pane.field_view.effects.ring(place, RING_REACH + size, pane.color)

    def _make_view(self) -> None:
        source, queue = self.source, self.stage.queue
        viewpoints = [Viewpoint(source, seat, self.stepper, queue) for seat in source.seats]
        self.view = SplitView(self, viewpoints, self.stage.account.profile)
        self._panes = dict(zip(self.devices, self.view.panes, strict=True))
        self._guides = [StartGuide(pane, self.stage, each) for each, pane in self._panes.items()]
        for pane, guide in zip(self.view.panes, self._guides, strict=True):
            pane.player_view.room.keep_clear(self.countdown.sticker, guide)

    def _pad_note(self) -> str:
        slots = self.stage.pads.slots
        if doubted := slots.seats_in_doubt:
            return f"{self._name_at(doubted[0])}, press a button on your gamepad"
        lost = slots.empty_seats
        names = ", ".join(map(self._name_at, lost))
        if len(names) > ROOM_FOR_NAMES:
            names = "players " + ", ".join(str(self.devices.index(slot) + 1) for slot in lost)
        if len(lost) > 1:
            return f"Gamepads unplugged: {names}"
        return f"{names}'s gamepad was unplugged" if lost else ""

    def _name_at(self, device: str) -> str:
        return self.source.frame.cast[self.seats[device].id].name

    def _press(self, device: str, action: str | None) -> None:
        started = self.in_play and not self.stepper.delay  # An early press must not act at "Go!".
        if action == "pause":
            super().act(action)
        elif action in ("split", "eject") and device in self.seats and started:
            self.seats[device].presses[action] += 1

    def _caption(self, device: str) -> str:
        frame, seat, pads = self.source.frame, self.seats[device].id, self.stage.pads
        player, alive = frame.players[seat], bool(frame.contestants[seat].cells)
        if not is_present(device, pads):
            return "Plug a gamepad in, or press a button on a spare one"
        if alive or self.attempt.finished:
            return ""
        split, eject = (button_name(device, each, self._keys, pads) for each in ("split", "eject"))
        if player.returns_at and player.death:
            wait = seconds_until(player.returns_at, frame)
            return f"{result_text.eater_name(player.death, frame)} got you. Back in {wait}"
        if not frame.spook_of(seat):
            return ""
        if player.splits_from > frame.age:
            wait = seconds_until(player.splits_from, frame)
            return f"Another mine in {wait}. {eject} drops a snack"
        return f"Boo! {split} drops a mine, {eject} a snack"
