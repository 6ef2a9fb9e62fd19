"""Steps a round, and sends each computer what it may see."""

from collections.abc import Sequence

from eatgrow.host.host import Host
from eatgrow.host.streaming.cruises import cruises_of
from eatgrow.host.streaming.feed import Feed, Send
from eatgrow.host.streaming.food import SharedFood
from eatgrow.host.streaming.input_queue import InputQueue
from eatgrow.host.streaming.scene import Scene
from eatgrow.host.streaming.sight import Lookouts
from eatgrow.protocol.streaming.messages import MOST_STEPS_PER_SNAPSHOT, STEPS_PER_SNAPSHOT
from eatgrow.rules.events import Event

# With more computers than this, or than twice this, the host sends less often and steps in batches.
LARGE_ROOM = 24


class Broadcast:
    def __init__(self, host: Host, round_number: int) -> None:
        """Nothing else may step the host from now on."""
        self._host, self._round_number = host, round_number
        self._feeds: list[Feed] = []
        self._events: list[Event] = []  # since the last snapshot
        self._food = SharedFood(host.frames.all_food().come, host.frame().field)
        self._lookouts = Lookouts()
        self._scene = Scene(host.frame(), cruises_of(host.world))
        self._note_discoveries()
        self._roster_revision = host.world.roster_revision
        self._is_flushed = False

    @property
    def is_large(self) -> bool:
        return len(self._feeds) > LARGE_ROOM

    @property
    def steps_to_snapshot(self) -> int:
        return self._scene.frame.age + self._steps_per_snapshot - self._host.age

    def add_feed(self, seats: Sequence[int], send: Send, send_datagram: Send) -> Feed:
        """The feed's `opening` must reach the client before anything that goes to `send`."""
        if self._roster_revision != self._host.world.roster_revision:
            self._send_snapshot()  # The scene must hold whoever has just been seated.
        number = self._round_number
        inputs = InputQueue(self._host, seats, number)
        feed = Feed(seats, number, inputs, self._food, self._lookouts, send, send_datagram)
        feed.open(self._scene)
        self._feeds.append(feed)
        return feed

    def remove_feed(self, feed: Feed) -> None:
        self._feeds.remove(feed)

    def step(self) -> None:
        if self._is_flushed:
            return
        host, batch = self._host, self._steps_per_snapshot if self.is_large else 1
        for feed in self._feeds:
            feed.inputs.apply(batch)
        self._events += host.advance()
        if host.over:
            self.flush()
        elif self.steps_to_snapshot <= 0:
            self._send_snapshot()

    def flush(self) -> None:
        """Sends the last frame, reliably. No feed may be added after it."""
        if not self._is_flushed:
            self._is_flushed = True
            self._next_scene()
            for feed in self._feeds:
                feed.close(self._scene)

    @property
    def _steps_per_snapshot(self) -> int:
        extra = max(0, len(self._feeds) - 1) // LARGE_ROOM
        return min(STEPS_PER_SNAPSHOT + extra, MOST_STEPS_PER_SNAPSHOT)

    def _send_snapshot(self) -> None:
        self._next_scene()
        for feed in self._feeds:
            feed.send(self._scene)
        self._scene.forget_events()  # A feed that opens on this scene starts after them.

    def _note_discoveries(self) -> None:
        if journey := self._host.world.journey:
            self._scene.met = journey.met

    def _next_scene(self) -> None:
        host = self._host
        self._scene = self._scene.next(host.frame(), cruises_of(host.world), self._events)
        self._note_discoveries()
        self._events = []
        self._roster_revision = host.world.roster_revision
        self._food.update(host.frames.food_change(), host.world.food.flying)
