"""Turns the events of a round into what is seen of them on the field."""

import cmath
import math
from collections import defaultdict
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from eatgrow.client.commentary import Escaped, Remark, RunGrew
from eatgrow.client.runs import LARGEST_COUNTED, PelletRun
from eatgrow.rules.events import (
    Ate,
    Dropped,
    Ejected,
    Event,
    Incident,
    IncidentKind,
    Kind,
    Merged,
    MineHit,
    Ref,
    Split,
)
from eatgrow.rules.evolve.genome import MUTATIONS
from eatgrow.rules.geometry import Circle, overlaps_box
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cell_layer import CellLayer
from eatgrow.ui.field.bodies.cells import CROWNED_REACH, look_of
from eatgrow.ui.field.bodies.faces import Expression
from eatgrow.ui.field.bodies.moods import BITE_SECONDS
from eatgrow.ui.field.bodies.morsels import Morsels
from eatgrow.ui.field.bodies.senses import heading
from eatgrow.ui.field.bodies.swallowing import OVER_THE_CELLS, centre_of
from eatgrow.ui.field.exclamations import Exclamations
from eatgrow.ui.field.jolt import Jolt
from eatgrow.ui.field.mutation_reactions import MutationReactions
from eatgrow.ui.field.scenery.ground import box_of
from eatgrow.ui.field.scenery.pellets import FoodLayer
from eatgrow.ui.field.splashes import Blast, Impact, Sparkles, Spray, Strand, point
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.effects import Effects

BLAST_REACH = 110  # world units
CRUMB = 0.04  # A cell pays no heed to food with less than this share of its radius.
CHEER_SECONDS = 0.55  # between a winner's bounces
HOT_RUN = 14  # the pellets after which a run glitters the most


class Reactions:
    def __init__(
        self,
        viewpoint: Viewpoint,
        style: FieldStyle,
        cells: CellLayer,
        food: FoodLayer,
        effects: Effects,
    ) -> None:
        self.jolt = Jolt()
        self.style, self.food = style, food  # Evolve replaces these at each scale.
        self.morsels = Morsels(cells.parentItem(), viewpoint, cells, food)
        self.morsels.setZValue(OVER_THE_CELLS)
        self._viewpoint, self._cells, self._effects = viewpoint, cells, effects
        self._under_cells = Effects(cells)
        self._under_cells.setZValue(-math.inf)
        self._mutations = MutationReactions(viewpoint, effects, self._under_cells, self.kick, style)
        self._sizes: dict[int, float] = {}  # of the viewers, as they were last shown
        self._runs: defaultdict[int | None, PelletRun] = defaultdict(PelletRun)
        self._words = Exclamations(effects, style.reduced_motion, viewpoint.queue)
        self._ended_at, self._next_cheer = 0, 0.0

    def react(self, event: Event | Remark) -> None:
        match event:
            case Ate(Ref(Kind.PELLET | Kind.FOOD) as food, eater):
                self._nibble(food, eater)
            case Ate(meal, eater):
                self._cells.swallow(meal, eater)
                self._bite(meal, eater)
            case Merged(gone, kept):
                self._cells.merge(gone, kept)
                self._merge(gone, kept)
            case Split(half):
                self._split(half)
            case Ejected(cell) if item := self._cells.item_of(cell):
                item.mood.nibble()
                item.shake().stretch(item.mood.gaze, -0.08)
            case Dropped(Ref(Kind.MINE) as mine) if self._is_near(mine):
                self._effects.ring(QPointF(mine.x, mine.y), 120, colors.GHOST)
            case MineHit(mine, victim, percent) if self._is_near(victim):
                self._blast(mine, victim)
                self._wince(victim, heading(victim, mine), 0.5 + percent / 150)
            case Incident(IncidentKind.PLAYER_WOUNDED, victim):
                self._wince(victim, 1j, 0.6)
            case Incident(subject=subject) if subject in MUTATIONS:
                self._mutations.react(event)
            case RunGrew(cell, pellets):
                self._say(cell, f"{pellets} in a row!")
                self._sparkle(cell)
            case Escaped(cell):
                self._say(cell, "Phew!")
                if item := self._cells.item_of(cell):
                    item.mood.feel(Expression.RELIEVED, 0.9)
                    item.jelly.swell(-0.1)

    def kick(self, strength: float, angle: float) -> None:
        if not self.style.reduced_motion:
            self.jolt.kick(strength, angle)

    def celebrate(self, owner: int, won: bool) -> None:
        """The contestant's cells cheer or sulk from now on, unless a replay goes back."""
        self._cells.verdicts[owner] = Expression.CHEERING if won else Expression.SAD
        self._ended_at, self._next_cheer = self._viewpoint.frame.age, 0
        self._words.hush(owner)

    def tick(self, seconds: float) -> None:
        if self._cells.verdicts:
            self._cheer(seconds)
        self._words.unit = 1 / self._viewpoint.screen_scale.units
        self._words.crowded = len(self._viewpoint.frame.players) > 1
        self._words.top = self._viewpoint.view.top()
        contestants = self._viewpoint.frame.contestants
        self._sizes = {each: contestants[each].size for each in self._viewpoint.own}
        self.jolt.tick(seconds)
        self._under_cells.tick(seconds)
        self.morsels.food = self.food
        self.morsels.tick(seconds, pulls=not self.style.reduced_motion)

    def _cheer(self, seconds: float) -> None:
        frame, verdicts = self._viewpoint.frame, self._cells.verdicts
        if frame.age < self._ended_at:
            verdicts.clear()
        self._next_cheer -= seconds
        if self._next_cheer > 0:
            return
        self._next_cheer = CHEER_SECONDS
        for (owner, _), item in self._cells.items.items():
            if verdicts.get(owner) is Expression.CHEERING:
                item.shake().stretch(1j, 0.16)
                if item.name_tag:
                    self._sparkle(frame.contestants[owner].largest.ref())

    def _nibble(self, food: Ref, eater: Ref) -> None:
        if not (item := self._cells.item_of(eater)) or food.radius < CRUMB * eater.radius:
            return
        item.mood.nibble()
        if self.style.reduced_motion:
            return
        self.morsels.swallow(food, eater, item)
        if self._is_own(eater):
            item.jelly.swell(min(0.05, 0.25 * _share(food, eater)))
            (run := self._runs[eater.owner]).add(1, self._viewpoint.frame.age)
            if run.pellets > 2 and eater.radius <= LARGEST_COUNTED:
                self.morsels.glint(item, min(1, run.pellets / HOT_RUN))

    def _bite(self, meal: Ref, eater: Ref) -> None:
        way, share = heading(eater, meal), _share(meal, eater)
        if item := self._cells.item_of(eater):
            item.spotlit |= self._is_own(meal)
            item.mood.bite(way, share)
            item.shake().stretch(way, 0.05 + 0.07 * share)
            if share == 1 and meal.kind is Kind.BEAST and not self.style.reduced_motion:
                item.stuffed = 2
        if self._is_own(meal):
            self.kick(0.9, cmath.phase(way))
        elif self._is_own(eater):
            if share > 0.15:
                self.kick(0.2 + 0.9 * share, cmath.phase(way))
            self._show_gain(eater)
            if share > 0.5:
                self._sparkle(eater, BITE_SECONDS)
        if item and not self.style.reduced_motion:
            place, reach = complex(meal.x, meal.y), share * eater.radius
            if self._is_own(eater) or self._is_own(meal):
                self._under_cells.take(Impact).begin(
                    point(place), eater.radius + 60 + reach, colors.FLARE
                )
            self._under_cells.take(Spray).fling(
                place, way, 0.4 * eater.radius + 40 + 2.4 * reach, self._color_of(meal)
            )

    def _show_gain(self, eater: Ref) -> None:
        assert eater.owner is not None
        size = self._viewpoint.frame.contestants[eater.owner].size
        gain, self._sizes[eater.owner] = int(size) - int(self._sizes.get(eater.owner, size)), size
        self._words.gain(eater.owner, partial(self._head_of, eater), gain, BITE_SECONDS)

    def _merge(self, gone: Ref, kept: Ref) -> None:
        if item := self._cells.item_of(kept):
            way, share = heading(kept, gone), _share(gone, kept)
            item.mood.feel(Expression.CHEERING, 0.45)
            item.shake().stretch(way, 0.17 * share)
            item.jelly.ripple(way, 0.13 * share)

    def _split(self, half: Ref) -> None:
        """The event names only the first half, so every piece of the owner is shaken."""
        assert half.owner is not None
        pieces = self._viewpoint.frame.contestants[half.owner].cells
        shown = [(cell, item) for cell in pieces if (item := self._cells.items.get(cell.key))]
        if not shown or self.style.reduced_motion:
            return
        way = heading(half, self._viewpoint.find(half))
        for cell, item in shown:
            item.grow(cell.radius, math.inf)
            item.shake().stretch(way, 0.25)
        if self._is_own(half):
            self.kick(0.3, cmath.phase(way))
        cell, item = min(shown, key=lambda each: abs(each[1].place - complex(half.x, half.y)))
        if not item.tiny:
            source = cell.ref()
            ends = (
                partial(centre_of, source, self._viewpoint),
                partial(centre_of, half, self._viewpoint),
            )
            palette, color = self.style.palette, item.look.color
            self._under_cells.take(Strand).begin(ends, palette.fill(color), palette.rim(color))

    def _blast(self, mine: Ref, victim: Ref) -> None:
        place = QPointF(mine.x, mine.y)
        if self.style.reduced_motion:
            self._effects.ring(place, BLAST_REACH + victim.radius, colors.DANGER)
        else:
            self._under_cells.take(Blast).begin(
                place, BLAST_REACH + victim.radius / 2, colors.DANGER
            )

    def _wince(self, victim: Ref, way: complex, strength: float) -> None:
        if self._is_own(victim):
            self.kick(strength, cmath.phase(-way))
            self._words.hush(victim.owner)
        if item := self._cells.item_of(victim):
            item.mood.feel(Expression.DAZED, 0.4)
            item.mood.flash = 0 if self.style.reduced_motion else 1
            item.shake().stretch(way, -0.35 * strength)
            item.jelly.ripple(way, 0.18)

    def _sparkle(self, cell: Ref, delay: float = 0) -> None:
        if not self.style.reduced_motion:
            anchor, size = (
                partial(centre_of, cell, self._viewpoint),
                11 / self._viewpoint.screen_scale.units,
            )
            self._effects.take(Sparkles, delay).begin(anchor, size)

    def _say(self, cell: Ref, text: str) -> None:
        if len(self._viewpoint.own) == 1:  # A shared view is busy enough.
            self._words.aside(cell.owner, partial(self._head_of, cell), text)

    def _head_of(self, cell: Ref) -> tuple[complex, float]:
        """Returns a cell's centre, and how far above that its head or its crown ends."""
        (centre, radius), item = centre_of(cell, self._viewpoint), self._cells.item_of(cell)
        return centre, radius * (CROWNED_REACH if item and item.look.sign else 1)

    def _color_of(self, meal: Ref) -> QColor:
        if meal.kind is not Kind.CELL or meal.owner is None:
            return QColor(colors.GOLD)
        who = self._viewpoint.frame.cast[meal.owner]
        return self.style.palette.fill(look_of(who, self.style.palette).color)

    def _is_own(self, body: Ref) -> bool:
        return body.is_cell_of(*self._viewpoint.own)

    def _is_near(self, body: Ref) -> bool:
        """Whether a blast beside the body could show in the view."""
        reach = Circle(body.x, body.y, body.radius + 2 * BLAST_REACH)
        return overlaps_box(reach, box_of(self._viewpoint.view))


def _share(meal: Ref, eater: Ref) -> float:
    """Returns how large a meal is beside its eater, up to 1. A replay may hold any radius."""
    return meal.radius / eater.radius if meal.radius < eater.radius else 1
