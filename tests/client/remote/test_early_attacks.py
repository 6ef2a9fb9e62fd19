"""On a slow link, an attack lands on screen when it lands for the player's own cell."""

from itertools import pairwise

import pytest

from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.beasts.attacks import BLOW, Pound, mark
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Incident, IncidentKind
from eatgrow.rules.geometry import Circle, Point, distance
from tests.client.recordings import campaign_level
from tests.streams import PERFECT, Quality, Stream, party, set_out

SLOW = Quality(delay=5)


def beside_boss(quality):
    """The boss is still arriving, and makes no attack of its own."""
    stream = Stream(party(1, campaign_level(12)))
    stream.world.mines.clear()
    [boss] = stream.world.bosses()
    set_out(stream, (boss.x + boss.radius + 400, boss.y, 40))
    me = stream.connect([0], quality)
    stream.run(30)
    return stream, me, boss


def incidents(events, kind):
    return [each for each in events if isinstance(each, Incident) and each.kind is kind]


@pytest.mark.parametrize("quality", [PERFECT, SLOW])
@pytest.mark.parametrize(("steps_to_spare", "is_hit"), [(2, False), (-2, True)])
def test_a_cell_is_hit_only_if_it_is_seen_on_the_mark_as_the_blow_lands(
    quality, steps_to_spare, is_hit
):
    stream, me, boss = beside_boss(quality)
    cell = stream.world.roster[0].largest
    hazard = mark(stream.world, boss, "rock", Circle(cell.x, cell.y, 60), 1.5, BLOW, damage=10)
    way_out = -hazard.clearance(cell) / (cell.speed / 60) + 3  # It takes 3 steps to get going.
    while not incidents(me.updates[-1].events, IncidentKind.STRUCK):
        frame = me.source.frame
        if any(each.strikes - frame.age <= way_out + steps_to_spare for each in frame.hazards):
            me.source.steer(0, Controls(Point(0, 300)))
        stream.run()
    assert (hazard.clearance(me.source.frame.contestants[0].largest) < 0) == is_hit
    stream.run(40)
    assert len(incidents(me.events, IncidentKind.PLAYER_WOUNDED)) == is_hit
    assert len(incidents(me.events, IncidentKind.STRUCK)) == 1


def test_a_leap_ends_with_its_blow_and_never_jumps():
    stream, me, boss = beside_boss(SLOW)
    Pound().announce(stream.world, boss, stream.world.roster[0].largest)
    [hazard], stride = stream.world.hazards, abs(complex(boss.vx, boss.vy)) / 60
    while not incidents(me.updates[-1].events, IncidentKind.STRUCK):
        stream.run()
    [shown] = me.source.frame.bosses()
    assert shown.mood is Mood.LEAPING and distance(shown, hazard) < 1
    stream.run(18)
    places = [update.frame.bosses()[0] for update in me.updates]
    assert max(distance(before, after) for before, after in pairwise(places)) < 2 * stride
