"""Whatever the format accepts must run, alone and together, and be suspended and replayed."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eatgrow.client.replays.recorder import Recorder
from eatgrow.host.start import start_round
from eatgrow.levels.format.keys import GOALS, HEADERS, SECTIONS, TOP
from eatgrow.levels.format.reader import read_level
from eatgrow.protocol.contests import OwnLevel
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.arena.mines import STRANDED
from eatgrow.rules.beasts.bestiary import KINDS
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Won
from eatgrow.rules.geometry import gap
from tests.arenas import SECOND, all_food, start
from tests.client.recordings import Onlooker, finish, record, replayed, source_of, through_bytes
from tests.rules.levels.any_level import Author, Blunderer
from tools.autopilots.pilot import take_over

PEOPLE = {1: (Person("Ann"),), 2: (Person("Ann", hue=0), Person("Bob", hue=7, handicap=1))}


def begin(values, seed, people):
    spec = RoundSpec(OwnLevel(read_level(values)), seed, PEOPLE[people], party=people > 1)
    return seated(start_round(spec))


def seated(round_):
    for number, player in enumerate(round_.world.players):
        take_over(round_, Blunderer(round_.world, player, round_.spec.seed), number)
    return round_


def check_start(world, values):
    def total(key, of, default=1):
        return sum(table.get(of, default) for table in values.get(key, ()))

    items = [item["kind"] for item in values.get("items", ())]
    powers = values.get("twists", {}).get("power_ups", [])
    pellets = [food for food in all_food(world) if food.regrows]
    groups = world.cells(), world.mines, pellets, world.props
    assert list(map(len, groups)) == [
        len(world.players) + total("rivals", "count"),
        values.get("mines", 0) + items.count("mine") - sum(world.saved_ints.get(STRANDED, ())),
        values["pellets"] + total("patches", "pellets"),
        len(powers) + len(items) - items.count("mine"),
    ]
    assert len({beast.parent for beast in world.beasts}) == total("beasts", "count")
    for thing in (thing for group in groups for thing in group):
        assert thing.radius <= min(thing.x, thing.y)
        assert max(thing.x, thing.y) <= values["side"] - thing.radius
    placed = items or any("at" in rival for rival in values.get("rivals", ()))
    first = world.players[0].largest
    for thing in () if placed else (*world.cells(), *world.mines, *world.props):
        assert thing is first or gap(thing, first) > 0


def check_standing(world, goal):
    (left, top, right, bottom), (done, needed) = world.bounds, world.progress
    for body in (*world.cells(), *world.mines):
        assert left < body.x < right and top < body.y < bottom
    size = max(math.hypot(*(cell.radius for cell in each.cells)) for each in world.players)
    peak = max(each.tally.peak_size for each in world.players)
    counted = {
        "size": size or peak,
        "hunt": sum(not rival.cells for rival in world.marked),
        "outlast": world.age // 60,
        "clear": world.setup.pellets - sum(food.regrows for food in all_food(world)),
        "topple": sum(rival.tally.mines_hit for rival in world.marked),
        "score": peak,
        "bee": max((cell.radius for cell in world.player_cells()), default=peak),
        "defeat": needed - sum(boss.health for boss in world.bosses()),
    }[goal]
    assert int(min(counted - 1e-9, needed or counted)) <= done <= counted + 1e-9


def play(values, seed, people, steps):
    """It is suspended a third of the way through. The copy is the one that is recorded on."""
    round_ = begin(values, seed, people)
    world = round_.world
    check_start(world, values)
    for contestant in world.contestants:
        contestant.shield = 0
    live = recorded = source_of(round_)
    onlooker, recorder, again = Onlooker(live), Recorder(live), None
    while world.age < steps and not round_.over:
        if world.age == steps // 3:
            again = seated(through_bytes(round_))
            recorder = Recorder(recorded := source_of(again), recorder.capture()())
        events = live.step()
        if again:
            assert (recorded.step(), recorded.frame) == (events, live.frame)
    check_standing(world, values["goal"])
    assert (again or through_bytes(round_)).outcome(0) == round_.outcome(0)
    assert (Won in onlooker.seen) == round_.outcome(0).won
    assert replayed(finish(recorder, recorded)).notes == onlooker.close().notes
    return round_


@pytest.mark.parametrize("goal", GOALS)
@settings(max_examples=4)
@given(st.integers(0, 2**32), st.integers(1, 2))
def test_any_accepted_level_is_played_suspended_and_replayed(goal, seed, people):
    play(Author(f"{goal} {seed}").level(goal), seed, people, 150)


def test_the_levels_that_are_played_use_every_key_and_beast_of_the_format():
    levels = [Author(seed).level(goal) for goal in GOALS for seed in range(40)]
    tables = {TOP: levels, "twists": [level.get("twists", {}) for level in levels]}
    for section in HEADERS.keys() - tables.keys():
        tables[section] = [table for level in levels for table in level.get(section, ())]
    used = {section: {key for table in tables[section] for key in table} for section in tables}
    assert used == {section: set(keys) for section, keys in SECTIONS.items()}
    author = Author(0)
    author.level("score")
    creatures = [author.creature() for _ in range(400)]  # too many kinds for these levels to hold
    assert {table["kind"] for table in tables["beasts"] + creatures} == set(KINDS)


def test_a_field_with_no_room_runs_to_its_end():
    wall = [{"from": [0, y], "to": [1200, y], "gap": 0} for y in range(100, 1200, 160)]
    values = {"name": "Full", "goal": "score", "stars": [40, 50], "seconds": 20, "side": 1200}
    values |= {"pellets": 3000, "mines": 60, "player_size": 120, "fences": wall}
    values |= {"rivals": [{"personality": "grazer", "size": 120, "count": 30}]}
    round_ = begin(values | {"twists": {"closes_to": 800}}, 1, people=1)
    check_start(round_.world, values)
    for contestant in round_.world.contestants:
        contestant.shield = 0
    while not round_.over:
        round_.advance()
    check_standing(round_.world, "score")


def test_the_largest_puffer_can_be_replayed_while_it_is_swollen():
    puffer = {"kind": "puffer", "size": 1200, "at": [3000, 3000]}
    world = start(side=6000, start=[1600, 3000], beasts=[puffer])
    for _ in range(15 * SECOND):
        if world.beasts[0].mood is Mood.WARNING:
            world.player.shield = 10**6
        if world.beasts[0].mood is Mood.STRIKING:
            break
        world.step(Controls())
    replay = replayed(record(world.round, world.age / SECOND + 0.1))
    assert replay.frame.beasts[0].radius == 4080
