"""Decides whose view one computer is sent."""

from collections.abc import Sequence

from eatgrow.host.streaming.scene import Scene
from eatgrow.protocol.streaming.overview import OUT
from eatgrow.rules.tempo import ARENA

SWITCH_EVERY = ARENA.steps(0.25)  # Each switch sends a whole view's food.
LINGER = ARENA.steps(2)  # The view stays for this long on someone who is out.


class Watching:
    def __init__(self, seats: Sequence[int]) -> None:
        self._seats = seats
        self.wish: int | None = None  # what the client has asked for
        self.watched: int | None = None
        self._switched_at = self._last_in_at = -LINGER

    def update(self, scene: Scene) -> int | None:
        """Returns `watched`. Nobody who is alive, or about to return, may watch another."""
        seats, standings, age = self._seats, scene.standings, scene.frame.age
        if any(standings[seat] != OUT for seat in seats):
            self.wish = self.watched = None
            return None
        if self.wish is not None and age >= self._switched_at + SWITCH_EVERY:
            wish, self.wish = self.wish, None
            if wish in seats or (wish < len(standings) and standings[wish] != OUT):
                self._switch(None if wish in seats else wish, age)
        if self.watched is None:
            if not seats:
                self._switch(_worth_watching(scene), age)
        elif standings[self.watched] != OUT:
            self._last_in_at = age
        elif age >= self._last_in_at + LINGER:
            self._switch(_worth_watching(scene), age)
        return self.watched

    def _switch(self, watched: int | None, age: int) -> None:
        self.watched, self._switched_at, self._last_in_at = watched, age, age


def _worth_watching(scene: Scene) -> int | None:
    """Returns the biggest person, or else the biggest bot."""
    frame = scene.frame

    def appeal(who: int) -> tuple[bool, int]:
        return who in frame.players and scene.standings[who] != OUT, scene.standings[who]

    return max(range(len(frame.cast)), key=appeal, default=None)
