"""Records what this computer sees of an online round. Such a round costs and earns nothing."""

from functools import partial

from eatgrow.client.replays.recorder import Recorder
from eatgrow.client.source import LiveSource
from eatgrow.profile.clock import Clock
from eatgrow.profile.replays.replay_library import ReplayLibrary
from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.update import Update
from eatgrow.rules.tempo import ARENA

SHORTEST = ARENA.steps(3)  # A run of shorter rounds would push the real ones out of the library.


class OnlineReplay:
    def __init__(self, source: LiveSource, replays: ReplayLibrary, clock: Clock) -> None:
        self._source, self._replays, self._clock = source, replays, clock
        self._recorder: Recorder | None = Recorder(source)
        self._age, self._steps = source.frame.age, 0  # A jump of the host's clock counts as one.
        self._viewers: tuple[int, ...] = ()
        self._played_as: int | None = None
        self._own_names: list[str] = []
        self._cast: tuple[Identity, ...] = ()
        self._all_names = dict.fromkeys(each.name for each in source.spec.people)
        source.listeners.append(self._note_step)

    @property
    def is_worth_keeping(self) -> bool:
        return bool(self._viewers) and self._steps >= SHORTEST

    def follow(self, viewers: tuple[int, ...]) -> None:
        """Notes whose views the window shows from now on."""
        if self._recorder and viewers != self._viewers:
            self._viewers = viewers
            self._recorder.note_viewers(viewers)
            self._played_as = next(iter(self._source.seats), self._played_as)
            self._own_names += (self._source.frame.cast[each].name for each in self._source.seats)

    def keep(self) -> None:
        """Saves the replay, once, unless it is too short to be worth a place."""
        recorder, self._recorder = self._recorder, None
        if recorder and self.is_worth_keeping:
            # A watcher may be following a bot, and only a person's outcome tells how a level went.
            anyone = min(self._source.frame.players, default=self._viewers[0])
            seat = anyone if self._played_as is None else self._played_as
            outcome, now = self._source.outcome(seat), self._clock.now()
            recorder.stop()
            encode = partial(recorder.finish, outcome, now, self._names())
            self._replays.add(encode, outcome, now, is_online=True)

    def _note_step(self, update: Update) -> None:
        self._steps += update.frame.age > self._age
        self._age = update.frame.age
        if update.frame.cast is not self._cast:  # A bot may take the place of someone who leaves.
            self._cast = update.frame.cast
            self._all_names |= dict.fromkeys(each.name for each in self._cast if each.is_person)

    def _names(self) -> list[str]:
        """Those at this computer come first. Whoever left and came back is named once."""
        return list(dict.fromkeys([*self._own_names, *self._all_names]))
