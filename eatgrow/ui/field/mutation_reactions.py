"""Answers what mutations do with effects on the field."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QPointF

from eatgrow.rules.events import Incident, IncidentKind, Ref
from eatgrow.rules.evolve.genome import FUSIONS, powers_of
from eatgrow.rules.geometry import Circle, gap
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beast_effects import Roar, StarShower, Sunburst
from eatgrow.ui.field.bodies.cells import CellPainter, look_of
from eatgrow.ui.field.bodies.mutation_effects import MAGIC, Fusing, Quills, Thunder, Zap
from eatgrow.ui.field.bodies.swallowing import centre_of
from eatgrow.ui.field.splashes import Blast
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.effects import Effects, Lash, Ring

TRANCE = "#ff4ac0"
TRANCE_RINGS, RING_GAP = 4, 0.2  # seconds
BLAST_COLORS = {"spit": "#7ad82a", "rift": MAGIC, "bombs": "#1fcfc0"}


class MutationReactions:
    def __init__(
        self,
        viewpoint: Viewpoint,
        over_cells: Effects,
        under_cells: Effects,
        kick: Callable[[float, float], None],
        style: FieldStyle,
    ) -> None:
        self._viewpoint, self._kick, self._still = viewpoint, kick, style.reduced_motion
        self._palette = style.palette
        self._over, self._under = over_cells, under_cells

    def react(self, incident: Incident) -> None:
        place, key = incident.place, incident.subject
        centre = QPointF(place.x, place.y)
        match incident.kind:
            case IncidentKind.FUSED if key in FUSIONS and place.owner is not None:
                self._fuse(place, place.owner, key)
            case IncidentKind.SHOCKED if key == "hypno":
                for index in range(1 if self._still else TRANCE_RINGS):
                    ring = self._over.take(Ring, index * RING_GAP)
                    ring.begin(centre, 1.8 * place.radius, TRANCE)
                self._over.take(Lash).begin(self._line_to(place, key), TRANCE)
            case IncidentKind.SHOCKED:
                self._over.take(Zap).begin(self._line_to(place, key))
            case IncidentKind.SNATCHED:
                self._over.take(Lash).begin(self._line_to(place, key), colors.LIMBS["frog"][0])
            case IncidentKind.STRUCK:
                self._strike(place, key)

    def _strike(self, place: Ref, key: str) -> None:
        centre, color = QPointF(place.x, place.y), BLAST_COLORS.get(key, colors.FLARE)
        if key in ("pincushion", "thunderclap"):
            kind = Quills if key == "pincushion" else Thunder
            self._over.take(kind).begin(lambda: place, self._still)
        elif self._still:
            self._over.ring(centre, 1.25 * place.radius, color)
        else:
            self._under.take(Blast).begin(centre, 1.15 * place.radius, color)
        viewer = self._viewpoint.contestant
        if gap(Circle(viewer.x, viewer.y, viewer.size), place) < place.radius:
            self._kick(0.3, 0)

    def _fuse(self, cell: Ref, owner: int, key: str) -> None:
        body, delay = partial(self._body_of, cell), Fusing.MEETS * Fusing.seconds
        fusing = self._over.take(Fusing)
        fusing.copies = tuple(self._copy_of(owner, part) for part in FUSIONS[key])
        fusing.begin(body, self._still)
        roar = self._under.take(Roar, delay)
        roar.color = MAGIC
        for effect in (self._under.take(Sunburst, delay), self._over.take(StarShower, delay), roar):
            effect.begin(body, self._still)

    def _copy_of(self, owner: int, part: str) -> CellPainter:
        look = look_of(self._viewpoint.frame.cast[owner], self._palette, named=False)
        look.mutations = (part,)
        return look

    def _body_of(self, cell: Ref) -> Circle:
        centre, radius = centre_of(cell, self._viewpoint)
        return Circle(centre.real, centre.imag, radius)

    def _line_to(self, target: Ref, key: str) -> QLineF:
        """An incident does not say whose mutation it was, so this starts at the nearest holder."""
        frame = self._viewpoint.frame
        holders = [seat for seat, each in frame.players.items() if key in powers_of(each.mutations)]
        cells = (cell for seat in holders for cell in frame.contestants[seat].cells)
        source = min(cells, key=lambda cell: gap(cell, target), default=None) or target
        return QLineF(source.x, source.y, target.x, target.y)
