"""A jitter buffer for one computer's controls.

It plays one step of controls for each step of the host, whatever the client sends, so no client
gains by its pace. A step that has not come in time keeps the last aim, and its presses act later.
"""

from collections.abc import Sequence

from eatgrow.host.host import Host
from eatgrow.protocol.commands import Choose
from eatgrow.protocol.flaws import require
from eatgrow.protocol.online.input_report import encode_header, encode_seat
from eatgrow.protocol.online.inputs import (
    EJECT,
    INPUT_LIFE,
    SEND_EVERY,
    SPLIT,
    Presses,
    Row,
    decode_inputs,
    due_presses,
)
from eatgrow.protocol.streaming.messages import PickRequest
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point
from eatgrow.rules.tempo import ARENA

# The depth is how many steps wait to be played just after a datagram has come.
LEAST_DEPTH = SEND_EVERY  # This lasts until the next one is due.
SPARE_DEPTH = 1  # A buffer may hold this many steps more than it needs before it shrinks.
MOST_DEPTH = ARENA.steps(0.3)
REVIEW_EVERY = ARENA.steps(2)  # A buffer that was deeper than it needed for this long shrinks.
MOST_GUESSED = ARENA.steps(0.3)  # After this many steps of silence, the cells come to rest.
AT_REST: Row = (0.0, 0.0, 0)


class SeatInputs:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.rows = [AT_REST] * INPUT_LIFE  # the latest, each at its number modulo INPUT_LIFE
        self.splits, self.ejects = Presses(), Presses()


class InputQueue:
    """A full server runs this 4,000 times a second, so it makes few calls and few objects."""

    def __init__(self, host: Host, seats: Sequence[int], round_number: int) -> None:
        self._host, self._round_number = host, round_number
        self._seats = [SeatInputs(seat) for seat in seats]
        self._received = self._played = 0  # These are numbers of the client's steps.
        self._has_news = False
        self._shallowest, self._next_review = MOST_DEPTH, host.age + REVIEW_EVERY
        self._bounds_before = host.world.bounds

    def receive(self, data: bytes) -> None:
        """Raises Unreadable."""
        seats = self._seats
        first, rows = decode_inputs(data, self._round_number, len(seats), self._received)
        for index, row in enumerate(rows):
            inputs, number = seats[index % len(seats)], first + index // len(seats)
            inputs.rows[number % INPUT_LIFE] = row
            if row[2] & SPLIT:
                inputs.splits.waiting.append(number)
            if row[2] & EJECT:
                inputs.ejects.waiting.append(number)
            self._received, self._has_news = number, True

    def pick(self, request: PickRequest) -> None:
        """Raises Unreadable for another's seat. A pick that comes too late is dropped."""
        require(any(each.seat == request.seat for each in self._seats))
        journey = self._host.world.journey
        if journey and journey.deadline == request.deadline:
            self._host.command(request.seat, Choose(request.key))

    def apply(self, batch: int = 1) -> None:
        """Steers the seats for the next step. The host takes `batch` steps at a time."""
        host = self._host
        self._bounds_before = host.world.bounds
        if self._has_news:
            self._has_news = False
            self._adjust_depth(max(batch, LEAST_DEPTH))
        received = self._received
        is_heard = received > 0 and self._played < received + MOST_GUESSED
        number = self._played = self._played + is_heard
        slot = (number if number < received else received) % INPUT_LIFE
        for inputs in self._seats:
            x, y, _ = inputs.rows[slot] if is_heard else AT_REST
            split = eject = False
            if inputs.splits.waiting or inputs.ejects.waiting:
                player, now = host.world.roster[inputs.seat], host.age + 1
                split, eject = due_presses(inputs.splits, inputs.ejects, number, player, now)
            host.steer(inputs.seat, Controls(Point(x, y), split, eject))

    def report(self) -> bytes:
        """Returns what the client's prediction needs, beside the frame of the latest step."""
        world, received = self._host.world, self._received
        data = encode_header(received, self._played, world.bounds.left - self._bounds_before.left)
        for inputs in self._seats:
            splits, ejects = inputs.splits.waiting, inputs.ejects.waiting
            splits_owed = received + 1 - splits[0] if splits else 0
            ejects_owed = received + 1 - ejects[0] if ejects else 0
            player, is_evolve = world.roster[inputs.seat], world.journey is not None
            data += encode_seat(player, world.age, splits_owed, ejects_owed, is_evolve)
        return data

    def _adjust_depth(self, least: int) -> None:
        """Deepens the buffer at once, and shrinks it slowly, as each change is a correction."""
        depth, easy = self._received - self._played, least + SPARE_DEPTH
        if not least <= depth <= MOST_DEPTH:
            depth = least if depth < least else easy
        if depth < self._shallowest:
            self._shallowest = depth
        if (age := self._host.world.age) >= self._next_review:
            depth -= max(0, self._shallowest - easy + 1) // 2
            self._shallowest, self._next_review = MOST_DEPTH, age + REVIEW_EVERY
        self._played = self._received - depth
