"""A replay's file, checked and ready to be read at any point."""

from bisect import bisect_right
from itertools import accumulate, pairwise

from msgspec import Raw

from eatgrow.client.replays import version1
from eatgrow.protocol.blocks import MAX_UNPACKED_BYTES, inflate, parse, unpack
from eatgrow.protocol.codec import Decoder
from eatgrow.protocol.flaws import Flaw, Unreadable, damaged
from eatgrow.protocol.replay_format import (
    CHUNKS_PER_KEYFRAME,
    MAX_CHUNK_BYTES,
    MAX_CONTENTS_BYTES,
    MAX_LABEL_BYTES,
    REPLAY,
    Chunk,
    Contents,
    ReplayLabel,
)
from eatgrow.protocol.spec import RoundSpec
from eatgrow.protocol.stored_spec import restore_spec
from eatgrow.rules.text import strip_unsafe


def read_label(data: bytes) -> tuple[RoundSpec, ReplayLabel]:
    """Needs only the start of a file. Raises Unreadable."""
    return _label(REPLAY.read_blocks(data))


class Replay:
    def __init__(self, data: bytes) -> None:
        """Raises Unreadable. A file that is cut short is taken as far as it goes."""
        self.data = data
        blocks = REPLAY.read_blocks(data)
        self.spec, self.label = _label(blocks)
        if len(blocks) < 3:
            raise Unreadable(Flaw.CUT_BEFORE_FIRST_SECOND)
        listing, is_old = inflate(blocks[1], MAX_CONTENTS_BYTES), REPLAY.version_of(data) == 1
        contents = version1.contents_of(listing) if is_old else parse(listing, Contents)
        self.kills, self._entries, self._chunks = contents.kills, contents.chunks, blocks[2:]
        self._viewers = contents.viewers
        self._old_scene = contents.old_scene and contents.old_scene.checked()
        present = self._entries[: len(self._chunks)]
        self._starts = [0, *accumulate(entry.samples for entry in present)]
        self.length = self._starts[-1]  # in samples
        self.is_complete = len(self._chunks) == len(self._entries)
        self._unpacked: tuple[int, list[Raw]] = -1, []  # the chunk that was read last
        self._check()
        self.first = self._first_with_cast()  # Until this sample there is nobody to watch.

    def new_decoders(self) -> dict[int, Decoder]:
        """Returns a decoder for each version of packet that the file can hold."""
        if self._old_scene is None:
            return {2: Decoder()}
        return {1: version1.Version1Decoder(self._old_scene, self.label), 2: Decoder()}

    def packet(self, index: int) -> tuple[int, Raw]:
        """Returns a sample's version and packet. Raises Unreadable if its chunk is invalid."""
        number = self._chunk_of(index)
        entry, start = self._entries[number], self._starts[number]
        if self._unpacked[0] != number:
            block = inflate(self._chunks[number], MAX_CHUNK_BYTES)
            chunk: list[Raw]
            chunk = version1.packets_of(block, start) if entry.version == 1 else parse(block, Chunk)
            if len(chunk) != entry.samples:
                raise damaged()
            self._unpacked = number, chunk
        return entry.version, self._unpacked[1][index - start]

    def viewers_at(self, index: int) -> tuple[int, ...]:
        """Returns whose views a sample holds, or nobody if it holds the whole field."""
        begun = bisect_right(self._viewers, index, key=lambda each: each.sample)
        return self._viewers[begun - 1].ids if begun else ()

    def keyframe_before(self, index: int) -> int:
        """Returns the index of the latest keyframe, which may be this sample itself."""
        numbers = range(self._chunk_of(index), -1, -1)
        return next(self._starts[number] for number in numbers if self._entries[number].is_keyframe)

    def _chunk_of(self, index: int) -> int:
        return bisect_right(self._starts, index) - 1

    def _check(self) -> None:
        entries, decoders = self._entries, self.new_decoders()
        keyframes = [number for number, entry in enumerate(entries) if entry.is_keyframe]
        gaps = [after - before for before, after in pairwise([*keyframes, len(entries)])]
        if (
            keyframes[:1] != [0]
            or max(gaps) > CHUNKS_PER_KEYFRAME
            or len(self._chunks) > len(entries)
        ):
            raise damaged()
        if any(entry.version not in decoders for entry in entries):
            raise damaged()
        unpacked = 0
        for block in self._chunks:
            unpacked += len(inflate(block, MAX_CHUNK_BYTES))
            if unpacked > MAX_UNPACKED_BYTES:
                raise Unreadable(Flaw.UNPACKS_TOO_BIG, limit=MAX_UNPACKED_BYTES)

    def _first_with_cast(self) -> int:
        for index in range(self.length):
            if index == self.keyframe_before(index):  # A seek starts afresh here too.
                decoders = self.new_decoders()
            version, packet = self.packet(index)
            if decoders[version].decode(packet, None).frame.cast:
                return index
        raise damaged()


def _label(blocks: list[bytes]) -> tuple[RoundSpec, ReplayLabel]:
    if not blocks:
        raise Unreadable(Flaw.CUT_BEFORE_FIRST_SECOND)
    label = unpack(blocks[0], ReplayLabel, MAX_LABEL_BYTES)
    spec, label.names = restore_spec(label.spec), tuple(map(strip_unsafe, label.names))
    if not spec.contest.uses_arena_rules:
        raise damaged()
    return spec, label
