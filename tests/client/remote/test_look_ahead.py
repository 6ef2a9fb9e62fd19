"""Others are drawn at the moment of the player's own cell, and kills still look right."""

from itertools import pairwise

import pytest

from eatgrow.rules.arena.bodies import Mine
from eatgrow.rules.arena.mines import MINE_RADIUS, PUSH_SPEED
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Ate, Kind, MineHit, Split
from eatgrow.rules.geometry import Point, distance, gap
from tests.streams import BAD, Quality, Stream, party, set_out

EAST, WEST, SOUTH = Point(300, 0), Point(-300, 0), Point(0, 300)


def meet(mine, theirs, quality=BAD):
    stream = Stream(party())
    stream.world.mines.clear()
    set_out(stream, mine, theirs)
    me = stream.connect([0], quality)
    stream.run(30)
    return stream, me


def steer(stream, me, own, other, steps):
    for _ in range(steps):
        me.source.steer(0, Controls(own))
        stream.host.steer(1, Controls(other))
        stream.run()


def first_with(me, matches):
    """Returns the frame before the first such event, and the event."""
    pairs = pairwise(me.updates)
    return next((old.frame, e) for old, new in pairs for e in new.events if matches(e))


def test_a_rival_is_drawn_where_it_will_be_when_the_controls_are_played():
    stream, me = meet((3000, 3000), (3000, 2800))
    steer(stream, me, EAST, EAST, 90)
    own, rival = me.source.frame.contestants[:2]
    while stream.world.roster[0].x < own.x - 3:
        steer(stream, me, EAST, EAST, 1)
    assert stream.world.age - me.updates[0].frame.age > 120  # The own cell was well ahead.
    assert distance(rival, stream.world.roster[1]) < 6


def test_a_rival_that_turns_about_changes_its_stride_no_faster_than_the_rules_let_it():
    stream, me = meet((3000, 3000), (3000, 2800))
    for aim in (EAST, WEST, SOUTH):
        steer(stream, me, Point(0, 0), aim, 25)
    places = [complex(*each.frame.contestants[1].centre) for each in me.updates]
    strides = [after - before for before, after in pairwise(places)]
    sharpest = 2 * stream.world.roster[1].cells[0].speed / 60
    assert max(abs(after - before) for before, after in pairwise(strides)) < 0.5 * sharpest


def test_a_turn_shows_from_the_first_snapshot_after_it():
    stream, me = meet((3000, 3000), (3000, 2800), Quality(delay=3))
    steer(stream, me, Point(0, 0), EAST, 32)
    sent = len(me.down.datagrams)
    steer(stream, me, Point(0, 0), WEST, 1)
    assert len(me.down.datagrams) == sent + 1 and stream.world.roster[1].cells[0].vx > 0
    steer(stream, me, Point(0, 0), WEST, 5)
    [shown] = me.source.frame.contestants[1].cells
    assert shown.x < shown.last_x


def test_pieces_that_push_against_each_other_are_not_drawn_to_overlap_more():
    stream, me = meet((3000, 3000), (3000, 2750, 80))
    stream.host.steer(1, Controls(EAST, split=True))
    stream.run()
    steer(stream, me, Point(0, 0), Point(0, 0), 240)
    shown, real = me.source.frame.contestants[1].cells, stream.world.roster[1].cells
    assert distance(*shown) == pytest.approx(distance(*real), abs=2)


def test_a_watcher_is_shown_only_what_has_happened():
    stream, me = meet((3000, 3000), (3000, 2800))
    watcher = stream.connect([], Quality(delay=3))
    steer(stream, me, EAST, EAST, 60)
    shown = (each.source.frame.contestants[1].x for each in (watcher, me))
    assert next(shown) < stream.world.roster[1].x < next(shown)


def test_a_half_comes_out_of_the_drawn_cell_and_does_not_overshoot_its_lunge():
    stream, me = meet((3000, 3000), (2500, 2750, 80))
    steer(stream, me, Point(0, 0), EAST, 40)
    stream.host.steer(1, Controls(EAST, split=True))
    stream.run()
    steer(stream, me, Point(0, 0), EAST, 70)
    before, split = first_with(me, lambda event: isinstance(event, Split))
    assert 0 < split.half.x - before.contestants[1].x < 80
    reaches = [each.frame.contestants[1].cells[-1].x for each in me.updates]
    assert all(after >= before for before, after in pairwise(reaches))


@pytest.mark.parametrize(("own_size", "other_size"), [(90, 30), (30, 90)])
def test_whoever_is_eaten_in_passing_is_last_seen_in_the_mouth(own_size, other_size):
    stream, me = meet((2700, 3000, own_size), (3200, 3070, other_size), Quality(delay=5))
    steer(stream, me, EAST, WEST, 90)
    frame, ate = first_with(me, lambda e: isinstance(e, Ate) and e.meal.kind is Kind.CELL)
    meal, eater = frame.cell(ate.meal.key), frame.cell(ate.eater.key)
    assert distance(meal, eater) < eater.radius
    assert distance(ate.meal, meal) < 20 and distance(ate.eater, eater) < 20


def test_a_shot_mine_is_drawn_ahead_but_never_through_the_cell_that_it_hits():
    stream, me = meet((3000, 3000, 40), (3000, 2000))
    mine = Mine(2500, 3000, MINE_RADIUS, PUSH_SPEED, 0, percent=20, id=999)
    stream.world.mines.append(mine)
    stream.run(30)
    assert me.source.frame.mines[-1].x > mine.x - 10
    stream.run(70)
    frame, hit = first_with(me, lambda event: isinstance(event, MineHit))
    [shown] = (each for each in frame.mines if each.id == hit.mine.id)
    assert shown.x < 3000 and gap(shown, frame.contestants[0].cells[0]) < 5
