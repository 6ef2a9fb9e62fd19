import pytest
from PySide6.QtCore import QPointF, Qt

from eatgrow.rules.arena.bodies import Food
from eatgrow.ui.field.camera import Camera


@pytest.fixture(params=[(1520, 800), (900, 900), (1900, 600)], ids=str)
def huge(game, request):
    game.resize(*request.param)  # the last two are letterboxed
    for name in ("arena", "huge", "start"):
        game.click(name)
    return game


def test_huge_is_ten_times_the_world_and_keeps_its_own_best(huge):
    world = huge.world
    assert (len(world.rivals), world.setup.pellets, world.setup.mines) == (300, 30_000, 250)
    assert world.setup.side**2 == pytest.approx(10 * 6000**2, rel=0.001)
    huge.key(Qt.Key.Key_Escape)
    assert list(huge.account.profile.best_scores) == ["huge.easy"]


def test_far_out_the_kept_pictures_follow_the_food_and_the_zoom(huge):
    world, view = huge.world, huge.screen.view.field_view
    for food in world.food.resting_within(8000, 9000, 400):
        world.food.remove(food)
    pellet = Food(8000, 9000, 6, hue=7, regrows=True)

    def shows_pellet(zoom):
        huge.frame(1 / 60)
        view.camera.now = view.camera.before = Camera(9000, 9300, zoom)
        huge.screen.update_items(0)
        for item in (*view.cells.items.values(), *view.mines.items.values()):
            item.hide()
        for _ in range(12):  # until every block has its picture
            picture = huge.picture()
        color = picture.pixelColor(huge.pixel(view.mapToScene(QPointF(8000, 9000))))
        return color.blue() - color.red() > 40

    assert not shows_pellet(0.15)
    world.food.add(pellet)
    assert shows_pellet(0.15) and shows_pellet(0.2) and shows_pellet(0.5) and shows_pellet(0.2)
    world.food.remove(pellet)
    assert not shows_pellet(0.2)
