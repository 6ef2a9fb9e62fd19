"""Holds events and deltas back until the moment that they tell of is drawn."""

from collections import deque
from collections.abc import Iterator

from eatgrow.client.remote.reading import ReadDelta
from eatgrow.protocol.streaming.messages import LASTING_EVENTS, Snapshot
from eatgrow.rules.events import Ate, Event, Kind
from eatgrow.rules.tempo import ARENA

STALE = ARENA.steps(0.5)  # An event that is only for show is not shown any later than this.
MOST_DELTAS, MOST_BYTES = 40, 1_000_000  # With more waiting, nobody is stepping the source.
MOST_EVENTS = 300  # of one snapshot, and of the lasting ones that wait for a step
MOST_KILLS = 32  # that are prepared for at once


class Timeline:
    def __init__(self) -> None:
        self._deltas: deque[tuple[ReadDelta, int]] = deque()  # each with its size
        self._bytes = 0
        self._lasting: deque[Event] = deque(maxlen=MOST_EVENTS)  # those that are due
        self._passing: dict[int, list[Event]] = {}  # by age
        self._heard: deque[int] = deque(maxlen=MOST_DELTAS)  # the ages whose events have come

    def add_delta(self, delta: ReadDelta, size: int) -> None:
        self._deltas.append((delta, size))
        self._bytes += size

    def add_snapshot(self, snapshot: Snapshot) -> None:
        """Events that come second-hand are shown with the bodies that they came with."""
        age, events = snapshot.age, self._passing.pop(snapshot.age, [])
        earlier = age - snapshot.steps
        for of_age, told in ((earlier, snapshot.earlier_events), (age, snapshot.events)):
            if of_age not in self._heard:
                self._heard.append(of_age)
                events += told
        if events:
            self._passing[age] = events[:MOST_EVENTS]
        if len(self._passing) > MOST_DELTAS:
            del self._passing[min(self._passing)]

    def due_deltas(self, time: float) -> Iterator[ReadDelta]:
        """Also gives up the oldest while too many wait, so that memory is bounded."""
        waiting = self._deltas
        while waiting and (
            waiting[0][0].sent.age <= time or len(waiting) > MOST_DELTAS or self._bytes > MOST_BYTES
        ):
            delta, size = waiting.popleft()
            self._bytes -= size
            self._lasting += (e for e in delta.sent.events if isinstance(e, LASTING_EVENTS))
            yield delta

    def coming_kills(self, time: float) -> list[tuple[float, Ate]]:
        """Returns the waiting meals of one cell by another, each with the steps until it shows."""
        return [
            (age - time, event)
            for age, events in self._passing.items()
            for event in events
            if isinstance(event, Ate) and event.meal.kind is event.eater.kind is Kind.CELL
        ][:MOST_KILLS]

    def due_events(self, time: float) -> list[Event]:
        events: list[Event] = []
        for age in sorted(age for age in self._passing if age <= time):
            told = self._passing.pop(age)
            events += told if time - age < STALE else ()
        events += self._lasting
        self._lasting.clear()
        return events
