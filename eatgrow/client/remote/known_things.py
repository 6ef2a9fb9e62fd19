"""The mines, props, beasts and other things that a client has been told of."""

from collections import defaultdict
from typing import Any

from eatgrow.client.remote.tracks import Sample, Track
from eatgrow.protocol.bodies import MineState, PlayerState, PropState
from eatgrow.protocol.streaming.messages import Situation
from eatgrow.protocol.streaming.moves import Move

SURROUNDINGS = (Situation, PropState, PlayerState)  # the kinds that prediction reads


class KnownThings:
    """Most things rest, and then cost nothing in a step."""

    def __init__(self) -> None:
        self.drawn = defaultdict[type, list[Any]](list)  # by kind; frames share each list
        self._tracks: dict[int, Track] = {}  # This and the next three are by key.
        self._restless: dict[int, Track] = {}
        self._surroundings: dict[int, Track] = {}
        self._states: dict[int, Any] = {}
        self._time = 0.0

    def __len__(self) -> int:
        return len(self._tracks)

    def add(self, key: int, sample: Sample) -> None:
        if key in self._tracks:
            track = self._wake(key)
        else:
            track = self._tracks[key] = self._restless[key] = Track()
            self._states[key] = None
        track.add(sample)
        if type(sample.state) in SURROUNDINGS:
            self._surroundings[key] = track

    def add_move(self, age: int, move: Move) -> None:
        if move.key in self._tracks:
            self._wake(move.key).add_move(age, move)

    def move_to(self, time: float, exactly: bool) -> None:
        self._time, states = time, self._states
        changed: set[type] = set()
        for key, track in list(self._restless.items()):
            if (state := track.state_at(time, exactly)) is not states[key]:
                changed.update((type(state), type(states[key])))
                states[key] = state
            if track.is_at_rest:
                del self._restless[key]
        for kind in changed:
            self.drawn[kind] = [each for each in states.values() if type(each) is kind]

    def newest_surroundings(self) -> list[Any]:
        return [track.newest.state for track in self._surroundings.values()]

    def track_of(self, mine: MineState) -> Track:
        return next(self._tracks[key] for key, state in self._states.items() if state is mine)

    def forget_those_gone_before(self, age: int) -> None:
        for key in [key for key, state in self._states.items() if state is None]:
            if self._tracks[key].has_gone_before(age):
                for table in (self._tracks, self._restless, self._surroundings, self._states):
                    table.pop(key, None)

    def _wake(self, key: int) -> Track:
        track = self._tracks[key]
        if key not in self._restless:
            track.state_at(self._time)  # It must know when it was last drawn.
            self._restless[key] = track
        return track
