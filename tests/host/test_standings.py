import pytest
from hypothesis import given
from hypothesis import strategies as st

from eatgrow.host.rival_names import rival_names
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.match import Match
from eatgrow.protocol.outcome import Finish
from eatgrow.protocol.spec import Person
from eatgrow.rules.arena.bodies import Tally
from eatgrow.rules.arena.setup import standard_setup
from eatgrow.rules.modes.party_rules import PartyRules
from eatgrow.rules.random_streams import RandomStreams


def played(teams, *rounds):
    """Returns a match of five rounds. Each of `rounds` lists everyone's place."""
    contest = Arena("easy", mode="arena" if None in teams else "teams", party_rules=PartyRules())
    match = Match(contest, [Person(f"P{n}", team=team) for n, team in enumerate(teams)], 5)
    for index, places in enumerate(rounds):
        finishes = (Finish(place, 0, Tally(), teams[n]) for n, place in enumerate(places))
        match.played[index] = dict(enumerate(finishes))
    return match


@pytest.mark.parametrize(
    ("teams", "rounds", "standings"),
    [
        ([None, None], [(5, 3)], [(1, [1], 1), (2, [0], 0)]),
        ([None] * 3, [(1, 2, 3), (2, 1, 3)], [(1, [0], 4), (1, [1], 4), (3, [2], 0)]),
        ([0, 1, 0], [(2, 1, 2)], [(1, [1], 2), (2, [0, 2], 0)]),
        ([None], [(1,), (4,), (2,)], [(1, [], 2), (2, [0], 1)]),
        ([1, 1], [(1, 1)], [(1, [0, 1], 1), (2, [], 0)]),
    ],
    ids=["behind bots", "a tie", "teams", "alone", "one team"],
)
def test_a_match_is_ranked_by_points_alone(teams, rounds, standings):
    assert played(teams, *rounds).standings() == standings


@given(st.lists(st.tuples(*[st.integers(1, 6)] * 4), min_size=1, max_size=5))
def test_more_points_always_mean_a_better_place(rounds):
    standings = played([None] * 4, *rounds).standings()
    assert standings[0].place == 1
    assert all((a.points > b.points) == (a.place < b.place) for a in standings for b in standings)


def test_a_stopped_match_is_over_and_its_rematch_has_every_round():
    match = played([None, None], (1, 2))
    match.stop()
    assert (match.over, match.rematch().over, match.rematch().rounds) == (True, False, 5)


def test_every_rival_in_huge_has_a_real_name_that_nobody_else_has():
    names = rival_names(RandomStreams(1), taken={"Pickle", "Mango"})
    assert len(set(names)) == len(names) >= len(standard_setup("easy", "huge").rivals)
    assert all(map(str.isalpha, names)) and not {"Pickle", "Mango"} & set(names)
