"""Makes JPEGs as a phone does: stored on their side, with a note of which way is up."""

import struct
from concurrent.futures import wait
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter

from tools.driver import Driver

UPRIGHT = ["red", "lime", "blue", "yellow"]  # the quarters, in reading order
PRIVATE = b"Taken at 12 Secret Street"
# For each EXIF orientation, the sides of the scene that the first row and the first column show.
SIDES = {
    1: ("top", "left"),
    2: ("top", "right"),
    3: ("bottom", "right"),
    4: ("bottom", "left"),
    5: ("left", "top"),
    6: ("right", "top"),
    7: ("right", "bottom"),
    8: ("left", "bottom"),
}


def encoded(image: QImage, kind: str = "PNG", progressive: bool = False) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, kind.encode())
    writer.setProgressiveScanWrite(progressive)
    writer.write(image)
    return bytes(buffer.data().data())


def phone_photo(orientation: int = 6, width: int = 160, height: int = 120) -> bytes:
    """The size is as it is stored."""
    rows_from, columns_from = SIDES[orientation]
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for row, column in ((0, 0), (0, 1), (1, 0), (1, 1)):
            down = row ^ (rows_from in ("bottom", "right"))
            across = column ^ (columns_from in ("bottom", "right"))
            y, x = (down, across) if rows_from in ("top", "bottom") else (across, down)
            box = column * width // 2, row * height // 2, width // 2, height // 2
            painter.fillRect(*box, QColor(UPRIGHT[2 * y + x]))
    image.setText("Comment", PRIVATE.decode())
    jpeg = encoded(image, "JPEG")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
    exif += PRIVATE
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def drop_picture(game: Driver, path: Path) -> None:
    """Drops a file, and waits for the thread that reads it, which no hand clock hurries."""
    game.drop(path)
    if reading := getattr(game.popup, "reading", None):
        wait([reading])
        game.wait(0.1)


def quarters(image: QImage) -> list[str]:
    """Returns the name of the colour in each quarter, or "other"."""
    places = [(x * image.width() // 10, y * image.height() // 10) for y in (3, 7) for x in (3, 7)]
    return [_name_of(image.pixelColor(*place)) for place in places]


def _name_of(color: QColor) -> str:
    for name, known in zip(UPRIGHT, map(QColor, UPRIGHT), strict=True):
        gaps = color.red() - known.red(), color.green() - known.green(), color.blue() - known.blue()
        if max(map(abs, gaps)) < 24:
            return name
    return "other"
