"""Which kind of round a spec asks for."""

from eatgrow.play.arena_round import ArenaRound
from eatgrow.play.classic_round import ClassicRound
from eatgrow.play.evolve_round import EvolveRound
from eatgrow.play.party_round import PartyRound
from eatgrow.play.round import Round
from eatgrow.play.spec import Classic, Evolve, RoundSpec


def arena_round_for(spec: RoundSpec) -> type[ArenaRound]:
    if spec.party:
        return PartyRound
    return EvolveRound if isinstance(spec.contest, Evolve) else ArenaRound


def start_round(spec: RoundSpec) -> Round:
    if isinstance(spec.contest, Classic):
        return ClassicRound(spec)
    return arena_round_for(spec).start(spec)
