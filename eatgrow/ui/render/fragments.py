"""Draws many copies of a picture, or of parts of it, in one call.

PySide's `drawPixmapFragments` takes no list. It takes the first fragment and a count, as C++ does,
so the fragments are kept as plain numbers in an array, which Qt reads in place.
"""

from array import array

from PySide6.QtGui import QPaintEngine, QPainter, QPixmap
from shiboken6 import wrapInstance

# The numbers of a QPainter.PixmapFragment, in their order. X and Y are those of its centre.
X, Y, LEFT, TOP, WIDTH, HEIGHT, SCALE_X, SCALE_Y, DEGREES, OPACITY = range(FIELDS := 10)


def uses_opengl(painter: QPainter) -> bool:
    """With OpenGL, stretching a picture is free, and making a new one is dear."""
    return painter.paintEngine().type() == QPaintEngine.Type.OpenGL2


def draw_fragments(painter: QPainter, fragments: "array[float]", picture: QPixmap) -> None:
    if count := len(fragments) // FIELDS:
        first = wrapInstance(fragments.buffer_info()[0], QPainter.PixmapFragment)
        assert fragments.typecode == "d" and isinstance(first, QPainter.PixmapFragment)
        painter.drawPixmapFragments(first, count, picture)
