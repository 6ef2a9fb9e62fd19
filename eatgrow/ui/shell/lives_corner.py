"""Keeps the lives widget up to date, and in the form that suits the screen and its popup."""

import math

from eatgrow.ui.features.lives.widget import LivesWidget
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.rounds.popups import PausePopup
from eatgrow.ui.stage import Screen, Stage


class LivesCorner:
    def __init__(self, stage: Stage, widget: LivesWidget, layer: int, lifted_layer: int) -> None:
        self._stage, self._widget = stage, widget
        self._layers = {False: layer, True: lifted_layer}
        self._countdown, self._role = ChangeDetector(), ChangeDetector()
        self.lifted = False  # whether it lies above the popup

    def count_down(self) -> None:
        """Lives come, and their time changes, only on a whole second of the countdown."""
        account = self._stage.account
        due = account.profile.next_life_at
        seconds_left = due and math.ceil(due - account.clock.now())
        if self._countdown.changed(account.profile.lives, due, seconds_left):
            account.collect_due_lives()
            self._widget.show_lives(account.profile.lives, account.seconds_to_next_life)

    def suit(self, screen: Screen) -> None:
        """Where the mouse plays, it takes clicks only in a pause, above the dimming."""
        widget, popup = self._widget, self._stage.popups.current
        self.count_down()
        self.lifted = screen.mouse_plays and isinstance(popup, PausePopup) and popup.opacity() > 0
        if self._role.changed(self.lifted, screen.mouse_plays):
            widget.setZValue(self._layers[self.lifted])
            widget.setOpacity(1)
            widget.setEnabled(whole := self.lifted or not screen.mouse_plays)
            widget.set_form(small=screen.mouse_plays, whole=whole)
