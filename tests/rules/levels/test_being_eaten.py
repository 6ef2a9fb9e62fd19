"""No rule may need the first player to be alive, or to be the only one."""

import tomllib
from importlib.resources import files

import pytest

from eatgrow.host.start import start_round
from eatgrow.levels.format.reader import read_level
from eatgrow.protocol.contests import OwnLevel
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.rules.beasts.harm import devour
from eatgrow.rules.modes.mode import Loss
from eatgrow.ui.text import level_text
from tests.arenas import SECOND, add_dummy, all_food, level_of, run, start
from tests.beasts import add, bare_run, put
from tests.client.recordings import campaign_level, through_bytes

PEOPLE = Person("Ann", hue=0), Person("Bob", hue=7)
BASICS = {"name": "Test", "side": 3000, "pellets": 50, "seconds": 60, "stars": [10, 5]}
WALL = [{"from": [1700, 0], "to": [1700, 3000], "gap": 0}]


def together(values, seed=1):
    return start_round(RoundSpec(OwnLevel(read_level(values)), seed, PEOPLE, party=True))


def play(round_, seconds):
    for _ in range(seconds * SECOND):
        round_.advance()


@pytest.mark.parametrize("victim", [0, 1])
def test_nettle_rapids_goes_on_when_a_nettle_eats_either_player(victim):
    text = (files("eatgrow") / "assets/examples/2-nettle-rapids.toml").read_text("utf-8")
    round_ = together(tomllib.loads(text))
    player, nettle = round_.world.players[victim], round_.world.beasts[0]
    while player.cells:
        player.largest.x, player.largest.y = nettle.x + nettle.radius + 12, nettle.y
        player.shield = 0
        round_.advance()
    assert player.death.eater == "nettle"
    play(round_, 4)
    assert player.cells and not round_.over


@pytest.mark.parametrize("step", [59, 60, 61])
def test_being_eaten_alone_while_clearing_is_a_loss_at_any_step(step):
    shark = {"kind": "shark", "size": 100, "at": [0, 0]}
    world = start(lively=True, goal="clear", target=90, beasts=[shark])
    run(world, step - 1)
    put(world, world.beasts[0].x, world.beasts[0].y)
    run(world, 1)
    assert (world.outcome.over, world.outcome.loss) == (True, Loss.EATEN)


def test_food_is_kept_in_reach_of_whoever_is_left():
    round_ = together(BASICS | {"goal": "clear", "target": 100, "fences": WALL})
    world = round_.world
    world.players[0].remove_cell(world.players[0].largest)
    pellet = all_food(world)[0]
    world.food.throw(pellet, 1, 0)
    pellet.x = 2500
    play(round_, 1)
    assert max(food.x for food in all_food(world)) < 1700


@pytest.mark.parametrize("seed", range(6))
def test_nobody_starts_or_comes_back_behind_a_wall(seed):
    values = {"goal": "size", "target": 500, "fences": WALL, "beasts": [{"kind": "germ"}]}
    round_ = together(BASICS | values, seed)
    world, second = round_.world, round_.world.players[1]
    assert second.x < 1700
    second.remove_cell(second.largest)
    world.respawn_at[second] = 1
    round_.advance()
    assert second.cells and second.x < 1700


def test_being_eaten_in_lights_out_tells_how_near_the_player_came():
    world = level_of(campaign_level(19).level)
    world.player.largest.set_mass(120.5**2)
    run(world, 1)
    world.player.shield = 0
    giant = world.rivals[0]
    giant.shield, giant.largest.x, giant.largest.y = 0, world.player.x, world.player.y
    giant.largest.set_mass(200**2)
    run(world, 1)
    assert (world.outcome.loss, level_text.progress_text(world.outcome.progress)) == (
        Loss.EATEN,
        "120 of 170",
    )
    assert through_bytes(world.round).outcome(0).progress == (120, 170)


@pytest.mark.parametrize(
    ("keys", "done"),
    [
        ({"goal": "size", "target": 500}, 60),
        ({"goal": "score", "stars": [70, 80]}, 60),
        ({"goal": "outlast", "stars": [70, 80]}, 2),
        ({"goal": "hunt"}, 1),
        ({"goal": "topple", "target": 3, "mines": 1}, 2),
        ({"goal": "clear", "target": 100, "rivals": [], "pellets": 20}, 19),
        ({"goal": "defeat", "beasts": [{"kind": "bear", "at": [0, 0]}]}, 1),
    ],
)
def test_every_goal_keeps_its_progress_when_the_player_is_eaten(keys, done):
    count = 1 + (keys["goal"] == "hunt")
    rivals = [{"personality": "grazer", "marked": True, "count": count}]
    world = start(**{"player_size": 60, "rivals": rivals} | keys)
    world.food.pellets += 1
    for rival in world.marked[:1]:
        rival.tally.deaths, rival.tally.mines_hit = 1, 2
    for boss in world.bosses():
        boss.health -= 1
    run(world, 2 * SECOND)
    add_dummy(world, world.player.x, world.player.y, 200)
    run(world, 1)
    assert (world.outcome.loss, world.outcome.progress.done) == (Loss.EATEN, done)


def test_a_run_of_evolve_keeps_its_progress_too():
    world = bare_run(50)
    devour(world.round.world, world.player.largest, add(world, "slipper", 900, 100))
    run(world, 1)
    assert world.progress.done == 50
