"""Quitting in the middle of a round, and taking it up again."""

import shutil
from pathlib import Path

import pytest
from msgspec import msgpack, to_builtins
from PySide6.QtCore import QPointF, Qt

from eatgrow.host.snapshots.snapshot import capture
from eatgrow.host.snapshots.snapshot_format import SavedArena, SavedClassic
from eatgrow.profile.progress.league import league_points
from eatgrow.profile.progress.road import total_xp
from eatgrow.profile.rounds.checkpoint import SUSPENDED
from eatgrow.protocol.blocks import pack
from eatgrow.ui.input.pads import PadButton
from tests.arenas import add_mine
from tests.looks import title
from tests.saves import messages
from tests.shortcuts import be_eaten, click_through, end_round, win_classic

WAYS_IN = [
    ("play",),
    ("arena", "start"),
    ("arena", "huge", "start"),
    ("levels", "level_1", "start"),
    ("daily", "start"),
]


def state(game):
    snapshot = capture(game.round)
    saved = msgpack.decode(snapshot.state, type=SavedArena | SavedClassic)
    return snapshot.spec, snapshot.resting_food, to_builtins(saved, order="deterministic")


def reopen(launch):
    game = launch()
    game.click("claim")
    return game


@pytest.fixture
def left(game, launch):
    """On the menu, with two seconds of Arena waiting."""
    click_through(game, "arena", "start")
    game.wait(2)
    return reopen(launch)


@pytest.mark.parametrize("way_in", WAYS_IN, ids=" ".join)
def test_any_round_continues_paused_at_no_second_life_and_counts_once(game, launch, way_in):
    click_through(game, *way_in)
    game.move(QPointF(1000, 300))
    game.wait(2)
    before = state(game)
    game = reopen(launch)
    game.click("continue")
    assert (title(game), game.account.lives.count, state(game)) == ("Paused", 4, before)
    game.click("resume", then_wait=1.5)
    end_round(game)
    totals = game.account.profile.totals
    assert (totals["rounds"], totals["seconds"]) == (1, 3)
    assert "continue" not in reopen(launch).buttons()


def test_the_mines_show_behind_the_pause(game, launch):
    click_through(game, "arena", "start")
    add_mine(game.world, game.player.x - 600, game.player.y)
    game = reopen(launch)
    game.click("continue")
    assert {item.scale() for item in game.screen.view.field_view.mines.items.values()} == {1}


def test_its_replay_is_the_whole_round(left):
    click_through(left, "continue", "resume")
    left.wait(2)
    age = left.world.age
    end_round(left)
    left.click("watch_replay", then_wait=6)
    assert (left.screen.playback.frame.age, left.screen.playback.is_complete) == (age, True)


def test_it_can_be_taken_up_once_only(left, launch, folder):
    copy = (folder / "suspended.round").read_bytes()
    click_through(left, "continue", "end_round")
    (folder / "suspended.round").write_bytes(copy)
    assert "continue" not in reopen(launch).buttons()


@pytest.mark.parametrize("way_in", [("play",), ("daily", "start")], ids=" ".join)
def test_another_round_asks_first_and_closing_the_question_changes_nothing(left, way_in):
    before = left.account.profile
    click_through(left, *way_in)
    assert title(left) == "Round Waiting" and "0:02 played" in " ".join(left.texts())
    left.key(Qt.Key.Key_Escape)
    assert left.account.profile == before and "continue" in left.buttons()


def test_enter_or_a_pad_answers_the_question_by_continuing(left):
    left.click("play")
    left.tap_pad(left.plug_pad(), PadButton.A, then_wait=1)
    assert (title(left), left.world.age > 0, left.account.lives.count) == ("Paused", True, 4)


def test_a_flag_asks_too(left, launch):
    game = launch(mode="classic")
    game.click("claim", then_wait=1)
    assert title(game) == "Round Waiting"


def test_ending_it_settles_it_and_starts_the_other(left, folder):
    click_through(left, "play", "end_it")
    end_round(left)
    left.click("menu")
    assert "continue" not in left.buttons() and not list(folder.glob("*.round"))
    assert (left.account.profile.totals["rounds"], left.account.lives.count) == (2, 3)
    assert len(list(folder.glob("replays/*.eatgrow"))) == 1


def test_with_no_life_for_another_round_it_still_waits_and_continues(left):
    left.account.gain_lives(-5)
    click_through(left, "play", "close", "continue", "resume")
    assert left.screen.in_play


def test_a_win_after_it_gives_the_life_back_and_one_before_it_is_not_paid_again(game, launch):
    game.account.gain_lives(-2)
    game.click("play")
    game = reopen(launch)
    click_through(game, "continue", "resume")
    win_classic(game)
    game = reopen(launch)
    click_through(game, "continue", "end_round")
    assert (title(game), game.account.lives.count) == ("Well Played!", 3)
    assert total_xp(game.account.profile) == 185


def test_being_eaten_is_not_undone_by_quitting(game, launch):
    click_through(game, "arena", "start")
    be_eaten(game)
    game = reopen(launch)
    game.click("continue")
    assert "rejoin" in game.buttons()


def test_a_daily_continued_tomorrow_counts_for_its_own_day(game, launch, clock):
    click_through(game, "daily", "start")
    clock.jump(86_400)
    game = reopen(launch)
    click_through(game, "continue", "end_round")
    assert list(game.account.profile.daily_scores) == ["2025-10-02"]


def test_a_reset_ends_it(left):
    click_through(left, "settings", "reset_progress", "reset")
    assert "continue" not in left.buttons()


def unfitting(data):
    stub, _, *reels = SUSPENDED.read_blocks(data)
    return SUSPENDED.to_file([stub, pack({"spec": 1}), *reels])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[:-9], "is cut short"),
        (lambda data: data[:900] + b"?!" + data[902:], "is damaged"),
        (lambda data: data.replace(b"round 3", b"round 7"), "newer version"),
        (unfitting, "is damaged"),
    ],
)
def test_a_damaged_one_is_named_and_set_aside_once_it_is_ended(left, launch, folder, spoil, cause):
    path, before = folder / "suspended.round", left.account.profile
    data = spoil(path.read_bytes())
    for copy in folder.glob("*.round"):
        copy.unlink()
    path.write_bytes(data)
    game = launch()
    said = messages(game)
    if spoil is unfitting:  # which shows only when the round is built
        game.click("continue")
        said += [" ".join(game.texts())]
        game.click("wait_for_it", then_wait=1.5)
    assert [cause in text for text in said] == [True]
    assert game.account.profile == before and "continue" not in game.buttons()
    click_through(game, "play", "end_it")
    assert game.screen.in_play and (folder / "suspended.damaged-1.round").read_bytes() == data


@pytest.mark.parametrize(
    ("name", "age", "score"), [("arena", 366, 34), ("classic", 3640, 25), ("race", 126, 30)]
)
def test_a_format_1_round_continues(launch, folder, name, age, score):
    shutil.copytree(Path(__file__).parent / "fixtures" / f"suspended-v1-{name}", folder)
    game = reopen(launch)
    game.click("continue")
    round_ = game.round
    assert (round_.age, round_.outcome(0).score) == (age, score)
    assert bool(game.screen.attempt.opponent) == (name == "race")
    game.click("resume", then_wait=1)
    assert round_.age > age


def test_a_format_2_round_continues_with_its_food_and_its_ledger(launch, folder):
    shutil.copytree(Path(__file__).parent / "fixtures" / "suspended-v2-league", folder)
    game = reopen(launch)
    game.click("continue")
    world = game.world
    food = list(world.food.resting_near(0, 0, world.side, world.side))
    assert (world.age, len(food)) == (126, 3000)
    game.click("end_round")
    assert (game.account.profile.totals["rounds"], league_points(game.account.profile)) == (1, 38)
