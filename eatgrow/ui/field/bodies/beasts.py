"""A creature or a boss: its drawn body, the face of its mood, and the same cues as a cell has."""

import math
from collections.abc import Hashable
from functools import partial
from itertools import product

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.beasts.bestiary import CREATURES
from eatgrow.rules.beasts.creatures.rarities import Rarity
from eatgrow.rules.geometry import vector
from eatgrow.ui.field.bodies.beast_glow import FACES, outline_of
from eatgrow.ui.field.bodies.beast_stamp import Stamp
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import art
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.draw_queue import DrawQueue
from eatgrow.ui.render.fragments import uses_opengl
from eatgrow.ui.render.items import PaintedItem, centred
from eatgrow.ui.render.poses import LARGE, Part, PoseCache
from eatgrow.ui.render.resampling import ANTIALIASING
from eatgrow.ui.render.sprites import SpriteCache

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
SMALL = 64  # pixels from the centre; resampling so few costs less than keeping a stamp


def face_for(mood: Mood, threat: Threat, boss: bool) -> str:
    if mood in DAZED or (mood is Mood.RESTING and threat is not Threat.DANGER):
        return "dazed"
    if threat is Threat.PREY:
        return "scared" if boss or mood is not Mood.CALM else "calm"
    return "angry" if mood in ANGRY or (threat is Threat.DANGER and not boss) else "calm"


def leaning(stretch: float, angle: float, lean: float) -> QTransform:
    """Returns a stretch along an angle that keeps the eyes level, with a lean to one side.

    The body's outline is as after a plain stretch. But Qt resamples twice as fast while rows of
    pixels stay rows.
    """
    long, thin = (1 + stretch) ** 2, (1 + stretch) ** -2
    sin, cos = math.sin(angle), math.cos(angle)
    height = math.sqrt(long * sin**2 + thin * cos**2)
    return QTransform(1 / height, 0, (long - thin) * sin * cos / height - lean, height, 0, 0)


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
        self.facing = self.tilt = self.shiver = 0.0  # radians
        self.stretch = self.stretch_angle = 0.0  # It is longer by this share, and as much thinner.
        self.limbs = 1.0  # how far they are out
        self.dizzy = self.submerged = False
        self.standing = ChangeDetector()  # of its opacity and its place in the stack
        self.rage = 0.0  # the seconds of it that are left
        self.radius = 0.0  # It eases towards the beast's own.
        self.fitted = False  # If not, its poses follow the size at which it is drawn.
        self._blow = self._blow_angle = 0.0  # The first is the share of its time that is left.
        self._cue = self.threat, self.submerged  # This is what was last drawn.
        self._palette, self._queue = palette, queue
        # A portrait has no queue, and no room for rays.
        self._shines = queue is not None and isinstance(CREATURES.get(kind), Rarity)
        self._stamp = Stamp()
        self._swims, ink = kind in SWIMMERS, self._outline.ink
        self.poses = PoseCache(self, sprites, max(ink.width(), ink.height()) / 2, queue)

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

    def fit(self, radius: float) -> None:
        """Has its poses drawn for a radius in pixels, however it swells or shrinks meanwhile."""
        before, self.fitted = self.poses.half, True
        self.poses.fit(radius / UNIT)
        if self.boss and self.poses.half != before:  # Its entrance gives time to draw every part.
            glows = [self._glow(*each) for each in product((Threat.DANGER, Threat.PREY), (0, 1))]
            self.poses.prepare([*map(self._group, ("limbs0", "limbs1", "body", *FACES)), *glows])

    def draw(self, painter: QPainter) -> None:
        """The threat cue is in the same sprite, as copying a boss's pixels twice would be slow."""
        if not self.fitted:
            device = painter.deviceTransform()
            self.poses.fit(math.hypot(device.m11(), device.m12()))
        painter.save()
        self._turn(painter)
        pose = self.pose if self.limbs else None
        key = self._outline, self.face, pose, self.threat, self.submerged
        if self._cue != (cue := (self.threat, self.submerged)):  # A new cue must never be late.
            self._cue = cue
            self.poses.forget_last()
        # The sprite's edges are clear, and smoothing them would double the cost.
        painter.setRenderHint(ANTIALIASING, False)
        if self._shines:
            self._draw_rays(painter)
        if self.poses.half > SMALL and self._queue and not uses_opengl(painter):
            self._stamp.draw(painter, key, self._outline.ink, partial(self._draw_inked, key, pose))
        else:
            self.poses.draw(painter, key, partial(self._parts, pose))
        if self._blow and self.flash:
            painter.setOpacity(self.flash)
            self._outline.draw_flash(painter, pose)
        painter.restore()

    def _draw_inked(self, key: Hashable, pose: int | None, painter: QPainter) -> bool:
        """Resampling a clear pixel costs as much as any other, so they are clipped away."""
        if self.poses.half > LARGE:
            painter.setClipPath(self._outline.hull, Qt.ClipOperation.IntersectClip)
        return self.poses.draw(painter, key, partial(self._parts, pose))

    def _draw_rays(self, painter: QPainter) -> None:
        rays = art.pixmap("treasure_rays", RAY_PIXELS)
        painter.rotate(turn := RAY_TURN * self.pose)
        painter.drawPixmap(centred(0, 0, 2 * RAY_REACH, 2 * RAY_REACH), rays, QRectF(rays.rect()))
        painter.rotate(-turn)

    def _turn(self, painter: QPainter) -> None:
        swims = self._swims
        if swims or (self.kind in SLIDERS and self.face == "angry"):
            along = 0.0
            if self.stretch:
                painter.rotate(along := math.degrees(self.stretch_angle))
                painter.scale(1 + self.stretch, 1 / (1 + self.stretch))
            turn = self.facing + self.tilt + self.shiver + (0 if swims else math.pi / 2)
            painter.rotate(math.degrees(turn) - along)
        elif self.stretch or self.shiver or self.tilt:
            painter.setTransform(leaning(self.stretch, self.stretch_angle, self.shiver), True)
            painter.rotate(math.degrees(self.tilt))
        if math.cos(self.facing) < 0:
            if self.kind in WALKERS:
                painter.scale(-1, 1)
            elif swims and self.kind not in FROM_ABOVE:
                painter.scale(1, -1)

    def _parts(self, pose: int | None) -> list[Part]:
        outline, face = self._outline, self.face
        if self.kind in CURLERS and face == "angry":
            return [self._group(face)]
        parts = [] if self.threat is Threat.NEUTRAL else [self._glow(self.threat, pose)]
        if self.submerged:
            shadow = partial(outline.draw_shadow, pose=pose, face=face)
            return [*parts, Part((outline, "shadow", pose, face), outline.ink, shadow)]
        return [*parts, *map(self._group, (f"limbs{pose}", "body", face))]

    def _group(self, group: str) -> Part:
        outline = self._outline
        draw = partial(outline.draw_part, group=group)
        return Part((outline, group), outline.box_of(group), draw)

    def _glow(self, threat: Threat, pose: int | None) -> Part:
        outline = self._outline
        draw = partial(outline.draw_glow, pose=pose, threat=threat, palette=self._palette)
        return Part((outline, threat, pose), outline.ink, draw)


def beast_portrait(
    parent: QGraphicsItem, kind: str, x: float, y: float, radius: float, palette: Palette
) -> BeastItem:
    item = BeastItem(parent, kind, palette, SpriteCache(), queue=None)
    item.set_box(centred(0, 0, 2 * REACH, 2 * REACH))
    item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
    item.setScale(radius / UNIT)
    item.setPos(x, y)
    return item
