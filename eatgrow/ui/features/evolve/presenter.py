"""The hints, the choice of a mutation and the results, in Evolve."""

from collections.abc import Sequence
from functools import partial

from eatgrow.protocol.bodies import ContestantState, Identity
from eatgrow.protocol.commands import Choose
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.frame import JourneyState
from eatgrow.protocol.outcome import Outcome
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
    def _contest(self) -> Evolve:
        assert isinstance(self.attempt.spec.contest, Evolve)
        return self.attempt.spec.contest

    @property
    def _player(self) -> Identity:
        return self.attempt.frame.cast[self.attempt.seat]

    @property
    def _journey(self) -> JourneyState:
        journey = self.attempt.frame.journey
        assert journey
        return journey

    def hints(self) -> Sequence[Hint]:
        """Each scale has its own hints, until the player has beaten many guardians."""
        veteran = self.stage.account.profile.totals.get("guardians", 0) // len(SCALES)
        return [
            Hint(text, partial(self._is_settled_in, index))
            for index, scale in enumerate(SCALES)
            if index >= max(self._journey.scale, veteran)
            for text in beast_text.SCALES[scale.key].hints
        ]

    def figures(self, outcome: Outcome) -> Readings:
        return [*figures_of(outcome), ("Seed", self._contest.seed)]

    def pending_choice(self, resume: Action, pause: Action) -> Popup | None:
        def choose(mutation: str) -> None:
            self.attempt.send(Choose(mutation))
            resume()

        if not (offer := self._journey.offer):
            return None
        build = self.attempt.frame.players[self.attempt.seat].mutations
        return ChoicePopup(self.stage, self._player, build, offer, choose, pause)

    def results(self, outcome: Outcome) -> Popup:
        player, ledger = self._player, self.attempt.ledger
        return EvolveResultsPopup(self.stage, self._contest, outcome, player, ledger, self.exits)

    def _is_settled_in(self, scale: int, _: ContestantState) -> bool:
        journey = self._journey
        has_arrived = self.attempt.frame.age > journey.began + 2 * CROSSING
        return journey.scale >= scale and (not scale or has_arrived)
