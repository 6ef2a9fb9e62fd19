"""The camera at a wall, ahead of the player and in a boss fight, and steering through it."""

import math
from types import SimpleNamespace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, Qt

from eatgrow.rules.geometry import Box, Circle, Point
from eatgrow.ui.field.camera import LINGER, CameraRig
from eatgrow.ui.field.framing import BOSS_ROOM, Size
from tests.arenas import SECOND

WIDTHS = st.floats(1067, 1867)  # from 4:3 to 21:9
VIEWS = st.builds(Size, WIDTHS, st.just(800)) | st.sampled_from([Size(667, 1000), Size(1458, 625)])


def player_at(x, y, size):
    cell = SimpleNamespace(x=x, y=y, last_x=x, last_y=y, radius=size)
    return SimpleNamespace(x=x, y=y, size=size, cells=[cell])


def field_of(side, inset=0, bosses=()):
    bounds = Box(inset, inset, inset + side, inset + side)
    return SimpleNamespace(bounds=bounds, bosses=lambda: bosses)


def on_screen(rig, place):
    x, y, zoom = rig.now
    zoom *= rig.user_zoom
    (width, height) = rig.size
    return Point(width / 2 + (place.x - x) * zoom, height / 2 + (place.y - y) * zoom)


def share_of_field(rig, bounds):
    width, height = rig.size
    left, top = on_screen(rig, Point(bounds.left, bounds.top))
    right, bottom = on_screen(rig, Point(bounds.right, bounds.bottom))
    return (min(right, width) - max(left, 0)) * (min(bottom, height) - max(top, 0)) / width / height


@given(
    view=VIEWS,
    side=st.floats(500, 19_000),
    # A cell that is over a third of the field across would not fit in any closer view.
    bulk=st.floats(0.01, 0.15),
    user_zoom=st.floats(1, 2.5),
    corner=st.tuples(st.sampled_from([-1, 1]), st.sampled_from([-1, 1])),
    closing=st.sampled_from([0, 0.0002]),
    has_boss=st.booleans(),
)
@example(Size(1867, 800), 1200, 0.15, 1, (1, 1), 0.0002, True)
def test_a_corner_leaves_most_of_the_view_to_the_field(
    view, side, bulk, user_zoom, corner, closing, has_boss
):
    size, middle = max(30, bulk * side), side / 2
    bosses = [Circle(middle, middle, 180)] * has_boss
    rig = CameraRig(player_at(middle, middle, size), field_of(side), view)
    rig.user_zoom = user_zoom
    for step in range(150):
        half = middle * (1 + closing * (150 - step))
        field = field_of(2 * half, middle - half, bosses)
        player = player_at(*(middle + way * (half - size / 2) for way in corner), size)
        rig.follow(player, field)
    assert share_of_field(rig, field.bounds) >= 0.7
    x, y = on_screen(rig, player)
    assert 0.09 < x / view.width < 0.91 and 0.09 < y / view.height < 0.91


@given(WIDTHS, st.floats(0, math.tau), st.floats(250, 850), st.floats(30, 70))
def test_the_player_and_the_boss_are_both_clear_of_the_top_strip(width, angle, apart, size):
    player = player_at(3000, 3000, size)
    boss = Circle(3000 + apart * math.cos(angle), 3000 + apart * math.sin(angle), 200)
    rig = CameraRig(player, field_of(6000), Size(width, 800))
    rig.follow(player, field_of(6000, bosses=[boss]), 3 * SECOND)
    for body in (boss, player.cells[0]):
        (x, y), radius = on_screen(rig, body), body.radius * rig.now.zoom
        assert radius < x < width - radius and BOSS_ROOM.top + radius < y < 800 - radius


def test_the_view_holds_a_fallen_boss_for_a_while_and_lets_a_far_one_go():
    player, boss = player_at(3000, 3000, 30), Circle(3000, 3700, 200)
    rig = CameraRig(player, field_of(6000, bosses=[boss]), Size(1520, 800))
    rig.follow(player, field_of(6000, bosses=[boss]))
    rig.follow(player, field_of(6000), LINGER - 1)
    assert on_screen(rig, boss).y < 700
    rig.follow(player, field_of(6000, bosses=[Circle(3000, 5900, 200)]), 3 * SECOND)
    assert on_screen(rig, player) == pytest.approx((760, 400), abs=1)


@pytest.fixture
def alone(arena):
    """The player is safe in the middle of the field, with nothing that would push it."""
    arena.world.mines.clear()
    arena.player.shield = 10**6
    arena.player.largest.x = arena.player.largest.y = 3000
    arena.wait(0.6, fps=5)
    return arena


@pytest.mark.parametrize("reduced", [False, True])
def test_the_view_leads_unless_motion_is_reduced_and_the_way_behind_is_still_watched(
    alone, reduced
):
    alone.set_profile(reduced_motion=reduced)
    alone.wait(0.1)
    alone.hold(Qt.Key.Key_Down)
    alone.wait(2, fps=5)
    view = alone.screen.view.field_view
    assert (view.viewer_in_scene().y() < 340) != reduced
    assert (alone.player.y - view.viewpoint.watched.top()) * view.camera.now.zoom >= 398


def test_the_lead_does_not_feed_itself_through_the_pointer(alone):
    alone.move(QPointF(1200, 400))
    alone.wait(1.5, fps=5)
    assert alone.screen.view.field_view.viewer_in_scene().x() < 700
    alone.move(QPointF(760, 400))
    alone.wait(3.5, fps=4)
    assert abs(alone.player.largest.vx) < 10


def test_in_a_corner_the_cell_goes_to_the_place_under_the_pointer(alone):
    alone.player.largest.x = alone.player.largest.y = 20
    alone.move(pointer := QPointF(400, 200))
    alone.redraw()
    alone.screen.view.cut_to(alone.player.id)
    alone.wait(2, fps=5)
    view = alone.screen.view.field_view
    assert alone.player.x < 200 and (view.viewer_in_scene() - pointer).manhattanLength() < 3


def test_a_treat_is_brought_into_view_after_the_last_step(alone):
    view = alone.screen.view.field_view
    view.viewpoint.treats = [treat := Circle(alone.player.x, alone.player.y + 700, 60)]
    for _ in range(6):
        alone.screen.update_items(0.25)
    assert view.view.contains(treat.x, treat.y + treat.radius)
