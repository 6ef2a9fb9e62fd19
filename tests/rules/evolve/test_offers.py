from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.evolve.genome import (
    BODIES,
    FUSIONS,
    MUTATIONS,
    PLAIN_MUTATIONS,
    Change,
    build_with,
    change_of,
    displaced_by,
    fusions_in_reach,
    in_slots,
    make_offer,
    mutate,
    offer_for,
    pool_of,
    powers_of,
)

FRESH = {Change.NEW, Change.SWAP, Change.FUSION}
FULL = {"dash": 3, "young": 2, "jaws": 1, "shell": 1, "ink": 3, "whirl": 3}


def check(build, offer, pool):
    assert len(set(offer)) == 3 and FRESH & {change_of(build, key) for key in offer}
    for key in offer:
        after = build_with(build, key)
        controls = [MUTATIONS[each].slot for each in powers_of(after) if MUTATIONS[each].slot]
        assert len(in_slots(after)) <= 6 and len(controls) == len(set(controls))
        assert after != build and (key in pool or key in build or key in FUSIONS)
        assert build.keys() & set(BODIES) <= after.keys()


@given(
    st.integers(),
    st.integers(0, 8),
    st.sampled_from(["", *BODIES]),
    st.permutations(list(Change)),
)
def test_all_fifteen_offers_hold_something_new_and_something_safe(seed, unlocked, body, taste):
    rng, pool, player = Random(seed), pool_of(unlocked), Contestant("", 0)
    player.mutations = {body: 1} if body else {}
    for _ in range(15):
        build, offer = player.mutations, make_offer(player, pool, rng)
        check(build, offer, pool)
        assert any(key in FUSIONS or not displaced_by(build, key) for key in offer)
        mutate(player, min(offer, key=lambda key: taste.index(change_of(build, key))))


@given(st.permutations(pool_of(0)), st.lists(st.integers(1, 3), min_size=6, max_size=6))
def test_a_full_build_of_an_older_release_is_still_offered_something_new(keys, ranks):
    one_for_each_control = {MUTATIONS[key].slot or key: key for key in keys}
    build = dict(zip(one_for_each_control.values(), ranks, strict=False))
    check(build, offer_for(build, pool_of(0), Random(1)), pool_of(0))


def test_a_seed_fixes_the_offer():
    offers = [offer_for(FULL, pool_of(8), Random(seed)) for seed in (1, 1, 2)]
    assert offers[0] == offers[1] != offers[2]


def test_every_mutation_has_a_fusion_and_a_newcomer_can_make_eight():
    assert {part for parts in FUSIONS.values() for part in parts} == set(PLAIN_MUTATIONS)
    assert sum(set(parts) <= set(pool_of(0)) for parts in FUSIONS.values()) == 8


def test_a_fusion_frees_a_slot_and_keeps_the_better_rank_for_both_parts():
    after = build_with({"hunter": 1, "dash": 1, "spines": 2}, "ram")
    assert in_slots(after) == ["ram"]
    assert powers_of(after) == {"hunter": 1, "dash": 2, "spines": 2, "ram": 2}


def test_rival_fusions_are_offered_together_and_once():
    player = Contestant("", 0, mutations={"fins": 1, "spines": 1, "dash": 1})
    first, second = (make_offer(player, pool_of(0), Random(1)) for _ in range(2))
    assert {"ram", "rocket"} < set(first) and FUSIONS.keys().isdisjoint(second)
    for key in ("puff", "dash"):
        mutate(player, key)
    assert "ram" in make_offer(player, pool_of(0), Random(1))


@pytest.mark.parametrize(
    ("key", "gone", "rank"), [("fins", "jaws", 1), ("lure", "shell", 1), ("spit", "ink", 3)]
)
def test_a_swap_takes_the_same_control_or_the_weakest_that_is_no_partner(key, gone, rank):
    after = build_with(FULL, key)
    assert (FULL.keys() - after.keys(), after[key]) == ({gone}, rank)


def test_a_fusion_is_in_reach_only_if_its_other_part_can_be_offered():
    assert fusions_in_reach({"jaws": 1}, pool_of(0)) == {"hypno": "lure"}
    assert fusions_in_reach({"hunter": 1, "shell": 1}, pool_of(8)) == {}
