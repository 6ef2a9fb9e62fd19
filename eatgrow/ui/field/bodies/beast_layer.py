"""Shows the beasts of a frame, acts out their moods, and answers what they do with effects."""

import math

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import BeastState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.beasts.bosses.boss import BURST, ENTRANCE
from eatgrow.rules.beasts.bosses.weaknesses import LIMB
from eatgrow.rules.events import Ate, Event, Incident, IncidentKind, Kind, Ref
from eatgrow.rules.geometry import Box, Circle, HasRadius, clamp, point_from
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beasts import BeastItem, face_for
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.bodies.hazards import HazardBlows, HazardMarks, line_of, share_of
from eatgrow.ui.field.bodies.swallowing import SwallowAnimations
from eatgrow.ui.field.bodies.tentacles import TENTACLED, draw_idle_tentacles, draw_tentacle
from eatgrow.ui.field.reactions import Reactions
from eatgrow.ui.field.scenery.ground import box_of
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.effects import Effects, Lash
from eatgrow.ui.render.items import EVERYWHERE, Group, PaintedItem
from eatgrow.ui.render.motion import approach
from eatgrow.ui.render.sprites import SpriteCache

BEAST_PIXELS = 3_000_000  # a generation of sprites: two must hold a boss's eight large poses
RISE = QEasingCurve(QEasingCurve.Type.OutBack)
LEAP_HEIGHT = 1.3  # times the radius
HIDING_OPACITY = 0.2
SHINING = 2  # the z value of what shows above the darkness


def shines(beast: BeastState) -> bool:
    return bool(beast.full_health) or beast.kind == "firefly"


def beasts_near(frame: Frame, box: Box) -> dict[int, BeastState]:
    """Returns by id every boss, and each creature of which anything could show in the box."""
    left, top, right, bottom = box
    return {
        each.id: each
        for each in frame.beasts
        if (
            left - (reach := 2 * each.radius) < each.x < right + reach
            and top - reach < each.y < bottom + reach
        )
        or each.full_health
    }


class Limbs(PaintedItem):
    """A boss has a tentacle for each point of health, and two that it keeps."""

    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, reduced_motion: bool) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.bosses: list[tuple[BeastState, BeastItem]] = []
        self._viewpoint = viewpoint
        self._reduced_motion = reduced_motion

    def draw(self, painter: QPainter) -> None:
        frame, age = self._viewpoint.frame, self._viewpoint.age
        seconds = 0 if self._reduced_motion else age / ARENA.rate
        for boss, item in self.bosses:
            head, radius = item.pos(), item.scale() * UNIT
            out = [
                (QPointF(each.x, each.y), each.radius, 0.05)
                for each in frame.beasts
                if each.kind == LIMB and each.parent == boss.id
            ]
            for slam in frame.hazards:
                own = slam.kind == LIMB and slam.source == boss.id
                if own and (reach := share_of(age, slam.strikes - 9, slam.strikes)):
                    out.append((line_of(slam).pointAt(reach), slam.radius, 0.025))
            if boss.kind in TENTACLED:
                count = max(0, min(boss.health, 6) + 2 - len(out))
                draw_idle_tentacles(painter, boss.kind, head, radius, count, seconds)
            for tip, width, sway in out:
                widths = 1.1 * width, 0.8 * width
                draw_tentacle(painter, boss.kind, QLineF(head, tip), widths, sway, 9 * seconds)


class BeastLayer:
    def __init__(
        self,
        parent: QGraphicsItem,
        viewpoint: Viewpoint,
        style: FieldStyle,
        effects: Effects,
        reactions: Reactions | None = None,
    ) -> None:
        self.items: dict[int, BeastItem] = {}  # by id
        self.shown: dict[int, BeastState] = {}
        self._viewpoint = viewpoint
        self._reduced_motion, self._palette = style.reduced_motion, style.palette
        self._effects = effects
        self._sprites = SpriteCache(BEAST_PIXELS)
        self._swallowed = SwallowAnimations(viewpoint)
        self.marks = HazardMarks(parent, style.palette, style.reduced_motion)
        self._creatures = Group(parent)
        self._limbs = Limbs(parent, viewpoint, style.reduced_motion)
        self._limbs.hide()
        self._bosses = Group(parent)
        self._blows = HazardBlows(parent, style.palette, style.reduced_motion)
        self._blows.setZValue(SHINING + 1)
        for layer in (self.marks, self._limbs, self._bosses) if viewpoint.frame.field.sight else ():
            layer.setZValue(SHINING)

    def show(self, seconds: float) -> None:
        viewpoint = self._viewpoint
        frame, age = viewpoint.frame, viewpoint.age
        if not (frame.beasts or self.shown):
            return
        before, self.shown = self.shown, beasts_near(frame, box_of(viewpoint.view))
        for beast in (before[gone] for gone in self.items.keys() - self.shown.keys()):
            itself = Ref(Kind.BEAST, beast.x, beast.y, beast.radius, beast.id)
            self._swallowed.add(self.items.pop(beast.id), itself)
        for beast in self.shown.values():
            item = self.items.get(beast.id) or self._add(beast, viewpoint.view, seconds)
            item.setPos(viewpoint.place_of(beast))
            self._animate(item, beast, age, seconds)
        self._limbs.bosses = [(boss, self.items[boss.id]) for boss in frame.bosses()]
        self._limbs.setVisible(bool(self._limbs.bosses))
        for layer in (self.marks, self._blows):
            layer.show_hazards(frame.hazards, age)
        self._swallowed.tick(seconds)

    def shrink(self, factor: float) -> None:
        """Shrinks every beast at once, when Evolve crosses into the next scale."""
        for item in self.items.values():
            item.radius /= factor

    def draw_at_once(self) -> None:
        """Lets no older pose stand in at the next paint, as a still picture would show it."""
        for item in self.items.values():
            item.poses.forget_last()

    def react(self, event: Event) -> None:
        match event:
            case Ate(Ref(Kind.BEAST) as beast, eater) if beast.id in self.items:
                self._swallowed.add(self.items.pop(beast.id), eater)
                self._burst(beast, 2.2, colors.PREY)
            case Incident(IncidentKind.STRUCK, place, kind) if kind not in ("lane", "pull", "beam"):
                self._ring(place, 1.25, colors.FLARE)
            case Incident(IncidentKind.PLAYER_WOUNDED, place):
                self._ring(place, 3, colors.DANGER)
            case Incident(IncidentKind.PARRIED | IncidentKind.DASHED | IncidentKind.MUTATED, place):
                self._ring(place, 3, colors.GHOST)
            case Incident(IncidentKind.CREATURE_SHRUNK | IncidentKind.GATHERED, place):
                self._burst(place, 2.5, colors.GOLD)
            case Incident(IncidentKind.SHOCKED | IncidentKind.SNATCHED as incident, place):
                color = colors.GOLD if incident is IncidentKind.SHOCKED else colors.LIMBS["frog"][0]
                viewer = QPointF(*self._viewpoint.contestant.centre)
                self._effects.take(Lash).begin(QLineF(viewer, QPointF(place.x, place.y)), color)
            case Incident(IncidentKind.ARRIVED | IncidentKind.ENRAGED, place):
                self._ring(place, 2.6, colors.DANGER)
            case Incident(IncidentKind.BOSS_HURT, place):
                self._burst(place, 2.2, colors.GOLD)
            case Incident(IncidentKind.BURST, place):
                self._ring(place, 3, colors.GOLD)
                for index, color in enumerate(colors.HUES[::2]):
                    spot = point_from(place, index * math.tau / 6, 0.7 * place.radius)
                    self._burst(Circle(*spot, place.radius), 1.6, color)

    def _add(self, beast: BeastState, view: QRectF, seconds: float) -> BeastItem:
        layer = self._bosses if shines(beast) else self._creatures
        item = BeastItem(layer, beast.kind, self._palette, self._sprites, self._viewpoint.queue)
        item.boss, item.facing = bool(beast.full_health), beast.facing
        born_in_view = seconds and view.contains(beast.x, beast.y)
        item.radius = beast.radius * (0.3 if born_in_view else 1)
        self.items[beast.id] = item
        return item

    def _animate(self, item: BeastItem, beast: BeastState, age: float, seconds: float) -> None:
        mood, left = beast.mood, (beast.until - age) / ARENA.rate
        threat = self._viewpoint.threat_of(beast)
        item.threat, item.face = threat, face_for(mood, threat, item.boss)
        item.radius = approach(item.radius, beast.radius, seconds, rate=12)
        item.facing += math.remainder(beast.facing - item.facing, math.tau) * min(1, 12 * seconds)
        item.setOpacity(HIDING_OPACITY if mood is Mood.HIDING else 1)
        swell, item.tilt = 1.0, 0
        if mood is Mood.ARRIVING:
            swell = RISE.valueForProgress(clamp((ENTRANCE - left) / 1.2, 0.05, 1))
        elif mood is Mood.BEATEN:
            swell = clamp((left - BURST) / 0.15, 0.001, 1 + 0.15 * max(0, 2 - left))
        if not self._reduced_motion:
            steps_a_pose = 7 if mood in (Mood.STRIKING, Mood.FLEEING) else 18
            item.pose = int(age / steps_a_pose + beast.id) % 2
            swell *= 1 + 0.025 * math.sin(age / 14 + beast.id)
            if mood in (Mood.WARNING, Mood.BEATEN, Mood.REELING):
                item.tilt = 0.09 * math.sin(age * 0.8)
        if mood is Mood.LEAPING:
            swell *= self._leap(item, beast, age)
        item.setScale(swell * item.radius / UNIT)
        item.setZValue(beast.radius)

    def _leap(self, item: BeastItem, beast: BeastState, age: float) -> float:
        """Returns how much nearer it looks. It fades, so that it hides neither player nor mark."""
        marks = (each for each in self._viewpoint.frame.hazards if each.source == beast.id)
        height = sum(
            math.sin(math.pi * share_of(age, each.announced, each.strikes)) for each in marks
        )
        item.setY(item.y() - LEAP_HEIGHT * beast.radius * height)
        item.setOpacity(1 - 0.25 * height)
        return 1 + 0.2 * height

    def _ring(self, place: HasRadius, reach: float, color: str) -> None:
        self._effects.ring(QPointF(place.x, place.y), reach * place.radius, color)

    def _burst(self, place: HasRadius, reach: float, color: str) -> None:
        fill = self._palette.fill(color)
        self._effects.burst(QPointF(place.x, place.y), reach * place.radius, fill)
