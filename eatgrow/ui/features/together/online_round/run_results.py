"""The results of a run of Evolve in a room: one story for everyone, in place of a scoreboard."""

from dataclasses import replace

from eatgrow.client.online.session import Session
from eatgrow.client.source import LiveSource
from eatgrow.protocol.outcome import Outcome
from eatgrow.ui.features.together.evolve.results import (
    Discoveries,
    as_shared,
    title_of,
)
from eatgrow.ui.features.together.online_round.exits import OnlineExits
from eatgrow.ui.features.together.online_round.results import OnlineResults
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.rounds.evolve.story import players_in
from eatgrow.ui.rounds.evolve.summary import add_summary
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.popup import BUILD_STEP


class RunResults(OnlineResults):
    line_y, buttons_y, button_height = 642, 699, 60
    has_scores = False

    def __init__(
        self,
        stage: Stage,
        session: Session,
        source: LiveSource,
        exits: OnlineExits,
        menu: Action,
        discoveries: Discoveries,
    ) -> None:
        self._won = any(each.won for each in session.outcomes.values())
        self._score = max(each.score for each in session.outcomes.values())
        self._frame, self._discoveries = source.frame, discoveries
        super().__init__(stage, session, source.spec, exits, menu)

    def build(self) -> Job:
        players = players_in(self._frame)
        ended = "" if self._session.is_host else "The host ended it"
        add_summary(self, self._stage, self._shared(), players, self._discoveries.new, ended)
        yield BUILD_STEP

    def _headings(self, watched: bool) -> tuple[str, str]:
        return title_of(self._shared()), ""

    def _shared(self) -> Outcome:
        """A player who has left has an outcome too, which is not the run's."""
        return as_shared(replace(self._outcome, won=self._won, score=self._score), self._frame)
