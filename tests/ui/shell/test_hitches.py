"""Slow work is spread over frames. Here it is made slow by moving the clock inside it."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPixmapCache
from shiboken6 import delete, isValid

from eatgrow.ui.render import art
from eatgrow.ui.render.fitted_text import FittedText
from eatgrow.ui.render.items import unseen
from eatgrow.ui.render.layered_drawing import LayeredDrawing
from eatgrow.ui.widgets.controls import PaintedControl


def largest_difference(first, second):
    pairs = zip(bytes(first.constBits()), bytes(second.constBits()), strict=True)
    return max(abs(a - b) for a, b in pairs) if first != second else 0


@pytest.fixture
def slow_text(monkeypatch, clock):
    """Each line takes 4 ms to draw. Lists those that were drawn."""
    drawn, draw = [], FittedText.draw

    def slowly(text, painter):
        clock.advance(0.004)
        drawn.append(text)
        draw(text, painter)

    monkeypatch.setattr(FittedText, "draw", slowly)
    return drawn


def test_a_popup_is_drawn_over_several_frames_before_it_slides_in(game, slow_text):
    game.click("settings", then_wait=0.001)
    counts = []
    while not game.popup.opacity():
        slow_text.clear()
        game.wait(0.001)
        counts.append(len(slow_text))
    assert sum(counts) > 6 and max(counts) <= 3
    game.wait()
    assert game.popup.x() == 0 and game.stage.popups.settled


@pytest.mark.parametrize("door", ["lives", "arena", "shop", "settings"])
def test_a_popups_controls_get_their_widgets_before_it_slides_and_stay_as_they_were(game, door):
    def layout():
        return [(each.pos(), each.size(), each.isVisible()) for each in controls]

    game.press(place := game.place_of(door))
    game.release(place)
    controls = [each for each in game.window.items() if isinstance(each, PaintedControl)]
    as_built = layout()
    assert any(control.widget() is None for control in controls)
    game.wait(0.001)
    assert all(control.widget() for control in controls) and layout() == as_built


@pytest.mark.parametrize("door", ["lives", "daily"])
def test_a_panel_is_drawn_a_layer_a_frame_and_looks_the_same(game, clock, monkeypatch, door):
    layers, draw = [], art.draw_groups

    def slowly(painter, name, groups):
        clock.advance(0.01)
        layers.append(groups)
        draw(painter, name, groups)

    monkeypatch.setattr(art, "draw_groups", slowly)
    QPixmapCache.clear()
    game.click(door, then_wait=0.001)
    counts = [len(layers)]
    while not game.popup.opacity():
        game.wait(0.001)
        counts.append(len(layers))
    assert {1, 2, 3, 4} <= set(counts)
    board = game.popup.board
    size = board.box.size().toSize()
    in_layers = art.pixmap(board.name, size).toImage()
    QPixmapCache.clear()
    assert largest_difference(in_layers, art.pixmap(board.name, size).toImage()) <= 4


def test_building_a_popup_repaints_nothing(game):
    class Paints(QObject):
        count = 0

        def eventFilter(self, watched, event):
            self.count += event.type() == QEvent.Type.Paint
            return False

    def settle():
        for _ in range(3):
            game.process_events()

    settle()
    game.window.viewport().installEventFilter(paints := Paints())
    game.features.navigator.open_lives()
    settle()
    assert paints.count == 0
    game.wait()
    settle()
    assert paints.count > 0


@pytest.mark.parametrize("door", ["settings", "arena", "shop"])
def test_a_control_repaints_itself_for_every_change_of_state(game, door):
    def are_up_to_date(controls):
        shown = game.window.viewport().grab().toImage()
        for control in controls:
            control.update()
        return shown == game.window.viewport().grab().toImage()

    game.click(door, then_wait=1)
    leaving = ("close", "start", "reset_progress", "full_screen")
    for name in reversed([name for name in game.buttons() if name not in leaving]):
        if name not in game.buttons():
            continue  # it was on another page
        place, aside = game.place_of(name), QPointF(5, 5)
        for action, target in ((game.press, place), (game.move, aside), (game.release, place)):
            action(target)
            game.wait(0.05)
            assert are_up_to_date(game.buttons().values()), (name, action.__name__)


def test_a_popup_can_be_closed_before_it_is_ready(game, slow_text):
    game.click("settings", then_wait=0.001)
    assert not game.popup.opacity()
    game.key(Qt.Key.Key_Escape, then_wait=1)
    assert game.popup is None and not game.stage.popups.covering


def test_the_ring_waits_for_the_default_of_a_popup_that_is_built_in_steps(game):
    game.key(Qt.Key.Key_Tab, then_wait=0.001)
    game.button("road").press()
    game.game.director.keyboard.follow(game.screen)
    game.wait()
    assert game.focused() == game.popup.default_button.objectName()


def test_a_slow_page_shows_only_once_it_is_drawn_but_has_the_keys_at_once(game, slow_text):
    game.click("road", then_wait=2)
    game.key(Qt.Key.Key_Tab, then_wait=0.001)
    old = game.popup.stretch
    game.popup.step_wheel(1)
    game.wait(0.001)
    new = game.popup.stretch
    assert old.isVisible() and not new.opacity()
    assert game.focused() == new.stops[0].objectName()
    assert old.stops[0].objectName() not in game.buttons()
    game.wait(1)
    assert new.opacity() == 1 and not isValid(old)


def test_a_new_screen_is_drawn_over_several_frames_before_the_last_one_fades(game, slow_text):
    fade = game.game.director.cross_fade
    game.click("together", then_wait=0.001)
    assert fade.opacity() == 1 and not game.screen.opacity()
    game.wait(1.5)
    assert game.screen.opacity() == 1 and not fade.isVisible()


def test_a_click_reaches_a_screen_that_is_still_being_drawn(game, slow_text):
    game.click("levels", then_wait=0.001)
    assert not game.screen.opacity()
    game.press(place := game.place_of("level_1"))
    game.release(place)
    assert game.popup


def test_a_click_reaches_the_next_page_and_never_the_last(game, slow_text):
    game.click("shop", then_wait=2)
    last = game.popup.tiles[3]
    place = last.mapToScene(last.face_box.center())
    game.click("world", then_wait=0.001)
    assert last.isVisible()
    game.click(place, then_wait=0.001)
    [under] = (tile for tile in game.popup.tiles if tile.sceneBoundingRect().contains(place))
    assert game.popup.picked.key == under.objectName()


def test_the_lives_stay_as_they_were_until_the_last_screen_fades(game, slow_text):
    game.click("together", then_wait=0.001)
    assert game.game.director.cross_fade.held and game.stage.lives_widget.isVisible()
    game.wait(1.5)
    assert not game.stage.lives_widget.isVisible()


def test_a_stopped_world_gets_a_new_picture_under_each_popup(arena):
    arena.key(Qt.Key.Key_Escape, then_wait=1.5)
    arena.screen.view.field_view.cells.hide()
    arena.click("end_round", then_wait=4)
    with unseen([arena.stage.popups]):
        shown = arena.picture().copy(middle := QRect(700, 350, 120, 100))
        arena.game.director.still_world.end()
        assert largest_difference(shown, arena.picture().copy(middle)) <= 1


def test_a_layered_drawing_looks_the_same_whether_or_not_it_was_prepared(game):
    def picture(prepared_at):
        layers = [
            lambda painter: painter.fillRect(QRectF(310, 310, 60, 60), "red"),
            lambda painter: painter.fillRect(QRectF(340, 340, 50, 50), "#800000ff"),
        ]
        drawing = LayeredDrawing(game.screen, QRectF(300, 300, 100, 100), layers)
        assert len(list(drawing.prepare(prepared_at))) == len(layers)
        shown = game.window.grab(QRect(300, 300, 100, 100)).toImage()
        delete(drawing)
        return shown

    assert largest_difference(picture(prepared_at=1), picture(prepared_at=0.3)) <= 1


def test_a_stopped_world_is_a_picture_only_while_that_is_true_to_it(arena):
    def is_picture():
        return arena.game.director.still_world.isVisible() and not arena.screen.opacity()

    def shows_the_world():
        shown = arena.picture()
        arena.game.director.still_world.end()
        return largest_difference(shown.copy(corner), arena.picture().copy(corner)) <= 1

    corner = QRect(0, 400, 300, 100)
    arena.key(Qt.Key.Key_Escape, then_wait=0.2)
    assert is_picture() and shows_the_world()
    arena.wait(0.05)
    assert is_picture()
    arena.account.set_background("gray")
    arena.wait(0.1)
    assert is_picture() and shows_the_world()
    arena.wait(0.05)
    arena.resize(1400, 800)
    assert not is_picture()
    arena.wait(0.3)
    arena.click("resume")
    assert arena.screen.opacity() == 1 and not arena.game.director.still_world.isVisible()


def test_the_last_picture_stands_in_until_a_resized_window_rests(game):
    cover = game.game.director.resize_cover
    for width in (1400, 1300, 1200):
        game.resize(width, 800)
        game.wait(0.05)
        assert cover.isVisible() and cover.size() == game.window.viewport().size()
    game.wait(0.05)
    assert not cover.isVisible()


def test_garbage_is_collected_in_a_frame_and_never_in_another_thread(game):
    class Knot:
        def __init__(self):
            self.itself = self

    gc.collect(0)
    knot = weakref.ref(Knot())
    with ThreadPoolExecutor() as other:
        allocated = other.submit(lambda: [[] for _ in range(5000)]).result()
    assert allocated and knot() is not None
    game.wait(0.01)
    assert knot() is None


def test_a_running_round_is_never_covered(arena):
    arena.resize(1200, 800)
    assert arena.screen.in_play and not arena.game.director.resize_cover.isVisible()


@pytest.mark.parametrize(("step_seconds", "steps"), [(0, 6), (0.02, 2), (0.05, 1)])
def test_a_round_slows_down_where_steps_take_too_long(arena, monkeypatch, step_seconds, steps):
    attempt, age = arena.screen.attempt, arena.world.age
    step = attempt.step
    monkeypatch.setattr(attempt, "step", lambda: arena.clock.advance(step_seconds) or step())
    arena.frame(0.1001)
    assert arena.world.age - age == steps
