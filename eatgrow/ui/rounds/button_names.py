"""What a person's own buttons for Split and Eject are called in a sentence."""

from eatgrow.ui.input.devices import MOUSE, button_name
from eatgrow.ui.input.keys import spoken_key_name
from eatgrow.ui.stage import Stage
from eatgrow.ui.text.mutation_text import ButtonNames

CLICKS = ButtonNames("left\N{NO-BREAK SPACE}click", "right\N{NO-BREAK SPACE}click")


def solo_buttons(stage: Stage) -> ButtonNames:
    """Someone who is alone has every device, so this goes by the one that they used last."""
    if pad := stage.pads.in_use:
        return ButtonNames(pad.labels["split"], pad.labels["eject"])
    if stage.window.by_touch:
        return ButtonNames("the big button", "the small button")
    split, eject = (spoken_key_name(stage.keys[each]) for each in ButtonNames._fields)
    return ButtonNames(f"{split} or {CLICKS.split}", f"{eject} or {CLICKS.eject}")


def party_buttons(stage: Stage, device: str) -> ButtonNames:
    if device == MOUSE:
        return CLICKS
    keys = stage.party_keys
    return ButtonNames(*(button_name(device, each, keys, stage.pads) for each in CLICKS._fields))
