import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFontDatabase, QFontInfo

from eatgrow.protocol.contests import Arena, CampaignLevel, Evolve
from eatgrow.rules.geometry import Box, overlaps_box
from eatgrow.ui.features.lives.widget import WIDGET_TIME
from eatgrow.ui.features.menu.modes import CARDS
from eatgrow.ui.features.menu.screen import GAME_TITLE, MENU_BUTTON
from eatgrow.ui.features.menu.speech_bubble import SpeechBubble
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import descendants
from tests.looks import color_at, ink, scene_box
from tests.shortcuts import click_through, end_round
from tools.tour.rounds import win_on_time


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


def suggested(game):
    """Returns the names of the controls that a speech bubble points at."""
    bubbles = [item for item in descendants(game.screen) if isinstance(item, SpeechBubble)]
    tips = [QPointF(box.center().x(), box.bottom() + 20) for box in map(scene_box, bubbles)]
    boxes = {name: scene_box(button) for name, button in game.buttons().items()}
    return [name for name, box in boxes.items() if any(map(box.contains, tips))]


def test_a_newcomer_is_led_to_level_1_then_evolve_then_arena(game):
    for mode, signpost, contest, ways_back in [
        ("levels", "try_level_1", CampaignLevel, ("map", "back")),
        ("evolve", "try_evolve", Evolve, ("menu",)),
        ("arena", "try_arena", Arena, ("menu",)),
    ]:
        game.account.refill_lives()
        assert suggested(game) == [mode]
        game.click("play")
        game.key(Qt.Key.Key_Escape)
        assert [name for name in game.buttons() if name.startswith("try_")] == [signpost]
        game.click(signpost, then_wait=1)
        assert isinstance(game.round.spec.contest, contest)
        game.move(QPointF(1100, 400))
        game.wait(3, fps=5)
        end_round(game)
        click_through(game, *ways_back)
    assert suggested(game) == []


def test_winning_level_1_offers_evolve(game):
    click_through(game, "levels", "level_1", "start")
    win_on_time(game)
    game.click("try_evolve", then_wait=1)
    assert isinstance(game.round.spec.contest, Evolve)


def test_a_waiting_round_is_the_only_suggestion_and_tab_follows_the_eye(game, launch):
    game.click("play")
    game = launch()
    game.click("claim")
    assert suggested(game) == []
    order = []
    for _ in range(len(game.buttons())):
        game.key(Qt.Key.Key_Tab, then_wait=0)
        order.append(game.focused())
    assert order == [
        "continue", "levels", "arena", "evolve", "together", "daily",
        "shop", "records", "settings", "help", "color", "road", "lives", "play", "exit",
    ]  # fmt: skip


@pytest.mark.parametrize("gray", [False, True])
def test_a_circle_behind_a_red_button_is_kept_apart_from_it_by_a_gold_rim(game, gray):
    game.set_profile(gray_background=gray)
    game.wait(0.1)
    circle = game.screen.circles[0]
    for name in ("play", "exit", "color"):
        box = scene_box(game.button(name))
        x, y = box.left(), box.center().y()
        circle.setPos(x - 4, y)
        red, green, blue = rim = color_at(game, x - 2, y)
        assert red > 240 and green > 190 and blue < 130 and rim != color_at(game, x - 14, y)


def test_only_the_suggested_card_is_larger_than_the_rest(game):
    def largest():
        widths = {name: scene_box(game.button(name)).width() for name in CARDS}
        return [name for name, width in widths.items() if width > min(widths.values()) + 1]

    assert largest() == ["levels"]
    game.set_profile(level_stars={"01-first-bites": 1})
    game.wait(0.1)
    assert largest() == ["evolve"]
