import pytest
from hypothesis import given
from hypothesis import strategies as st

from eatgrow.protocol.contests import Evolve
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.beasts.bestiary import spawn_beast
from eatgrow.rules.beasts.harm import wound
from eatgrow.rules.beasts.moves import stun
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.genome import MUTATIONS
from eatgrow.rules.geometry import Circle, Point
from tests import duos
from tests.arenas import RIGHT, SECOND, STILL, Rig, add_mine, run
from tests.beasts import add, bare_run, deeds, until

SPLIT, EJECT = RIGHT._replace(split=True), RIGHT._replace(eject=True)


def way_in_a_second(first=RIGHT, **mutations):
    world = bare_run(60, **mutations)
    run(world, 1, first)
    run(world, SECOND - 1, RIGHT)
    assert len(world.player.cells) == 1
    return world.player.x - 2200


@pytest.mark.parametrize(
    ("mutation", "first", "more"),
    [("dash", SPLIT, 372), ("blink", SPLIT, 362), ("fins", RIGHT, 40), ("spines", RIGHT, -17)],
)
def test_how_much_further_a_mutation_takes_the_player(mutation, first, more):
    assert way_in_a_second(first, **{mutation: 1}) - way_in_a_second() == pytest.approx(more, abs=5)


def test_a_trick_has_to_grow_back():
    world = bare_run(60, dash=1)
    assert deeds(run(world, 3 * SECOND, SPLIT)) == [IncidentKind.DASHED] * 2
    assert world.player.traits.spent == ("dash",)


@pytest.mark.parametrize(("mutation", "size"), [("jaws", 43), ("puff", 55)])
def test_swallowing_what_is_bigger(mutation, size):
    world = bare_run(**{mutation: 1})
    add(world, "slipper", 0, size)
    run(world, 1, SPLIT)
    assert world.beasts == [] and world.player.cells


def test_elastic_pieces_merge_within_three_seconds():
    world = bare_run(60, elastic=1)
    run(world, 1, SPLIT)
    assert len(world.player.cells) == 2
    until(world, lambda: len(world.player.cells) == 1, 3)


@pytest.mark.parametrize(
    ("mutation", "controls", "dx", "radius"),
    [
        ("spines", RIGHT, 170, 70),
        ("spark", RIGHT, 250, 100),
        ("spit", EJECT, 330, 82),
        ("ink", EJECT, 300, 100),
        ("bombs", EJECT, 130, 60),
    ],
)
def test_weapons_stun_a_hunter(mutation, controls, dx, radius):
    world = bare_run(**{mutation: 1})
    hunter = add(world, "slipper", dx, 100)
    run(world, 1, controls)
    until(world, lambda: hunter.mood is Mood.STUNNED, 1, RIGHT)
    assert hunter.radius == pytest.approx(radius) and world.hazards == []


def test_no_weapon_touches_a_boss():
    world = bare_run(spines=3, spark=3, ink=3)
    world.player.shield, world.journey.guarded_from = 10**6, 0
    boss = add(world, "bear", 200, 190)
    for _ in range(6 * SECOND):
        world.step(EJECT)
        assert boss.mood is not Mood.STUNNED and boss.radius == 190


@pytest.mark.parametrize(
    ("mutation", "kind", "mass"), [("shell", "nettle", 1600), ("tail", "amoeba", 1066.7)]
)
def test_a_guard_works_once_and_is_then_gone_from_the_body(mutation, kind, mass):
    world = bare_run(**{mutation: 1})
    add(world, kind, 0, 80)
    assert IncidentKind.PARRIED in deeds(run(world, 2))
    assert (world.player.mass, world.player.traits.spent) == (
        pytest.approx(mass, abs=0.1),
        (mutation,),
    )
    run(world, 2 * SECOND + 5)
    add(world, kind, 0, 80)
    assert IncidentKind.PARRIED not in deeds(run(world, 2))


def test_a_cloak_hides_the_player_until_some_seconds_after_it_moves():
    world = bare_run(cloak=1)
    hunter = add(world, "slipper", -400, 100)
    assert deeds(run(world, SECOND)) == [] and hunter.mood is Mood.CALM
    run(world, 4 * SECOND, RIGHT)
    assert world.player.traits.scent == 1


@pytest.mark.parametrize(("mutation", "dx"), [("lure", 300), ("tongue", 250), ("young", 100)])
def test_prey_is_caught_without_a_chase(mutation, dx):
    world = bare_run(**{mutation: 1})
    prey = add(world, "germ", dx, 18)
    if mutation == "young":
        stun(world.round.world, prey, 9)
    until(world, lambda: world.player.tally.catches, 3)


def test_a_maelstrom_brings_food_and_mines():
    world = bare_run(maelstrom=1)
    world.food.add(Food(2280, 2200, 6, hue=0, regrows=True))
    add_mine(world, 2200, 2450, percent=60)
    run(world, 2 * SECOND)
    assert world.player.mass == pytest.approx(1600 + 1.2 * 36 + 300)


@pytest.mark.parametrize(
    ("mutations", "mass"),
    [({"leaf": 1}, 1720), ({"frenzy": 1}, 1590.4)],
)
def test_what_a_second_of_rest_does(mutations, mass):
    world = bare_run(**mutations)
    run(world, SECOND)
    assert world.player.mass == pytest.approx(mass)


@given(
    st.dictionaries(st.sampled_from(list(MUTATIONS)), st.integers(1, 3), max_size=6),
    st.lists(st.sampled_from([RIGHT, SPLIT, EJECT, Controls()]), min_size=6, max_size=6),
    st.integers(0, 4),
)
def test_any_build_plays_at_any_scale(build, moves, scale):
    world = Rig(Evolve(seed="a"), seed=scale)
    world.journey.scale, world.journey.choices, world.player.mutations = scale, 3, build
    world.player.largest.set_mass(70**2)
    for controls in moves:
        run(world, 30, controls)
    assert all(21 <= cell.radius <= 116 for cell in world.player.cells) and len(world.beasts) < 60


def test_a_frenzy_follows_an_ordinary_bite():
    world = bare_run(frenzy=1)
    add(world, "germ", 0, 18)
    run(world, 2)
    assert world.player.haste == pytest.approx(1.45)


@pytest.mark.parametrize(
    ("mutation", "controls", "kind", "dx", "size"),
    [
        ("shell", STILL, "nettle", 60, 45),
        ("tail", STILL, "amoeba", 0, 80),
        ("jaws", STILL, "germ", 0, 28),
        ("spark", STILL, "slipper", 230, 60),
        ("blink", SPLIT._replace(aim=Point(0, -400)), "germ", 900, 18),
    ],
)
def test_only_the_top_rank_stuns_a_bystander(mutation, controls, kind, dx, size):
    for rank in (2, 3):
        world = bare_run(**{mutation: rank})
        bystander = add(world, "slipper", 130, 100)
        bystander.y -= 340
        add(world, kind, dx, size)
        run(world, 7, controls)
        assert (bystander.mood is Mood.STUNNED) == (rank == 3)


def test_at_the_top_rank_a_catch_refills_the_jets():
    for rank, dashes in ((2, 1), (3, 2)):
        world = bare_run(dash=rank)
        add(world, "germ", 90, 18)
        assert deeds(run(world, 20, SPLIT)).count(IncidentKind.DASHED) == dashes


def test_each_of_two_players_has_their_own_timers_props_and_catches():
    host = duos.calm_duo()
    world, (first, second) = host.world, host.world.players
    first.mutations, second.mutations = ({"young": 1, "ink": 1, "frenzy": 1} for _ in range(2))
    spawn_beast(world, "germ", Circle(second.x, second.y, 18))
    host.steer(1, EJECT)
    duos.run(host, 3)
    assert (first.traits.spent, second.traits.spent) == ((), ("ink",))
    assert (first.haste, second.haste) == (1, 1.45)
    laid = sorted((prop.owner, prop.kind) for prop in world.props)
    assert laid == [(0, "young"), (0, "young"), (1, "ink"), (1, "young"), (1, "young")]
    duos.eat(world, second)
    duos.run(host, 1)
    assert {prop.owner for prop in world.props if prop.kind in ("young", "ink")} == {0}


def test_a_shell_spares_only_its_wearer():
    host = duos.calm_duo()
    world, (first, second) = host.world, host.world.players
    first.mutations = {"shell": 1}
    nettle = spawn_beast(world, "nettle", Circle(0, 0, 40))
    assert [wound(world, each.largest, 25, nettle) for each in (second, first)] == [225, 0]


def test_the_first_seat_reads_the_timers_and_props_of_an_older_release():
    world = bare_run(ink=1, young=1)
    world.saved_ints.update({"ink": [100], "ink lingers": [20]})
    old = [world.add_prop(kind, Circle(2200, 2200, 17)) for kind in ("ink", "young", "young")]
    run(world, 10, EJECT)
    assert world.props == old and world.player.traits.spent == ("ink",)
    run(world, 15)
    assert world.props == old[1:]
