"""What a person who has been eaten is told."""

import math

from eatgrow.protocol.frame import Frame
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.text import result_text


def seconds_until(step: int, frame: Frame) -> int:
    """Rounds up, as a countdown does, and never gives less than 1."""
    return max(1, math.ceil((step - frame.age) / ARENA.rate))


def comeback_caption(frame: Frame, seat: int, says_how: bool) -> str:
    player = frame.players[seat]
    if not (player.death and player.returns_at):
        return ""
    how = f"{result_text.DEATH_CAUSES[player.death.cause][0]}. " if says_how else ""
    wait = seconds_until(player.returns_at, frame)
    return f"{result_text.eater_name(player.death, frame)} got you. {how}Back in {wait}"


def spook_caption(frame: Frame, seat: int, split: str, eject: str) -> str:
    """`split` and `eject` are the names of the person's buttons."""
    if not frame.spook_of(seat):
        return ""
    if (ready_at := frame.players[seat].splits_from) > frame.age:
        return f"Another mine in {seconds_until(ready_at, frame)}. {eject} drops a snack"
    return f"Boo! {split} drops a mine, {eject} a snack"
