"""What the cards of a run for two say above and below them."""

from eatgrow.protocol.frame import Frame
from eatgrow.ui.input.devices import MOUSE, button_name
from eatgrow.ui.rounds.captions import seconds_until
from eatgrow.ui.rounds.hints import worded_for
from eatgrow.ui.rounds.solo_play import ANY_DEVICE
from eatgrow.ui.stage import Stage


def headline(frame: Frame, has_columns: bool) -> str:
    assert frame.journey
    is_vote = bool(frame.journey.crossroads) and len(frame.players) > 1
    if deadline := frame.journey.deadline:
        left = seconds_until(deadline, frame)
        if is_vote:
            return f"If you choose differently, chance decides. Time left: {left}"
        return f"You are safe while you choose. Time left: {left}"
    if has_columns:
        return "Mutate! Choose one each"
    return "If you choose differently, chance decides" if is_vote else ""


def advice(stage: Stage, device: str, is_ready: bool) -> str:
    if device == ANY_DEVICE:
        alone = "Steer to a card and press Space, or click it"
        return "Ready!" if is_ready else worded_for(alone, stage.keys, stage.pads.in_use)
    split, eject = (
        button_name(device, each, stage.party_keys, stage.pads) for each in ("split", "eject")
    )
    if is_ready:
        return f"Ready! {eject} takes it back"
    return "Click a card" if device == MOUSE else f"Steer to a card. {split} picks it"
