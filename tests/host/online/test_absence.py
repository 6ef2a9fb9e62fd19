"""Nobody gains by being away, and the results agree with what the round showed."""

import pytest

from eatgrow.protocol.spec import Person
from eatgrow.ui.features.together import match_text
from eatgrow.ui.features.together.online_round.results import on_podium
from eatgrow.ui.features.together.online_round.score_rows import match_rows
from tests.rooms import HandRoom, arena


def grow(hand, contestant, size):
    contestant.largest.set_mass(size**2)
    hand.step()


def places(session):
    return [(row.person.name, row.place, row.points) for row in match_rows(session)]


def test_an_absent_persons_cell_rests_and_keeps_nothing_that_it_runs_into():
    hand = HandRoom()
    guest = hand.join("Ann")
    hand.start()
    player = hand.world.roster[1]
    hand.cut_off(guest)
    mass, x = player.mass, player.x
    player.largest.set_mass(2 * mass)
    hand.wait(2)
    assert player.mass == pytest.approx(mass, rel=0.01) and player.x == pytest.approx(x, abs=5)


@pytest.mark.parametrize(("away", "winner"), [(10, "Ann"), (40, "Hana")])
def test_someone_who_is_cut_off_for_most_of_a_match_does_not_win_it(away, winner):
    hand = HandRoom()
    guest = hand.join("Ann")
    hand.start(rounds=1)
    grow(hand, hand.world.roster[1], 100)
    hand.skip(60 - away)
    hand.cut_off(guest)
    hand.skip(away)
    hand.play_out()
    assert match_text.verdict(hand.host.match) == f"{winner} Wins!"


def test_a_team_is_not_beaten_because_its_people_went_to_watch():
    hand = HandRoom(host=(Person("Hana", team=0),))
    rival, mate = hand.join(Person("Ann", team=1)), hand.join("Bob")
    mate.set_people([Person("Bob", team=0)])
    hand.start(arena("teams", bots=True), rounds=1)
    for team, size in ((1, 150), (2, 200)):
        grow(hand, next(b for b in hand.world.rivals if b.team == team and b.cells), size)
    rival.set_watching(True)
    mate.set_watching(True)
    hand.settle()
    hand.host.end_round()
    hand.settle()
    assert match_text.verdict(hand.host.match) == "The Bots Win"
    assert places(mate) == [("Hana", 2, 0), ("Ann", None, 0), ("Bob", None, 0)]


def test_a_whole_team_stands_on_a_podium_that_has_room():
    hand = HandRoom()
    mates = hand.join("Ann", "Bob", "Cy")
    mates.set_people([Person(name, team=2) for name in ("Ann", "Bob", "Cy")])
    hand.settle()
    hand.start(arena("teams"), rounds=1)
    hand.play_out()
    assert [each.numbers for each in on_podium(hand.host.match, {0})] == [[1, 2, 3], [0]]


def test_those_who_have_gone_get_no_place_or_award_and_the_podium_then_stands():
    hand = HandRoom()
    ann, bob, cy = map(hand.join, ("Ann", "Bob", "Cy"))
    hand.start()
    cy.set_watching(True)
    hand.settle()
    hand.world.roster[1].tally.kills = 9
    grow(hand, hand.world.roster[1], 100)
    grow(hand, hand.world.roster[2], 60)
    hand.play_out()
    hand.host.remove(ann.computer)
    hand.host.end_match()
    hand.settle()
    expected = [("Bob", 1, 2), ("Hana", 2, 1), ("Ann", None, 4), ("Cy", None, 0)]
    assert places(cy) == expected and 1 not in cy.match.awards()
    bob.leave()
    hand.settle()
    hand.host.end_match()
    hand.settle()
    assert places(cy) == expected


@pytest.mark.parametrize("bot_leads", [True, False])
def test_the_podium_says_so_when_it_leaves_out_a_bot_that_won(bot_leads):
    hand = HandRoom()
    hand.join("Ann")
    hand.start(arena(bots=True), rounds=1)
    bot = next(each for each in hand.world.rivals if each.cells)
    grow(hand, bot if bot_leads else hand.world.roster[0], 200)
    hand.play_out()
    assert ("not counting bots" in match_text.summary(hand.host.match, True)) is bot_leads
