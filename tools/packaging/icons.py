"""Draws the game's icon in each system's format."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tools.packaging.project import PROGRAM, ROOT

# Each system has a suffix and a side in pixels. An .ico holds at most 256.
FORMATS = {"win32": (".ico", 256), "darwin": (".icns", 1024), "linux": (".png", 256)}


def write_icon(folder: Path, system: str) -> Path:
    suffix, side = FORMATS[system]
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "eatgrow/assets/art/icon.svg")).render(painter)
    path = folder / f"{PROGRAM}{suffix}"
    # Qt's own .icns files have a table of contents that even Qt calls corrupt, so a PNG is wrapped.
    drawn = path.with_suffix(".png") if suffix == ".icns" else path
    if not image.save(str(drawn)):
        raise OSError(f"Qt could not write {drawn}")
    if suffix == ".icns":
        path.write_bytes(_block(b"icns", _block(b"ic10", drawn.read_bytes())))
    return path


def _block(kind: bytes, content: bytes) -> bytes:
    return kind + (8 + len(content)).to_bytes(4, "big") + content
