"""The replay of what one computer saw of a round in which people came and went."""

import pytest
from PySide6.QtCore import Qt

from eatgrow.client.replays.recorder import Recorder
from eatgrow.client.replays.replay import Replay
from eatgrow.client.replays.source import ReplaySource
from eatgrow.protocol.replay_format import STEPS_PER_SAMPLE
from eatgrow.protocol.spec import Person
from eatgrow.protocol.update import merged
from tests.looks import color_at
from tests.streams import BAD, Stream, party, put, set_out


def test_it_draws_a_latecomer_nearby_and_ranks_and_maps_someone_far_away(game, tmp_path):
    stream = set_out(Stream(party(3)), (1000, 1000), (5000, 5000, 99.5), (5000, 1000))
    me = stream.connect([0], BAD)
    recorder = Recorder(me.source)
    recorder.note_viewers((0,))
    stream.run(15)
    stream.host.leave(2)
    late = stream.host.join(Person("Late Zoë", "cat", hue=5))
    put(stream.world.roster[late], 1300, 1000, 60)
    stream.run(75)
    (file := tmp_path / "round.eatgrow").write_bytes(recorder.finish(me.source.outcome(0), 0))

    game.drop(file)
    game.key(Qt.Key.Key_End)
    view, frame = game.screen.view, game.screen.playback.frame
    assert [name.text for _, name, _ in view.standings.rows][:4] == ["P1", "Late Zoë", "P0", ""]
    shown, far = frame.contestants[late], frame.contestants[1]
    assert (shown.x, shown.y) == pytest.approx((1300, 1000), abs=1) and not far.cells
    spot = view.field_view.mapToScene(shown.x + 0.5 * shown.size, shown.y - 0.5 * shown.size)
    red, green, blue = color_at(game, *spot.toTuple())
    assert red > green > blue, "the cat's orange fur"
    chart = view.minimap.mapRectToScene(view.minimap.chart)
    dot, bare = (
        chart.topLeft() + share * (chart.bottomRight() - chart.topLeft())
        for share in (5 / 6, 2 / 3)
    )
    assert max(color_at(game, *dot.toTuple())) - min(color_at(game, *dot.toTuple())) > 100
    assert color_at(game, *dot.toTuple()) != color_at(game, *bare.toTuple())


def test_it_keeps_time_through_skipped_steps_and_its_length_is_what_was_seen():
    stream = Stream(party(2))
    me = stream.connect([0], BAD)
    stream.run(120)
    recorder, began, skipped = Recorder(me.source), me.source.frame.age, []
    recorder.note_viewers((0,))
    me.source.listeners[:] = [skipped.append]
    for _ in range(8):
        stream.run(31)
        recorder.listen(merged(skipped))
        skipped.clear()
    replay = Replay(recorder.finish(me.source.outcome(0), 0))
    seen = pytest.approx(me.source.frame.age - began, abs=STEPS_PER_SAMPLE)
    assert replay.label.steps == (replay.length - 1) * STEPS_PER_SAMPLE == seen
    playback = ReplaySource(replay)
    while not playback.at_end:
        playback.step()
    assert playback.is_complete and sorted(playback.food.packed()) == sorted(
        me.source.food.packed()
    )
