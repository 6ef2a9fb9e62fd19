"""What the cells of one view share: their sprites, and the time for drawing their bodies again."""

import math
from collections.abc import Callable

from eatgrow.ui.field.camera import ScreenScale
from eatgrow.ui.render.sprites import SpriteCache

# These are areas in square interface units. Faces have a cache of their own, because a zoom would
# push them out with bodies of every size.
SPRITES, TEXTURES = 170_000, 400_000
REDRAWN_IN_A_SECOND = 60 * 200**2
OVERHEAD = 70**2  # Each redraw counts for this much more than its area.
MAX_MISFIT, LEAST_MISFIT = 1.4, 1.8  # interface units, and pixels

Redraw = Callable[[], None]


class CellPictures:
    def __init__(self) -> None:
        self.bodies, self.faces = SpriteCache(), SpriteCache()
        self.opengl = False
        self.max_misfit = LEAST_MISFIT  # pixels between a body's true shape and its picture's
        self._waiting: dict[object, tuple[Redraw, float]] = {}  # by cell, the earliest first
        self._spent = 0.0  # pixels, in this frame
        self._density = 1.0  # the pixels in a square interface unit

    def fit(self, on_screen: ScreenScale, opengl: bool) -> None:
        fineness = on_screen.pixels / on_screen.units
        self.opengl, self._density = opengl, fineness**2
        self.max_misfit = max(LEAST_MISFIT, MAX_MISFIT * fineness)
        area = TEXTURES if opengl else SPRITES
        self.bodies.generation = self.faces.generation = area * self._density

    def redraw_soon(self, cell: object, redraw: Redraw, area: float) -> None:
        """The area is in pixels. A cell that is waiting already keeps its place."""
        self._waiting[cell] = redraw, area

    def cancel(self, cell: object) -> None:
        self._waiting.pop(cell, None)

    def charge(self, area: float) -> None:
        """Takes the time for so many pixels out of this frame's, as for what could not wait."""
        self._spent += area + OVERHEAD * self._density

    def redraw(self, seconds: float) -> None:
        """Draws as many bodies as fit in a frame, or one that does not. A still frame gets all."""
        budget = REDRAWN_IN_A_SECOND * self._density * seconds if seconds else math.inf
        for cell, (redraw, area) in list(self._waiting.items()):
            if self._spent and self._spent + area > budget:
                break
            del self._waiting[cell]
            self.charge(area)
            redraw()
        self._spent = 0
