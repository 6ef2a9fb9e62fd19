"""Decides who gets a key: a popup that is listening, the focus ring, or the screen."""

from PySide6.QtCore import Qt

from eatgrow.ui.input.strays import StrayPresses
from eatgrow.ui.kit.focus import ARROWS, ENTER, RING_KEYS, TABS, FocusRing
from eatgrow.ui.kit.strokes import Stroke
from eatgrow.ui.rounds.popups import PausePopup
from eatgrow.ui.stage import Screen, Stage


class Keyboard:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._strays = StrayPresses(stage.window, stage.popups, stage.account.clock.monotonic)
        self.ring = FocusRing()
        self._may_repeat: int | None = None  # not a key that has been down since the round

    def follow(self, screen: Screen) -> None:
        """Keep the ring inside the open popup, or else on the screen."""
        if popup := self._stage.popups.current:
            self.ring.confine([popup], popup.default_button)
        elif screen.default_button:
            lives = [self._stage.lives_widget] if screen.shows_lives else []
            self.ring.confine([screen, *lives], screen.default_button)
        else:
            self.ring.confine([], None)

    def press(self, screen: Screen, stroke: Stroke, repeating: bool) -> None:
        stage, popup = self._stage, self._stage.popups.current
        key, action = stroke.key, stage.keys.action_of(stroke)
        moves = key in ARROWS or key in TABS
        if repeating and key != self._may_repeat:
            return
        self._may_repeat = None
        if popup and popup.catch_key(stroke):
            return
        self.follow(screen)
        # Space and the arrows may be bound, and are the ring's only while it shows.
        bound = None if self.ring.isVisible() and key in RING_KEYS else action
        if bound == "mute":
            stage.preferences.set_muted(not stage.account.profile.muted)
        elif self._strays.is_stray(stroke.identity):
            pass
        elif (popup and key == Qt.Key.Key_Escape) or (
            isinstance(popup, PausePopup) and bound == "pause"
        ):
            popup.dismiss()
        elif popup and popup.default_button and key in ENTER and not self.ring.isVisible():
            if stage.popups.settled:
                popup.default_button.clicked.emit()
        elif not popup and key in screen.shortcuts and not self.ring.isVisible():
            self._may_repeat = key if moves else None
            screen.press_key(key, action)
        elif self._ring_takes(key):
            if moves:
                self._may_repeat = key
                stage.window.pointer = None  # or the next round would head for the idle mouse
        elif not popup:
            screen.press_key(key, action)

    def _ring_takes(self, key: int) -> bool:
        # Not while a popup slides: keys meant for the round, or pressed twice, must press nothing.
        return self._stage.popups.settled and self.ring.press_key(key)
