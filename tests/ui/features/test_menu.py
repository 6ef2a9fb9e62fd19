import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFontDatabase, QFontInfo

from eatgrow.rules.geometry import Box, overlaps_box
from eatgrow.ui.features.lives.widget import WIDGET_TIME
from eatgrow.ui.features.menu.screen import GAME_TITLE, MENU_BUTTON
from eatgrow.ui.render import theme
from tests.looks import color_at, ink, scene_box
from tests.shortcuts import click_through, end_round


@pytest.mark.parametrize(
    ("name", "label", "x_share", "x", "y", "width", "height", "text_size"),
    [
        ("play", "Play", 0.5, 0, 355, 180, 90, 25),
        ("exit", "Exit", 0.5, 0, 465, 180, 90, 25),
        ("color", "Color", 1, -100, 690, 90, 45, 17),
    ],
)
def test_a_button_is_a_red_ellipse_that_darkens_under_the_pointer(
    launch, size, name, label, x_share, x, y, width, height, text_size
):
    game = launch(size)
    game.click("claim", then_wait=1.5)
    button = game.button(name)
    assert button.text == label
    x += x_share * size[0] * 800 / size[1]
    assert scene_box(button).getRect() == pytest.approx(
        (x - width / 2, y - height / 2, width, height)
    )
    style = button.text_style
    assert (style.size, style.color, style.face, style.bold) == (
        text_size,
        "#ffffff",
        "Verdana",
        True,
    )
    below_text = (x, y + height * 0.33)
    assert color_at(game, *below_text) == (255, 0, 0)
    game.move(name)
    assert color_at(game, *below_text) == (158, 6, 6)
    game.move(QPointF(x + width * 0.45, y + height * 0.45))  # in the box, outside the ellipse
    assert color_at(game, *below_text) == (255, 0, 0)


def test_a_button_acts_on_release_inside_its_ellipse_only(game):
    corner = QPointF(1420 + 41, 690 + 20)
    game.click(corner)
    game.press("color")
    assert game.account.profile.background == "white"
    game.release(corner)
    assert game.account.profile.background == "white"


def test_the_title_is_yellow_jokerman_clear_of_the_widget_and_play(game):
    title = game.screen.title
    style = title.style
    assert (title.text, style.size, style.face, style.bold) == (
        "Eat and Grow",
        130,
        "Jokerman",
        True,
    )
    assert style.color == "#f7ff00"
    if not QFontDatabase.hasFamily("Jokerman"):  # which is wider than its stand-in
        assert title.fitted_text().scale == 1
    assert scene_box(title).center() == QPointF(760, 235)
    assert scene_box(title).contains(ink(title))
    assert scene_box(title).top() >= scene_box(game.stage.lives_widget).bottom() + 12
    assert scene_box(title).bottom() <= scene_box(game.screen.play_button).top() - 12


def test_fonts_come_from_the_resources_unless_the_named_one_is_installed(game):
    for style, stand_in in [(GAME_TITLE, "Spicy Rice"), (MENU_BUTTON, "DejaVu Sans")]:
        expected = style.face if QFontDatabase.hasFamily(style.face) else stand_in
        assert QFontInfo(theme.font(style)).family() == expected
    assert QFontInfo(theme.font(WIDGET_TIME)).family() == "Paytone One"


@pytest.mark.parametrize(
    ("name", "light"), [("white", (255, 255, 255)), ("cream", (255, 240, 192))]
)
def test_color_switches_the_background_and_the_square_shows_the_next(launch, name, light):
    game = launch(background=name)
    game.click("claim")
    assert game.screen.square.sceneBoundingRect().getRect() == (1400, 730, 40, 40)
    for background, square in [(light, (51, 51, 51)), ((51, 51, 51), light), (light, (51, 51, 51))]:
        assert (color_at(game, 1, 1), color_at(game, 1420, 750)) == (background, square)
        game.click("color")


def test_the_background_is_remembered(launch):
    launch(background="cream")
    launch(background="gray")
    account = launch().account
    assert (account.profile.background, account.profile.other_background) == ("gray", "cream")


def test_no_circle_starts_over_a_control(launch, size):
    game = launch(size)
    game.click("claim")
    for _ in range(25):
        game.game.director.menu_flow.show_menu()
        rects = [*map(scene_box, game.buttons().values()), game.screen.square.sceneBoundingRect()]
        for ball in game.screen.backdrop.balls:
            assert not any(overlaps_box(ball, Box(*rect.getCoords())) for rect in rects)


def test_the_circles_rest_while_the_window_is_minimised(game):
    def places():
        game.wait(0.5)
        return [(ball.x, ball.y) for ball in game.screen.backdrop.balls]

    game.window.showMinimized()
    hidden = places()
    assert places() == hidden
    game.window.showNormal()
    assert places() != hidden


def test_each_circle_is_an_item_that_follows_its_ball(game):
    before = [item.pos() for item in game.screen.circles]
    game.wait(0.2)
    for item, ball, was in zip(
        game.screen.circles, game.screen.backdrop.balls, before, strict=True
    ):
        assert item.pos() != was
        assert (item.x(), item.y()) == pytest.approx((ball.x, ball.y), abs=5)
        assert item.boundingRect().width() == 2 * ball.radius


def test_a_circle_is_drawn_at_its_size_with_its_highlight(game, size):
    game.resize(*size)
    game.wait()
    first, *others = game.screen.circles
    for circle in others:
        circle.hide()
    first.setPos(200, 440)
    radius, white = first.radius, (255, 255, 255)
    for side in (-1, 1):
        assert color_at(game, 200 + side * (radius - 3), 440) != white
        assert color_at(game, 200 + side * (radius + 3), 440) == white
    fill = first.brush().color().getRgb()[:3]
    assert color_at(game, 200, 440) == fill
    assert color_at(game, 200 - 0.43 * radius, 440 - 0.55 * radius) not in (fill, white)


def test_a_newcomer_is_pointed_to_level_1_and_arena_until_each_is_tried(game):
    def pointers():
        return {"Start here!", "Meet rivals!"} & set(game.texts())

    assert len(pointers()) == 2
    game.click("play")
    game.key(Qt.Key.Key_Escape)
    assert "try_arena" in game.buttons()
    game.click("try_level_1", then_wait=1)
    assert game.round.spec.level.name == "First Bites"
    end_round(game)
    click_through(game, "map", "back")
    assert pointers() == {"Meet rivals!"}
    game.click("play")
    end_round(game)
    assert "try_level_1" not in game.buttons()
    game.click("try_arena", then_wait=1)
    end_round(game)
    game.click("menu")
    assert pointers() == set()
