"""A run of Evolve, which waits whenever there is a mutation to choose."""

from eatgrow.host.arena_round import ArenaRound
from eatgrow.protocol.commands import Choose
from eatgrow.rules.evolve.evolution import Evolution, journey_of


class EvolveRound(ArenaRound):
    mode: Evolution

    @property
    def offer(self) -> tuple[str, ...]:
        return journey_of(self.world).offer

    def choose(self, mutation: str) -> None:
        self.command(0, Choose(mutation))
