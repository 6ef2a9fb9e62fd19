"""The way from the lobby through the rounds of a match, and back."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from eatgrow.profile.party import Party
from eatgrow.profile.rounds.attempt import Attempt
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.match import Match
from eatgrow.protocol.modes import EVOLVE
from eatgrow.rules.levels.level import Level
from eatgrow.ui.features.levels.presenter import LevelPresenter
from eatgrow.ui.features.settings.popup import SettingsPopup
from eatgrow.ui.features.together.evolve.presenter import RunPresenter
from eatgrow.ui.features.together.evolve.results import Discoveries
from eatgrow.ui.features.together.lobby import LobbyScreen
from eatgrow.ui.features.together.presenter import MatchPresenter
from eatgrow.ui.features.together.screen import PartyScreen
from eatgrow.ui.field.bodies.item_set import POP_SECONDS
from eatgrow.ui.rounds.evolve.ending import EvolvedScreen
from eatgrow.ui.rounds.evolve.story import players_in
from eatgrow.ui.rounds.popups import Choice
from eatgrow.ui.rounds.presenter import RoundExits
from eatgrow.ui.rounds.screen import RoundScreen
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.widgets.controls import Action


class TogetherFlow(QObject):
    host_requested = Signal(object)  # the player's own levels that are on offer, by key
    join_requested = Signal()

    def __init__(
        self,
        stage: Stage,
        show: Callable[[Screen], None],
        show_menu: Action,
        watch_again: Callable[[Attempt, Callable[[], RoundScreen]], None],
    ) -> None:
        super().__init__(stage.window)
        self._stage = stage
        self._show = show
        self._show_menu = show_menu
        self._watch_again = watch_again
        self._party = Party(stage.account)
        self._discoveries = Discoveries(stage.account)  # of the latest run of Evolve

    def show_lobby(self) -> None:
        lobby = LobbyScreen(self._stage, self._party)
        lobby.exit_requested.connect(self._show_menu)
        lobby.start_requested.connect(self._start_match)
        lobby.host_requested.connect(lambda: self.host_requested.emit(self._party.own_levels))
        lobby.join_requested.connect(self.join_requested)
        self._show(lobby)

    def invite(self, level: Level) -> None:
        self._party.invite(level)
        self.show_lobby()

    def offer_evolve(self, tier: int) -> None:
        with self._stage.account.one_save():
            self._party.choose("mode", EVOLVE)
            self._party.choose("tier", str(tier))
        self.show_lobby()

    def skip_lobby(self, mode: str, devices: Sequence[str]) -> None:
        party = self._party
        with self._stage.account.one_save():
            party.set_devices(devices)
            party.choose("mode", mode)
            if party.obstacle():
                party.choose("bots", "easy")
        self._start_match()

    def _start_match(self) -> None:
        self._play(self._party.match(), self._party.devices)

    def _play(self, match: Match, devices: Sequence[str]) -> None:
        attempt = self._stage.rounds.begin_together(match)
        self._discoveries = Discoveries(self._stage.account)
        self._show(self._screen_for(attempt, match, len(match.played), devices))

    def _screen_for(
        self, attempt: Attempt, match: Match, index: int, devices: Sequence[str]
    ) -> RoundScreen:
        stage, same_screen = self._stage, partial(self._screen_for, attempt, match, index, devices)

        def again() -> None:
            attempt.finish()
            self._play(match.rematch() if match.over else match, devices)

        exits = RoundExits(
            again=again,
            leave=Choice("lobby", "Lobby", self.show_lobby),
            next_level=self._next_level(match),
            watch=partial(self._watch_again, attempt, same_screen),
            settings=lambda: stage.popups.open(SettingsPopup(stage, in_round=True)),
        )
        if isinstance(attempt.spec.contest, Evolve):
            if not attempt.finished:
                exits = exits._replace(ending=partial(self._show_ending, attempt, same_screen))
            presenter = RunPresenter(stage, attempt, exits, self._discoveries)
            return PartyScreen(stage, presenter, devices, presenter.note_discoveries)
        if attempt.spec.level:
            return PartyScreen(stage, LevelPresenter(stage, attempt, exits), devices)
        return PartyScreen(stage, MatchPresenter(stage, attempt, exits, match, index), devices)

    def _show_ending(self, attempt: Attempt, results: Callable[[], RoundScreen]) -> None:
        def show_results() -> None:
            self._show(screen := results())
            screen.update_items(POP_SECONDS)  # The items would not grow in behind a popup.

        journey = attempt.outcome().journey
        assert journey
        ending = EvolvedScreen(self._stage, journey, players_in(attempt.frame))
        ending.exit_requested.connect(show_results)
        self._show(ending)

    def _next_level(self, match: Match) -> Action | None:
        following = self._party.level_after(match.contest)

        def go_on() -> None:
            assert following
            self._party.choose("level", following)
            self._start_match()

        return go_on if following else None
