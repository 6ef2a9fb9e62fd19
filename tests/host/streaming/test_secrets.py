"""What a computer is not told, judged by its decoded bytes."""

import math

import pytest
from msgspec import structs

from eatgrow.host.streaming.cruises import cruises_of
from eatgrow.host.streaming.scene import Scene
from eatgrow.host.streaming.sight import Lookouts
from eatgrow.host.streaming.things import ThingFeed
from eatgrow.protocol.bodies import BeastState, HazardState, MineState, PlayerState
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.packed_food import unpack_food
from eatgrow.protocol.streaming.messages import NOWHERE, Thing
from eatgrow.protocol.streaming.rows import decode
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Ate, Eliminated, Split
from eatgrow.rules.geometry import Point, distance
from tests.streams import Stream, Told, level_party, party, put, set_out

HOME, NEAR, FAR = (1000, 1000), (1500, 1000), (5000, 5000)


def from_home(body):
    return math.hypot(body.x - HOME[0], body.y - HOME[1])


def test_a_distant_person_has_a_size_and_a_rough_place_but_no_cells_or_cooldowns():
    stream = set_out(Stream(party(3)), HOME, (*NEAR, 60), (*FAR, 60))
    me = stream.connect([0])
    for seat in (1, 2):
        stream.host.steer(seat, Controls(Point(0, -1), split=True))
    stream.run(70)
    told, far = Told(me), me.source.frame.contestants[2]
    assert told.seen == {0, 1} and told.located == {0, 1, 2}
    assert [each.half.owner for each in told.events if type(each) is Split] == [1]
    assert {each.id for each in told.things_of(PlayerState)} == {0}
    assert max(max(food.x, food.y) for food in told.food) < 2600
    assert far.alive and far.is_located and not far.cells
    assert far.size == pytest.approx(stream.world.roster[2].size, abs=1)
    assert list(me.source.frame.players) == [0, 1, 2]


def test_a_partner_in_evolve_shows_their_build_but_not_the_creatures_about_them():
    stream = set_out(Stream(party(2, Evolve())), (300, 300), (4100, 4100))
    stream.world.players[1].mutations = {"jaws": 2}
    me = stream.connect([0])
    stream.run(70)
    told = Told(me)
    assert me.source.frame.players[1].mutations == {"jaws": 2} and told.seen == {0}
    assert any(beast.x > 2600 for beast in stream.world.beasts)
    assert all(beast.x < 2600 for beast in told.things_of(BeastState))


def test_only_leaders_and_mates_among_the_bots_are_on_the_map():
    stream = Stream(party(1, mode="teams", bots=True))
    me = stream.connect([0])
    frame = stream.host.frame()
    mates = {each.id for each in frame.cast if each.team == frame.cast[0].team}
    assert Told(me).located == mates | {each.id for each in frame.ranking()[:5]}
    assert len(Told(me).located) < len(frame.cast)


def test_a_distant_kill_is_told_without_its_place():
    stream = set_out(Stream(party(3)), HOME, (*FAR, 90), (5500, 5500))
    me = stream.connect([0])
    put(stream.world.roster[2], *FAR)
    stream.run(15)
    [kill] = Told(me).events
    assert (kill.eater.owner, kill.victim.owner) == (1, 2)
    assert {kill.eater.x, kill.eater.y, kill.victim.x, kill.victim.y} == {NOWHERE}
    assert me.events == [kill] and not me.source.frame.contestants[2].alive
    assert me.source.frame.players[2].returns_at


def test_beyond_the_view_only_a_threat_is_sent_for_its_arrow():
    stream = set_out(Stream(party(3)), (3000, 3000), (3000, 3850, 60), (3000, 2150, 25))
    assert Told(stream.connect([0])).seen == {0, 1}


def test_a_gaze_at_someone_unseen_is_left_out():
    stream = set_out(Stream(party(3)), HOME, NEAR, FAR)
    gazes = []
    for target in (0, 2):
        stream.world.roster[1].gaze = stream.world.roster[target].cells[0].key
        stream.run(3)
        gazes += [each.gaze for each in Told(stream.connect([0])).contestants if each.id == 1]
    assert gazes == [stream.world.roster[0].cells[0].key, None]


def test_darkness_hides_all_that_is_beyond_the_light_but_for_what_the_map_shows():
    rivals, beasts = [{"count": 25, "personality": "grazer"}], [{"kind": "puffer", "count": 25}]
    level = level_party(side=2500, mines=20, rivals=rivals, beasts=beasts, twists={"sight": 300})
    stream = set_out(Stream(level), HOME, (2300, 2300))
    stream.world.roster[0].shield = 1000
    for body in (stream.world.mines[0], stream.world.beasts[0]):
        body.x, body.y = body.last_x, body.last_y = 1000, 1300
    put(stream.world.rivals[0], 700, 1000)
    stream.run(3)
    me, leaders = stream.connect([0]), stream.host.frame().ranking()[:5]
    stream.run(45)
    told, reach = Told(me), 300 + stream.world.roster[0].size + 110
    cells = [cell for each in told.contestants for cell in each.cells if each.id]
    meals = [each.meal for each in told.events if type(each) is Ate]
    exact_mines = [each for each in told.things_of(MineState) if each.x % 32 or each.y % 32]
    for bodies in (cells, told.food, exact_mines, told.things_of(BeastState)):
        assert bodies and max(from_home(each) - each.radius for each in [*bodies, *meals]) < reach
    assert told.located == {0, 1} | {each.id for each in leaders}
    shown = {each.id: each for each in me.source.frame.mines}
    assert len(shown) == 20
    assert all(distance(shown[each.id], each) < 46 for each in stream.host.frame().mines)


def test_in_darkness_a_threat_is_sent_only_where_an_arrow_could_point_to_it():
    level = level_party(4, twists={"sight": 200})
    stream = set_out(Stream(level), HOME, (1000, 1600, 60), (1480, 1000, 60), (1000, 400, 33))
    assert Told(stream.connect([0])).seen == {0, 1}


def test_the_mark_of_an_attack_shines_in_darkness_as_far_as_the_view():
    stream = set_out(Stream(level_party(1, twists={"sight": 200})), HOME)
    near, far = (HazardState(x, 1000, 20, "slam", x, 1000, 0, 50, 60, 0) for x in (1700, 5000))
    frame = structs.replace(stream.host.frame(), hazards=[near, far])
    scene = Scene(frame, cruises_of(stream.world))
    news = ThingFeed([0]).news(scene, Lookouts().sights([0], scene.frame, False), True)
    told = [decode(bytes(each), Thing).state for each in news.settled]
    assert near in told and far not in told


def test_the_food_that_a_client_has_in_darkness_is_that_in_its_lights():
    level = level_party(side=1200, pellets=1500, target=100, twists={"sight": 200})
    stream = set_out(Stream(level), (100, 100), (700, 500))
    me = stream.connect([0, 1])
    for aim in (Point(200, 150), Point(0, 0)):
        for _ in range(60):
            me.source.steer(0, Controls(aim))
            me.source.steer(1, Controls(aim))
            stream.run()
    known, real = set(me.source.food.packed()), set(stream.host.frames.all_food().come)
    assert known <= real
    for food in real:
        gap = min(distance(unpack_food(food), each) - each.size for each in stream.world.players)
        assert food in known if 30 < gap < 200 else gap < 310 or food not in known


def test_the_pieces_in_the_dark_of_someone_who_is_partly_lit_are_only_a_size():
    stream = set_out(Stream(level_party(twists={"sight": 300})), HOME, (1300, 1000, 40))
    stream.world.roster[1].add_cell(2000, 1000, 30**2).merges_at = 1000
    stream.run(3)
    other = stream.connect([0]).source.frame.contestants[1]
    assert len(other.cells) == 1 and other.size == pytest.approx(50, abs=1)


def test_a_distant_creature_is_on_the_map_unless_it_hides():
    beasts = [{"kind": "angler"}, {"kind": "puffer"}]
    stream = Stream(level_party(1, beasts=beasts))
    for beast in stream.world.beasts:
        beast.x, beast.y = FAR
    set_out(stream, HOME)
    for _ in range(150):  # It hides once it has arrived.
        stream.broadcast.step()
    me = stream.connect([0])
    assert Mood.HIDING in [each.mood for each in stream.world.beasts]
    stream.run(70)
    told = Told(me).things_of(BeastState)
    assert {(each.kind, each.x % 32, each.facing) for each in told} == {("puffer", 0, 0)}
    assert len(told) == 2


def test_a_watcher_gets_the_view_of_one_contestant_at_a_time():
    stream = set_out(Stream(party(2)), (*HOME, 50), FAR)
    watcher = stream.connect([])
    assert watcher.source.watched == 0 and Told(watcher).seen == {0}
    watcher.source.watch(1)
    stream.run(40)
    frame = watcher.source.frame
    assert watcher.source.watched == 1 and [bool(c.cells) for c in frame.contestants] == [
        False,
        True,
    ]
    assert not watcher.source.food.resting_near(0, 0, 2500, 2500)
    assert not Told(watcher).things_of(PlayerState)


@pytest.mark.parametrize(("mode", "is_granted"), [("arena", False), ("survival", True)])
def test_only_someone_who_is_out_for_good_may_watch_another(mode, is_granted):
    stream = set_out(Stream(party(3, mode=mode)), HOME, (*NEAR, 90), (4000, 4000))
    me = stream.connect([0])
    me.source.watch(2)
    stream.run(30)
    assert me.source.watched is None and 2 not in Told(me).seen
    put(stream.world.roster[1], *HOME)
    stream.run(20)
    assert [type(each) for each in me.events].count(Eliminated) == 1
    me.source.watch(2)
    stream.run(30)
    assert (me.source.watched == 2) == (2 in Told(me).seen) == is_granted
