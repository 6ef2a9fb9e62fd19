"""Where each button leads: which screen or popup follows which."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random

from eatgrow.profile.levels.files import campaign
from eatgrow.rules.levels.level import Level
from eatgrow.ui.features.arena.popups import ArenaPopup
from eatgrow.ui.features.arena.story import ArenaScreen
from eatgrow.ui.features.bonus.popup import BonusPopup
from eatgrow.ui.features.classic.screen import ClassicScreen
from eatgrow.ui.features.daily.popup import DailyPopup
from eatgrow.ui.features.help.popup import HelpPopup
from eatgrow.ui.features.levels.level_map import MapScreen
from eatgrow.ui.features.levels.popups import LevelPopup
from eatgrow.ui.features.levels.story import CampaignScreen, DailyScreen, LevelScreen
from eatgrow.ui.features.lives.popup import LivesPopup
from eatgrow.ui.features.menu.screen import MenuScreen
from eatgrow.ui.features.menu.wallet import Wallet
from eatgrow.ui.features.records.popup import RecordsPopup
from eatgrow.ui.features.settings.popup import SettingsPopup
from eatgrow.ui.features.shop.popup import ShopPopup
from eatgrow.ui.kit.popup import Action
from eatgrow.ui.rounds.popups import PausePopup
from eatgrow.ui.rounds.screen import RoundScreen
from eatgrow.ui.stage import Screen, Stage

MakeRound = Callable[[Stage, Random], RoundScreen]
MODES: dict[str, MakeRound] = {"classic": ClassicScreen, "arena": ArenaScreen}


class Navigator:
    def __init__(self, stage: Stage, seed: int | None, show: Callable[[Screen], None]) -> None:
        self._stage = stage
        self._show = show
        # Separate streams, so that a seed's rounds do not depend on visits to the menu.
        self._round_seeds = Random(seed)
        self._menu_rng = Random(seed)
        self._bonus_shown_on: date | None = None

    def show_menu(self) -> None:
        stage, account = self._stage, self._stage.account
        menu = MenuScreen(stage, self._menu_rng)
        destinations: dict[str, Action] = {
            "Play": partial(self.start_round, ClassicScreen),
            "Arena": self._open_arena,
            "Levels": self._show_map,
            "Daily": self._open_daily,
            "Shop": lambda: stage.popups.open(ShopPopup(stage.motion, account)),
            "Records": lambda: stage.popups.open(RecordsPopup(stage.motion, account.profile)),
            "Settings": lambda: stage.popups.open(SettingsPopup(stage)),
            "How to Play": lambda: stage.popups.open(
                HelpPopup(stage.motion, stage.keys, account.profile.color_blind)
            ),
        }
        for name, destination in destinations.items():
            menu.doors[name].clicked.connect(destination)
        menu.exit_button.clicked.connect(stage.window.close)
        self.pay_due_bonus(menu.wallet)
        self._show(menu)

    def start_round(self, make_screen: MakeRound, leave: Action | None = None) -> None:
        """`leave` is where the player goes afterwards, if not to the menu."""
        stage = self._stage
        stage.account.collect_due_lives()
        if not stage.account.lives.count:
            self.open_lives()
            return
        screen = make_screen(stage, Random(self._round_seeds.getrandbits(64)))
        if isinstance(screen, DailyScreen):
            screen.again_requested.connect(partial(self._start_daily, screen.day))
        else:
            screen.again_requested.connect(lambda: self.start_round(make_screen, leave))
        screen.settings_requested.connect(lambda: stage.popups.open(SettingsPopup(stage, True)))
        screen.exit_requested.connect(leave or self.show_menu)
        screen.lives_requested.connect(self.open_lives)
        self._show(screen)
        screen.ledger.stake_life()  # only now, so that a round that fails to open costs nothing

    def open_lives(self) -> None:
        popups = self._stage.popups
        pause = popups.current if isinstance(popups.current, PausePopup) else None
        popups.open(LivesPopup(self._stage.motion, self._stage.account))
        if pause:
            pause.leave()

    def open_own_level(self, level: Level) -> None:
        def start() -> None:
            stranded = self._stage.account.lives.count == 0
            self.start_round(partial(LevelScreen, level=level))
            if stranded:
                self.open_own_level(level)  # after the lives popup, as no button leads back to it

        popup = LevelPopup(self._stage.motion, "Your Level", level, 0, start)
        popup.decides = True  # nothing opens it again
        self._stage.popups.open(popup)

    def pay_due_bonus(self, wallet: Wallet) -> None:
        account, at_launch = self._stage.account, self._bonus_shown_on is None
        if self._bonus_shown_on == account.clock.today():
            return
        bonus = account.collect_bonus()
        self._bonus_shown_on = bonus.day
        if bonus.already_paid and not (at_launch and account.profile.bonus_every_launch):
            return
        popup = BonusPopup(self._stage.motion, bonus, account.profile.bonus_dates)
        if not bonus.already_paid:
            wallet.expect(bonus.coins)
            popup.leaving.connect(lambda: wallet.fly_in(popup.pile.sceneBoundingRect().center()))
        self._stage.popups.open(popup)

    def _open_arena(self) -> None:
        start = partial(self.start_round, ArenaScreen)
        self._stage.popups.open(ArenaPopup(self._stage.motion, self._stage.account, start))

    def _open_daily(self) -> None:
        account = self._stage.account
        day, scores = account.clock.today(), account.profile.daily_scores
        start = partial(self._start_daily, day)
        self._stage.popups.open(DailyPopup(self._stage.motion, day, scores, start))

    def _start_daily(self, day: date) -> None:
        if self._stage.account.clock.today() == day:
            self.start_round(DailyScreen)
        else:
            self._open_daily()  # midnight has brought another challenge

    def _show_map(self) -> None:
        level_map = MapScreen(self._stage)
        level_map.level_chosen.connect(self._open_level)
        level_map.exit_requested.connect(self.show_menu)
        self._show(level_map)

    def _open_level(self, key: str) -> None:
        keys, level = list(campaign()), campaign()[key]
        number = keys.index(key) + 1

        def make_screen(stage: Stage, rng: Random) -> RoundScreen:
            screen = CampaignScreen(stage, rng, level, key, last=number == len(keys))
            screen.next_requested.connect(lambda: self._go_on_to(keys[number]))
            return screen

        stars = self._stage.account.profile.level_stars.get(key, 0)
        start = partial(self.start_round, make_screen, self._show_map)
        title = f"Level {number}: Boss" if level.boss else f"Level {number}"
        self._stage.popups.open(LevelPopup(self._stage.motion, title, level, stars, start))

    def _go_on_to(self, key: str) -> None:
        self._show_map()
        self._open_level(key)
