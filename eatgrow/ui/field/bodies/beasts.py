"""A creature or a boss: its drawn body, the face of its mood, and the same cues as a cell has."""

import math
from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.beasts.bestiary import CREATURES
from eatgrow.rules.beasts.creatures.rarities import Rarity
from eatgrow.rules.geometry import vector
from eatgrow.ui.field.bodies.beast_glow import outline_of
from eatgrow.ui.field.bodies.beast_stamp import Stamp
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import art
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.draw_queue import DrawQueue
from eatgrow.ui.render.items import PaintedItem, centred
from eatgrow.ui.render.poses import PoseCache
from eatgrow.ui.render.sprites import Draw, SpriteCache

REACH = 160  # of the art, whose body has the radius UNIT
SWIMMERS = (  # These turn to their heading, and the rest stay upright.
    "germ", "slipper", "flea", "beetle", "tadpole", "snail", "sardine", "shark", "puffer",
    "angler", "hawk", "magpie", "comet", "bear", "ant", "pillbug", "orca", "narwhal", "koi",
    "scarab", "phoenix",
)  # fmt: skip
FROM_ABOVE = ("beetle", "snail", "hawk", "ant", "pillbug", "scarab")
WALKERS = (  # These are drawn facing right, and are mirrored when they head left.
    "aphid", "mantis", "puffin", "taxi", "tank", "bus", "helicopter", "crane", "fox", "piggybank",
)  # fmt: skip
SLIDERS = ("penguin",)  # These go head first while they are angry.
CURLERS = ("pillbug", "oyster")  # Their `angry` group is the whole creature, shut tight.
RAY_REACH, RAY_PIXELS = 260, QSize(256, 256)  # of the light behind a rarity
RAY_TURN = 15  # degrees between its two poses
ANGRY = (Mood.STALKING, Mood.WARNING, Mood.STRIKING, Mood.LEAPING, Mood.ARRIVING)
DAZED = (Mood.STUNNED, Mood.BEATEN, Mood.REELING)
RAGE_DELAY, RAGE_SECONDS = 0.55, 1.3  # It is dazed by the blow, and only then furious.
BLOW_SECONDS = 0.45
RECOIL = 0.4  # times the radius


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
        boss: bool = False,
        limb_of: str = "",
    ) -> None:
        """If it is the end of a tentacle, `limb_of` is the kind of its boss."""
        super().__init__(parent, centred(0, 0, 3.6 * REACH, 3.6 * REACH), cached=False)
        self.kind, self.boss, self.limb_of = kind, boss, limb_of
        self._outline = outline_of(kind, limb_of, boss)
        self.threat = Threat.NEUTRAL
        self.face = "calm"
        self.pose = 0
        self.facing = self.tilt = 0.0  # radians
        self.stretch = self.stretch_angle = 0.0  # It is longer by this share, and as much thinner.
        self.limbs = 1.0  # how far they are out
        self.dizzy = self.submerged = False
        self.standing = ChangeDetector()  # of its opacity and its place in the stack
        self.rage = 0.0  # the seconds of it that are left
        self.radius = 0.0  # It eases towards the beast's own.
        self._blow = self._blow_angle = 0.0  # The first is the share of its time that is left.
        self._cue = self.threat, self.submerged  # This is what was last drawn.
        self._palette, self._queue = palette, queue
        # A portrait has no queue, and no room for rays.
        self._shines = queue is not None and isinstance(CREATURES.get(kind), Rarity)
        self._stamp = Stamp(self._outline.ink)
        self.poses = PoseCache(self, sprites, self._outline.reach, queue)

    @property
    def flash(self) -> float:
        """How white a blow has made it."""
        return min(0.85, 3 * (self._blow - 0.55)) if self._blow > 0.55 else 0

    def take_blow(self, angle: float) -> None:
        self._blow, self._blow_angle = 1, angle

    def show_blow(self, seconds: float) -> None:
        """Knocks it back from where it has just been placed, while a blow lasts."""
        if self._blow:
            self._blow = max(0, self._blow - seconds / BLOW_SECONDS)
            force = math.sin(math.pi * self._blow**2.5)
            self.moveBy(*vector(self._blow_angle, RECOIL * self.radius * force))
            self.stretch = -0.24 * self._blow * math.cos(11 * (1 - self._blow))
            self.stretch_angle = self._blow_angle

    def draw(self, painter: QPainter) -> None:
        """The threat cue is in the same sprite, as copying a boss's pixels twice would be slow."""
        painter.save()
        self._turn(painter)
        pose = self.pose if self.limbs else None
        key = self.kind, self.boss, self.limb_of, self.face, pose, self.threat, self.submerged
        if self._cue != (cue := (self.threat, self.submerged)):  # A new cue must never be late.
            self._cue = cue
            self.poses.forget_last()
        # The sprite's edges are clear, and smoothing them would double the cost.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if self._shines:
            self._draw_rays(painter)
        self._stamp.draw(painter, key, partial(self._draw_pose, key, pose))
        if self.flash:
            painter.setOpacity(self.flash)
            self._outline.draw_flash(painter, pose)
        painter.restore()

    def _draw_pose(self, key: Hashable, pose: int | None, painter: QPainter) -> bool:
        """Returns whether it was that pose, and not the last one standing in."""
        self.poses.draw(painter, key, partial(self._layers, pose), self._outline.ink)
        return not (self._queue and self in self._queue)

    def _draw_rays(self, painter: QPainter) -> None:
        rays = art.pixmap("treasure_rays", RAY_PIXELS)
        painter.rotate(turn := RAY_TURN * self.pose)
        painter.drawPixmap(centred(0, 0, 2 * RAY_REACH, 2 * RAY_REACH), rays, QRectF(rays.rect()))
        painter.rotate(-turn)

    def _turn(self, painter: QPainter) -> None:
        swims, along = self.kind in SWIMMERS, 0.0
        if self.stretch:
            painter.rotate(along := math.degrees(self.stretch_angle))
            painter.scale(1 + self.stretch, 1 / (1 + self.stretch))
        turn = self.facing * swims
        if self.kind in SLIDERS and self.face == "angry":
            turn = self.facing + math.pi / 2
        painter.rotate(math.degrees(self.tilt + turn) - along)
        if math.cos(self.facing) < 0:
            if self.kind in WALKERS:
                painter.scale(-1, 1)
            elif swims and self.kind not in FROM_ABOVE:
                painter.scale(1, -1)

    def _layers(self, pose: int | None) -> list[Draw]:
        outline, groups = self._outline, (f"limbs{pose}", "body", self.face)
        if self.kind in CURLERS and self.face == "angry":
            return [partial(outline.draw_part, group=self.face)]
        glow = partial(outline.draw_glow, pose=pose, threat=self.threat, palette=self._palette)
        if self.submerged:
            return [glow, partial(outline.draw_shadow, pose=pose, face=self.face)]
        return [glow, *(partial(outline.draw_part, group=group) for group in groups)]


def beast_portrait(
    parent: QGraphicsItem, kind: str, x: float, y: float, radius: float, palette: Palette
) -> BeastItem:
    item = BeastItem(parent, kind, palette, SpriteCache(), queue=None)
    item.set_box(centred(0, 0, 2 * REACH, 2 * REACH))
    item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
    item.setScale(radius / UNIT)
    item.setPos(x, y)
    return item
