"""People join and leave a running round."""

import math
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from eatgrow.host.host import Host
from eatgrow.protocol.commands import (
    Choose,
    GiveUp,
    NoSeatError,
    Refusal,
    Rejoin,
    Rename,
    SeatStatus,
    Spectate,
)
from eatgrow.protocol.contests import Arena, Evolve
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.rules.arena.bodies import Death, DeathCause
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Won
from eatgrow.rules.geometry import Point, gap
from eatgrow.rules.modes.party_rules import PartyRules
from tests.arenas import SECOND
from tests.client.recordings import campaign_level, through_bytes
from tests.host.side_by_side import assert_goes_on_alike, random_controls

MODES = "arena", "teams", "survival"
LEVELS = 1, 3, 4, 5, 6  # one with each goal that the campaign has
COMMANDS = Rejoin(), GiveUp(), Spectate(True), Spectate(False), Choose("dash"), Rename("\x1bZoë")
BAD_AIMS = Point(math.nan, 0), Point(0, -math.inf), Point(1e308, 1e308)


def host_of(mode, people=0, party=True, seed=1):
    if isinstance(mode, int):
        contest = campaign_level(mode)
    else:
        contest = Arena("easy", mode=mode, party_rules=PartyRules(world="small", seconds=60))
    crowd = tuple(Person(hue=number % 12 if party else None) for number in range(people))
    spec = RoundSpec(contest, seed, crowd, party=party)
    return Host.start(spec, replace(spec.setup, pellets=100))


def play(host, steps):
    return [event for _ in range(steps) for event in host.advance()]


def present(host):
    return [each for each in host.frame().cast if each.present]


def refusal_of(action, *arguments):
    with pytest.raises(NoSeatError) as caught:
        action(*arguments)
    return caught.value.refusal


@pytest.mark.parametrize("mode", [*MODES, *LEVELS])
def test_a_round_with_nobody_in_it_runs_until_its_time_is_up(mode):
    host = host_of(mode)
    play(host, 10)
    host.world.age = host.world.seconds * SECOND - 10
    play(host, 9)
    assert not host.over
    assert Won() not in play(host, 1) and host.over


@pytest.mark.parametrize("mode", [*MODES, 6])
def test_a_round_starts_with_sixty_four_people_and_takes_no_more(mode):
    host = host_of(mode, 64)
    frame = host.step().frame
    assert len(frame.players) == 64 and all(frame.contestants[n].cells for n in frame.players)
    assert refusal_of(host.join, Person()) is Refusal.FULL
    assert len(present(host)) <= 70


def test_people_share_a_colour_only_once_all_are_taken():
    host = host_of("arena", 14, party=False)
    for _ in range(10):
        host.join(Person())
    assert Counter(each.hue for each in present(host) if each.is_person) == dict.fromkeys(
        range(12), 2
    )


def test_a_bot_gives_way_to_a_person_and_comes_back_when_they_leave():
    host = host_of("arena", 1)
    play(host, 6 * SECOND)
    before = present(host)
    seat = host.join(Person("Bob", handicap=2))
    (bot,) = set(before) - set(present(host))
    bob = host.frame().contestants[seat]
    assert (bot.is_person, len(present(host)), bob.size, bob.shielded) == (False, 7, 46, True)
    assert not host.frame().contestants[bot.id].cells

    host.leave(seat)
    play(host, 3 * SECOND)
    frame = host.frame()
    assert present(host) == before and frame.contestants[bot.id].cells
    assert seat not in frame.players and seat not in [each.id for each in frame.ranking()]


def test_latecomers_keep_the_teams_even_and_are_safe_from_their_mates():
    host = host_of("teams")
    seats = [host.join(Person(team=wish)) for wish in (1, None, None, 1, 99)]
    cast = host.frame().cast
    assert [(cast[n].team, cast[n].hue) for n in seats] == [(1, 0), (0, 7), (2, 3), (1, 0), (0, 7)]
    assert Counter(each.team for each in present(host)) == {0: 3, 1: 3, 2: 3}
    for each in present(host):
        assert each.safe_from == {mate.id for mate in present(host) if mate.team == each.team}


def test_a_latecomer_to_a_level_takes_no_rivals_place_and_cannot_eat_a_friend():
    host = host_of(4, 1)
    rivals = len(host.world.rivals)
    seat = host.join(Person())
    cast = host.frame().cast
    assert (len(host.world.rivals), cast[0].safe_from, cast[seat].safe_from) == (
        rivals,
        {seat},
        {0},
    )


def test_no_latecomer_starts_on_a_boss():
    host = Host.start(RoundSpec(campaign_level(6), 1, (Person(),), party=True))
    [boss] = host.world.bosses()
    newcomers = [host.world.roster[host.join(Person())] for _ in range(63)]
    assert min(gap(boss, each.largest) for each in newcomers) > 0


def test_whoever_is_too_late_for_last_one_standing_haunts_it_and_comes_last():
    host = host_of("survival", 5)
    host.world.age = 20 * SECOND
    in_time = host.join(Person())
    host.advance()
    late = host.join(Person())
    frame = host.step().frame
    assert frame.contestants[in_time].cells and not frame.contestants[late].cells
    assert frame.spook_of(late) and host.outcome(late).place == 12
    host.leave(late)
    assert not host.step().frame.spook_of(late)


def test_whoever_leaves_keeps_the_outcome_that_they_had():
    host = host_of("arena", 1)
    play(host, SECOND)
    seat = host.join(Person())
    host.world.roster[seat].largest.set_mass(80**2)
    play(host, 2 * SECOND)
    before = host.outcome(seat)
    host.leave(seat)
    play(host, SECOND)
    after = host.outcome(seat)
    assert (after.seconds, after.rank, len(after.sizes), after.over) == (2, 1, 3, True)
    assert (after.score, after.size, after.stats) == (before.score, before.size, before.stats)
    assert [host.status(n) for n in (0, seat)] == [SeatStatus.PLAYING, SeatStatus.OVER]


def test_one_who_gives_up_leaves_the_field_and_the_last_to_do_so_ends_the_round():
    host = host_of("arena", 2)
    host.command(0, GiveUp())
    assert list(host.step().frame.players) == [1] and not host.over
    host.command(1, GiveUp())
    assert host.over and host.step().frame.contestants[1].cells
    assert refusal_of(host.join, Person()) is Refusal.CLOSED


def test_each_seat_rejoins_and_spectates_for_itself():
    host = host_of("arena", 3, party=False)
    for player in host.world.players[:2]:
        player.remove_cell(player.largest)
    host.command(1, Spectate(True))
    host.command(2, Spectate(True))
    statuses = SeatStatus.MAY_REJOIN, SeatStatus.SPECTATING, SeatStatus.PLAYING
    assert tuple(map(host.status, range(3))) == statuses
    for seat in range(3):
        host.command(seat, Rejoin())
    assert [len(player.cells) for player in host.world.players] == [1, 0, 1]


def test_the_cast_stops_growing_and_a_reused_id_can_be_told_from_its_former_holder():
    host, holders, keys = host_of("arena"), [], []
    for _ in range(300):
        seat = host.join(Person())
        frame = host.step().frame
        holders.append((seat, frame.cast[seat].generation))
        keys.append(frame.contestants[seat].largest.key)
        host.leave(seat)
    assert (len(frame.cast), len(set(holders)), len(set(keys))) == (6 + 96, 300, 300)
    assert holders[95:98] == [(101, 0), (6, 1), (7, 1)]


def test_evolve_has_one_seat_and_leaving_it_gives_the_run_up():
    host = Host.start(RoundSpec(Evolve(), 1))
    assert refusal_of(host.join, Person()) is Refusal.CLOSED
    host.leave(0)
    assert host.over and host.outcome(0).over


@pytest.mark.parametrize("seat", [-1, 1, 400])  # 1 is a bot
def test_a_seat_that_nobody_holds_can_do_nothing(seat):
    host, untouched = host_of("arena", 1), host_of("arena", 1)
    host.steer(seat, Controls(Point(300, 0)))
    for command in COMMANDS:
        host.command(seat, command)
    host.leave(seat)
    assert (host.step(), host.status(seat)) == (untouched.step(), SeatStatus.OVER)
    assert refusal_of(host.outcome, seat) is Refusal.UNKNOWN


@pytest.mark.parametrize("aim", BAD_AIMS)
def test_controls_that_are_out_of_all_range_are_ignored(aim):
    host, untouched = host_of("arena", 1), host_of("arena", 1)
    host.steer(0, Controls(aim))
    assert host.step() == untouched.step()


def test_a_newcomers_text_is_cut_to_what_can_be_stored_and_shown():
    host = host_of("arena")
    seat = host.join(Person("\x1b", "s" * 5000, "\ud800hearts"))
    who = through_bytes(host).frame().cast[seat]
    assert (who.name, len(who.skin), who.trail) == ("ME", 1000, "hearts")


def test_the_first_people_are_cleaned_as_newcomers_are():
    odd, rules = Person("a" * 2000, hue=99, team=1, handicap=9), PartyRules(world="small")
    host = Host.start(RoundSpec(Arena("easy", party_rules=rules), 2**64 - 1, (odd,), party=True))
    assert host.spec.people == (Person("a" * 1000),)
    assert [(each.name, each.team) for each in through_bytes(host).world.players] == [
        ("a" * 1000, None)
    ]


@pytest.mark.parametrize(
    "spec",
    [
        RoundSpec(Arena("easy"), -1),
        RoundSpec(Arena("easy"), 2**64),
        RoundSpec(Arena("easy", mode="league"), 1),
        RoundSpec(Arena("easy", mode="chess"), 1),
        RoundSpec(Arena("easy", party_rules=PartyRules(seconds=90)), 1),
        RoundSpec(Arena("easy"), 1, (Person("猫" * 1000),) * 64),
        RoundSpec(Evolve(tier=99), 1),
    ],
)
def test_a_round_that_could_not_be_read_back_does_not_start(spec):
    with pytest.raises(Unreadable):
        Host.start(spec)


@pytest.mark.parametrize(("people", "refusal"), [(0, Refusal.NOBODY), (2, Refusal.FULL)])
def test_evolve_starts_only_with_one_person(people, refusal):
    assert refusal_of(Host.start, RoundSpec(Evolve(), 1, (Person(),) * people)) is refusal


def test_a_newcomer_is_never_named_as_the_eater_of_someone_who_died_before():
    host = host_of("survival", 1)
    eater, victim = host.join(Person("Eater")), host.world.players[0]
    victim.remove_cell(victim.largest)
    victim.death = Death(0, eater, 900, 60, DeathCause.CAUGHT)
    host.leave(eater)
    for _ in range(100):
        host.leave(host.join(Person("Newcomer")))
    assert (len(host.seats), host.outcome(0).death.eater.name) == (96, "Eater")


def act_at_random(host, rng):
    seats = [*host.seats, rng.randint(-1, 80)]
    for _ in range(rng.choice([0, 0, 1, 1, 20])):
        if not host.over and len(host.world.players) < 64:
            wishes = (rng.choice([None, -1, 0, 2, 12]) for _ in range(2))
            host.join(Person("P", "cat", "", *wishes, handicap=rng.randint(-1, 4)))
    for seat in rng.sample(seats, min(len(seats), rng.choice([0, 0, 1, 1, 70]))):
        host.leave(seat)
    host.command(rng.choice(seats), rng.choice(COMMANDS))
    for seat in seats:
        host.steer(
            seat, random_controls(rng) if rng.random() < 0.9 else Controls(rng.choice(BAD_AIMS))
        )
    for each in host.world.contestants:  # so that there are meals and deaths at once
        each.shield = 0
    if cells := host.world.cells():
        eater, meal = rng.choice(cells), rng.choice(cells)
        eater.x, eater.y = meal.x, meal.y
        eater.set_mass(90**2)


def check_frame(host, frame):
    ids = list(range(len(frame.cast)))
    assert [each.id for each in frame.cast] == [each.id for each in frame.contestants] == ids
    here = {each.id for each in frame.cast if each.present}
    assert set(frame.players) == {n for n in here if frame.cast[n].is_person} <= set(host.seats)
    assert {cell.owner for cell in frame.cells()} | {frame.leader} <= {*here, None}
    assert len({cell.key for cell in frame.cells()}) == len(list(frame.cells()))
    for cell in frame.cells():
        assert 0 < cell.x < frame.field.side > cell.y > 0


@pytest.mark.parametrize("mode", [*MODES, *LEVELS])
@settings(max_examples=3, phases=[Phase.generate])  # a seed does not shrink
@given(st.sampled_from([0, 1, 5, 12, 64]), st.booleans(), st.integers(0, 2**32))
def test_any_comings_goings_and_commands_keep_the_frames_consistent(mode, people, party, seed):
    host, rng = host_of(mode, people, party, seed), Random(seed)
    food, frames = Counter(host.first_update().food.come), []
    for _ in range(12):
        act_at_random(host, rng)
        for _ in range(rng.randint(1, 12)):
            update = host.step()
            food.update(update.food.come)
            food.subtract(update.food.gone)
        check_frame(host, update.frame)
        frames.append(update.frame)
    assert food == Counter(host.first_update().food.come)
    assert all(len(a.cast) <= len(b.cast) for a, b in pairwise(frames))
    assert_goes_on_alike(host, 5)
