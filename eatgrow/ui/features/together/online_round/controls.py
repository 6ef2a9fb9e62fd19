"""The keys and buttons that an online round has beside those of any other."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from eatgrow.ui.features.together.online_round.emotes import EMOTE_OF_ACTION
from eatgrow.ui.input.devices import button_name
from eatgrow.ui.input.keys import spoken_key_name
from eatgrow.ui.input.pads import PAD_ACTIONS, PadButton
from eatgrow.ui.rounds.screen import BUTTONS
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.focus import MENU_KEYS, TABS

MOUSE_ACTIONS = {**BUTTONS, Qt.MouseButton.MiddleButton: "emote"}
ONLINE_PAD_ACTIONS = {**PAD_ACTIONS, PadButton.Y: "emote"}
SCORES_BUTTON = PadButton.RIGHT_STICK


def wants_scores(stage: Stage) -> bool:
    """Whether anyone is holding the key or the button of the scoreboard."""
    keys, pads = stage.window.held_keys, stage.pads.connected
    if keys and any(MENU_KEYS.find(stroke) in TABS for stroke in keys.values()):
        return True
    return bool(pads) and any(pad.is_down(SCORES_BUTTON) for pad in pads.values())


def emote_hint(stage: Stage, devices: Sequence[str]) -> str:
    """`devices` is empty for someone alone."""
    if devices:
        names = (button_name(each, "emote", stage.party_keys, stage.pads) for each in devices)
        return f"Emotes: {', '.join(dict.fromkeys(names))}"
    if pad := stage.pads.in_use:
        return f"Tap {pad.labels['emote']} for emotes. Hold the right stick in for the scores"
    if stage.window.by_touch:
        return "Tap a face to show it to everyone"
    keys = [spoken_key_name(stage.keys[each]) for each in EMOTE_OF_ACTION]
    named = "1 to 4" if keys == list("1234") else ", ".join(keys)
    return f"Press {named} or click a face for an emote. Hold Tab for the scores"
