"""A round that is played for real: it is paid for, recorded, saved, and credited to the profile."""

from concurrent.futures import Future
from functools import partial

from eatgrow.client.classic import ClassicSource
from eatgrow.client.ghost import Ghost
from eatgrow.client.local import LocalSource
from eatgrow.client.replays.recorder import Recorder, Recording
from eatgrow.client.replays.replay import Replay
from eatgrow.client.source import LiveSource
from eatgrow.host.host import Host
from eatgrow.host.start import Round
from eatgrow.profile.account import Account
from eatgrow.profile.notices import Notice, Topic
from eatgrow.profile.replays.replay_library import ReplayLibrary
from eatgrow.profile.rounds.checkpoint import capture_checkpoint
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.profile.rounds.round_files import RoundFiles
from eatgrow.protocol.commands import Command, GiveUp, Rejoin, SeatStatus, Spectate
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.economy.lives import MAX_LIVES
from eatgrow.rules.events import Event, Won

IN_PLAY = (SeatStatus.PLAYING, SeatStatus.SPECTATING)
WAITING = (SeatStatus.CHOOSING, SeatStatus.MAY_REJOIN, SeatStatus.OUT)
CHECK_SECONDS = 0.5  # how often it looks for an achievement or a beaten guardian
CHECKPOINT_SECONDS = 4.8  # With its wait for a free frame, this is still under 5.
POST_SECONDS = 20  # how often the totals and a rising best are credited to the profile


class Attempt:
    """A screen plays through `source`. The attempt settles as soon as the round is over."""

    def __init__(
        self,
        round_: Round,
        ledger: Ledger,
        account: Account,
        replays: ReplayLibrary,
        files: RoundFiles,
        opponent: Replay | None = None,
        recorded: Recording | None = None,
    ) -> None:
        """`opponent` is a replay to race against."""
        self._round = round_
        self.spec = round_.spec
        self.tempo = round_.tempo
        self.source = _source_of(round_)
        self.seat = self.source.seats[0]  # this seat's outcome goes into the profile
        self.source.send(self.seat, Spectate(False))  # A resumed spectator is asked again.
        self.ledger = ledger
        self.opponent = opponent
        self.recorder = (
            Recorder(self.source, recorded) if isinstance(self.source, LiveSource) else None
        )
        self._recording: Future[bytes] | None = None
        self.finished = False
        self._account = account
        self._replays = replays
        self._files = files
        self._overtaken = False
        self._ranked = self.spec.counts_for_league
        self._posted_at = self._checkpoint_at = self._checked_at = round_.age
        self._owes_copy = False  # whether a posting has yet to be followed by its checkpoint
        self._alive = self._is_alive()

    @property
    def status(self) -> SeatStatus:
        return self.source.status(self.seat)

    @property
    def running(self) -> bool:
        """Whether the round wants a step. If it ended between two steps, the next settles it."""
        return not self.finished and self.status not in WAITING

    @property
    def frame(self) -> Frame:
        """The latest frame of a round in an arena."""
        assert isinstance(self.source, LiveSource)
        return self.source.frame

    @property
    def recording(self) -> bytes | None:
        """The replay's file, once the round has finished."""
        return self._recording.result() if self._recording else None

    def outcome(self) -> Outcome:
        return self.source.outcome(self.seat)

    def ghost(self) -> Ghost | None:
        """Returns the opponent, or else the best run of this level so far."""
        replay = self.opponent or (self.spec.level and self._replays.best(self.spec.contest))
        return Ghost(replay) if replay else None

    def stake_life(self) -> bool:
        if staked := self.ledger.stake_life(self._account):
            self._checkpoint()
        return staked

    def step(self) -> list[Event]:
        if self._give_up_if_continued_elsewhere():
            self.save_progress()
            return []
        self._stake_points()
        events = self.source.step()
        was_alive, self._alive = self._alive, self._is_alive()
        if self.status not in IN_PLAY or Won in map(type, events):
            self.save_progress()
        elif was_alive and not self._alive:  # Otherwise killing the process would undo the death.
            self._checkpoint()
        else:
            self._do_due_chore()
        return events

    def send(self, command: Command) -> None:
        self.source.send(self.seat, command)
        if self.status is SeatStatus.OVER:
            self.save_progress()

    def give_up(self) -> None:
        """Ends the round for everyone at this computer. A last swallow is played out first."""
        while isinstance(self._round, Host) and self._round.awaits_swallow and self.running:
            self.source.step()
        for seat in self.source.seats:
            self.source.send(seat, GiveUp())
        self.save_progress()

    def rejoin(self) -> bool:
        """Returns False if there is no life to pay for it."""
        if paid := self.ledger.stake_life(self._account):
            self.send(Rejoin())
            self._checkpoint()
        return paid

    def save_progress(self) -> None:
        """Posts the outcome so far, and then saves the round or, if it is over, its replay."""
        if not self.finished:
            self._post()
        if not self.finished:
            self._checkpoint()

    def suspend(self) -> None:
        """Blocks until the round is saved."""
        self.save_progress()
        self._files.wait()
        self._stake_points()

    def finish(self) -> None:
        """Ends the round as it stands, for a player who will not see its results."""
        self.give_up()
        self.end_refunds()

    def end_refunds(self) -> None:
        """Stops later faults from refunding a life, as the player has had the round in full."""
        self.ledger.lives_at_stake = 0

    def refund(self) -> None:
        """Returns the lives of a round that has raised an error, and ends it."""
        with self._account.one_save():
            self.ledger.return_lives(self._account, MAX_LIVES)
            self.ledger.close(self._account)

    def _post(self) -> None:
        self._posted_at = self._round.age
        with self._account.one_save():
            if not self._give_up_if_continued_elsewhere():
                self.ledger.post(self._account, self.outcome())
            if over := self.status is SeatStatus.OVER:
                self.ledger.close(self._account)
        self.finished = over
        if over and self.recorder:
            outcome, now = self.outcome(), self._account.clock.now()
            self.recorder.stop()
            encode = partial(self.recorder.finish, outcome, now)
            self._recording = self._replays.add(encode, outcome, now)

    def _do_due_chore(self) -> None:
        if self._owes_copy:
            if self._has_turn(self._posted_at, 0):
                self._checkpoint()
        elif self._has_turn(self._checkpoint_at, CHECKPOINT_SECONDS):
            self._checkpoint(with_copy=False)
        elif self.spec.earns_rewards and self._has_turn(self._checked_at, CHECK_SECONDS):
            self._checked_at = self._round.age
            if self._is_worth_posting():
                self._post()
                self._owes_copy = True

    def _give_up_if_continued_elsewhere(self) -> bool:
        """Gives up if another computer has taken the round further, and returns whether it has."""
        if self.ledger.is_overtaken(self._account.profile):
            self._overtaken = True
            self.ledger.ticket, self.ledger.continuable = "", False
            self.source.send(self.seat, GiveUp())
            self._files.tell(Notice(Topic.ROUND_PLAYED_ELSEWHERE))
        return self._overtaken

    def _stake_points(self) -> None:
        """Puts league points at stake once the round has a file, so a failed write costs none."""
        ledger = self.ledger
        if self._ranked and not ledger.league and self._files.last_written == ledger.ticket:
            ledger.league = True
            ledger.save_to_profile(self._account)

    def _checkpoint(self, with_copy: bool = True) -> None:
        self._checkpoint_at, self._owes_copy, ledger = self._round.age, False, self.ledger
        if ledger.continuable and ledger.ticket:
            encode = capture_checkpoint(self._round, ledger, self.recorder, self.opponent)
            self._files.write(ledger.ticket, encode, with_copy)

    def _is_alive(self) -> bool:
        return not self.recorder or bool(self.frame.contestants[self.seat].cells)

    def _seconds_since(self, step: int) -> float:
        return (self._round.age - step) / self.tempo.rate

    def _has_turn(self, last_step: int, period: float) -> bool:
        overdue = self._seconds_since(last_step) - period
        return overdue >= 0 and self.source.rota.claim_frame(overdue)

    def _is_worth_posting(self) -> bool:
        if self._seconds_since(self._posted_at) >= POST_SECONDS:
            return True
        outcome = self.outcome()
        unpaid = outcome.stats["guardians"] > self.ledger.posted["guardians"]
        return unpaid or self.ledger.would_unlock(self._account, outcome)


def _source_of(round_: Round) -> LiveSource | ClassicSource:
    return LocalSource(round_) if isinstance(round_, Host) else ClassicSource(round_)
