"""The two layers of the parts of bosses: one on the ground, and one over the bodies."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import BeastState
from eatgrow.rules.beasts.bosses.weaknesses.dive import DIVE
from eatgrow.rules.beasts.bosses.weaknesses.kite import KITE
from eatgrow.rules.beasts.bosses.weaknesses.missile import MISSILE
from eatgrow.rules.beasts.bosses.weaknesses.parts import BLAST
from eatgrow.rules.beasts.bosses.weaknesses.ring import RING
from eatgrow.rules.beasts.bosses.weaknesses.silk import SILK
from eatgrow.rules.beasts.bosses.weaknesses.star import STAR
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.bodies.beast_stamp import Stamp
from eatgrow.ui.field.bodies.beasts import BeastItem
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.boss_parts.blast import BlastDrawing
from eatgrow.ui.field.boss_parts.brush import Brush, PartDrawing, Sight
from eatgrow.ui.field.boss_parts.dive import DiveDrawing
from eatgrow.ui.field.boss_parts.kite import KiteDrawing
from eatgrow.ui.field.boss_parts.missile import MissileDrawing
from eatgrow.ui.field.boss_parts.ring import RingDrawing
from eatgrow.ui.field.boss_parts.silk import SilkDrawing
from eatgrow.ui.field.boss_parts.star import StarDrawing
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem
from eatgrow.ui.render.sprites import SpriteCache

PART_PIXELS = 1_000_000  # a generation of sprites: two must hold a turn of the stingers at 4K
DRAWINGS: dict[str, PartDrawing] = {
    RING: RingDrawing(),
    KITE: KiteDrawing(),
    STAR: StarDrawing(),
    SILK: SilkDrawing(),
    DIVE: DiveDrawing(),
    MISSILE: MissileDrawing(),
    BLAST: BlastDrawing(),
}


def sights_of(
    bosses: list[tuple[BeastState, BeastItem]], viewpoint: Viewpoint, still: bool
) -> list[Sight]:
    seconds = 0 if still else viewpoint.age / ARENA.rate
    return [
        Sight(
            part,
            viewpoint.place_of(part),
            boss,
            item.pos(),
            item.scale() * UNIT,
            viewpoint,
            seconds,
        )
        for boss, item in bosses
        for part in viewpoint.frame.beasts
        if part.parent == boss.id and part.kind in DRAWINGS
    ]


class PartLayer(PaintedItem):
    def __init__(self, parent: QGraphicsItem, style: FieldStyle, *, on_the_ground: bool) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.sights: list[Sight] = []
        self.palette, self._on_the_ground = style.palette, on_the_ground
        self._sprites, self._stamp = SpriteCache(PART_PIXELS), Stamp()
        self.hide()

    def show_parts(self, sights: list[Sight]) -> None:
        if sights or self.sights:
            self.sights = sights
            self.setVisible(bool(sights))

    def draw(self, painter: QPainter) -> None:
        brush = Brush(painter, self.palette, self._sprites, self._stamp)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for sight in self.sights:
            drawing = DRAWINGS[sight.part.kind]
            painter.save()
            (drawing.below if self._on_the_ground else drawing.above)(brush, sight)
            painter.restore()
