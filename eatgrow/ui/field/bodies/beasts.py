"""A creature or a boss: its drawn body, the face of its mood, and the same cues as a cell has."""

import math
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.arena.eating import Threat
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.bodies.signs import AURA_REACH, draw_aura
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import art
from eatgrow.ui.render.draw_queue import DrawQueue
from eatgrow.ui.render.items import PaintedItem, centred
from eatgrow.ui.render.poses import PoseCache
from eatgrow.ui.render.sprites import Draw, SpriteCache

REACH = 160  # of the art, whose body has the radius UNIT
SWIMMERS = (  # These turn to their heading, and the rest stay upright.
    "germ", "slipper", "flea", "beetle", "tadpole", "snail", "sardine", "shark", "puffer",
    "angler", "hawk", "magpie", "comet", "bear",
)  # fmt: skip
FROM_ABOVE = ("beetle", "snail", "hawk")
ANGRY = (Mood.STALKING, Mood.WARNING, Mood.STRIKING, Mood.LEAPING, Mood.ARRIVING)
DAZED = (Mood.STUNNED, Mood.BEATEN, Mood.REELING)
# An aura is wider than the body, so that it shows beyond the limbs.
CREATURE_AURA, BOSS_AURA = 1.15 * UNIT, REACH / AURA_REACH


def face_for(mood: Mood, threat: Threat, boss: bool) -> str:
    if mood in DAZED or (mood is Mood.RESTING and threat is not Threat.DANGER):
        return "dazed"
    if threat is Threat.PREY:
        return "scared" if boss or mood is not Mood.CALM else "calm"
    return "angry" if mood in ANGRY or (threat is Threat.DANGER and not boss) else "calm"


class BeastItem(PaintedItem):
    def __init__(
        self,
        parent: QGraphicsItem,
        kind: str,
        palette: Palette,
        sprites: SpriteCache,
        queue: DrawQueue | None,
    ) -> None:
        super().__init__(parent, centred(0, 0, 2.9 * REACH, 2.9 * REACH), cached=False)
        self.kind = kind
        self.threat = Threat.NEUTRAL
        self.face = "calm"
        self.pose = 0
        self.facing = self.tilt = 0.0  # radians
        self.boss = False
        self.radius = 0.0  # It eases towards the beast's own.
        self._cue = self.threat  # This is the threat that was last drawn.
        self._palette = palette
        self.poses = PoseCache(self, sprites, REACH, queue)

    def draw(self, painter: QPainter) -> None:
        """The threat cue is in the same sprite, as copying a boss's pixels twice would be slow."""
        painter.save()
        self._turn(painter)
        key = self.kind, self.face, self.pose, self.threat, self.boss
        if self._cue is not self.threat:  # A new cue must never be late.
            self._cue = self.threat
            self.poses.forget_last()
        self.poses.draw(painter, key, self._layers)
        painter.restore()

    def _turn(self, painter: QPainter) -> None:
        swims = self.kind in SWIMMERS
        painter.rotate(math.degrees(self.tilt + self.facing * swims))
        if swims and self.kind not in FROM_ABOVE and math.cos(self.facing) < 0:
            painter.scale(1, -1)

    def _layers(self) -> list[Draw]:
        radius = BOSS_AURA if self.boss else CREATURE_AURA
        layers: list[Draw] = [
            partial(draw_aura, threat=self.threat, radius=radius, palette=self._palette)
        ]
        if art.exists(name := f"beast_{self.kind}"):  # A replay may name any kind.
            groups = f"limbs{self.pose}", "body", self.face
            layers += [partial(art.draw_groups, name=name, groups=[each]) for each in groups]
        return layers


def beast_portrait(
    parent: QGraphicsItem, kind: str, x: float, y: float, radius: float, palette: Palette
) -> BeastItem:
    item = BeastItem(parent, kind, palette, SpriteCache(), queue=None)
    item.set_box(centred(0, 0, 2 * REACH, 2 * REACH))
    item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
    item.setScale(radius / UNIT)
    item.setPos(x, y)
    return item
