"""What a crowd costs the one who sees it all."""

from collections import Counter

from eatgrow.protocol.streaming.contestants import decode_contestants
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import distance, vector
from tests.client.recordings import campaign_level
from tests.streams import BAD, Quality, Stream, Told, party, put, set_out


def crowd(size, own_size):
    ring = [vector(n, 900 + 15 * n) for n in range(63)]
    places = [(3000 + x, 3000 + y, size) for x, y in ring]
    stream = set_out(Stream(party(64)), (3000, 3000, own_size), *places)
    for seat in stream.seats:
        stream.world.roster[seat].shield = 1000
        stream.host.steer(seat, Controls(vector(seat + 1.5, 300)))
    return stream


def test_a_giant_among_64_people_is_sent_8_kb_a_second_with_the_nearest_most_often():
    stream = crowd(30, own_size=600)
    me = stream.connect([0])
    stream.run(30)
    me.down.messages.clear()
    me.down.datagrams.clear()
    stream.run(60)
    times = Counter(each.id for each in Told(me, with_opening=False).contestants)
    assert me.payload <= 8000 and len(times) == 64
    assert times[0] == times[1] == 20 and 5 <= times[63] < 20


def test_when_everyone_splits_at_once_each_datagram_is_of_use_by_itself():
    stream = crowd(30, own_size=600)
    me = stream.connect([0], Quality(loss=0.3))
    for seat in stream.seats[1:]:
        player = stream.world.roster[seat]
        for n in range(15):
            player.add_cell(player.x + 70 * (n % 4), player.y + 70 * (n // 4), 900).merges_at = 999
    stream.run(3)
    parts = Told(me, with_opening=False).snapshots
    ids = [each.id for part in parts for each in decode_contestants(part.contestants, 6000)]
    assert len(parts) > 5 and ids[0] == 0 and sorted(ids) == stream.seats
    stream.run(36)
    assert sum(len(each.cells) == 16 for each in me.source.frame.contestants) > 55


def test_four_seats_in_16_lunging_pieces_each_still_fit_in_datagrams():
    stream = Stream(party(4))
    for seat in stream.seats:
        put(stream.world.roster[seat], 1200 * seat + 1000, 3000, 400)
    me = stream.connect(stream.seats)
    for _ in range(60):
        for seat in stream.seats:
            me.source.steer(seat, Controls(vector(1.5, 300), split=True))
        stream.run()
    stream.run(9)
    assert [len(each.cells) for each in me.source.frame.contestants] == [16] * 4


def test_a_swarm_takes_under_8_kb_a_second_and_is_drawn_as_it_is_despite_loss():
    stream = Stream(party(1, campaign_level(1)))
    me, truth = stream.connect([0], BAD), {}
    for _ in range(120):
        stream.run()
        truth[stream.host.age] = stream.host.frame().beasts
    assert me.payload < 2 * 8000
    drawn = {each.id: each for each in me.source.frame.beasts}
    near = [e for e in truth[me.source.frame.age] if distance(e, stream.world.roster[0]) < 600]
    assert len(near) > 5 and all(distance(each, drawn[each.id]) < 6 for each in near)
    assert sum(abs(each.facing - drawn[each.id].facing) > 0.3 for each in near) <= 1
