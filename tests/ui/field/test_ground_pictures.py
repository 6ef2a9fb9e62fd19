"""The quick ways to draw the ground and its food show what the plain ways would."""

from array import array
from random import Random

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from shiboken6 import wrapInstance

from eatgrow.client.resting_food import JOURNAL_LENGTH, RestingFood
from eatgrow.profile.data import Profile
from eatgrow.protocol.bodies import FoodState
from eatgrow.protocol.packed_food import pack_food
from eatgrow.protocol.update import FoodChange
from eatgrow.ui.field.colors import SCENERIES
from eatgrow.ui.field.scenery.feast_ring import draw_feast
from eatgrow.ui.field.scenery.ground import Floor
from eatgrow.ui.field.scenery.pellets import REACH, Pellets, RestingPellets, resting_in
from eatgrow.ui.field.scenery.stamps import Stamper
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.render import art, fragments, theme
from eatgrow.ui.render.sprites import SpriteCache

SIZE = 360, 240
CORNER = QPointF(4010.3, 3000.7)


@pytest.fixture(autouse=True, scope="module")
def resources(qapp):
    theme.load_fonts()


def painted(draw, scale, corner=CORNER, ratio=1):
    """`draw` is given the painter and the view."""
    picture = QImage(*SIZE, QImage.Format.Format_RGB32)
    picture.fill(QColor("white"))
    picture.setDevicePixelRatio(ratio)
    with QPainter(picture) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.scale(scale / ratio, scale / ratio)
        painter.translate(-corner)
        draw(painter, QRectF(corner, picture.size().toSizeF() / scale))
    return picture


def differences(one, other):
    """Returns by how much each colour of each pixel differs."""
    result = one.copy()
    with QPainter(result) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, other)
    result.convertTo(QImage.Format.Format_RGB888)
    return bytes(result.constBits())


def food_at(x, y, hue=0, radius=6):
    return FoodState(float(x), float(y), radius, float(x), float(y), hue)


class Meadow:
    """The food lies apart, so that the order of drawing cannot matter."""

    def __init__(self, look=None):
        rng = Random(1)
        self.food = RestingFood(
            pack_food(food_at(x + rng.randrange(9), y, rng.randrange(12), rng.choice((6, 6, 13))))
            for x in range(3900, 8200, 60)
            for y in range(2900, 6000, 60)
        )
        self.pellets = Pellets(FieldStyle.of(Profile(), look))
        self.resting = RestingPellets(self.food, self.pellets)

    def in_blocks(self, scale, lifted=(), ratio=1):
        def draw(painter, view):
            self.resting.draw(painter, view + REACH, lifted)

        return painted(draw, scale, ratio=ratio)

    def one_by_one(self, scale, lifted=(), ratio=1):
        def draw(painter, view):
            foods = resting_in(self.food, view + REACH)
            self.pellets.draw(painter, [each for each in foods if each not in lifted])

        return painted(draw, scale, ratio=ratio)


def test_qt_reads_a_fragment_from_ten_numbers_in_the_order_of_their_names():
    numbers = array("d", range(fragments.FIELDS))
    read = wrapInstance(numbers.buffer_info()[0], QPainter.PixmapFragment)
    assert [read.x, read.y, read.sourceLeft, read.sourceTop, read.width] == [0, 1, 2, 3, 4]
    assert [read.height, read.scaleX, read.scaleY, read.rotation, read.opacity] == [5, 6, 7, 8, 9]


@pytest.mark.parametrize(("look", "ratio"), [(None, 1), ("scale sea", 1.5), (None, 2)])
def test_blocks_of_pellets_are_as_crisp_as_single_ones_at_every_zoom(look, ratio):
    meadow = Meadow(look)
    for scale in (0.125, 0.25, 0.5, 0.75, 0.8, 1.35, 2.7, 3.5, 0.5):
        assert meadow.in_blocks(scale, ratio=ratio) == meadow.one_by_one(scale, ratio=ratio), scale


def test_blocks_of_pellets_follow_what_is_lifted_eaten_grown_and_replaced():
    meadow, pictures = Meadow(), []
    one, other, *_ = resting_in(meadow.food, QRectF(4200, 3150, 200, 200))
    new, flood = pack_food(food_at(4300, 3230)), [pack_food(food_at(4100, 3500))] * JOURNAL_LENGTH
    for change, lifted in (
        (FoodChange([], []), set()),
        (FoodChange([], []), {one}),
        (FoodChange([], []), {other}),
        (FoodChange([pack_food(one)], []), set()),
        (FoodChange([], [new]), set()),
        (FoodChange([], [pack_food(one)], is_keyframe=True), set()),
        (FoodChange([], [new, *flood]), set()),
    ):
        meadow.food.change(change)
        pictures.append(meadow.in_blocks(0.5, lifted))
        assert pictures[-1] == meadow.one_by_one(0.5, lifted)
        assert len(pictures) == 1 or pictures[-1] != pictures[-2]


def test_only_the_blocks_near_the_view_are_kept_and_none_in_view_is_made_twice(monkeypatch):
    meadow, made = Meadow(), []
    in_block = meadow.food.in_block
    monkeypatch.setattr(meadow.food, "in_block", lambda n: made.append(n) or in_block(n))

    def blocks_made_for(corner):
        made.clear()
        painted(meadow.resting.draw, 0.02, corner)
        return len(made)

    here, away = QPointF(0, 0), QPointF(30_000, 0)
    assert [blocks_made_for(each) > 800 for each in (here, away, here)] == [True] * 3
    assert blocks_made_for(here) == 0


def test_a_textured_ground_scrolls_without_a_jump_even_when_its_picture_misfits():
    floor = Floor(SCENERIES["scale garden"])

    def ground(scale, x):
        return painted(lambda p, view: floor.draw(p, view, 9999), scale, QPointF(x, 0))

    ground(0.2525, 0)
    for x in range(-800, 800, 160):  # Each step is of 40 pixels, and may slip by one.
        before, after = ground(0.25, x).copy(100, 0, 200, 99), ground(0.25, x + 160)
        assert before in [after.copy(60 + slip, 0, 200, 99) for slip in (-1, 0, 1)]


def test_a_stretched_stamp_lies_where_a_copied_one_does():
    def stamps(stretches):
        def draw(painter, _view):
            def disc(sprite):
                sprite.setBrush(QColor("black"))
                sprite.drawEllipse(QPointF(), 0.9, 0.9)

            places = [food_at(4100, 3100), food_at(4300, 3150)]
            Stamper(painter, stretches).stamp(SpriteCache(), "disc", disc, 40, places)

        return painted(draw, 1)

    copied, stretched = stamps(False), stamps(True)
    assert copied.pixelColor(90, 100) == QColor("black")
    assert 0 < max(differences(copied, stretched)) < 128


def test_the_feast_on_the_field_looks_like_its_picture():
    def picture(painter, _view):
        art.vector("feast").render(painter, QRectF(-315, -315, 630, 630))

    corner = QPointF(0, -310)
    drawn = painted(lambda painter, _view: draw_feast(painter, 300, SpriteCache()), 1, corner)
    assert max(differences(drawn, painted(picture, 1, corner))) < 110
