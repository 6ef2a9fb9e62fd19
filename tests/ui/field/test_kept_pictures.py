"""A picture that is kept must show what drawing afresh would."""

import math
from itertools import product
from random import Random

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from eatgrow.client.resting_food import RestingFood
from eatgrow.profile.data import Profile
from eatgrow.protocol.bodies import FoodState
from eatgrow.protocol.packed_food import pack_food
from eatgrow.protocol.update import FoodChange
from eatgrow.rules.geometry import Circle, clamp
from eatgrow.ui.field.colors import DARKNESS
from eatgrow.ui.field.darkness import CLEAR, Darkness
from eatgrow.ui.field.scenery.ground import Floor
from eatgrow.ui.field.scenery.pellets import REACH, Pellets, resting_in
from eatgrow.ui.field.scenery.tiles import Tiles
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.render.draw_queue import BUDGET_IN_PLAY, DrawQueue
from eatgrow.ui.render.sprites import SpriteCache

SIDE, SCALE = 6000, 0.25
AREA = QRectF(0, 0, 3200, 2400)


def pellet(x, y, hue):
    return pack_food(FoodState(x, y, 6, x, y, hue))


class Field:
    def __init__(self):
        style, rng = FieldStyle.of(Profile()), Random(1)
        # The pellets lie apart, so that the order of drawing cannot matter.
        self.food = RestingFood(
            pellet(x + 4 * rng.randrange(8), y + 4 * rng.randrange(8), rng.randrange(12))
            for x, y in product(range(48, SIDE, 96), repeat=2)
        )
        self.floor, self.pellets = Floor(style.scenery), Pellets(style)
        self.queue = DrawQueue(lambda: 0)
        self.tiles = Tiles(self.floor, self.pellets, self.food, self.queue)

    def picture(self, draw):
        picture = QImage(800, 600, QImage.Format.Format_RGB32)
        picture.fill(Qt.GlobalColor.black)
        with QPainter(picture) as painter:
            painter.scale(SCALE, SCALE)
            return picture, draw(painter)

    def from_tiles(self):
        self.queue.work(BUDGET_IN_PLAY)
        return self.picture(lambda painter: self.tiles.draw(painter, AREA, SIDE))

    def afresh(self):
        def draw(painter):
            self.floor.draw(painter, AREA, SIDE)
            self.pellets.draw(painter, resting_in(self.food, AREA + REACH))

        return self.picture(draw)[0]


@pytest.fixture
def field(qapp):
    return Field()


def test_tiles_take_a_few_frames_and_then_equal_the_direct_picture(field):
    assert [field.from_tiles()[1] for _ in range(2)] == [False, True]
    assert field.from_tiles() == (field.afresh(), True)


def test_eaten_and_new_food_show_in_the_very_next_frame(field):
    field.from_tiles()
    before, _ = field.from_tiles()
    eaten = resting_in(field.food, QRectF(580, 580, 600, 600))  # where four tiles meet
    field.food.change(FoodChange(list(map(pack_food, eaten)), [pellet(880, 880, 2)]))
    after, _ = field.from_tiles()
    assert after != before and after == field.afresh()


def test_intricate_art_is_drawn_once_for_each_doubling(qapp):
    sprites, drawn = SpriteCache(), []
    widths = [sprites.reduced("art", half, 1, drawn.append).width() for half in range(17, 65)]
    assert widths == list(range(34, 130, 2)) and len(drawn) == 2


def test_sprites_that_have_fallen_out_of_use_go(qapp):
    sprites, drawn = SpriteCache(generation=100_000), []
    for key in range(35):
        sprites.get("in use", 5, 1, drawn.append)
        sprites.get(key, 50, 1, lambda _painter: None)
        qapp.processEvents()
    assert [key for key in range(35) if sprites.find(key, 50)] == list(range(20, 35))
    assert len(drawn) == 1


def test_what_every_frame_needs_is_drawn_once_however_large_it_is(qapp):
    sprites, drawn = SpriteCache(generation=1000), []
    for _ in range(4):
        for key in range(5):
            sprites.reduced(key, 300, 1, drawn.append)
        qapp.processEvents()
    assert len(drawn) == 5


def test_mines_stretch_on_a_zoom_until_the_queue_has_drawn_them_again(arena):
    mines, viewpoint = arena.screen.view.field_view.mines, arena.screen.view.viewpoint
    before = {token: token.sprite.width() for token in mines.items.values()}
    viewpoint.screen_scale = viewpoint.screen_scale._replace(
        pixels=2 * viewpoint.screen_scale.pixels
    )
    mines.show_mines(0.01)
    assert before and all(token.sprite.width() == width for token, width in before.items())
    while arena.stage.queue.busy:
        arena.stage.queue.work(BUDGET_IN_PLAY)
    assert all(token.sprite.width() > 1.9 * width for token, width in before.items())


def test_a_rival_that_is_drawn_from_its_picture_is_seen_to_grow(arena):
    world, player = arena.world, arena.player
    view, cell = arena.screen.view.field_view, world.rivals[0].largest
    cell.x = cell.last_x = player.x + 300
    cell.y = cell.last_y = player.y

    def covered(radius):
        cell.set_mass(radius**2)
        for _ in range(40):
            arena.redraw(1 / 60)
        item = view.cells.items[cell.key]
        assert not item.live
        edge = arena.pixel(view.mapToScene(QPointF(cell.x + 55, cell.y)))
        with_cell = QColor(arena.picture().pixelColor(edge))
        item.hide()
        without = arena.picture().pixelColor(edge)
        item.show()
        return with_cell != without

    assert not covered(25) and covered(60)


@pytest.mark.parametrize("reach", [7, 95.3, 260])
@pytest.mark.parametrize("frames", [1, 3], ids=["stretched", "kept"])
def test_the_darkness_deepens_evenly_with_no_seam_between_its_bands(qapp, reach, frames):
    centre, picture = QPointF(201.4, 148.7), QImage(400, 300, QImage.Format.Format_RGB32)
    darkness = Darkness(None)
    darkness.light([Circle(centre.x(), centre.y(), reach)], QRectF(picture.rect()))
    for _ in range(frames):
        picture.fill(QColor("white"))
        with QPainter(picture) as painter:
            darkness.draw(painter)
    dark = QColor(DARKNESS).red()
    for x, y in product(range(0, 400, 3), range(300)):
        away = math.hypot(x + 0.5 - centre.x(), y + 0.5 - centre.y())
        least, most = (
            clamp(((away + slack) / reach - CLEAR) / (1 - CLEAR), 0, 1) for slack in (-2, 2)
        )
        depth = (255 - picture.pixelColor(x, y).red()) / (255 - dark)
        assert least - 0.02 <= depth <= most + 0.02, (x, y)
