"""A round that is played for real: it is paid for, recorded, saved, and posted to the profile."""

from eatgrow.client.ghost import Ghost
from eatgrow.client.replays.recorder import Recorder, Tape
from eatgrow.client.replays.replay import Replay
from eatgrow.host.arena_round import ArenaRound
from eatgrow.host.round import Round
from eatgrow.profile.account import Account
from eatgrow.profile.notices import Notice, Topic
from eatgrow.profile.replays.replay_library import ReplayLibrary
from eatgrow.profile.rounds.checkpoint import capture_checkpoint
from eatgrow.profile.rounds.ledger import Ledger, is_ranked
from eatgrow.profile.rounds.round_files import RoundFiles
from eatgrow.rules.economy.lives import MAX_LIVES
from eatgrow.rules.events import Event, Won

CHECK_SECONDS = 0.5  # between looks for an achievement or a beaten guardian
# Not whole seconds, so that these seldom share a frame with the recorder's own periodic work.
CHECKPOINT_SECONDS = 4.9
POST_SECONDS = 20.5  # between saves of the totals and of a rising best


class Attempt:
    def __init__(
        self,
        round_: Round,
        ledger: Ledger,
        account: Account,
        shelf: ReplayLibrary,
        files: RoundFiles,
        opponent: Replay | None = None,
        tape: Tape | None = None,
    ) -> None:
        """`opponent` is a replay to race against."""
        self.round = round_
        self.ledger = ledger
        self.opponent = opponent
        self.recorder = Recorder(round_, tape) if isinstance(round_, ArenaRound) else None
        self.recording: bytes | None = None  # once it is finished
        self.finished = False
        self._account = account
        self._shelf = shelf
        self._files = files
        self._overtaken = False
        self._posted_at = self._checkpoint_at = round_.age
        self._alive = self._is_alive()

    @property
    def running(self) -> bool:
        return not (self.round.over or self.round.waiting)

    def ghost(self) -> Ghost | None:
        """The opponent, or else the best run of this level so far."""
        spec = self.round.spec
        replay = self.opponent or (spec.level and self._shelf.best(spec.contest))
        return Ghost(replay) if replay else None

    def stake_life(self) -> bool:
        if staked := self.ledger.stake_life(self._account):
            self._checkpoint()
        return staked

    def step(self) -> list[Event]:
        if self._gives_way():
            return []
        self._stake_points()
        events = self.round.step()
        if self.recorder:
            self.recorder.listen(events)
        was_alive, self._alive = self._alive, self._is_alive()
        if Won in map(type, events) or self._is_worth_posting():
            self.save_progress()
        elif was_alive and not self._alive:  # or killing the game would undo it
            self._checkpoint()
        elif self._is_due(self._checkpoint_at, CHECKPOINT_SECONDS):
            self._checkpoint(with_copy=False)
        return events

    def rejoin(self) -> bool:
        """False with no life to pay for it."""
        assert isinstance(self.round, ArenaRound)
        if paid := self.ledger.stake_life(self._account):
            self.round.rejoin()
            self._checkpoint()
        return paid

    def save_progress(self) -> None:
        self._posted_at = self.round.age
        if not self._gives_way():
            self.ledger.post(self._account, self.round.outcome())
        if not self.round.over:
            self._checkpoint()

    def suspend(self) -> None:
        """Block until it is saved."""
        self.save_progress()
        self._files.wait()
        self._stake_points()

    def finish(self) -> None:
        """End it as it stands. The player has then had the round in full."""
        if self.finished:
            return
        self.round.give_up()
        with self._account.one_save():
            self.save_progress()
            self.ledger.close(self._account)
        self.finished, self.ledger.lives_at_stake = True, 0
        if self.recorder:
            self.recording = self.recorder.finish(now := self._account.clock.now())
            self._shelf.add(self.recording, self.round.outcome(), now)

    def refund(self) -> None:
        """A round that has raised cannot be trusted, and the player is not to pay for it."""
        with self._account.one_save():
            self.ledger.return_lives(self._account, MAX_LIVES)
            self.ledger.close(self._account)

    def _gives_way(self) -> bool:
        """To another computer that has taken the round further. This copy then counts no more."""
        if self.ledger.is_overtaken(self._account.profile):
            self._overtaken = True
            self.ledger.ticket, self.ledger.continuable = "", False
            self.round.give_up()
            self._files.tell(Notice(Topic.ROUND_PLAYED_ELSEWHERE))
        return self._overtaken

    def _stake_points(self) -> None:
        """Only once the round has a file. One that the game could not write is no dodge."""
        ledger = self.ledger
        unstaked = not ledger.league and self._files.last_written == ledger.ticket
        if unstaked and is_ranked(self.round.spec):
            ledger.league = True
            ledger.keep(self._account)

    def _checkpoint(self, with_copy: bool = True) -> None:
        self._checkpoint_at, ledger = self.round.age, self.ledger
        if ledger.continuable and ledger.ticket:
            encode = capture_checkpoint(self.round, ledger, self.recorder, self.opponent)
            self._files.write(ledger.ticket, encode, with_copy)

    def _is_alive(self) -> bool:
        return not isinstance(self.round, ArenaRound) or bool(self.round.player.cells)

    def _is_due(self, last_step: int, seconds: float) -> bool:
        return self.round.age >= last_step + self.round.tempo.steps(seconds)

    def _is_worth_posting(self) -> bool:
        round_ = self.round
        if round_.age % round_.tempo.steps(CHECK_SECONDS) or not round_.spec.counts:
            return False
        if self._is_due(self._posted_at, POST_SECONDS):
            return True
        outcome = round_.outcome()
        unpaid = outcome.feats["guardians"] > self.ledger.guardians_paid
        return unpaid or self.ledger.would_unlock(self._account, outcome)
