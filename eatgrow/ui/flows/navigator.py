"""Where each button leads: which screen or popup follows which. It imports every feature."""

from collections.abc import Callable
from functools import cached_property, partial
from itertools import pairwise
from pathlib import Path

from eatgrow.client.replays.replay import Replay
from eatgrow.levels.files import campaign
from eatgrow.profile.levels.bests import best_win
from eatgrow.profile.levels.library import Library
from eatgrow.profile.progress.career import FINAL_LEVEL, FIRST_LEVEL, mode_to_try
from eatgrow.profile.replays.files import load_replay
from eatgrow.profile.rounds.attempt import Attempt
from eatgrow.profile.rounds.suspension import SuspendedRound
from eatgrow.protocol.contests import (
    Arena,
    CampaignLevel,
    Classic,
    Contest,
    Daily,
    Evolve,
    OwnLevel,
)
from eatgrow.protocol.flaws import Unreadable
from eatgrow.rules.levels.level import Level
from eatgrow.ui.features.arena.popup import ArenaPopup
from eatgrow.ui.features.arena.presenter import ArenaPresenter
from eatgrow.ui.features.classic.presenter import ClassicPresenter
from eatgrow.ui.features.classic.screen import ClassicScreen
from eatgrow.ui.features.daily.popup import DailyPopup
from eatgrow.ui.features.daily.presenter import DailyPresenter
from eatgrow.ui.features.ending.screen import EndingScreen
from eatgrow.ui.features.evolve.popup import EvolvePopup
from eatgrow.ui.features.evolve.presenter import EvolvePresenter
from eatgrow.ui.features.help.popup import HelpPopup
from eatgrow.ui.features.levels.level_map import MapScreen
from eatgrow.ui.features.levels.popups import LevelPopup
from eatgrow.ui.features.levels.presenter import LevelPresenter
from eatgrow.ui.features.lives.popup import LivesPopup
from eatgrow.ui.features.menu.waiting import WaitingPopup
from eatgrow.ui.features.records.popup import RecordsPopup
from eatgrow.ui.features.replays.race_popup import RacePopup
from eatgrow.ui.features.replays.screen import ReplayScreen
from eatgrow.ui.features.road.popup import RoadPopup
from eatgrow.ui.features.settings.popup import SettingsPopup
from eatgrow.ui.features.shop.popup import ShopPopup
from eatgrow.ui.field.bodies.item_set import POP_SECONDS
from eatgrow.ui.flows.editor_flow import EditorFlow, EditorRoutes
from eatgrow.ui.flows.menu_flow import MenuFlow
from eatgrow.ui.flows.together_flow import TogetherFlow
from eatgrow.ui.rounds.arena_screen import ArenaScreen
from eatgrow.ui.rounds.evolve.ending import EvolvedScreen
from eatgrow.ui.rounds.evolve.story import players_in
from eatgrow.ui.rounds.popups import Choice, PausePopup
from eatgrow.ui.rounds.presenter import RoundExits, RoundPresenter
from eatgrow.ui.rounds.screen import RoundScreen
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text.notices import bad_replay
from eatgrow.ui.widgets.controls import Action

PRESENTERS: dict[type[Contest], type[RoundPresenter]] = {
    Classic: ClassicPresenter,
    Arena: ArenaPresenter,
    Evolve: EvolvePresenter,
    CampaignLevel: LevelPresenter,
    OwnLevel: LevelPresenter,
    Daily: DailyPresenter,
}


class Navigator:
    def __init__(
        self,
        stage: Stage,
        showing: Callable[[], Screen],
        show: Callable[[Screen], None],
        menu_flow: MenuFlow,
        library: Library,
    ) -> None:
        self._stage = stage
        self._library = library
        self._showing = showing
        self._show = show
        self._show_menu = menu_flow.show_menu
        self._own_exit: Choice | None = None
        self.together_flow = TogetherFlow(stage, self._show, self._show_menu, self._watch_again)

    @cached_property
    def editor_flow(self) -> EditorFlow:
        """It is made on first use, because it puts the example levels in the data folder."""

        play, invite = partial(self.open_own_level, listed=True), self.together_flow.invite
        routes = EditorRoutes(self._put_away_and_show, self._show_map, play, invite)
        return EditorFlow(self._stage, self._library, routes)

    def _put_away_and_show(self, screen: Screen) -> None:
        self._showing().save_before_leaving()
        self._show(screen)

    # The menu

    def open_lives(self) -> None:
        popups = self._stage.popups
        pause = popups.current if isinstance(popups.current, PausePopup) else None
        popups.open(LivesPopup(self._stage.context, self._stage.account))
        if pause:
            pause.leave()

    def open_own_level(self, level: Level, listed: bool = False) -> None:
        """Opens a player's level. One that is `listed` leads back to My Levels afterwards."""

        def start() -> None:
            stranded = self._stage.account.lives.count == 0 and not listed
            to_list = Choice("my_levels", "My Levels", self.editor_flow.show_list)
            self._own_exit = to_list if listed else None
            self.start_round(OwnLevel(level))
            if stranded:
                # No button leads back to this popup, so it opens again after the lives popup.
                self.open_own_level(level)

        best = best_win(self._stage.account.profile, level)
        stars = level.goal.stars_for(best) if best else 0
        popup = LevelPopup(self._stage.context, "Your Level", level, stars, start)
        popup.needs_answer = not listed  # No button would open an unlisted level again.
        self._stage.popups.open(popup)

    def on_menu_button(self, button: str) -> None:
        stage, popups = self._stage, self._stage.popups
        routes: dict[str, Action] = {
            "continue": self._continue_waiting,
            "play": lambda: self.start_round(Classic()),
            "arena": lambda: popups.open(ArenaPopup(stage, self.start_round)),
            "levels": self._show_map,
            "evolve": self._open_evolve,
            "together": self.together_flow.show_lobby,
            "daily": self._open_daily,
            "shop": lambda: popups.open(ShopPopup(stage)),
            "road": lambda: popups.open(RoadPopup(stage)),
            "records": lambda: popups.open(RecordsPopup(stage, self._watch_listed)),
            "settings": lambda: popups.open(SettingsPopup(stage)),
            "help": lambda: popups.open(HelpPopup(stage)),
            "exit": stage.window.close,
        }
        routes[button]()

    def _continue_waiting(self) -> None:
        for waiting in self._stage.rounds.suspension.waiting()[:1]:
            self._continue(waiting.ticket)

    def _open_evolve(self) -> None:
        stage = self._stage
        stage.popups.open(EvolvePopup(stage, self.start_round, self.together_flow.offer_evolve))

    def _open_daily(self) -> None:
        stage, daily = self._stage, self._stage.rounds.todays_daily()
        stage.popups.open(DailyPopup(stage, daily, partial(self.start_round, daily)))

    def _show_map(self) -> None:
        level_map = MapScreen(self._stage)
        level_map.level_chosen.connect(self._open_level)
        level_map.own_levels_chosen.connect(lambda: self.editor_flow.show_list())
        level_map.exit_requested.connect(self._show_menu)
        self._show(level_map)

    def _open_level(self, key: str) -> None:
        level, number = campaign()[key], list(campaign()).index(key) + 1
        stars = self._stage.account.profile.level_stars.get(key, 0)
        start = partial(self._start_level, key)
        title = f"Level {number}: Boss" if level.boss else f"Level {number}"
        self._stage.popups.open(LevelPopup(self._stage.context, title, level, stars, start))

    def _start_level(self, key: str) -> None:
        self.start_round(CampaignLevel(key, campaign()[key]))

    def _suggestion(self) -> Choice | None:
        choices = {
            "levels": Choice("try_level_1", "Try Level 1", partial(self._start_level, FIRST_LEVEL)),
            "evolve": Choice("try_evolve", "Try Evolve", partial(self.start_round, Evolve())),
            "arena": Choice("try_arena", "Try Arena", partial(self.start_round, Arena("easy"))),
        }
        mode = mode_to_try(self._stage.account.profile)
        return choices[mode] if mode else None

    # Rounds

    def start_round(self, contest: Contest) -> None:
        if not contest.is_open_on(self._stage.account.clock.today()):
            self._open_daily()  # midnight has brought another challenge
        else:
            self._start(partial(self._stage.rounds.begin, contest))

    def _start(self, begin: Callable[[], Attempt]) -> None:
        account = self._stage.account
        account.collect_due_lives()
        if not account.lives.count:
            self.open_lives()
            return
        playing = screen.attempt if isinstance(screen := self._showing(), RoundScreen) else None
        own_ticket = playing.ledger.ticket if playing else ""
        if waiting := self._stage.rounds.suspension.waiting(own_ticket):
            self._ask_to_end(waiting[0], then=partial(self._start, begin))
            return
        if playing:
            playing.finish()
        self._show(self._screen_for(attempt := begin()))
        attempt.stake_life()  # This comes last, so that a round that fails to open costs nothing.

    def _ask_to_end(self, waiting: SuspendedRound, then: Action) -> None:
        stage = self._stage

        def end() -> None:
            stage.rounds.suspension.end(waiting.ticket)
            then()

        resume = partial(self._continue, waiting.ticket)
        points = stage.rounds.suspension.points_for_ending(waiting)
        stage.popups.open(WaitingPopup(stage.context, waiting, points, resume, end))

    def _continue(self, ticket: str) -> None:
        suspension = self._stage.rounds.suspension
        self._showing().save_before_leaving()
        attempt = suspension.resume(ticket)
        if attempt is None:
            if stuck := suspension.current(ticket):
                self._ask_to_end(stuck, then=lambda: None)
            return
        try:
            screen = self._screen_for(attempt)
        except Exception:
            attempt.refund()
            raise
        self._show_again(screen)

    def _screen_for(self, attempt: Attempt) -> RoundScreen:
        contest = attempt.spec.contest
        presenter = PRESENTERS[type(contest)](self._stage, attempt, self._exits_of(attempt))
        return (ArenaScreen if contest.uses_arena_rules else ClassicScreen)(self._stage, presenter)

    def _exits_of(self, attempt: Attempt) -> RoundExits:
        stage, spec, keys = self._stage, attempt.spec, list(campaign())
        watch = partial(self._watch_again, attempt, partial(self._screen_for, attempt))
        exits = RoundExits(
            again=partial(self.start_round, spec.contest.again()),
            leave=Choice("menu", "Menu", self._show_menu),
            watch=watch if attempt.recorder else None,
            lives=self.open_lives,
            settings=lambda: stage.popups.open(SettingsPopup(stage, in_round=True)),
            suggestion=self._suggestion,
        )
        if isinstance(spec.contest, OwnLevel) and self._own_exit:
            exits = exits._replace(leave=self._own_exit)
        if attempt.opponent:
            exits = exits._replace(again=partial(self._race, attempt.opponent))
        if isinstance(spec.contest, CampaignLevel) and spec.earns_rewards:
            following = dict(pairwise(keys)).get(spec.contest.key)
            onward = partial(self._start_level, following) if following else None
            exits = exits._replace(leave=Choice("map", "Map", self._show_map), next_level=onward)
            if spec.contest.key == FINAL_LEVEL and not attempt.finished:
                exits = exits._replace(ending=partial(self._show_ending, attempt))
        if isinstance(spec.contest, Evolve) and not attempt.finished:
            exits = exits._replace(ending=partial(self._show_ending, attempt))
        return exits

    def _show_ending(self, attempt: Attempt) -> None:
        if journey := attempt.outcome().journey:
            ending: Screen = EvolvedScreen(self._stage, journey, players_in(attempt.frame))
        else:
            ending = EndingScreen(self._stage)
        ending.exit_requested.connect(lambda: self._show_again(self._screen_for(attempt)))
        self._show(ending)

    # Replays

    def watch(self, replay: Replay, back: Action | None = None) -> None:
        screen = ReplayScreen(self._stage, replay)
        screen.exit_requested.connect(back or self._show_menu)
        screen.race_requested.connect(partial(self._offer_race, replay))
        self._put_away_and_show(screen)

    def read_replay(self, path: Path) -> Replay | None:
        try:
            return load_replay(path)
        except (Unreadable, OSError) as error:
            self._stage.tell(bad_replay(path, error))
            return None

    def _watch_listed(self, path: Path) -> None:
        def back() -> None:
            self._show_menu()
            self._stage.popups.open(RecordsPopup(self._stage, self._watch_listed, path))

        if replay := self.read_replay(path):
            self.watch(replay, back)

    def _watch_again(self, attempt: Attempt, screen: Callable[[], RoundScreen]) -> None:
        assert attempt.recording
        self.watch(Replay(attempt.recording), lambda: self._show_again(screen()))

    def _offer_race(self, replay: Replay) -> None:
        stage, start = self._stage, partial(self._race, replay)
        stage.popups.open(RacePopup(stage, replay, start))

    def _race(self, replay: Replay) -> None:
        self._start(partial(self._stage.rounds.race, replay))

    def _show_again(self, screen: RoundScreen) -> None:
        screen.pause()
        self._show(screen)
        screen.update_items(POP_SECONDS)  # the items would not grow in behind a popup
