"""The file of a round in progress: a header, a snapshot, any opponent's replay, and its own."""

import zlib
from collections import Counter
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field

from eatgrow.client.replays.recorder import Recorder, Recording
from eatgrow.client.replays.replay import Replay
from eatgrow.host.snapshots.snapshot import capture, restore
from eatgrow.host.snapshots.snapshot_format import Snapshot
from eatgrow.host.start import Round
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.profile.storage import disk
from eatgrow.protocol.blocks import MAX_FILE_BYTES, Format, inflate, pack, unpack
from eatgrow.protocol.codec import decode_events, encode_events
from eatgrow.protocol.flaws import Flaw, Unreadable
from eatgrow.protocol.replay_format import ChunkEntries, Kills
from eatgrow.protocol.stored_spec import StoredSpec, store_spec
from eatgrow.rules.economy.lives import MAX_LIVES
from eatgrow.rules.ranges import Count

SUSPENDED = Format("suspended round", 3)  # older versions only lack some fields
MAX_HEADER_BYTES = 2_000_000
MAX_SNAPSHOT_BYTES = 32_000_000


class CheckpointHeader(Struct):
    """The first block, which says what the round is without building it."""

    ticket: str
    spec: StoredSpec
    seconds: Count
    day: date
    best_before: Count
    lives_at_stake: Annotated[int, Meta(ge=0, le=MAX_LIVES)]
    settled: bool
    winnings: Annotated[int, Meta(ge=0)]  # the coins that an earlier release had paid
    posted: dict[str, Count]
    has_opponent: bool
    chunks: ChunkEntries = field(name="reels")
    kills: Kills
    events: bytes = b""  # those that the recording has not sampled yet

    def ledger(self) -> Ledger:
        """Returns the ledger of a version 1 file, which the profile did not hold."""
        return Ledger(
            self.day,
            self.best_before,
            self.lives_at_stake,
            self.settled,
            posted=Counter(self.posted),
            continuable=True,
            seconds=self.seconds,
            ticket=self.ticket,
        )


def capture_checkpoint(
    round_: Round, ledger: Ledger, recorder: Recorder | None, opponent: Replay | None
) -> Callable[[], list[bytes]]:
    """Quickly copies the round, and returns a function that packs it on any thread.

    The file stays in pieces, as an ever larger copy every few seconds would riddle the heap.
    """
    snapshot = capture(round_)
    recording = recorder.capture() if recorder else lambda: Recording([], [], [], [])
    header = CheckpointHeader(
        ledger.ticket,
        store_spec(round_.spec),
        round_.age // round_.tempo.rate,
        ledger.day,
        min(ledger.best_before, 10**9),
        ledger.lives_at_stake,
        ledger.settled,
        0,
        dict(ledger.posted),
        opponent is not None,
        chunks=[],
        kills=[],
    )

    def encode() -> list[bytes]:
        chunks, header.chunks, header.kills, events = recording()
        header.events = encode_events(events)
        raced = [zlib.compress(opponent.data, 0)] if opponent else []
        return SUSPENDED.to_parts([pack(header), pack(snapshot), *raced, *chunks])

    return encode


def read_header(path: Path) -> CheckpointHeader:
    """Reads only the header, so the rest may be damaged. Raises Unreadable or OSError."""
    return _split(path, MAX_HEADER_BYTES)[0]


def read_checkpoint(path: Path) -> tuple[Round, Replay | None, Recording]:
    """Returns the round, its opponent and its recording. Raises Unreadable or OSError."""
    header, blocks = check_checkpoint(path)
    round_ = restore(unpack(blocks.pop(0), Snapshot, MAX_SNAPSHOT_BYTES))
    opponent = Replay(inflate(blocks.pop(0), MAX_FILE_BYTES)) if header.has_opponent else None
    events = decode_events(header.events) if header.events else []
    return round_, opponent, Recording(blocks, header.chunks, header.kills, events)


def check_checkpoint(path: Path) -> tuple[CheckpointHeader, list[bytes]]:
    """Finds any damage to the bytes, without building the round."""
    header, blocks = _split(path, MAX_FILE_BYTES + 1)
    if len(blocks) != 1 + header.has_opponent + len(header.chunks):
        raise Unreadable(Flaw.CUT_SHORT)
    for block in blocks:
        inflate(block, MAX_SNAPSHOT_BYTES)
    return header, blocks


def _split(path: Path, most: int) -> tuple[CheckpointHeader, list[bytes]]:
    blocks = SUSPENDED.read_blocks(disk.read(path, most) or b"")
    if not blocks:
        raise Unreadable(Flaw.CUT_SHORT)
    return unpack(blocks[0], CheckpointHeader, MAX_HEADER_BYTES), blocks[1:]
