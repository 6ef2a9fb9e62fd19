"""Starts the kind of round that a spec asks for."""

from eatgrow.host.classic_round import ClassicRound
from eatgrow.host.host import Host
from eatgrow.protocol.spec import RoundSpec
from eatgrow.protocol.stored_spec import storable

Round = Host | ClassicRound


def start_round(spec: RoundSpec) -> Round:
    return Host.start(spec) if spec.contest.uses_arena_rules else ClassicRound(storable(spec))
