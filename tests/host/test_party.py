from collections import Counter
from dataclasses import replace
from itertools import zip_longest
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eatgrow.client.replays.replay import Replay
from eatgrow.client.replays.source import ReplaySource
from eatgrow.host.host import Host
from eatgrow.host.match_host import MatchHost
from eatgrow.protocol.commands import NoSeatError, SeatStatus
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.match import Match, points_of
from eatgrow.protocol.outcome import Finish
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.rules import events as told
from eatgrow.rules.arena.bodies import Tally
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Dropped, Kind, Won
from eatgrow.rules.geometry import Point
from eatgrow.rules.modes.mode import Loss
from eatgrow.rules.modes.party_rules import WORLDS, PartyRules
from eatgrow.rules.modes.spooks import spook_of
from tests.arenas import SECOND, add_mine
from tests.client.recordings import campaign_level, record, replayed
from tools.autopilots.pilot import take_over

ANN, BOB = Person("Ann", hue=0), Person("Bob", hue=7)


class Held:
    def __init__(self, controls=None):
        self.held = controls

    def controls(self):
        return self.held


def party(mode="arena", people=(ANN, BOB), contest=None, bots=False, **party_rules):
    contest = contest or Arena("easy", mode=mode, party_rules=PartyRules(bots, **party_rules))
    round_ = Host.start(RoundSpec(contest, 1, tuple(people), party=True))
    for each in round_.world.contestants:
        each.shield = 0
    return round_


def finishes_of(round_):
    return [round_.outcome(seat).finish for seat in round_.seats]


def play(round_, seconds):
    return [event for _ in range(round(seconds * SECOND)) for event in round_.advance()]


def feed(round_, eater, meal, size=100):
    cell = round_.world.contestants[eater].largest
    cell.x, cell.y = round_.world.contestants[meal].x, round_.world.contestants[meal].y
    cell.set_mass(size**2)
    play(round_, 0.1)
    cell.x += 900


@pytest.mark.parametrize(
    ("world", "side", "bots"), [("small", 2683, 6), ("medium", 4025, 14), ("large", 6000, 30)]
)
def test_the_world_and_its_bots_follow_the_choice(world, side, bots):
    round_ = party(bots=True, world=world, seconds=60)
    assert (round_.world.side, len(round_.world.rivals), round_.world.seconds) == (side, bots, 60)
    assert not {rival.hue for rival in round_.world.rivals} & {0, 7}


@given(st.lists(st.integers(0, 2), min_size=1, max_size=4), st.sampled_from(list(WORLDS)))
def test_bots_make_the_teams_even(teams, world):
    rivals = PartyRules(world=world).setup("easy", "standard", teams).rivals
    sizes = Counter([*teams, *(rival.team for rival in rivals)])
    assert len(sizes) == 3 and len(set(sizes.values())) == 1


def test_an_eaten_player_is_back_in_three_seconds_with_a_chance():
    round_ = party()
    ann = round_.world.players[0]
    ann.largest.set_mass(120**2)
    feed(round_, 1, 0, size=160)
    play(round_, 2.8)
    assert not ann.cells and round_.status(0) is SeatStatus.PLAYING
    play(round_, 0.2)
    assert ann.size == pytest.approx(0.4 * round_.world.players[1].size, rel=0.02)


def test_a_spook_roams_and_drops_mines_and_snacks_but_none_on_top_of_a_cell():
    round_ = party("survival", (ANN, BOB, Person("Cat", hue=2)))
    world, ann = round_.world, round_.world.players[0]
    feed(round_, 1, 0)
    take_over(round_, seat := Held(Controls(Point(0, -300))), 0)
    before = ann.y
    play(round_, 2)
    assert ann.y == spook_of(world, ann).y == pytest.approx(before - 840, abs=2)

    seat.held = Controls(split=True, eject=True)
    dropped = Counter(event.thing.kind for event in play(round_, 9) if isinstance(event, Dropped))
    assert dropped == {Kind.MINE: 2, Kind.FOOD: 9}
    world.players[1].largest.x, world.players[1].largest.y = ann.x + 200, ann.y
    assert not any(isinstance(e, Dropped) and e.thing.kind is Kind.MINE for e in play(round_, 9))


def test_nobody_watches_the_bots_play_on_alone():
    round_ = party("survival", bots=True)
    for meal in (0, 1):
        assert not round_.over
        feed(round_, 5, meal)
        play(round_, 1)
    assert round_.over and [finish.place for finish in finishes_of(round_)] == [16, 15]


def test_two_in_a_level_cannot_eat_each_other_and_lose_only_together():
    round_ = party(contest=campaign_level(5))
    round_.bots = {}
    feed(round_, 1, 0)
    assert all(player.cells for player in round_.world.players)
    round_.world.players[1].largest.set_mass(900)
    round_.world.players[1].largest.y = 200
    feed(round_, 2, 0)
    play(round_, 3.1)
    assert round_.world.players[0].tally.deaths == 1 and round_.world.players[0].cells
    for number, player in enumerate(round_.world.players):
        player.shield = 0
        feed(round_, 2, number)
    assert round_.outcome(0).loss is Loss.EATEN


def test_a_helping_hand_feeds_better_and_softens_a_mine():
    round_ = party(people=(ANN, replace(BOB, handicap=2)))
    world, gains = round_.world, []
    assert [player.size for player in world.players] == [30, 46]
    for food in list(world.food.resting_near(*world.bounds)):
        world.food.remove(food)
    world.setup = replace(world.setup, pellets_regrow=False)
    for player in world.players:
        player.largest.set_mass(3000)
        world.food.sow(player.largest, Random(1))
        play(round_, 0.1)
        gains.append(player.mass - 3000)
        player.largest.set_mass(3000)
        add_mine(world, player.x, player.y, 50)
        play(round_, 0.02)
        gains.append(player.mass - 3000)
    assert gains == pytest.approx([36, -1500, 90, -600])


@pytest.mark.parametrize(
    ("places", "teams", "points"),
    [
        ([1, 2], [], [2, 0]),
        ([9, 4, 30], [], [1, 2, 0]),
        ([2, 2], [], [0, 0]),
        ([1, 2, 2], [], [3, 0, 0]),
        ([1, 1, 3, 2], [0, 0, 1, 2], [3, 3, 0, 1]),
        ([1, 2, 2], [0, 1, 1], [2, 0, 0]),
        ([1, 2, 2], [0, 1, 2], [3, 0, 0]),
    ],
)
def test_points_are_for_each_side_beaten_and_for_first_place(places, teams, points):
    finishes = [Finish(place, 0, Tally(), team) for place, team in zip_longest(places, teams)]
    assert points_of(finishes) == points


def test_a_match_counts_each_round_once_and_gives_each_person_their_own_award():
    match = Match(party().spec.contest, (ANN, BOB), 3)
    for seed, winner in enumerate((0, 1, 0)):
        round_ = Host.start(match.spec(seed))
        round_.world.players[winner].largest.set_mass(5000)
        round_.world.players[0].tally.kills = round_.world.players[1].tally.deaths = 2
        round_.advance()
        assert not match.over
        match.record({0: round_.outcome(0), 1: round_.outcome(1)}, seed)
        match.record({0: round_.outcome(0), 1: round_.outcome(1)}, seed)
    assert (match.over, match.totals(), match.standings()[0]) == (True, [4, 2], (1, [0], 4))
    assert match.awards() == {0: ("kills", 6), 1: ("deaths", 6)}
    assert match.rematch().totals() == [0, 0]


def test_two_rounds_with_the_same_seed_both_count():
    host = MatchHost(Match(party().spec.contest, (ANN, BOB), 2))
    for _ in range(2):
        host.start_round(1)
        host.end_round()
    assert host.match.over


def test_a_replay_holds_the_party_and_its_spooks():
    people = (replace(ANN, handicap=1), BOB, Person("Cat", hue=2))
    round_ = party("survival", people, world="small")
    take_over(round_, Held(Controls(Point(0, -300))), 0)
    eater, meal = (player.largest for player in round_.world.players[1::-1])
    eater.x, eater.y = meal.x, meal.y
    eater.set_mass(100**2)
    playback = ReplaySource(Replay(record(round_, 2)))
    playback.seek(playback.length)
    assert playback.replay.spec == round_.spec
    assert playback.frame.contestants[0].y == pytest.approx(round_.world.players[0].y, abs=1)


def test_people_of_the_same_size_share_a_place():
    assert [finish.place for finish in finishes_of(party())] == [1, 1]


@pytest.mark.parametrize(("biggest", "won"), [(0, True), (1, True), (2, False)])
def test_any_person_can_win_and_the_replay_says_so_too(biggest, won):
    round_, events = party(bots=True, world="small", seconds=60), []
    round_.world.age = 60 * SECOND - 3
    round_.world.contestants[biggest].largest.set_mass(200**2)
    data = record(round_, 60, events.extend)
    assert (events.count(told.Won()), replayed(data).seen.count(told.Won)) == (won, won)
    assert [round_.outcome(seat).won for seat in (0, 1)] == [biggest == 0, biggest == 1]


def test_the_second_person_wins_for_another_team_than_the_first():
    round_ = party("teams", people=(replace(ANN, team=0), replace(BOB, team=1)), seconds=60)
    round_.world.age = 60 * SECOND - 3
    round_.world.players[1].largest.set_mass(200**2)
    assert Won() in play(round_, 1)


def test_the_second_person_wins_by_being_the_last_one_standing():
    round_ = party("survival")
    feed(round_, 1, 0)
    assert [round_.outcome(seat).won for seat in (0, 1)] == [False, True]


def test_a_match_goes_on_while_people_come_and_go_between_and_during_its_rounds():
    match = Match(party().spec.contest, (ANN, BOB), 3)
    hosted = MatchHost(match)

    def win_round(winner):
        world = hosted.round.world
        world.roster[hosted.seats[winner]].largest.set_mass(5000)
        world.age = world.seconds * 60 - 1
        hosted.round.advance()

    hosted.start_round(1)
    cy = hosted.join(Person("Cy"))
    hosted.leave(0)
    win_round(cy)
    dee = hosted.join(Person("Dee"))
    assert sorted(hosted.end_round()) == [0, 1, cy] and match.totals() == [0, 1, 3, 0]

    hosted.leave(1)
    hosted.leave(1)
    assert [each.name for each in hosted.start_round(2).spec.people] == ["Cy", "Dee"]
    win_round(dee)
    hosted.end_round()
    assert match.totals() == [0, 1, 3, 2] and match.standings()[0].numbers == [2]
    assert [each.name for each in match.rematch().people] == ["Cy", "Dee"]

    hosted.leave(cy)
    hosted.leave(dee)
    hosted.start_round(3)
    assert hosted.end_round() == {} and match.over and set(match.awards()) <= {0, 1, cy, dee}


def test_a_full_match_refuses_a_newcomer_until_someone_leaves():
    hosted = MatchHost(Match(party().spec.contest, [ANN] * 64, 1))
    with pytest.raises(NoSeatError):
        hosted.join(BOB)
    hosted.leave(5)
    assert hosted.join(BOB) == 5, "the number of someone who never played"
