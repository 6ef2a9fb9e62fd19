import pytest

from eatgrow.protocol.spec import Person
from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.beasts.bestiary import BEHAVIOURS
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.beasts.bosses.weaknesses.crash import Crash
from eatgrow.rules.beasts.bosses.weaknesses.shot_mines import ShotMines
from eatgrow.rules.beasts.bosses.weaknesses.sparks import Sparks
from eatgrow.rules.beasts.bosses.weaknesses.tangle import Tangle
from eatgrow.rules.beasts.harm import devour
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.geometry import distance, gap
from eatgrow.rules.twists.beasts import Beasts
from tests.arenas import SECOND, STILL, add_mine, run, start
from tests.beasts import deeds, meet, put, until
from tests.client.recordings import campaign_level
from tests.levels.errors import refused

FIGHT = {"goal": "defeat", "stars": [100, 50]}
CURRENT = [{"box": [0, 1400, 3000, 3000], "flow": [1, 0]}]
FENCE = [{"from": [1700, 1000], "to": [1700, 2000], "gap": 120}]


def fight(kind, **keys):
    """After the entrance. Nothing harms the player, and the boss still attacks it."""
    world, boss = meet(kind, 160, dx=620, **FIGHT | keys)
    world.player.shield = 10**6
    until(world, lambda: boss.mood is Mood.CALM)
    return world, boss


def bite(world, beast):
    put(world, beast.x, beast.y)
    return run(world, 1)


def test_each_chapter_has_its_own_boss_and_weakness():
    kinds = [campaign_level(n).level.twist(Beasts).bosses[0].kind for n in (6, 12, 18, 24)]
    assert [type(BOSSES[kind].weakness) for kind in kinds] == [ShotMines, Tangle, Crash, Sparks]
    assert all(len(boss.phases) >= 2 for boss in BOSSES.values())


@pytest.mark.parametrize("kind", BOSSES)
def test_a_boss_is_harmless_while_it_enters_and_deadly_after(kind):
    world, boss = meet(kind, 160, dx=0, mines=1, currents=CURRENT, fences=FENCE, **FIGHT)
    world.mines.clear()
    assert IncidentKind.ARRIVED in deeds(run(world, 2 * SECOND))
    assert gap(boss, world.player.largest) > 0  # it has shoved the player clear
    until(world, lambda: boss.mood is Mood.CALM)
    bite(world, boss)
    assert boss.health == boss.full_health and not world.player.cells


@pytest.mark.parametrize(("shot", "health"), [(True, 5), (False, 6)])
def test_only_a_mine_that_was_shot_hurts_dumpling(shot, health):
    world, boss = fight("dumpling", mines=1)
    mine = add_mine(world, boss.x, boss.y)
    mine.vx, mine.pusher_id = 100, world.player.id if shot else None
    run(world, 1)
    assert boss.health == health


def test_a_blow_that_lands_after_the_last_player_fell_beats_no_boss():
    world, boss = fight("dumpling", mines=1)
    boss.health, world.player.shield = 1, 0
    mine = add_mine(world, boss.x, boss.y)
    mine.vx, mine.pusher_id = 100, world.player.id
    devour(world, world.player.largest, boss)
    assert IncidentKind.BEATEN not in deeds(run(world, 1)) and boss.health == 1


@pytest.mark.parametrize(("top", "caught"), [(1400, True), (2500, False)])
def test_a_tentacle_is_caught_only_in_a_current(top, caught):
    world, boss = fight("kraken", currents=[{"box": [0, top, 3000, 3000], "flow": [1, 0]}])
    until(world, lambda: world.hazards)
    put(world, 1500, 1200)
    until(world, lambda: not world.hazards)
    assert [each.kind for each in world.beasts[1:]] == ["limb"] * caught
    if caught:
        bite(world, world.beasts[1])
        assert boss.health == 5


@pytest.mark.parametrize(("x", "cracked"), [(1700, True), (2800, False)])
def test_boulder_opens_only_when_it_rolls_into_a_fence(x, cracked):
    world, boss = fight("boulder", fences=[{"from": [x, 1000], "to": [x, 2000], "gap": 120}])
    until(world, lambda: boss.mood is Mood.STRIKING)
    until(world, lambda: boss.mood is not Mood.STRIKING)
    bite(world, boss)
    assert boss.health == 8 - cracked


@pytest.mark.parametrize("phase_health", [8, 4, 1])
@pytest.mark.parametrize("fence_gap", [0, 150])
def test_boulder_leaps_a_fence_behind_which_the_player_waits_far_off(fence_gap, phase_health):
    wall = [{"from": [1700, 0], "to": [1700, 3000], "gap": fence_gap}]
    world, boss = fight("boulder", fences=wall)
    boss.health = phase_health
    put(world, 300, 1500)
    until(world, lambda: world.hazards, seconds=4)
    assert [(each.kind, round(each.x)) for each in world.hazards] == [("pound", 300)]
    until(world, lambda: boss.x < 400, seconds=2)


@pytest.mark.parametrize("kind", BOSSES)
def test_no_fence_keeps_any_boss_from_a_player_who_waits(kind):
    wall = [{"from": [1700, 0], "to": [1700, 3000], "gap": 0}]
    world, _ = fight(kind, mines=1, currents=CURRENT, fences=wall)
    put(world, 300, 1000)
    assert IncidentKind.WARNED in deeds(until(world, lambda: world.hazards, seconds=12))


def test_three_fireflies_lay_eclipse_open_and_are_used_up():
    world, boss = fight("eclipse")
    for carried in range(3):
        until(world, lambda: any(each.stance is Stance.VULNERABLE for each in world.beasts[1:]))
        assert (boss.stance, carried) == (Stance.DEADLY, sum(b.count for b in world.beasts[1:]))
        bite(world, next(each for each in world.beasts[1:] if each.stance is Stance.VULNERABLE))
    run(world, 1)
    bite(world, boss)
    assert boss.health == 5 and not any(each.count for each in world.beasts[1:])


def test_eating_a_brood_lays_its_boss_open_and_a_late_biter_is_shoved_off():
    world, boss = fight("frog")
    run(world, SECOND)
    while boss.mood is not Mood.RESTING:
        bite(world, world.beasts[-1])
    assert world.player.tally.catches == 4
    put(world, 300, 300)
    until(world, lambda: boss.mood is Mood.REELING)
    world.player.shield = 0
    put(world, boss.x + 5, boss.y)
    until(world, lambda: boss.mood is Mood.CALM)
    assert boss.health == 3 and world.player.cells and gap(boss, world.player.largest) > 0


def test_a_fight_goes_through_its_phases_to_a_fall_and_only_then_is_won():
    world, boss = fight("bear")
    events = []
    while boss.health:
        put(world, 1500, 1500)
        until(world, lambda: boss.stance is Stance.VULNERABLE)
        events += bite(world, boss)
    seen = [each for each in deeds(events) if each is not IncidentKind.BOSS_HURT]
    assert (seen, world.round.over) == ([IncidentKind.ENRAGED, IncidentKind.BEATEN], False)
    assert IncidentKind.BURST in deeds(until(world, lambda: world.round.over, 4))
    assert (world.outcome.won, world.progress) == (True, (4, 4))


@pytest.mark.parametrize(
    ("beasts", "message"),
    [
        ([], "beasts must include a boss for the goal defeat"),
        ([{"kind": "shark"}], "beasts must include a boss"),
        ([{"kind": "kraken"}], r"beasts\[1\].kind is kraken, who can be beaten only with currents"),
        ([{"kind": "boulder"}], "only with fences"),
        ([{"kind": "dumpling"}], "only with mines"),
        ([{"kind": "bear", "count": 4}], "at most 3 bosses, not 4"),
        ([{"kind": "bear", "health": 13}], "health must be a whole number from 1 to 12"),
        ([{"kind": "shark", "health": 2}], "only a boss has it"),
        ([{"kind": "germ", "count": 30}, {"kind": "bear"}], "at most 30 in all, not 31"),
        ([{"kind": "dragon"}], "kind must be one of germ"),
    ],
)
def test_a_level_that_cannot_be_fought_says_why(beasts, message):
    with refused(message):
        start(goal="defeat", beasts=beasts)


def test_a_spark_follows_a_latecomer_and_goes_free_when_they_leave():
    world, _ = meet("eclipse", 200, dx=900, rivals=[{"personality": "grazer"}])
    until(world, lambda: len(world.beasts) > 1)
    spark, late = world.beasts[1], world.roster[world.round.join(Person("Late"))]
    BEHAVIOURS[spark.behaviour].bitten(world.round.world, spark, late.largest)
    for _ in range(SECOND):
        world.step(STILL)
    assert distance(spark, late.largest) < 100
    world.round.leave(late.id)
    world.step(STILL)
    assert spark.stance is Stance.VULNERABLE
