"""A cell on the field. The less it has to show, the less often it is drawn afresh.

The viewer's cell while it is whole and any giant are live, and are painted in every frame. So is a
cell in the spotlight, for a moment after a shock. Any other is refreshed 15 times a second, or half
as often while nothing about it changes.
"""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem
from shiboken6 import delete

from eatgrow.ui.field.bodies import faces
from eatgrow.ui.field.bodies.cell_figure import CellFigure
from eatgrow.ui.field.bodies.cell_labels import HeadSign, NameTag
from eatgrow.ui.field.bodies.cell_pictures import CellPictures
from eatgrow.ui.field.bodies.cell_sprite import CellSprite
from eatgrow.ui.field.bodies.cells import UNIT, CellPainter
from eatgrow.ui.field.bodies.cloak_outline import CloakOutline
from eatgrow.ui.field.bodies.jelly import AT_REST, Jelly
from eatgrow.ui.field.bodies.moods import Mood
from eatgrow.ui.field.camera import ScreenScale

TINY = 14  # interface units of radius, below which a face's movement cannot be seen
LARGE = 110  # interface units of radius, above which copying a picture saves nothing
FIRM = 0.07  # the most that a cell stretches before its skin must follow
SMALLEST_NAMED = 19
NAME_COST = 300**2  # Outlining a name takes as long as drawing a body of so many pixels.
REFRESH_SECONDS = 0.06
SETTLE_SECONDS = 0.8
CLOAKED = 0.85  # its opacity
STUFFED = 0.3  # the share by which a feast swells it
GROWTH_RATE = 13  # how quickly the shown size follows the true one, per second
OVER_A_MATE = 1.1  # leaves room for the mate to grow until the next refresh
MOST_COVERED = 0.78  # of a mate's radius
NO_CONTENTS = QGraphicsItem.GraphicsItemFlag.ItemHasNoContents


def smooth_path(points: list[complex]) -> QPainterPath:
    """Returns a closed curve that rounds off the corners of an outline."""
    corner = points[-1] * UNIT
    start = (corner + points[-2] * UNIT) / 2
    curve_to = (path := QPainterPath(QPointF(start.real, start.imag))).quadTo
    for point in points:
        end = (corner + (point := point * UNIT)) / 2
        curve_to(corner.real, corner.imag, end.real, end.imag)
        corner = point
    return path


class FieldCell(QGraphicsRectItem):
    def __init__(
        self, parent: QGraphicsItem, look: CellPainter, pictures: CellPictures, still: bool
    ) -> None:
        """A `still` cell keeps its shape, for a player who wants less motion."""
        super().__init__(parent)
        self.setFlag(NO_CONTENTS)
        self.look, self.mood, self.jelly = look, Mood(), Jelly(look.time)
        self.place = self.last_place = 0j
        self.tended_at = 0.0  # when it was animated, at `last_place`
        self.radius = 0.0  # as it is shown
        self._lift = 0.0  # the z value that keeps it over its mates
        self._largest = math.inf  # the radius at which a mate under it still shows
        self.stuffed = 0.0  # the seconds for which a feast still swells it
        self.tiny = True
        self.own = False  # It is the largest piece of one whose view this is.
        self.whole = False  # Its owner is not split.
        self.live = False
        self.has_looked = False  # whether it looked around itself when it was last refreshed
        self.spotlit = False  # It is the viewer's, or it has eaten the viewer or been eaten.
        self.shaken_for = 0.0  # the seconds for which a shock keeps it live
        self.due_at = -1.0  # when its look is next brought up to date
        self.resting = False  # Its last refresh changed nothing, so it misses the next.
        self._pictures, self._still = pictures, still
        self.figure: CellFigure | None = None  # Most cells of a huge arena never need one.
        self._sprite = CellSprite(self, look, pictures)
        self.name_tag: NameTag | None = None
        self._sign: HeadSign | None = None
        self._cloak: CloakOutline | None = None

    @property
    def mouth(self) -> complex:
        """Where its mouth is in the world."""
        return self.place + faces.mouth_place(self.mood.gaze, self.look.gape) * self.radius / UNIT

    def move_to(self, x: float, y: float) -> None:
        self.place = complex(x, y)
        self.setPos(x, y)
        if tag := self.name_tag:
            tag.setPos(x, y + tag.drop)

    def discard(self) -> None:
        self._sprite.forget()
        if self.name_tag:
            delete(self.name_tag)
        delete(self)

    def grow(self, radius: float, seconds: float) -> None:
        """A cell that is still swallowing keeps its size until the gulp."""
        if self.stuffed:
            radius *= 1 + STUFFED * min(1, self.stuffed)
            self.stuffed = max(0, self.stuffed - seconds)
        radius = min(radius, self._largest)
        if radius == self.radius or (self.mood.biting and radius > self.radius):
            return
        left = (self.radius - radius) * math.exp(-GROWTH_RATE * seconds) if self.radius else 0
        self.radius = radius + left if abs(left) > 0.02 else radius
        self.setScale(self.radius / UNIT)
        self.setZValue(max(radius, self._lift))
        if self.name_tag:
            self.name_tag.hang(self.place, self.radius)

    def lie_over(self, mates: Sequence["FieldCell"], people: Sequence["FieldCell"]) -> None:
        """Keeps it in sight on larger cells that cannot eat it, and the people among them too."""
        fits = (MOST_COVERED * each.radius + abs(each.place - self.place) for each in people)
        self._largest = min(fits, default=math.inf)
        lift = OVER_A_MATE * max((each.zValue() for each in mates), default=0)
        if lift != self._lift:
            self._lift = lift
            self.setZValue(max(self.radius, lift))

    def cloak(self, is_hidden: bool) -> None:
        """Creatures lose sight of a hidden cell, but its player must not."""
        self.setOpacity(CLOAKED if is_hidden else 1)
        if is_hidden and not self._cloak:
            self._cloak = CloakOutline(self, self._pictures.bodies)
        if self._cloak:
            self._cloak.setVisible(is_hidden)

    def shake(self) -> Jelly:
        """Notes a shock, and returns the jelly to push."""
        self.shaken_for = SETTLE_SECONDS
        self.resting = False
        if self.spotlit and not self.live:
            self.due_at = -1
        return self.jelly

    def leave(self, on_screen: ScreenScale) -> None:
        """Takes the look in which it shrinks away, without its name or sign."""
        self.look.sign, self.spotlit = None, True
        self.shake()
        self.dress(on_screen, named=False)
        if self.figure and not self.tiny:
            self.animate(0, 0, on_screen)
            self.figure.firm, self.figure.shrinking = False, True

    def animate(self, seconds: float, pace: complex, on_screen: ScreenScale) -> bool:
        """Moves the body and the face on, and returns whether they move. It must not be tiny."""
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
            if self.live:
                figure.setTransform(QTransform(across, skew_y, skew_x, down, x * UNIT, y * UNIT))
                figure.firm = max(abs(across - 1), abs(down - 1), abs(skew_x + skew_y) / 2) < FIRM
            if (tail := self.own and self.whole) or jelly.is_dented:
                figure.outline = smooth_path(jelly.outline(tail))
        if self._sign:
            self._sign.ride(matrix)
        figure.gaze, figure.flash = self.mood.gaze, self.mood.flash
        figure.pixels = self.radius * on_screen.pixels / UNIT
        if self.live:
            figure.update()
            return True
        passing = bool(jelly.ripples or figure.flash)
        moved = self._sprite.show_figure(figure, matrix, on_screen.pixel_ratio, passing)
        return moved or self.shaken_for > 0 or self.mood.is_busy

    def dress(self, on_screen: ScreenScale, named: bool) -> bool:
        """Suits the cell to its size on screen, and shows its name and its sign.

        Returns whether a tiny cell has changed its picture.
        """
        size, changed = self.radius * on_screen.units, False
        self.tiny = size < TINY
        if self.tiny:
            self.mood.biting, pixels = 0, self.radius * on_screen.pixels / UNIT
            changed = self._sprite.show_whole(pixels, on_screen.pixel_ratio)
            self._set_live(False)
        else:
            if not self.figure:
                self.figure = CellFigure(self, self.look, self._pictures)
            self.figure.follow_look()
            self._set_live(
                (self.own and self.whole)
                or (self.spotlit and self.shaken_for > 0)
                or size > LARGE
                or (self._pictures.opengl and (self.jelly.is_dented or self.mood.flash > 0))
            )
        self._label(on_screen, named and size >= SMALLEST_NAMED and bool(self.look.name))
        return changed

    def _set_live(self, live: bool) -> None:
        if live != self.live and self.figure:
            self.live = live
            self.figure.set_live(live)
            self._sprite.setVisible(not live)
            if live:
                self._sprite.forget()

    def _label(self, on_screen: ScreenScale, named: bool) -> None:
        if named:
            if not self.name_tag:
                field = self.parentItem().parentItem()
                self.name_tag = NameTag(field, self.look.name, self.look.name_style)
            before = self.name_tag.sprite
            self.name_tag.fit(self.place, self.radius, on_screen)
            if self.name_tag.sprite is not before:
                self._pictures.charge(NAME_COST)
        elif self.name_tag:
            delete(self.name_tag)
            self.name_tag = None
        if self.look.sign:
            self._sign = self._sign or HeadSign(self, self._pictures)
            self._sign.fit(self.look.sign, self.radius, on_screen)
        elif self._sign:
            delete(self._sign)
            self._sign = None
