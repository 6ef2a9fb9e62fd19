from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eatgrow.host.host import Host
from eatgrow.profile.progress.contests import evolve_run
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.economy.achievements import EVOLVE_ACHIEVEMENTS, earned
from eatgrow.rules.evolve.field_guide import ENTRIES, meetings, met_in, stats_of_journey
from eatgrow.rules.evolve.genome import BODIES, PLAIN_MUTATIONS
from eatgrow.rules.evolve.journey import Chapter, Journey
from eatgrow.rules.evolve.novelty import SEEDS_DRAWN
from eatgrow.rules.evolve.scales import DROP, GARDEN, POND, SEA
from eatgrow.rules.evolve.unlocks import (
    BIG_HUNT,
    FEATS,
    WON_AS,
    bodies_for,
    feats_of,
    pool_for,
)
from eatgrow.rules.evolve.visitors import visit_time
from eatgrow.rules.random_streams import RandomStreams
from eatgrow.ui.features.evolve.advice import next_to_try
from eatgrow.ui.text import form_text, guide_text

ROUTE = ("drop", "garden", "ice", "city", "space")


def chapter(habitat="drop", catches=5, fight_wounds=1):
    return Chapter(habitat, 200, {}, 0, catches, 3, 30, fight_wounds)


def won_run():
    journey = Journey(scale=4, guardians=5, route=ROUTE, chapters=tuple(map(chapter, ROUTE)))
    stats = stats_of_journey(journey, ()) + Counter(guardians=5, evolved_0=1)
    return stats + Counter(unlocking_runs=feats_of(True, journey, ())["unlocking_runs"])


def test_every_entry_has_a_key_of_its_own_a_note_and_a_hint_that_keeps_its_name_back():
    assert len(set(ENTRIES)) == len(ENTRIES)
    assert set(form_text.FORMS) == set(ENTRIES[ENTRIES.index("dash") :])
    for key in ENTRIES:
        words, hint = guide_text.entry_text(key), guide_text.hint_for(key, {})
        assert words.note.endswith(".") and hint.endswith("."), key
        assert words.name not in hint or key in PLAIN_MUTATIONS, key


def test_an_old_profile_is_credited_with_what_its_totals_prove_and_no_more():
    assert met_in({}) == set()
    assert met_in({"creatures_eaten": 3}) == {"drop"}
    assert met_in({"guardians": 9}) == {
        "drop", "germ", "slipper", "amoeba", "nettle", "bear", "pond",
    }  # fmt: skip
    winner = met_in({"guardians": 5, "evolved_0": 1})
    assert {"frog", "shark", "maw"} <= winner and winner.isdisjoint({"garden", SEA.rarity})


def test_a_win_of_today_proves_nothing_about_the_old_route():
    met = met_in(won_run())
    assert {GARDEN.guardian, GARDEN.hunter} <= met and met.isdisjoint({"pond", POND.guardian})


@given(st.integers(0, 30), st.integers(0, 5))
def test_an_old_profile_keeps_its_mutations_and_goes_on_from_them(old_guardians, wins):
    totals = Counter(guardians=old_guardians)
    unlocked = tuple(PLAIN_MUTATIONS)[: 13 + old_guardians // 2 + wins]
    assert pool_for(sum([won_run()] * wins, totals)) == unlocked


def test_a_run_unlocks_one_mutation_however_far_it_gets_and_none_without_a_guardian():
    assert [len(pool_for(sum([won_run()] * n, Counter()))) for n in (0, 1, 5, 8, 9)] == [
        13, 14, 18, 21, 21,
    ]  # fmt: skip
    assert len(pool_for(feats_of(False, Journey(), ()))) == 13


def test_a_run_prefers_a_seed_that_offers_the_new_mutation_first():
    totals = meetings(set(ENTRIES) - {"tongue", DROP.rarity}) + Counter(unlocking_runs=1)
    run = evolve_run(totals, 0, (), [str(each) for each in range(SEEDS_DRAWN)])
    host = Host.start(RoundSpec(run, run.fixed_seed))
    host.world.sole_player.largest.set_mass(43**2)
    assert "tongue" in host.step().frame.journey.offers[0]
    assert visit_time(host.world.streams, "drop") is None  # It is kept for a later run.


@pytest.mark.parametrize(
    ("played", "build", "bodies"),
    [
        (chapter(catches=BIG_HUNT - 1), ("ram", "nest", "fins"), ()),
        (chapter(fight_wounds=0), (), ("darter",)),
        (chapter(), ("ram", "nest", "rift"), ("colony",)),
        (chapter(catches=0), (), ("grazer",)),
        (chapter(catches=BIG_HUNT), (), ("hunter",)),
    ],
)
def test_each_feat_unlocks_its_own_body(played, build, bodies):
    assert bodies_for(feats_of(False, Journey(guardians=1, chapters=(played,)), build)) == bodies


def test_the_catches_of_chapters_that_are_missing_make_no_feat():
    journey = Journey(guardians=3, chapters=(chapter("sea", 99), chapter("sky", 104)))
    assert not bodies_for(feats_of(False, journey, ()))


def test_each_achievement_of_evolve_can_be_earned():
    wins = Counter(WON_AS + body for body in BODIES)
    totals = meetings(ENTRIES) + wins + Counter(evolved_2=1, flawless_fights=10)
    assert earned(totals) == list(EVOLVE_ACHIEVEMENTS)
    assert earned(won_run()) == ["runs_won"]


def test_a_run_prefers_a_seed_that_brings_what_is_still_unmet():
    totals = meetings(set(ENTRIES) - {DROP.rarity}) + Counter(guardians=1)
    for first in range(0, 100, SEEDS_DRAWN):
        seeds = [str(first + each) for each in range(SEEDS_DRAWN)]
        run = evolve_run(totals, 0, (), seeds)
        assert visit_time(RandomStreams(run.fixed_seed), "drop") and not run.gentle
    assert evolve_run({}, 0, (), seeds).gentle


def test_the_advice_promises_no_visitor_in_a_place_that_the_next_seed_may_not_bring_it_to():
    totals = meetings(set(ENTRIES) - {DROP.rarity}) + Counter(dict.fromkeys(FEATS.values(), 1))
    advice = next_to_try(totals + Counter(guardians=1))
    assert advice == "Watch for golden rays. Every run has a rare visitor somewhere."
