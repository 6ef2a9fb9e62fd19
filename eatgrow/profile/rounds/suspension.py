"""The rounds that were left in the middle: one at most, unless another computer has left one too.

Only the player ends one. A file that is missing or damaged may still be on its way.
"""

from pathlib import Path
from typing import NamedTuple

from eatgrow.profile.account import Account
from eatgrow.profile.notices import Cause, Fault, Notice, Topic, cause_of
from eatgrow.profile.progress.league import points_for_leaving
from eatgrow.profile.replays.replay_library import ReplayLibrary
from eatgrow.profile.rounds.attempt import Attempt
from eatgrow.profile.rounds.checkpoint import (
    CheckpointHeader,
    check_checkpoint,
    read_checkpoint,
    read_header,
)
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.profile.rounds.round_files import Listing, RoundFiles
from eatgrow.profile.storage.tickets import open_tickets
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.spec import RoundSpec
from eatgrow.protocol.stored_spec import restore_spec

MAX_SECONDS_BEHIND = 10  # the player is told of any larger loss


class SuspendedRound(NamedTuple):
    ticket: str
    seconds: int  # played so far
    league: bool  # whether ending it costs points
    spec: RoundSpec | None = None  # None if the round cannot be continued
    path: Path | None = None
    problem: Cause = Cause(Fault.MISSING)  # why it cannot be continued


class Suspension:
    def __init__(self, files: RoundFiles, account: Account, replays: ReplayLibrary) -> None:
        self._files = files
        self._account = account
        self._replays = replays
        self._seen: tuple[object, ...] = ()
        self._found: list[SuspendedRound] = []
        # The versions of files whose bytes are valid, but from which no round could be built.
        self._unusable: dict[tuple[Path, tuple[int, int]], Cause] = {}

    def waiting(self, but: str = "") -> list[SuspendedRound]:
        """Lists first the rounds that can go on. `but` is the ticket of the round in play."""
        profile = self._account.profile
        tickets = [each for each in open_tickets(profile) if each != but]
        if not tickets:
            return []
        self._files.wait()
        files = self._files.listing()
        if (seen := (tickets, profile.open_rounds, files, len(self._unusable))) != self._seen:
            found = filter(None, (self._find_round(ticket, files) for ticket in tickets))
            self._seen, self._found = seen, sorted(found, key=lambda each: not each.spec)
        return self._found

    def announce_losses(self) -> None:
        """Tells the player, at the launch, of each round that is damaged or has fallen behind."""
        for each in self.waiting():
            ledger = Ledger.find(self._account.profile, each.ticket)
            if not each.spec:
                topic = Topic.ROUND_STUCK_BUT_PAID if ledger else Topic.ROUND_STUCK
                self._files.tell(Notice(topic, each.path, each.problem))
            elif ledger and ledger.writer == self._account.writer():
                self._report_lost_time(ledger, each)

    def points_for_ending(self, waiting: SuspendedRound) -> int:
        return points_for_leaving(self._account.profile) if waiting.league else 0

    def current(self, ticket: str) -> SuspendedRound | None:
        return next((each for each in self.waiting() if each.ticket == ticket), None)

    def resume(self, ticket: str) -> Attempt | None:
        """Returns None if the round is damaged, or has been ended on another computer."""
        while (waiting := self.current(ticket)) and waiting.spec and waiting.path:
            try:
                round_, opponent, recorded = read_checkpoint(waiting.path)
            except (Unreadable, OSError) as error:
                version = self._files.listing().get(waiting.path, (0, 0))
                self._unusable[waiting.path, version] = _problem(error)
                continue
            ledger = Ledger.find(self._account.profile, ticket)
            assert ledger
            self._report_lost_time(ledger, waiting)
            return Attempt(
                round_, ledger, self._account, self._replays, self._files, opponent, recorded
            )
        return None

    def end(self, ticket: str) -> None:
        """Ends a round where it stands, or forfeits it if its file cannot be read."""
        if attempt := self.resume(ticket):
            attempt.finish()
        elif waiting := self.current(ticket):
            if waiting.path:
                self._files.set_aside(waiting.path)
            unknown = Ledger(self._account.clock.today(), ticket=ticket)
            (Ledger.find(self._account.profile, ticket) or unknown).forfeit(self._account)

    def _find_round(self, ticket: str, files: Listing) -> SuspendedRound | None:
        headers, faults = {}, {}
        for path in files:
            try:
                if (header := read_header(path)).ticket == ticket:
                    headers[path] = header
            except (Unreadable, OSError) as error:
                if path == self._files.path:  # its ticket is unknown, so it may be this one
                    faults[path] = _problem(error)
        ledger = Ledger.find(self._account.profile, ticket)
        for path, header in sorted(headers.items(), key=lambda pair: -pair[1].seconds):
            try:
                spec = restore_spec(header.spec)
                ledger = ledger or self._migrate(header, spec)
                if problem := self._unusable.get((path, files[path])):
                    faults[path] = problem
                    continue
                check_checkpoint(path)
            except (Unreadable, OSError) as error:
                faults[path] = _problem(error)
            else:
                league = spec.counts_for_league and not ledger.settled
                return SuspendedRound(ticket, header.seconds, league, spec, path)
        league = bool(ledger and ledger.league and not ledger.settled)
        stuck = SuspendedRound(ticket, ledger.seconds if ledger else 0, league)
        if faults:
            path, problem = faults.popitem()
            return stuck._replace(path=path, problem=problem)
        # Another computer's round is left to it, unless hiding the file would dodge a loss.
        return stuck if league or (ledger and ledger.writer == self._account.writer()) else None

    def _migrate(self, header: CheckpointHeader, spec: RoundSpec) -> Ledger:
        """Version 1 kept the ledger in the file."""
        ledger = header.ledger()
        ledger.league = spec.counts_for_league
        ledger.save_to_profile(self._account)
        return ledger

    def _report_lost_time(self, ledger: Ledger, waiting: SuspendedRound) -> None:
        if (gap := ledger.seconds - waiting.seconds) > MAX_SECONDS_BEHIND:
            self._files.tell(Notice(Topic.ROUND_IS_BEHIND, seconds=gap))
            ledger.seconds = waiting.seconds
            ledger.save_to_profile(self._account)


def _problem(error: Unreadable | OSError) -> Cause:
    if isinstance(error, OSError):
        return Cause(Fault.UNREADABLE, because=cause_of(error))
    return Cause(Fault.BAD_CONTENT, problem=error.problem)
