"""Records what this computer sees of an online round. Such a round costs and earns nothing."""

from eatgrow.client.replays.recorder import Recorder
from eatgrow.client.source import LiveSource
from eatgrow.profile.clock import Clock
from eatgrow.profile.replays.replay_library import ReplayLibrary


class OnlineReplay:
    def __init__(self, source: LiveSource, replays: ReplayLibrary, clock: Clock) -> None:
        self._source, self._replays, self._clock = source, replays, clock
        self._recorder: Recorder | None = Recorder(source)
        self._first_age = source.frame.age
        self._viewers: tuple[int, ...] = ()
        self._played_as: int | None = None

    def follow(self, viewers: tuple[int, ...]) -> None:
        """Notes whose views the window shows from now on."""
        if self._recorder and viewers != self._viewers:
            self._viewers = viewers
            self._recorder.note_viewers(viewers)
            self._played_as = next(iter(self._source.seats), self._played_as)

    def keep(self) -> None:
        """Saves the replay, once, unless nothing has happened yet."""
        recorder, self._recorder = self._recorder, None
        if recorder and self._viewers and self._source.frame.age > self._first_age:
            seat = self._viewers[0] if self._played_as is None else self._played_as
            outcome, now = self._source.outcome(seat), self._clock.now()
            self._replays.add(recorder.finish(outcome, now), outcome, now, is_online=True)
