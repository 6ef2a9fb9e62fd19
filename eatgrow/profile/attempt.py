"""A round that is played for real: it is paid for, recorded, and posted to the profile."""

from eatgrow.play.arena_round import ArenaRound
from eatgrow.play.ghost import Ghost
from eatgrow.play.round import Round
from eatgrow.play.spec import Classic
from eatgrow.play.storage.recorder import Recorder, Tape
from eatgrow.play.storage.replay import Replay
from eatgrow.profile.account import Account
from eatgrow.profile.career import note_suspended_round
from eatgrow.profile.contests import best_score
from eatgrow.profile.ledger import Ledger
from eatgrow.profile.shelf import ReplayShelf
from eatgrow.rules import classic
from eatgrow.rules.economy.lives import MAX_LIVES
from eatgrow.rules.events import Event, Won

CHECK_SECONDS = 0.5  # between looks for an achievement
RISING_BEST_SECONDS = 20  # between saves of a Classic best that keeps rising


class Attempt:
    def __init__(
        self,
        round_: Round,
        ledger: Ledger,
        account: Account,
        shelf: ReplayShelf,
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
        self._saved_at = round_.age

    @property
    def running(self) -> bool:
        return not (self.round.over or self.round.waiting)

    def ghost(self) -> Ghost | None:
        """The opponent, or else the best run of this level so far."""
        spec = self.round.spec
        replay = self.opponent or (spec.level and self._shelf.best(spec.contest))
        return Ghost(replay) if replay else None

    def stake_life(self) -> bool:
        return self.ledger.stake_life(self._account)

    def step(self) -> list[Event]:
        if self._account.profile.suspended_round:  # by a logout that was then called off
            self._void_ticket()
        events = self.round.step()
        if self.recorder:
            self.recorder.listen(events)
        if Won in map(type, events) or self._is_worth_saving():
            self.save_progress()
        return events

    def rejoin(self) -> bool:
        """False with no life to pay for it."""
        assert isinstance(self.round, ArenaRound)
        if paid := self.stake_life():
            self.round.rejoin()
        return paid

    def save_progress(self) -> None:
        self.ledger.post(self._account, self.round.outcome())
        self._saved_at = self.round.age

    def finish(self) -> None:
        """End it as it stands. The player has then had the round in full."""
        if self.finished:
            return
        self.round.give_up()
        with self._account.one_save():
            self.save_progress()
            self._void_ticket()
        self.finished, self.ledger.lives_at_stake = True, 0
        if self.recorder:
            self.recording = self.recorder.finish(now := self._account.clock.now())
            self._shelf.add(self.recording, self.round.outcome(), now)

    def refund(self) -> None:
        """A round that has raised cannot be trusted, and the player is not to pay for it."""
        self.ledger.return_lives(self._account, MAX_LIVES)

    def _void_ticket(self) -> None:
        if not self.round.spec.free:  # then it is some other round's
            note_suspended_round(self._account, None)

    def _is_worth_saving(self) -> bool:
        round_, profile = self.round, self._account.profile
        if round_.age % round_.tempo.steps(CHECK_SECONDS) or round_.spec.party:
            return False
        outcome, contest = round_.outcome(), round_.spec.contest
        due = round_.age >= self._saved_at + round_.tempo.steps(RISING_BEST_SECONDS)
        rising = outcome.score > max(classic.START_RADIUS, best_score(profile, contest))
        if isinstance(contest, Classic) and due and rising:
            return True
        return self.ledger.would_unlock(self._account, outcome)
