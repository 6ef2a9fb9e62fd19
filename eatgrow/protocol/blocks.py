"""The outer form of a stored round: a first line that says what it is, then compressed blocks."""

import re
import zlib
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Raw

from eatgrow.protocol.flaws import Flaw, Unreadable, damaged

MAX_FILE_BYTES = 32_000_000
MAX_UNPACKED_BYTES = 128_000_000
MAX_BLOCKS = 2000
LENGTH_BYTES = 4
COMPRESSION = 3  # a higher level saves little and takes much longer

Stored = TypeVar("Stored")


class Format(NamedTuple):
    file_kind: str
    version: int

    def to_file(self, blocks: Iterable[bytes]) -> bytes:
        return b"".join(self.to_parts(blocks))

    def to_parts(self, blocks: Iterable[bytes]) -> list[bytes]:
        """Returns the file in pieces, which can be written without a copy of the whole."""
        parts = [f"Eat and Grow {self.file_kind} {self.version}\n".encode()]
        for block in blocks:
            parts += len(block).to_bytes(LENGTH_BYTES), block
        return parts

    def version_of(self, data: bytes) -> int:
        """Reads the first line. Raises Unreadable unless this game can open the file."""
        if len(data) > MAX_FILE_BYTES:
            raise Unreadable(Flaw.FILE_TOO_BIG, self.file_kind, MAX_FILE_BYTES)
        line = re.match(rb"Eat and Grow %s ([1-9]\d{0,5})(\r?)\n" % self.file_kind.encode(), data)
        if not line:
            raise Unreadable(Flaw.FOREIGN if data else Flaw.EMPTY, self.file_kind)
        if int(line[1]) > self.version:
            raise Unreadable(Flaw.TOO_NEW)
        if line[2]:
            raise Unreadable(Flaw.COPIED_AS_TEXT)
        return int(line[1])

    def read_blocks(self, data: bytes) -> list[bytes]:
        """Returns every block that is there in full."""
        self.version_of(data)
        blocks: list[bytes] = []
        start = data.index(b"\n") + 1 + LENGTH_BYTES
        while (end := start + int.from_bytes(data[start - LENGTH_BYTES : start])) <= len(data):
            if len(blocks) == MAX_BLOCKS:
                raise damaged()
            blocks.append(data[start:end])
            start = end + LENGTH_BYTES
        return blocks


def pack(value: object, compression: int = COMPRESSION) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(value), compression)


def inflate(block: bytes, most: int) -> bytes:
    """Stops at `most` bytes, however far the block would go. The checksum finds any damage."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(block, most + 1)
    except zlib.error:
        raise damaged() from None
    if len(data) > most:
        raise Unreadable(Flaw.BLOCK_TOO_BIG, limit=most)
    if not inflater.eof or inflater.unused_data:
        raise damaged()
    return data


def parse(data: bytes | Raw, kind: type[Stored]) -> Stored:
    try:
        return msgspec.msgpack.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise damaged() from None


def unpack(block: bytes, kind: type[Stored], most: int) -> Stored:
    return parse(inflate(block, most), kind)
