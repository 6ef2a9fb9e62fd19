"""Which screen is showing, and the order of work in a frame."""

from collections import deque

from PySide6.QtCore import QObject, Qt

from eatgrow.audio.mixer import Mixer
from eatgrow.profile.account import Account
from eatgrow.profile.data import LOUDEST
from eatgrow.profile.notices import Notice
from eatgrow.rules.economy.lives import MAX_LIVES
from eatgrow.rules.levels.level import Level
from eatgrow.ui.features.lives.widget import LivesWidget
from eatgrow.ui.features.menu.screen import MenuScreen
from eatgrow.ui.features.records.toast import Toast
from eatgrow.ui.input.window import HEIGHT, GameWindow
from eatgrow.ui.kit.motion import Motion
from eatgrow.ui.kit.popup_host import PopupHost
from eatgrow.ui.kit.strokes import Stroke
from eatgrow.ui.rounds.popups import PausePopup
from eatgrow.ui.rounds.screen import RoundScreen
from eatgrow.ui.shell.keyboard import Keyboard
from eatgrow.ui.shell.navigator import MODES, MakeRound, Navigator
from eatgrow.ui.shell.notice import NoticePopup
from eatgrow.ui.shell.overlays import CrossFade, FrameRate
from eatgrow.ui.shell.ticker import Ticker
from eatgrow.ui.stage import Screen, Stage

SCREEN_LAYER, FADE_LAYER, LIVES_LAYER, POPUP_LAYER, ABOVE_POPUPS = range(5)


class Director(QObject):
    def __init__(self, window: GameWindow, account: Account, mixer: Mixer, seed: int | None):
        super().__init__(window)
        motion = Motion(mixer, self)
        motion.reduced = account.profile.reduced_motion
        self.stage = stage = Stage(window, account, motion, PopupHost(motion), LivesWidget(motion))
        self.navigator = Navigator(stage, seed, self._show)
        self.keyboard = Keyboard(stage)
        self.cross_fade = CrossFade(motion)
        self.toast = Toast(motion, account.profile)
        self.frame_rate = FrameRate()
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
        self._notices: deque[Notice] = deque()
        self._faulted = False
        self._obeyed: object = None
        self._lives_role = False, False
        self._round_due: MakeRound | None = None
        self.screen = Screen(stage)
        self._lay_out(window.units_wide)

        self.ticker = Ticker(account.clock.monotonic, self)
        self.ticker.frame.connect(self._frame)
        motion.woke.connect(self.ticker.wake)
        stage.popups.prepared.connect(self.ticker.forget_wait)
        stage.lives_widget.clicked.connect(self.navigator.open_lives)
        window.width_changed.connect(self._lay_out)
        window.key_pressed.connect(self._press_key)
        window.button_pressed.connect(self._press_button)
        window.touch_changed.connect(self.keyboard.ring.hide)

    def begin(self, mode: str | None, level: Level | None) -> None:
        """Show the menu. A named mode starts once the popups of the launch are closed."""
        self.navigator.show_menu()
        self._round_due = MODES[mode] if mode else None
        if mode and self.stage.popups.current:
            self.stage.popups.current.decides = True  # closing it starts the round
        if level:
            self.navigator.open_own_level(level)

    def tell(self, notice: Notice) -> None:
        """Show a message, as soon as that interrupts no round."""
        self._notices.append(notice)

    def recover(self, notice: Notice | None) -> None:
        """After an exception. It may have come from a paint, so the work waits for a frame."""
        self._faulted = True
        if notice:
            self.tell(notice)

    def say_goodbye(self, notice: Notice) -> None:
        """Show nothing but a message, and close the window with it."""
        self.stage.lives_widget.hide()
        popup = NoticePopup(self.stage.motion, notice)
        popup.leaving.connect(self.stage.window.close)
        self.stage.popups.open(popup)

    def _show(self, screen: Screen) -> None:
        if self.screen.scene() and not self._faulted:  # a broken screen is not drawn again
            self._fade_out_screen()
        self._faulted = False
        self.screen.discard()
        self.screen = screen
        screen.setZValue(SCREEN_LAYER)
        self.stage.window.scene().addItem(screen)
        self.stage.lives_widget.setOpacity(1)
        self.stage.lives_widget.set_small(screen.scrolls)
        self._lay_out(self.stage.window.units_wide)
        self._frame(0)
        self.ticker.forget_wait()

    def _fade_out_screen(self) -> None:
        opacities = {item: item.opacity() for item in self._overlays}
        for item in opacities:
            item.setOpacity(0)
        picture = self.stage.window.viewport().grab()
        for item, opacity in opacities.items():
            item.setOpacity(opacity)
        self.cross_fade.begin(picture, self.stage.window.sceneRect())

    def _frame(self, seconds: float) -> None:
        stage, account = self.stage, self.stage.account
        account.collect_due_lives()
        if self._faulted:
            self._abandon_round()
        if not (isinstance(self.screen, RoundScreen) and self.screen.running):
            while self._notices:
                stage.popups.open(NoticePopup(stage.motion, self._notices.popleft()))
        if self._round_due and not stage.popups.current:
            make_screen, self._round_due = self._round_due, None
            self.navigator.start_round(make_screen)
        if isinstance(self.screen, MenuScreen) and not stage.popups.covering:
            self.navigator.pay_due_bonus(self.screen.wallet)
        try:
            self.screen.tick(seconds)
            stage.popups.tick(seconds)
        finally:
            stage.motion.tick(seconds)  # or the message about a failing screen could not slide in
        self._show_lives()
        minimised = stage.window.isMinimized()
        self._obey_settings(minimised)
        if self.keyboard.ring.isVisible():
            self.keyboard.follow(self.screen)
        self.toast.tick(account.profile, seconds)
        if account.profile.show_frame_rate:
            self.frame_rate.count_frame(seconds, self.ticker.idle)
        stage.window.tracks_fingers = self.screen.scrolls and not stage.popups.current
        stage.window.set_scrolling(self.screen.scrolls and self.screen.moving)
        moving = self.screen.moving or stage.popups.lively or self.toast.showing
        self.ticker.set_idle(not ((moving and not minimised) or stage.motion.busy))

    def _obey_settings(self, minimised: bool) -> None:
        stage, profile = self.stage, self.stage.account.profile
        if self._obeyed == (profile, self.screen, minimised):
            return
        self._obeyed = profile, self.screen, minimised
        stage.motion.reduced = profile.reduced_motion
        stage.window.set_background(None if self.screen.scrolls else self.screen.ground)
        self.frame_rate.setVisible(profile.show_frame_rate)
        share = 0 if profile.muted or minimised else 1 / LOUDEST
        stage.motion.mixer.set_volumes(profile.effects_volume * share, profile.music_volume * share)

    def _show_lives(self) -> None:
        widget, account = self.stage.lives_widget, self.stage.account
        widget.show_lives(account.profile.lives, account.seconds_to_next_life)
        # Where the mouse buttons are controls, it takes clicks only in a pause, above the dimming.
        lifted = self.screen.scrolls and isinstance(self.stage.popups.current, PausePopup)
        if (role := (lifted, self.screen.scrolls)) != self._lives_role:
            self._lives_role = role
            widget.setZValue(ABOVE_POPUPS if lifted else LIVES_LAYER)
            widget.setEnabled(lifted or not self.screen.scrolls)

    def _abandon_round(self) -> None:
        """A round that has raised cannot be trusted, and the player is not to pay for it."""
        if isinstance(self.screen, RoundScreen):
            self.screen.ledger.return_lives(MAX_LIVES)
            self.stage.popups.close_all()
            self.navigator.show_menu()
        self._faulted = False

    def _lay_out(self, width: float) -> None:
        self.screen.lay_out(width)
        self.screen.show_world(0)
        self.stage.popups.lay_out(width)
        self.frame_rate.setPos(width / 2, HEIGHT)

    def _press_key(self, stroke: Stroke, repeating: bool) -> None:
        self.keyboard.press(self.screen, stroke, repeating)
        self.ticker.wake()  # so that the answer shows in the next frame

    def _press_button(self, button: Qt.MouseButton) -> None:
        self.keyboard.ring.hide()
        self.screen.press_button(button)
