from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication

from tests.looks import title

EAST, NORTH = QPointF(1200, 400), QPointF(760, 100)


def tap(game, target, finger=0):
    game.touch(target, finger)
    game.touch(None, finger)
    game.wait()


def test_a_finger_steers_and_does_not_split(arena, giant):
    assert "split" not in arena.buttons()
    arena.touch(EAST)
    arena.wait(1)
    assert (len(giant.cells), giant.x > 3100) == (1, True)
    arena.touch(NORTH)
    arena.wait(1)
    assert giant.y < 2900
    assert {"split", "eject", "pause"} <= arena.buttons().keys()


def test_a_second_finger_splits_and_ejects_while_the_first_steers(arena, giant):
    arena.touch(EAST)
    tap(arena, "split", finger=1)
    assert len(giant.cells) == 2 and giant.cells[1].x > giant.cells[0].x + 100
    arena.touch("eject", finger=1)
    arena.wait(0.3)
    arena.touch(None, finger=1)
    blobs = {food for food in arena.world.food.flying if food.source_id == giant.id}
    assert len(blobs) >= 4
    arena.wait(0.3)
    assert {food for food in arena.world.food.flying if food.source_id == giant.id} <= blobs


def test_a_whole_round_by_touch_alone(game):
    for name in ("arena", "start", "pause"):
        tap(game, name)
    assert title(game) == "Paused"
    tap(game, "resume")
    assert game.screen.in_play
    for name in ("pause", "end_round", "menu", "play"):
        tap(game, name)
    assert "split" not in game.buttons()
    tap(game, EAST)
    assert game.world.player.x > 790
    tap(game, "pause")
    assert title(game) == "Paused"


def test_a_mouse_click_puts_the_buttons_away_and_splits(arena, giant):
    tap(arena, EAST)
    arena.click(EAST)
    assert ("split" in arena.buttons(), len(giant.cells)) == (False, 2)


def test_a_finger_points_where_it_lies_in_a_window_with_bars(arena):
    arena.resize(2400, 800)
    assert arena.window.viewport().x() > 200
    arena.touch(EAST)
    assert (arena.window.pointer - EAST).manhattanLength() < 2


def test_a_finger_that_was_down_before_the_round_still_lets_go(game):
    for name in ("arena", "start", "pause"):
        tap(game, name)
    game.touch("end_round")
    game.key(Qt.Key.Key_Escape, then_wait=1)
    assert game.screen.in_play and QGuiApplication.mouseButtons()
    game.touch(NORTH)
    game.touch(None)
    assert not QGuiApplication.mouseButtons()
