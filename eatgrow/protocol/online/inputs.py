"""The datagram that carries a computer's controls to the host.

A client numbers its steps from 1. Each datagram repeats the steps that the host has not
acknowledged, so a lost one is made good by the next.
"""

import math
import struct
from collections import deque
from collections.abc import Sequence

from eatgrow.protocol.flaws import damaged
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point, clamp
from eatgrow.rules.ranges import MAX_COUNT
from eatgrow.rules.tempo import ARENA

SEND_EVERY, SEND_EVERY_IN_A_CROWD = 2, 3  # steps
# An older step is not repeated, and an older press no longer acts.
INPUT_LIFE = ARENA.steps(0.5)
FARTHEST_AIM = 60_000  # This fits a 16-bit float, which keeps the direction of the shortest aim.
SPLIT, EJECT = 1, 2

HEADER = struct.Struct("<HBI")  # the round, how many seats, and the number of the last step
CONTROLS = struct.Struct("<eeB")  # the aim and the buttons, for each seat of each step
ROUND_TAGS = 2**16

StepControls = tuple[Controls, ...]  # one for each of a computer's seats
Row = tuple[float, float, int]  # as in CONTROLS


class Presses:
    """The presses of one button that have yet to act. Each waits for its step and the cooldown."""

    def __init__(self) -> None:
        self.waiting: deque[int] = deque(maxlen=INPUT_LIFE)  # the numbers of their steps
        self.last_taken = 0

    def take(self, number: int, ready: bool) -> bool:
        """Returns whether a press acts in the step of this number."""
        waiting = self.waiting
        while waiting and waiting[0] < number - INPUT_LIFE:
            waiting.popleft()
        if not (ready and waiting and waiting[0] <= number):
            return False
        self.last_taken = waiting.popleft()
        return True


def due_presses(
    splits: Presses, ejects: Presses, number: int, player: Contestant, now: int
) -> tuple[bool, bool]:
    """Takes the presses that act in the client's step `number`, which is the host's step `now`."""
    at_once = not player.cells  # A spook's presses do not wait for its long cooldowns.
    split = splits.take(number, at_once or now >= player.splits_from)
    return split, ejects.take(number, at_once or now >= player.ejects_from)


def rounded_aim(aim: Point) -> Point:
    """Returns the aim as the host will read it."""
    x, y = aim
    if not abs(x) + abs(y) < FARTHEST_AIM:
        x, y = (0 if math.isnan(each) else clamp(each, -FARTHEST_AIM, FARTHEST_AIM) for each in aim)
    return Point(*CONTROLS.unpack(CONTROLS.pack(x, y, 0))[:2])


def encode_inputs(round_number: int, newest: int, steps: Sequence[StepControls]) -> bytes:
    return HEADER.pack(round_number % ROUND_TAGS, len(steps[0]), newest) + b"".join(
        CONTROLS.pack(*aim, SPLIT * split | EJECT * eject)
        for step in steps
        for aim, split, eject in step
    )


def decode_inputs(data: bytes, round_number: int, seats: int, after: int) -> tuple[int, list[Row]]:
    """Returns the number of the first step after `after`, and the rows from there on.

    There are none if they were meant for another round or other seats. Raises Unreadable.
    """
    if len(data) <= HEADER.size:
        raise damaged()
    tag, their_seats, newest = HEADER.unpack_from(data)
    step_size = their_seats * CONTROLS.size
    count, rest = divmod(len(data) - HEADER.size, step_size or len(data))
    if rest or count > INPUT_LIFE or not count <= newest <= MAX_COUNT:
        raise damaged()
    if tag != round_number % ROUND_TAGS or their_seats != seats or newest <= after:
        return 0, []
    count = min(count, newest - after)
    rows = list(CONTROLS.iter_unpack(data[-count * step_size :]))
    for x, y, buttons in rows:
        if not math.isfinite(x + y) or buttons > SPLIT | EJECT:
            raise damaged()
    return newest - count + 1, rows
