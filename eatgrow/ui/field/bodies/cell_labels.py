"""The name under a cell and the sign over it. Both stay upright, and legible at any zoom."""

from functools import partial

from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.geometry import clamp
from eatgrow.ui.field.bodies import cells
from eatgrow.ui.field.bodies.cell_pictures import CellPictures
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.bodies.jelly import AT_REST, Matrix
from eatgrow.ui.field.bodies.signs import Sign
from eatgrow.ui.field.camera import ScreenScale
from eatgrow.ui.render.sprites import SpriteItem, stepped, texture_scale
from eatgrow.ui.render.theme import TextStyle

NAME_SIZES = ((130, 26), (60, 21), (0, 16))  # the size of the letters, from each radius upwards
NAME_WIDTH = cells.NAME_BOX.width() / cells.CELL_NAME.size  # times the size of the letters
OVER_THE_EFFECTS = 0.6  # a z value in the field
FADE_STEP = 0.34
SMALLEST_SIGN, LARGEST_SIGN = 0.4, 1.3  # interface units to one of the sign's own


class NameTag(SpriteItem):
    """It lies over everything on the field, and fades away whole when it would cover something."""

    def __init__(self, field: QGraphicsItem, name: str, style: TextStyle) -> None:
        super().__init__(field)
        self.setZValue(OVER_THE_EFFECTS)
        self.across = self.down = 0.0  # half its width and its height, in the world
        self.presence = -1.0  # from 0 to 1, once it has been placed
        self.drop = 0.0  # how far it hangs below its cell's centre
        self._name, self._style = name, style
        self._fitted: tuple[int, ScreenScale] | None = None
        self._shown = 0, 0.0  # its width in pixels, and the screen's pixel ratio

    def fit(self, place: complex, radius: float, on_screen: ScreenScale) -> None:
        size = radius * on_screen.units
        letters = next(letters for least, letters in NAME_SIZES if size >= least)
        if (letters, on_screen) == self._fitted:
            return
        self._fitted = letters, on_screen
        pixels = round(NAME_WIDTH * letters * on_screen.pixels / on_screen.units)
        if (pixels, on_screen.pixel_ratio) != self._shown:
            self._shown = pixels, on_screen.pixel_ratio
            self.show_sprite(cells.name_tag(self._name, pixels, self._style), on_screen.pixel_ratio)
        self.down = 0.45 * letters / on_screen.units
        self.across = 0.7 * self.down * min(len(self._name), 12)
        self.hang(place, radius)

    def hang(self, place: complex, radius: float) -> None:
        self.drop = 1.08 * radius + 1.3 * self.down
        self.setPos(place.real, place.imag + self.drop)

    def fade(self, wanted: bool) -> bool:
        """Takes one step, and returns whether it had to.

        A new tag goes the whole way, so that a cell scrolls in with its name.
        """
        if self.presence == wanted:
            return False
        step = 2 if self.presence < 0 else FADE_STEP
        self.presence = clamp(self.presence + (step if wanted else -step), 0, 1)
        self.setOpacity(self.presence)
        return True


class HeadSign(SpriteItem):
    def __init__(self, cell: QGraphicsItem, pictures: CellPictures) -> None:
        super().__init__(cell)
        self.setZValue(1)
        self._pictures = pictures
        self._lift = 0.0

    def fit(self, sign: Sign, radius: float, on_screen: ScreenScale) -> None:
        size = radius * on_screen.units / UNIT
        scale, reach = min(max(size, SMALLEST_SIGN), LARGEST_SIGN), cells.SIGN_BOX.right()
        half = drawn = stepped(reach * scale * on_screen.pixels / on_screen.units)
        if self._pictures.opengl:
            drawn = round(texture_scale(half))
        sprite = self._pictures.faces.reduced(sign, drawn, reach, partial(cells.draw_sign, sign))
        self.show_sprite(sprite, on_screen.pixel_ratio, stretch=half / drawn)
        self._lift = (cells.SIGN_HEIGHT - UNIT) * scale / size
        self.ride(AT_REST)

    def ride(self, body: Matrix) -> None:
        """Keeps to the top of a body that is stretched."""
        _, _, skew_x, down, x, y = body
        self.setPos(UNIT * (x - skew_x), UNIT * (y - down) - self._lift)
