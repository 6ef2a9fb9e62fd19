import os
from functools import cache

import pytest
from PySide6.QtCore import QEvent, QObject, QPointF, Qt

from eatgrow.options import parse_options
from eatgrow.protocol.contests import Arena
from eatgrow.rules.geometry import Circle
from tests.client.recordings import (
    FIXTURES,
    piloted,
    record,
)
from tests.looks import color_at, title
from tests.shortcuts import click_through, end_round

Key = Qt.Key


@cache
def arena_replay():
    return record(piloted(Arena("hard")), 40)


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "Zoë's best.eatgrow").write_bytes(arena_replay())
    return path


@pytest.fixture
def viewer(game, file):
    game.drop(file)
    game.key(Key.Key_Space)
    game.key(Key.Key_Home)
    return game


def seconds(game):
    return game.screen.playback.frame.age / 60


def test_the_results_lead_to_the_replay_and_back_and_watching_changes_nothing(arena, folder):
    arena.move(QPointF(1200, 400))
    arena.wait(3)
    player = arena.player
    end_round(arena)
    before, results = arena.account.profile, arena.texts()
    arena.click("watch_replay", then_wait=5)
    shown = arena.screen.view.viewpoint.contestant
    assert (shown.x, shown.y, shown.size) == pytest.approx((player.x, player.y, player.size), abs=1)
    assert arena.label("play_pause") == "Play" and "lives" not in arena.buttons()
    arena.key(Key.Key_Escape)
    assert (arena.texts(), arena.account.profile) == (results, before)
    assert len(list(folder.glob("replays/*.eatgrow"))) == 1


def test_classic_is_not_recorded_and_a_restarted_round_is(game, folder):
    game.click("play")
    end_round(game)
    assert "watch_replay" not in game.buttons() and not (folder / "replays").exists()
    click_through(game, "menu", "arena", "start")
    game.key(Key.Key_Escape)
    game.click("restart")
    assert len(list(folder.glob("replays/*.eatgrow"))) == 1


def test_every_speed_from_a_quarter_to_eight(viewer):
    for _ in range(3):
        viewer.click("slower")
    assert viewer.label("play_pause") == "Play"
    viewer.click("play_pause", then_wait=0)
    covered = {}
    for _ in range(7):
        start = seconds(viewer)
        viewer.wait(1)
        covered[viewer.screen.transport.speed.text] = round((seconds(viewer) - start) * 4) / 4
        viewer.key(Key.Key_Plus, then_wait=0)
    assert covered == {"0.25x": 0.25, "0.5x": 0.5, "1x": 1, "2x": 2, "4x": 4, "8x": 8}


def test_keys_and_the_timeline_seek_both_ways_and_a_pause_rests(viewer):
    times = []
    for key in (Key.Key_Right, Key.Key_Right, Key.Key_Left, Key.Key_End, Key.Key_Home):
        viewer.key(key)
        times.append(seconds(viewer))
    assert times == [5, 10, 5, 40, 0]
    viewer.click("timeline")
    assert seconds(viewer) == pytest.approx(20, abs=0.2)
    assert viewer.game.director.ticker.idle and "00:20 / 00:40" in viewer.texts()


def test_play_at_the_end_starts_again(viewer):
    viewer.key(Key.Key_End)
    viewer.key(Key.Key_Space, then_wait=1)
    assert 0.5 < seconds(viewer) <= 1


def test_any_contestant_can_be_followed_and_its_kills_are_marked(viewer):
    viewer.key(Key.Key_End)
    frame, followed = viewer.screen.playback.frame, set()
    kill, timeline = viewer.screen.playback.replay.kills[0], viewer.button("timeline")
    for _ in range(31):
        viewer.key(Key.Key_Down, then_wait=0.05)
        followed.add((who := viewer.screen.view.viewpoint.contestant).id)
        assert viewer.screen.view.field_view.view.contains(who.x, who.y)
        if who.id == kill.eater:
            mark = timeline.mapToScene(timeline.x_of(kill.sample) - 1, timeline.track().top() - 12)
            assert color_at(viewer, *mark.toTuple()) == (247, 255, 0)
    assert followed >= {kill.eater, *(c.id for c in frame.contestants if c.cells)}


def test_a_click_on_a_row_of_the_ranking_or_on_a_cell_follows_it(viewer):
    view, player = viewer.screen.view, viewer.screen.view.viewer
    near = next(cell for cell in view.field_view.cells.shown if cell.owner != player)
    viewer.click(view.field_view.mapToScene(QPointF(near.x, near.y)))
    assert view.viewer == near.owner
    viewer.key(Key.Key_End)
    viewer.click(view.standings.rows[1][1].sceneBoundingRect().center())
    assert view.viewer == viewer.screen.playback.frame.ranking()[1].id


def test_tab_reaches_every_control(viewer):
    reached = set()
    for _ in range(10):
        viewer.key(Key.Key_Tab, then_wait=0)
        reached.add(viewer.focused())
    assert reached == set(viewer.buttons()) and len(reached) == 9


def test_a_star_copies_a_friends_replay_into_the_list(viewer, file):
    click_through(viewer, "keep", "back")
    file.unlink()
    click_through(viewer, "records", "replays")
    (row,), (star,) = (
        [n for n in viewer.buttons() if n.startswith(s)] for s in ("watch:", "keep:")
    )
    name, byline, _, length = viewer.button(row).lines
    assert (name, byline[:4], length) == ("Arena, Hard", "Zoë,", "00:40")
    assert viewer.button(star).backing_widget.isChecked()
    click_through(viewer, star, row)
    assert not viewer.button("keep").backing_widget.isChecked()
    viewer.click("back")
    assert row in viewer.buttons()


def test_the_list_turns_pages_and_says_what_is_wrong_with_a_file(game, folder):
    (folder / "replays").mkdir()
    for number in range(7):
        (path := folder / f"replays/bad {number}.eatgrow").write_text("no")
        os.utime(path, (number, number))
    click_through(game, "records", "replays", "older")
    assert [label for label in game.labels() if "Watch" in label] == ["Watch bad 1", "Watch bad 0"]
    game.click("watch:bad 0", then_wait=1)
    assert (
        game.popup.message.text
        == f"{folder / 'replays/bad 0.eatgrow'} is not a replay of Eat and Grow."
    )


def test_the_flag_plays_a_file_on_a_new_profile_once_the_bonus_is_closed(launch):
    options = parse_options(["--replay", str(FIXTURES / "replay-v1.eatgrow")])
    game = launch(replay=options.replay)
    game.click("claim", then_wait=2)
    assert seconds(game) > 1 and game.account.lives.count == 5


def test_a_file_that_is_cut_short_says_so_at_its_end(game, file):
    file.write_bytes(arena_replay()[:60_000])
    game.drop(file)
    game.key(Key.Key_End)
    assert 1 < seconds(game) < 39 and any("missing or damaged" in text for text in game.texts())


def test_a_drop_suspends_a_round_and_a_bad_one_only_pauses_it(arena, file):
    arena.drop(file.parent)
    assert "it is not a file" in arena.popup.message.text
    arena.click("ok")
    age = arena.world.age
    assert title(arena) == "Paused"
    arena.drop(file)
    click_through(arena, "back", "continue")
    assert (title(arena), arena.world.age, arena.account.lives.count) == ("Paused", age, 4)


def test_a_prop_is_drawn_at_its_size_of_the_moment_live_and_replayed(arena):
    def drawn_width():
        (item,) = arena.screen.view.field_view.props.items.values()
        return item.box.width()

    prop = arena.world.add_prop("star", Circle(3000, 3000, 20))
    arena.wait()
    prop.radius = 500
    arena.wait()
    assert drawn_width() == 1050
    end_round(arena)
    arena.click("watch_replay", then_wait=3)
    assert drawn_width() == 1050


def test_the_moving_timeline_costs_no_second_paint_of_the_world(viewer, qapp):
    paints = []

    class Counter(QObject):
        def eventFilter(self, _watched, event):
            paints.append(event.type() == QEvent.Type.Paint)
            return False

    viewer.key(Key.Key_Space)
    start = viewer.screen.transport.timeline.backing_widget.value()
    viewer.window.viewport().installEventFilter(counter := Counter())
    for _ in range(12):
        viewer.frame(1 / 60)
        for _ in range(4):
            qapp.processEvents()
    viewer.window.viewport().removeEventFilter(counter)
    assert viewer.screen.transport.timeline.backing_widget.value() > start and sum(paints) == 12
