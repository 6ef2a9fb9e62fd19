"""How the rule and the surprise of each habitat are shown."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from eatgrow.rules.evolve.nature import SURPRISES
from eatgrow.rules.evolve.nature.habitats.space import PAIRS, mouths_of
from eatgrow.rules.evolve.nature.system import spring_surprise
from eatgrow.rules.evolve.scales import HABITATS
from eatgrow.rules.geometry import distance
from eatgrow.ui.field.nature.layers import NatureLayer, nature_layers
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.render import art
from eatgrow.ui.render.items import unseen
from eatgrow.ui.text import habitat_text
from tests.habitats import move_to
from tests.painting import painting
from tests.shortcuts import click_through


def start_in(game, habitat):
    click_through(game, "evolve", "start")
    move_to(game.world, habitat)
    game.frame(1 / 30)


def test_every_habitat_and_surprise_has_its_words_and_picture(qapp):
    assert set(habitat_text.HABITATS) == set(HABITATS)
    assert set(habitat_text.SURPRISES) == set(SURPRISES.values())
    assert all(art.exists(f"surprise_{key}") for key in SURPRISES.values())


@painting(False)
def test_each_surprise_is_called_out_and_drawn(game):
    game.resize(640, 400)
    start_in(game, "drop")
    view = game.screen.view
    for habitat, key in SURPRISES.items():
        move_to(game.world, habitat)
        game.frame(1 / 30)
        view.announcements.hush()
        spring_surprise(game.world)
        game.wait(0.4, fps=5)
        assert view.announcements.queue.current.text == habitat_text.SURPRISES[key].call
        layers = [item for item in view.field_view.childItems() if isinstance(item, NatureLayer)]
        assert len(layers) == 2
        picture = game.picture()
        with unseen(layers):
            assert game.picture() != picture, habitat


@painting(False)
def test_the_city_shows_at_once_what_is_edible_razed_dark_or_newly_in_view(game):
    start_in(game, "city")
    view, journey = game.screen.view.field_view, game.world.journey
    style, seen = FieldStyle.of(game.account.profile).in_frame(view.viewpoint.frame), []

    def picture(layer, x):
        layer.view = QRectF(x, 1800, 1200, 1200)
        image = QImage(120, 120, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            painter.scale(0.1, 0.1)
            painter.translate(-layer.view.topLeft())
            layer.draw(painter)
        return image

    kept, _ = nature_layers(view, view.viewpoint, style)
    dark = game.world.age - 100, game.world.age + 100
    for size, x, land in (
        (20, 1800, {}),
        (90, 1800, {}),
        (90, 1800, {"razed": b"\x55" * 32}),
        (90, 1800, {"surprise": dark}),
        (90, 600, {}),
    ):
        game.player.largest.set_mass(size**2)
        journey.land = replace(journey.land, **land)
        game.redraw()
        fresh, _ = nature_layers(view, view.viewpoint, style)
        assert picture(kept, x) == picture(fresh, x) not in seen
        seen.append(picture(kept, x))


@painting(False)
def test_a_pointer_that_stays_put_takes_the_player_through_a_wormhole_and_on(game):
    start_in(game, "space")
    one, other = mouths_of(PAIRS.near(game.world.journey.land.layout, 2200, 2200))
    game.player.largest.x, game.player.largest.y = one.x - 130, one.y
    game.player.update_mass_and_centre()
    game.screen.view.field_view.camera.cut_to(game.player, game.world)
    game.move(QPointF(1150, 400))
    ahead = []
    for _ in range(12):
        game.frame(1 / 20)
        if ahead or distance(game.player, other) < 200:
            ahead.append(game.player.x - other.x)
    assert ahead == sorted(ahead) and ahead[-1] > 250
