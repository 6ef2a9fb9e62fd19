from dataclasses import replace
from pathlib import Path

import pytest

from eatgrow.profile.codec import decode
from eatgrow.profile.data import MOST, Profile
from eatgrow.profile.merge import Joined, merge

BASE = Profile(coins=100, totals={"rounds": 4}, best_ranks={"a": 9}, level_stars={"one": 1})
FULL, _ = decode((Path(__file__).parent / "fixtures/profile-v1-full.json").read_bytes(), Profile())
PAID = {"bonus_dates": ["2025-10-02"], "coins": 19_336}


def merged(ours, theirs):
    return merge(BASE, replace(BASE, **ours), replace(BASE, **theirs))


@pytest.mark.parametrize(
    ("ours", "theirs", "both"),
    [
        ({"muted": True}, {"coins": 50_000}, {}),
        ({"coins": 130}, {"coins": 500}, {"coins": 530}),
        ({"coins": 130}, {"coins": MOST}, {"coins": MOST}),
        ({"muted": True}, {"coins": 50, "owned": ["candy"]}, {}),
        (
            {"coins": 95, "owned": ["melon"], "worn": {"skin": "melon"}},
            {"coins": 45, "owned": ["candy", "melon"], "worn": {"world": "candy"}},
            {"owned": ["melon", "candy"], "worn": {"skin": "melon", "world": "candy"}},
        ),
        (PAID, PAID | {"coins": 19_340}, {}),
        ({"totals": {"rounds": 5}}, {"totals": {"rounds": 7}}, {"totals": {"rounds": 8}}),
        ({"best_ranks": {"a": 2}}, {"best_ranks": {"a": 5}}, {"best_ranks": {"a": 2}}),
        ({"level_stars": {"one": 3}}, {"level_stars": {"one": 2}}, {"level_stars": {"one": 3}}),
        ({"lives": 4, "next_life_at": 1.0}, {"lives": 2}, {"lives": 4}),
        ({"unknown": {"a": None}}, {"unknown": {"b": [1]}}, {"unknown": {"a": None, "b": [1]}}),
        ({"coins": 0, "totals": {}, "level_stars": {}}, {"muted": True}, {}),  # Reset Progress
    ],
)
def test_changes_on_both_sides_are_joined(ours, theirs, both):
    assert merged(ours, theirs) == Joined(replace(BASE, **ours | theirs | both))


def test_every_field_can_come_from_either_side():
    fresh = Profile()
    assert merge(fresh, fresh, FULL) == merge(fresh, FULL, fresh) == Joined(FULL)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({"name": "Ann"}, {"name": "Bob"}),
        ({"keys": {"up": 65}}, {"keys": {"down": 65}}),
        ({}, {"coins": 99, "muted": True}),
        ({}, {"level_stars": {}}),
        ({}, {"best_ranks": {"a": 10}}),
    ],
)
def test_ours_stands_against_a_clash_or_an_older_version(ours, theirs):
    assert merged(ours, theirs) == Joined(replace(BASE, **ours), holds_theirs=False)


def test_a_version_from_before_a_purchase_refunds_nothing():
    ours = replace(BASE, coins=50, owned=["candy"])
    assert merge(ours, ours, BASE) == Joined(ours, holds_theirs=False)
