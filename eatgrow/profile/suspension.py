"""The round that was left in the middle. Its ticket in the profile lets it be taken up once."""

import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path
from typing import Annotated, NamedTuple
from uuid import uuid4

from msgspec import Meta, Struct

from eatgrow.play.spec import RoundSpec
from eatgrow.play.storage.blocks import MOST_FILE_BYTES, Format, Unreadable, inflate, pack, unpack
from eatgrow.play.storage.recorder import Tape
from eatgrow.play.storage.replay import Replay
from eatgrow.play.storage.replay_format import Count, Kill, ReelNote
from eatgrow.play.storage.snapshot import freeze, thaw
from eatgrow.play.storage.snapshot_format import Snapshot
from eatgrow.play.storage.stored_spec import StoredSpec, restore_spec, store_spec
from eatgrow.profile import disk, notices
from eatgrow.profile.account import Account
from eatgrow.profile.attempt import Attempt
from eatgrow.profile.career import note_suspended_round
from eatgrow.profile.ledger import Ledger
from eatgrow.profile.notices import Notice
from eatgrow.profile.shelf import ReplayShelf
from eatgrow.rules.economy.lives import MAX_LIVES

SUSPENDED = Format("suspended round", 1)
MOST_STUB_BYTES = 2_000_000
MOST_SNAPSHOT_BYTES = 32_000_000


class Stub(Struct):
    """The first block. A snapshot follows, then any opponent's replay, then the reels so far."""

    ticket: str
    spec: StoredSpec
    seconds: Count
    day: date
    best_before: Count
    lives_at_stake: Annotated[int, Meta(ge=0, le=MAX_LIVES)]
    settled: bool
    winnings: Annotated[int, Meta(ge=0)]
    posted: dict[str, Count]
    has_opponent: bool
    reels: list[ReelNote]
    kills: list[Kill]


class Waiting(NamedTuple):
    spec: RoundSpec
    seconds: int  # played so far


class Suspension:
    def __init__(
        self, path: Path, account: Account, shelf: ReplayShelf, tell: Callable[[Notice], None]
    ) -> None:
        self._path = path
        self._account = account
        self._shelf = shelf
        self._tell = tell

    def suspend(self, attempt: Attempt) -> None:
        attempt.save_progress()
        round_, ledger, opponent = attempt.round, attempt.ledger, attempt.opponent
        tape = attempt.recorder.tape() if attempt.recorder else Tape([], [], [])
        stub = Stub(
            uuid4().hex,
            store_spec(round_.spec),
            round_.age // round_.tempo.rate,
            ledger.day,
            min(ledger.best_before, 10**9),
            ledger.lives_at_stake,
            ledger.settled,
            ledger.winnings,
            dict(ledger.posted),
            opponent is not None,
            tape.notes,
            tape.kills,
        )
        raced = [zlib.compress(opponent.data, 0)] if opponent else []
        try:
            disk.write(
                self._path, SUSPENDED.join([pack(stub), pack(freeze(round_)), *raced, *tape.reels])
            )
        except OSError as error:
            self._tell(notices.not_suspended(self._path, disk.cause_of(error)))
        else:
            note_suspended_round(self._account, stub.ticket)

    def waiting(self) -> Waiting | None:
        """What Continue would take up."""
        with self._guarded():
            if found := self._read():
                return Waiting(restore_spec(found[0].spec), found[0].seconds)
        return None

    def take_up(self) -> Attempt | None:
        with self._guarded():
            if found := self._read():
                attempt = self._restore(*found)
                note_suspended_round(self._account, None)
                with suppress(OSError):  # without its ticket it is spent all the same
                    self._path.unlink()
                return attempt
        return None

    def settle(self) -> None:
        """End it where it stands."""
        if attempt := self.take_up():
            attempt.finish()

    def _read(self) -> tuple[Stub, list[bytes]] | None:
        """None if there is no round, or if the profile does not hold its ticket."""
        ticket = self._account.profile.suspended_round
        data = disk.read(self._path, MOST_FILE_BYTES + 1) if ticket else None
        if data is None:
            return None
        blocks = SUSPENDED.split(data)
        stub = unpack(blocks[0], Stub, MOST_STUB_BYTES) if blocks else None
        if stub is None or len(blocks) != 2 + stub.has_opponent + len(stub.reels):
            raise Unreadable("is cut short")
        for block in blocks[1:]:
            inflate(block, MOST_SNAPSHOT_BYTES)
        return (stub, blocks[1:]) if stub.ticket == ticket else None

    def _restore(self, stub: Stub, blocks: list[bytes]) -> Attempt:
        round_ = thaw(unpack(blocks.pop(0), Snapshot, MOST_SNAPSHOT_BYTES))
        opponent = Replay(inflate(blocks.pop(0), MOST_FILE_BYTES)) if stub.has_opponent else None
        ledger = Ledger(
            stub.day, stub.best_before, stub.lives_at_stake, stub.settled, stub.winnings
        )
        ledger.posted.update(stub.posted)
        tape = Tape(blocks, stub.reels, stub.kills)
        return Attempt(round_, ledger, self._account, self._shelf, opponent, tape)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A file that cannot be used is set aside, and the player is told."""
        try:
            yield
        except (Unreadable, OSError) as error:
            cause = (
                f"cannot be read ({disk.cause_of(error)})" if isinstance(error, OSError) else error
            )
            places = (self._path.with_suffix(f".damaged-{n}{self._path.suffix}") for n in count(1))
            kept = next(place for place in places if not os.path.lexists(place))
            try:
                disk.move(self._path, kept)
            except OSError:
                kept = self._path
            note_suspended_round(self._account, None)
            self._tell(notices.round_set_aside(str(cause), kept))
