"""Compares what the screen shows through OpenGL with what it shows as raster."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from tools.desktop.sight import EVIDENCE

BLOCK = 12  # pixels a side, which is about a pellet
# These are differences out of 255. A missing pellet or a moved name is past the second.
MEAN_DIFFERENCE, BLOCK_DIFFERENCE = 1.0, 24


def grays(picture: QImage) -> bytes:
    gray = picture.convertToFormat(QImage.Format.Format_Grayscale8)
    data, width = bytes(gray.constBits()), gray.width()
    return b"".join(data[row : row + width] for row in range(0, len(data), gray.bytesPerLine()))


def differences(one: QImage, other: QImage) -> tuple[float, int]:
    """Return the mean difference of the pixels, and that of the block that differs most."""
    one, other = (each.convertToFormat(QImage.Format.Format_RGB888) for each in (one, other))
    with QPainter(one) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, other)
    blocks = one.scaled(one.size() / BLOCK, mode=Qt.TransformationMode.SmoothTransformation)
    pixels = grays(one)
    return sum(pixels) / len(pixels), max(grays(blocks))


def alike(one: QImage, other: QImage) -> bool:
    mean, block = differences(one, other)
    return mean <= MEAN_DIFFERENCE and block <= BLOCK_DIFFERENCE


def expect_alike(what: str, raster: QImage, opengl: QImage) -> None:
    figures = "{:.2f} on average and {} at most".format(*differences(raster, opengl))
    if not alike(raster, opengl):
        EVIDENCE.mkdir(parents=True, exist_ok=True)
        raster.save(str(EVIDENCE / "expected.png"))
        opengl.save(str(EVIDENCE / "seen.png"))
        raise AssertionError(f"{what} differs by {figures}; see the pictures in {EVIDENCE}")
    print(f"ok: {what} is alike through OpenGL, within {figures}", flush=True)
