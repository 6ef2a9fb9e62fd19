from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.looks import title

Key = Qt.Key


def choose(game, name, key=Key.Key_Return):
    for _ in range(40):
        if game.focused() == name:
            game.key(key, then_wait=1)
            return
        game.key(Key.Key_Tab, then_wait=0)
    raise AssertionError(f"Tab never reaches {name}")


def hold(game, *keys, seconds=0.5):
    for key in keys:
        QTest.keyPress(game.window.windowHandle(), key)
    game.wait(seconds)
    for key in keys:
        QTest.keyRelease(game.window.windowHandle(), key)


def steer_and_leave(game, back):
    world = game.world
    player = world.players[0] if game.screen.repaints_fully else world.player
    x, y = player.x, player.y
    hold(game, Key.Key_Left, Key.Key_Down)
    assert player.x < x - 30 and player.y > y + 30
    game.key(Key.Key_Escape)
    choose(game, "end_round", Key.Key_Space)
    choose(game, back)


def test_the_whole_game_by_keys_alone(launch):
    game = launch()
    game.key(Key.Key_Return)
    choose(game, "play")
    steer_and_leave(game, "menu")
    for door in ("arena", "daily"):
        choose(game, door)
        choose(game, "start")
        steer_and_leave(game, "menu")
    choose(game, "levels")
    choose(game, "level_1")
    choose(game, "start")
    steer_and_leave(game, "map")
    game.key(Key.Key_Escape)
    choose(game, "shop")
    for name in ("trail", "bubbles", "take", "close", "lives", "refill_lives", "use_life"):
        choose(game, name)
    game.key(Key.Key_Escape)
    profile = game.account.profile
    assert (profile.totals["rounds"], profile.worn, profile.lives) == (4, {"trail": "bubbles"}, 4)
    choose(game, "exit")
    assert not game.window.isVisible()


def test_arrows_move_the_ring_to_the_neighbour(game):
    seen = []
    for key in (Key.Key_Down, Key.Key_Down, Key.Key_Down, Key.Key_Left, Key.Key_Left):
        game.key(key, then_wait=0)
        seen.append(game.focused())
    assert seen[:4] == ["play", "exit", "evolve", "arena"]
    game.click(QPointF(5, 400))
    assert game.focused() is None


def test_focus_stays_inside_a_popup(game):
    choose(game, "arena")
    seen = set()
    for key in [Key.Key_Tab] * 12 + [Key.Key_Backtab, Key.Key_Left, Key.Key_Up, Key.Key_Down] * 5:
        game.key(key, then_wait=0)
        seen.add(game.focused())
    modes = {"arena", "league", "teams", "survival"}
    assert seen == {*modes, "easy", "normal", "hard", "standard", "huge", "start", "close"}


def test_keys_meant_for_the_round_do_not_press_the_popup_that_ends_it(game):
    choose(game, "play")
    game.key(Key.Key_Escape, then_wait=0)
    for key in (Key.Key_Return, Key.Key_Down, Key.Key_Space, Key.Key_Down, Key.Key_Space):
        game.key(key, then_wait=0.05)
    assert title(game) == "Paused"


def test_a_second_enter_on_claim_starts_no_round(launch):
    game = launch()
    for _ in range(3):
        game.key(Key.Key_Return, then_wait=0.1)
    assert game.account.lives.count == 5


def test_in_arena_a_released_key_stops_the_cell_and_a_split_keeps_the_heading(game):
    choose(game, "arena")
    choose(game, "start")
    player = game.player
    player.largest.set_mass(60**2)
    hold(game, Key.Key_Up, seconds=0.3)
    game.wait(0.5)
    x, y = player.x, player.y
    game.wait(0.5)
    assert abs(player.x - x) + abs(player.y - y) < 2
    game.key(Key.Key_Space, then_wait=0.3)
    assert player.cells[1].y < y - 100 and abs(player.cells[1].x - x) < 5


def test_only_an_arrow_pressed_in_the_popup_repeats_there(game):
    def repeat(key):
        event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, autorep=True)
        QApplication.sendEvent(game.window, event)

    choose(game, "play")
    QTest.keyPress(game.window.windowHandle(), Key.Key_Down)
    game.key(Key.Key_Escape)
    repeat(Key.Key_Down)
    assert game.focused() is None
    QTest.keyPress(game.window.windowHandle(), Key.Key_Down)
    repeat(Key.Key_Down)
    assert game.focused() == "restart"


def test_the_ring_is_not_drawn_over_a_popup_that_is_sliding_out(game):
    game.key(Key.Key_Tab)
    choose(game, "settings")
    ring = game.game.director.keyboard.ring
    assert ring.isVisible() and ring.opacity() == 1
    game.key(Key.Key_Escape, then_wait=0.1)
    assert ring.opacity() == 0
    game.wait(1)
    assert ring.isVisible() and ring.opacity() == 1
