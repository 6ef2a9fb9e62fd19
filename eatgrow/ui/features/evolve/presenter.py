"""Evolve in words."""

from collections.abc import Sequence
from functools import partial

from eatgrow.host.evolve_round import EvolveRound
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import Evolve
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.evolve.evolution import journey_of
from eatgrow.rules.evolve.scales import CROSSING, SCALES
from eatgrow.ui.features.evolve.choice import ChoicePopup
from eatgrow.ui.features.evolve.results import EvolveResultsPopup, figures_of
from eatgrow.ui.rounds.hints import Hint
from eatgrow.ui.rounds.presenter import RoundPresenter
from eatgrow.ui.text import beast_text
from eatgrow.ui.widgets.popup import Action, Popup
from eatgrow.ui.widgets.tables import Readings


class EvolvePresenter(RoundPresenter):
    @property
    def _round(self) -> EvolveRound:
        assert isinstance(self.attempt.round, EvolveRound)
        return self.attempt.round

    def hints(self) -> Sequence[Hint]:
        """Each scale has its own, until the player has beaten many guardians."""
        world, veteran = (
            self._round.world,
            self.stage.account.profile.totals.get("guardians", 0) // len(SCALES),
        )

        def is_settled_in(scale: int, _: Contestant) -> bool:
            journey = journey_of(world)
            return journey.scale >= scale and (
                not scale or world.age > journey.began + 2 * CROSSING
            )

        return [
            Hint(text, partial(is_settled_in, index))
            for index, scale in enumerate(SCALES)
            if index >= max(journey_of(world).scale, veteran)
            for text in beast_text.SCALES[scale.key].hints
        ]

    def figures(self, outcome: Outcome) -> Readings:
        assert isinstance(outcome.spec.contest, Evolve)
        return [*figures_of(outcome), ("Seed", outcome.spec.contest.seed)]

    def question(self, resume: Action, pause: Action) -> Popup | None:
        round_ = self._round

        def choose(mutation: str) -> None:
            round_.choose(mutation)
            resume()

        return (
            ChoicePopup(self.stage, round_.player, round_.offer, choose, pause)
            if round_.offer
            else None
        )

    def results(self, outcome: Outcome) -> Popup:
        return EvolveResultsPopup(self.stage, self.attempt, self.exits)
