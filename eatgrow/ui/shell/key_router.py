"""Routes a key or a pad's button to a listening popup, the focus ring, or the screen."""

from collections.abc import Hashable

from PySide6.QtCore import Qt
from shiboken6 import isValid

from eatgrow.ui.input.pads import PAD_ACTIONS, PAD_KEYS, Pad, PadButton
from eatgrow.ui.input.stray_presses import StrayPresses
from eatgrow.ui.rounds.popups import PausePopup
from eatgrow.ui.shell.grace import GracePeriod
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.widgets.focus import ARROWS, ENTER, MENU_KEYS, RING_KEYS, TABS, FocusRing
from eatgrow.ui.widgets.key_stroke import NOWHERE, KeyStroke

Key = Qt.Key


class KeyRouter:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._strays = StrayPresses(stage.window, stage.popups, stage.account.clock.monotonic)
        self.grace = GracePeriod(stage)
        self.ring = FocusRing()
        self.ring_returns = False  # A change of screen hid it, and the next popup shows it again.
        # Only this key may repeat, so one that has been held since the round does nothing.
        self._may_repeat: Hashable | None = None

    def leave_screen(self) -> None:
        """Let go of a screen's controls, which would keep its round alive."""
        self.ring_returns |= self.ring.isVisible()
        self.ring.confine([], None)

    def put_ring_away(self) -> None:
        """Hide the ring until a key asks for it, because the player has taken up the mouse."""
        self.ring_returns = False
        self.ring.hide()

    def follow(self, screen: Screen) -> None:
        """Keep the ring inside the open popup, or else on the screen."""
        popup = self._stage.popups.current
        # The ring cannot be seen while it would lie over a popup that is leaving.
        self.ring.setOpacity(popup.opacity() if popup else self._stage.popups.settled)
        if self.ring_returns and (popup or screen.in_play):
            self.ring_returns = False
            self.ring.setVisible(popup is not None)
        if popup:
            self.ring.confine([popup], popup.default_button, popup.built)
        elif screen.awaits_results:
            pass  # The ring goes on to the results.
        elif screen.default_button:
            lives = [self._stage.lives_widget] if screen.shows_lives else []
            self.ring.confine([screen, *lives], screen.default_button)
        else:
            self.ring.confine([], None)

    def press(self, screen: Screen, stroke: KeyStroke, repeating: bool) -> None:
        popup = self._stage.popups.current
        if not popup and screen.claim_key(stroke, repeating):
            self._strays.note_press(stroke.identity)
            self.ring.hide()
        elif not repeating or stroke.identity == self._may_repeat:
            self._may_repeat, action = None, self._stage.keys.action_of(stroke)
            stray = self._strays.note_press(stroke.identity, self.grace.blocks_key(stroke))
            if stray and self._stage.party_keys.action_of(stroke):
                action = None  # On some layouts a player's key is also the one that mutes.
            if stray or not (popup and popup.catch_key(stroke)):
                self._route(screen, stroke, action, stray)

    def press_pad(self, screen: Screen, pad: Pad, button: PadButton, repeating: bool) -> None:
        popup, key, identity = self._stage.popups.current, PAD_KEYS.get(button), (pad.slot, button)
        if button is PadButton.START and screen.in_play:
            self.grace.pausing_pad = pad
        if not popup and screen.claim_pad(pad, button, repeating):
            self._strays.note_press(identity)
            self.ring.hide()
        elif button is PadButton.BACK:
            self._toggle_mute()
        elif key and (not repeating or identity == self._may_repeat):
            self._may_repeat, control = None, self.ring.isVisible() and self.ring.current
            stroke = KeyStroke(key, NOWHERE)  # The button acts as the key that is most like it.
            if control and isValid(control) and control.type_with_pad(key):
                self._may_repeat = identity
            elif not (popup and key == Key.Key_Escape and popup.catch_key(stroke)):
                stray = self._strays.note_press(identity, self.grace.blocks_pad(pad, button))
                self._route(screen, stroke, PAD_ACTIONS.get(button), stray, by_pad=identity)

    def note_click(self, button: Qt.MouseButton) -> bool:
        """Return whether the click was meant for a round that has just stopped."""
        return self._strays.note_click(button, self.grace.blocks_clicks())

    def _toggle_mute(self) -> None:
        self._stage.account.change(muted=not self._stage.account.profile.muted)

    def _route(
        self,
        screen: Screen,
        stroke: KeyStroke,
        action: str | None,
        stray: bool,
        by_pad: Hashable = (),
    ) -> None:
        """`action` is what the press does in a round, and `by_pad` identifies a pad's button."""
        stage, popup, identity = self._stage, self._stage.popups.current, by_pad or stroke.identity
        key = MENU_KEYS.find(stroke)
        moves = key in ARROWS or key in TABS
        self.follow(screen)
        # Space and the arrows may be bound, and are the ring's only while it shows.
        bound = None if self.ring.isVisible() and key in RING_KEYS and not by_pad else action
        unpauses = bound == "pause" and isinstance(popup, PausePopup)
        if bound == "mute":
            self._toggle_mute()
        elif stray:
            pass
        elif popup and (key == Key.Key_Escape or unpauses):
            popup.dismiss()
        elif popup and popup.default_button and key in ENTER and not self.ring.isVisible():
            if stage.popups.settled:
                popup.default_button.clicked.emit()
        elif not popup and key in screen.shortcuts and not self.ring.isVisible():
            self._may_repeat = identity if moves else None
            screen.use_key(stroke, action)
        elif key and self._ring_takes(key):
            if moves:
                self._may_repeat = identity
                stage.window.pointer = None  # The next round must not head for the idle mouse.
        elif key == Key.Key_Escape:
            screen.go_back()
        elif not popup:
            screen.use_key(stroke, action)

    def _ring_takes(self, key: int) -> bool:
        # While a popup slides, a key may be meant for the round or pressed twice, so none counts.
        return self._stage.popups.settled and self.ring.press_key(key)
