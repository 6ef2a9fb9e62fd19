"""Things that rest are not stepped, and must still be shown as if they were."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from eatgrow.client.remote.known_things import KnownThings
from eatgrow.client.remote.tracks import Sample, Track
from eatgrow.protocol.bodies import HazardState, MineState


def any_state(rng, key):
    x = rng.randrange(100)
    mine, hazard = MineState(x, 0, 32, None, None, key, 40), HazardState(x, 0, 9, "", *[0] * 6)
    return rng.choice([mine, mine, mine, hazard, None])


@given(st.integers())
def test_things_are_drawn_as_their_tracks_would_be_in_every_step(seed):
    rng, things, tracks = Random(seed), KnownThings(), {}
    for time in range(80):
        if rng.random() < 0.2:
            key, age = rng.randrange(3), time + rng.randrange(-4, 8)
            sample = Sample(age, any_state(rng, key), is_settled=rng.random() < 0.7)
            things.add(key, sample)
            tracks.setdefault(key, Track()).add(sample)
        things.move_to(time, exactly=False)
        states = [track.state_at(time) for track in tracks.values()]
        for kind in (MineState, HazardState):
            assert things.drawn[kind] == [each for each in states if type(each) is kind]


def test_a_resting_mine_is_not_stepped(monkeypatch):
    things, mine = KnownThings(), MineState(5, 0, 32, None, None, 1, 40)
    things.add(400, Sample(0, mine, is_settled=True))
    things.move_to(0, exactly=False)
    monkeypatch.delattr(Track, "state_at")
    things.move_to(1, exactly=False)
    assert [each.x for each in things.drawn[MineState]] == [5]
