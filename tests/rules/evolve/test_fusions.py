import pytest

from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.beasts.moves import stun
from eatgrow.rules.evolve.genome import FUSIONS
from tests.arenas import RIGHT, SECOND, STILL, add_mine, run
from tests.beasts import add, bare_run, until

SPLIT, EJECT = RIGHT._replace(split=True), RIGHT._replace(eject=True)


def apart_and_fused(fusion, size=40):
    return bare_run(size, **dict.fromkeys(FUSIONS[fusion], 1)), bare_run(size, **{fusion: 1})


@pytest.mark.parametrize(
    ("fusion", "press", "dx", "seconds"),
    [
        ("ram", SPLIT, 330, 0.4),
        ("rocket", SPLIT, 200, 0.6),
        ("pincushion", SPLIT, -350, 0.1),
        ("stingers", EJECT, -450, 1),
        ("rift", SPLIT, -250, 1.2),
        ("thunderclap", SPLIT, 400, 2.5),
        ("chameleon", STILL, 400, 0.2),
        ("ironclad", STILL, 240, 2),
    ],
)
def test_a_fusion_shrinks_a_hunter_that_its_parts_would_not(fusion, press, dx, seconds):
    shrunk = []
    for world in apart_and_fused(fusion, 50):
        world.saved_ints.update(spines=[999], spark=[999])
        world.player.shield = 10**6
        run(world, 2)
        hunter = add(world, "amoeba", dx, 100)
        run(world, 1, press)
        run(world, int(seconds * SECOND))
        shrunk.append(hunter.radius < 100)
    assert shrunk == [False, True]


def test_only_a_ram_is_shielded_as_it_dashes():
    for world, shielded in zip(apart_and_fused("ram"), (False, True), strict=True):
        run(world, 10, SPLIT)
        assert bool(world.player.shield) == shielded


def test_hunters_go_for_the_decoy():
    caught_in_ink = []
    for world in apart_and_fused("decoy"):
        hunter = add(world, "slipper", -760, 100)
        run(world, 1, EJECT)
        run(world, 2 * SECOND, RIGHT)
        caught_in_ink.append(hunter.mood is Mood.STUNNED)
    assert caught_in_ink == [False, True]


def test_a_mine_starts_a_maelstrom_that_brings_prey():
    for world, catches in zip(apart_and_fused("maelstrom"), (0, 1), strict=True):
        add_mine(world, 2200, 2200)
        stun(world.round.world, add(world, "germ", 250, 18), 9)
        run(world, SECOND)
        assert world.player.tally.catches == catches


def test_the_hypno_lamp_brings_a_hunter_of_twice_the_size_but_no_bigger():
    world = bare_run(hypno=1)
    add(world, "slipper", 300, 79)
    giant = add(world, "slipper", -290, 85)
    world.player.shield = 10**6
    until(world, lambda: world.player.tally.catches, 3)
    assert world.beasts == [giant] and giant.mood is not Mood.STUNNED


def test_a_rampage_swells_with_each_catch_until_the_frenzy_ends():
    world = bare_run(rampage=1)
    for bulk in (1.1, 1.2):
        add(world, "germ", 0, 18)
        run(world, 2)
        assert world.player.traits.bulk == pytest.approx(bulk)
    run(world, 3 * SECOND)
    assert world.player.traits.bulk == 1


def test_a_nest_keeps_a_hunter_from_a_still_player():
    for world, alive in zip(apart_and_fused("nest"), (False, True), strict=True):
        add(world, "slipper", 300, 120)
        run(world, 3 * SECOND)
        assert bool(world.player.cells) == alive


def test_what_a_lost_mutation_laid_goes_with_it():
    world = bare_run(ironclad=1, young=1)
    run(world, 3)
    world.player.mutations = {"young": 1}
    run(world, 1)
    assert {prop.kind for prop in world.props} == {"young"}
