from collections import Counter

import pytest
from PySide6.QtCore import QPointF, Qt

from tests.looks import color_at, in_pixels, ink, scene_box, title

OUTSIDE = QPointF(60, 700)


def open_with(game, lives):
    game.account.gain_lives(lives - 5)
    game.click("lives")
    return game.popup


@pytest.mark.parametrize(
    ("lives", "heart", "timer", "use", "refill"),
    [
        (4, (554, 154, 725, 312), (562, 340, 719, 388), (481, 420, 800, 507), (481, 539, 796, 626)),
        (1, (554, 154, 725, 312), (562, 340, 719, 388), (481, 420, 800, 507), (481, 539, 796, 626)),
        (0, (555, 187, 725, 345), (562, 373, 719, 421), None, (448, 463, 832, 570)),
        (5, (522, 177, 753, 392), None, (420, 448, 857, 545), None),
    ],
)
def test_the_three_layouts_at_1280_by_720(launch, lives, heart, timer, use, refill):
    game = launch((1280, 720))
    game.click("claim")
    popup = open_with(game, lives)
    game.wait(5)
    for item, box_of, expected in [
        (game.stage.lives_widget, scene_box, (32, 27, 396, 144)),
        (popup.board, scene_box, (357, 120, 927, 678)),
        (popup.ribbon, scene_box, (349, 28, 932, 166)),
        (popup.title, ink, (591, 46, 690, 82)),
        (popup.close_button, scene_box, (861, 114, 946, 199)),
        (popup.heart, scene_box, heart),
        (popup.timer, ink, timer),
        (popup.use_button, scene_box, use),
        (popup.refill_button, scene_box, refill),
    ]:
        assert item.isVisible() == (expected is not None)
        if expected:
            assert in_pixels(game, box_of(item)) == pytest.approx(expected, abs=5)
    assert popup.count.text == str(lives)


def test_the_widgets_time_is_white_with_a_shadow_below(launch):
    game = launch((1280, 720))
    game.click("claim")
    game.account.use_life()
    game.wait(5)
    picture = game.picture()
    points = {"#ffffff": [], "#532b01": []}
    for x in range(172, 370):
        for y in range(50, 120):
            points.get(picture.pixelColor(x, y).name(), []).append((x, y))
    white, shadow = (list(zip(*found, strict=True)) for found in points.values())
    box = (min(white[0]), min(white[1]), max(white[0]), max(white[1]))
    assert box == pytest.approx((185, 61, 332, 105), abs=5)
    assert max(shadow[1]) - box[3] > box[1] - min(shadow[1]) + 2 > 2


def test_both_timers_count_down_each_second_and_then_the_widget_says_full(game):
    popup, widget = open_with(game, 4), game.stage.lives_widget
    for seconds in range(20, 0, -1):
        assert popup.timer.text == widget.time_text == f"00:{seconds:02}"
        game.wait(1)
    assert (widget.count, widget.time_text, popup.timer.isVisible()) == (5, "Full", False)


def track(game, popup, frames):
    places, dims = [], []
    for _ in range(frames):
        places.append(scene_box(popup.board))
        dims.append(color_at(game, 1, 1)[0])
        game.frame(0.05)
    return places, dims


def test_it_slides_in_from_the_left_and_out_to_the_right_as_the_scene_fades(game):
    game.click("lives", then_wait=1e-6)  # the frame in which it is prepared
    popup = game.popup
    places, dims = track(game, popup, 9)
    assert places[0].right() < 0 and places[-1].center().x() == pytest.approx(760, abs=3)
    assert len(Counter(place.x() for place in places)) == 9
    assert dims == sorted(set(dims), reverse=True)
    assert (dims[0], dims[-1]) == pytest.approx((255, 255 * 0.53), abs=1.5)
    game.click("close", then_wait=0)
    places, dims = track(game, popup, 9)
    assert [place.x() for place in places] == sorted({place.x() for place in places})
    assert places[-1].left() > 1520
    assert dims == sorted(set(dims)) and dims[-1] == 255


@pytest.mark.parametrize("way", ["button", "outside", "escape"])
def test_each_way_to_close_it(launch, size, way):
    game = launch(size)
    game.click("claim")
    game.click("lives")
    if way == "escape":
        game.key(Qt.Key.Key_Escape)
    else:
        game.click("close" if way == "button" else OUTSIDE)
    assert not game.stage.popups.covering


def test_a_click_on_the_panel_or_a_drag_across_its_edge_keeps_it_open(game):
    game.click("lives")
    inside = QPointF(500, 400)
    for start, end in [(inside, inside), (inside, OUTSIDE), (OUTSIDE, inside)]:
        game.press(start)
        game.release(end)
    assert title(game) == "Lives"


def test_nothing_behind_it_reacts(game):
    color = game.place_of("color")
    game.click("lives")
    game.move(color)
    assert not game.screen.color_button.hovered
    game.click(color)
    assert (game.popup, game.account.profile.background) == (None, "white")


def test_clicks_during_the_slides_do_nothing(launch, size):
    game = launch(size)
    game.click("claim")
    places = [game.place_of(name) for name in ("lives", "color", "exit")]
    game.click("lives", then_wait=0)
    use = game.popup.use_button
    for expected in ("Lives", None):
        for _ in range(7):
            for place in (*places, scene_box(use).center()):
                game.click(place, then_wait=0)
            game.frame(0.05)
        game.wait()
        assert title(game) == expected
        game.key(Qt.Key.Key_Escape, then_wait=0)
    assert (game.account.lives.count, game.account.profile.background) == (5, "white")
    assert game.window.isVisible()


def test_rapid_clicks_on_use_life_stop_at_zero(game):
    open_with(game, 3)
    overlap = QPointF(760, 540)
    for _ in range(12):
        game.click(overlap, then_wait=0.15)
    assert game.account.lives.count == 0
    game.wait(1)
    game.click(overlap)
    assert game.account.lives.count == 5


def test_a_double_click_on_refill_does_not_spend_a_life(game):
    open_with(game, 0)
    for _ in range(2):
        game.click(QPointF(760, 560), then_wait=0.1)
    assert game.account.lives.count == 5


def test_a_life_arriving_under_a_held_press_is_not_spent(game):
    open_with(game, 0)
    game.press(QPointF(760, 540))
    game.wait(21)
    game.release(QPointF(760, 540))
    assert game.account.lives.count == 1


def test_a_pill_lightens_under_the_pointer_and_darkens_when_pressed(game):
    open_with(game, 5)
    plain = sum(color_at(game, 600, 560))
    game.move("use_life")
    hovered = sum(color_at(game, 600, 560))
    game.press("use_life")
    assert sum(color_at(game, 600, 560)) < plain < hovered
    game.release(OUTSIDE)
