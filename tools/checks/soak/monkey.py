"""Gives the game random input of every kind."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from eatgrow.ui.input.pads import PadButton
from eatgrow.ui.render.ticker import LONGEST_FRAME
from tools.checks.soak.online import host_a_round, join_a_round, stir_the_room
from tools.checks.soak.plays import any_place, can_click, lose_round, reach_menu, set_focus
from tools.driver import NO_KEYS, Driver
from tools.virtual_pad import VirtualPad

Key, Mouse = Qt.Key, Qt.MouseButton
KEYS = (
    Key.Key_Escape, Key.Key_Return, Key.Key_Space, Key.Key_Tab, Key.Key_Backtab, Key.Key_Up,
    Key.Key_Down, Key.Key_Left, Key.Key_Right, Key.Key_W, Key.Key_P, Key.Key_M, Key.Key_A,
    Key.Key_Backspace, Key.Key_Shift, Key.Key_F5, Key.Key_Plus, Key.Key_End, Key.Key_S,
    Key.Key_Q, Key.Key_E, Key.Key_Comma, Key.Key_Delete, Key.Key_BracketRight,
)  # fmt: skip
SHORTCUTS = (Key.Key_Z, Key.Key_Y, Key.Key_S, Key.Key_D, Key.Key_C, Key.Key_V)
SIZES = ((640, 480), (1024, 768), (1280, 720), (1520, 800), (700, 900), (1900, 600))
JUMPS = (7, 25, 3600, 86_400, 100 * 86_400, 4000 * 86_400)
WAYS_ONLINE = {500: host_a_round, 750: join_a_round}


class StayOpen(QObject):
    """Ignores the window's Close events, so that pressing Exit does not end the run."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            event.ignore()
            return True
        return False


class Monkey:
    def __init__(self, game: Driver, rng: Random) -> None:
        self._game = game
        self._rng = rng
        self._stay_open = StayOpen()
        self._pads: list[VirtualPad] = []
        window, choice = game.window.windowHandle(), rng.choice
        buttons = (Mouse.LeftButton, Mouse.LeftButton, Mouse.RightButton)
        self._weights: dict[Callable[[], object], float] = {
            lambda: game.click(self._a_button(), then_wait=0): 30,
            lambda: game.click(self._a_place(), then_wait=0): 6,
            lambda: QTest.mouseDClick(window, buttons[0], NO_KEYS, game.pixel(self._a_button())): 4,
            lambda: game.press(self._a_button(), choice(buttons)): 3,
            lambda: game.release(self._a_place(), choice(buttons)): 4,
            lambda: game.toggle_finger(self._a_place(), choice((0, 1))): 2,
            self._tap: 4,
            lambda: game.tap(choice(KEYS)): 36,
            lambda: QTest.keyPress(window, choice(KEYS)): 4,
            lambda: QTest.keyRelease(window, choice(KEYS)): 6,
            lambda: game.tap(Key.Key_F11): 0.2,
            lambda: game.resize(*choice(SIZES)): 1,
            lambda: set_focus(game, rng.random() < 0.8): 3,
            lambda: game.turn_wheel(choice((-3, -1, 1, 3))): 2,
            self._work_pad: 14,
            self._drag: 4,
            lambda: QTest.keyClick(
                window, choice(SHORTCUTS), Qt.KeyboardModifier.ControlModifier
            ): 3,
            self._plug_or_unplug: 1,
            self._jump: 2,
            self._drop: 0.5,
            game.game.save_everything: 0.3,
            lambda: lose_round(game): 2,
            lambda: stir_the_room(game, rng): 6,
        }

    def act(self, count: int) -> None:
        game, rng = self._game, self._rng
        game.window.installEventFilter(self._stay_open)
        for number in range(count):
            if number % 1000 == 250:  # chance seldom finds the editor
                for name in ("levels", "my_levels", "new"):
                    game.click(name)
            if way_in := WAYS_ONLINE.get(number % 1000):  # and seldom stays in a room
                way_in(game, rng)
            rng.choices(list(self._weights), list(self._weights.values()))[0]()
            game.frame(rng.choice((0, 0.016, 0.016, 0.1, LONGEST_FRAME)))
            game.process_events()
            for dialog in game.window.findChildren(QFileDialog):
                dialog.reject()  # It is modal, and would lock every later action out.
            if number % 250 == 249:
                reach_menu(game)
        game.window.removeEventFilter(self._stay_open)
        game.unplug_pads()

    def _a_place(self) -> QPointF:
        return any_place(self._game, self._rng)

    def _a_button(self) -> QPointF:
        places = [self._game.place_of(name) for name in self._game.buttons()]
        shown = [place for place in places if can_click(self._game, place)]
        return self._rng.choice(shown) if shown else self._a_place()

    def _plug_or_unplug(self) -> None:
        self._pads = [pad for pad in self._pads if pad.plugged]
        if self._rng.randrange(6) < len(self._pads):  # there may be five pads, one more than fit
            self._rng.choice(self._pads).unplug()
        else:
            self._pads.append(self._game.plug_pad())

    def _work_pad(self) -> None:
        rng = self._rng
        for pad in rng.sample(
            plugged := [p for p in self._pads if p.plugged], min(1, len(plugged))
        ):
            pad.push(*(rng.choice((0, 0, rng.uniform(-1, 1))) for _ in "xy"))
            self._game.tap_pad(pad, rng.choice(list(PadButton)), then_wait=0)

    def _drag(self) -> None:
        self._game.press(self._a_place())
        self._game.release(self._a_place())

    def _tap(self) -> None:
        self._game.touch(self._a_button(), finger=2)
        self._game.lift_fingers()

    def _drop(self) -> None:
        replays = self._game.stage.rounds.replays
        paths = [entry.path for entry in replays.listing()]
        self._game.drop(self._rng.choice([*paths, replays.folder / "index.json"]))

    def _jump(self) -> None:
        clock = self._game.clock
        seconds = self._rng.choice(JUMPS) * self._rng.choice((-1, 1))
        clock.jump(seconds if 0 < clock.now() + seconds < 4e9 else -seconds)
