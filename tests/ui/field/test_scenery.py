"""The ground, the border and the currents, judged by the pixels that they paint."""

import statistics
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from eatgrow.rules.arena.bodies import Current
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.geometry import Box
from eatgrow.ui.field.bodies.mines import draw_mine, label_scale_at, reach_of
from eatgrow.ui.field.colors import SCENERIES, Palette
from eatgrow.ui.field.scenery.border import Border
from eatgrow.ui.field.scenery.currents import Streams
from eatgrow.ui.field.scenery.designs import DESIGNS
from eatgrow.ui.field.scenery.edges import ribbon, waves
from eatgrow.ui.field.scenery.ground import Floor
from eatgrow.ui.field.scenery.landscape import Landscape
from eatgrow.ui.field.scenery.layers import Band
from eatgrow.ui.field.scenery.patches import SIZES, layout
from eatgrow.ui.field.style import FieldStyle, scenery_named
from eatgrow.ui.render import art, theme

FIELD = QRectF(0, 0, 600, 600)
AROUND = QRectF(-500, -500, 1600, 1600)
RING = [
    Current(Box(300, 300, 1880, 720), 150, 0),
    Current(Box(1880, 300, 2300, 1880), 0, 150),
    Current(Box(720, 1880, 2300, 2300), -150, 0),
    Current(Box(300, 720, 720, 2300), 0, -150),
]

pytestmark = pytest.mark.usefixtures("resources")


@pytest.fixture(scope="module")
def resources(qapp):
    theme.load_fonts()


def painted(view, scale, draw):
    """Returns what is drawn in a view of the world, on a picture that starts out clear."""
    picture = QImage((view.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(0)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(-view.topLeft())
        draw(painter)
    return picture


def alphas(picture, box=None):
    part = picture.copy(box or picture.rect()).convertToFormat(QImage.Format.Format_RGBA8888)
    return bytes(part.constBits())[3::4]


def border_picture(border, scale=0.25, seconds=0.0, field=FIELD):
    return painted(AROUND, scale, lambda painter: border.draw(painter, AROUND, field, seconds))


@pytest.mark.parametrize("name", SCENERIES)
def test_every_world_has_its_pictures_and_a_border_of_its_own(name):
    design, scenery = DESIGNS[name], SCENERIES[name]
    wanted = {f"border_{each}" for row in design.rows for each in row.names.split() if each != "-"}
    wanted |= {f"decor_{scenery.art or name}_{number}" for number in range(3)}
    assert [each for each in (*wanted, f"post_{design.post}") if not art.exists(each)] == []
    assert list(DESIGNS.values()).count(design) == 1
    # The first name of a row stands in its corners.
    assert not any(row.names.startswith("-") for row in design.rows)
    assert (depths := [band.depth for band in design.bands]) == sorted(depths)


@pytest.mark.parametrize("name", SCENERIES)
def test_a_border_covers_all_beyond_the_wall_and_hides_nothing_inside_it(name):
    picture = border_picture(Border(SCENERIES[name]), seconds=7)
    assert max(alphas(picture, QRect(129, 129, 142, 142))) < 200
    for strip in ((0, 0, 400, 125), (0, 275, 400, 125), (0, 0, 125, 400), (275, 0, 125, 400)):
        assert min(alphas(picture, QRect(*strip))) == 255


@settings(max_examples=15, deadline=None, derandomize=True)
@given(scale=st.floats(0.08, 0.3), inset=st.floats(0, 250), seconds=st.floats(0, 600))
def test_a_closing_border_has_no_gap_at_any_zoom_or_moment(scale, inset, seconds):
    field, border = FIELD.adjusted(inset, inset, -inset, -inset), Border(SCENERIES["lagoon"])
    border_picture(border, 1.03 * scale)  # so that its kept pictures have to be stretched
    picture = border_picture(border, scale, seconds, field)
    wall, side = int((500 + inset) * scale) - 1, picture.width() - 1
    assert min(alphas(picture, QRect(0, 0, wall, side))) == 255
    assert min(alphas(picture, QRect(0, 0, side, wall))) == 255


def test_a_border_moves_with_time_and_only_with_time():
    border = Border(SCENERIES[PLAIN])
    assert border_picture(border) == border_picture(border) != border_picture(border, seconds=1)


def test_the_gray_background_dims_the_border():
    light, dim = (
        border_picture(Border(scenery_named("meadow", background))).scaled(8, 8).pixelColor(0, 0)
        for background in ("white", "gray")
    )
    assert dim.value() < 0.8 * light.value()


@pytest.mark.parametrize("pattern", SIZES)
def test_no_patch_covers_another(pattern):
    assert not any(a.intersects(b) for (_, a), (_, b) in combinations(layout(pattern), 2))


@pytest.mark.parametrize("background", ["white", "gray"])
@pytest.mark.parametrize("name", SCENERIES)
def test_the_ground_is_varied_but_quiet(name, background):
    scenery, view = scenery_named(name, background), QRectF(0, 0, 2000, 2000)
    picture = painted(view, 0.2, lambda painter: Floor(scenery).draw(painter, view, 800))
    picture.convertTo(QImage.Format.Format_Grayscale8)
    grays = sorted(bytes(picture.constBits()))
    spare = len(grays) // 500  # A star or a highlight may be brighter.
    assert 4 < grays[-spare] - grays[spare] < 50


def stream_picture(currents, seconds):
    streams = Streams(currents, dark=False)
    return painted(FIELD, 0.5, lambda painter: streams.draw(painter, FIELD, seconds))


def test_currents_that_touch_have_no_bank_between_them():
    halves = [Current(Box(100, 100, 300, 500), 0, 90), Current(Box(300, 100, 500, 500), 0, 90)]
    picture = stream_picture(halves, 0)
    midstream = picture.pixelColor(150, 150)
    assert midstream.alpha() > 0 and midstream.blue() > midstream.red() + 100
    assert picture.pixelColor(20, 150).alpha() == 0


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(st.tuples(*[st.integers(0, 300)] * 2, *[st.floats(0.5, 300)] * 2), max_size=4))
def test_any_currents_wet_their_middles_and_nothing_far_from_them(sizes):
    boxes = [Box(x, y, x + width, y + height) for x, y, width, height in sizes]
    streams, view = Streams([Current(box, 50, 50) for box in boxes], dark=False), AROUND
    picture = painted(view, 0.25, lambda painter: streams.draw(painter, view))
    assert max(alphas(picture, QRect(0, 0, 400, 100))) == 0
    for box in (box for box in boxes if min(box.width, box.height) > 120):
        x, y = (box.left + box.right) / 2, (box.top + box.bottom) / 2
        assert picture.pixelColor(int((x + 500) / 4), int((y + 500) / 4)).alpha() > 0


def test_foam_travels_round_a_ring_at_the_speed_of_the_water_and_points_its_way():
    streams, view = Streams(RING, dark=False), QRectF(0, 0, 2600, 2600)
    speeds, slanted = [], 0
    for seconds in range(0, 40, 8):
        before, after = (list(streams.flecks(view, seconds + more)) for more in (0, 0.1))
        for (_, old), (_, new) in zip(before, after, strict=True):
            way = QLineF(old.dx(), old.dy(), new.dx(), new.dy())
            speeds.append(10 * way.length())
            assert not 20 < way.angleTo(old.map(QLineF(0, 0, 1, 0))) < 340
            assert 0 < QLineF(1300, 1300, old.dx(), old.dy()).angleTo(way) - 180 < 180  # clockwise
            slanted += 30 < way.angle() % 90 < 60
    assert statistics.median(speeds) == pytest.approx(150, rel=0.05) and slanted > 10


def test_a_ring_of_currents_has_round_bends_and_banks_that_wander_near_its_boxes():
    streams, view = Streams(RING, dark=False), QRectF(0, 0, 2600, 2600)
    picture = painted(view, 0.1, lambda painter: streams.draw(painter, view))
    assert picture.pixelColor(31, 31).alpha() == 0 < picture.pixelColor(73, 73).alpha()
    banks = [
        10 * next(y for y in range(130) if picture.pixelColor(x, y).alpha()) for x in range(70, 190)
    ]
    assert 220 < min(banks) < max(banks) - 40 and max(banks) < 340


def test_still_water_shows_which_way_it_flows():
    box = Box(100, 100, 500, 500)
    east, west = (stream_picture([Current(box, speed, 0)], 0) for speed in (90, -90))
    assert east != west


@pytest.mark.parametrize("zoom", [1, 0.5, 0.2])
def test_a_mine_fits_its_sprite_and_has_a_light_outline_on_a_dark_ground(zoom):
    label_scale = label_scale_at(zoom)
    reach = reach_of(32, label_scale)

    def mine(dark):
        view = QRectF(-150, -150, 300, 300)
        return painted(
            view, 1, lambda painter: draw_mine(painter, 32, 88, Palette(dark), label_scale)
        )

    light, dark = mine(False), mine(True)
    edge = round(150 - reach) - 1
    assert (
        max(alphas(dark, QRect(0, 0, 300, edge)) + alphas(dark, QRect(0, 300 - edge, 300, edge)))
        == 0
    )
    top = next(y for y in range(150) if dark.pixelColor(150, y).alpha() == 255)
    assert dark.pixelColor(150, top).lightness() > 200 and light.pixelColor(150, top).alpha() == 0


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_in_a_round_the_scenery_moves_unless_motion_is_reduced(game, reduced_motion):
    game.set_profile(reduced_motion=reduced_motion)
    game.click("arena")
    game.click("start", then_wait=0.1)
    view, corner = game.screen.view.field_view, QRectF(-200, -200, 600, 600)
    landscape = Landscape(view, view.viewpoint, FieldStyle.of(game.account.profile))
    ground, border, _ = landscape.layers
    pictures = []
    for _ in range(2):
        game.wait(0.5, fps=4)
        landscape.show_view(corner, corner)
        pictures.append(
            painted(corner, 0.5, lambda painter: (ground.draw(painter), border.draw(painter)))
        )
    assert (pictures[0] == pictures[1]) == reduced_motion


def test_a_shaped_edge_has_its_strip_from_end_to_end(qapp):
    strip = ribbon(Band("#000000", -22, waves, 20, 190), back=30, periods=1)
    assert all(strip.contains(QPointF(x, 25)) for x in (5, 475, 945))
