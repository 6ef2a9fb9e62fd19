"""Which screen is showing, and the order of work in a frame."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.mixer import Mixer
from eatgrow.audio.sounds import Sound
from eatgrow.profile.account import Account
from eatgrow.profile.settings import LOUDEST
from eatgrow.ui.features.lives.widget import LivesWidget
from eatgrow.ui.features.menu.screen import MenuScreen
from eatgrow.ui.flows.menu_flow import MenuFlow
from eatgrow.ui.input.pad_slots import SLOTS
from eatgrow.ui.input.pads import Pads
from eatgrow.ui.input.window import GameWindow
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.draw_queue import BUDGET, BUDGET_IN_PLAY, DrawQueue
from eatgrow.ui.render.items import unseen
from eatgrow.ui.render.motion import Motion
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.ticker import Ticker
from eatgrow.ui.shell.input_router import InputRouter
from eatgrow.ui.shell.key_router import KeyRouter
from eatgrow.ui.shell.lives_corner import LivesCorner
from eatgrow.ui.shell.memory import MemoryKeeper
from eatgrow.ui.shell.notice import NoticePopup
from eatgrow.ui.shell.overlays import CrossFade, FrameRate
from eatgrow.ui.shell.still_world import StillWorld
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text.notices import Message
from eatgrow.ui.widgets.controls import Action, UiContext
from eatgrow.ui.widgets.narrator import Narrator
from eatgrow.ui.widgets.popup_host import PopupHost
from eatgrow.ui.widgets.prerender import reveal
from eatgrow.ui.widgets.resize_cover import ResizeCover

SCREEN_LAYER, FADE_LAYER, LIVES_LAYER, POPUP_LAYER, ABOVE_POPUPS = range(5)
BUDGET_AT_REST = 0.009  # for a new page, while the last one stands still in its place
BUDGET_FOR_A_SCREEN = 0.03  # Nothing at all moves meanwhile, so only input needs a turn.


class Director(QObject):
    def __init__(
        self, window: GameWindow, account: Account, mixer: Mixer, pads: Pads, seed: int | None
    ) -> None:
        super().__init__(window)
        motion = Motion(self)
        motion.reduced = account.profile.reduced_motion
        queue = DrawQueue(account.clock.monotonic)
        context = UiContext(motion, lambda: mixer.play(Sound.BUTTON), queue)
        self._lives = LivesWidget(context, mixer)
        popups = PopupHost(context)
        self.stage = stage = Stage(window, account, mixer, pads, context, popups, self._lives)
        self.menu_flow = MenuFlow(stage, seed, self.show)
        self.keyboard = KeyRouter(stage)
        self.cross_fade = CrossFade(motion)
        self.still_world = StillWorld(stage)
        self.resize_cover = ResizeCover(window, queue)
        self.frame_rate = FrameRate()
        self.narrator = Narrator(window)
        self._overlays = {
            self.still_world: SCREEN_LAYER,
            self.cross_fade: FADE_LAYER,
            stage.lives_widget: LIVES_LAYER,
            stage.popups: POPUP_LAYER,
            self.keyboard.ring: ABOVE_POPUPS,
            self.frame_rate: ABOVE_POPUPS,
        }
        for item, layer in self._overlays.items():
            item.setZValue(layer)
            window.scene().addItem(item)
        stage.overlays += self._lives, self.frame_rate
        self._announcers: list[QGraphicsItem] = []
        self._faulted = False
        self.memory = MemoryKeeper()
        self._settings = ChangeDetector()
        self._lives_corner = LivesCorner(stage, self._lives, LIVES_LAYER, ABOVE_POPUPS)
        self._after_popups_action: Action | None = None  # It runs once no popup is open.
        self.screen = Screen(stage)
        self._lay_out(window.units_wide)

        self.ticker = Ticker(account.clock.monotonic, self)
        self.ticker.frame.connect(self._frame)
        self.ticker.chores_due.connect(self.narrator.look_for_listener)
        motion.woke.connect(self.ticker.wake)
        stage.popups.opened.connect(lambda: mixer.play(Sound.POPUP))
        stage.popups.prepared.connect(self.ticker.reset_elapsed_time)
        stage.popups.prepared.connect(lambda: self._lives_corner.suit(self.screen))
        window.resizing.connect(self._cover_resize)
        window.width_changed.connect(self._lay_out)
        self._input = InputRouter(stage, self.keyboard, lambda: self.screen)
        self._input.handled.connect(self.ticker.wake)

    @property
    def needs_display(self) -> bool:
        """Whether the screen saver should be held off."""
        return self.screen.keeps_display_on and not self.stage.window.out_of_sight

    def add_top_overlay(self, item: QGraphicsItem) -> None:
        """Put an item above the popups. Frames come at the full rate while it is visible."""
        item.setZValue(ABOVE_POPUPS)
        self.stage.window.scene().addItem(item)
        self._announcers.append(item)
        self.stage.overlays.append(item)

    def after_popups(self, action: Action) -> None:
        """Do something once no popup is open, in place of whatever was waiting for that."""
        self._after_popups_action = action

    def recover(self, notice: Message | None) -> None:
        """Go back to the menu after an exception. That waits a frame, as a paint may be running."""
        self._faulted = True
        if notice:
            self.stage.tell(notice)

    def say_goodbye(self, notice: Message) -> None:
        """Show nothing but a message, and close the window with it."""
        self.stage.lives_widget.hide()
        popup = NoticePopup(self.stage.context, notice)
        popup.leaving.connect(self.stage.window.close)
        self.stage.popups.open(popup)

    def show(self, screen: Screen) -> None:
        self.still_world.end()
        if screen.in_play and not self.stage.popups.covering:
            self.memory.make_room_for_fade()
        if self.screen.scene() and not self._faulted:  # A broken screen is not drawn again.
            self._fade_out_screen()
        self._faulted = False
        self.screen.discard()
        self.memory.note_change(self.screen, screen)
        self.screen = screen
        self.stage.pads.slots.seats = [device for device in screen.devices if device in SLOTS]
        self.keyboard.leave_screen()
        screen.setZValue(SCREEN_LAYER)
        self.stage.window.scene().addItem(screen)
        if self.cross_fade.held:
            self._hide_behind_fade(screen)
        else:
            self._show_lives()
        self._lay_out(self.stage.window.units_wide)
        self.stage.queue.skip_frame_budget()
        self._frame(0)
        self.stage.queue.skip_frame_budget()  # The next frame is overdue, and comes at once.
        self.ticker.reset_elapsed_time()

    def close_popups(self) -> None:
        """Make way for something that cannot wait. An unread message comes back later."""
        popups = self.stage.popups
        self.stage.messages.extend(p.notice for p in popups.all_open if isinstance(p, NoticePopup))
        popups.close_all()

    def _show_lives(self) -> None:
        """They keep the last screen's form for as long as its picture stands in for this one."""
        self._lives.setOpacity(1)
        self._lives.setVisible(self.screen.shows_lives)
        self._lives_corner.suit(self.screen)

    def _fade_out_screen(self) -> None:
        self.screen.setOpacity(1)
        with unseen([*self._overlays, *self._announcers]):
            picture = self.stage.window.picture()
        self.cross_fade.cover(picture, self.stage.window.sceneRect())

    def _hide_behind_fade(self, screen: Screen) -> None:
        """Building a screen fills one frame, and drawing it for the first time would fill more."""
        if screen.repaints_fully or screen.in_play:  # A round must not run unseen.
            self.stage.queue.cancel(self.cross_fade)
            screen.setOpacity(0 if screen.repaints_fully else 1)
        else:
            screen.setOpacity(0)
            self.stage.queue.add(self.cross_fade, reveal(screen), urgent=True)

    def _frame(self, seconds: float) -> None:
        """Every mode pays for this, so it asks Qt little, and asks the screen each thing once."""
        stage = self.stage
        self._lives_corner.count_down()
        if seconds:  # A pad's press can show a screen, whose first frame must not poll again.
            self._input.poll_pads()
        if self._faulted:
            self._abandon_screen()
        stage.rota.begin_frame()
        for errand in list(stage.errands):
            errand(seconds)
        self._start_what_is_due()
        covered = False
        try:
            self.screen.tick(seconds)
            stage.popups.tick(seconds, [self.screen] if self.screen.repaints_fully else [])
            if covered := not self.resize_cover.isHidden():
                self._tick_cover(seconds)
            self._tick_still_world(seconds, covered)
        finally:  # Even if the screen fails, the message about it has to slide in.
            if seconds or stage.window.windowHandle().isExposed():  # The launch need not wait.
                stage.queue.work(self._budget(covered))
            fading = self.cross_fade.showing
            if self.cross_fade.held and self.cross_fade not in stage.queue:
                self.cross_fade.fade()
                self._show_lives()
            stage.motion.tick(seconds)
            if fading and not self.cross_fade.hides_all:
                self.screen.setOpacity(1)
        screen, in_play, out_of_sight = self.screen, self.screen.in_play, stage.window.out_of_sight
        self.keyboard.grace.follow(screen, in_play)
        self._show_changes(out_of_sight)
        if self.keyboard.ring.isVisible() or self.keyboard.ring_returns:
            self.keyboard.follow(screen)
        popup = stage.popups.current
        if self.narrator.has_listener and (not popup or popup.built):  # It reads a popup whole.
            self.narrator.follow(self._screen_reader_roots(), seconds)
        stage.mixer.tune = screen.tune
        if stage.account.profile.show_frame_rate:
            self.frame_rate.count_frame(seconds, self.ticker.idle)
        self._set_pace(seconds, in_play, out_of_sight)

    def _tick_still_world(self, seconds: float, covered: bool) -> None:
        screen, stage = self.screen, self.stage
        stopped = stage.popups.covering and screen.repaints_fully and not screen.needs_full_rate
        if stopped and not (covered or self.cross_fade.showing or stage.window.uses_opengl):
            self.still_world.follow(screen, seconds, [*self._overlays, *self._announcers])
        else:
            self.still_world.end()

    def _budget(self, covered: bool) -> float:
        """It is least while a world moves, unless the player is waiting for something else."""
        popups = self.stage.popups
        waiting = not popups.settled or covered
        moving = self.screen.repaints_fully and self.screen.needs_full_rate
        if moving and not waiting:
            return BUDGET_IN_PLAY
        if self.cross_fade.held:
            return BUDGET_FOR_A_SCREEN
        return BUDGET_AT_REST if popups.covering and not waiting else BUDGET

    def _start_what_is_due(self) -> None:
        popups = self.stage.popups
        while self.stage.messages and not (self.screen.in_play or self.screen.awaits_results):
            popups.open(NoticePopup(self.stage.context, self.stage.messages.popleft()))
        if self._after_popups_action and not popups.current:
            due, self._after_popups_action = self._after_popups_action, None
            due()
        if isinstance(self.screen, MenuScreen) and not popups.covering:
            self.menu_flow.pay_due_bonus(self.screen.wallet)

    def _set_pace(self, seconds: float, in_play: bool, out_of_sight: bool) -> None:
        """Choose how much to repaint, how often to tick, and whether to collect garbage."""
        stage, full_rate = self.stage, self.screen.needs_full_rate
        stage.window.set_scrolling(scrolling := self.screen.repaints_fully and full_rate)
        moving = (
            full_rate
            or stage.popups.animated
            or stage.queue.busy
            or self.resize_cover.isVisible()
            or any(item.isVisible() for item in self._announcers)
        )
        seen_to_move = moving and not out_of_sight
        self.ticker.set_idle(not (seen_to_move or stage.motion.busy or stage.errands))
        busy = scrolling or in_play or not stage.popups.settled
        self.memory.tick(seconds, self.cross_fade.showing, busy)

    def _screen_reader_roots(self) -> list[QGraphicsItem]:
        """Return what a screen reader may read. A running round changes too fast to be read."""
        popup = self.stage.popups.current
        if not (popup or self.screen.default_button):
            return []
        uncovered = not popup or self._lives_corner.lifted
        return [popup or self.screen, *([self._lives] if uncovered else [])]

    def _show_changes(self, minimised: bool) -> None:
        """Do all that follows only from the profile, the screen and the popup."""
        stage, profile, popup = self.stage, self.stage.account.profile, self.stage.popups.current
        screen, mouse_plays = self.screen, self.screen.mouse_plays
        if not self._settings.changed(profile, screen, mouse_plays, type(popup), minimised):
            return
        if not self.cross_fade.held:
            self._lives_corner.suit(screen)
        stage.window.fingers.tracked = mouse_plays and not popup
        stage.motion.reduced = profile.reduced_motion
        stage.window.set_background(None if self.screen.repaints_fully else self.screen.ground)
        self.frame_rate.setVisible(profile.show_frame_rate)
        self.ticker.set_limit(profile.frame_limit)
        share = 0 if profile.muted or minimised else 1 / LOUDEST
        stage.mixer.set_volumes(profile.effects_volume * share, profile.music_volume * share)

    def _abandon_screen(self) -> None:
        self.screen.refund_after_error()
        if not isinstance(self.screen, MenuScreen):
            self.stage.popups.close_all()
            self.menu_flow.show_menu()
        self._faulted = False

    def _cover_resize(self) -> None:
        if not self.screen.in_play:  # A round must never run unseen.
            self.resize_cover.begin()
            self.ticker.wake()

    def _tick_cover(self, seconds: float) -> None:
        if self.screen.in_play:
            self.resize_cover.end()
        self.resize_cover.tick(seconds)

    def _lay_out(self, width: float) -> None:
        self.still_world.end()
        self.screen.lay_out(width)
        self.screen.update_items(0)
        self.stage.popups.lay_out(width)
        self.frame_rate.setPos(width, HEIGHT)
