from dataclasses import replace

import pytest

from eatgrow.rules.arena.bodies import ContestantSpec
from eatgrow.rules.arena.setup import Setup, standard_setup
from eatgrow.rules.events import Ended, Won
from eatgrow.rules.geometry import gap
from tests.arenas import RIGHT, SECOND, all_food, arena_of, run


def test_the_standard_arena():
    world = arena_of(standard_setup("easy"))
    assert (world.bounds.width, world.food.pellets, len(world.mines)) == (6000, 3000, 25)
    assert len({rival.name for rival in world.rivals}) == len(world.cells()) - 1 == 30
    assert len({world.round.bots[rival].mind.habits for rival in world.rivals}) == 4
    assert all(30 <= mine.percent <= 90 for mine in world.mines)
    assert world.seconds == 180


def test_a_vast_field_is_sown_over_its_first_seconds():
    world = arena_of(Setup(18_000, 12_000, 0, (), "easy"))
    assert world.food.pellets == 300
    run(world, SECOND)
    assert world.food.pellets == 12_000


@pytest.mark.parametrize("seed", range(3))
def test_nothing_spawns_inside_a_cell_and_the_eaten_come_back_shielded(seed):
    rivals = (ContestantSpec("hunter", 250),) * 3 + (ContestantSpec("grazer"),) * 8
    world = arena_of(Setup(2400, 200, 6, rivals, "hard"), seed)
    known, returned = set(), 0
    for _ in range(20 * SECOND):
        pellets = [food for food in all_food(world) if food.regrows]
        newborn = [cell for cell in world.cells() if cell.owner.shield == 5 * SECOND + 1]
        for thing in {*pellets, *world.mines, *newborn} - known:
            assert all(gap(thing, cell) > 0 for cell in world.cells() if cell is not thing)
            known.add(thing)
        returned += len(newborn) * (world.age > 0)
        world.step(RIGHT)
    assert returned > 0


@pytest.mark.parametrize(("size", "last_events"), [(200, [Won(), Ended()]), (30, [Ended()])])
def test_only_the_biggest_wins_when_time_is_up(size, last_events):
    setup = Setup(6000, 0, 0, (ContestantSpec("coward"),), "easy", seconds=2, player_size=size)
    world = arena_of(setup)
    assert Ended() not in run(world, 2 * SECOND - 1)
    assert run(world, 5)[-len(last_events) :] == last_events
    assert (world.outcome.won, len(world.outcome.sizes)) == (size == 200, 3)


def test_difficulty_changes_no_physics():
    assert replace(standard_setup("easy"), difficulty="hard") == standard_setup("hard")
    ends = []
    for difficulty in ("easy", "hard"):
        world = arena_of(replace(standard_setup(difficulty), pellets=0))
        run(world, SECOND, RIGHT)
        ends.append((world.player.x, {cell.speed for cell in world.cells()}))
    assert ends[0] == ends[1]
