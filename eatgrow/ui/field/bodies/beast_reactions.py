"""Answers what beasts do, and what is done to them, with effects and kicks of the picture."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.events import Ate, Incident, IncidentKind, Ref
from eatgrow.rules.geometry import Circle, HasRadius, bearing, gap
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beast_effects import Dust, Roar, Stars, StarShower, Sunburst
from eatgrow.ui.field.bodies.beasts import RAGE_DELAY
from eatgrow.ui.field.bodies.moods import BITE_SECONDS
from eatgrow.ui.field.bodies.swallowing import centre_of
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.reactions import Reactions
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.effects import Effects
from eatgrow.ui.text import mutation_text

# How hard each blow shakes a viewer who is right beside it.
THUDS = {
    "pound": 0.7,
    "limb": 0.3,
    "rock": 0.3,
    "meteor": 0.3,
    "bolt": 0.2,
    "icicle": 0.2,
    "cannonball": 0.25,
    "breach": 0.5,
    "pounce": 0.3,
}
FELT_WITHIN = 700  # world units
SELF_DRAWN = ("lane", "pull", "beam", "sting", "silk", *mutation_text.MUTATIONS)  # need no ring
RINGED = (
    IncidentKind.PARRIED,
    IncidentKind.DASHED,
    IncidentKind.MUTATED,
    IncidentKind.SPARED,
    IncidentKind.REVIVED,
)


class BeastReactions:
    def __init__(
        self,
        parent: QGraphicsItem,
        viewpoint: Viewpoint,
        style: FieldStyle,
        effects: Effects,
        reactions: Reactions,
    ) -> None:
        self._viewpoint, self._still = viewpoint, style.reduced_motion
        self._effects, self._reactions = effects, reactions
        self.behind = Effects(parent)  # These never cross a beast's face.
        self.in_front = Effects(parent)

    @property
    def palette(self) -> Palette:
        return self._reactions.style.palette

    def tick(self, seconds: float) -> None:
        self.behind.tick(seconds)
        self.in_front.tick(seconds)

    def react(self, incident: Incident) -> None:
        place, centre = incident.place, QPointF(incident.place.x, incident.place.y)
        match incident.kind:
            case IncidentKind.STRUCK if incident.subject in THUDS:
                self.puff(place)
                self._shake(place, THUDS[incident.subject], math.pi / 2)
            case IncidentKind.STRUCK if incident.subject not in SELF_DRAWN:
                self.behind.ring(centre, 1.25 * place.radius, colors.FLARE)
            case IncidentKind.PLAYER_WOUNDED:
                self._effects.ring(centre, 3 * place.radius, colors.DANGER)
            case kind if kind in RINGED:
                self._effects.ring(centre, 3 * place.radius, colors.GHOST)
            case IncidentKind.CREATURE_SHRUNK | IncidentKind.GATHERED:
                self.in_front.take(Stars).begin(lambda: place, self._still)
            case IncidentKind.ARRIVED | IncidentKind.ENRAGED:
                delay = RAGE_DELAY if incident.kind is IncidentKind.ENRAGED else 0
                self._roar(place, colors.DANGER, delay)
                self._shake(place, 0.6, math.pi / 2)
            case IncidentKind.BOSS_HURT:
                self.in_front.take(Stars).begin(lambda: place, self._still)
                self._reactions.kick(0.75, bearing(self._viewpoint.contestant, place))
            case IncidentKind.BEATEN:
                self._roar(place, colors.GOLD, 0)
                self._reactions.kick(1, bearing(self._viewpoint.contestant, place))

    def puff(self, place: HasRadius) -> None:
        if not self._still:
            self.behind.take(Dust).begin(lambda: place)

    def gulp_boss(self, boss: Ref, eater: Ref) -> None:
        def body() -> Circle:
            centre, radius = centre_of(eater, self._viewpoint)
            return Circle(centre.real, centre.imag, radius)

        self._reactions.react(Ate(boss, eater))
        if self._viewpoint.frame.journey:  # In a level, the rays come with the win a moment later.
            self.behind.take(Sunburst, BITE_SECONDS).begin(body, self._still)
        self.behind.take(StarShower, BITE_SECONDS).begin(body, self._still)

    def shine_on(self, winner: int) -> None:
        """Puts rays and stars behind a contestant's largest cell."""
        viewpoint = self._viewpoint
        cell = viewpoint.frame.contestants[winner].largest
        place = viewpoint.place_of(cell)
        # Those of a giant would fill the view, and be slow.
        radius = min(cell.radius, max(0.45 * cell.radius, viewpoint.view.height() / 10))
        body = Circle(place.x(), place.y(), radius)
        for kind in (Sunburst, StarShower):
            self.behind.take(kind).begin(lambda: body, self._still)

    def _roar(self, place: Ref, color: str, delay: float) -> None:
        roar = self.behind.take(Roar, delay)
        roar.color = color
        roar.begin(lambda: self._viewpoint.find(place), self._still)

    def _shake(self, place: Ref, strength: float, angle: float) -> None:
        viewer = self._viewpoint.contestant
        near = 1 - max(0, gap(Circle(viewer.x, viewer.y, viewer.size), place)) / FELT_WITHIN
        if near > 0:
            self._reactions.kick(strength * near, angle)
