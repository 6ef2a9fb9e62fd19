"""The menu and the Daily Bonus: all that a launch shows, so all that it has to import."""

from collections.abc import Callable
from datetime import date
from random import Random

from PySide6.QtCore import QObject, Signal

from eatgrow.ui.features.bonus.popup import BonusPopup
from eatgrow.ui.features.menu.screen import MenuScreen
from eatgrow.ui.features.menu.wallet import Wallet
from eatgrow.ui.stage import Screen, Stage


class MenuFlow(QObject):
    chosen = Signal(str)  # the name of a button of the menu

    def __init__(self, stage: Stage, seed: int | None, show: Callable[[Screen], None]) -> None:
        super().__init__(stage.window)
        self._stage = stage
        self._show = show
        self._menu_rng = Random(seed)  # A seed's rounds must not depend on visits to the menu.
        self._bonus_shown_on: date | None = None
        self.describe_waiting_round: Callable[[], str] = lambda: ""  # The game replaces it.

    def show_menu(self) -> None:
        menu = MenuScreen(self._stage, self._menu_rng, lambda: self.describe_waiting_round())
        menu.chosen.connect(self.chosen)
        self.pay_due_bonus(menu.wallet)
        self._show(menu)

    def pay_due_bonus(self, wallet: Wallet) -> None:
        account, at_launch = self._stage.account, self._bonus_shown_on is None
        if self._bonus_shown_on == account.clock.today():
            return
        bonus = account.collect_bonus()
        self._bonus_shown_on = bonus.day
        if bonus.already_paid and not (at_launch and account.profile.bonus_every_launch):
            return
        popup = BonusPopup(self._stage.context, bonus, account.profile.bonus_dates)
        if not bonus.already_paid:
            wallet.expect(bonus.coins)
            popup.leaving.connect(lambda: wallet.fly_in(popup.pile.sceneBoundingRect().center()))
        self._stage.popups.open(popup)
