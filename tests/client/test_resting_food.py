from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from eatgrow.client.resting_food import RestingFood
from eatgrow.protocol.packed_food import pack_food
from eatgrow.protocol.update import FoodChange, merged_food
from eatgrow.rules.arena.bodies import Food

NEAR, BESIDE, FAR = (pack_food(Food(x, 100, 9, hue=2)) for x in (100.2, 300, 5000))


def places(food):
    return [(each.x, each.y, each.radius, each.hue) for each in food.resting_near(0, 0, 511, 511)]


def test_two_foods_that_round_to_one_place_go_one_at_a_time():
    food = RestingFood([NEAR, FAR, pack_food(Food(100.7, 100, 9, hue=2))])
    assert places(food) == [(100, 100, 9, 2)] * 2
    food.change(FoodChange([NEAR], []))
    assert places(food) == [(100, 100, 9, 2)]


def test_a_key_revises_only_the_blocks_that_differ():
    food = RestingFood([NEAR, FAR])
    food.resting_near(0, 0, 6000, 511)
    before = food.revision
    food.change(FoodChange([], [BESIDE, FAR], is_keyframe=True))
    assert sorted(each.x for each in food.changed_since(before)) == [100, 300]
    assert places(food) == [(300, 100, 9, 2)]


def test_the_journal_says_when_it_no_longer_reaches_back_far_enough():
    food = RestingFood()
    assert places(food) == []
    food.change(FoodChange([], [NEAR] * 1000))
    assert len(food.changed_since(0)) == 1000
    food.change(FoodChange([], [BESIDE]))
    assert food.changed_since(0) is None
    assert [each.x for each in food.changed_since(1000)] == [300]


@given(st.lists(st.tuples(st.sampled_from([NEAR, BESIDE, FAR]), st.booleans())))
def test_changes_give_the_same_food_one_by_one_and_merged(moves):
    counts, changes, food = Counter(), [], RestingFood()
    for packed, goes in moves:
        goes = goes and counts[packed]
        counts[packed] += -1 if goes else 1
        changes.append(FoodChange([packed], []) if goes else FoodChange([], [packed]))
        food.change(changes[-1])
        assert len(places(food)) == counts[NEAR] + counts[BESIDE]
    (at_once := RestingFood()).change(merged_food(changes))
    assert food.packed() == at_once.packed() == sorted(counts.elements())
