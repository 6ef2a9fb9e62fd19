"""Which mode and parts run the round that a spec asks for."""

from eatgrow.protocol.spec import ARENA_MODES, Arena, Evolve, RoundSpec
from eatgrow.rules.arena.part import Part
from eatgrow.rules.evolve.genome import Genome
from eatgrow.rules.evolve.habitat import Habitat
from eatgrow.rules.evolve.scales import TIERS
from eatgrow.rules.levels.reachable_food import ReachableFood
from eatgrow.rules.modes.clear import Clear
from eatgrow.rules.modes.goal import Goal
from eatgrow.rules.modes.last_one import LastOne
from eatgrow.rules.modes.mode import Mode
from eatgrow.rules.modes.party_rules import Comebacks, Handicaps
from eatgrow.rules.modes.spooks import Spooks


def parts_of(spec: RoundSpec) -> tuple[Mode, list[Part]]:
    mode, parts = _contest_parts(spec)
    if spec.party:
        afterlife = Spooks() if isinstance(mode, LastOne) else Comebacks(isinstance(mode, Goal))
        parts += [Handicaps(), afterlife]
    return mode, parts


def _contest_parts(spec: RoundSpec) -> tuple[Mode, list[Part]]:
    if level := spec.level:
        reachable_food = [ReachableFood(level)] if isinstance(level.goal, Clear) else []
        return level.goal, [*level.twists, level.goal, *reachable_food]
    if isinstance(spec.contest, Evolve):
        return spec.contest.mode, [Genome(), Habitat(TIERS[spec.contest.tier]), spec.contest.mode]
    assert isinstance(spec.contest, Arena)
    mode = ARENA_MODES[spec.contest.mode]
    return mode, [*mode.twists, mode]
