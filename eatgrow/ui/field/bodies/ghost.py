"""An earlier run, or a spook: see-through and dashed, so that it does not look like a cell."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.protocol.bodies import Identity
from eatgrow.rules.geometry import Circle, HasRadius
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.bodies.egg import EggItem
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem, centred
from eatgrow.ui.render.theme import TextStyle

NAME = TextStyle(30, tracking=0)
NAME_BOX = centred(0, 48, 140, 40)


class GhostItem(PaintedItem):
    def __init__(self, parent: QGraphicsItem, palette: Palette, color: str = colors.GHOST) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.pieces: Sequence[HasRadius] = []
        self._name = ""
        self._body = palette.fill(color)
        self._body.setAlphaF(0.3)
        self._ink = palette.fill(color).lighter(125) if palette.dark else palette.rim(color)
        self.setOpacity(0.7)
        self.hide()

    def show_pieces(self, pieces: Sequence[HasRadius], name: str) -> None:
        self.pieces, self._name = pieces, name
        self.setVisible(bool(pieces))

    def draw(self, painter: QPainter) -> None:
        outline = QPen(self._ink, 6, c=Qt.PenCapStyle.RoundCap)
        outline.setDashPattern([2.6, 2.5])
        for piece in self.pieces:
            painter.save()
            painter.translate(piece.x, piece.y)
            painter.scale(piece.radius / UNIT, piece.radius / UNIT)
            painter.setPen(outline)
            painter.setBrush(self._body)
            painter.drawEllipse(QPointF(), UNIT - 3, UNIT - 3)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._ink)
            for side in (-1, 1):
                painter.drawEllipse(QPointF(side * 27, -16), 13, 21)
            draw_text(painter, self._name, replace(NAME, color=self._ink.name()), NAME_BOX)
            painter.restore()


class Spooks:
    """The people who are out, and haunt the field. In Evolve they are eggs."""

    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, palette: Palette) -> None:
        self.items: dict[Identity, GhostItem | EggItem] = {}
        self._parent = parent
        self._viewpoint = viewpoint
        self._palette = palette

    def show(self) -> None:
        frame = self._viewpoint.frame
        out = (player for player in frame.players if not frame.contestants[player].cells)
        spooks = {frame.cast[player]: spook for player in out if (spook := frame.spook_of(player))}
        for person in self.items.keys() - spooks.keys():
            delete(self.items.pop(person))
        for person, spook in spooks.items():
            if person not in self.items:
                self.items[person] = self._item_for(person)
            place = self._viewpoint.place_of(spook)
            body = Circle(place.x(), place.y(), spook.radius)
            if isinstance(item := self.items[person], EggItem):
                item.show_egg(body, spook.x - spook.last_x)
            else:
                item.show_pieces([body], person.name)

    def _item_for(self, person: Identity) -> GhostItem | EggItem:
        color = colors.HUES[person.hue]
        if self._viewpoint.frame.journey:
            return EggItem(self._parent, self._palette.fill(color), person.name)
        ghost = GhostItem(self._parent, self._palette, color)
        ghost.setOpacity(1)
        return ghost
