"""Whatever the format accepts must run."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from eatgrow.play.level_format.reader import read_level
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point, gap
from tests.arenas import all_food, level_of


def within(low, high):
    return st.sampled_from([low, high]) | st.integers(low, high)


@st.composite
def levels(draw):
    side = draw(within(1200, 6000))
    sizes, place = within(30, side // 10), st.lists(within(0, side), min_size=2, max_size=2)
    goal = draw(st.sampled_from(["size", "hunt", "outlast", "clear", "topple", "score"]))
    personality = st.sampled_from(["grazer", "coward", "hunter", "ambusher"])
    rivals = [
        {"personality": draw(personality), "size": draw(sizes), "marked": True},
        {"personality": draw(personality), "size": draw(sizes), "count": draw(within(1, 29))},
    ]
    twists = {
        "mine_drift": within(0, 250),
        "food_flees": st.booleans(),
        "sight": within(150, 800),
        "power_ups": st.lists(st.sampled_from(["speed", "magnet", "shield"]), max_size=12),
    } | ({} if goal == "clear" else {"closes_to": within(800, side - 1)})
    fence = st.fixed_dictionaries({"from": place, "to": place, "gap": within(side // 20 - 60, 400)})
    flow = [draw(within(-200, 200)), draw(within(1, 200))]
    targets = {"size": side // 5, "clear": 100, "topple": 12}
    return {
        "name": "Any",
        "goal": goal,
        "stars": [40, 50] if goal in ("outlast", "score") else [10, 5],
        "seconds": 20,
        "side": side,
        "pellets": draw(within(10, 3000)),
        "mines": draw(within(1, 60)),
        "player_size": draw(sizes),
        "difficulty": draw(st.sampled_from(["easy", "hard"])),
        "rivals": [] if goal == "clear" else rivals,
        "twists": draw(st.fixed_dictionaries({}, optional=twists)),
        "currents": [{"box": [0, 0, side, draw(within(1, side))], "flow": flow}],
        "fences": draw(st.lists(fence, max_size=4)),
    } | ({"target": targets[goal]} if goal in targets else {})


def check_start(world, values):
    rivals = sum(rival.get("count", 1) for rival in values["rivals"])
    powers = len(values["twists"].get("power_ups", ()))
    groups = world.cells(), world.mines, all_food(world), world.props
    assert list(map(len, groups)) == [1 + rivals, values["mines"], values["pellets"], powers]
    for thing in (thing for group in groups for thing in group):
        assert thing.radius <= min(thing.x, thing.y)
        assert max(thing.x, thing.y) <= values["side"] - thing.radius
        assert thing is world.player.largest or gap(thing, world.player.largest) > 0


def play(values, seed, steps):
    world, hand = level_of(read_level(values), seed), Random(seed)
    check_start(world, values)
    for contestant in world.contestants:
        contestant.shield = 0
    for step in range(steps):
        if step % 20 == 0:
            aim = Point(hand.uniform(-400, 400), hand.uniform(-400, 400))
        world.step(Controls(aim, split=hand.random() < 0.03, eject=hand.random() < 0.2))
    (left, top, right, bottom), (done, needed) = world.bounds, world.progress
    for body in (*world.cells(), *world.mines):
        assert left < body.x < right and top < body.y < bottom
    counted = {
        "size": int(sum(cell.radius**2 for cell in world.player.cells) ** 0.5 + 1e-9),
        "hunt": sum(not rival.cells for rival in world.marked),
        "outlast": world.age // 60,
        "clear": values["pellets"] - sum(food.regrows for food in all_food(world)),
        "topple": sum(rival.tally.mines_hit for rival in world.marked),
        "score": int(world.player.tally.peak_size),
    }[values["goal"]]
    assert done == min(counted, needed or counted)
    return world


@settings(max_examples=20)
@given(levels(), st.integers(0, 99))
def test_any_accepted_level_starts_and_runs(values, seed):
    play(values, seed, 60)


def test_a_field_with_no_room_runs_to_its_end():
    wall = [{"from": [0, y], "to": [1200, y], "gap": 0} for y in range(100, 1200, 160)]
    values = {"name": "Full", "goal": "score", "stars": [40, 50], "seconds": 20, "side": 1200}
    values |= {"pellets": 3000, "mines": 60, "player_size": 120, "fences": wall}
    values |= {"rivals": [{"personality": "grazer", "size": 120, "count": 30}]}
    values |= {"twists": {"closes_to": 800}}
    assert play(values, 1, 1200).round.over
