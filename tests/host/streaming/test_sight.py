"""The host's idea of what a camera can show, against the cameras themselves."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from eatgrow.host.streaming.sight import DOWN, SPLIT_SCREEN_DOWN, Lookout
from eatgrow.protocol.bodies import BeastState, CellState, ContestantState
from eatgrow.protocol.frame import Field, Frame
from eatgrow.protocol.streaming.contestants import with_cells
from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.arena.bodies import speed_of
from eatgrow.rules.geometry import Box, clamp, vector
from eatgrow.ui.features.together.parts import PART_SCALES
from eatgrow.ui.field.camera import CameraRig
from eatgrow.ui.field.framing import Size
from eatgrow.ui.render.scaled_view import HEIGHT, NARROWEST, WIDEST

NOBODY = ContestantState(0, 0, 0, 0, [], False, False, None)
HOST_LAG, SURVEY_STEPS = 9, 16  # The camera follows a prediction, which is ahead of the host.


def wander(rng, side, size, has_boss):
    """Yields the frames of a subject who turns, splits, loses pieces and meets the walls."""
    bounds, field = Box(0, 0, side, side), Field(side, 60, [], [], None)
    x, y = (rng.choice([size, side - size, rng.uniform(0, side)]) for _ in "xy")
    boss_at, heading, piece = [rng.uniform(0, side) for _ in "xy"], 0, None
    boss = BeastState(*boss_at, 200, *boss_at, 1, "k", 0, Mood.CALM, 0, Stance.DEADLY, 0, 3, 3)
    for age in range(150):
        if age % 30 == 0:
            heading = rng.uniform(0, 6.3)
            piece = rng.choice([None, None, rng.uniform(0, 6.3)]) if age else None
        dx, dy = vector(heading, speed_of(size) / 60)
        x, y = clamp(x + dx, 0, side), clamp(y + dy, 0, side)
        cells = [CellState(x, y, size, x - dx, y - dy, 0, 0)]
        if piece is not None:
            far_x, far_y = vector(piece, 12 * (age % 30))
            place = clamp(x + far_x, 0, side), clamp(y + far_y, 0, side)
            cells.append(CellState(*place, 0.7 * size, *place, 0, 1))
        beasts = [replace(boss, health=3 * (age < 70))] if has_boss and age < 110 else []
        subject = with_cells(NOBODY, cells, 0)
        yield Frame(field, (), age, bounds, [subject], {}, [], [], [], beasts, [], None, None, None)


@given(
    st.integers(),
    st.sampled_from([1500, 2700, 6000, 19000]),
    st.sampled_from([20, 30, 70, 200, 700]),
    st.sampled_from([WIDEST, WIDEST, NARROWEST]),
    st.sampled_from([1, 1, 2, 4]),
    st.booleans(),
    st.sampled_from([0, 0, 3]),
)
def test_a_seat_is_sent_all_that_its_camera_can_show(
    seed, side, size, shape, people, has_boss, notches
):
    frames = list(wander(Random(seed), side, size, has_boss))
    scale = PART_SCALES[people]
    width, height = HEIGHT * shape / min(people, 2) / scale, HEIGHT / (1 + people // 4) / scale
    camera = CameraRig(frames[0].contestants[0], frames[0], Size(width, height))
    camera.zoom_by(notches)
    lookout = Lookout(DOWN if people == 1 else SPLIT_SCREEN_DOWN)
    for known, shown in zip(frames, frames[HOST_LAG:], strict=False):
        if known.age % SURVEY_STEPS == 0:
            view = lookout.sight(known.contestants[0], known, bool(known.beasts)).view
        camera.follow(shown.contestants[0], shown)
        x, y, zoom = camera.now
        across, down = (each / 2 / zoom / camera.user_zoom for each in (width, height))
        assert view.left <= max(0, x - across) and min(side, x + across) <= view.right
        assert view.top <= max(0, y - down) and min(side, y + down) <= view.bottom
