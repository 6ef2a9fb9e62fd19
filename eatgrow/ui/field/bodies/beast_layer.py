"""Keeps an item for each beast in view, and stacks all that belongs to them."""

import math

from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.client.attackers import Attackers
from eatgrow.protocol.bodies import BeastState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.beasts.bosses.weaknesses.tangle import LIMB
from eatgrow.rules.events import Ate, Ended, Event, Incident, IncidentKind, Kind, Ref
from eatgrow.rules.geometry import Box, bearing
from eatgrow.ui.field.bodies.beast_acting import act
from eatgrow.ui.field.bodies.beast_reactions import BeastReactions
from eatgrow.ui.field.bodies.beast_signs import BeastSigns, is_weak_spot
from eatgrow.ui.field.bodies.beasts import RAGE_DELAY, RAGE_SECONDS, BeastItem
from eatgrow.ui.field.bodies.boss_defeats import DefeatLayer
from eatgrow.ui.field.bodies.boss_limbs import BossLimbs
from eatgrow.ui.field.bodies.creature_blows import CreatureBlows
from eatgrow.ui.field.bodies.hazards import HazardBlows, HazardMarks, LandingRims
from eatgrow.ui.field.bodies.swallowing import SwallowAnimations
from eatgrow.ui.field.boss_parts.layer import DRAWINGS, PartLayer, sights_of
from eatgrow.ui.field.reactions import Reactions
from eatgrow.ui.field.scenery.ground import box_of
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.effects import Effects
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.sprites import SpriteCache

BEAST_PIXELS = 2_000_000  # a generation of sprites: two must hold all the poses that are in use
GULP_SWELL = 1.25  # A beast that eats swells by this much, and eases back.
UNDER_THE_CELLS, SHINING = -0.1, 2  # z values; what shines is above the darkness


def shines(beast: BeastState) -> bool:
    return bool(beast.full_health) or beast.kind == "firefly"


def beasts_near(frame: Frame, box: Box) -> dict[int, BeastState]:
    """Returns by id every boss that still fights, and each creature that could show in the box."""
    left, top, right, bottom = box
    return {
        each.id: each
        for each in frame.beasts
        if each.full_health
        or (
            left - (reach := 2 * each.radius) < each.x < right + reach
            and top - reach < each.y < bottom + reach
        )
        if each.mood is not Mood.BEATEN and each.kind not in DRAWINGS
    }


class BeastLayer:
    def __init__(
        self,
        parent: QGraphicsItem,
        viewpoint: Viewpoint,
        style: FieldStyle,
        effects: Effects,
        reactions: Reactions,
    ) -> None:
        self.items: dict[int, BeastItem] = {}  # by id
        self.shown: dict[int, BeastState] = {}
        self._viewpoint = viewpoint
        self._still, self._palette = style.reduced_motion, style.palette
        self._sprites = SpriteCache(BEAST_PIXELS)
        self._swallowed = SwallowAnimations(viewpoint)
        self._attackers = Attackers()
        self.parts_below = PartLayer(parent, style, on_the_ground=True)
        self.marks = HazardMarks(parent, style.palette, self._still)
        self._reactions = BeastReactions(parent, viewpoint, style, effects, reactions)
        self._creatures = Group(parent)
        self._limbs = BossLimbs(parent, viewpoint, self._still)
        self._bosses = Group(parent)
        self._rims = LandingRims(parent, style.palette, self._still)
        self.beaten = DefeatLayer(parent, viewpoint, self._reactions, self._attackers, self._still)
        self._parts_above = PartLayer(parent, style, on_the_ground=False)
        self.signs = BeastSigns(parent, viewpoint, style)
        self._blows = HazardBlows(parent, style.palette, self._still)
        self._creature_blows = CreatureBlows(parent, style.palette, self._still)
        blows = self._blows, self._creature_blows
        for top in (self.beaten, self._parts_above, self.signs, *blows, self._reactions.in_front):
            top.setZValue(SHINING + 1)
        for unlit in (self._reactions.behind, self._creatures):
            unlit.setZValue(UNDER_THE_CELLS)
        for lit in (self.parts_below, self.marks, self._limbs, self._bosses, self._rims):
            lit.setZValue(SHINING if viewpoint.frame.field.sight else UNDER_THE_CELLS)

    def show(self, seconds: float) -> None:
        viewpoint, items = self._viewpoint, self.items
        frame = viewpoint.frame
        self._swallowed.tick(seconds)
        self._reactions.tick(seconds)
        self.beaten.tick(seconds)
        if not (frame.beasts or self.shown or self.beaten.defeats or frame.journey):
            return
        self.beaten.show_defeats(seconds, self._take_item)
        before, self.shown = self.shown, beasts_near(frame, box_of(viewpoint.view))
        for beast in (before[gone] for gone in items.keys() - self.shown.keys()):
            itself = Ref(Kind.BEAST, beast.x, beast.y, beast.radius, beast.id)
            if beast.kind == LIMB:  # Its tentacle has pulled it free.
                delete(items.pop(beast.id))
            else:
                self._swallowed.add(items.pop(beast.id), itself)
        for beast in self.shown.values():
            if beast.id not in items:
                items[beast.id] = self._make_item(beast, seconds)
            act(items[beast.id], beast, viewpoint, seconds, self._still)
        bosses = [(beast, items[beast.id]) for beast in self.shown.values() if beast.full_health]
        beaten = [(defeat.boss, defeat.item) for defeat in self.beaten.defeats.values()]
        self._limbs.show_limbs(bosses + beaten, seconds)
        sights = sights_of(bosses, viewpoint, self._still)
        self.parts_below.show_parts(sights)
        self._parts_above.show_parts(sights)
        everything = (*items.values(), *(item for _, item in beaten))
        weak_spots = list(filter(is_weak_spot, self.shown.values())) if bosses else []
        self.signs.show_signs([item for item in everything if item.dizzy], weak_spots)
        if frame.hazards or self.marks.hazards:
            for layer in (self.marks, self._rims, self._blows):
                layer.show_hazards(frame.hazards, viewpoint.age)
            self._creature_blows.show_attacks(frame, viewpoint.age)

    def shrink(self, factor: float) -> None:
        """Shrinks every beast at once, when Evolve crosses into a new scale, on a new ground."""
        self._palette, self._sprites = self._reactions.palette, SpriteCache(BEAST_PIXELS)
        self.marks.set_palette(self._palette)
        self._rims.set_palette(self._palette)
        self.parts_below.palette = self._parts_above.palette = self._palette
        for item in self.items.values():
            item.radius /= factor

    def shine_on(self, winner: int) -> None:
        self._reactions.shine_on(winner)

    def draw_at_once(self) -> None:
        """Lets no older pose stand in at the next paint, as a still picture would show it."""
        beaten = (defeat.item for defeat in self.beaten.defeats.values())
        for item in (*self.items.values(), *beaten):
            item.poses.forget_last()

    def react(self, event: Event) -> None:
        frame = self._viewpoint.frame
        self._attackers.note(event, frame)
        match event:
            case Ate(Ref(Kind.BEAST) as beast, eater) if beast.id in self.items:
                meal = self.items.pop(beast.id)
                meal.threat = Threat.NEUTRAL  # Its aura is not swallowed with it.
                self._swallowed.add(meal, eater, self._still)
                if meal.limb_of:
                    self._limbs.bite_off(beast)
            case Ate(_, Ref(Kind.BEAST) as beast) if beast.id in self.items and not self._still:
                self.items[beast.id].radius *= GULP_SWELL
            case Incident(kind, place, subject):
                self._reactions.react(event)
                if kind is IncidentKind.ENRAGED and place.id in self.items:
                    self.items[place.id].rage = RAGE_DELAY + RAGE_SECONDS
                hurt = kind in (IncidentKind.BOSS_HURT, IncidentKind.CREATURE_SHRUNK)
                if hurt and not self._still and (item := self.items.get(place.id)):
                    attacker = self._attackers.of(subject, place, frame)
                    source = place if attacker is None else frame.contestants[attacker]
                    item.take_blow(bearing(source, place))
            case Ended():
                self.beaten.round_ended_at = frame.age

    def _make_item(self, beast: BeastState, seconds: float) -> BeastItem:
        viewpoint, layer = self._viewpoint, self._bosses if shines(beast) else self._creatures
        bosses = viewpoint.frame.bosses() if beast.kind == LIMB else []
        head = next((boss for boss in bosses if boss.id == beast.parent), None)
        item = BeastItem(
            layer, beast.kind, self._palette, self._sprites, viewpoint.queue,
            boss=bool(beast.full_health), limb_of=head.kind if head else "",
        )  # fmt: skip
        item.facing, item.radius = beast.facing, beast.radius
        if head:
            item.setRotation(math.degrees(bearing(head, beast)))
        elif seconds and viewpoint.view.contains(beast.x, beast.y):
            item.radius *= 0.3  # It was born in view, and grows.
        return item

    def _take_item(self, boss: BeastState) -> BeastItem:
        return self.items.pop(boss.id, None) or self._make_item(boss, 0)
