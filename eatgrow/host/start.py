"""Which kind of round a spec asks for."""

from eatgrow.host.arena_round import ArenaRound
from eatgrow.host.classic_round import ClassicRound
from eatgrow.host.evolve_round import EvolveRound
from eatgrow.host.party_round import PartyRound
from eatgrow.host.round import Round
from eatgrow.protocol.spec import Classic, Evolve, RoundSpec


def arena_round_for(spec: RoundSpec) -> type[ArenaRound]:
    if spec.party:
        return PartyRound
    return EvolveRound if isinstance(spec.contest, Evolve) else ArenaRound


def start_round(spec: RoundSpec) -> Round:
    if isinstance(spec.contest, Classic):
        return ClassicRound(spec)
    return arena_round_for(spec).start(spec)
