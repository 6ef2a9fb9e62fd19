import signal
import subprocess
import sys
from pathlib import Path

import pytest

from eatgrow import __version__, system
from eatgrow.options import Options, parse_options
from tests.processes import PIPES, run_game, start_game
from tools.desktop.virtual import wait_until

FIRST_LEVEL = Path(system.__file__).parent / "assets" / "levels" / "01-first-bites.toml"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux")


def test_every_flag(tmp_path):
    line = "--size 1280x720 --fullscreen --background cream --seed -3 --data-dir"
    options = parse_options([*line.split(), str(tmp_path)])
    assert options == Options((1280, 720), True, "cream", -3, tmp_path)


def test_the_level_flag_reads_the_file():
    assert parse_options(["--level", str(FIRST_LEVEL)]).level.name == "First Bites"


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("--mode Arena", Options(mode="arena")),
        ("--mode=CLASSIC", Options(mode="classic")),
        ("--background grey", Options(background="gray")),
        ("--background Grey", Options(background="gray")),
        ("--background CREAM", Options(background="cream")),
    ],
)
def test_a_choice_is_taken_in_any_case_and_either_spelling(line, options):
    assert parse_options(line.split()) == options


def test_a_tilde_is_the_home_folder_in_every_path(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "x.toml").write_bytes(FIRST_LEVEL.read_bytes())
    options = parse_options(["--level=~/x.toml", "--data-dir=~/saves"])
    assert (options.level.name, options.data_dir) == ("First Bites", tmp_path / "saves")


@pytest.mark.parametrize(
    ("name", "refused"), [("e\u0301" * 24, False), ("x" * 25, True)], ids=["accents", "long"]
)
def test_a_level_is_first_checked_without_qt(tmp_path, name, refused):
    file = tmp_path / "x.toml"
    file.write_text(FIRST_LEVEL.read_text().replace("First Bites", name), encoding="utf-8")
    code = "import sys; sys.modules['PySide6'] = None\n"
    code += "from eatgrow.options import check_options; check_options()"
    command = [sys.executable, "-c", code, "--level", file]
    done = subprocess.run(command, text=True, timeout=60, **PIPES)
    assert (done.returncode, "1 to 24 characters" in done.stderr) == (2 * refused, refused)


@pytest.mark.parametrize("flag", ["--level", "--edit", "--replay"])
def test_the_check_before_installing_needs_only_the_standard_library(flag):
    code = "import sys; from eatgrow.options import check_flags; check_flags(sys.argv[1:])"
    command = [sys.executable, "-S", "-c", code, flag, FIRST_LEVEL, "--size", "7"]
    done = subprocess.run(command, text=True, timeout=60, **PIPES)
    assert (done.returncode, "is not a size" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--size", "big", "such as 1280x720"),
        ("--size", "639x480", "between 640x480"),
        ("--size", "99999x800", "between"),
        ("--background", "pink", "cream"),
        ("--seed", "1\n2", "whole number"),
        ("--data-dir", "", "empty"),
        ("--data-dir", str(Path(__file__) / "inside"), "is a file"),
        ("--level", "missing.toml", "missing.toml"),
        ("--level", "~nobody-here.toml", "does not exist"),
        ("--level", "", "is not a file"),
        ("--replay", "missing.eatgrow", "missing.eatgrow does not exist"),
        ("--replay", __file__, "is not a replay of Eat and Grow"),
        ("--replay", "", "is not a file"),
        ("--colour", "x", "unrecognized"),
    ],
)
def test_a_bad_value_gets_one_line_and_status_2(capsys, flag, value, cause):
    with pytest.raises(SystemExit, match="2"):
        parse_options([flag, value])
    (line,) = capsys.readouterr().err.splitlines()
    assert flag in line and cause in line


def test_version_and_help_need_no_display():
    assert (
        run_game("--version", QT_QPA_PLATFORM="", DISPLAY="").stdout == f"eatgrow {__version__}\n"
    )
    assert "--data-dir" in run_game("--help", QT_QPA_PLATFORM="", DISPLAY="").stdout


@linux_only
def test_a_missing_display_is_named(monkeypatch):
    monkeypatch.setattr(system, "_loads", lambda library: True)
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    assert "no display" in system.startup_problem()


@linux_only
def test_a_missing_library_is_named_with_its_package(monkeypatch):
    monkeypatch.setitem(system.BASE_LIBRARIES, "libabsent.so.7", "libabsent7")
    first, second = system.startup_problem().splitlines()
    assert first.endswith("missing: libabsent.so.7") and second.endswith("install libabsent7")


@linux_only
def test_it_saves_in_the_platforms_folder_and_ctrl_c_quits_silently(tmp_path):
    with start_game() as game:
        wait_until((tmp_path / "home/EatAndGrow/profile.json").exists, "the bonus is saved")
        game.send_signal(signal.SIGINT)
        assert game.communicate(timeout=60) == ("", "")
    assert game.returncode == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--mode arena --players 0", "'0' is not from 1 to 4"),
        ("--mode teams --players 5", "'5' is not from 1 to 4"),
        ("--mode arena --players two", "whole number"),
        ("--players 2", "needs --mode with one of: arena, teams, survival"),
        ("--mode evolve --players 3", "evolve is for one or two players, not --players 3"),
        ("--mode classic --players 2", "needs --mode"),
        ("--mode survival --players 4", "needs 4 devices, and there are 3: plug in a gamepad"),
    ],
)
def test_players_that_cannot_be_seated_get_one_line_and_status_2(tmp_path, line, cause):
    done = run_game(*line.split(), "--data-dir", str(tmp_path / "data"))
    (said,) = done.stderr.splitlines()
    assert (done.returncode, cause in said, (tmp_path / "data").exists()) == (2, True, False)
