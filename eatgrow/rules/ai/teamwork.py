"""Passing mass to a teammate, and answering a pass."""

import math
from collections.abc import Sequence

from msgspec import Struct

from eatgrow.rules.ai.senses import Plan, Sight, ahead_of
from eatgrow.rules.arena.bodies import START_MASS, Cell
from eatgrow.rules.arena.eating import EAT_RATIO
from eatgrow.rules.arena.movement import EJECT_COST, is_blob
from eatgrow.rules.geometry import bearing, gap
from eatgrow.rules.ranges import ContestantId, Count
from eatgrow.rules.tempo import ARENA

PASS_RANGE = 340  # from edge to edge
SPARE = 0.45  # the share of its mass that a bot will give away
FIGHT_RANGE = 520
ESCORT = ARENA.steps(6)
ESCORT_GAP = 220


def spare_mass(me: Cell) -> float:
    return min(SPARE * me.mass, me.mass - START_MASS)


def needs_mass(mate: Cell, cells: Sequence[Cell], spare: float) -> bool:
    """Whether `spare` mass would save the teammate from a nearby opponent, or let it eat one."""
    fed = math.sqrt(mate.mass + spare)
    return any(
        mate.radius < mark <= fed
        for other in cells
        if gap(mate, other) < FIGHT_RANGE and not other.owner.shield
        for mark in (other.radius / EAT_RATIO, other.radius * EAT_RATIO)
    )


def pass_to_mate(sight: Sight, doomed: bool) -> Plan | None:
    """Ejects mass to a teammate in need. A `doomed` bot gives it to any teammate in range."""
    me, spare = sight.me, spare_mass(sight.me)
    for mate in sight.mates if spare >= EJECT_COST else ():
        helps = doomed or (mate.mass >= me.mass and needs_mass(mate, sight.cells, spare))
        if helps and 0 < gap(me, mate) < PASS_RANGE:
            spot = ahead_of(mate, 0.25, sight.bounds)
            return Plan(bearing(me, spot), eject=True, keep_ejecting=True, watching=mate.key)
    return None


class PassFetcher(Struct):
    """Makes a bot fetch a teammate's pass and then stay by the giver, ready to pass back."""

    giver: ContestantId | None = None
    until: Count = 0

    def answer(self, sight: Sight) -> Plan | None:
        me = sight.me
        for food in sight.food_within(me.radius + PASS_RANGE) if sight.mates else ():
            source = None if food.source_id is None else sight.roster[food.source_id]
            if source and source.is_mate_of(me.owner) and is_blob(food):
                self.giver, self.until = source.id, sight.now + ESCORT
                return Plan(bearing(me, food))
        giver = next((mate for mate in sight.mates if mate.owner.id == self.giver), None)
        if giver is None or sight.now >= self.until:
            return None
        spare, near = spare_mass(me), gap(me, giver) < PASS_RANGE
        if near and spare >= EJECT_COST and needs_mass(giver, sight.cells, spare):
            return Plan(bearing(me, giver), eject=True, keep_ejecting=True, watching=giver.key)
        return Plan(bearing(me, giver), watching=giver.key) if gap(me, giver) > ESCORT_GAP else None
