"""A cell that is painted afresh in every frame, in whatever shape its jelly has.

Stretching a picture costs ten times as much for each pixel as copying it, and five times as much
as filling a shape. So a large body is a filled outline, and what need not stretch is copied.
"""

from collections.abc import Hashable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.eating import Threat
from eatgrow.ui.field.bodies import cells, faces
from eatgrow.ui.field.bodies.cells import CellPainter
from eatgrow.ui.render.items import PaintedItem, centred
from eatgrow.ui.render.sprites import Draw, SpriteCache, stepped, stretched_scale, use_pixels

BOXES = {reach: centred(0, 0, 2 * reach, 2 * reach) for reach in (cells.REACH, cells.ADORNED_REACH)}
LARGEST_STRETCHED = 1.5  # pixels to a unit; above this a part is drawn afresh instead
LARGEST_COPIED = 520  # pixels from the centre; a giant beside a small viewer can be far larger
SMOOTH_EDGES = QPainter.RenderHint.Antialiasing


class CellFigure(PaintedItem):
    def __init__(self, parent: QGraphicsItem, look: CellPainter, sprites: SpriteCache) -> None:
        super().__init__(parent, BOXES[cells.ADORNED_REACH], cached=False)
        self.outline: QPainterPath | None = None  # With none, the body is a sprite.
        self.firm = False  # It is so nearly round that its skin need not stretch with it.
        self.flash = 0.0  # how white a blow has made it
        self.gaze = 0j
        self.pixels = 1.0  # to a unit, before any stretch
        self._look, self._sprites = look, sprites

    def draw(self, painter: QPainter) -> None:
        self.draw_body(painter)
        self._draw_face(painter)

    def draw_body(self, painter: QPainter) -> None:
        look = self._look
        reach = cells.ADORNED_REACH if look.mutations else cells.REACH
        if self.outline is None:
            self._stretch(painter, look.body_key, BOXES[reach], look.draw_body)
            return
        if look.shielded or look.threat is not Threat.NEUTRAL:
            glow = look.shielded or look.threat
            self._layer(painter, glow, cells.REACH, look.draw_glow, self.firm or look.shielded)
        if look.mutations:
            self._layer(painter, (look.mutations, look.spent), reach, look.draw_limbs, firm=True)
        painter.setRenderHint(SMOOTH_EDGES)
        look.draw_flesh(painter, self.outline)
        if look.has_costume:
            self._layer(painter, look.costume_key, reach, look.draw_costume, self.firm)
        if self.flash:
            painter.fillPath(self.outline, QColor.fromRgbF(1, 1, 1, self.flash))

    def _draw_face(self, painter: QPainter) -> None:
        look, gaze = self._look, self.gaze
        expression, gape = look.shown_expression, look.gape
        mouth = expression, faces.stepped_gape(gape), look.fanged
        eyes = expression, faces.stepped_gaze(gaze), look.blinking
        place = faces.mouth_place(gaze, gape)
        painter.translate(place.real, place.imag)
        if look.has_mouth:
            self._stretch(painter, mouth, faces.MOUTH_BOX, lambda on: faces.draw_mouth(on, *mouth))
        place = look.eyes_place(gaze) - place
        painter.translate(place.real, place.imag)
        if look.has_eyes:
            self._stretch(painter, eyes, faces.EYES_BOX, lambda on: faces.draw_eyes(on, *eyes))

    def _layer(self, painter: QPainter, key: Hashable, reach: int, draw: Draw, firm: bool) -> None:
        half = stepped(reach * self.pixels)
        if not firm or half > LARGEST_COPIED:
            self._stretch(painter, key, BOXES[reach], draw)
            return
        before, sprite = painter.transform(), self._sprites.get(key, half, reach, draw)
        centre = use_pixels(painter)
        painter.drawPixmap(round(centre.dx()) - half, round(centre.dy()) - half, sprite)
        painter.setTransform(before)

    def _stretch(self, painter: QPainter, key: Hashable, box: QRectF, draw: Draw) -> None:
        # A sprite has clear edges, and smoothing them anyway would double its cost.
        painter.setRenderHint(SMOOTH_EDGES, afresh := self.pixels > LARGEST_STRETCHED)
        if afresh:
            draw(painter)
        else:
            sprite = self._sprites.part(key, box, stretched_scale(self.pixels), draw)
            painter.drawPixmap(box, sprite, QRectF(0, 0, sprite.width(), sprite.height()))
