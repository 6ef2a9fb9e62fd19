"""Reads a replay from any file that the player names."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from eatgrow.client.replays.replay import Replay, read_label
from eatgrow.profile.storage import disk
from eatgrow.protocol.blocks import MOST_FILE_BYTES
from eatgrow.protocol.flaws import Flaw, Unreadable
from eatgrow.protocol.replay_format import MOST_LABEL_BYTES, ReplayLabel
from eatgrow.protocol.spec import RoundSpec

LABEL_BYTES = MOST_LABEL_BYTES + 1000  # this allows for the first line and zlib's overhead

Loaded = TypeVar("Loaded")


def load_replay(path: Path) -> Replay:
    """Raises Unreadable or OSError."""
    return _load(path, MOST_FILE_BYTES + 1, Replay)


def load_label(path: Path) -> tuple[RoundSpec, ReplayLabel]:
    return _load(path, LABEL_BYTES, read_label)


def _load(path: Path, most: int, read: Callable[[bytes], Loaded]) -> Loaded:
    data = disk.read(path, most)
    if data is None:
        raise Unreadable(Flaw.ABSENT)
    return read(data)
