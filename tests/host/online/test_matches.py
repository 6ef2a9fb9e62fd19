"""A room's matches, from the countdown to the rematch, while people come and go."""

from collections import Counter
from dataclasses import replace

import pytest

from eatgrow.protocol.contests import OwnLevel
from eatgrow.protocol.match import MAX_DEPARTED
from eatgrow.protocol.online.room_state import Phase
from eatgrow.protocol.spec import Person
from tests.client.recordings import campaign_level
from tests.rooms import HandRoom, arena, names_in


@pytest.fixture
def hand():
    return HandRoom()


def grow(hand, session):
    hand.world.roster[session.own[0].seat].largest.set_mass(100**2)


def fill(hand, computers):
    return [hand.join(*"ABCD") for _ in range(computers)]


def test_a_match_goes_from_the_countdown_through_its_results_to_the_rematch(hand):
    guest = hand.join("Ann")
    hand.start(rounds=3, countdown=True)
    assert (guest.contest, guest.rounds, guest.starts_in) == (arena(), 3, 3)
    assert guest.round.seats == (1,) and guest.round.spec.seed == 0 != hand.round_host.spec.seed
    hand.skip(2.9)
    assert hand.world.age == 0
    hand.wait(0.6)
    assert (guest.starts_in, hand.world.age) == (0, 30)
    first, host = guest.round, hand.round_host
    grow(hand, guest)
    hand.play_out()
    assert guest.room.phase is Phase.RESULTS and guest.round is first and first.is_over
    assert guest.match.totals() == hand.host.match.totals() == [0, 2]
    assert first.outcome(1).stats == host.outcome(1).stats
    seen, true = hand.host.outcomes[1], host.outcome(1)
    assert (seen.finish, seen.size, seen.won) == (true.finish, true.size, True)
    assert [each.name for each in seen.podium] == ["Ann", "Hana"] and seen.played_to_end

    hand.skip(11)
    assert 0 < guest.next_in < 1
    hand.skip(1)
    assert guest.round is not first and (guest.next_in, guest.starts_in) == (None, 3)
    assert hand.round_host.spec.seed != host.spec.seed
    hand.host.end_round()
    hand.host.start()
    hand.settle()
    hand.play_out()
    hand.skip(600)
    assert guest.match.over and len(guest.match.played) == 3 and guest.next_in is None
    hand.host.start()
    hand.settle()
    assert guest.room.phase is Phase.PLAYING and guest.match.totals() == [0, 0]


def test_the_host_can_end_a_match_and_only_then_choose_another(hand):
    guest = hand.join("Ann")
    hand.start()
    hand.host.choose(arena("teams"), 1)
    hand.host.end_match()
    hand.settle()
    assert guest.match.over and guest.contest == arena() and not guest.outcomes[0].played_to_end
    hand.host.choose(arena("teams"), 1)
    hand.settle()
    assert (guest.room.phase, guest.contest) == (Phase.LOBBY, arena("teams"))
    assert (guest.round, guest.match, guest.own[0].seat) == (None, None, None)


def test_a_round_takes_sixty_steps_a_second_and_does_not_make_up_for_a_sleep(hand):
    hand.start()
    for _ in range(50):
        hand.now += 0.007
        hand.room.tick(hand.now)
    assert hand.world.age == 21
    hand.skip(8 * 3600)
    hand.step()
    assert hand.world.age == 21 + 15 + 1


def test_bots_give_way_to_everyone_and_come_back_for_anyone(hand):
    early = hand.join("Ann")
    hand.start(arena(bots=True))
    assert len(hand.world.rivals) == 6 - 2
    _, late = hand.join(*"ABCD"), hand.join("Late")
    assert len(hand.world.rivals) == 0 and hand.world.roster[late.round.seats[0]].cells
    for bots, leaver in enumerate((late, early), 1):
        leaver.leave()
        hand.settle()
        assert len(hand.world.rivals) == bots


def test_a_bot_gives_up_its_name_to_a_latecomer(hand):
    hand.start(arena(bots=True))
    hand.join(name := hand.world.rivals[-1].name)
    assert [each.is_player for each in hand.world.roster if each.name == name] == [True]


def test_someone_who_left_an_empty_field_does_not_beat_those_who_came_later(hand):
    hand.start()
    hand.host.set_watching(True)
    late = hand.join("Ann", "Bob")
    grow(hand, late)
    hand.play_out()
    assert late.match.totals() == [0, 3, 1]


def test_bots_keep_teams_even(hand):
    guest = hand.join("Ann")
    hand.start(arena("teams", bots=True))
    for change in (lambda: hand.join("Bob", "Cy"), guest.leave):
        change()
        hand.settle()
        assert Counter(each.team for each in hand.world.contestants) == {0: 3, 1: 3, 2: 3}


def test_a_world_that_is_too_small_for_the_crowd_grows():
    hand = HandRoom(capacity=64)
    fill(hand, 3)
    hand.join(*"ABC")
    hand.start()
    assert hand.host.round.frame.field.side == 2683
    hand.join("Seventeenth")
    hand.host.end_round()
    hand.start()
    assert hand.host.round.frame.field.side == hand.host.round.spec.setup.side == 4025


def test_sixteen_play_the_hosts_own_level_and_cannot_eat_each_other(hand):
    guest, *_ = fill(hand, 3)
    hand.start(level := OwnLevel(campaign_level(2).level), rounds=3)
    hand.join(*"ABC")
    players = hand.world.players
    assert guest.round.spec.contest == level and len(players) == 16
    assert all(each.cells and len(each.safe_from) == 15 for each in players)
    hand.play_out()
    assert guest.match.over and len(guest.outcomes) == 16 and guest.outcomes[0].loss


def test_a_latecomer_to_last_one_standing_watches_and_then_plays(hand):
    hand.join("Ann")
    hand.start(arena("survival"))
    hand.world.age = 21 * 60
    late = hand.join("Late")
    assert (late.round.seats, late.own[0].watching, len(hand.world.players)) == ((), False, 2)
    hand.play_out()
    assert late.round.is_over and len(late.match.people) == 2
    hand.skip(12)
    assert late.round.seats == (2,)


@pytest.mark.parametrize(("mode", "comes_back"), [("arena", True), ("survival", False)])
def test_someone_can_go_to_watch_and_back_but_not_to_undo_a_death(hand, mode, comes_back):
    guest = hand.join("Ann")
    hand.start(arena(mode, bots=True))
    source = guest.round
    guest.set_watching(True)
    hand.wait(0.3)
    assert (source.seats, guest.own[0].watching, len(hand.world.players)) == ((), True, 1)
    guest.set_watching(False)
    hand.wait(0.3)
    assert guest.round is source and bool(source.seats) == comes_back
    assert guest.own[0].number == 1 and len(guest.match.people) == 2


def test_a_second_person_at_a_computer_comes_in_between_rounds_and_can_leave_at_once(hand):
    guest = hand.join("Ann")
    hand.start()
    guest.set_people([Person("Ann"), Person("Bob")])
    hand.step(3)
    assert names_in(guest) == ["Hana", "Ann"]
    hand.play_out()
    hand.skip(12)
    assert guest.round.seats == (1, 2)
    guest.set_people([Person("Bob")])
    hand.skip(3)
    hand.wait(0.3)
    assert guest.round.seats == (2,) and [each.name for each in hand.world.players][1:] == ["Bob"]


def test_a_host_who_only_watches_still_runs_the_match(hand):
    guest = hand.join("Ann")
    hand.host.set_watching(True)
    hand.start(arena(bots=True))
    assert (hand.host.round.seats, guest.round.seats) == ((), (0,))
    hand.play_out()
    assert hand.host.round.is_over and [each.name for each in hand.host.match.people] == ["Ann"]


def test_a_round_that_ends_with_nobody_in_it_has_no_results_and_an_empty_one_never_starts(hand):
    hand.start()
    hand.host.set_watching(True)
    hand.wait(0.2)
    assert hand.host.room.phase is Phase.PLAYING, "someone may still drop in"
    hand.play_out()
    assert hand.host.room.phase is Phase.LOBBY
    hand.start()
    assert (hand.host.room.phase, hand.host.goodbye) == (Phase.LOBBY, None)


def test_a_server_goes_on_by_itself_and_rests_while_it_is_empty():
    hand = HandRoom((arena(bots=True), 1))
    hand.skip(100)
    assert not hand.room.is_playing
    guest = hand.join("Ann")
    assert guest.room.is_server and guest.starts_in == 3
    hand.play_out()
    assert guest.match.over and guest.next_in
    hand.skip(12)
    assert guest.room.phase is Phase.PLAYING and not guest.match.played
    hand.skip(4)
    guest.leave()
    guest = hand.join("Bob")
    assert guest.starts_in == 3 and hand.world.age == 0
    guest.leave()
    hand.settle()
    assert hand.room.is_empty and not hand.room.is_playing


@pytest.mark.parametrize("bots", [True, False])
def test_a_server_with_only_a_watcher_plays_on_if_it_has_bots(bots):
    hand = HandRoom((arena(bots=bots), 1))
    watcher = hand.join("Eye", watching=True)
    if first := watcher.round:
        hand.play_out()
    assert (watcher.round is not first, hand.room.is_playing) == (bots, bots)
    assert hand.join("Ann").round.seats


def test_a_server_seats_64_in_a_world_of_the_huge_size():
    hand = HandRoom((replace(arena(), size="huge"), 1), capacity=64)
    first, *_, last = fill(hand, 16)
    assert (len(hand.world.players), last.round.frame.field.side) == (64, 8485)
    assert len(last.room.members) == len(first.match.people) == 64 and len(last.round.seats) == 4


def test_a_match_remembers_only_the_last_few_of_those_who_pass_through_a_round(hand):
    watcher = hand.join("Eye")
    hand.start()
    watcher.set_watching(True)
    for _ in range(8):
        (visitor := hand.join(*"ABCD")).leave()
        del hand.computers[visitor]
        hand.step()
    hand.play_out()
    assert len(hand.host.outcomes) == 1 + MAX_DEPARTED and len(hand.host.match.people) <= 21
    assert watcher.own[0].number is None
