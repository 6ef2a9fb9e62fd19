import json
import os
import signal
import subprocess
import sys
import time
from random import Random

import pytest

from tests.processes import PIPES, QUIET, run_game, start_game
from tests.saves import saved
from tools.checks.endings import SIGNALS, end_a_round
from tools.desktop.virtual import running, wait_until

KILLS = int(os.environ.get("EATGROW_KILLS", 20))
sends_signals = pytest.mark.skipif(os.name != "posix", reason="Windows cannot send POSIX signals")


def test_a_kill_during_saving_leaves_the_state_before_or_after_the_last_action(folder):
    rng, xp, outcomes = Random(3), 0, [0, 0]
    for _ in range(KILLS):
        command = [sys.executable, "-m", "tests.profile.keep_saving", str(folder)]
        with running(command, **PIPES) as child:
            assert child.stdout.readline().strip() == str(xp), child.stderr.read()
            first_save = child.stdout.readline()
            time.sleep(rng.uniform(0, 0.02))  # only chooses the moment; any moment must pass
            child.kill()
            confirmed = int((first_save + child.stdout.read()).split()[-1])
        assert (folder / "profile.lock").exists()
        for name in ("profile.json", "profile.backup.json"):  # the next launch takes the later
            profile = saved(folder / name)
            xp = profile["totals"]["xp"]
            assert xp == profile["best_scores"]["twin"] and xp - confirmed in (0, 1)
        outcomes[xp - confirmed] += 1
    print(f"{KILLS} kills: {outcomes[0]} left the state before the action, {outcomes[1]} after")


def test_the_game_starts_normally_after_it_was_killed(launch, folder):
    with start_game("--data-dir", folder) as first:
        wait_until((folder / "profile.json").exists, "the bonus is saved")
        first.kill()
    game = launch()
    game.click("claim")
    assert game.popup is None and game.account.profile.coins >= 19_236


@pytest.mark.parametrize(
    "content", ["", f"{os.getppid()}\npython\nanother-host\n"], ids=["half-written", "foreign"]
)
def test_a_half_written_or_foreign_lock_does_not_keep_the_player_out(launch, folder, content):
    folder.mkdir()
    (folder / "profile.lock").write_text(content)
    assert "claim" in launch().buttons()


def test_a_second_copy_says_so_and_leaves_by_itself(game, folder):
    before = {file: file.read_bytes() for file in folder.rglob("[!~]*.*")}
    second = run_game("--data-dir", folder, "--background", "gray", **QUIET)
    assert (second.returncode, second.stderr) == (1, "eatgrow: the game is already running\n")
    assert {file: file.read_bytes() for file in folder.rglob("[!~]*.*")} == before


def test_a_second_copy_says_so_in_a_popup(launch, folder):
    with start_game("--data-dir", folder):
        wait_until((folder / "profile.json").exists, "the first copy has saved")
        second = launch()
    assert "already running" in second.popup.message.text
    second.click("ok")
    assert not second.window.isVisible()


def faulty_game(fault, folder):
    script = f"import eatgrow.ui.features.menu.screen as m; m.{fault} = lambda *_: 1 / 0\n"
    script += "from eatgrow.__main__ import main; raise SystemExit(main())"
    return [sys.executable, "-c", script, "--data-dir", str(folder)]


@sends_signals
def test_the_real_process_logs_an_exception_and_carries_on(folder):
    with running(faulty_game("Backdrop.step", folder), **PIPES) as game:
        wait_until((folder / "errors.log").exists, "the log is written")
        game.send_signal(signal.SIGINT)
        assert game.wait(60) == 0
    assert "ZeroDivisionError" in (folder / "errors.log").read_text()
    assert json.loads((folder / "profile.json").read_bytes())["coins"] >= 2


QUIT_WHILE_PRELOADING = """
import eatgrow.app as app
def preload(game):
    app.QApplication.exit()
    yield
    raise RuntimeError("The preloader went on after the game had closed")
app.Game.preload, app.PRELOAD_DELAY_MS = preload, 0
from eatgrow.__main__ import main
main()
app.QApplication.processEvents()
"""


def test_quitting_stops_the_preloader(folder):
    command = [sys.executable, "-c", QUIT_WHILE_PRELOADING, "--data-dir", str(folder)]
    result = subprocess.run(command, text=True, timeout=60, **PIPES)
    assert result.returncode == 0 and not (folder / "errors.log").exists(), result.stderr


def test_an_exception_before_the_window_names_the_log(folder):
    result = subprocess.run(faulty_game("Backdrop", folder), text=True, timeout=60, **PIPES)
    assert result.returncode == 1 and str(folder / "errors.log") in result.stderr
    assert "ZeroDivisionError" in (folder / "errors.log").read_text()


@sends_signals
@pytest.mark.parametrize("name", SIGNALS)
def test_a_signal_saves_the_round(name):
    end_a_round([sys.executable, "-m", "eatgrow"], signal.Signals[name], **PIPES)


@sends_signals
def test_a_hang_up_stays_ignored_under_nohup(folder):
    path, command = folder / "profile.json", ["nohup", sys.executable, "-m", "eatgrow"]
    with running([*command, "--data-dir", str(folder)], **PIPES) as game:
        wait_until(path.exists, "the bonus is saved")
        game.send_signal(signal.SIGHUP)
        for _ in range(2):  # a game on its way out would do this once at most
            path.unlink()
            wait_until(path.exists, "the game puts its file back")
        assert game.poll() is None


@pytest.mark.parametrize("ending", ["logout", "quit"])
def test_a_round_is_saved_though_exec_never_returns(folder, ending):
    command = [sys.executable, "-m", "tests.profile.cut_short", ending, str(folder)]
    result = subprocess.run(command, text=True, timeout=60, **PIPES)
    assert result.returncode == 7, result.stderr
    assert saved(folder / "profile.json")["totals"]["rounds"] == 1


def test_after_a_cancelled_logout_play_goes_on_and_nothing_counts_twice(launch, game, folder):
    game.click("play", then_wait=1)
    game.game.save_everything()
    assert saved(folder / "profile.json")["totals"]["rounds"] == 1
    game.wait()
    game.click("resume", then_wait=3)
    assert game.screen.in_play and (folder / "profile.lock").exists()
    totals = launch().account.profile.totals
    assert totals["rounds"] == 1 and totals["seconds"] >= 3
