"""A round that is cut off by a kill or a full disk, or whose file is lost."""

import errno
import shutil
import subprocess
import sys
import threading
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from eatgrow.options import Options
from eatgrow.profile.progress.league import league_points, rivalry
from eatgrow.profile.progress.road import total_xp
from eatgrow.profile.storage import disk
from eatgrow.rules.evolve.run import journey_of
from tests.looks import title
from tests.saves import full_disk, keeps_its_writer, messages, needs_limits, rest
from tests.shortcuts import click_through, end_round, put_rival, win_classic
from tools.driver import Driver

LEAGUE = ("arena", "league", "start")


@pytest.fixture
def kill(launch, folder):
    """Launches again on the files as they are now, undoing whatever quitting would write."""

    def kill(game, then=lambda: None):
        game.process_events()
        files = {path: path.read_bytes() for path in (*folder.rglob("*.json"), *rounds_in(folder))}

        def put_back():
            for path in (*rounds_in(folder), *folder.glob("copies/*")):
                path.unlink()
            for path, data in files.items():
                path.write_bytes(data)
            then()

        return launch(meanwhile=put_back)

    return kill


def rounds_in(folder):
    return list(folder.glob("*.round"))


def spoil_rounds(folder, spoil):
    for path in rounds_in(folder):
        spoil(path)


def garble(path):
    path.write_text("oops")


def refuse_rounds(monkeypatch):
    write = disk.write

    def refuse(path, *rest):
        if path.suffix == ".round":
            raise OSError("No space left on device")
        write(path, *rest)

    monkeypatch.setattr(disk, "write", refuse)


def play_safely(game, seconds):
    if hasattr(world := game.world, "players"):
        world.players[0].shield = 5000
    game.wait(seconds, fps=5)


def played(game):
    return game.round.outcome(0).seconds


@pytest.mark.parametrize(
    ("way_in", "seconds"),
    [
        (("play",), 0),
        (("play",), 23),
        (LEAGUE, 12),
        (("evolve", "start"), 7),
        (("daily", "start"), 7),
    ],
)
def test_after_a_kill_continue_is_seconds_behind_at_no_second_life(game, kill, way_in, seconds):
    click_through(game, *way_in)
    play_safely(game, seconds)
    before, lives = played(game), game.account.lives.count
    game = kill(game)
    assert messages(game) == [] and before >= seconds - 1
    game.click("continue")
    assert before - 5 <= played(game) <= before and game.account.lives.count >= lives
    game.click("end_round")
    assert game.account.profile.totals["rounds"] == 1


def test_checkpoints_are_written_off_the_gui_thread_and_wait_for_no_disk(game, folder, monkeypatch):
    game.click("play")
    moving, write, threads = threading.Event(), disk.write, []

    def stalled(path, *rest):
        if path.name == "suspended.round":
            threads.append(threading.current_thread())
            moving.wait(30)
        write(path, *rest)

    monkeypatch.setattr(disk, "write", stalled)
    for _ in range(80):
        game.frame(0.2)
    assert played(game) > 15 and len(threads) <= 1
    moving.set()
    game.process_events()
    assert 1 <= len(threads) <= 2 and threading.main_thread() not in threads


def test_a_win_that_was_paid_is_not_paid_again_from_an_earlier_checkpoint(game, kill, folder):
    game.click("play")
    earlier = (folder / "suspended.round").read_bytes()
    win_classic(game)
    game = kill(game, then=lambda: spoil_rounds(folder, lambda path: path.write_bytes(earlier)))
    click_through(game, "claim", "continue", "resume")
    win_classic(game)
    assert (total_xp(game.account.profile), game.account.profile.totals["wins"]) == (185, 1)


def test_a_kill_does_not_undo_being_eaten(game, kill):
    click_through(game, *LEAGUE)
    put_rival(game, 0, 200)
    game.wait(0.2)
    game = kill(game)
    click_through(game, "claim", "continue")
    assert not game.player.cells


def test_a_round_that_has_ended_is_not_offered_after_a_kill(game, kill, folder):
    game.click("play")
    end_round(game)
    game = kill(game)
    assert messages(game) == [] and "continue" not in game.buttons() and not rounds_in(folder)


@pytest.fixture
def league(game):
    game.account.add_to_totals({"league_won": 50})
    click_through(game, *LEAGUE)
    game.wait(0.2)  # points are at stake from the first step after the round has a file
    return game


def test_a_kill_dodges_no_league_loss(league, kill):
    game = kill(league)
    click_through(game, "claim", "play", "end_it")
    assert league_points(game.account.profile) == 38


def test_the_pause_says_what_leaving_costs(league):
    league.key(Qt.Key.Key_Escape)
    assert "Leaving now costs 12 League points" in league.texts()


@pytest.mark.parametrize("spoil", [Path.unlink, garble])
def test_a_round_goes_on_from_its_copy_if_its_file_is_lost(league, kill, folder, spoil):
    game = kill(league, then=lambda: spoil(folder / "suspended.round"))
    assert messages(game) == []
    click_through(game, "continue", "end_round")
    assert league_points(game.account.profile) == 38


@pytest.mark.parametrize(("spoil", "killed"), [(Path.unlink, True), (garble, False)])
def test_losing_every_file_dodges_no_league_loss(league, launch, kill, folder, spoil, killed):
    lose = partial(spoil_rounds, folder, spoil)
    game = kill(league, then=lose) if killed else launch(meanwhile=lose)
    assert ["cannot go on" in message for message in messages(game)] == [True]
    click_through(game, "arena", "start", "end_it")
    profile = game.account.profile
    assert (game.screen.in_play, league_points(profile), rivalry(profile, "fang")) == (
        True,
        38,
        (0, 1),
    )


@keeps_its_writer
def test_a_file_that_the_game_could_not_write_costs_no_league_points(game, launch, monkeypatch):
    game.account.add_to_totals({"league_won": 50})
    with monkeypatch.context() as patch:
        refuse_rounds(patch)
        click_through(game, *LEAGUE)
        said = messages(game)  # it comes before the round runs, or else after the pause
        game.key(Qt.Key.Key_Escape)
        assert "This round cannot be saved" in game.texts()
        assert ["saved for Continue" in message for message in said + messages(game)] == [True]
        game = launch()
    assert ["is missing" in message for message in messages(game)] == [True]
    click_through(game, "play", "end_it")
    assert league_points(game.account.profile) == 50


def test_a_fault_of_the_games_own_costs_no_league_points(league, launch, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", lambda _kind, error, _trace: league.game.report(error))
    league.game.report(ZeroDivisionError())
    league.wait(1)
    game = launch()
    assert (messages(game), league_points(game.account.profile)) == ([], 50)
    assert "continue" not in game.buttons()


@pytest.fixture
def three_guardians(game):
    click_through(game, "evolve", "start")
    journey_of(game.world).guardians = 3
    game.wait(1)
    return game


def test_guardians_stay_paid_when_the_file_is_damaged(three_guardians, kill, folder):
    game = kill(three_guardians, then=lambda: spoil_rounds(folder, garble))
    assert ["You keep the XP" in message for message in messages(game)] == [True]
    assert total_xp(game.account.profile) == 45 + 60 + 75


def test_guardians_are_paid_once_when_the_run_goes_on(three_guardians, kill):
    game = kill(three_guardians)
    click_through(game, "claim", "continue", "end_round")
    assert game.screen.attempt.ledger.xp == {"guardians": 45 + 60 + 75}
    assert total_xp(game.account.profile) == 45 + 60 + 75


@pytest.mark.parametrize("cut_short", [False, True])
def test_the_guardians_of_a_format_1_run_are_paid_once(launch, folder, cut_short):
    shutil.copytree(Path(__file__).parent / "fixtures" / "suspended-v1-evolve", folder)
    path = folder / "suspended.round"
    path.write_bytes(path.read_bytes()[: -500 if cut_short else None])
    game = launch()
    assert len(messages(game)) == cut_short
    click_through(game, *(("play", "end_it") if cut_short else ("continue", "end_round")))
    assert total_xp(game.account.profile) == 5 + 3 * 70  # as past play


@needs_limits
def test_quitting_on_a_full_disk_keeps_the_last_checkpoint_and_the_next_launch_says_so(
    game, launch, folder
):
    game.click("play")
    play_safely(game, 7)
    with full_disk(folder):
        game.game.save_everything()
        files = {path: path.read_bytes() for path in folder.rglob("*.*") if path.suffix != ".lock"}

    def undo_the_second_save():
        shutil.rmtree(folder / "copies")
        (folder / "copies").mkdir()
        for path, data in files.items():
            path.write_bytes(data)

    game = launch(meanwhile=undo_the_second_save)
    assert ["could not save when you last quit" in text for text in messages(game)] == [True]
    game.click("continue")
    assert (title(game), played(game)) == ("Paused", pytest.approx(4.8))
    assert messages(launch()) == []


@pytest.fixture
def small_disk(tmp_path):
    (place := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=30m", "tmpfs", place]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("only root on Linux can make a small disk")
    yield place
    subprocess.run(["umount", "--lazy", place], check=True)


def test_quitting_on_a_disk_that_has_filled_up_loses_nothing(qtbot, small_disk, clock):
    with closing(Driver(Options(), small_disk, clock)) as game:
        game.wait()
        click_through(game, "claim", "play")
        with pytest.raises(OSError) as failure:
            (small_disk / "filler").write_bytes(bytes(30_000_000 + 2**21))
        assert failure.value.errno == errno.ENOSPC
        play_safely(game, 12)
        before = played(game)
    (small_disk / "filler").unlink()
    with closing(Driver(Options(), small_disk, clock)) as game:
        assert messages(game) == []
        game.click("continue")
        assert played(game) == before > 12


@keeps_its_writer
def test_a_round_too_large_for_the_disk_goes_on_from_before_and_says_so(game, launch, monkeypatch):
    game.click("play")
    with monkeypatch.context() as patch:
        refuse_rounds(patch)
        play_safely(game, 15)
        game = launch()
    assert ["The last 15 seconds" in message for message in messages(game)] == [True]
    game = launch()
    assert messages(game) == [] and "continue" in game.buttons()


def test_a_round_left_while_the_disk_refused_it_is_written_once_it_can_be(game, monkeypatch):
    with monkeypatch.context() as patch:
        refuse_rounds(patch)
        game.click("play")
        play_safely(game, 3)
        before = played(game)
        game.drop(Path(__file__).parents[1] / "client" / "fixtures" / "replay-v1.eatgrow")
        messages(game)
        game.click("back")
    assert "continue" not in game.buttons()
    assert rest(game, 7) == []
    game.click("continue")
    assert played(game) == before
