"""Reads a PNG or a JPEG into the game's own copy: upright, in sRGB, smaller and with no metadata.

It touches no widget, so it can run on a second thread.
"""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QSize, Qt, qInstallMessageHandler
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter, QPainter

from eatgrow.profile.storage import disk
from eatgrow.ui.features.shop.picture_framing import Photo

PNG, JPEG = "PNG", "JPEG"
MOST_BYTES = 100_000_000
MOST_PIXELS = {PNG: 60_000_000, JPEG: 120_000_000}  # A JPEG is made smaller while it is decoded.
KEPT_PIXELS, KEPT_SIDE = 3_000_000, 8192
QUALITY = {PNG: 80, JPEG: 92}  # For a PNG it means light and quick compression.
HEAD_BYTES = 32
SIGNATURES = {
    PNG: rb"\x89PNG",
    JPEG: rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "AVIF": rb"....ftypavi[fs]",
    "HEIC": rb"....ftyp(hei|hev|mif1|msf1)",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "JPEG XL": rb"\xff\x0a|....JXL ",
    "SVG": rb"<svg",
}
START_OF_SCAN, END_OF_JPEG, END_OF_PNG = 0xDA, b"\xff\xd9", b"IEND\xaeB`\x82"
# libjpeg fills in what it cannot read and only warns. Sound files draw other warnings from it.
DAMAGE = re.compile("premature end|bad huffman|bad arithmetic|instead of rst", re.IGNORECASE)
_LISTENING = Lock()  # Qt has one handler of messages for all threads.


class Refusal(Enum):
    ABSENT = auto()
    FOLDER = auto()
    EMPTY = auto()
    TOO_MANY_BYTES = auto()
    TOO_MANY_PIXELS = auto()
    OTHER_FORMAT = auto()
    NO_PICTURE = auto()
    CUT_SHORT = auto()
    DAMAGED = auto()


class BadPicture(Exception):
    def __init__(self, refusal: Refusal, kind: str = "", size: QSize | None = None) -> None:
        super().__init__(refusal.name)
        self.refusal, self.kind, self.size = refusal, kind, size or QSize()


class Copy(NamedTuple):
    image: QImage
    kind: str  # PNG or JPEG, as the original was
    data: bytes
    photo: Photo


def kind_of(head: bytes) -> str:
    """Returns the format of a picture by its first bytes, as its name may be wrong."""
    return next((k for k, start in SIGNATURES.items() if re.match(start, head, re.DOTALL)), "")


def make_copy(path: Path) -> Copy:
    """Raises BadPicture or OSError."""
    original, kind = read_picture(path)
    layout = QImage.Format.Format_ARGB32 if kind == PNG else QImage.Format.Format_RGB32
    if original.colorSpace().isValid():
        converted = original.convertedToColorSpace(QColorSpace.NamedColorSpace.SRgb, layout)
        original = original if converted.isNull() else converted
    image = QImage(original.size(), layout)  # Only the pixels reach a new image.
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.drawImage(0, 0, original.convertToFormat(layout))
    buffer = QBuffer()
    writer = QImageWriter(buffer, kind.encode())
    writer.setQuality(QUALITY[kind])
    if not writer.write(image):
        raise OSError(writer.errorString())
    return Copy(image, kind, bytes(buffer.data().data()), Photo(image))


def read_photo(path: Path) -> Photo:
    return Photo(read_picture(path)[0])


def read_picture(path: Path) -> tuple[QImage, str]:
    """Returns it upright and small enough to keep, and its kind. Raises BadPicture or OSError."""
    data = _read_file(path)
    kind, buffer = kind_of(data), QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer, kind.encode())
    reader.setAutoTransform(True)
    reader.setAllocationLimit(8 * MOST_PIXELS[PNG] // 2**20 + 1)  # in MiB, at 16 bits a channel
    with _decoder_warnings() as warnings:
        size = reader.size()
        if size.isValid() and size.width() * size.height() > MOST_PIXELS[kind]:
            raise BadPicture(Refusal.TOO_MANY_PIXELS, kind, size)
        if not _has_its_end(data, kind):
            raise BadPicture(Refusal.CUT_SHORT)
        if size.isEmpty():
            raise BadPicture(Refusal.DAMAGED)
        if (kept := _kept_size(size)) != size:
            reader.setScaledSize(kept)
        image = reader.read()
    if image.isNull() or any(map(DAMAGE.search, warnings)):
        raise BadPicture(Refusal.DAMAGED)
    return image, kind


def _read_file(path: Path) -> bytes:
    if path.is_dir():
        raise BadPicture(Refusal.FOLDER)
    if not (head := disk.read(path, HEAD_BYTES)):
        raise BadPicture(Refusal.ABSENT if head is None else Refusal.EMPTY)
    kind = kind_of(head)
    if kind and kind not in MOST_PIXELS:
        raise BadPicture(Refusal.OTHER_FORMAT, kind)
    if (length := path.stat().st_size) > MOST_BYTES:
        raise BadPicture(Refusal.TOO_MANY_BYTES)
    if not kind:
        raise BadPicture(Refusal.NO_PICTURE)
    if not (data := disk.read(path, length)) or kind_of(data) != kind:
        raise BadPicture(Refusal.DAMAGED)  # Another program has just changed it.
    return data


def _has_its_end(data: bytes, kind: str) -> bool:
    """A JPEG's headers are skipped, as a thumbnail among them has an end of its own."""
    if kind == PNG:
        return END_OF_PNG in data
    at = 2
    while at + 4 <= len(data) and data[at] == 0xFF and data[at + 1] not in (START_OF_SCAN, 0xFF):
        at += 2 + int.from_bytes(data[at + 2 : at + 4])
    return data.find(END_OF_JPEG, at) >= 0


def _kept_size(size: QSize) -> QSize:
    width, height = size.width(), size.height()
    scale = min(1, math.sqrt(KEPT_PIXELS / (width * height)), KEPT_SIDE / max(width, height))
    return QSize(max(1, int(width * scale)), max(1, int(height * scale)))


@contextmanager
def _decoder_warnings() -> Iterator[list[str]]:
    """Collects what Qt would print, which is the only sign of some damage."""
    warnings: list[str] = []
    with _LISTENING:
        before = qInstallMessageHandler(lambda _kind, _context, text: warnings.append(text))
        try:
            yield warnings
        finally:
            qInstallMessageHandler(before)
