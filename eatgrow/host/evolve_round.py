"""A run of Evolve, which waits whenever there is a mutation to choose."""

from collections import Counter
from dataclasses import replace

from eatgrow.host.arena_round import ArenaRound
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import Evolve
from eatgrow.rules.arena.part import Part
from eatgrow.rules.events import Event
from eatgrow.rules.evolve.evolution import Evolution, journey_of
from eatgrow.rules.evolve.genome import Genome
from eatgrow.rules.evolve.habitat import Habitat
from eatgrow.rules.evolve.scales import TIERS
from eatgrow.rules.modes.mode import Mode


class EvolveRound(ArenaRound):
    mode: Evolution

    @property
    def offer(self) -> tuple[str, ...]:
        return journey_of(self.world).offer

    @property
    def waiting(self) -> bool:
        return bool(self.offer) and not self.over

    def choose(self, mutation: str) -> None:
        """Doing so twice changes nothing."""
        if mutation in self.offer:
            self.mode.choose(self.world, mutation)

    def step(self) -> list[Event]:
        return [] if self.offer else super().step()

    def outcome(self) -> Outcome:
        outcome, journey, tally = super().outcome(), journey_of(self.world), self.player.tally
        feats = Counter({f"evolved_{self.mode.tier}": int(outcome.won)})
        feats.update(guardians=journey.guardians, creatures_eaten=tally.catches)
        return replace(
            outcome,
            score=journey.score,
            feats=outcome.feats + feats,
            journey=replace(journey),
            build=dict(self.player.mutations),
        )

    def _parts(self) -> tuple[Mode, list[Part]]:
        assert isinstance(self.spec.contest, Evolve)
        mode = self.spec.contest.mode
        return mode, [Genome(), Habitat(TIERS[mode.tier]), mode]
