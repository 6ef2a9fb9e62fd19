"""A cell that is painted afresh in every frame, in whatever shape its jelly has.

The processor takes ten times as long to stretch a picture as to copy it or to fill a shape. So the
flesh is a filled outline, and only small parts are stretched. A graphics card stretches for free,
so through OpenGL everything but the flesh is a stretched sprite.
"""

from collections import defaultdict
from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.eating import Threat
from eatgrow.ui.field.bodies import cells, faces
from eatgrow.ui.field.bodies.cell_pictures import CellPictures
from eatgrow.ui.field.bodies.cells import CellPainter
from eatgrow.ui.render.items import PaintedItem, centred
from eatgrow.ui.render.kept_picture import Art, KeptPicture, ink_box
from eatgrow.ui.render.resampling import ANTIALIASING
from eatgrow.ui.render.sprites import SpriteCache, stretched_scale, texture_scale, use_pixels

BOX = centred(0, 0, 2 * cells.ADORNED_REACH, 2 * cells.ADORNED_REACH)
GLOW_BOX = centred(0, 0, 2 * cells.REACH, 2 * cells.REACH)
FLESH_BOX = QRectF(-105, -105, 214, 220)  # with its shadow
# These are pixels to a unit. A giant beside a small viewer can be larger than any of them.
LARGEST_STRETCHED, LARGEST_COPIED, LARGEST_TEXTURE = 1.5, 4, 8


class CellFigure(PaintedItem):
    def __init__(self, parent: QGraphicsItem, look: CellPainter, pictures: CellPictures) -> None:
        super().__init__(parent, BOX, cached=False)
        self.setZValue(-1)
        self.hide()
        self.outline: QPainterPath | None = None  # With none, it is a circle.
        self.firm = False  # It is so nearly round that its skin need not stretch with it.
        self.shrinking = False  # It is being swallowed, so even its shield and limbs give way.
        self.flash = 0.0  # how white a blow has made it
        self.gaze = 0j
        self.pixels = 1.0  # to a unit, before any stretch
        self.body = Art(None, FLESH_BOX, self._draw_round)  # all but the face
        self._glow: Art | None = None
        self._limbs: Art | None = None
        self._costume: Art | None = None
        self._kept: defaultdict[str, KeptPicture] = defaultdict(KeptPicture)
        self._look, self._pictures = look, pictures

    @property
    def body_box(self) -> QRectF:
        """The box of what `draw_body` draws."""
        if self.outline is None:
            return self.body.box
        return self.body.box | self.outline.controlPointRect().adjusted(-5, -5, 9, 15)

    def follow_look(self) -> None:
        """Lists the layers of the body again, if the look has changed."""
        look = self._look
        if (key := look.body_key) == self.body.key:
            return
        glows = look.shielded or look.threat is not Threat.NEUTRAL
        self._glow = Art(look.shielded or look.threat, GLOW_BOX, look.draw_glow) if glows else None
        if not look.has_costume:
            self._limbs = self._costume = None
        elif not self._costume or self._costume.key != look.costume_key:
            worn: Hashable = look.mutations, look.spent
            self._limbs = (
                Art(worn, ink_box(look.draw_limbs), look.draw_limbs) if look.mutations else None
            )
            self._costume = Art(look.costume_key, ink_box(look.draw_costume), look.draw_costume)
        box = FLESH_BOX
        for layer in filter(None, (self._glow, self._limbs, self._costume)):
            box = box.united(layer.box)
        self.body = Art(key, box, self._draw_round)

    def set_live(self, live: bool) -> None:
        self.setVisible(live)
        self._kept.clear()

    def draw(self, painter: QPainter) -> None:
        self.draw_body(painter, live=True)
        look, gaze = self._look, self.gaze
        mouth, eyes = look.face(gaze)
        place = faces.mouth_place(gaze, look.gape)
        painter.translate(place.real, place.imag)
        if mouth:
            self._draw_feature(painter, "mouth", mouth)
        place = look.eyes_place(gaze) - place
        painter.translate(place.real, place.imag)
        if eyes:
            self._draw_feature(painter, "eyes", eyes)

    def draw_body(self, painter: QPainter, live: bool = False) -> None:
        opengl, sprites = live and self._pictures.opengl, self._pictures.bodies
        if self.outline is None and not self.flash and (opengl or not live):
            self._stretch(painter, self.body, sprites, opengl)
            return
        rigid, shielded = not self.shrinking, self._look.shielded
        if self._glow:
            self._draw_layer(painter, "glow", self._glow, live, self.firm or (rigid and shielded))
        if self._limbs:
            self._draw_layer(painter, "limbs", self._limbs, live, rigid)
        painter.setRenderHint(ANTIALIASING)
        outline = self.outline or cells.circle()
        self._look.draw_flesh(painter, outline, quickly=not opengl)
        if self._costume:
            self._draw_layer(painter, "costume", self._costume, live, self.firm)
        if self.flash:
            painter.setRenderHint(ANTIALIASING)
            painter.fillPath(outline, QColor.fromRgbF(1, 1, 1, self.flash))

    def _draw_round(self, painter: QPainter) -> None:
        """A gradient is slow to fill, so bodies of all colours share the picture of a glow."""
        look = self._look
        if self._glow:
            self._stretch(painter, self._glow, self._pictures.bodies)
            painter.setRenderHint(ANTIALIASING)
        look.draw_limbs(painter)
        look.draw_flesh(painter, cells.circle())
        look.draw_costume(painter)

    def _draw_layer(self, painter: QPainter, name: str, art: Art, live: bool, firm: bool) -> None:
        opengl, pixels = live and self._pictures.opengl, self.pixels
        if live and not opengl and (firm or pixels > LARGEST_STRETCHED) and pixels < LARGEST_COPIED:
            self._copy(painter, name, art, firm)
        else:
            self._stretch(painter, art, self._pictures.bodies, opengl)

    def _draw_feature(self, painter: QPainter, name: str, art: Art) -> None:
        opengl = self._pictures.opengl
        if not opengl and LARGEST_STRETCHED < self.pixels < LARGEST_TEXTURE:
            self._copy(painter, name, art, firm=False)
        else:
            self._stretch(painter, art, self._pictures.faces, opengl)

    def _copy(self, painter: QPainter, name: str, art: Art, firm: bool) -> None:
        before, device, size = painter.transform(), use_pixels(painter), self.pixels
        shape = (
            (size, 0, 0, size) if firm else (device.m11(), device.m12(), device.m21(), device.m22())
        )
        origin, roughly = QPoint(round(device.dx()), round(device.dy())), None
        if size <= LARGEST_STRETCHED:  # Growing would otherwise draw intricate art in every frame.
            roughly = partial(self._stretch, art=art, sprites=self._pictures.bodies)
        self._kept[name].copy(painter, art, shape, origin, roughly)
        painter.setTransform(before)

    def _stretch(
        self, painter: QPainter, art: Art, sprites: SpriteCache, opengl: bool = False
    ) -> None:
        # A sprite has clear edges, and smoothing them anyway would double its cost.
        afresh = self.pixels > (LARGEST_TEXTURE if opengl else LARGEST_STRETCHED)
        painter.setRenderHint(ANTIALIASING, afresh)
        if afresh:
            art.draw(painter)
        else:
            scale = texture_scale(self.pixels) if opengl else stretched_scale(self.pixels)
            sprite = sprites.part(art.key, art.box, scale, art.draw)
            painter.drawPixmap(art.box, sprite, QRectF(sprite.rect()))
