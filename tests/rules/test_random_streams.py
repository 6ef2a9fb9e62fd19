from random import Random

from hypothesis import given
from hypothesis import strategies as st

from eatgrow.rules.random_streams import Stream

DRAWS = {
    "uniform": lambda rng: rng.uniform(0, 9),
    "gauss": lambda rng: rng.gauss(0, 1),
    "randint": lambda rng: rng.randint(30, 90),
    "sample": lambda rng: rng.sample(range(21), 21),
    "bits": lambda rng: (rng.getrandbits(0), rng.getrandbits(33)),
}
draws = st.lists(st.sampled_from(list(DRAWS)), max_size=40)


@given(st.integers(0, 2**64), draws, draws)
def test_a_stream_goes_on_from_its_position_with_the_numbers_of_its_seed(seed, before, after):
    plain, stream, later = Random(seed), Stream(seed), Stream(seed)
    assert [DRAWS[name](stream) for name in before] == [DRAWS[name](plain) for name in before]
    later.gauss(0, 1)
    later.go_to(stream.position())
    assert [DRAWS[name](later) for name in after] == [DRAWS[name](plain) for name in after]
