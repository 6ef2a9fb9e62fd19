"""Everything beyond the menu. The first frame does not wait for it: see preloader.py."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from eatgrow.levels.files import campaign
from eatgrow.options import Options
from eatgrow.profile.levels.library import Library
from eatgrow.ui.features.bonus.popup import BonusPopup
from eatgrow.ui.features.records.toast import Toast
from eatgrow.ui.features.settings.viewport_switch import ViewportSwitch
from eatgrow.ui.flows.draft_guard import DraftGuard
from eatgrow.ui.flows.navigator import Navigator
from eatgrow.ui.flows.picture_flow import PictureFlow, is_foreign
from eatgrow.ui.input.devices import seating
from eatgrow.ui.shell.director import Director
from eatgrow.ui.text.notices import FOREIGN_DROP

if TYPE_CHECKING:
    from eatgrow.net.network import Network
    from eatgrow.ui.flows.online_flow import OnlineFlow

BONUS_SECONDS = 3  # before --join goes on by itself, as friends are waiting
LEVEL_SUFFIXES = (".toml", ".txt")


class Features:
    """Builds the navigator and the toast, and joins them to the running game."""

    def __init__(
        self,
        director: Director,
        release_reserved_disk: Callable[[], None],
        make_network: Callable[[], "Network"],
    ) -> None:
        self._make_network = make_network
        self.online_flow: OnlineFlow | None = None
        self._director = director
        stage = director.stage
        campaign()  # It is parsed now, so that the first round does not wait for it.
        self.library = Library(stage.rounds.folder)
        draft_guard = DraftGuard(stage, self.library.drafts, release_reserved_disk)
        self.navigator = Navigator(
            stage, lambda: director.screen, director.show, director.menu_flow, self.library
        )
        open_shop = partial(self.navigator.on_menu_button, "shop")
        self.picture_flow = PictureFlow(stage, lambda: director.screen, open_shop)
        director.ticker.chores_due.connect(self.picture_flow.keeper.tick)
        self.toast = Toast(stage, lambda: director.screen)
        self.toast.shown.connect(director.narrator.announce)
        director.add_top_overlay(self.toast)
        self.toast.shown.connect(director.ticker.wake)
        director.ticker.frame.connect(self.toast.tick)
        self.viewport_switch = ViewportSwitch(stage, lambda: director.screen)
        self.viewport_switch.stalled.connect(director.ticker.reset_elapsed_time)
        self.viewport_switch.noted.connect(director.narrator.announce)
        director.ticker.frame.connect(self.viewport_switch.tick)
        director.ticker.chores_due.connect(draft_guard.tick)
        together = self.navigator.together_flow
        together.host_requested.connect(lambda levels: self._go_online().host(levels))
        together.join_requested.connect(lambda: self._go_online().show_join())

    def close(self) -> None:
        self.picture_flow.keeper.close()
        self.viewport_switch.close()
        if self.online_flow:
            self.online_flow.close()

    def obey_flags(self, options: Options) -> None:
        """Start what the command line asks for, once the popups of the launch are closed."""
        stage, navigator = self._director.stage, self.navigator
        after_popups = self._director.after_popups
        if mode := options.mode:
            if options.players:
                seats = seating(options.players, stage.pads)
                after_popups(partial(navigator.together_flow.skip_lobby, mode, seats))
            else:
                after_popups(partial(navigator.start_round, stage.rounds.contest_named(mode)))
            if stage.popups.current:
                stage.popups.current.needs_answer = True  # Closing it starts the round.
        if options.level:
            navigator.open_own_level(options.level)
        if options.replay:
            after_popups(partial(navigator.watch, options.replay))
        if options.edit:
            after_popups(partial(navigator.editor_flow.edit, options.edit))
        if invite := options.join:
            after_popups(lambda: self._go_online(from_lobby=False).join(invite))
            if isinstance(bonus := stage.popups.current, BonusPopup):
                bonus.seconds_left = BONUS_SECONDS

    def open_dropped_file(self, path: Path) -> None:
        director, navigator = self._director, self.navigator
        director.screen.pause()
        director.ticker.wake()
        is_online = self.online_flow and self.online_flow.membership
        if not is_online and self.picture_flow.take_drop(path):
            return
        popup = director.stage.popups.current
        if popup and (popup.reopens or not popup.needs_answer):
            popup.leave()
        if self.online_flow and self.online_flow.membership:
            self.online_flow.refuse_file()
        elif path.suffix.lower() in LEVEL_SUFFIXES:
            director.after_popups(partial(navigator.editor_flow.import_file, path))
        elif is_foreign(path):
            director.stage.tell(FOREIGN_DROP)
        elif replay := navigator.read_replay(path):
            director.after_popups(partial(navigator.watch, replay))

    def _go_online(self, from_lobby: bool = True) -> "OnlineFlow":
        """Not even the preloader imports the network, as most launches never use it."""
        from eatgrow.ui.flows.online_flow import OnlineFlow, OnlineRoutes

        director, lobby = self._director, self.navigator.together_flow.show_lobby
        if not self.online_flow:
            routes = OnlineRoutes(
                lambda: director.screen, director.show, director.close_popups, lobby
            )
            self.online_flow = OnlineFlow(
                director.stage, self._make_network(), self.library, routes
            )
            director.add_top_overlay(self.online_flow.notice)
            self.online_flow.notice.shown.connect(director.narrator.announce)
        self.online_flow.ignore_cards(not from_lobby)
        return self.online_flow
