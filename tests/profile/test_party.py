import pytest
from hypothesis import given
from hypothesis import strategies as st

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.party import Obstacle, Party
from tools.driver import HandClock

DEVICES = ("wasd", "arrows", "pad1", "mouse")


def party_of(*devices, **choices):
    profile = Profile(party_choices={"devices": " ".join(devices)} | choices)
    return Party(Account(profile, HandClock(), lambda _: None))


@given(st.lists(st.tuples(st.sampled_from(DEVICES), st.sampled_from((-1, 1))), max_size=12))
def test_no_two_people_share_a_colour_and_nobody_changes_anothers(turns):
    party = party_of(*DEVICES)
    for device, step in turns:
        before = {each: party.person(each).hue for each in DEVICES}
        party.turn(f"{device}.hue", step)
        after = {each: party.person(each).hue for each in DEVICES}
        assert [each for each in DEVICES if before[each] != after[each]] == [device]
        assert len(set(after.values())) == 4


@given(
    st.text(max_size=9),
    st.sampled_from(["mode", "bots", "level", "seconds", "wasd.skin", "wasd.hue", "wasd.team"]),
)
def test_whatever_the_file_holds_a_match_can_be_made(value, setting):
    party = party_of("wasd", "arrows", "wasd", **{setting: value, "arrows.skin": "monarch"})
    assert [person.skin for person in party.match().people] == ["plain", "plain"]


@pytest.mark.parametrize(
    ("devices", "choices", "obstacle"),
    [
        ((), {}, Obstacle.NOBODY),
        (("wasd",), {}, None),
        (("wasd",), {"bots": "none"}, Obstacle.NO_OPPONENT),
        (("wasd", "arrows"), {"bots": "none", "mode": "teams"}, None),
        (
            ("wasd", "arrows"),
            {"bots": "none", "mode": "teams", "arrows.team": "0"},
            Obstacle.NO_OPPONENT,
        ),
        (DEVICES[:3], {"mode": "levels"}, Obstacle.TOO_MANY_FOR_A_LEVEL),
    ],
)
def test_what_keeps_a_party_from_starting(devices, choices, obstacle):
    assert party_of(*devices, **choices).obstacle() is obstacle
