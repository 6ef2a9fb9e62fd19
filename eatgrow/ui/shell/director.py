"""Which screen is showing, and the order of work in a frame."""

from collections import deque
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.mixer import Mixer
from eatgrow.audio.sounds import Sound
from eatgrow.options import Options
from eatgrow.profile.account import Account
from eatgrow.profile.settings import LOUDEST
from eatgrow.ui.features.lives.widget import LivesWidget
from eatgrow.ui.features.menu.screen import MenuScreen
from eatgrow.ui.features.records.toast import Toast
from eatgrow.ui.flows.menu_flow import MenuFlow
from eatgrow.ui.input.devices import seating, unknown_pad_notice
from eatgrow.ui.input.pad_slots import SLOTS
from eatgrow.ui.input.pads import DIRECTIONS, Pad, PadButton, Pads
from eatgrow.ui.input.window import GameWindow
from eatgrow.ui.render.items import unseen
from eatgrow.ui.render.motion import Motion
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.ticker import Ticker
from eatgrow.ui.render.watch import Watch
from eatgrow.ui.rounds.popups import PausePopup
from eatgrow.ui.shell.keyboard import Keyboard
from eatgrow.ui.shell.memory import MemoryKeeper
from eatgrow.ui.shell.notice import NoticePopup
from eatgrow.ui.shell.overlays import CrossFade, FrameRate
from eatgrow.ui.shell.preloader import finish_loading
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text.notices import (
    Message,
)
from eatgrow.ui.widgets.feedback import Feedback
from eatgrow.ui.widgets.narrator import Narrator
from eatgrow.ui.widgets.popup import Action
from eatgrow.ui.widgets.popup_host import PopupHost
from eatgrow.ui.widgets.resize_cover import ResizeCover
from eatgrow.ui.widgets.strokes import Stroke

if TYPE_CHECKING:
    from eatgrow.profile.rounds.launcher import Rounds
    from eatgrow.ui.flows.navigator import Navigator

LEVEL_SUFFIXES = (".toml", ".txt")
SCREEN_LAYER, FADE_LAYER, LIVES_LAYER, POPUP_LAYER, ABOVE_POPUPS = range(5)


class Director(QObject):
    def __init__(
        self,
        window: GameWindow,
        account: Account,
        open_rounds: Callable[[], "Rounds"],
        mixer: Mixer,
        pads: Pads,
        seed: int | None,
    ) -> None:
        super().__init__(window)
        motion = Motion(self)
        motion.reduced = account.profile.reduced_motion
        feedback = Feedback(motion, lambda: mixer.play(Sound.BUTTON))
        self._lives = LivesWidget(feedback, mixer)
        self.stage = stage = Stage(
            window,
            account,
            open_rounds,
            mixer,
            pads,
            feedback,
            PopupHost(feedback, account.clock.monotonic),
            self._lives,
        )
        self.menu_flow = MenuFlow(stage, seed, self._show, lambda door: self.navigator.enter(door))
        self.keyboard = Keyboard(stage)
        self.cross_fade = CrossFade(motion)
        self.resize_cover = ResizeCover(window, account.clock.monotonic)
        self.toast = Toast(motion, mixer, account)
        self.frame_rate = FrameRate()
        self.narrator = Narrator(window)
        self.toast.shown.connect(self.narrator.announce)
        self._overlays = {
            self.cross_fade: FADE_LAYER,
            stage.lives_widget: LIVES_LAYER,
            stage.popups: POPUP_LAYER,
            self.keyboard.ring: ABOVE_POPUPS,
            self.toast: ABOVE_POPUPS,
            self.frame_rate: ABOVE_POPUPS,
        }
        for item, layer in self._overlays.items():
            item.setZValue(layer)
            window.scene().addItem(item)
        self._notices: deque[Message] = deque()
        self._faulted = False
        self.memory = MemoryKeeper()
        self._settings = Watch()
        self._lives_role = Watch()
        self._due: Action | None = None  # once no popup is open
        self.screen = Screen(stage)
        self._lay_out(window.units_wide)

        self.ticker = Ticker(account.clock.monotonic, self)
        self.ticker.frame.connect(self._frame)
        motion.woke.connect(self.ticker.wake)
        stage.popups.opened.connect(lambda: mixer.play(Sound.POPUP))
        stage.popups.prepared.connect(self.ticker.forget_wait)
        stage.lives_widget.clicked.connect(lambda: self.navigator.open_lives())
        window.resizing.connect(self._cover_resize)
        window.width_changed.connect(self._lay_out)
        window.key_pressed.connect(self._press_key)
        window.button_pressed.connect(self._press_button)
        window.wheel_turned.connect(self._turn_wheel)
        window.wheel_stepped.connect(self._step_wheel)
        window.used.connect(pads.put_down)
        window.pointed.connect(pads.give_way)
        pads.pressed.connect(self._press_pad)
        pads.unplugged.connect(self._lose_pad)
        window.touch_changed.connect(self.keyboard.ring.hide)

    @cached_property
    def navigator(self) -> "Navigator":
        """Made on first use, so that the first frame waits for no feature but the menu."""
        from eatgrow.ui.flows.navigator import Navigator

        finish_loading()
        show_menu = self.menu_flow.show_menu
        return Navigator(self.stage, lambda: self.screen, self._show, show_menu, self.tell)

    @property
    def needs_display(self) -> bool:
        """Whether the screen saver should be held off."""
        return self.screen.watched and not self.stage.window.out_of_sight

    def begin(self, options: Options) -> None:
        """Show the menu. What the flags ask for starts once the popups of the launch are closed."""
        stage, mode, players = self.stage, options.mode, options.players
        self.menu_flow.show_menu()
        stage.window.file_dropped.connect(self._drop_file)
        if mode:
            contest = stage.rounds.contest_named(mode)
            self._due = partial(self.navigator.start_round, contest)
            if players:
                self._due = partial(
                    self.navigator.parties.skip_lobby, mode, seating(players, stage.pads)
                )
            if stage.popups.current:
                stage.popups.current.decides = True  # closing it starts the round
        if options.level:
            self.navigator.open_own_level(options.level)
        if options.replay:
            self._due = partial(self.navigator.watch, options.replay)
        if options.edit:
            self._due = partial(self.navigator.workshop.edit, options.edit)

    def tell(self, notice: Message) -> None:
        """Show a message, as soon as that interrupts no round."""
        self._notices.append(notice)

    def recover(self, notice: Message | None) -> None:
        """After an exception. It may have come from a paint, so the work waits for a frame."""
        self._faulted = True
        if notice:
            self.tell(notice)

    def say_goodbye(self, notice: Message) -> None:
        """Show nothing but a message, and close the window with it."""
        self.stage.lives_widget.hide()
        popup = NoticePopup(self.stage.feedback, notice)
        popup.leaving.connect(self.stage.window.close)
        self.stage.popups.open(popup)

    def _show(self, screen: Screen) -> None:
        if self.screen.scene() and not self._faulted:  # a broken screen is not drawn again
            self._fade_out_screen()
        self._faulted = False
        self.screen.discard()
        self.memory.note_change(self.screen, screen)
        self.screen = screen
        self.stage.pads.slots.seats = [device for device in screen.devices if device in SLOTS]
        self.keyboard.ring.confine([], None)  # or it would keep the old one, and its round
        screen.setZValue(SCREEN_LAYER)
        if screen.scrolls and self.cross_fade.hides_all:
            screen.setOpacity(0)  # building a world is enough for a frame, and the fade hides it
        self.stage.window.scene().addItem(screen)
        self._lives.setOpacity(1)
        self._lives.setVisible(screen.shows_lives)
        self._lives.set_small(screen.steered)
        self._lay_out(self.stage.window.units_wide)
        self._frame(0)
        self.ticker.forget_wait()

    def _fade_out_screen(self) -> None:
        self.screen.setOpacity(1)
        with unseen(self._overlays):
            picture = self.stage.window.viewport().grab()
        self.cross_fade.begin(picture, self.stage.window.sceneRect())

    def _frame(self, seconds: float) -> None:
        stage, account = self.stage, self.stage.account
        account.collect_due_lives()
        if seconds:  # a press can show a screen, whose first frame takes no time
            self._poll_pads()
        if self._faulted:
            self._abandon_screen()
        if not self.screen.running:
            while self._notices:
                stage.popups.open(NoticePopup(stage.feedback, self._notices.popleft()))
        if self._due and not stage.popups.current:
            due, self._due = self._due, None
            due()
        if isinstance(self.screen, MenuScreen) and not stage.popups.covering:
            self.menu_flow.pay_due_bonus(self.screen.wallet)
        try:
            self.screen.tick(seconds)
            stage.popups.tick(seconds, [self.screen] if self.screen.scrolls else [])
        finally:
            stage.motion.tick(seconds)  # or the message about a failing screen could not slide in
        self.keyboard.grace.follow(self.screen)
        if not self.cross_fade.hides_all:
            self.screen.setOpacity(1)
        self._show_lives()
        self._lift_cover(seconds)
        minimised = stage.window.out_of_sight
        self._obey_settings(minimised)
        if self.keyboard.ring.isVisible():
            self.keyboard.follow(self.screen)
        self.narrator.follow(self._in_reach(), seconds)
        self.toast.tick(seconds)
        stage.mixer.tune = self.screen.tune
        if account.profile.show_frame_rate:
            self.frame_rate.count_frame(seconds, self.ticker.idle)
        stage.window.fingers.tracked = self.screen.steered and not stage.popups.current
        stage.window.set_scrolling(scrolling := self.screen.scrolls and self.screen.moving)
        moving = self.screen.moving or stage.popups.lively or self.toast.showing
        moving |= self.resize_cover.isVisible()
        self.ticker.set_idle(not ((moving and not minimised) or stage.motion.busy))
        busy = scrolling or self.screen.running or not stage.popups.settled
        self.memory.tick(seconds, self.cross_fade.isVisible(), busy)

    def _poll_pads(self) -> None:
        pads = self.stage.pads
        pads.dead_zone, pads.playing = self.stage.account.profile.dead_zone, self.screen.running
        pads.poll()
        for model in sorted(pads.unknown.keys() - self.stage.account.profile.told_pads):
            self.stage.account.change(told_pads=[*self.stage.account.profile.told_pads, model])
            self.tell(unknown_pad_notice(pads.unknown[model]))

    def _in_reach(self) -> list[QGraphicsItem]:
        """Nothing in a running round, whose figures change faster than they could be read."""
        popup = self.stage.popups.current
        if not (popup or self.screen.default_button):
            return []
        uncovered = not popup or self._lives.zValue() == ABOVE_POPUPS
        return [popup or self.screen, *([self._lives] if uncovered else [])]

    def _obey_settings(self, minimised: bool) -> None:
        stage, profile = self.stage, self.stage.account.profile
        if not self._settings.changed(profile, self.screen, minimised):
            return
        stage.motion.reduced = profile.reduced_motion
        stage.window.set_background(None if self.screen.scrolls else self.screen.ground)
        self.frame_rate.setVisible(profile.show_frame_rate)
        self.ticker.set_limit(profile.frame_limit)
        share = 0 if profile.muted or minimised else 1 / LOUDEST
        stage.mixer.set_volumes(profile.effects_volume * share, profile.music_volume * share)

    def _show_lives(self) -> None:
        widget, account = self._lives, self.stage.account
        widget.show_lives(account.profile.lives, account.seconds_to_next_life)
        # Where the mouse buttons are controls, it takes clicks only in a pause, above the dimming.
        lifted = self.screen.steered and isinstance(self.stage.popups.current, PausePopup)
        if self._lives_role.changed(lifted, self.screen.steered):
            widget.setZValue(ABOVE_POPUPS if lifted else LIVES_LAYER)
            widget.setOpacity(1)
            widget.setEnabled(lifted or not self.screen.steered)

    def _abandon_screen(self) -> None:
        self.screen.abandon()
        if not isinstance(self.screen, MenuScreen):
            self.stage.popups.close_all()
            self.menu_flow.show_menu()
        self._faulted = False

    def _cover_resize(self) -> None:
        if not self.screen.running:  # a round must never run unseen
            self.resize_cover.begin()
            self.ticker.wake()

    def _lift_cover(self, seconds: float) -> None:
        if self.screen.running:
            self.resize_cover.end()
        self.resize_cover.tick(seconds)

    def _lay_out(self, width: float) -> None:
        self.screen.lay_out(width)
        self.screen.show_world(0)
        self.stage.popups.lay_out(width)
        self.frame_rate.setPos(width / 2, HEIGHT)

    def _press_key(self, stroke: Stroke, repeating: bool) -> None:
        self.keyboard.press(self.screen, stroke, repeating)
        self.ticker.wake()  # so that the answer shows in the next frame

    def _press_pad(self, pad: Pad, button: PadButton, repeating: bool) -> None:
        if self.stage.window.unattended:  # SDL hears it whichever window has the focus
            return
        if button not in DIRECTIONS and self.stage.pads.slots.claim_seat(pad):
            self.stage.mixer.play(Sound.POWER)
        else:
            self.keyboard.press_pad(self.screen, pad, button, repeating)
        self.ticker.wake()

    def _lose_pad(self, slot: str) -> None:
        self.screen.lose_pad(slot)
        self.ticker.wake()

    def _drop_file(self, path: Path) -> None:
        self.screen.pause()
        popup = self.stage.popups.current
        if popup and (popup.comes_back or not popup.decides):
            popup.leave()
        if path.suffix.lower() in LEVEL_SUFFIXES:
            self._due = partial(self.navigator.workshop.import_file, path)
        elif replay := self.navigator.read_replay(path):
            self._due = partial(self.navigator.watch, replay)
        self.ticker.wake()

    def _press_button(self, button: Qt.MouseButton) -> None:
        self.keyboard.ring.hide()
        self.screen.press_button(button)

    def _turn_wheel(self, notches: float) -> None:
        if not self.stage.popups.covering:
            self.screen.turn_wheel(notches)
            self.ticker.wake()

    def _step_wheel(self, step: int) -> None:
        if self.stage.popups.settled:
            (self.stage.popups.current or self.screen).step_wheel(step)
            self.ticker.wake()
