"""Which mode and parts run the round that a spec asks for."""

from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.part import Part
from eatgrow.rules.modes.mode import Mode
from eatgrow.rules.modes.party_rules import Comebacks, Handicaps
from eatgrow.rules.modes.spooks import Spooks


def parts_of(spec: RoundSpec) -> tuple[Mode, list[Part]]:
    mode, parts = spec.contest.rules, spec.contest.parts
    if spec.party:
        afterlife = Spooks() if spec.contest.elimination else Comebacks(spec.level is not None)
        parts += [Handicaps(), afterlife]
    return mode, parts
