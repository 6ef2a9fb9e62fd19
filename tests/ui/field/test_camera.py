"""The camera at a wall, ahead of the player and in a boss fight, and steering through it."""

import math
from types import SimpleNamespace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, Qt

from eatgrow.rules.geometry import Box, Point
from eatgrow.ui.field.camera import CameraRig
from eatgrow.ui.field.framing import BOSS_ROOM, Size
from tests.arenas import SECOND

WIDTHS = st.floats(1067, 1867)  # from 4:3 to 21:9
VIEWS = st.builds(Size, WIDTHS, st.just(800)) | st.sampled_from([Size(667, 1000), Size(1458, 625)])


def player_at(x, y, size):
    cell = SimpleNamespace(x=x, y=y, last_x=x, last_y=y, radius=size)
    return SimpleNamespace(x=x, y=y, size=size, cells=[cell])


def boss_at(x, y, health=6):
    return SimpleNamespace(x=x, y=y, radius=200, health=health)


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
    # A cell that is a third of the field across would not fit in any closer view.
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
    bosses = [boss_at(middle, middle)] * has_boss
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
    boss = boss_at(3000 + apart * math.cos(angle), 3000 + apart * math.sin(angle))
    rig = CameraRig(player, field_of(6000), Size(width, 800))
    rig.follow(player, field_of(6000, bosses=[boss]), 3 * SECOND)
    for body in (boss, player.cells[0]):
        (x, y), radius = on_screen(rig, body), body.radius * rig.now.zoom
        assert radius < x < width - radius and BOSS_ROOM.top + radius < y < 800 - radius


def test_a_replay_whose_field_has_no_size_still_has_a_view():
    rig = CameraRig(player := player_at(0, 0, 30), field_of(0), Size(1520, 800))
    rig.follow(player, field_of(0))
    assert all(map(math.isfinite, rig.now))


def test_the_view_lets_a_far_boss_go():
    player = player_at(3000, 3000, 30)
    rig = CameraRig(player, field_of(6000, bosses=[boss_at(3000, 3700)]), Size(1520, 800))
    assert on_screen(rig, player).y < 350
    rig.follow(player, field_of(6000, bosses=[boss_at(3000, 5900)]), 3 * SECOND)
    assert on_screen(rig, player) == pytest.approx((760, 400), abs=1)


@pytest.mark.parametrize(("leads", "radius"), [(True, 70), (False, 21)])
def test_the_view_closes_in_on_whoever_swallows_a_boss(leads, radius):
    player, field = player_at(3000, 3000, 35), field_of(6000, bosses=[boss_at(3000, 3700, 0)])
    rig = CameraRig(player, field, Size(1520, 800))
    rig.leads = leads
    rig.follow(player, field, 3 * SECOND)
    assert 35 * rig.now.zoom == pytest.approx(radius, rel=0.05)
    assert on_screen(rig, Point(3000, 3000 + 3.5 * 35)).y < 750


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
