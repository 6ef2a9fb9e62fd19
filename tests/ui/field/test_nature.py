"""How the rule and the surprise of each habitat are shown."""

from PySide6.QtCore import QPointF

from eatgrow.rules.evolve.nature import SURPRISES
from eatgrow.rules.evolve.nature.habitats.space import PAIRS, mouths_of
from eatgrow.rules.evolve.nature.system import spring_surprise
from eatgrow.rules.evolve.scales import HABITATS
from eatgrow.rules.geometry import distance
from eatgrow.ui.field.nature.layers import NatureLayer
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
