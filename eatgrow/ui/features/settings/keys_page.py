"""A page on which each action of a key map can be given another key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.features.settings.rows import slots
from eatgrow.ui.input.keys import KeyMap, can_bind, key_name, spoken_key_name
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.focus import MENU_KEYS
from eatgrow.ui.widgets.key_stroke import KeyStroke
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.rows import ValueButton

KEYS_NOTE = "Esc, Enter, Tab and F11 can't be changed. The arrow keys always work in menus"
SaveKeys = Callable[[dict[str, int], dict[str, int]], None]


class KeysPage(Group):
    def __init__(self, parent: QGraphicsItem, keys: Callable[[], KeyMap], save: SaveKeys) -> None:
        super().__init__(parent)
        self._keys = keys
        self._save = save
        self._rebinding: str | None = None
        self._rows: dict[str, ValueButton] = {}
        bindings = keys().bindings
        rows = (len(bindings) + 1) // 2
        boxes = slots(rows, min(73, 330 / rows))
        for (action, binding), box in zip(bindings.items(), boxes, strict=False):
            self._rows[action] = ValueButton(self, action, binding.label, box)
            self._rows[action].clicked.connect(partial(self._listen_for, action))
        self._note = Label(self, KEYS_NOTE, theme.POPUP_SMALL, centred(0, 626, 900, 30))
        box = centred(0, 684, 310, 64)
        PillButton(self, "default_keys", "Default Keys", box, "orange").on_click(self._restore)
        self.refresh()

    def refresh(self) -> None:
        keys = self._keys()
        for action, row in self._rows.items():
            listening = action == self._rebinding
            row.show_value("Press a key" if listening else spoken_key_name(keys[action]))

    def catch_key(self, stroke: KeyStroke) -> bool:
        if self._rebinding is None:
            return False
        if MENU_KEYS.find(stroke) == Qt.Key.Key_Escape:
            self._listen_for(None)
        elif can_bind(stroke):
            self._save(*self._keys().rebound(self._rebinding, stroke))
            self._listen_for(None)
        else:
            self._note.set_text(f"{key_name(stroke.key)} cannot be used. Press another key, or Esc")
        return True

    def _listen_for(self, action: str | None) -> None:
        self._rebinding = action
        self._note.set_text(KEYS_NOTE)

    def _restore(self) -> None:
        self._listen_for(None)
        self._save({}, {})
