"""Numbers a computer's controls, remembers them for prediction, and sends them to the host."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import islice

from eatgrow.protocol.online.inputs import (
    INPUT_LIFE,
    SEND_EVERY,
    SEND_EVERY_IN_A_CROWD,
    StepControls,
    encode_inputs,
    rounded_aim,
)
from eatgrow.protocol.streaming.messages import MOST_STEPS_PER_SNAPSHOT
from eatgrow.rules.arena.movement import EJECT_COOLDOWN, SPLIT_COOLDOWN
from eatgrow.rules.controls import Controls
from eatgrow.rules.ranges import MAX_COUNT
from eatgrow.rules.tempo import ARENA

MOST_LEAD = ARENA.steps(1.25)  # how far prediction may run past what the host has confirmed
PRESS_REPEATS = 3  # A press goes out in this many steps running, so that one loss hardly delays it.


class Buttons:
    """One seat's controls. It keeps the cooldowns, so a held eject goes up as single presses."""

    def __init__(self) -> None:
        self.wanted = Controls()
        self.split_wait = self.eject_wait = 0  # the steps that must pass before the next press

    def take(self) -> Controls:
        """Returns the controls of the next step. A seat that gives none keeps its course."""
        aim, split, eject = self.wanted
        self.wanted = Controls(aim)
        split, eject = split and not self.split_wait, eject and not self.eject_wait
        self.split_wait = max(0, (SPLIT_COOLDOWN if split else self.split_wait) - 1)
        self.eject_wait = max(0, (EJECT_COOLDOWN if eject else self.eject_wait) - 1)
        return Controls(rounded_aim(aim), split, eject)


class InputSender:
    def __init__(
        self, seats: Sequence[int], round_number: int, send_datagram: Callable[[bytes], None]
    ) -> None:
        self.buttons = {seat: Buttons() for seat in seats}
        self.number = 0  # of the latest step
        self._round_number, self._send_datagram = round_number, send_datagram
        self._history: deque[StepControls] = deque(maxlen=MOST_LEAD + INPUT_LIFE)
        self._acknowledged = self._urgent_until = 0
        self._send_every = SEND_EVERY

    def step(self) -> StepControls:
        """Closes a step, sends what is due, and returns the step's controls."""
        self.number = min(self.number + 1, MAX_COUNT)
        self._history.append(step := tuple(each.take() for each in self.buttons.values()))
        if any(each.split or each.eject for each in step):
            self._urgent_until = self.number + PRESS_REPEATS
        if self.number % self._send_every == 0 or self.number < self._urgent_until:
            first = max(min(self._acknowledged, self.number - 1), self.number - INPUT_LIFE) + 1
            steps = [controls for _, controls in self.since(first)]
            self._send_datagram(encode_inputs(self._round_number, self.number, steps))
        return step

    def follow_pace(self, steps_per_snapshot: int) -> None:
        """Sends less often to the largest rooms, which are known by their slow snapshots."""
        is_crowd = steps_per_snapshot == MOST_STEPS_PER_SNAPSHOT
        self._send_every = SEND_EVERY_IN_A_CROWD if is_crowd else SEND_EVERY

    def acknowledge(self, received: int) -> None:
        """Takes the number of the newest step that the host has."""
        if received > self.number:  # It heard an earlier sender, and would ignore lower numbers.
            self.number = received
            self._history.clear()
        self._acknowledged = max(self._acknowledged, received)

    def since(self, first: int) -> list[tuple[int, StepControls]]:
        """Returns the remembered steps from this number on, with their numbers."""
        oldest = self.number - len(self._history) + 1
        first = max(first, oldest)
        return list(enumerate(islice(self._history, first - oldest, None), first))
