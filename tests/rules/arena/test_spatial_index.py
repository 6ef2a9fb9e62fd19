from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from eatgrow.rules.arena.bodies import Mine
from eatgrow.rules.arena.spatial_index import SpatialIndex
from eatgrow.rules.geometry import Circle, gap

SIDE = 18_974
# Heights cluster round the lines at which a Huge world is cut into bands.
heights = st.builds(
    lambda line, off: line + off, st.sampled_from([700, 6400, 12_800, 18_200]), st.floats(-700, 700)
)
bodies = st.lists(
    st.builds(Mine, st.floats(0, 900), heights, st.floats(20, 600), percent=st.just(50)),
    max_size=25,
)


@given(bodies)
def test_every_touching_pair_is_found_once(members):
    found = [frozenset(pair) for pair in SpatialIndex.of(members, SIDE).close_pairs()]
    assert len(found) == len(set(found))
    assert {frozenset(pair) for pair in combinations(members, 2) if gap(*pair) <= 0} <= set(found)


@given(bodies, st.floats(0, 900), heights, st.floats(1, 9000))
def test_near_finds_what_reaches_into_the_box_once(members, x, y, reach):
    found = SpatialIndex.of(members, SIDE).near(x, y, reach, reach)
    beyond = {each: max(abs(each.x - x), abs(each.y - y)) - each.radius - reach for each in members}
    assert len(found) == len(set(found))
    assert {each for each in members if beyond[each] < -1e-6} <= set(found)
    assert all(beyond[each] < 1e-6 for each in found)


@given(bodies, st.floats(0, 900), heights, st.floats(1, 9000))
def test_an_index_that_admitted_its_bodies_finds_what_a_new_one_would(members, x, y, reach):
    members.sort(key=lambda body: -body.radius)
    spatial_index, whole = SpatialIndex.of(members[:1], SIDE), SpatialIndex.of(members, SIDE)
    assert all(spatial_index.admit(body) for body in members[1:])
    assert set(spatial_index.near(x, y, reach, reach)) == set(whole.near(x, y, reach, reach))
    assert not spatial_index.admit(Mine(x, y, 601, percent=50))


@given(bodies, st.builds(Circle, st.floats(0, 900), heights, st.floats(1, 200)), st.floats(0, 250))
def test_a_place_is_clear_if_every_gap_is_wider_than_the_room(members, place, room):
    expected = all(gap(place, each) > room for each in members)
    assert SpatialIndex.of(members, SIDE).is_clear(place, room) is expected
