"""A jitter buffer for one computer's controls.

It plays one step of controls for each step of the host, whatever the client sends, so no client
gains by its pace. A step that has not come in time keeps the last aim, and its presses act later.
"""

from collections.abc import Sequence

from eatgrow.host.host import Host
from eatgrow.protocol.online.input_report import encode_header, encode_seat
from eatgrow.protocol.online.inputs import (
    INPUT_LIFE,
    SEND_EVERY,
    Presses,
    StepControls,
    decode_inputs,
)
from eatgrow.rules.controls import Controls
from eatgrow.rules.tempo import ARENA

# The depth is how many steps wait to be played just after a datagram has come.
LEAST_DEPTH = SEND_EVERY  # This lasts until the next one is due.
EASY_DEPTH = LEAST_DEPTH + 1
MOST_DEPTH = ARENA.steps(0.3)
REVIEW_EVERY = ARENA.steps(2)  # A buffer that was deeper than it needed for this long shrinks.
MOST_GUESSED = ARENA.steps(0.3)  # After this many steps of silence, the cells come to rest.


class InputQueue:
    def __init__(self, host: Host, seats: Sequence[int], round_number: int) -> None:
        self._host, self._seats, self._round_number = host, tuple(seats), round_number
        self._received = self._played = 0  # These are numbers of the client's steps.
        self._steps: dict[int, StepControls] = {}  # the latest, by number modulo INPUT_LIFE
        self._resting = self._playing = tuple(Controls() for _ in seats)
        self._presses = [(Presses(), Presses()) for _ in seats]  # splits and ejects
        self._has_news = False
        self._shallowest, self._next_review = MOST_DEPTH, host.age + REVIEW_EVERY
        self._border_before = host.world.bounds.left

    def receive(self, data: bytes) -> None:
        """Raises Unreadable."""
        inputs = decode_inputs(data, self._round_number, len(self._seats), self._received)
        if inputs is None:
            return
        first = inputs.newest - len(inputs.steps) + 1
        if first > self._received + 1:  # What came before a gap is too old to play.
            self._steps.clear()
        for number, step in enumerate(inputs.steps, first):
            self._steps[number % INPUT_LIFE] = step
            for controls, (splits, ejects) in zip(step, self._presses, strict=True):
                if controls.split:
                    splits.waiting.append(number)
                if controls.eject:
                    ejects.waiting.append(number)
        self._received, self._has_news = inputs.newest, True

    def apply(self) -> None:
        """Steers the seats for the host's next step."""
        world = self._host.world
        self._border_before = world.bounds.left
        self._advance()
        now, number = world.age + 1, self._played
        for seat, controls, (splits, ejects) in zip(
            self._seats, self._playing, self._presses, strict=True
        ):
            if splits.waiting or ejects.waiting or controls.split or controls.eject:
                player = world.roster[seat]
                at_once = not player.cells  # A spook's presses do not wait for its long cooldowns.
                split = splits.take(number, at_once or now >= player.splits_from)
                eject = ejects.take(number, at_once or now >= player.ejects_from)
                controls = Controls(controls.aim, split, eject)
            self._host.steer(seat, controls)

    def report(self) -> bytes:
        """Returns what the client's prediction needs, beside the frame of the latest step."""
        world = self._host.world
        data = encode_header(self._received, self._played, world.bounds.left - self._border_before)
        for seat, (splits, ejects) in zip(self._seats, self._presses, strict=True):
            owed = self._steps_owed(splits), self._steps_owed(ejects)
            data += encode_seat(world.roster[seat], world.age, *owed)
        return data

    def _advance(self) -> None:
        if self._has_news:
            self._has_news = False
            self._adjust_depth()
        if not self._received or self._played >= self._received + MOST_GUESSED:
            self._playing = self._resting
            return
        self._played += 1
        if self._played <= self._received:
            self._playing = self._steps.get(self._played % INPUT_LIFE, self._playing)

    def _adjust_depth(self) -> None:
        """Deepens the buffer at once, and shrinks it slowly, as each change is a correction."""
        depth = self._received - self._played
        if depth > MOST_DEPTH:
            depth = EASY_DEPTH
        depth = max(depth, LEAST_DEPTH)
        self._shallowest = min(self._shallowest, depth)
        if self._host.age >= self._next_review:
            depth -= max(0, self._shallowest - EASY_DEPTH + 1) // 2
            self._shallowest, self._next_review = MOST_DEPTH, self._host.age + REVIEW_EVERY
        self._played = self._received - depth

    def _steps_owed(self, presses: Presses) -> int:
        return self._received + 1 - presses.waiting[0] if presses.waiting else 0
