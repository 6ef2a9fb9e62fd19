"""The hints, the figures of a pause and the results, in any of Arena's modes."""

from collections.abc import Sequence

from eatgrow.profile.progress.career import mark_arena_taught
from eatgrow.profile.progress.league import points_for_leaving
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.arena.bodies import START_MASS
from eatgrow.rules.modes.league import REGULARS
from eatgrow.ui.features.arena.results import ArenaResultsPopup, standing_of
from eatgrow.ui.rounds.hints import Hint
from eatgrow.ui.rounds.presenter import RoundPresenter, time_left_reading
from eatgrow.ui.text import mode_text
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Readings

FIRST_ROUND = (
    Hint("Steer with the mouse or the keys, and eat the pellets"),
    Hint("Beads mean prey. Spikes mean run!"),
    Hint("Space or left click: split and lunge", lambda player: player.mass > 3 * START_MASS),
    Hint("W or right click: shoot mass to push a mine at a giant"),
)


class ArenaPresenter(RoundPresenter):
    @property
    def _contest(self) -> Arena:
        assert isinstance(self.attempt.spec.contest, Arena)
        return self.attempt.spec.contest

    def hints(self) -> Sequence[Hint]:
        contest, profile = self._contest, self.stage.account.profile
        basics = () if profile.arena_taught else FIRST_ROUND
        tried = any(key.startswith(contest.mode) for key in profile.best_scores)
        grudges = [
            Hint(f"{REGULARS[key]} has a score to settle with you")
            for key in contest.grudges[:1]
            if key in REGULARS
        ]
        own = () if tried else mode_text.MODES[contest.mode].hints
        return (*map(Hint, own), *grudges, *basics)

    def note_hints_seen(self) -> None:
        mark_arena_taught(self.stage.account)

    def figures(self, outcome: Outcome) -> Readings:
        return [*standing_of(outcome), time_left_reading(outcome)]

    def pause_warning(self) -> str:
        ranked = self.attempt.spec.ranked
        points = points_for_leaving(self.stage.account.profile) if ranked else 0
        return f"Leaving now costs {-points} League points" if points else ""

    def results(self, outcome: Outcome) -> Popup:
        return ArenaResultsPopup(
            self.stage, self._contest, outcome, self.attempt.ledger, self.exits
        )
