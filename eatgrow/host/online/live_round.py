"""A round in a room: its clock, each computer's feed, and the bots that mind absent people."""

from collections.abc import Sequence
from dataclasses import replace

from eatgrow.host.host import Host
from eatgrow.host.online.caretaker import Caretaker
from eatgrow.host.online.guests import Guest
from eatgrow.host.streaming.broadcast import Broadcast
from eatgrow.host.streaming.feed import Feed
from eatgrow.protocol.messages import encode_spec
from eatgrow.protocol.online.limits import COUNTDOWN_SECONDS
from eatgrow.protocol.online.messages import Opening
from eatgrow.rules.tempo import ARENA

MAX_CATCH_UP = ARENA.steps(0.25)  # After a longer stall, the rest of the lost time is skipped.
ROUNDING = 1e-4  # of a step, so that a clock which moves by exact steps gets one for each


class LiveRound:
    def __init__(self, host: Host, number: int, now: float) -> None:
        self.host = host
        self.starts_at = now + COUNTDOWN_SECONDS
        self.feeds: dict[Guest, Feed] = {}
        self._broadcast = Broadcast(host, number)
        self._spec = encode_spec(replace(host.spec, seed=0))  # The seed would reveal the world.
        self._steps_counted = 0  # those that were taken, and those that were skipped
        self._caretakers: dict[int, Caretaker] = {}  # by seat

    def open_feed(self, guest: Guest, seats: Sequence[int]) -> Opening:
        feed = self._broadcast.add_feed(seats, guest.send_from_round, guest.link.send_datagram)
        self.feeds[guest] = feed
        return Opening(self._spec, tuple(seats), feed.opening)

    def close_feed(self, guest: Guest) -> None:
        if feed := self.feeds.pop(guest, None):
            self._broadcast.remove_feed(feed)

    def look_after(self, seats: Sequence[int]) -> None:
        """Has a caretaker mind each of these seats, and no others."""
        world = self.host.world
        self._caretakers = {
            seat: self._caretakers.get(seat) or Caretaker(world, world.roster[seat])
            for seat in seats
        }

    def steps_to_rest(self, now: float) -> int:
        """Returns for how long a large room can leave its work, which only a snapshot shows.

        Taking all the steps for a snapshot at once costs far less than waking for each.
        """
        if not self._broadcast.is_large or now < self.starts_at:
            return 0
        return max(0, self._broadcast.steps_to_snapshot - self._due(now))

    def advance(self, now: float) -> None:
        due = self._due(now)
        self._steps_counted += max(0, due)
        for _ in range(min(due, MAX_CATCH_UP)):
            if self.host.over:
                return
            for seat, caretaker in self._caretakers.items():
                if controls := caretaker.controls():
                    self.host.steer(seat, controls)
            self._broadcast.step()
            for caretaker in self._caretakers.values():
                caretaker.shed_gains()

    def finish(self) -> None:
        self._broadcast.flush()

    def _due(self, now: float) -> int:
        return int((now - self.starts_at) * ARENA.rate + ROUNDING) - self._steps_counted
