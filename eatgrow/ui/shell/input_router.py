"""Takes what the window and the gamepads report to the screen that is showing, or to its popup."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal

from eatgrow.audio.sounds import Sound
from eatgrow.ui.input.devices import unknown_pad_notice
from eatgrow.ui.input.pads import DIRECTIONS, Pad, PadButton
from eatgrow.ui.shell.key_router import KeyRouter
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.widgets.focus import ENTER, MENU_KEYS
from eatgrow.ui.widgets.key_stroke import KeyStroke

SKIP_KEYS = (Qt.Key.Key_Escape, *ENTER)


class InputRouter(QObject):
    handled = Signal()  # The answer to an input should show in the next frame.

    def __init__(self, stage: Stage, keyboard: KeyRouter, showing: Callable[[], Screen]) -> None:
        super().__init__(stage.window)
        self._stage = stage
        self._keyboard = keyboard
        self._showing = showing
        window, pads = stage.window, stage.pads
        window.should_swallow_click = self._swallows_click
        window.key_pressed.connect(self._press_key)
        window.button_pressed.connect(self._press_mouse_button)
        window.wheel_turned.connect(self._turn_wheel)
        window.wheel_stepped.connect(self._step_wheel)
        window.non_pad_input.connect(pads.mark_unused)
        window.pointed.connect(pads.stop_steering)
        window.touch_changed.connect(keyboard.put_ring_away)
        pads.pressed.connect(self._press_pad)
        pads.unplugged.connect(self._lose_pad)

    def poll_pads(self) -> None:
        pads, account = self._stage.pads, self._stage.account
        pads.dead_zone, pads.playing = account.profile.dead_zone, self._showing().in_play
        pads.poll()
        if not pads.unknown:
            return
        for model in sorted(pads.unknown.keys() - account.profile.told_pads):
            account.change(told_pads=[*account.profile.told_pads, model])
            self._stage.tell(unknown_pad_notice(pads.unknown[model]))

    def _press_key(self, stroke: KeyStroke, repeating: bool) -> None:
        if not self._showing().awaits_results:
            self._keyboard.press(self._showing(), stroke, repeating)
        elif not repeating and MENU_KEYS.find(stroke) in SKIP_KEYS:
            self._showing().skip_to_results()
        self.handled.emit()

    def _press_pad(self, pad: Pad, button: PadButton, repeating: bool) -> None:
        if self._stage.window.lost_focus:  # SDL hears a pad whichever window has the focus.
            return
        if button not in DIRECTIONS and self._stage.pads.slots.claim_seat(pad):
            self._stage.mixer.play(Sound.POWER)
        elif not self._showing().awaits_results:
            self._keyboard.press_pad(self._showing(), pad, button, repeating)
        elif button is PadButton.START:
            self._showing().skip_to_results()
        self.handled.emit()

    def _lose_pad(self, slot: str) -> None:
        self._showing().lose_pad(slot)
        self.handled.emit()

    def _swallows_click(self, button: Qt.MouseButton) -> bool:
        # A screen or page that is still being drawn would miss the click, or the last one get it.
        self._stage.queue.finish_urgent()
        return self._keyboard.note_click(button) or self._showing().awaits_results

    def _press_mouse_button(self, button: Qt.MouseButton) -> None:
        self._keyboard.put_ring_away()
        self._showing().mouse_pressed(button)

    def _turn_wheel(self, notches: float) -> None:
        if not self._stage.popups.covering:
            self._showing().turn_wheel(notches)
            self.handled.emit()

    def _step_wheel(self, step: int) -> None:
        if self._stage.popups.settled:
            (self._stage.popups.current or self._showing()).step_wheel(step)
            self.handled.emit()
