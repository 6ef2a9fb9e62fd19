"""Ignores a round's controls for a moment after it stops, since its players are still pressing."""

import math
from collections.abc import Sequence
from weakref import ref

from PySide6.QtCore import Qt

from eatgrow.ui.input.devices import MOUSE
from eatgrow.ui.input.pads import Pad, PadButton
from eatgrow.ui.render.items import Group
from eatgrow.ui.rounds.popups import PausePopup
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.widgets.focus import MENU_KEYS
from eatgrow.ui.widgets.key_stroke import KeyStroke

GRACE_SECONDS = 1.2  # This covers the slide, and the time to see it and stop.
PARTY_GRACE_SECONDS = 2  # Of four people, one is always still steering.
QUIET_SECONDS = 1  # without a split, before the same button may decide for other people
# Nobody holds or mashes these, and their keys also pick a mutation in Evolve.
SIGNALS = ("hello", "laugh", "oops", "well_played", "ping")


class GracePeriod:
    """Just after a popup or screen interrupts play, it ignores only the gameplay controls."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._was_running = False
        self._devices: Sequence[str] = ()  # These are the devices of the people in a match.
        self._mouse_is_game_control = False
        self._guarded: ref[Group] | None = None  # a popup, or the screen that came in its place
        self._ends_at = -math.inf
        self.pausing_pad: Pad | None = None  # The pad that paused the round is exempt.

    @property
    def active(self) -> bool:
        return self._guarded is not None

    def follow(self, screen: Screen, running: bool) -> None:
        """Call this in each frame, once the screen has opened any popup that is due."""
        if screen.awaits_results:  # The period begins with the results, which it is to guard.
            return
        popup, now = self._stage.popups.current, self._stage.account.clock.monotonic()
        if running:
            self._devices, self.pausing_pad = screen.devices, None
            self._mouse_is_game_control = (
                MOUSE in screen.devices if screen.devices else screen.mouse_plays
            )
        elif self._was_running and (seconds := self._length()):
            self._guarded, self._ends_at = ref(popup or screen), now + seconds
        self._was_running = running
        if running or now >= self._ends_at or self._guarded != ref(popup or screen):
            self._guarded = None
        if popup:
            popup.show_ready(not self.active)

    def blocks_key(self, stroke: KeyStroke) -> bool:
        if not self.active:
            return False
        action = self._stage.keys.action_of(stroke)
        if action == "pause" or MENU_KEYS.find(stroke) == Qt.Key.Key_Escape:
            return not self._paused
        action = None if action in SIGNALS else action
        return bool(self._stage.party_keys.action_of(stroke) if self._devices else action)

    def blocks_pad(self, pad: Pad, button: PadButton) -> bool:
        resumes = self._paused and button is PadButton.START
        blocks = self.active and pad is not self.pausing_pad and not resumes
        popup, now = self._stage.popups.current, self._stage.account.clock.monotonic()
        if blocks and button is PadButton.A and popup and popup.decides_for_others:
            self._ends_at = max(self._ends_at, now + QUIET_SECONDS)
        return blocks

    def blocks_clicks(self) -> bool:
        return self.active and (self._mouse_is_game_control or self._stage.window.by_touch)

    @property
    def _paused(self) -> bool:
        return isinstance(self._stage.popups.current, PausePopup)

    def _length(self) -> float:
        """Someone who plays alone is not surprised by a pause, or by a popup that they opened."""
        popup = self._stage.popups.current
        if popup and not popup.needs_answer:
            return 0
        if self._paused:
            return GRACE_SECONDS if self._devices else 0
        return PARTY_GRACE_SECONDS if self._devices else GRACE_SECONDS
