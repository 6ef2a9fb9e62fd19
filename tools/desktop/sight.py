"""Looks at a virtual desktop's screen, and waits for it to show something."""

import struct
from collections.abc import Callable
from itertools import product
from pathlib import Path
from statistics import fmean

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter

from tools.desktop.virtual import Desktop, wait_until

EVIDENCE = Path(__file__).resolve().parents[2] / "build" / "last-failure"
BLUR = 8  # in pixels; it hides that systems may put a letter one pixel apart
# The mean difference of a colour's parts, out of 255. A button that is lit, dimmed or still sliding
# differs by more than this.
ALIKE = 7
XWD_HEADER = struct.Struct(">I12xII24xI24xI")
XWD_COLOR_BYTES = 12


def screenshot(desktop: Desktop, box: QRect | None = None) -> QImage:
    """Return a picture of a box on the screen, or else of the whole screen."""
    with desktop.screen_file.open("rb") as file:
        start, width, height, row_bytes, colors = XWD_HEADER.unpack(file.read(XWD_HEADER.size))
        box = box or QRect(0, 0, width, height)
        file.seek(start + colors * XWD_COLOR_BYTES + box.top() * row_bytes)
        rows = file.read(box.height() * row_bytes)
    image = QImage(rows, width, len(rows) // row_bytes, row_bytes, QImage.Format.Format_RGB32)
    return image.copy(box.left(), 0, box.width(), box.height())


def difference(one: QImage, other: QImage) -> float:
    result = _blurred(one)
    with QPainter(result) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, _blurred(other))
    pixels = product(range(result.width()), range(result.height()))
    colors = [result.pixelColor(x, y) for x, y in pixels]
    return fmean((color.red() + color.green() + color.blue()) / 3 for color in colors)


def _blurred(image: QImage) -> QImage:
    opaque = image.convertToFormat(QImage.Format.Format_RGB888)  # X leaves a fourth byte undefined
    return opaque.scaled(image.size() / BLUR, mode=Qt.TransformationMode.SmoothTransformation)


def wait_to_see(
    desktop: Desktop, what: str, in_sight: Callable[[], bool], expected: QImage | None = None
) -> None:
    """Wait for two sightings in a row, since something that slides may only be passing."""
    looks = [False]

    def stays() -> bool:
        looks.append(in_sight())
        return all(looks[-2:])

    try:
        wait_until(stays, f"the screen shows {what}")
    except TimeoutError as error:
        EVIDENCE.mkdir(parents=True, exist_ok=True)
        screenshot(desktop).save(str(EVIDENCE / "seen.png"))
        (EVIDENCE / "expected.png").unlink(missing_ok=True)
        if expected is not None:
            expected.save(str(EVIDENCE / "expected.png"))
        raise TimeoutError(f"{error}; see the pictures in {EVIDENCE}") from None
