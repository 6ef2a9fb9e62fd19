"""A cell on the field. The less it has to show, the less often it is drawn afresh.

The viewer's own cell, a large one and one that has just had a shock are live, and are painted in
every frame. Any other is a `CellSprite`, which is brought up to date 20 times a second.
"""

import math
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from eatgrow.ui.field.bodies import cells, faces
from eatgrow.ui.field.bodies.cell_figure import CellFigure
from eatgrow.ui.field.bodies.cell_sprite import CellSprite
from eatgrow.ui.field.bodies.cells import UNIT, CellPainter
from eatgrow.ui.field.bodies.jelly import AT_REST, Jelly
from eatgrow.ui.field.bodies.moods import Mood
from eatgrow.ui.field.camera import ScreenScale
from eatgrow.ui.render.sprites import SpriteCache, SpriteItem, stepped

TINY = 14  # interface units of radius, below which a face's movement cannot be seen
LARGE = 110  # interface units of radius, above which copying a picture saves nothing
FIRM = 0.07  # the most that a cell stretches before its skin must follow
SMALLEST_NAMED = 19
NAME_SIZES = ((130, 26), (60, 21), (0, 16))  # the size of the letters, from each radius upwards
SMALLEST_SIGN, LARGEST_SIGN = 0.4, 1.3  # interface units to one of the sign's own
REFRESH_SECONDS = 0.045
SETTLE_SECONDS = 0.8
GROWTH_RATE = 13  # how quickly the shown size follows the true one, per second
NO_CONTENTS = QGraphicsItem.GraphicsItemFlag.ItemHasNoContents


def smooth_path(points: list[complex]) -> QPainterPath:
    """Returns a closed curve that rounds off the corners of an outline."""
    last = points[-1] * UNIT
    start = (last + points[-2] * UNIT) / 2
    path = QPainterPath(QPointF(start.real, start.imag))
    for point in points:
        corner, last = last, point * UNIT
        path.quadTo(corner.real, corner.imag, (corner + last).real / 2, (corner + last).imag / 2)
    return path


class FieldCell(QGraphicsRectItem):
    def __init__(
        self, parent: QGraphicsItem, look: CellPainter, sprites: SpriteCache, still: bool
    ) -> None:
        """A `still` cell keeps its shape, for a player who wants less motion."""
        super().__init__(parent)
        self.setFlag(NO_CONTENTS)
        self.look, self.mood, self.jelly = look, Mood(), Jelly(look.time)
        self.place = self.last_place = 0j
        self.still_for = 0.0  # seconds since it was animated, at `last_place`
        self.radius = 0.0  # as it is shown
        self.tiny = True
        self.own = self.live = False
        self.shaken_for = 0.0  # the seconds for which a shock keeps it live
        self.stale_for = math.inf  # seconds since its look was brought up to date
        self._sprites, self._still = sprites, still
        self.figure: CellFigure | None = None  # Most cells of a huge arena never need one.
        self._sprite = CellSprite(self, look, sprites)
        self._name: SpriteItem | None = None
        self._name_fit: tuple[int, int] | None = None  # what its name is shown for, if it is
        self._sign: SpriteItem | None = None
        self._sign_lift = 0.0

    @property
    def mouth(self) -> complex:
        """Where its mouth is in the world."""
        return self.place + faces.mouth_place(self.mood.gaze, self.look.gape) * self.radius / UNIT

    def grow(self, radius: float, seconds: float) -> None:
        """A cell that is still swallowing keeps its size until the gulp."""
        if radius == self.radius or (self.mood.biting and radius > self.radius):
            return
        left = (self.radius - radius) * math.exp(-GROWTH_RATE * seconds) if self.radius else 0
        self.radius = radius + left if abs(left) > 0.02 else radius
        self.setScale(self.radius / UNIT)
        self.setZValue(-radius)  # Prey lies over whatever is about to eat it, so the bite shows.

    def shake(self) -> Jelly:
        """Makes it live for as long as it takes to settle, and returns the jelly to push."""
        self.shaken_for, self.stale_for = SETTLE_SECONDS, max(self.stale_for, REFRESH_SECONDS)
        return self.jelly

    def animate(self, seconds: float, pace: complex, on_screen: ScreenScale) -> None:
        """Moves the body and the face on. A tiny cell has no need of it."""
        assert self.figure
        figure, jelly, size = self.figure, self.jelly, self.radius * on_screen.units
        self.shaken_for -= seconds
        self.mood.tick(seconds, self.look, jelly)
        figure.firm, figure.outline, matrix = True, None, AT_REST
        if self._still:
            jelly.ripples.clear()
        else:
            # A large or a dressed cell is stiffer, so that its skin seldom has to stretch.
            jelly.give = min(0.7, 34 / size) if self.look.has_costume else min(1, 55 / size)
            jelly.breathes = self.live
            jelly.tick(seconds, pace)
            across, skew_y, skew_x, down, x, y = matrix = jelly.matrix()
            figure.setTransform(QTransform(across, skew_y, skew_x, down, x * UNIT, y * UNIT))
            strain = max(abs(across - 1), abs(down - 1), abs(skew_x + skew_y) / 2)
            figure.firm = self.live and strain < FIRM
            if self.own or jelly.is_dented:
                figure.outline = smooth_path(jelly.outline(tail=self.own))
        if figure.outline is None and self.live:
            figure.outline = cells.circle()
        if self.look.sign and self._sign:  # It rides on the head, but is never stretched.
            _, _, skew_x, down, x, y = matrix
            self._sign.setPos(UNIT * (x - skew_x), UNIT * (y - down) - self._sign_lift)
        figure.gaze, figure.flash = self.mood.gaze, self.mood.flash
        figure.pixels = self.radius * on_screen.pixels / UNIT
        if self.live:
            figure.update()
        else:
            self._sprite.show_figure(figure, matrix, on_screen.pixel_ratio)

    def dress(self, on_screen: ScreenScale, named: bool) -> None:
        """Suits the cell to its size on screen, and shows its name and its sign."""
        size = self.radius * on_screen.units
        self.tiny = size < TINY
        if self.tiny:
            self.mood.biting = 0
            self._sprite.show_whole(self.radius * on_screen.pixels / UNIT, on_screen.pixel_ratio)
        elif not self.figure:
            self.figure = CellFigure(self, self.look, self._sprites)
            self.figure.setZValue(-1)
            self.figure.hide()
        live = not self.tiny and (self.own or size > LARGE or self.shaken_for > 0)
        if self.figure and live != self.live:
            self.live = live
            self.figure.setVisible(live)
            self._sprite.setVisible(not live)
        self._show_name(on_screen, named and size >= SMALLEST_NAMED)
        self._show_sign(on_screen)

    def _show_name(self, on_screen: ScreenScale, wanted: bool) -> None:
        if not (wanted and self.look.name):
            if self._name and self._name_fit:
                self._name.hide()
            self._name_fit = None
            return
        size = self.radius * on_screen.units
        letters = next(letters for least, letters in NAME_SIZES if size >= least)
        width = cells.NAME_BOX.width() * letters / cells.CELL_NAME.size
        fit = round(width * on_screen.pixels / on_screen.units), round(size / 3)
        if fit != self._name_fit:
            self._name, self._name_fit = self._name or SpriteItem(self), fit
            self._name.show_sprite(cells.name_tag(self.look.name, fit[0]), on_screen.pixel_ratio)
            self._name.setY(UNIT * (1.06 + 0.6 * letters / size))
            self._name.show()

    def _show_sign(self, on_screen: ScreenScale) -> None:
        if not (sign := self.look.sign):
            if self._sign:
                self._sign.hide()
            return
        size = self.radius * on_screen.units / UNIT
        scale, reach = min(max(size, SMALLEST_SIGN), LARGEST_SIGN), cells.SIGN_BOX.right()
        half = stepped(reach * scale * on_screen.pixels / on_screen.units)
        self._sign = self._sign or SpriteItem(self)
        sprite = self._sprites.reduced(sign, half, reach, partial(cells.draw_sign, sign))
        self._sign.show_sprite(sprite, on_screen.pixel_ratio)
        self._sign_lift = (cells.SIGN_HEIGHT - UNIT) * scale / size
        self._sign.setPos(0, -UNIT - self._sign_lift)
        self._sign.setZValue(1)
        self._sign.show()
