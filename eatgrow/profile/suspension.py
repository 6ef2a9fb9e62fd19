"""The rounds that were left in the middle. A ticket in the profile lets each be ended only once.

There is one at most, unless another computer has left one too.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from eatgrow.play.spec import Evolve, RoundSpec
from eatgrow.play.storage.blocks import Unreadable
from eatgrow.play.storage.stored_spec import restore_spec
from eatgrow.profile import disk, notices
from eatgrow.profile.account import Account
from eatgrow.profile.attempt import Attempt
from eatgrow.profile.career import open_tickets
from eatgrow.profile.checkpoint import Stub, check_checkpoint, read_checkpoint, read_stub
from eatgrow.profile.ledger import Ledger
from eatgrow.profile.notices import Notice
from eatgrow.profile.round_files import Listing, RoundFiles
from eatgrow.profile.saved_file import SETTLE_SECONDS
from eatgrow.profile.shelf import ReplayShelf
from eatgrow.profile.standing import league_points
from eatgrow.rules.economy.ladder import points_for

MOST_SECONDS_BEHIND = 10  # any more, and the player is told


class Waiting(NamedTuple):
    ticket: str
    seconds: int  # played so far
    points: int  # what ending it now would do to the League points
    spec: RoundSpec | None = None  # neither, for a League round whose file is on another computer
    path: Path | None = None


class Suspension:
    def __init__(
        self,
        files: RoundFiles,
        account: Account,
        shelf: ReplayShelf,
        tell: Callable[[Notice], None],
    ) -> None:
        self._files = files
        self._account = account
        self._shelf = shelf
        self._tell = tell
        self._seen: tuple[list[str], Listing, int] | None = None
        self._seen_since = 0.0
        self._found: list[Waiting] | None = None  # for what was seen, once that is certain

    def waiting(self, but: str = "", patient: bool = False) -> list[Waiting]:
        """The latest first, without the round in play, whose ticket is `but`.

        One that cannot go on is ended, and the player is told. With `patient`, that happens only
        once the folder has been still for a while, as a sync tool may be half way through.
        """
        tickets = [each for each in open_tickets(self._account.profile) if each != but]
        if not tickets:
            return []
        self._files.wait()
        now = self._account.clock.monotonic()
        seen = tickets, self._files.listing(), league_points(self._account.profile)
        if seen != self._seen:
            self._seen, self._seen_since, self._found = seen, now, None
        if self._found is not None:
            return self._found
        certain = not patient or now >= self._seen_since + SETTLE_SECONDS
        found = [each for ticket in tickets if (each := self._look_for(ticket, certain))]
        if certain or sum(bool(each.path) for each in found) == len(tickets):
            self._found = found
        return found

    def take_up(self, waiting: Waiting) -> Attempt | None:
        """None if it turns out to be damaged, or was ended elsewhere meanwhile."""
        if waiting.ticket not in open_tickets(self._account.profile):
            return None
        self._files.wait()
        current = self._look_for(waiting.ticket, certain=True)
        if not (current and current.path):
            return None
        try:
            round_, opponent, tape = read_checkpoint(current.path)
            ledger = Ledger.find(self._account.profile, current.ticket)
            ledger = ledger or read_stub(current.path).ledger()
        except (Unreadable, OSError) as error:
            self._give_up(current.ticket, current.path, error)
            return None
        return Attempt(round_, ledger, self._account, self._shelf, self._files, opponent, tape)

    def end(self, waiting: Waiting) -> None:
        """Where it stands."""
        if attempt := self.take_up(waiting):
            attempt.finish()
        elif ledger := Ledger.find(self._account.profile, waiting.ticket):
            ledger.forfeit(self._account)

    def _look_for(self, ticket: str, certain: bool) -> Waiting | None:
        ledger = Ledger.find(self._account.profile, ticket)
        played_here = bool(ledger and ledger.writer == self._account.writer())
        fault: tuple[Path, Unreadable | OSError] | None = None
        stubs: dict[Path, Stub] = {}
        for path in self._files.listing():
            try:
                if (stub := read_stub(path)).ticket == ticket:
                    stubs[path] = stub
            except (Unreadable, OSError) as error:
                if path == self._files.path:  # it has no ticket to tell by, so it is likely ours
                    fault = path, error
        for path, stub in sorted(stubs.items(), key=lambda pair: -pair[1].seconds):
            try:
                check_checkpoint(path)
                points = self._points_at_stake(ledger or stub.ledger())
                waiting = Waiting(ticket, stub.seconds, points, restore_spec(stub.spec), path)
            except (Unreadable, OSError) as error:
                fault = path, error
                continue
            if ledger and played_here:
                self._admit_gap(ledger, stub.seconds)
            return waiting
        if certain and (fault or played_here):
            self._give_up(ticket, *(fault or (None, Unreadable("has no file"))))
        elif ledger and ledger.points_at_stake and not played_here:
            # It still waits, so that moving the profile without its round dodges no loss.
            return Waiting(ticket, ledger.seconds, self._points_at_stake(ledger))
        return None

    def _points_at_stake(self, ledger: Ledger) -> int:
        had = league_points(self._account.profile)
        return points_for(None, had) if ledger.points_at_stake else 0

    def _admit_gap(self, ledger: Ledger, saved_seconds: int) -> None:
        if (gap := ledger.seconds - saved_seconds) > MOST_SECONDS_BEHIND:
            self._tell(notices.round_is_behind(gap))
            ledger.seconds = saved_seconds
            ledger.keep(self._account)

    def _give_up(self, ticket: str, path: Path | None, error: Unreadable | OSError) -> None:
        account = self._account
        with account.one_save():
            known = Ledger.find(account.profile, ticket) or self._salvage(ticket, path)
            ledger = known or Ledger(account.clock.today(), ticket=ticket)
            ledger.forfeit(account)
        cause = f"cannot be read ({disk.cause_of(error)})" if isinstance(error, OSError) else error
        kept = self._files.set_aside(path) if path else None
        self._tell(notices.round_lost(str(cause), kept, ledger.points if known else None))

    def _salvage(self, ticket: str, path: Path | None) -> Ledger | None:
        """An older game paid for guardians only at the end, and kept the count in the stub."""
        with suppress(Unreadable, OSError):
            if path and (stub := read_stub(path)).ticket == ticket:
                ledger, spec = stub.ledger(), restore_spec(stub.spec)
                if isinstance(contest := spec.contest, Evolve) and spec.counts:
                    ledger.pay_for_guardians(
                        self._account, ledger.posted["guardians"], contest.tier
                    )
                return ledger
        return None
