"""Reads a replay from any file that the player names."""

from pathlib import Path

from eatgrow.client.replays.replay import Replay, read_label
from eatgrow.profile.storage import disk
from eatgrow.protocol.blocks import MAX_FILE_BYTES
from eatgrow.protocol.flaws import Flaw, Unreadable
from eatgrow.protocol.replay_format import MAX_LABEL_BYTES, ReplayLabel
from eatgrow.protocol.spec import RoundSpec

LABEL_BYTES = MAX_LABEL_BYTES + 1000  # this allows for the first line and zlib's overhead


def load_replay(path: Path) -> Replay:
    """Raises Unreadable or OSError."""
    return Replay(_read(path, MAX_FILE_BYTES + 1))


def load_label(path: Path) -> tuple[RoundSpec, ReplayLabel]:
    return read_label(_read(path, LABEL_BYTES))


def _read(path: Path, most: int) -> bytes:
    if (data := disk.read(path, most)) is None:
        raise Unreadable(Flaw.ABSENT)
    return data
