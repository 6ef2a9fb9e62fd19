"""What a person who has been eaten is told, and in Evolve their partner."""

import math

from eatgrow.protocol.frame import Frame
from eatgrow.rules.evolve.journey import offer_to
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.text import result_text

HINT_TURN = ARENA.steps(3)  # An egg's two hints take turns, as one line of both would be tiny.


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


def partner_caption(frame: Frame, seat: int, split: str) -> str:
    """Says what one of two players of Evolve should do about the other, if anything."""
    partner = next((each for each in frame.players if each != seat), None)
    if not (journey := frame.journey) or partner is None:
        return ""
    name = frame.cast[partner].name
    if journey.deadline and offer_to(journey, partner):
        wait = seconds_until(journey.deadline, frame)
        return "" if offer_to(journey, seat) else f"{name} is still choosing. Time left: {wait}"
    if frame.spook_of(partner):
        return f"Stay on {name}'s egg to hatch it"
    if not (frame.spook_of(seat) and frame.contestants[partner].alive):
        return ""
    if frame.players[seat].splits_from <= frame.age and frame.age // HINT_TURN % 2:
        return f"{split} stuns creatures"
    return f"Roll to {name} to hatch"
