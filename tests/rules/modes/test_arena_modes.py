from dataclasses import replace

import pytest

from eatgrow.client.replays.replay import Replay
from eatgrow.client.replays.source import ReplaySource
from eatgrow.protocol.commands import SeatStatus
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.modes import MODES
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.ai.senses import Sight
from eatgrow.rules.ai.teamwork import PassFetcher, pass_to_mate
from eatgrow.rules.arena.aiming import aimed_at
from eatgrow.rules.arena.bodies import DeathCause, Food
from eatgrow.rules.arena.movement import BLOB_RADIUS
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Eliminated, Won
from eatgrow.rules.geometry import Point, depth_in
from eatgrow.rules.modes.feast import FEAST
from tests.arenas import RIGHT, SECOND, Rig, add_mine, all_food, empty_arena, run
from tests.client.recordings import piloted, record
from tests.host.side_by_side import assert_goes_on_alike


def rig(mode="arena", seconds=0, size="standard", difficulty="easy"):
    """With no shields, food or mines, and rivals that stay where they are."""
    contest = Arena(difficulty, size, mode)
    world = Rig(contest, setup=replace(RoundSpec(contest, 0).setup, pellets=0, mines=0))
    world.round.bots, world.round.world.age = {}, seconds * SECOND
    for each in world.contestants:
        each.shield = 0
    return world


def put_on(cell, other, size):
    cell.x, cell.y = other.x, other.y
    cell.set_mass(size**2)


@pytest.mark.parametrize(
    ("size", "tables", "last_side"), [("standard", 1, 2160), ("huge", 10, 15074)]
)
def test_the_last_half_minute_closes_the_border_round_a_feast(size, tables, last_side):
    world = rig(seconds=149, size=size)
    run(world, SECOND - 1)
    assert (world.props_of(FEAST), world.bounds.width) == ([], world.side)
    run(world, SECOND)
    assert (len(world.props_of(FEAST)), len(world.mines)) == (tables, 4 * tables)
    assert len(all_food(world)) >= 8 * tables
    world.round.world.age = 180 * SECOND - 1
    run(world, 1)
    assert world.bounds.width == pytest.approx(last_side)
    assert all(depth_in(feast, world.bounds) > 500 for feast in world.props_of(FEAST))


def test_kills_in_quick_succession_are_a_streak():
    world, streaks = rig(), []
    world.player.largest.set_mass(100**2)
    for rival, wait in zip(world.rivals, (9, 9, 11, 1), strict=False):
        put_on(rival.largest, world.player, 30)
        streaks += [
            event.streak for event in run(world, wait * SECOND) if isinstance(event, Eliminated)
        ]
    assert (streaks, world.outcome.stats["streaks"]) == ([1, 2, 3, 1], 1)


@pytest.mark.parametrize(
    ("prepare", "cause"),
    [
        (lambda me: None, DeathCause.CAUGHT),
        (lambda me: setattr(me, "x", 40), DeathCause.CORNERED),
        (lambda me: setattr(me, "merges_at", 99), DeathCause.SPLIT),
        (lambda me: setattr(me.owner, "mined_at", 0), DeathCause.MINED),
    ],
)
def test_the_eaten_learn_who_did_it_and_how(prepare, cause):
    world = rig()
    prepare(world.player.largest)
    put_on(world.rivals[3].largest, world.player.largest, 100)
    run(world, 1)
    death = world.outcome.death
    assert (death.eater.name, death.size, death.cause) == (world.rivals[3].name, 30, cause)


def test_a_mine_slows_its_victim_for_three_seconds():
    world = empty_arena()
    add_mine(world, 3000, 3000)
    speeds = []
    for seconds in (2, 2):
        run(world, seconds * SECOND, RIGHT)
        speeds.append(world.player.largest.vx)
    assert speeds == pytest.approx([124.25, 355], abs=0.5)


def test_a_blob_knocks_back_a_mine_that_is_on_its_way():
    world = empty_arena(80)
    mine = add_mine(world, 3560, 3000)
    mine.vx = -850
    assert aimed_at(world.player.largest, [], [mine]) == [mine]
    world.step(Controls(Point(1, 0), eject=True))
    run(world, 2 * SECOND)
    assert (world.player.tally.mines_hit, mine.x > 3560) == (0, True)


def test_teammates_cannot_eat_each_other_and_a_pass_loses_nothing():
    world = rig("teams")
    player, mate = world.player, next(filter(world.player.is_mate_of, world.rivals))
    player.largest.set_mass(50**2)
    put_on(mate.largest, player, 59)
    run(world, 5)
    mate.largest.x += 250
    world.step(Controls(Point(0.1, 0), eject=True))
    run(world, SECOND // 2)
    assert (player.mass, mate.mass, player.tally.passes) == pytest.approx((2244, 3737, 1))


def test_a_bot_fetches_a_pass_and_feeds_a_teammate_who_needs_it():
    world = rig("teams", difficulty="hard")
    player, mate = world.player, next(filter(world.player.is_mate_of, world.rivals))
    enemy = next(each for each in world.rivals if each.team == 1)
    for who, dx, size in ((player, 0, 100), (mate, -300, 80), (enemy, 500, 92)):
        put_on(who.largest, Point(1900 + dx, 1900), size)
    run(world, 1)
    plan = pass_to_mate(Sight(world.round.world, mate), doomed=False)
    assert (plan.eject, plan.watching) == (True, player.largest.key)

    world.food.add(Food(mate.x, mate.y + 200, BLOB_RADIUS, hue=0, source_id=player.id))
    assert PassFetcher().answer(Sight(world.round.world, mate)).course == pytest.approx(
        1.57, abs=0.01
    )


@pytest.mark.parametrize(("size", "won", "effort"), [(200, True, 1), (60, False, 0.12)])
def test_the_heaviest_team_wins_but_a_passenger_has_no_share_in_it(size, won, effort):
    world = rig("teams", seconds=179)
    world.round.world.age += SECOND - 1
    world.player.largest.set_mass(size**2)
    next(filter(world.player.is_mate_of, world.rivals)).largest.set_mass(195**2)
    run(world, 1)
    outcome = world.outcome
    assert (outcome.place, outcome.entrant_count, outcome.won) == (1, 3, won)
    assert outcome.effort == pytest.approx(effort, abs=0.03)


def test_in_teams_the_player_comes_back_unasked():
    world = rig("teams")
    put_on(next(each for each in world.rivals if each.team == 1).largest, world.player, 100)
    run(world, 2 * SECOND)
    assert not world.player.cells and world.status is SeatStatus.PLAYING
    run(world, 2 * SECOND)
    assert world.player.size == 30


def test_in_last_one_standing_nobody_returns_and_places_go_by_who_lasted():
    world = rig("survival")
    first, giant = world.rivals[3:5]
    for victim in (first, world.player):
        put_on(giant.largest, victim, 100)
        run(world, 4 * SECOND)
    assert not (first.cells or world.player.cells)
    assert (world.outcome.place, world.status) == (30, SeatStatus.OUT)


def test_the_last_one_wins_at_once():
    world = rig("survival")
    world.player.largest.set_mass(400**2)
    for rival in world.rivals:
        put_on(rival.largest, world.player, 30)
    assert Won() in run(world, 1)


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_is_suspended_and_replayed_through_its_finale(mode):
    round_ = piloted(Arena(MODES[mode].rules.difficulties[-1], mode=mode, grudges=("fang",)))
    round_.world.age = 147 * SECOND
    playback = ReplaySource(Replay(record(round_, 156)))
    playback.seek(playback.length)
    assert playback.replay.spec == round_.spec
    assert [each.team for each in playback.frame.cast] == [
        each.team for each in round_.world.contestants
    ]
    assert playback.frame.bounds == pytest.approx(round_.world.bounds, abs=0.5)
    assert_goes_on_alike(round_, 10)


def test_a_crushed_team_does_not_make_an_idler_look_useful():
    world = rig("teams")
    for rival in world.rivals:
        rival.largest.set_mass(900 if rival.team == 0 else 150**2)
    run(world, 1)
    assert world.outcome.effort == pytest.approx(0.031, abs=0.002)


@pytest.mark.parametrize(("seconds", "may"), [(160, True), (166, False)])
def test_there_is_no_rejoining_in_the_last_15_seconds(seconds, may):
    world = rig(seconds=seconds)
    put_on(world.rivals[3].largest, world.player.largest, 100)
    run(world, SECOND)
    assert world.status is (SeatStatus.MAY_REJOIN if may else SeatStatus.OUT)
