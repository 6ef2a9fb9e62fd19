"""Keeps presses that were meant for something else from a popup that needs an answer."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple
from weakref import ref

from PySide6.QtCore import Qt

from eatgrow.ui.input.window import GameWindow
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.popup_host import PopupHost

BURST_GAP = 0.4  # seconds; a press that follows another this closely continues its intent
FOCUS_CLICK_SECONDS = 0.25


class PressBurst(NamedTuple):
    """Presses of one key or button in quick succession."""

    # The popup that was ready at the first press. A strong reference would keep its round.
    began_on: ref[Popup] | None = None
    latest: float = -math.inf


class StrayPresses:
    def __init__(self, window: GameWindow, popups: PopupHost, monotonic: Callable[[], float]):
        self._window = window
        self._popups = popups
        self._monotonic = monotonic
        self._bursts: dict[Hashable, PressBurst] = {}
        self._activated_at = -math.inf
        window.activated.connect(self._note_focus)

    def note_press(self, pressed: Hashable, suspect: bool = False) -> bool:
        """Record a press, and return whether it is stray. Call this in a round too.

        A press that is `suspect` is stray, and so is the rest of its burst.
        """
        popup, now = self._popups.current, self._monotonic()
        began_on, latest = self._bursts.get(pressed, PressBurst())
        if now - latest >= BURST_GAP:
            began_on = ref(popup) if popup and self._popups.settled and not suspect else None
        self._bursts[pressed] = PressBurst(began_on, now)
        return suspect or (popup is not None and popup.needs_answer and began_on != ref(popup))

    def note_click(self, button: Qt.MouseButton, suspect: bool) -> bool:
        # Desktops differ in whether the click or the focus comes first.
        just_focused = self._monotonic() - self._activated_at < FOCUS_CLICK_SECONDS
        popup, for_focus = self._popups.current, just_focused or self._window.lost_focus
        return self.note_press(button, suspect or bool(for_focus and popup and popup.needs_answer))

    def _note_focus(self) -> None:
        self._activated_at = self._monotonic()
