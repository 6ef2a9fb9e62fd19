"""Keeps presses that were meant for something else from a popup that decides something."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple
from weakref import ref

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from eatgrow.ui.input.window import GameWindow
from eatgrow.ui.kit.popup import Popup
from eatgrow.ui.kit.popup_host import PopupHost

FLURRY_GAP = 0.4  # seconds; a press that follows another this closely continues its intent
FOCUS_CLICK_SECONDS = 0.25
PRESSES = (QEvent.Type.GraphicsSceneMousePress, QEvent.Type.GraphicsSceneMouseDoubleClick)


class Flurry(NamedTuple):
    """Presses of one key or button in quick succession."""

    # The popup that stood ready for the first of them. A strong one would keep its round.
    began_on: ref[Popup] | None = None
    latest: float = -math.inf


class StrayPresses(QObject):
    def __init__(self, window: GameWindow, popups: PopupHost, monotonic: Callable[[], float]):
        super().__init__(window)
        self._window = window
        self._popups = popups
        self._monotonic = monotonic
        self._flurries: dict[Hashable, Flurry] = {}
        self._activated_at = -math.inf
        window.scene().installEventFilter(self)

    def is_stray(self, pressed: Hashable, for_focus: bool = False) -> bool:
        """To be asked of every press, also in a round, where most flurries begin."""
        popup, now = self._popups.current, self._monotonic()
        began_on, latest = self._flurries.get(pressed, Flurry())
        if now - latest >= FLURRY_GAP:
            began_on = ref(popup) if popup and self._popups.settled and not for_focus else None
        self._flurries[pressed] = Flurry(began_on, now)
        return popup is not None and popup.decides and (for_focus or began_on != ref(popup))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._activated_at = self._monotonic()
        if not (isinstance(event, QGraphicsSceneMouseEvent) and event.type() in PRESSES):
            return False
        # Desktops differ in whether the click or the focus comes first.
        just_focused = self._monotonic() - self._activated_at < FOCUS_CLICK_SECONDS
        return self.is_stray(event.button(), just_focused or self._window.unattended)
