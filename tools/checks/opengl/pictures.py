"""Compares what the screen shows through OpenGL with what it shows as raster."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from tools.desktop.sight import EVIDENCE

BLOCK = 8  # pixels a side; blurring by this much hides that an edge may lie a pixel apart
# These are differences of a colour's part, out of 255. A missing pellet is past the second.
MEAN_DIFFERENCE, BLOCK_DIFFERENCE = 1.5, 64


def parts_of(picture: QImage) -> bytes:
    """Return the red, green and blue of every pixel."""
    picture = picture.convertToFormat(QImage.Format.Format_RGB888)
    data, width = bytes(picture.constBits()), 3 * picture.width()
    return b"".join(data[row : row + width] for row in range(0, len(data), picture.bytesPerLine()))


def differences(one: QImage, other: QImage) -> tuple[float, int]:
    """Return the mean difference of the pixels, and that of the block that differs most."""
    pixels = _gaps(one, other, 1)
    return sum(pixels) / len(pixels), max(_gaps(one, other, BLOCK))


def _gaps(one: QImage, other: QImage, block: int) -> bytes:
    one, other = (
        each.convertToFormat(QImage.Format.Format_RGB888).scaled(
            each.size() / block, mode=Qt.TransformationMode.SmoothTransformation
        )
        for each in (one, other)
    )
    with QPainter(one) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, other)
    return parts_of(one)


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
