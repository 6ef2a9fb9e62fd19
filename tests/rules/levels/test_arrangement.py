import pytest

from eatgrow.rules.geometry import gap
from tests.arenas import SECOND, all_food, run, start
from tests.beasts import put
from tests.levels.errors import refused


def test_things_start_where_the_file_says():
    world = start(
        start=[300, 400],
        rivals=[
            {"personality": "hunter", "at": [900, 900], "marked": True},
            {"personality": "grazer", "at": [2000, 100], "count": 2},
        ],
        beasts=[{"kind": "nettle", "at": [2500, 2500]}],
        items=[{"kind": "mine", "at": [700, 300]}, {"kind": "shield", "at": [100, 2000]}],
        mines=2,
    )
    bodies = [*world.cells()[:3], world.beasts[0], world.mines[0], world.props[0]]
    assert [(each.x, each.y) for each in bodies] == [
        (300, 400), (900, 900), (2000, 100), (2500, 2500), (700, 300), (100, 2000),
    ]  # fmt: skip
    assert len(world.mines) == 3 and 0 < gap(*world.cells()[2:]) < 30


def test_what_is_used_up_comes_back_to_its_place():
    items = [{"kind": "mine", "at": [700, 300]}, {"kind": "speed", "at": [700, 2000]}]
    world = start(
        lively=True, items=items, patches=[{"at": [2500, 500], "radius": 100, "pellets": 30}]
    )
    for place in ((700, 300), (700, 2000), (2500, 500), (1500, 1500)):
        put(world, *place)
        run(world, 3)
    assert (world.mines, world.props) == ([], []) and world.player.tally.meals > 0
    run(world, 10 * SECOND)
    assert [(each.x, each.y) for each in (*world.mines, *world.props)] == [(700, 300), (700, 2000)]
    assert (len(world.food.resting_within(2500, 500, 100)), len(all_food(world))) == (30, 40)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"start": [5, 3001]}, r"start\[2\] must be a whole number from 0 to 3000"),
        ({"items": [{"kind": "mine"}]}, r"items\[1\].at is missing"),
        (
            {"items": [{"kind": "mine", "at": [1, 1]}], "mines": 60},
            "at most 60 with those that are placed, not 61",
        ),
        ({"items": [{"kind": "speed", "at": [1, 1]}] * 13}, "power-ups to at most 12, not 13"),
        (
            {"patches": [{"at": [1, 1], "radius": 60, "pellets": 500}] * 6},
            "at most 3000 with those",
        ),
    ],
)
def test_placed_things_count_towards_the_limits(keys, message):
    with refused(message):
        start(**keys)
