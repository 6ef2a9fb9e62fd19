"""Motion between the samples of one body."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from eatgrow.client.remote.tracks import MOST_SAMPLES, Sample, Track
from eatgrow.protocol.bodies import CellState, ContestantState, MineState


def mine_at(x):
    return MineState(x, 0, 32, None, None, 1, 40)


def test_a_resting_mine_sets_off_only_when_it_is_hit():
    track, places = Track(), []
    track.add(Sample(0, mine_at(100), is_settled=True))
    for time in range(61):
        if time == 53:
            track.add(Sample(60, mine_at(130)))
        places.append(track.state_at(time).x)
    assert places[52:] == [100] * 6 + [110, 120, 130]


def test_a_late_sample_does_not_bring_back_what_has_gone():
    track = Track()
    track.add(Sample(3, mine_at(100)))
    track.add(Sample(9, None))
    assert track.state_at(8) and track.state_at(9) is None
    track.add(Sample(6, mine_at(100)))
    assert track.state_at(10) is None


@given(st.integers(), st.sampled_from([1, 3, 2 * MOST_SAMPLES]))
def test_samples_in_any_order_and_number_give_one_of_their_states(seed, at_once):
    rng, track, time, ids = Random(seed), Track(), 0, set()
    for _ in range(3):
        for _ in range(at_once):
            ids.add(number := rng.randrange(1000))
            cell = CellState(number, 0, 30, 0, 0, 0, number)
            state = ContestantState(0, 0, 0, 0, [cell], False, False, None)
            track.add(
                Sample(time + rng.randrange(-9, 3 * at_once), rng.choice([state, state, None]))
            )
        for _ in range(at_once):
            drawn = track.state_at(time := time + 2)
            assert drawn is None or drawn.cells[0].id in ids
