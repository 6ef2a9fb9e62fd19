import pytest

from eatgrow.host.host import Host
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point
from tests.arenas import RIGHT, SECOND, run
from tests.beasts import add, bare_run, put, until
from tests.streams import party

LEFT = Controls(Point(-400, 1))


def test_each_player_starts_with_their_own_body():
    world = party(2, Evolve(bodies=("", "grazer"))).world
    assert [each.mutations for each in world.players] == [{}, {"grazer": 1}]
    assert "grazer" in world.journey.met


@pytest.mark.parametrize("body", ["dragon", "dash"])
def test_what_is_no_body_is_refused(body):
    with pytest.raises(Unreadable):
        Host.start(RoundSpec(Evolve(bodies=(body,)), 1))


def test_a_darter_is_quick_and_turns_wide():
    ways = []
    for world in (bare_run(), bare_run(darter=1)):
        run(world, SECOND, RIGHT)
        ahead = world.player.x - 2200
        run(world, SECOND, LEFT)
        ways.append((ahead, abs(world.player.y - 2200)))
    (plain, plain_aside), (darter, darter_aside) = ways
    assert darter == pytest.approx(1.35 * plain) and plain_aside < 5 and darter_aside > 100


def test_a_wound_costs_a_darter_more():
    world = bare_run(darter=1)
    add(world, "nettle", 60, 45)
    run(world, 1)
    assert world.player.mass == pytest.approx(1600 * 0.75 * 0.75)


def test_a_colony_outlives_a_cell_and_buds_another_only_later():
    world = bare_run(60, colony=1)
    run(world, 4 * SECOND)
    assert [cell.mass for cell in world.player.cells] == pytest.approx([1200] * 3, abs=1)
    add(world, "slipper", 0, 140)
    until(world, lambda: len(world.player.cells) < 3, 1)
    run(world, SECOND)
    assert len(world.player.cells) == 2 and world.player.mass == pytest.approx(2400, abs=1)
    world.beasts.clear()
    world.hazards.clear()
    world.saved_ints["colony"] = [world.age + 5]
    until(world, lambda: len(world.player.cells) == 3, 1)


def test_a_colony_bites_as_one():
    world = bare_run(60, colony=1)
    run(world, 3)
    add(world, "slipper", 0, 50)
    until(world, lambda: world.player.tally.catches, 1)


def test_a_grazer_leaves_prey_alone_and_harvests_what_it_sowed():
    world = bare_run(grazer=1)
    add(world, "germ", 0, 18)
    until(world, lambda: world.props_of("berries"), 6, RIGHT)
    assert (world.player.tally.catches, world.player.mass) == (0, 1600)
    berries = world.props_of("berries")[0]
    put(world, berries.x, berries.y)
    run(world, 3)
    assert berries not in world.props and world.player.mass > 1750


def test_a_hunter_gains_only_from_catches():
    gains = []
    for world in (bare_run(), bare_run(hunter=1, jaws=1)):
        world.food.add(Food(2200, 2200, 6, hue=0, regrows=True))
        run(world, 4)
        fed = world.player.mass
        add(world, "germ", 0, 18)
        run(world, 2)
        gains.append((fed - 1600, world.player.mass - fed))
    (pellet, catch), hunters = gains
    assert pellet > 30 and hunters == pytest.approx((0, 3 * catch), abs=0.01)
